//! The menus and a real game on loopback, by presses alone. With `RIVETRUN_PICTURES` set to a
//! folder, each screen is saved there to be looked at.

use std::time::Duration;

use rivetrun_net::Invite;
use rivetrun_net::message::Wish;
use rivetrun_net::people::PlayerName;
use rivetrun_presenter::Value;
use rivetrun_sim::Seat;
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::scene::Scene;
use tempfile::TempDir;
use winit::keyboard::KeyCode;

use super::*;
use crate::input::{Control, PadButton};

/// Somebody at a computer of their own.
struct Sitting {
    shell: Shell,
    home: TempDir,
}

impl Sitting {
    fn in_home(home: TempDir) -> Sitting {
        let pack = Arc::new(Pack::open(None).unwrap());
        let plan = Plan {
            away: None,
            password: None,
            wish: Wish::Play(Default::default()),
            level: pack.first,
            pack,
            takeover: None,
            workbench: None,
            save: None,
            data_dir: home.path().to_owned(),
            replay_budget: 1 << 30,
        };
        let mut shell = Shell::new(plan).unwrap();
        (shell.settings.music, shell.settings.effects) = (0, 0);
        Sitting { shell, home }
    }

    fn new() -> Sitting {
        Sitting::in_home(tempfile::tempdir().unwrap())
    }

    fn tell(&mut self, event: Event) {
        self.shell.handle(event, Instant::now());
    }

    fn tap(&mut self, pad: usize, buttons: &[PadButton]) {
        for &button in buttons {
            self.tell(Event::Pressed(Device::Pad(pad), Control::Pad(button)));
            self.tell(Event::Released(Device::Pad(pad), Control::Pad(button)));
        }
    }

    /// Picks rows by their labels, with the first pad.
    fn pick(&mut self, labels: &[&str]) {
        for label in labels {
            let menu = self.shell.menu().expect("no menu is open");
            let place = menu.rows.iter().position(|row| row.label.contains(label));
            let steps = place.unwrap_or_else(|| panic!("{label:?} is not in {menu:?}"))
                + menu.rows.len()
                - menu.cursor;
            self.tap(0, &vec![PadButton::Down; steps]);
            self.look(&format!("{} - {label}", menu.title));
            self.tap(0, &[PadButton::A]);
        }
    }

    fn look(&mut self, name: &str) {
        let picture = self.shell.draw(Instant::now(), false).image();
        if let Some(folder) = std::env::var_os("RIVETRUN_PICTURES") {
            picture
                .save(PathBuf::from(folder).join(rivetrun_replay::plain_name(name) + ".png"))
                .unwrap();
        }
    }

    fn until(&mut self, what: &str, has_happened: impl Fn(&mut Shell) -> bool) {
        let began = Instant::now();
        while !has_happened(&mut self.shell) {
            assert!(
                began.elapsed() < Duration::from_secs(60),
                "it never happened that {what}: {:?}",
                self.shell.menu()
            );
            std::thread::sleep(Duration::from_millis(5));
            self.shell.update(Instant::now());
        }
    }

    fn until_seen(&mut self, what: &str, shows: impl Fn(&Scene) -> bool) {
        self.until(what, |shell| shell.outing().and_then(|it| it.scene()).is_some_and(&shows));
    }

    fn scene(&mut self) -> Scene {
        self.shell.outing().unwrap().scene().unwrap().clone()
    }

    fn wait(&mut self, milliseconds: u64) {
        let end = Instant::now() + Duration::from_millis(milliseconds);
        self.until("time passes", |_| Instant::now() > end);
    }

    fn playing(mut self) -> Sitting {
        self.pick(&["Play", "Save 1", "Hard"]);
        self.until_seen("the hero is there", |scene| scene.heroes.len() == 1);
        self
    }

    fn hosting(&mut self) -> Invite {
        self.shell.open_to_friends(Some("127.0.0.1:0".parse().unwrap())).unwrap()
    }

    fn chat(&mut self) -> Vec<String> {
        let (viewer, _) = self.shell.outing().unwrap().picture(Instant::now(), true, true).unwrap();
        viewer.chat.into_iter().map(|it| format!("{}|{}", it.name, it.text)).collect()
    }
}

