//! `play --wav`, and what each game sounds like through it.

use crate::Home;

const RATE: usize = 48_000;

fn samples_in(bytes: &[u8]) -> Vec<i32> {
    let wav = hound::WavReader::new(bytes).unwrap();
    let format = wav.spec();
    assert_eq!(
        (format.sample_rate, format.bits_per_sample, format.channels),
        (48_000, 16, 1)
    );
    wav.into_samples().map(Result::unwrap).collect()
}

pub fn heard(home: &Home, options: &str, script: &str) -> Vec<i32> {
    home.run(&format!("play - --wav out.wav {options}"), script)
        .lines();
    samples_in(&home.read("out.wav").unwrap())
}

pub fn peak(samples: &[i32]) -> i32 {
    samples.iter().map(|sample| sample.abs()).max().unwrap()
}

#[test]
fn a_press_sounds_at_once_and_the_file_is_as_long_as_the_script() {
    let samples = heard(&Home::new(), "", "wait 1000; press down; wait 840");
    assert_eq!(samples.len(), 2 * RATE);
    let first = samples.iter().position(|&sample| sample != 0).unwrap();
    assert!((RATE..RATE + 48).contains(&first), "{first}");
    assert_eq!(peak(&samples[RATE + RATE / 10..]), 0);
}

#[test]
fn every_game_sounds_the_same_each_time_and_plays_as_it_does_in_silence() {
    let script = "hold menu 450; press a; wait 1500; ".repeat(3) + "state";
    for game in ["mines", "island", "quest", "rails"] {
        let home = Home::new();
        let options = format!("--game {game} --seed 5");
        let samples = heard(&home, &options, &script);
        let first_bytes = home.read("out.wav");
        assert!((2000..32_000).contains(&peak(&samples)), "{game}");
        assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0), "{game}");
        let state = |more| {
            home.run(&format!("play - {options} {more}"), &script)
                .stdout
        };
        assert_eq!(state("--wav out.wav"), state(""), "{game}");
        assert!(home.read("out.wav") == first_bytes, "{game}");
    }
}

#[test]
fn quests_music_rests_in_the_pause_menu_and_when_it_is_left_alone() {
    let samples = heard(
        &Home::new(),
        "--game quest",
        "wait 2000; press menu; wait 1840; press b; wait 13000",
    );
    let is_sounding = |second: usize| peak(&samples[second * RATE..][..RATE - 1]) > 0;
    assert_eq!(
        [1, 3, 5, 12, 15].map(is_sounding),
        [true, false, true, true, false]
    );
}

#[test]
fn a_recording_that_cannot_be_made_is_refused_before_anything_is_played() {
    let home = Home::new();
    home.write("script", "state");
    home.run("play script --wav script", "")
        .assert_fails(1, "script");
    home.run("play - --wav out.wav", "wait 86400000")
        .assert_fails(1, "at most 60 minutes");
    home.run("play - --wav nowhere/out.wav", "state")
        .assert_fails(1, "nowhere");
    home.run("play - --wav out --gif out", "")
        .assert_fails(2, "same file");
}
