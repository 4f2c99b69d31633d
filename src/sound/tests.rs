use super::*;

fn tune(notation: &str) -> Arc<Tune> {
    notation.parse::<Sound>().unwrap().tune().clone()
}

fn take(mixer: &mut Mixer, milliseconds: usize) -> Vec<i32> {
    (0..48 * milliseconds)
        .map(|_| mixer.next_sample().into())
        .collect()
}

fn until_quiet(mixer: &mut Mixer) -> Vec<i32> {
    std::iter::from_fn(|| (!mixer.is_quiet()).then(|| mixer.next_sample().into())).collect()
}

fn render(notation: &str, rate: u32) -> Vec<i32> {
    let mut mixer = Mixer::new(rate);
    mixer.obey(Cue::Effect(tune(notation)));
    until_quiet(&mut mixer)
}

fn cycles(samples: &[i32]) -> usize {
    samples
        .windows(2)
        .filter(|pair| pair[0] < 0 && pair[1] >= 0)
        .count()
}

fn peak(samples: &[i32]) -> i32 {
    samples.iter().map(|sample| sample.abs()).max().unwrap()
}

fn largest_jump(samples: &[i32]) -> i32 {
    samples
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).abs())
        .max()
        .unwrap()
}

#[test]
fn notes_have_their_pitch_in_every_wave_and_at_every_rate() {
    for (note, hertz) in [
        ("a4", 440),
        ("C4", 262),
        ("f#5", 740),
        ("bb2", 117),
        ("c8", 4186),
        ("a4>a5", 660),
    ] {
        for wave in ["pulse", "thin", "triangle"] {
            for rate in [44_100, SAMPLE_RATE] {
                let heard = cycles(&render(&format!("{wave} hold 1000ms {note}"), rate));
                assert!(heard.abs_diff(hertz) <= 2, "{wave} {note}: {heard}");
            }
        }
    }
}

#[test]
fn a_sound_is_as_long_as_its_longest_voice_and_a_rest_is_silent() {
    let samples = render("50ms c5 - . 200ms e5 | noise 100ms c6", SAMPLE_RATE);
    assert_eq!(samples.len() / 48, 350);
    assert_eq!(peak(&samples[48 * 101..48 * 150]), 0);
}

#[test]
fn envelopes_fall_hold_and_rise() {
    let ends = |envelope| {
        let samples = render(&format!("{envelope} 1000ms a4"), SAMPLE_RATE);
        [&samples[..4800], &samples[43_200..]].map(|part| (peak(part) + 250) / 500)
    };
    assert_eq!(
        ["pluck", "hold", "swell"].map(ends),
        [[10, 1], [10, 10], [1, 10]]
    );
}

#[test]
fn no_wave_begins_or_ends_with_a_click_or_has_an_offset() {
    for wave in ["pulse", "thin", "triangle", "noise"] {
        let samples = render(&format!("{wave} 100% hold 1000ms c6"), SAMPLE_RATE);
        assert!(
            peak(&samples[..4]).max(peak(&samples[48_000 - 4..])) < 600,
            "{wave}"
        );
        assert!((samples.iter().sum::<i32>() / 48_000).abs() < 200, "{wave}");
    }
}

#[test]
fn nothing_that_cuts_a_sound_short_clicks() {
    let low = tune("triangle hold 2000ms c2");
    let other = tune("triangle hold 2000ms d2");
    let cues = [
        Cue::Effect(low.clone()),
        Cue::Effect(low.clone()),
        Cue::Music(Some(low)),
        Cue::Volume(2),
        Cue::Volume(LOUDEST),
        Cue::Music(Some(other)),
        Cue::Music(None),
    ];
    let mut mixer = Mixer::new(SAMPLE_RATE);
    let mut samples = vec![0];
    for cue in cues {
        mixer.obey(cue);
        samples.extend(take(&mut mixer, 53));
    }
    samples.extend(until_quiet(&mut mixer));
    samples.push(0);
    assert!(
        peak(&samples) > 9000 && largest_jump(&samples) < 300,
        "{}",
        largest_jump(&samples)
    );
}

#[test]
fn the_loudest_pile_up_does_not_clip() {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    for beats in 1..20 {
        let voice = format!("triangle hold 100% {}ms c3 |", 200 + beats);
        mixer.obey(Cue::Effect(tune(&voice.repeat(4))));
    }
    assert!((30_000..32_700).contains(&peak(&until_quiet(&mut mixer))));
}

#[test]
fn music_repeats_and_goes_on_from_where_it_stopped() {
    let music = Cue::Music(Some(tune("hold 1000ms a3 a5")));
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.obey(music.clone());
    assert!(cycles(&take(&mut mixer, 3000)).abs_diff(220 + 880 + 220) < 6);
    mixer.obey(Cue::Music(None));
    assert!(until_quiet(&mut mixer).len() < 48 * 310);
    mixer.obey(music);
    assert!(cycles(&take(&mut mixer, 500)).abs_diff(440) < 6);
}

#[test]
fn a_mistake_in_the_notation_is_named() {
    let too_long = "c4 ".repeat(2000);
    for (notation, message) in [
        ("c4 h4", "`h4` is not a note"),
        ("c9", "`c9`"),
        ("cb0", "`cb0`"),
        ("c4>", "`c4>`"),
        ("5ms", "`5ms`"),
        ("101%", "`101%`"),
        ("é4", "`é4`"),
        ("c4 | - c4", "there is none before it"),
        ("c4|c4|c4|c4|c4", "over 4 voices"),
        (&too_long, "over 4000 letters"),
    ] {
        let mistake = notation.parse::<Sound>().unwrap_err().to_string();
        assert!(mistake.contains(message), "{mistake}");
    }
}

#[test]
fn every_built_in_sound_can_be_read_and_stays_clear_of_the_limiter() {
    let sources = [
        include_str!("stock.rs"),
        include_str!("../games/mines/screen/sounds.rs"),
        include_str!("../games/island/screen/sounds.rs"),
        include_str!("../games/quest/sounds.rs"),
        include_str!("../games/rails/screen/game/sounds.rs"),
    ];
    let calls = sources
        .iter()
        .flat_map(|source| source.split("Sound::new(").skip(1));
    let notations: Vec<&str> = calls.map(|call| call.split('"').nth(1).unwrap()).collect();
    assert!(notations.len() > 40);
    for notation in notations
        .into_iter()
        .filter(|notation| !notation.is_empty())
    {
        assert!(
            (1000..24_576).contains(&peak(&render(notation, 16_000))),
            "{notation}"
        );
    }
}
