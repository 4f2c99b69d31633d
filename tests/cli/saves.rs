//! A real save of each released format, in `tests/saves/VERSION`. They are never rewritten.

use std::path::Path;

use serde_json::Value;

use crate::Home;

#[test]
fn every_released_save_opens_whole() {
    for version in
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves")).unwrap()
    {
        let (version, home) = (version.unwrap().path(), Home::new());
        std::fs::create_dir(home.0.path().join("saves")).unwrap();
        let expected: Value =
            serde_json::from_slice(&std::fs::read(version.join("expected.json")).unwrap()).unwrap();
        let games = expected.as_object().unwrap();
        for name in games
            .keys()
            .map(|game| format!("saves/{game}.json"))
            .chain(["settings.json".into(), "place.json".into()])
        {
            home.write(&name, std::fs::read(version.join(&name)).unwrap());
        }
        for (game, summary) in games {
            let output = home.run(&format!("play - --game {game} --data-dir ."), "state");
            assert_eq!(output.stderr, "");
            summary
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| {
                    assert_eq!(output.lines()[0]["game"][key], *value, "{game} {key}")
                });
        }
    }
}
