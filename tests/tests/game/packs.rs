//! Packs as people write them, and the faults that they can have.

use rivetrun_pack::Pack;
use rivetrun_sound::Library;
use rivetrun_tests::{Drill, Home, Plan};

fn level() -> Plan {
    Plan::of(&Plan::flat(".S..."), &[])
}

fn fault(plan: Plan) -> String {
    plan.try_pack().expect_err("it was accepted").to_string()
}

#[test]
fn a_property_that_makes_no_sense_is_refused_with_its_place_its_cause_and_the_nearest_word() {
    for (object, wanted) in [
        ("enemy health=-5", "`health` is \"-5\", but must be a whole number from 1 to 1000000"),
        ("enemy speed=fast", "`speed` is \"fast\", but must be a number from 0 to 3000"),
        ("enemy move=patorl", "`move` cannot be \"patorl\"; did you mean \"patrol\"?"),
        ("beetle attack=threeway", "`attack` cannot be \"threeway\"; did you mean \"three-way\"?"),
        ("enemy turning=NaN", "`turning` is \"NaN\", but must be a number from 0 to 100"),
        ("enemy left=9 right=1", "`left` must not be greater than `right`"),
        ("boss weakness=ladel", "`weakness` cannot be \"ladel\"; did you mean \"ladle\"?"),
        ("boss kind=haler", "`kind` cannot be \"haler\"; did you mean \"hauler\"?"),
        ("duel foes=clerk,auditer", "`foes` cannot be \"auditer\"; did you mean \"auditor\"?"),
        ("duel foes=clerk,clerk,clerk,clerk,clerk", "a duel has 1 to 4 foes"),
        ("bonus holds=mushrom", "`holds` cannot be \"mushrom\"; did you mean \"mushroom\"?"),
        ("barrier", "`weapon` is missing"),
        ("switch opens=x", "`opens` is \"x\", but the map has no gate with that name or id"),
        ("mover w=32 path=7", "`path` is \"7\", but the map has no polyline with that name or id"),
        ("door to=b", "`to` cannot be \"b\"; did you mean \"a\"?"),
    ] {
        assert_eq!(
            fault(Plan::of(&Plan::flat(".S.x."), &[('x', object)])),
            format!("a.tmx:12: {wanted}")
        );
    }
}

#[test]
fn a_figure_that_makes_no_sense_is_refused_with_its_place_its_cause_and_the_nearest_word() {
    for (file, text, wanted) in [
        ("rules.toml", "[life]\nhelth = 5", "2: unknown key \"helth\"; did you mean \"health\"?"),
        (
            "rules.toml",
            "[duel]\n\ndodge = 101",
            "3: `dodge` is \"101\", but must be a number from 0 to 100",
        ),
        (
            "enemies.toml",
            "[x]\nsprite = 'betle'",
            "2: `sprite` cannot be \"betle\"; did you mean \"beetle\"?",
        ),
        ("bosses.toml", "[x]\ntimetable = []", "2: a timetable needs at least one row"),
        (
            "bosses.toml",
            "[x]\ntimetable = [\n{ until = 0 }]",
            "3: `until` must be at least 0.6 s later than this row begins",
        ),
        (
            "bosses.toml",
            "[x]\nrage = [{ until = 1, move = 'lep' }]",
            "2: `move` cannot be \"lep\"; did you mean \"leap\"?",
        ),
        (
            "weapons.toml",
            "[x]\ntime = 'long'",
            "2: `time` is \"long\", but must be a number from 0.02 to 10",
        ),
        ("foes.toml", "[x]\ndesperate = []", "2: `desperate` must list 1 to 16 moves"),
    ] {
        assert_eq!(fault(level().file(file, text)), format!("{file}:{wanted}"));
    }
}

