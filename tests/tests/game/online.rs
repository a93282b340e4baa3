//! Whole games over real QUIC on a simulated link.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rivetrun_bot::{Atlas, Bot};
use rivetrun_codec::{checksum, whole};
use rivetrun_net::packet::{MOST_PIECES, PIECE};
use rivetrun_pack::Pack;
use rivetrun_replay::script::Script;
use rivetrun_replay::{Ending, Footage, Recording};
use rivetrun_server::load;
use rivetrun_sim::{Buttons, Tick, World, step};
use rivetrun_tests::{Conditions, Party, Plan, Witness, campaign_from};

/// Asserts that each snapshot that was decoded is the world that the server recorded at its tick.
fn assert_all_saw(recording: &Recording, witnesses: &[Witness]) {
    assert!(witnesses.iter().all(|witness| witness.tally.mismatches == 0));
    assert_all_saw_the_truth(recording, witnesses);
}

/// The same, though some snapshots may have been thrown away.
pub fn assert_all_saw_the_truth(recording: &Recording, witnesses: &[Witness]) {
    assert_eq!(
        (recording.verify().unwrap().first_bad_tick, recording.ending),
        (None, Ending::Complete)
    );
    let mut world = recording.start().unwrap().clone();
    let truth: BTreeMap<Tick, World> = recording
        .inputs_after(0)
        .map(|inputs| {
            step(&mut world, &recording.pack.campaign, &inputs);
            (world.tick, world.clone())
        })
        .collect();
    for witness in witnesses {
        assert!(witness.failure.is_none(), "{:?}", witness.failure);
        let recorded: Vec<_> =
            witness.snapshots.iter().filter(|it| it.tick <= world.tick).collect();
        assert!(recorded.len() > 20, "only {} snapshots came", recorded.len());
        recorded.into_iter().for_each(|snapshot| assert_eq!(*snapshot, truth[&snapshot.tick]));
    }
}

async fn bots_play(party: &Party, count: u8, seconds: u64) -> Vec<Witness> {
    let (atlas, mut playing) = (Arc::new(Atlas::new(party.pack.campaign.clone())), Vec::new());
    for machine in 1..=count {
        let mut bot = Bot::new(atlas.clone(), machine.into());
        playing.push(
            Party::play(party.call(machine), seconds, move |world, seat| bot.buttons(world, seat))
                .await,
        );
    }
    let mut witnesses = Vec::new();
    for player in playing {
        witnesses.push(player.await.unwrap());
    }
    witnesses
}

#[tokio::test(start_paused = true)]
async fn four_bots_clear_the_stage_and_the_boss_on_a_rough_link_and_see_what_the_server_sees() {
    let party = Party::start(campaign_from("foundry-2"), Conditions::ROUGH);
    let (pack, witnesses) = (party.pack.clone(), bots_play(&party, 4, 300).await);
    let recordings = party.end().await;
    let game = recordings.iter().find(|it| it.start().unwrap().tick == Tick(0)).unwrap();
    assert_all_saw(game, &witnesses);
    for witness in &witnesses {
        let boss = pack.level(Some("foundry-boss")).unwrap().0.into();
        let won = witness.snapshots.iter().find(|world| world.finished.has(boss)).expect("no win");
        assert_eq!(won.heroes.len(), 4);
        let late = f64::from(witness.tally.late_ticks) / f64::from(witness.tally.snapshots * 2);
        println!("won at {:?}; {:?}; late share {late:.4}", won.tick, witness.tally);
        assert!(late < 0.02, "{late} of the inputs were late");

        let own =
            Footage::of(pack.clone()).unwrap().record(&witness.seats[0].1, &witness.reels).unwrap();
        let own = Recording::read(own).unwrap().verify().unwrap();
        assert!(own.first_bad_tick.is_none() && own.ticks > won.tick.0 - witness.seats[0].1.tick.0);
    }
}

