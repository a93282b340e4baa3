//! Checks what a file may say, and what its author is told when it is wrong.

use rivetrun_sound::{Frame, Library, Mixer, SAMPLE_RATE};

const EFFECT: &str = "sounds/test.toml";
const SONG: &str = "music/test.toml";

#[track_caller]
fn refused(path: &str, text: &str, line: usize, cause: &str) {
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let message = Library::parse([(path, text.as_str())]).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{path}, line {line}: ")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

fn effect(text: &str) -> Vec<Frame> {
    Library::parse([(EFFECT, text)]).unwrap().effect("test").unwrap().render().collect()
}

fn song(text: &str, frames: usize) -> Vec<Frame> {
    Library::parse([(SONG, text)]).unwrap().song("test").unwrap().render().take(frames).collect()
}

#[test]
fn bad_toml_and_unknown_keys_are_refused() {
    refused(EFFECT, "\nvolume = = 1", 2, "");
    refused(EFFECT, "volume = 1\ncolour = 2", 2, "unknown field `colour`");
    refused(EFFECT, "[instruments]\na = [\n{},\n{ wav = 'saw' },\n]", 4, "unknown field `wav`");
    refused(EFFECT, "\ninstruments.a = [{ wave = 'kazoo' }]", 2, "kazoo");
    refused(EFFECT, "\norder = ['a']", 2, "for songs");
    refused(SONG, "\nduck = 1", 2, "for effects");
}

#[test]
fn slips_of_typing_and_pasting_are_named() {
    refused(EFFECT, "\ntempo = '120'", 2, "expected a number");
    refused(EFFECT, "\nbar = 1.5", 2, "expected a whole number");
    refused(EFFECT, "\ntempo\u{a0}= 120", 2, "no-break space");
    refused(EFFECT, "\nparts.hat = 'XOX'", 2, "a small o");
    refused(EFFECT, "\nTempo = 120", 2, "unknown field `Tempo`, expected one of `tempo`");
}

#[test]
fn numbers_out_of_range_are_refused() {
    refused(EFFECT, "\nvolume = nan", 2, "NaN is out of range: use 0 to 4");
    refused(EFFECT, "\ntempo = 0", 2, "use 30 to 1800");
    refused(EFFECT, "\nbar = 0", 2, "1 to 64 steps");
    refused(EFFECT, "[instruments]\na = [\n{},\n{ decay = inf },\n]", 4, "use 0 to 8");
    refused(EFFECT, "\necho = { delay = -1, feedback = 0 }", 2, "use 0 to 1");
}

#[test]
fn bad_notation_is_refused_on_its_own_line() {
    refused(EFFECT, "[parts]\nbell = '''\nc4 d4\ne4 h4\ng4\n'''", 4, "`h4`: not a note");
    refused(EFFECT, "[parts]\nbell = '''é4\nc4'''", 2, "`é4`: not a note");
    refused(EFFECT, "[parts]\nbell = 'c4:0'", 2, "1 to 256 steps");
    refused(EFFECT, "[parts]\nbell = 'c9'", 2, "c0 to b8");
    refused(EFFECT, "[parts]\nbell = 'c4:15 | d4'", 2, "15 steps into a bar of 16");
    refused(EFFECT, "[parts]\nbell = ' '", 2, "no notes");
    refused(EFFECT, "patterns.up = 'c8'\nparts.bell = 'up@c6'", 2, "c0 to b8");
}

#[test]
fn missing_names_are_refused() {
    refused(EFFECT, "\nparts.kazoo = 'c4'", 2, "no instrument `kazoo`");
    refused(EFFECT, "\nmix.kazoo = 1", 2, "no instrument `kazoo`");
    refused(EFFECT, "\nparts.bell = 'riff@c4'", 2, "no such pattern");
    refused(EFFECT, "\npatterns.riff = 'riff@'", 2, "no such pattern");
    refused(SONG, "order = [\n'verse']", 2, "no section `verse`");
    refused(SONG, "", 1, "needs an `order`");
    refused(EFFECT, "", 1, "needs `[parts]`");
}

#[test]
fn parts_must_fit_their_section() {
    refused(SONG, "\n[sections.a]\nbell = 'c4:15'", 2, "not whole bars");
    refused(SONG, "\n[sections.a]", 2, "0 steps");
    refused(SONG, "[sections.a]\nbell = 'c4:16'\nkick = 'x..'", 3, "do not repeat evenly");
}

#[test]
fn oversized_files_are_refused() {
    refused(EFFECT, &"#".repeat(70_000), 1, "bytes at most");
    refused(EFFECT, "\ninstruments.a = [{}, {}, {}, {}, {}]", 2, "1 to 4 layers");
    refused(EFFECT, "parts.bell = 'c4:256 c4 c4 c4'", 1, "the limit is 12 s");
    refused(EFFECT, "parts.bell = 'c4+c4+c4+c4+c4+c4+c4'", 1, "6 notes at most");
    refused(EFFECT, &format!("parts.bell = '{}'", "r:256 ".repeat(17)), 1, "4096 steps");
    let order = "'a',".repeat(100);
    refused(SONG, &format!("order = [{order}]\nsections.a.bell = 'r:256'"), 1, "limit is 600 s");
    let dense = format!("order = [{order}]\nsections.a = {{ bell = 'r:256', hat = 'x' }}");
    refused(SONG, &dense, 1, "20000 notes");
    let error = Library::parse([(EFFECT, "parts.hat = 'x'"); 513]).unwrap_err();
    assert!(error.cause.contains("512 scores"));
}

#[test]
fn a_bom_crlf_and_capitals_change_nothing() {
    assert!(
        effect("\u{feff}[parts]\r\nbell = '''\r\nC4:2 BB4\r\nR F#5'''\r\n")
            == effect("parts.bell = 'c4:2 a#4 r gb5'")
    );
}

#[test]
fn the_manuals_examples_are_accepted() {
    let blocks = include_str!("../../../docs/sound.md").split("```");
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("toml")).collect();
    assert_eq!(examples.len(), 2);
    Library::parse([SONG, EFFECT].into_iter().zip(examples)).unwrap();
}

