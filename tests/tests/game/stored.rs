//! The files in `tests/stored` open whole, and those of a later version are left as they are.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rivetrun_codec::whole;
use rivetrun_net::message::Secret;
use rivetrun_net::trust::{Fingerprint, Identity, Pins};
use rivetrun_net::{Call, Guest, Invite, JoinError};
use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_replay::{Ending, Head, Projector, ReadError, Recording};
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::{Progress, RULES_VERSION, Seat};
use rivetrun_store::{Outcast, RoomKey, Run, Store};
use rivetrun_tests::{Conditions, Home, Party, Plan, Service, forge};

use crate::joining::corridor;

const FINGERPRINT: &str = "f89e2920f6599c28b92e10f9265c252f9e92fdb05c2fb7c400899fd3a7f89011";

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("stored").join(name)
}

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(stored(name)).unwrap()
}

/// A home whose data folder holds this file.
fn home_with(name: &str, contents: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("data")).unwrap();
    home.write(&format!("data/{name}"), contents);
    home
}

#[test]
fn the_stored_recording_plays_whole_from_its_film_and_verifies_under_its_own_rules() {
    let recording = Arc::new(Recording::open(&stored("game.rvr")).unwrap());
    assert_eq!((recording.ending, &*recording.roll(1).names[1]), (Ending::Complete, "Zoë"));
    let mut presenter = Presenter::new(recording.pack.clone()).unwrap();
    let mut projector = Projector::of_film(recording.clone());
    let scenes = Vec::from_iter((1..=projector.length()).map(|it| projector.scene(it).unwrap()));
    for scene in scenes.iter().step_by(10) {
        presenter.advance(scene, &[Seat(0)]);
        presenter.draw(scene, &Viewer::default());
    }
    // Figures that no later layout of a scene changes.
    let places =
        scenes.iter().flat_map(|it| &it.actors).map(|it| it.at.x.to_px() + it.at.y.to_px());
    let events: usize = scenes.iter().map(|it| it.events.len()).sum();
    let duelled = scenes.iter().filter(|it| it.duel.is_some()).count();
    assert_eq!((scenes.len(), places.sum::<i32>(), events, duelled), (740, 1_106_354, 872, 477));
    match recording.verify() {
        Ok(verdict) => assert_eq!((verdict.heroes, verdict.first_bad_tick), (2, None)),
        Err(error) => assert!(matches!(error, ReadError::OtherRules(1)), "{error}"),
    }
}

#[test]
fn a_recording_from_a_later_version_is_refused_and_left_as_it_is() {
    let mut format = bytes("game.rvr");
    format[8] = 99;
    let later = |pack: Option<Vec<u8>>| {
        forge(&bytes("game.rvr"), |kind, body| match (kind, &pack) {
            (b'H', _) => {
                let head = whole::decode(body).unwrap();
                *body = whole::encode(&Head { rules: RULES_VERSION + 1, film: 99, ..head });
            }
            (b'P', Some(pack)) => body.clone_from(pack),
            _ => {}
        })
    };
    let mut pack = corridor();
    pack.files.0.insert("rules.toml".into(), b"novelty = 1"[..].into());
    for file in [format, later(None), later(Some(pack.packed().to_vec()))] {
        let home = home_with("later.rvr", &file);
        let error = home.run("rivetrun replay export data/later.rvr -o out.png").failed();
        assert!(error.contains("; update Rivetrun"), "{error}");
        assert!(
            home.run("rivetrun replay verify --json data/later.rvr").out.contains("\"ok\":null")
        );
        assert!(std::fs::read(home.path("data/later.rvr")).unwrap() == file);
    }
}

fn progress() -> Progress {
    Progress {
        difficulty: Difficulty::Hard,
        level: "two".into(),
        checkpoint: Some((40, -16)),
        finished: ["one".into()].into(),
        weapons: ["saw".into()].into(),
        found: [("one".into(), 7)].into(),
    }
}

fn run() -> Run {
    Run {
        pack: "stored".into(),
        level: "one".into(),
        exit: "two".into(),
        ticks: 321,
        heroes: 2,
        recording: "game.rvr".into(),
        first_tick: 4,
        seat: 1,
        difficulty: "hard".into(),
        assisted: true,
    }
}

#[test]
fn the_stored_saves_open_whole() {
    let home = home_with("saves.sqlite", bytes("saves.sqlite"));
    let store = Store::open(&home.path("data")).unwrap();
    assert_eq!(store.progress("stored", "2").unwrap(), Some(progress()));
    let room = RoomKey { pack: "stored".into(), code: [5; 16] };
    assert_eq!(store.room(&room).unwrap(), Some(progress()));
    assert_eq!(store.best_times().unwrap(), [run()]);
    assert_eq!(Vec::from_iter(store.kept().unwrap()), ["kept.rvr"]);
    let outcast =
        Outcast { name: "Pest".into(), player: Some([7; 32]), address: "192.0.2.9".parse().ok() };
    assert_eq!(Vec::from_iter(store.bans().unwrap().into_iter().map(|it| it.outcast)), [outcast]);
}

