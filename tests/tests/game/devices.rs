//! Keyboards, screens and sound cards that differ from the usual, or are missing.

use image::RgbImage;
use image::imageops::crop_imm;
use rivetrun_tests::{Display, Home, Plan, eventually};

use crate::windows::{BLUE, find, hall};

const PLAY: &str = "rivetrun play --pack pack";

/// The middle of the screen, where a hint names the key for `jump`.
fn hint(layout: &str, jump: &str) -> RgbImage {
    let (home, display) = (Home::new(), Display::new());
    let air = format!("{}\n", ".".repeat(30)).repeat(7);
    let row = |it: char| format!("{0}{it}{0}.\n", ".".repeat(14));
    let drawing = format!(
        "{air}{}{}{}{}",
        row('h'),
        &air[31..],
        row('S'),
        format!("{} ", "#".repeat(30)).repeat(2)
    );
    Plan::of(&drawing, &[('h', "hint text={jump}")]).save(&home.path("pack"));
    std::fs::create_dir(home.path("data")).unwrap();
    home.write("data/settings.toml", format!("[bindings.keys]\njump = ['{jump}']"));
    display.tool(&format!("setxkbmap {layout}"));
    let _window = display.open(&home, PLAY);
    // The key that is A in America and Q in France.
    display.send("keydown 38");
    eventually("the hero goes left", || find(&display, BLUE).is_some_and(|x| x < 200));
    crop_imm(&display.picture(), 400, 200, 140, 90).to_image()
}

#[test]
fn on_a_french_keyboard_the_keys_are_in_the_same_places_and_hints_show_its_letters() {
    // The key that is M in France is a semicolon in America.
    let french = hint("fr", "Semicolon");
    assert!(french == hint("us", "KeyM") && french != hint("us", "Semicolon"));
}

/// The left, top, width and height of what is not black.
fn lit(picture: &RgbImage) -> [u32; 4] {
    let lit = || picture.enumerate_pixels().filter(|it| it.2.0 != [0; 3]).map(|it| [it.0, it.1]);
    let ends = |axis: usize| {
        lit().fold((u32::MAX, 0), |(a, b), it| (a.min(it[axis]), b.max(it[axis] + 1)))
    };
    let [(left, right), (top, bottom)] = [ends(0), ends(1)];
    [left, top, right.saturating_sub(left), bottom.saturating_sub(top)]
}

#[test]
fn at_150_percent_and_at_odd_sizes_the_picture_is_crisp_and_centred() {
    let (home, display) = (Home::new().with("WINIT_X11_SCALE_FACTOR", "1.5"), Display::new());
    hall(&home);
    let mut window = display.open(&home, PLAY);
    let resize = |size: &str| display.send(&format!("search --name Rivetrun windowsize {size}"));
    resize("1 1");
    for (size, place) in [("702 404", [111, 67]), ("701 403", [110, 66])] {
        resize(size);
        eventually("the picture is centred", || {
            let [left, top, width, height] = lit(&display.picture());
            left.abs_diff(place[0]).max(top.abs_diff(place[1])) <= 1
                && [width.abs_diff(480), height.abs_diff(270)].iter().all(|&off| off <= 1)
        });
        // Smoothing would leave little of the hero's exact colour.
        eventually("the hero is crisp", || {
            display.picture().pixels().filter(|it| it.0 == BLUE).count() > 15
        });
    }
    assert_eq!(window.terminate(), 0);
}

#[test]
fn with_no_graphics_driver_it_says_what_to_install() {
    let home = Home::new().with("WGPU_BACKEND", "vulkan").with("VK_ICD_FILENAMES", "none.json");
    let (display, mut command) = (Display::new(), home.command("rivetrun"));
    let output = command.env("DISPLAY", display.name()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.contains("mesa-vulkan-drivers"), "{errors}");
}

#[test]
fn the_game_goes_on_with_no_sound_device_and_sound_comes_with_one() {
    let (home, display) = (Home::new().with("ALSA_CONFIG_PATH", "alsa.conf"), Display::new());
    home.write("alsa.conf", "");
    let _window = display.open(&home, "rivetrun");
    eventually("it says that it is silent", || {
        std::fs::read_to_string(home.path("errors")).unwrap().contains("no audio device")
    });
    home.write("alsa.conf", "pcm.default { type file; slave.pcm { type null }; file heard.raw }");
    eventually("the title's song is heard", || {
        std::fs::read(home.path("heard.raw")).is_ok_and(|it| it.iter().any(|&byte| byte != 0))
    });
}