#[test]
fn a_pad_alone_changes_options_and_they_last() {
    use PadButton::*;
    let mut sitting = Sitting::new();
    sitting.pick(&["Options", "Music", "Music", "Less shake", "Names", "Colour", "Player 1"]);
    sitting.tap(0, &[Up, Up, A, Up, Up, Up, A]);
    sitting.look("typing");
    sitting.tap(0, &[Start, B]);
    sitting.pick(&["Gamepad", "Jump"]);
    sitting.look("rebinding");
    sitting.tap(0, &[LB, B]);
    sitting.pick(&["Assists", "Unlimited lives"]);
    let (settings, _) = Settings::load(sitting.home.path());
    assert_eq!((settings.music, settings.calm, settings.unlimited_lives), (2, true, true));
    assert_eq!((&*settings.players[0].name, settings.players[0].colour), ("W", Some(1)));
    assert_eq!(settings.bindings.of(Action::Jump, true), [Control::Pad(LB)]);
    assert_eq!(settings.bindings.of(Action::Prev, true), [Control::Pad(A)]);
}

#[test]
fn the_menu_stops_a_game_on_one_couch_and_not_one_with_a_guest() {
    let (mut host, mut guest) = (Sitting::new().playing(), Sitting::new());
    assert_eq!(host.scene().difficulty, Difficulty::Hard);
    host.tap(0, &[PadButton::Start]);
    host.wait(500);
    let paused = host.scene().tick;
    host.wait(500);
    assert_eq!((host.scene().tick, &*host.shell.menu().unwrap().title), (paused, "Paused"));
    guest.shell.join(host.hosting(), false);
    host.until_seen("the game goes on", |scene| {
        scene.tick.since(paused) > 30 && scene.heroes.len() == 2
    });
    assert_eq!(host.shell.menu().unwrap().title, "The game goes on");
}

#[test]
fn losing_the_focus_releases_every_key_and_a_hidden_guest_stays_in_the_game() {
    let (mut host, mut guest) = (Sitting::new().playing(), Sitting::new());
    guest.shell.join(host.hosting(), false);
    guest.until_seen("the guest is in", |scene| scene.heroes.len() == 2);
    let (start, place) = (guest.scene().heroes[1].at.x, |scene: &Scene| scene.heroes[1].at.x);
    guest.tell(Event::Pressed(Device::Keyboard, Control::Key(KeyCode::KeyD)));
    host.until_seen("the guest walks", |scene| scene.heroes.len() == 2 && place(scene) > start);
    guest.tell(Event::Focused(false));
    guest.tell(Event::Hidden(true));
    guest.shell.update(Instant::now());
    let is_idle = |it: &rivetrun_sim::scene::Actor| {
        it.animation == "idle" && it.id == rivetrun_sim::scene::ActorId::Hero(Seat(1))
    };
    host.until_seen("the guest stands", |scene| scene.actors.iter().any(is_idle));
    let then = host.scene().tick;
    host.until_seen("longer than a silence has passed", |scene| scene.tick.since(then) > 400);
    assert!(host.scene().actors.iter().any(is_idle) && !host.scene().heroes[1].silent);
}

#[test]
fn two_couches_of_four_chat_mute_and_part() {
    let mut pair = [Sitting::new(), Sitting::new()];
    for (sitting, letter) in pair.iter_mut().zip(["W", "M"]) {
        sitting
            .shell
            .settings
            .players
            .iter_mut()
            .for_each(|it| it.name = PlayerName::cut(&letter.repeat(16)));
    }
    let [host, mut guest] = pair;
    let mut host = host.playing();
    guest.shell.join(host.hosting(), false);
    guest.until_seen("the guest is in", |scene| scene.heroes.len() == 2);
    guest.tap(0, &[PadButton::A]);
    for pad in 1..4 {
        [&mut host, &mut guest].into_iter().for_each(|it| it.tap(pad, &[PadButton::Start]));
    }
    host.until_seen("all are in", |scene| scene.heroes.len() == 8);
    guest.until_seen("all are in", |scene| scene.heroes.len() == 8);
    guest.tap(0, &[PadButton::Select, PadButton::LS]);
    guest.pick(&["Wait for me!"]);
    host.until("it is heard", |shell| {
        shell.outing().unwrap().picture(Instant::now(), true, true).unwrap().0.chat.len() > 1
    });
    assert_eq!(host.chat()[1], format!("{}|Wait for me!", "M".repeat(16)));
    host.look("eight");
    guest.tell(Event::Pressed(Device::Pad(2), Control::Pad(PadButton::Right)));
    let is_far = |scene: &Scene| scene.heroes.iter().any(|it| it.at.x.to_px() > 560);
    while !is_far(&guest.scene()) {
        guest.tell(Event::Pressed(Device::Pad(2), Control::Pad(PadButton::A)));
        guest.wait(500);
        guest.tell(Event::Released(Device::Pad(2), Control::Pad(PadButton::A)));
        guest.wait(100);
    }
    guest.look("split");

    host.tap(0, &[PadButton::Start]);
    host.pick(&["Players", "MMM", "Mute"]);
    guest.tap(0, &[PadButton::LS]);
    guest.pick(&["Sorry!"]);
    guest.until("it is sent", |shell| {
        shell.outing().unwrap().picture(Instant::now(), true, true).unwrap().0.chat.len() > 1
    });
    host.wait(200);
    assert_eq!(host.chat().len(), 2);
    host.pick(&["Remove"]);
    guest.until("the guest is told", |shell| {
        shell.menu().is_some_and(|it| it.note.contains("removed you"))
    });
    guest.look("removed");
    host.until_seen("its heroes go", |scene| scene.heroes.len() == 4);
    guest.pick(&["OK", "Join a game", "127.0.0.1", "Play"]);
    guest.look("connecting");
}

