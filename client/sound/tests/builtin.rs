//! Measures the built-in songs and effects, alone and together.

mod pack;

use std::path::Path;
use std::sync::LazyLock;

use pack::{level, loudest, peak};
use rivetrun_sound::{Frame, Library, Mixer, SAMPLE_RATE};

const SECOND: usize = SAMPLE_RATE as usize;
/// The game plays a teammate's sounds at this volume, and the player's own at 1.
const TEAMMATE_VOLUME: f32 = 0.4;
const SONG_NAMES: &str =
    "title hub foundry docks deeps grid office boss director duel ending workshop";
const EFFECTS: &str = "jump land dash shoot shoot-medium shoot-large charge-1 charge-2 ricochet \
    hit stomp blast windup enemy-shoot hurt die arrive revive warp coin heart life checkpoint \
    door countdown boss-wake boss-blast victory game-over grow shrink brick bump bonus tank boots \
    switch gate barrier splash air-jump weapon-switch weapon-get shot-ladle shot-saw shot-arc \
    shot-drill weak-hit boss-rage boss-land duel-begin duel-turn cursor strike sweep guard heal \
    gamble critical dodge flee foe-down duel-win secret results tally dial gate-shut tick-tock \
    hazard menu-pick menu-back chat look shutter";

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/pack/builtin");
    pack::read(&root).unwrap_or_else(|error| panic!("{error}"))
});

/// Each song's name, its frames to a second past the loop, and the frame at which it loops.
static SONGS: LazyLock<Vec<(&str, Vec<Frame>, usize)>> = LazyLock::new(|| {
    (LIBRARY.songs())
        .map(|(name, song)| {
            (name, song.render().take(song.frames() + SECOND).collect(), song.frames())
        })
        .collect()
});

fn effect(name: &str) -> Vec<Frame> {
    LIBRARY.effect(name).unwrap_or_else(|| panic!("{name} is missing")).render().collect()
}

/// Six seconds of heroes firing ten times a second, out of step, with every third shot a hit.
/// The player is the first, in the middle of the screen.
fn firefight(heroes: usize) -> Vec<Frame> {
    let mut mixer = Mixer::new(LIBRARY.clone());
    let mut frames = Vec::new();
    for tick in 0..360 {
        for hero in 0..heroes {
            let (volume, pan) = match hero {
                0 => (1.0, 0.0),
                _ => (TEAMMATE_VOLUME, hero as f32 / 5.0 - 0.8),
            };
            for (name, period) in [("shoot", 6), ("hit", 18), ("jump", 50), ("shoot-large", 170)] {
                if (tick + hero * 23) % period == 0 {
                    mixer.play(name, volume, pan);
                }
            }
        }
        frames.extend((0..SECOND / 60).map(|_| mixer.frame()));
    }
    frames
}

#[test]
fn every_song_has_32_bars_before_it_repeats() {
    for name in SONG_NAMES.split_whitespace() {
        assert!(LIBRARY.song(name).is_some(), "{name} is missing");
    }
    for (name, song) in LIBRARY.songs() {
        assert!(song.looped_bars() >= 32, "{name}");
    }
}

#[test]
fn the_grid_song_loops_on_its_zones_three_second_beat() {
    let song = LIBRARY.song("grid").expect("grid is missing");
    assert_eq!(song.frames() % (3 * SECOND), 0);
    assert_eq!(song.looped_bars() % 2, 0);
}

#[test]
fn songs_leave_room_for_effects() {
    for (name, frames, _) in &*SONGS {
        assert!(peak(frames) < 0.65, "{name} peaks at {}", peak(frames));
    }
}

#[test]
fn songs_are_equally_loud_and_have_no_holes() {
    for (name, frames, _) in &*SONGS {
        assert!((level(frames) + 22.0).abs() < 1.0, "{name} is at {} dB", level(frames));
        assert!(frames.chunks_exact(SECOND).all(|second| level(second) > -30.0), "{name}");
    }
}

#[test]
fn songs_loop_without_a_click_or_a_gap() {
    let jump =
        |frames: &[Frame]| peak(&frames.windows(2).map(|two| two[1] - two[0]).collect::<Vec<_>>());
    for (name, frames, seam) in &*SONGS {
        let (before, after) = frames.split_at(*seam);
        let across = jump(&frames[seam - 1..=*seam]);
        assert!(across <= jump(&before[seam - SECOND / 20..]), "{name} jumps by {across}");
        assert!((level(after) - level(&before[seam - SECOND..])).abs() < 4.0, "{name}");
    }
}

#[test]
fn every_effect_is_audible_unclipped_and_ends_in_silence() {
    for name in EFFECTS.split_whitespace().chain(LIBRARY.effects().map(|(name, _)| name)) {
        let frames = effect(name);
        assert!(loudest(&frames) > -33.0, "{name} is at {} dB", loudest(&frames));
        assert!(peak(&frames) < 0.8, "{name} peaks at {}", peak(&frames));
        assert!(peak(&frames[..SECOND / 50]) > 0.005, "{name} starts late");
        assert!(peak(&frames[frames.len() - SECOND / 200..]) < 0.001, "{name} is cut off");
    }
}

#[test]
fn bigger_shots_sound_bigger() {
    let levels =
        ["ricochet", "shoot", "shoot-medium", "shoot-large"].map(|it| loudest(&effect(it)));
    assert!(levels.is_sorted(), "{levels:?}");
}

#[test]
fn every_weapon_is_about_as_loud_as_the_plain_shot() {
    for name in ["shot-ladle", "shot-saw", "shot-arc", "shot-drill"] {
        let rise = loudest(&effect(name)) - loudest(&effect("shoot"));
        assert!(rise.abs() < 2.0, "{name} is {rise} dB louder");
    }
}

#[test]
fn telling_blows_stand_out_from_plain_ones() {
    for (plain, telling) in [("hit", "weak-hit"), ("strike", "critical"), ("stomp", "boss-land")] {
        assert!(loudest(&effect(telling)) > loudest(&effect(plain)) + 2.0, "{telling}");
    }
}

#[test]
fn eight_heroes_firing_over_the_music_do_not_even_need_the_limiter() {
    let fight = firefight(8);
    for (name, song, _) in &*SONGS {
        // Summed here, since a mixer would hide the true peak behind its limiter.
        let both: Vec<_> = song
            .iter()
            .zip(fight.iter().cycle())
            .map(|(&song, &fight)| song * Mixer::GAIN + fight)
            .collect();
        let peak = peak(&both);
        println!("eight heroes over {name} peak at {peak:.2}");
        assert!(peak < Mixer::CEILING - 0.01, "{name}");
    }
}

#[test]
fn eight_heroes_are_a_little_louder_than_one() {
    let rise = level(&firefight(8)) - level(&firefight(1));
    println!("eight heroes are {rise:.1} dB louder than one");
    assert!((0.0..6.0).contains(&rise));
}

#[test]
fn every_effect_at_once_does_not_clip() {
    let mut mixer = Mixer::new(LIBRARY.clone());
    mixer.music(Some("boss"));
    for _ in 0..20 {
        LIBRARY.effects().for_each(|(name, _)| mixer.play(name, 1.0, 1.0));
        let frames: Vec<_> = (0..SECOND / 20).map(|_| mixer.frame()).collect();
        assert!(peak(&frames) <= Mixer::CEILING);
    }
}
