use std::fs;
use std::sync::mpsc::channel;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::console::Event;

const FILE: SaveFile = SaveFile::console("score", "the score");

fn open(dir: &TempDir) -> Store {
    Store::open(dir.path(), channel().0).unwrap()
}

/// A folder in which 111 and then 222 were saved.
fn saved_twice() -> (TempDir, PathBuf) {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    for score in [111, 222] {
        store.save_plain(FILE, &score);
        store.flush();
    }
    let path = FILE.path(dir.path());
    (dir, path)
}

fn load(dir: &TempDir) -> (Option<u32>, Vec<&'static str>) {
    let mut store = open(dir);
    let score = store.load_plain(FILE);
    store.flush();
    (
        score,
        store
            .take_reports()
            .iter()
            .map(|report| report.title())
            .collect(),
    )
}

#[test]
fn damage_at_any_byte_falls_back_to_the_last_good_copy_and_keeps_the_evidence() {
    let (dir, path) = saved_twice();
    let good = fs::read(&path).unwrap();
    let flipped =
        (0..good.len()).map(|at| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat());
    let cut_short = (0..good.len() - 1).map(|length| good[..length].to_vec());
    for (number, bad) in (1..).zip(flipped.chain(cut_short)) {
        fs::write(&path, &bad).unwrap();
        assert_eq!(
            load(&dir),
            (Some(111), vec!["Damaged save"]),
            "{}",
            String::from_utf8_lossy(&bad)
        );
        assert_eq!(
            fs::read(sibling(&path, &format!("damaged-{number}"))).unwrap(),
            bad
        );
    }
    assert_eq!(
        load(&dir),
        (Some(111), vec![]),
        "the good copy has taken the bad one's place"
    );
}

#[test]
fn a_newer_file_is_kept_aside_whatever_its_shape() {
    let (dir, path) = saved_twice();
    fs::write(&path, r#"{"version": 2, "sha": [1]}"#).unwrap();
    fs::write(sibling(&path, BACKUP), envelope::seal(2, "5")).unwrap();
    assert_eq!(load(&dir), (None, vec!["Newer save", "Newer save"]));
    assert!(sibling(&path, "newer-1").exists() && sibling(&path, "bak.newer-1").exists());
}

#[test]
fn a_file_that_was_saved_only_once_has_a_good_copy_too() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    store.save_plain(FILE, &111);
    store.flush();
    drop(store);
    fs::write(FILE.path(dir.path()), "x").unwrap();
    assert_eq!(load(&dir), (Some(111), vec!["Damaged save"]));
}

#[test]
fn a_burst_of_saves_leaves_the_one_before_last_as_the_backup() {
    let (dir, path) = saved_twice();
    let store = open(&dir);
    for score in 0..500 {
        store.save_plain(FILE, &(score / 2));
    }
    store.flush();
    drop(store);
    fs::remove_file(path).unwrap();
    assert_eq!(load(&dir), (Some(248), vec!["Missing save"]));
}

#[test]
fn a_bad_backup_is_kept_aside_before_the_next_save_can_replace_it() {
    let (dir, path) = saved_twice();
    fs::write(sibling(&path, BACKUP), envelope::seal(9, "5")).unwrap();
    assert_eq!(load(&dir), (Some(222), vec!["Newer save"]));
    assert!(sibling(&path, "bak.newer-1").exists());
}

#[test]
fn a_cut_between_the_renames_loses_nothing() {
    let (dir, path) = saved_twice();
    fs::rename(&path, sibling(&path, TEMPORARY)).unwrap();
    assert_eq!(load(&dir), (Some(222), vec![]));
    assert!(path.exists());
}

#[test]
fn a_cut_while_writing_leaves_the_last_save() {
    let (dir, path) = saved_twice();
    fs::write(sibling(&path, TEMPORARY), "{\"vers").unwrap();
    assert_eq!(load(&dir), (Some(222), vec![]));
}

#[test]
fn a_bom_and_crlf_from_an_editor_do_no_harm() {
    let (dir, path) = saved_twice();
    fs::write(
        &path,
        format!(
            "\u{feff}{}",
            fs::read_to_string(&path).unwrap().replace('\n', "\r\n")
        ),
    )
    .unwrap();
    assert_eq!(load(&dir), (Some(222), vec![]));
}

#[test]
fn saving_the_same_again_writes_nothing() {
    let (dir, path) = saved_twice();
    let mut store = open(&dir);
    let score: u32 = store.load_plain(FILE).unwrap();
    store.save_plain(FILE, &score);
    store.flush();
    assert!(
        fs::read_to_string(sibling(&path, BACKUP))
            .unwrap()
            .contains("111")
    );
}

#[test]
fn a_folder_serves_one_console_at_a_time() {
    let dir = TempDir::new().unwrap();
    let first = open(&dir);
    assert!(Store::open(dir.path(), channel().0).is_err());
    drop(first);
    assert!(Store::open(dir.path(), channel().0).is_ok());
}

#[test]
fn a_save_that_failed_lands_by_itself_once_it_can() {
    let dir = TempDir::new().unwrap();
    let (sender, events) = channel();
    let store = Store::open(dir.path(), sender).unwrap();
    let obstacle = sibling(&FILE.path(dir.path()), TEMPORARY);
    fs::create_dir(&obstacle).unwrap();
    store.save_plain(FILE, &111);
    assert!(matches!(events.recv(), Ok(Event::SaveFailed(_))));

    fs::remove_dir(obstacle).unwrap();

    assert!(matches!(
        events.recv_timeout(Duration::from_secs(60)),
        Ok(Event::SaveRecovered)
    ));
    assert_eq!(peek(dir.path(), FILE), Some(111));
}

#[test]
fn a_save_too_large_to_read_back_leaves_the_last_good_one() {
    let (dir, _) = saved_twice();
    let (sender, events) = channel();
    let store = Store::open(dir.path(), sender).unwrap();
    store.save(FILE, Ok("1".repeat(envelope::LARGEST_FILE)));
    drop(store);
    let Ok(Event::SaveFailed(error)) = events.try_recv() else {
        panic!("nobody was told")
    };
    assert_eq!(error.brief(), "Cannot save: the game holds too much");
    assert_eq!(load(&dir), (Some(222), vec![]));
}

#[test]
fn a_folder_that_is_deleted_under_the_console_is_made_filled_and_locked_again() {
    let dir = TempDir::new().unwrap();
    let store = open(&dir);
    for _ in 0..2 {
        fs::remove_dir_all(dir.path()).unwrap();
        store.save_plain(FILE, &111);
        store.flush();
        assert_eq!(peek(dir.path(), FILE), Some(111));
        assert!(Store::open(dir.path(), channel().0).is_err());
    }
}

#[test]
fn a_console_that_lost_its_folder_to_another_writes_nothing_there() {
    let dir = TempDir::new().unwrap();
    let first = open(&dir);
    fs::remove_dir_all(dir.path()).unwrap();
    let _second = open(&dir);
    first.save_plain(FILE, &111);
    first.flush();
    assert!(!FILE.path(dir.path()).exists());
}

#[test]
fn starting_clears_what_a_killed_command_left() {
    let dir = TempDir::new().unwrap();
    let cache = dir.path().join("cache");
    fs::create_dir(&cache).unwrap();
    for name in [".tmpAb12Cd", ".tiledeck-draft-Ab12Cd", "box.pack"] {
        fs::write(cache.join(name), "half").unwrap();
    }
    open(&dir);
    let left: Vec<_> = fs::read_dir(cache)
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    assert_eq!(left, ["box.pack"]);
}
