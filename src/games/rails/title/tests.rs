use super::read::{TitleError, read};
use super::*;

fn allowed_exits(name: &str) -> Vec<u8> {
    let title = Title::built_in();
    let hex = title.hex_named(name).unwrap();
    title[hex].allowed.iter().collect()
}

#[test]
fn the_built_in_title_has_all_its_hexes_and_tiles() {
    let title = Title::built_in();
    assert_eq!(title.hexes.len(), 52);
    assert_eq!(title.tiles.iter().map(|tile| tile.count).sum::<u8>(), 63);
}

#[test]
fn no_exit_leads_off_the_map_or_into_a_blank_side() {
    assert_eq!(allowed_exits("A8"), [0, 4, 5]);
    assert_eq!(allowed_exits("J5"), [1, 2, 3, 4, 5]);
    assert_eq!(allowed_exits("K6"), [0, 2, 3, 5]);
}

#[test]
fn every_upgrade_keeps_the_track_when_turned_some_way() {
    let title = Title::built_in();
    for old in &title.tiles {
        for &new in &old.face.upgrades {
            let mut rotations = title[new].face.track.iter();
            let fits = rotations.any(|track| track.keeps(&old.face.track[0]));
            assert!(fits, "{} over {}", title[new].id, old.id);
        }
    }
}

#[test]
fn a_name_that_leads_nowhere_is_reported() {
    let mut json: serde_json::Value = serde_json::from_str(BUILT_IN).unwrap();
    json["corporations"][0]["home"] = "Z9".into();
    let outcome = read(&json.to_string());
    assert!(matches!(outcome, Err(TitleError::UnknownName(name)) if name == "Z9"));
}
