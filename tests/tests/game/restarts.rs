//! What outlasts a server: through a restart, a signal, a kill and a full disk.

use std::sync::Arc;
use std::time::Duration;

use rivetrun_net::message::Farewell;
use rivetrun_net::{Call, Guest};
use rivetrun_pack::Pack;
use rivetrun_replay::Ending;
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::{Buttons, Progress, World};
use rivetrun_store::Store;
use rivetrun_tests::{Conditions, Drill, Home, Network, Party, Plan, Service, eventually};

use crate::joining::{rightwards, seconds};
use crate::operating::{named, told};

/// A door, and behind it a long way with a checkpoint every few steps.
fn trail() -> Plan {
    let way = Plan::flat(&format!(".S{}", "..C".repeat(900)));
    Plan::of(&Plan::flat(".S..D"), &[('D', "door to=b")]).level("b", &way, &[])
}

fn start(home: &Home, network: &Network) -> Party {
    Party::start_with(trail().pack(), network.clone(), |it| it.data_dir = home.path("data"))
}

/// How far along the trail a bookmark is.
fn reach(progress: &Progress) -> (String, Option<(i32, i32)>) {
    (progress.level.to_string(), progress.checkpoint)
}

fn trail_in(home: &Home) -> Arc<Pack> {
    trail().save(&home.path("pack"));
    Arc::new(Pack::open(Some(&home.path("pack"))).unwrap())
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_private_rooms_players_return_by_themselves_to_their_checkpoint() {
    let (home, network) = (Home::new(), Network::new(Conditions::ROUGH));
    let first = start(&home, &network);
    let ours = |machine| Party::play(first.call_room(machine, "Our-Code"), 60, rightwards);
    let friends = [ours(1).await, ours(2).await];
    seconds(10).await;
    network.set(Conditions::clean(40));
    seconds(1).await;
    // The second hears no farewell, as if the server were killed.
    network.plug(2, false);
    first.end().await;
    seconds(20).await;
    network.plug(2, true);
    let second = start(&home, &network);
    for (friend, was_told) in friends.into_iter().zip([true, false]) {
        let friend = friend.await.unwrap();
        assert_eq!((friend.restarts > 0, told(&friend)), (was_told, None));
        let before = friend.snapshots.iter().take_while(|it| it.seed == friend.seats[0].1.seed);
        let (before, after) = (before.last().unwrap(), &friend.seats[1].1);
        assert!(before.checkpoint > Some(10), "{:?}", before.checkpoint);
        assert!(after.level == before.level && after.checkpoint >= before.checkpoint);
        let again = friend.snapshots.iter().filter(|it| it.seed == after.seed);
        assert!(again.clone().any(|it| it.heroes.len() == 2));
        assert!(again.flat_map(|it| &it.heroes).all(|hero| hero.body.at.x.to_px() > 500));
    }
    second.end().await;
    let recordings = Party::recordings(&home.path("data"));
    assert!(
        recordings.len() == 2
            && recordings.iter().all(|it| it.verify().unwrap().first_bad_tick.is_none())
    );
    let stored = std::fs::read(home.path("data/saves.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).to_lowercase().contains("our-code"));
}

#[tokio::test(start_paused = true)]
async fn a_players_own_save_only_seeds_a_room_of_which_the_server_has_none() {
    let (home, network) = (Home::new(), Network::new(Conditions::clean(20)));
    let party = start(&home, &network);
    let played = Party::play(party.call_room(1, "old"), 5, rightwards).await.await.unwrap();
    let saved = Some(Progress { difficulty: Difficulty::Hard, ..Progress::default() });
    let mut begun = Vec::new();
    for code in ["old", "new"] {
        let guest = Guest::join(Call { saved: saved.clone(), ..party.call_room(2, code) }).await;
        begun.push(guest.unwrap().session().confirmed().bookmark(&party.pack.campaign));
    }
    assert!(reach(&begun[0]) >= reach(played.saves.last().unwrap()) && begun[0].level == "b");
    assert_eq!([begun[0].difficulty, begun[1].difficulty], [Difficulty::Normal, Difficulty::Hard]);
}

#[tokio::test(start_paused = true)]
async fn public_rooms_and_hosted_games_are_not_saved() {
    for code in [None, "hosted".parse().ok()] {
        let network = Network::new(Conditions::clean(20));
        let party = Party::start_with(trail().pack(), network, |it| it.only_room = code);
        let playing = Party::play(party.call(1), 60, rightwards).await;
        seconds(5).await;
        party.end().await;
        let witness = playing.await.unwrap();
        assert!(witness.last().checkpoint.is_some() && witness.saves.is_empty());
        assert_eq!(told(&witness), Some(Farewell::Shutdown));
    }
}

#[tokio::test(start_paused = true)]
async fn a_room_that_is_left_while_it_cheers_begins_a_new_game() {
    let plan = Plan::of(&Plan::flat(".S..C...D"), &[]);
    let party = Party::start(plan.pack(), Conditions::clean(20));
    let won = Party::play(party.call_room(1, "ours"), 5, rightwards).await.await.unwrap();
    assert!(won.last().phase.is_won() && won.last().checkpoint.is_some());
    let again = Guest::join(party.call_room(1, "ours")).await.unwrap();
    assert!(again.opened_the_room() && again.session().confirmed().checkpoint.is_none());
}

#[test]
fn a_bookmark_outlasts_edits_and_falls_back_to_the_start_when_its_checkpoint_is_gone() {
    let pack = |row| Plan::of(&Plan::flat(row), &[]).pack();
    let played = pack(".S....C.........");
    let bookmark = Drill::in_pack(&played).play("90 right").world.bookmark(&played.campaign);
    let recalled = |it: Pack| World::recalled(&bookmark, &it.campaign, it.first, 0).checkpoint;
    assert_eq!(
        [".S....C.", ".S.C..C.", ".S.C...."].map(pack).map(recalled),
        [Some(0), Some(1), None]
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[cfg_attr(windows, ignore = "it sends a signal")]
async fn on_sigterm_players_are_told_saves_and_recordings_are_closed_and_the_status_is_0() {
    let home = Home::new();
    let pack = trail_in(&home);
    let mut server = Service::start(&home, "--pack pack --metrics 127.0.0.1:0");
    let public = Call::new(server.invite.clone(), pack.clone(), rivetrun_net::udp());
    let public = Party::play(public, 90, rightwards).await;
    let private = Party::play(server.call(&pack, "ours"), 6, rightwards).await;
    eventually("a checkpoint is saved", || server.metric("saves_total") >= 2.0);
    assert_eq!(server.signal("TERM"), 0);
    assert_eq!(told(&public.await.unwrap()), Some(Farewell::Shutdown));
    let private = private.await.unwrap();
    assert!(private.restarts > 0);
    let recordings = Party::recordings(&home.path("data"));
    assert_eq!(Vec::from_iter(recordings.iter().map(|it| it.ending)), [Ending::Complete; 2]);
    let server = Service::start(&home, "--pack pack");
    let back = Guest::join(server.call(&pack, "ours")).await.unwrap();
    assert!(back.session().confirmed().checkpoint >= private.last().checkpoint.max(Some(0)));
}

/// `RIVETRUN_TEST_KILLS` sets how many there are.
#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_kill_loses_nothing_that_players_were_told_is_saved_and_two_seconds_of_film_at_most() {
    const ROOMS: usize = 8;
    let kills = std::env::var("RIVETRUN_TEST_KILLS").map_or(2, |count| count.parse().unwrap());
    let (home, mut promised) = (Home::new(), vec![(String::new(), None); ROOMS]);
    let (pack, mut promises, mut longest_gap) = (trail_in(&home), 0, 0);
    let mut moments = fastrand::Rng::with_seed(8);
    for round in 0..=kills {
        let (server, mut playing) = (Service::start(&home, "--pack pack"), Vec::new());
        for room in (0..ROOMS).chain(0..ROOMS) {
            let call = named(&format!("r{room}"), server.call(&pack, &format!("r{room}")));
            playing.push((room, Party::play(call, 4, rightwards).await));
        }
        tokio::time::sleep(Duration::from_millis(moments.u64(1500..3500))).await;
        drop(server);
        assert_eq!(Store::damaged(&home.path("data")), None);
        let (recordings, before) = (Party::recordings(&home.path("data")), promised.clone());
        for (room, witness) in playing {
            let witness = witness.await.unwrap();
            let began = reach(&witness.seats[0].1.bookmark(&pack.campaign));
            assert!(began >= before[room], "after {round} kills: {began:?} < {:?}", before[room]);
            promises += witness.saves.len();
            promised[room] = witness.saves.iter().map(reach).fold(began, Ord::max);
            let own = recordings.iter().find(|it| it.start().unwrap().seed == witness.last().seed);
            let played = own.map_or(0, |it| {
                assert_eq!(it.verify().unwrap().first_bad_tick, None);
                it.length()
            });
            longest_gap = longest_gap.max(witness.last().tick.0.saturating_sub(played));
        }
        std::fs::remove_dir_all(home.path("data/replays")).unwrap();
    }
    println!("{kills} kills, {promises} saves told, at most {longest_gap} ticks not recorded");
    assert!(promises >= ROOMS * kills && longest_gap <= 120);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs prlimit")]
async fn with_the_disk_full_rooms_play_on_each_fault_is_logged_once_and_the_store_stays_whole() {
    let home = Home::new();
    let pack = trail_in(&home);
    let mut server = Service::start(&home, "--pack pack --metrics 127.0.0.1:0");
    let mut playing = Vec::new();
    for room in ["a", "b", "c"] {
        playing.push(Party::play(server.call(&pack, room), 12, rightwards).await);
    }
    eventually("all are recorded", || {
        home.path("data/replays").read_dir().is_ok_and(|it| it.count() == 3)
    });
    seconds(1).await;
    server.fill_the_disk(true);
    eventually("saves fail", || server.metric("saves_failing") == 1.0);
    let saves = server.metric("saves_total");
    seconds(2).await;
    assert_eq!(server.metric("saves_total"), saves);
    assert!(home.run("rivetrun-server admin ban 192.0.2.1").failed().contains("cannot be stored"));
    server.fill_the_disk(false);
    eventually("saves work again", || server.metric("saves_failing") == 0.0);
    for witness in playing {
        let witness = witness.await.unwrap();
        assert!(witness.failure.is_none() && witness.seats.len() == 1);
        assert!(witness.last().checkpoint > Some(10));
    }
    assert_eq!(server.signal("TERM"), 0);
    let count = |words| server.log().matches(words).count();
    assert_eq!(
        ["cannot save progress", "cannot write a recording", "saved again"].map(count),
        [1; 3]
    );
    assert_eq!(Store::damaged(&home.path("data")), None);
    let recordings = Party::recordings(&home.path("data"));
    assert!(recordings.iter().all(|it| it.verify().unwrap().first_bad_tick.is_none()));
}

#[tokio::test(start_paused = true)]
async fn a_room_does_not_hoard_the_time_before_anybody_presses_a_button() {
    let party = Party::start(trail().pack(), Conditions::clean(20));
    let hands =
        |world: &World, _| if world.tick.0 > 310 * 60 { Buttons::RIGHT } else { Buttons::empty() };
    Party::play(party.call(1), 315, hands).await.await.unwrap();
    let recording = &party.end().await[0];
    assert_eq!(recording.start().unwrap().tick.0, 300 * 60);
    assert_eq!(recording.verify().unwrap().first_bad_tick, None);
}