#[test]
fn saves_from_a_later_version_are_refused_and_left_as_they_are() {
    // SQLite keeps a file's `user_version` in bytes 60 to 63.
    let mut later = bytes("saves.sqlite");
    later[63] = 99;
    let home = home_with("saves.sqlite", &later);
    for line in ["rivetrun-server --listen 127.0.0.1:0", "rivetrun replay best"] {
        assert!(home.run(line).failed().contains("a later version"), "{line}");
    }
    assert_eq!(Store::damaged(&home.path("data")), None);
    assert!(std::fs::read(home.path("data/saves.sqlite")).unwrap() == later);
}

#[test]
fn a_save_with_a_field_that_this_version_lacks_is_not_written_over() {
    let mut later = bytes("saves.sqlite");
    while let Some(at) = later.windows(9).position(|it| it == b"\"weapons\"") {
        later[at..at + 9].copy_from_slice(b"\"gadgets\"");
    }
    let home = home_with("saves.sqlite", &later);
    assert!(Store::open(&home.path("data")).unwrap().save("stored", "2", |_| ()).is_err());
    assert!(std::fs::read(home.path("data/saves.sqlite")).unwrap() == later);
}

#[test]
fn the_stored_pack_opens_whole() {
    let report = Pack::examine(Some(&stored("pack.zip")));
    assert_eq!(report.findings, []);
    let pack = report.into_pack().unwrap();
    assert_eq!((&*pack.id, &*pack.campaign.level(pack.first).name), ("stored", "one"));
    let zip = zip::ZipArchive::new(std::io::Cursor::new(bytes("pack.zip"))).unwrap();
    assert_eq!(zip.file_names().find(|name| !pack.files.0.contains_key(*name)), None);
    let songs = rivetrun_sound::Library::parse(pack.files.audio()).unwrap();
    assert!(songs.song("stored").is_some() && pack.campaign.rules.life.lives == 7);
    Presenter::new(Arc::new(pack)).unwrap();
}

#[test]
fn a_pack_with_a_key_that_this_version_lacks_is_refused() {
    let later = Plan::of(&Plan::flat(".S."), &[]).file("pack.toml", "novelty = 1");
    assert!(later.try_pack().unwrap_err().to_string().starts_with("pack.toml:1: "));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_server_starts_from_the_stored_config_key_and_pack() {
    let home = Home::new();
    for name in ["server.toml", "server-key.pem", "pack.zip"] {
        home.write(name, bytes(name));
    }
    let server = Service::start(&home, "--config server.toml");
    assert_eq!(server.invite.to_string(), format!("rivetrun://127.0.0.1:7/#{FINGERPRINT}"));
    let status = home.run("rivetrun-server admin --json status").succeeded();
    assert!(
        status.contains(r#""pack":"stored""#) && status.contains(r#""max_rooms":3"#),
        "{status}"
    );

    let home = home_with("server-key.pem", bytes("server-key.pem"));
    assert_eq!(Service::start(&home, "").invite.fingerprint, FINGERPRINT.parse().ok());
}

#[test]
fn the_stored_identity_gives_the_token_that_it_always_has() {
    let home = home_with("identity", bytes("identity"));
    let Secret(token) = Identity::keep(&home.path("data")).unwrap().token(Fingerprint::of(b"any"));
    assert_eq!(u128::from_be_bytes(token), 0x64fea27dd79c0da4d4537d693ae28af2);
}

/// Why a call to a bare address fails for one who knows the servers in `home`.
async fn refusal(home: &Home) -> JoinError {
    let party = Party::start(corridor(), Conditions::clean(20));
    let invite = Invite { fingerprint: None, ..party.invite.clone() };
    let pins = Arc::new(Pins::keep(&home.path("data")));
    Guest::join(Call { invite, pins, ..party.call(1) }).await.err().expect("it was let in")
}

#[tokio::test(start_paused = true)]
async fn the_stored_pins_still_hold() {
    let error = refusal(&home_with("known-servers", bytes("known-servers"))).await;
    assert!(matches!(error, JoinError::ChangedKey { .. }), "{error}");
}

#[tokio::test(start_paused = true)]
async fn keys_pins_and_configs_in_a_later_form_are_refused_and_left_as_they_are() {
    const LATER: &str = "version = 2\n";
    let homes = ["identity", "known-servers", "server-key.pem", "server.toml"]
        .map(|name| (name, home_with(name, LATER)));
    let serve = "rivetrun-server --listen 127.0.0.1:0";
    let errors = [
        Identity::keep(&homes[0].1.path("data")).unwrap_err().to_string(),
        refusal(&homes[1].1).await.to_string(),
        homes[2].1.run(serve).failed(),
        homes[3].1.run(&format!("{serve} --config data/server.toml")).failed(),
    ];
    for ((name, home), error) in homes.iter().zip(errors) {
        assert!(error.contains(name), "{error}");
        assert_eq!(std::fs::read_to_string(home.path("data").join(name)).unwrap(), LATER);
    }
}