#[test]
fn a_pattern_is_its_notes_moved_from_c4() {
    assert!(
        effect("patterns.up = 'c4:2 e4!'\nparts.bell = 'up@ up@a3'")
            == effect("parts.bell = 'c4:2 e4! a3 c#4!'")
    );
}

#[test]
fn a_loop_skips_the_intro_and_carries_its_echo_round() {
    let sections = "echo = { delay = 0.3, feedback = 0.5 }
        sections.start.brass = 'c3:16'
        sections.tune.bell = 'e4:15 g5:1'";
    let frames = 6 * SAMPLE_RATE as usize;
    let looped = song(&format!("intro = ['start']\norder = ['tune']\n{sections}"), frames);
    let written_out = song(&format!("order = ['start', 'tune', 'tune']\n{sections}"), frames);
    assert!(looped == written_out);
}

#[test]
fn other_files_are_skipped_and_later_files_win() {
    let long = "parts.crash = 'x'";
    let files = [("levels/a.toml", "?"), (EFFECT, "parts.hat = 'x'"), ("sounds\\test.toml", long)];
    let library = Library::parse(files).unwrap();
    assert_eq!(library.effect("test").unwrap().frames(), effect(long).len());
}

#[test]
fn instruments_at_the_ends_of_every_range_stay_under_the_ceiling() {
    let mut random = fastrand::Rng::with_seed(1);
    for wave in ["sine", "triangle", "saw", "pulse", "noise", "grit"].repeat(20) {
        let mut text = format!(
            "volume = 4\necho = {{ delay = 0, feedback = <0 1> }}\nparts.a = 'c0:2 ~b8+c4!'
            [[instruments.a]]\nwave = '{wave}'\nlevel = 4\necho = 1\nwidth = <0 1>
            hertz = <20 14000>\ntranspose = <-60 60>\nslide = <-1000 1000>\ndrive = <0 20>
            attack = <0 0.1>\ndecay = <0 8>\nsustain = <0 1>\nrelease = <0 8>
            bend = {{ from = <-60 60>, decay = <0 8> }}\nvibrato = {{ depth = 24, rate = <0 100> }}
            fm = {{ ratio = <0 20>, depth = <0 20>, decay = <0 8>, feedback = <0 1> }}
            filter = {{ pass = <'low' 'high'>, hertz = <20 14000>, resonance = 1, from = <-8 8>, decay = <0 8> }}"
        );
        while let (Some(open), Some(close)) = (text.find('<'), text.find('>')) {
            let end = text[open + 1..close].split(' ').nth(random.usize(..2)).unwrap().to_owned();
            text.replace_range(open..=close, &end);
        }
        let mut mixer = Mixer::new(Library::parse([(EFFECT, text.as_str())]).unwrap());
        mixer.play("test", 1.0, 0.0);
        assert!((0..8000).all(|_| mixer.frame().left.abs() <= Mixer::CEILING), "{text}");
    }
}

#[test]
fn damaged_files_never_panic() {
    let whole = include_str!("../../../shared/pack/builtin/sounds/victory.toml");
    let marks: Vec<char> = "é\n\"'\\@:+~!|[]{}=.-09xr ".chars().collect();
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let mut text: Vec<char> = whole.chars().collect();
        let at = random.usize(..text.len());
        text[at] = marks[random.usize(..marks.len())];
        if let Ok(library) = Library::parse([(EFFECT, String::from_iter(text).as_str())]) {
            assert_eq!(library.effect("test").unwrap().render().take(100).count(), 100);
        }
    }
}
