use super::*;

#[test]
fn a_saved_game_comes_back_with_its_title_and_its_map() {
    let saved = serde_json::to_string(&turn_on_the_ring()).unwrap();
    let game: Game = serde_json::from_str(&saved).unwrap();
    assert_eq!(game.title.id, "1889");
    assert_eq!(
        game.board.best_revenue(corp("KO"), [kind("3")], game.phase),
        80
    );
}

#[test]
fn a_saved_game_of_an_unknown_title_is_refused_by_name() {
    let mut saved = serde_json::to_value(stock_round()).unwrap();
    saved["title"] = "1830".into();
    let error = serde_json::from_value::<Game>(saved).err().unwrap();
    assert!(error.to_string().contains("1830"), "{error}");
}
