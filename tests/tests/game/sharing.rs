//! Packs that are downloaded on joining, and reloaded when they are saved.

use std::sync::{Arc, Mutex};

use rivetrun_net::{Call, Guest};
use rivetrun_pack::Pack;
use rivetrun_sim::{Buttons, Presence};
use rivetrun_tests::{Conditions, Home, Network, Party, Plan};

use crate::joining::{corridor, rightwards, seconds};

type Told = Arc<Mutex<Vec<(u64, u64)>>>;

/// A call by somebody who has only the built-in pack, and the progress that they are told of.
fn stranger(party: &Party, home: &Home) -> (Call, Told) {
    let told = Arc::<Mutex<Vec<_>>>::default();
    let (log, pack, cache) =
        (told.clone(), Arc::new(Pack::open(None).unwrap()), Some(home.path("packs")));
    let progress = Arc::new(move |done, size| log.lock().unwrap().push((done, size)));
    (Call { pack, cache, progress, ..party.call(2) }, told)
}

#[tokio::test(start_paused = true)]
async fn a_missing_pack_is_downloaded_once_without_disturbing_those_who_play() {
    let (party, home) = (Party::start(corridor(), Conditions::ROUGH), Home::new());
    let playing = Party::play(party.call(1), 30, rightwards).await;
    let (call, told) = stranger(&party, &home);
    let size = party.pack.packed().len() as u64;
    assert_eq!(Guest::join(call.clone()).await.unwrap().pack().hash, party.pack.hash);
    let steps = std::mem::take(&mut *told.lock().unwrap());
    assert!(steps.len() > 3 && steps.is_sorted() && steps.last() == Some(&(size, size)));

    Guest::join(call.clone()).await.unwrap();
    assert!(told.lock().unwrap().is_empty(), "it was not cached");
    let cached = home.path("packs").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(cached, Pack::open(None).unwrap().packed()).unwrap();
    assert_eq!(Guest::join(call).await.unwrap().pack().files, party.pack.files);

    let tally = playing.await.unwrap().tally;
    assert!(tally.snapshots > 820 && tally.late_ticks < 18, "{tally:?}");
}

#[tokio::test(start_paused = true)]
async fn a_hosted_games_pack_is_not_given_out_without_its_code() {
    let network = Network::new(Conditions::clean(20));
    let (party, home) = (
        Party::start_with(corridor(), network, |it| it.only_room = "secret".parse().ok()),
        Home::new(),
    );
    let (mut call, told) = stranger(&party, &home);
    call.invite.room = "guess".parse().ok();
    assert!(Guest::join(call).await.err().unwrap().to_string().contains("private"));
    assert!(told.lock().unwrap().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_new_version_of_the_pack_reaches_every_guest_and_heroes_stay_where_they_are() {
    let version = |row| Plan::of(&Plan::flat(row), &[('e', "enemy health=55")]).pack();
    let party = Party::start(version(".S......#..."), Conditions::clean(80));
    let walker = Party::play(party.call(1), 12, |world, _| {
        if world.tick.0 < 200 { Buttons::RIGHT } else { Buttons::empty() }
    })
    .await;
    let idler = Party::play(party.call(2), 12, |world, _| {
        if world.tick.0 % 60 == 0 { Buttons::FIRE } else { Buttons::empty() }
    })
    .await;
    seconds(5).await;
    party.orders.send(rivetrun_server::Order::ChangePack(Arc::new(version("S.......#.e.")))).ok();
    for witness in [walker.await.unwrap(), idler.await.unwrap()] {
        assert!(
            witness.failure.is_none()
                && witness.tally.mismatches == 0
                && witness.seats[0].0 == witness.seats[1].0
        );
        let world = &witness.snapshots[witness.snapshots.len() - 20];
        assert_eq!((world.heroes[0].body.at.x.to_px(), world.enemies[0].health), (122, 55));
        assert!(
            world.heroes.len() == 2
                && world.heroes.iter().all(|it| it.input.presence == Presence::Playing)
        );
    }
    let recordings = party.end().await;
    assert!(
        recordings.len() == 2
            && recordings.iter().all(|it| it.verify().unwrap().first_bad_tick.is_none())
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_friend_who_has_installed_nothing_joins_and_sees_the_hosts_saves_and_a_broken_one_stops_nothing()
 {
    use rivetrun_tests::{Display, eventually};

    use crate::windows::{BLUE, RED, find, hall};

    let (home, friend, displays) = (Home::new(), Home::new(), [Display::new(), Display::new()]);
    hall(&home);
    let mut host = displays[0].open(&home, "rivetrun host --listen 127.0.0.1:0 --pack pack");
    let _guest = displays[1].open(&friend, &format!("rivetrun join {}", host.line()));
    displays[1].send("keydown Right");
    eventually("the friend is at the wall", || find(&displays[1], RED).is_some_and(|x| x > 450));

    let map = std::fs::read_to_string(home.path("pack/a.tmx")).unwrap();
    home.write("pack/a.tmx", map.replace("class=\"start\"", "class=\"door\""));
    eventually("the fault is shown", || {
        std::fs::read_to_string(home.path("errors")).unwrap().contains("a.tmx:1: ")
    });
    home.write("pack/a.tmx", map.replace("<map ", "<map backgroundcolor=\"#102030\" "));
    for display in &displays {
        eventually("the new colour shows", || {
            display.picture()[(200, 300)].0 == [0x10, 0x20, 0x30]
        });
        eventually("the heroes have stayed", || {
            find(display, RED).is_some_and(|x| x > 450) && find(display, BLUE).is_some()
        });
    }
}

#[test]
fn only_files_that_are_used_are_shared_and_those_from_outside_need_consent() {
    let home = Home::new();
    let map = "<map width='4' height='4' tilewidth='16' tileheight='16'><imagelayer><image source='../Art.png'/></imagelayer>\
               <objectgroup><object class='start' x='20' y='40'/></objectgroup></map>";
    Plan::default()
        .file("a.tmx", map)
        .file("diary.txt", "secret")
        .file("keys.json", "{}")
        .save(&home.path("pack"));
    home.write("art.png", "a secret that is no picture");
    assert!(home.run("rivetrun check pack").out.contains("../art.png: it is not a PNG image"));
    home.write("art.png", crate::tiled::sheet());
    let pack = Pack::open(Some(&home.path("pack"))).unwrap();
    assert!(!pack.files.0.contains_key("diary.txt") && !pack.files.0.contains_key("keys.json"));
    for program in ["rivetrun host", "rivetrun-server"] {
        assert!(
            home.run(&format!("{program} --pack pack --listen 127.0.0.1:0"))
                .failed()
                .contains("[\"../art.png\"]")
        );
    }
    let mut server = home.spawn("rivetrun-server --pack pack --listen 127.0.0.1:0 --share-outside");
    home.run(&format!("rivetrun-server load {} --rooms 1 --per-room 1 --seconds 1", server.line()))
        .succeeded();
}