#[tokio::test(start_paused = true)]
async fn three_bots_play_the_whole_workshop_on_a_rough_link_and_see_what_the_server_sees() {
    let party = Party::start(rivetrun_tests::workshop(), Conditions::ROUGH);
    let (pack, witnesses) = (party.pack.clone(), bots_play(&party, 3, 480).await);
    let recordings = party.end().await;
    assert_all_saw(
        recordings.iter().find(|it| it.start().unwrap().tick == Tick(0)).unwrap(),
        &witnesses,
    );
    let seen = &witnesses[0].snapshots;
    let rooms: std::collections::BTreeSet<u16> = seen.iter().map(|world| world.level.0).collect();
    assert_eq!(rooms.len(), pack.campaign.levels.len());
    assert!(
        seen.iter().any(|world| world.duel.is_some()) && seen.iter().any(|it| it.phase.is_won())
    );
    assert_eq!(witnesses[0].new_games.len(), 1, "the room goes on with a new game");
    // No roll of a duel was shown that the server had not made.
    let duels = |world: &World| {
        Some(
            world.duel.as_ref()?.fighters.iter().map(|it| (it.health, it.blow)).collect::<Vec<_>>(),
        )
    };
    let truths: Vec<_> = seen.iter().filter_map(duels).collect();
    for duel in witnesses[0].scenes.iter().filter_map(|(scene, _)| scene.duel.as_ref()) {
        assert!(
            truths.contains(&duel.state.fighters.iter().map(|it| (it.health, it.blow)).collect())
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_with_joins_leaves_a_reconnect_a_door_and_a_duel_runs_again_from_its_script() {
    let plan = Plan::of(&Plan::flat(&format!(".S{}D", ".".repeat(40))), &[('D', "door to=b")]);
    let party = Party::start(
        plan.level("b", &Plan::flat(".S....Q...."), &[('Q', "duel foes=auditor")]).pack(),
        Conditions::ROUGH,
    );
    let hands = |world: &World, _| {
        if world.tick.0 % 20 < 10 { Buttons::RIGHT } else { Buttons::RIGHT | Buttons::FIRE }
    };
    let first = Party::play(party.call(1), 40, hands).await;
    Party::play(party.call(2), 3, hands).await.await.unwrap();
    let late = Party::play(party.call(3), 40, hands).await;
    party.network.plug(1, false);
    tokio::time::sleep(Duration::from_secs(9)).await;
    party.network.plug(1, true);
    assert_eq!(first.await.unwrap().seats.len(), 2);
    let (late, pack) = (late.await.unwrap(), party.pack.clone());
    assert!(late.seats[0].1.level.0 == 0 && late.snapshots.iter().any(|it| it.duel.is_some()));
    let guests = Recording::of(pack.clone(), late.seats[0].1.clone(), late.reels);
    for recording in [&party.end().await[0], &guests] {
        let script = Script::parse("script", &Script::of(recording).unwrap().to_string()).unwrap();
        let mut world = script.start(&pack, None).unwrap();
        script.run(&mut world, &pack.campaign, |_, _| ());
        let verdict = recording.verify().unwrap();
        assert_eq!(
            (verdict.first_bad_tick, verdict.checksum, world.level.0),
            (None, checksum(&world), 1)
        );
    }
}

/// A hall of enemies that fire rings as fast as they can.
fn crowd(columns: usize) -> Pack {
    let ledge = format!("#S{}#\n#={}#\n", "e".repeat(columns), "=".repeat(columns));
    let air = format!("#.{}#\n", ".".repeat(columns));
    let drawing = format!("{air}{}{air}", format!("{air}{ledge}").repeat(5));
    let gunner = "enemy attack=ring ring=12 sight=200 range=900 power=0 contact=0 reload=0.1 move=bounce speed=900";
    Plan::of(&drawing, &[('e', gunner)]).pack()
}

#[tokio::test(start_paused = true)]
async fn a_world_too_large_for_datagrams_still_reaches_every_player_whole() {
    let party = Party::start(crowd(28), Conditions::ROUGH);
    let first = Party::play(party.call(1), 12, |_, _| Buttons::FIRE).await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    let second = Party::play(party.call(2), 8, |_, _| Buttons::FIRE).await;
    let witnesses = [first.await.unwrap(), second.await.unwrap()];
    assert!(whole::encode(&witnesses[1].snapshots[0]).len() > 2 * PIECE * MOST_PIECES);
    assert_all_saw(&party.end().await[0], &witnesses);
}

#[tokio::test(start_paused = true)]
async fn forty_rooms_share_one_port_and_keep_their_games_apart() {
    let party = Party::start(Pack::open(None).unwrap(), Conditions::clean(40));
    let mut playing = Vec::new();
    for machine in 1..=40 {
        let held = if machine % 2 == 0 { Buttons::LEFT } else { Buttons::RIGHT };
        playing.push(
            Party::play(party.call_room(machine, &format!("r{machine}")), 8, move |_, _| held)
                .await,
        );
    }
    for player in playing {
        let witness = player.await.unwrap();
        assert_eq!((witness.last().heroes.len(), witness.tally.mismatches), (1, 0));
    }
    let recordings = party.end().await;
    let sums: std::collections::BTreeSet<u64> =
        recordings.iter().map(|it| checksum(it.start().unwrap())).collect();
    assert_eq!(sums.len(), 40);
    assert!(recordings.iter().all(|it| it.verify().unwrap().first_bad_tick.is_none()));
}

#[tokio::test(start_paused = true)]
async fn the_load_plays_like_people_and_reports_what_its_snapshots_show() {
    let party = Party::start(campaign_from("foundry-1"), Conditions::clean(30));
    let report = load::run(load::Plan {
        invite: party.invite.clone(),
        pack: party.pack.clone(),
        rooms: 2,
        per_room: 3,
        time: Duration::from_secs(20),
        password: None,
        sockets: party.network.sockets(1),
    })
    .await;
    assert!(report.is_clean() && report.joined == 6, "{report:?}");
    assert!((29.0..31.0).contains(&report.snapshots_per_s), "{report:?}");
    assert!(report.input_changes_per_s >= 5.0 && report.shots_per_s > 1.0, "{report:?}");
    assert!(report.jumps_per_s > 0.3 && report.awake_enemies > 1.0, "{report:?}");
    assert_eq!(party.end().await.len(), 2);
}
