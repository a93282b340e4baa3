//! Checks how the mixer fades, places and rations sounds, using plain tones.

use rivetrun_sound::{Frame, Library, Mixer, SAMPLE_RATE};

/// The song `left` is heard only on the left, and `right` only on the right.
fn mixer() -> Mixer {
    let song = |pan| {
        format!(
            "order = ['a']\nsections.a.tone = 'a4:64'\ninstruments.tone = [{{ sustain = 1, pan = {pan} }}]"
        )
    };
    let (left, right) = (song(-1), song(1));
    let files = [
        ("music/left.toml", left.as_str()),
        ("music/right.toml", right.as_str()),
        ("sounds/tone.toml", "instruments.a = [{ sustain = 1 }]\nparts.a = 'a4:240'"),
        ("sounds/hush.toml", "duck = 1\ninstruments.a = [{ level = 0, decay = 1 }]\nparts.a = 'x'"),
    ];
    Mixer::new(Library::parse(files).unwrap())
}

/// The peak on each side over the next `seconds`.
fn listen(mixer: &mut Mixer, seconds: f32) -> Frame {
    (0..(seconds * SAMPLE_RATE as f32) as usize)
        .map(|_| mixer.frame())
        .fold(Frame::ZERO, |peak, it| {
            Frame::new(peak.left.max(it.left.abs()), peak.right.max(it.right.abs()))
        })
}

/// The peak on each side once `seconds` have passed.
fn after(mixer: &mut Mixer, seconds: f32) -> Frame {
    listen(mixer, seconds);
    listen(mixer, 0.01)
}

#[test]
fn a_new_song_cross_fades_with_the_old() {
    let mut mixer = mixer();
    mixer.music(Some("left"));
    let full = after(&mut mixer, 0.2).left;
    mixer.music(Some("right"));
    let both = after(&mut mixer, 0.2);
    assert!(both.left > 0.3 * full && both.left < 0.8 * full && both.right > 0.95 * full);
    assert_eq!(after(&mut mixer, 0.5).left, 0.0);
    mixer.music(None);
    assert_eq!(after(&mut mixer, 0.7), Frame::ZERO);
}

#[test]
fn asking_for_the_same_song_changes_nothing() {
    let (mut once, mut always) = (mixer(), mixer());
    once.music(Some("left"));
    for _ in 0..10_000 {
        always.music(Some("left"));
        assert_eq!(once.frame(), always.frame());
    }
}

#[test]
fn unknown_names_and_nonsense_numbers_are_silent() {
    let mut mixer = mixer();
    mixer.music(Some("missing"));
    mixer.play("missing", 1.0, 0.0);
    mixer.play("tone", f32::NAN, 0.0);
    mixer.play("tone", 1.0, f32::NAN);
    mixer.play("tone", -1.0, 0.0);
    assert!((0..1000).all(|_| mixer.frame() == Frame::ZERO));
}

#[test]
fn a_panned_effect_leans_to_its_side() {
    let mut mixer = mixer();
    mixer.play("tone", 1.0, -1.0);
    let peak = listen(&mut mixer, 0.1);
    assert!(peak.left > 2.0 * peak.right && peak.right > 0.0);
}

#[test]
fn copies_that_start_together_sound_as_one() {
    let (mut one, mut eight) = (mixer(), mixer());
    one.play("tone", 1.0, 0.0);
    (0..8).for_each(|_| eight.play("tone", 1.0, 0.0));
    assert_eq!(listen(&mut one, 0.1), listen(&mut eight, 0.1));
}

#[test]
fn a_far_sound_does_not_swallow_a_near_one() {
    let mut mixer = mixer();
    mixer.play("tone", 0.1, 0.0);
    mixer.play("tone", 1.0, 0.0);
    assert!(listen(&mut mixer, 0.1).left > 0.15);
}

#[test]
fn far_sounds_neither_turn_down_nor_cut_short_a_near_one() {
    let (mut alone, mut crowded) = (mixer(), mixer());
    for turn in 0..10 {
        if turn == 3 {
            alone.play("tone", 1.0, 0.0);
            crowded.play("tone", 1.0, 0.0);
        } else {
            crowded.play("tone", 0.001, 0.0);
        }
        let change = listen(&mut crowded, 0.1).left - listen(&mut alone, 0.1).left;
        assert!(change.abs() < 0.001, "turn {turn}: {change}");
    }
}

#[test]
fn only_three_copies_overlap() {
    let mut mixer = mixer();
    // A tenth of a second is a whole number of cycles, so the copies add up in phase.
    let peaks = [(); 10].map(|()| {
        mixer.play("tone", 1.0, 0.0);
        after(&mut mixer, 0.09).left
    });
    assert!(peaks[9] > peaks[0] && peaks[9] < 3.0 * peaks[0], "{peaks:?}");
}

#[test]
fn a_jingle_holds_the_music_down_until_it_ends() {
    let mut mixer = mixer();
    mixer.music(Some("left"));
    mixer.play("hush", 1.0, 0.0);
    assert_eq!(after(&mut mixer, 0.5), Frame::ZERO);
    assert!(after(&mut mixer, 1.0).left > 0.2);
}