#[test]
fn a_pack_as_windows_saves_it_is_the_same_pack() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), "[life]\nlives = 7\n");
    let clean = level().file("rules.toml", rules);
    clean.save(folder.path());
    let map = std::fs::read_to_string(folder.path().join("a.tmx")).unwrap();
    for (old, new, text) in [("a.tmx", "A.TMX", &*map), ("rules.toml", "Rules.toml", rules)] {
        std::fs::remove_file(folder.path().join(old)).unwrap();
        std::fs::write(folder.path().join(new), format!("\u{feff}{}", text.replace('\n', "\r\n")))
            .unwrap();
    }
    let saved = Pack::open(Some(folder.path())).unwrap();
    assert_eq!((saved.hash, Drill::in_pack(&saved).play("1").hero().lives), (clean.pack().hash, 7));
}

#[test]
fn a_path_out_of_the_pack_is_refused() {
    let map = "<map width='1' height='1' tilewidth='16' tileheight='16'>\n<tileset firstgid='1' source='..\\x.tsx'/></map>";
    let fault = fault(Plan::default().file("a.tmx", map));
    assert!(
        fault.starts_with("a.tmx:2: \"../x.tsx\" is outside the pack; move the file into it"),
        "{fault}"
    );
}

#[test]
fn every_song_that_a_level_names_exists() {
    for pack in [Pack::open(None).unwrap(), rivetrun_tests::workshop()] {
        let library = Library::parse(pack.files.audio()).unwrap();
        for (name, scenery) in &pack.scenery {
            assert!(
                scenery.music.as_ref().is_some_and(|song| library.song(song).is_some()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_zip_as_windows_or_macos_makes_it_is_the_same_pack() {
    let map = |path: &str| {
        format!(
            "<map width='4' height='4' tilewidth='16' tileheight='16'>\n<tileset firstgid='1' source='{path}'/>\
             <objectgroup><object class='start' x='20' y='40'/></objectgroup></map>"
        )
    };
    let (home, tileset) = (Home::new(), "<tileset tilewidth='16' tileheight='16'/>");
    let zipped = |files: &[(&str, &str)]| {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(home.path("pack.ZIP")).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        Pack::open(Some(&home.path("pack.ZIP")))
            .map(|pack| (pack.hash, pack.level(Some("CAFÉ 1")).is_ok()))
    };
    let map = map("..\\Tiles\\Été.tsx");
    let clean = zipped(&[("levels/café 1.tmx", &map), ("tiles/été.tsx", tileset)]);
    assert!(matches!(clean, Ok((_, true))));
    let windows = format!("\u{feff}{}", map.replace('\n', "\r\n"));
    assert_eq!(
        zipped(&[("My Pack\\Levels\\Café 1.TMX", &windows), ("My Pack\\TILES\\ÉTÉ.tsx", tileset)]),
        clean
    );
    let mac = [
        ("My Pack/levels/cafe\u{301} 1.tmx", &*map),
        ("My Pack/tiles/e\u{301}te\u{301}.tsx", tileset),
        ("My Pack/.DS_Store", "junk"),
        ("__MACOSX/My Pack/levels/._cafe\u{301} 1.tmx", "junk"),
    ];
    assert_eq!(zipped(&mac), clean);
    assert_eq!(
        zipped(&[("../a.tmx", &map)]).unwrap_err().to_string(),
        "../a.tmx: this path leaves the pack"
    );
}

#[test]
fn a_single_map_brings_only_itself_unless_it_is_in_a_pack() {
    let home = Home::new();
    level()
        .level("b", &Plan::flat(".S."), &[])
        .file("rules.toml", "life.lives = 7")
        .save(&home.path("pack"));
    let facts = || {
        let drill = Drill::in_pack(&Pack::open(Some(&home.path("pack/b.tmx"))).unwrap()).play("1");
        (drill.level().to_owned(), drill.campaign.levels.len(), drill.hero().lives)
    };
    assert_eq!(facts(), ("b".into(), 1, 3));
    home.write("pack/pack.toml", "first = 'a'");
    assert_eq!(facts(), ("b".into(), 2, 7));
}

#[test]
fn a_pack_without_maps_changes_the_built_in_levels() {
    let drill =
        Drill::in_pack(&Plan::default().file("rules.toml", "life.lives = 7").pack()).play("1");
    assert_eq!((drill.level(), drill.hero().lives), ("hub", 7));
}