#[test]
fn a_spectator_has_no_hero_until_they_join_in() {
    let (mut host, mut guest) = (Sitting::new().playing(), Sitting::new());
    guest.shell.join(host.hosting(), true);
    guest.until("the guest watches", |shell| {
        shell.outing().is_some_and(|it| it.is_spectating() && it.is_ticking())
    });
    guest.tap(0, &[PadButton::A, PadButton::Right]);
    guest.wait(300);
    guest.look("spectating");
    assert_eq!(guest.scene().heroes.len(), 1);
    guest.tap(0, &[PadButton::Start]);
    guest.pick(&["Join in"]);
    host.until_seen("there are two", |scene| scene.heroes.len() == 2);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_server_with_a_password_is_asked_again_until_it_is_right() {
    use rivetrun_server::{Password, Server, Settings, Udp};
    let (mut guest, data) = (Sitting::new(), tempfile::tempdir().unwrap());
    let settings = Settings {
        password: Some(Password::new("sesame")),
        motd: Some(rivetrun_net::people::ChatLine::cut("Welcome")),
        ..Settings::new(guest.shell.pack.clone(), data.path().into())
    };
    let socket = Udp::bind(Some(([127, 0, 0, 1], 0).into())).unwrap();
    let server = Server::new(settings, socket).unwrap();
    let (invite, (stop, stopped)) = (server.invite(), tokio::sync::oneshot::channel::<()>());
    let serving = tokio::spawn(server.run(async { stopped.await.unwrap_or_default() }));
    guest.shell.join(invite, false);
    for (question, answer) in [("The server's password", "Sesame"), ("Wrong", "sesame")] {
        guest.until("it is asked for", |shell| {
            shell.typist.as_ref().is_some_and(|it| it.picture().title.starts_with(question))
        });
        guest.look(question);
        guest.shell.typist.as_mut().unwrap().write(answer);
        guest.tap(0, &[PadButton::Start]);
    }
    guest.until_seen("the guest is in", |scene| scene.heroes.len() == 1);
    assert_eq!(guest.chat(), ["|Welcome"]);
    drop(stop);
    serving.await.unwrap();
}

#[test]
fn a_clip_is_saved_and_the_recording_is_watched_kept_and_deleted() {
    let mut sitting = Sitting::new().playing();
    sitting.tap(0, &[PadButton::A]);
    sitting.until_seen("there is something to show", |scene| scene.tick.0 > 130);
    sitting.tap(0, &[PadButton::RS]);
    let (clip, replays) =
        (sitting.home.path().join("exports/clip-1.gif"), sitting.home.path().join("replays"));
    sitting.until("the clip is saved", |shell| {
        shell.chores.toast().is_some_and(|it| it.starts_with("Saved"))
    });
    assert!(std::fs::read(clip).unwrap().starts_with(b"GIF89a"));
    sitting.tap(0, &[PadButton::Start]);
    sitting.pick(&["Leave the game", "Replays", "The Depot", "Keep it"]);
    assert_eq!(sitting.shell.menu().unwrap().rows[0].value, Value::Text("Kept".into()));
    sitting.pick(&["The Depot", "Watch"]);
    sitting.until(
        "it plays",
        |shell| matches!(&shell.stage, Stage::Watching(it) if it.screening.tick > 10),
    );
    sitting.tap(0, &[PadButton::Start]);
    sitting.pick(&["Stop watching", "The Depot", "Delete", "Delete it"]);
    assert_eq!(std::fs::read_dir(replays).unwrap().count(), 0);
}

#[test]
fn a_clicked_invite_joins_and_a_link_that_fails_says_why_in_the_window() {
    let (mut host, mut guest) = (Sitting::new().playing(), Sitting::new());
    for (link, wanted) in [("rivetrun://a/#12", "cut short"), ("gone.rvr", "one.rvr: ")] {
        guest.shell.open(Opening::Link(link.into())).unwrap();
        assert!(guest.shell.menu().unwrap().note.contains(wanted));
        guest.pick(&["OK"]);
    }
    guest.shell.open(Opening::Link(host.hosting().to_string().into())).unwrap();
    guest.until_seen("the guest is in", |scene| scene.heroes.len() == 2);
}

#[test]
fn damaged_saves_are_set_aside_with_a_message_and_the_game_still_starts() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("saves.sqlite"), "not a database".repeat(99)).unwrap();
    let mut sitting = Sitting::in_home(home);
    assert!(sitting.shell.menu().unwrap().note.contains("saves.sqlite.damaged-1"));
    sitting.pick(&["OK"]);
    let sitting = sitting.playing();
    let kept = sitting.home.path().join("saves.sqlite.damaged-1").metadata().unwrap().len();
    assert_eq!(kept, 14 * 99);
}

