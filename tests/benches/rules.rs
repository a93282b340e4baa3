//! What a tick, a clone and a rollback cost in a busy world. docs/performance.md has the figures.

use std::hint::black_box;
use std::sync::Arc;

use divan::Bencher;
use rivetrun_codec::{Flat, delta};
use rivetrun_sim::{Buttons, Campaign, Input, Inputs, World, step};
use rivetrun_tests::Plan;

/// How many ticks are played for one sample, so that it covers the slow ones too.
const STRETCH: usize = 240;
/// How many times the hall is repeated along the map.
const LENGTHS: [usize; 2] = [1, 10];

fn main() {
    divan::main();
}

/// A world that has been played for a while, and the inputs that follow.
struct Scene {
    campaign: Arc<Campaign>,
    world: World,
    inputs: Vec<Inputs>,
}

/// Eight heroes who run, jump and fire in the first of some halls, each of which holds 30 enemies.
fn scene(enemy: &str, halls: usize) -> Scene {
    let hall = "
        ##############################
        #............................#
        #.e..e..e..o.o.o..e..e..e....#
        #=========........========...#
        #............................#
        #...e..e..e..e..e..e..e..e...#
        #..########################..#
        #............................#
        #.e..e..e..e......e..e..e..e.#
        #===========......===========#
        #............................#
        #............................#
        #....m.........#.............#
        #.e..e..e..e.S.#..e..e..e..e.#
        ##############################";
    let rows = hall.split_whitespace().map(|row| {
        let row = format!("{row}{}", "#".repeat(40));
        row.clone() + &row.replace('S', ".").repeat(halls - 1)
    });
    let enemy = format!("enemy health=1000000 stompable=false contact=0 power=0 {enemy}");
    let legend = [('e', enemy.as_str()), ('m', "mover w=32 dx=60")];
    played(&rows.collect::<Vec<_>>().join(" "), &legend, 300)
}

fn played(drawing: &str, legend: &[(char, &str)], ticks: usize) -> Scene {
    let pack = Plan::of(drawing, legend).pack();
    let mut inputs = (0..).map(|tick: usize| {
        std::array::from_fn(|seat| {
            let (time, mut held) = (tick + seat * 37, Buttons::empty());
            held.insert(if time % 200 < 100 { Buttons::LEFT } else { Buttons::RIGHT });
            held.set(Buttons::JUMP, time % 70 < 25);
            held.set(Buttons::FIRE, time % 14 < 7);
            Input::playing(held)
        })
    });
    let mut world = World::new(&pack.campaign, pack.first, 1);
    inputs.by_ref().take(ticks).for_each(|inputs| step(&mut world, &pack.campaign, &inputs));
    assert_eq!((world.heroes.len(), world.enemies.len()), (8, 30));
    Scene { campaign: pack.campaign, world, inputs: inputs.take(STRETCH).collect() }
}

/// One in which 100 shots or a few more are in flight on average.
fn battle(halls: usize) -> Scene {
    let scene =
        scene("move=walk attack=ring ring=6 sight=300 range=400 reload=1.2 shot_speed=40", halls);
    let (mut world, mut counts) = (scene.world.clone(), Vec::new());
    for inputs in &scene.inputs {
        step(&mut world, &scene.campaign, inputs);
        counts.push(world.shots.iter().filter(|shot| shot.is_flying()).count());
    }
    let mean = counts.iter().sum::<usize>() / STRETCH;
    assert!((100..=120).contains(&mean), "{mean} shots: {counts:?}");
    scene
}

/// Times one tick after another, through the whole stretch.
fn ticks(bencher: Bencher, scene: &Scene) {
    let (mut world, mut tick) = (scene.world.clone(), 0);
    bencher.bench_local(|| {
        if tick == STRETCH {
            (world, tick) = (scene.world.clone(), 0);
        }
        step(black_box(&mut world), &scene.campaign, &scene.inputs[tick]);
        tick += 1;
    });
}

#[divan::bench(args = LENGTHS, sample_size = STRETCH as u32, sample_count = 400)]
fn tick(bencher: Bencher, halls: usize) {
    ticks(bencher, &battle(halls));
}

#[divan::bench(args = LENGTHS, sample_count = 400)]
fn clone(bencher: Bencher, halls: usize) {
    let world = battle(halls).world;
    bencher.bench_local(|| drop(black_box(black_box(&world).clone())));
}

#[divan::bench(args = LENGTHS, sample_count = 400)]
fn rollback_24_ticks(bencher: Bencher, halls: usize) {
    let scene = battle(halls);
    bencher.bench_local(|| {
        let mut world = scene.world.clone();
        scene.inputs[..24].iter().for_each(|inputs| step(&mut world, &scene.campaign, inputs));
        world
    });
}

#[divan::bench(args = ["walk", "chase"], sample_size = STRETCH as u32, sample_count = 400)]
fn tick_with_30_that(bencher: Bencher, gait: &str) {
    ticks(bencher, &scene(&format!("move={gait} speed=48"), 1));
}

/// The worst for chasers: every search floods a long maze, and none of them ever arrives.
#[divan::bench(args = ["walk", "chase"], sample_size = STRETCH as u32, sample_count = 400)]
fn tick_in_a_maze_with_30_that(bencher: Bencher, gait: &str) {
    let (open, wall) = (".".repeat(28), "#".repeat(27));
    let turns = format!("#{open}# #{wall}.# #{open}# #.{wall}# ").repeat(2);
    let pen = format!("#{}# ", "e.".repeat(15).replacen('.', "", 2));
    let drawing = format!(
        "#{wall}## {pen}{pen}#{wall}.# #{open}# #.{wall}# {turns}#{open}# #.{}S# #{wall}##",
        &open[2..]
    );
    let enemy = format!("enemy move={gait} speed=48 health=1000000");
    ticks(bencher, &played(&drawing, &[('e', &enemy)], 1));
}

#[divan::bench(sample_count = 400)]
fn snapshot(bencher: Bencher) {
    let Scene { campaign, mut world, inputs } = battle(1);
    let (base, mut flat, mut bytes) = (Flat::of(&world), Flat::default(), Vec::new());
    inputs[..4].iter().for_each(|inputs| step(&mut world, &campaign, inputs));
    bencher.bench_local(|| {
        bytes.clear();
        flat.fill(&world);
        delta::encode(&base, &flat, &mut bytes);
        flat.checksum()
    });
}