#[test]
fn a_slot_shows_its_progress_and_is_only_erased_on_purpose() {
    let mut sitting = Sitting::new();
    let win = |progress: &mut rivetrun_sim::Progress| {
        progress.finished.extend(["hub".into(), "docks-1".into()])
    };
    rivetrun_store::Store::open(sitting.home.path()).unwrap().save("rivetrun", "2", win).unwrap();
    sitting.pick(&["Play", "Erase a save", "Save 2", "Keep it"]);
    sitting.tap(0, &[PadButton::B]);
    assert_eq!(
        sitting.shell.menu().unwrap().rows[1].value,
        Value::Text("6% on normal, secrets 0/10".into())
    );
    sitting.pick(&["Erase a save", "Save 2", "Erase it"]);
    assert!(
        sitting
            .shell
            .menu()
            .unwrap()
            .rows
            .iter()
            .all(|row| row.value == Value::Text("New game".into()))
    );
}

#[test]
fn the_menu_asks_before_friends_are_sent_files_from_outside_the_pack() {
    let mut sitting = Sitting::new();
    let (inside, outside) = (sitting.home.path().join("mine"), sitting.home.path().join("far.png"));
    rivetrun_pack::write_starter(&inside, "mine").unwrap();
    image::RgbImage::new(1, 1).save(outside).unwrap();
    let map = inside.join("levels/level-1.tmx");
    let layer = "<imagelayer><image source='../../far.png'/></imagelayer></map>";
    std::fs::write(&map, std::fs::read_to_string(&map).unwrap().replace("</map>", layer)).unwrap();
    let pack = Arc::new(Pack::open(Some(&inside)).unwrap());
    (sitting.shell.plan.level, sitting.shell.plan.pack) = (pack.first, pack);
    sitting.shell.open(Opening::Play { is_saved: false }).unwrap();
    sitting.tap(0, &[PadButton::A, PadButton::Start]);
    sitting.pick(&["Invite friends"]);
    assert!(sitting.shell.menu().unwrap().note.ends_with("../far.png"));
    sitting.pick(&["No"]);
    assert!(sitting.shell.outing().unwrap().welcome.is_none());
}

#[test]
fn at_fifteen_frames_a_second_no_tap_is_lost_and_the_game_keeps_its_pace() {
    let mut sitting = Sitting::new().playing();
    sitting.until_seen("the hero can act", |scene| scene.tick.0 > 60);
    let (began, first) = (Instant::now(), sitting.scene().tick);
    for frame in 0..30 {
        if frame % 3 == 0 {
            sitting.tap(0, &[PadButton::X]);
        }
        std::thread::sleep(Duration::from_millis(66));
        sitting.shell.update(Instant::now());
    }
    let ticks = sitting.scene().tick.since(first);
    assert!(ticks > 60 && f64::from(ticks) < began.elapsed().as_secs_f64() * 66.0, "{ticks}");
    sitting.wait(300);
    sitting.shell.leave();
    let file = std::fs::read_dir(sitting.home.path().join("replays")).unwrap().next().unwrap();
    let recording = rivetrun_replay::Recording::open(&file.unwrap().path()).unwrap();
    let fires =
        recording.inputs_after(0).map(|it| it[0].buttons.contains(rivetrun_sim::Buttons::FIRE));
    assert_eq!(Vec::from_iter(fires).windows(2).filter(|it| it == &[false, true]).count(), 10);
}
