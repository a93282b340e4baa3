//! Ways to put the rules under strain: random players, a level with everything, and rollbacks.

use std::collections::VecDeque;
use std::sync::Arc;

use rivetrun_bot::{Atlas, Bot};
use rivetrun_codec::Flat;
use rivetrun_pack::Pack;
use rivetrun_replay::{Footage, Spool};
use rivetrun_sim::{Buttons, Input, Inputs, Presence, Tick, World, step};

use crate::Plan;

/// How many ticks the sync test rolls back.
const ROLLBACK: usize = 8;

/// Up to eight players who mash buttons, mostly rightwards, and come and go. It never ends.
pub struct Mashing {
    chance: fastrand::Rng,
    inputs: Inputs,
}

impl Mashing {
    /// The same seed gives the same inputs.
    pub fn new(seed: u64) -> Mashing {
        let mut inputs = Inputs::default();
        inputs[..=seed as usize % 8].fill(Input::idle(Presence::Playing));
        Mashing { chance: fastrand::Rng::with_seed(seed), inputs }
    }
}

impl Iterator for Mashing {
    type Item = Inputs;

    fn next(&mut self) -> Option<Inputs> {
        for input in &mut self.inputs {
            let (roll, bits) = (self.chance.u32(0..2400), self.chance.u32(..));
            *input = match (roll, input.presence) {
                (0..2, _) => Input::idle(Presence::Absent),
                (2, _) => Input::idle(Presence::Silent),
                (3..9, _) => Input::idle(Presence::Playing),
                (9..100, Presence::Playing) => Input::playing(
                    Buttons::from_bits_truncate((bits & bits >> 16) as u16) - Buttons::IMMORTAL,
                ),
                (100..200, Presence::Playing) => {
                    Input::playing((input.buttons - Buttons::LEFT) | Buttons::RIGHT)
                }
                (200..400, Presence::Playing) => Input::playing(input.buttons ^ Buttons::JUMP),
                (400..500, Presence::Playing) => Input::playing(input.buttons ^ Buttons::FIRE),
                _ => *input,
            };
        }
        Some(self.inputs)
    }
}

/// Steps through `inputs`, and after each tick runs the last few again from a copy that has been
/// through the snapshot codec. Returns the first tick that comes out differently.
pub fn sync_test(
    mut world: World,
    inputs: impl IntoIterator<Item = Inputs>,
    step: impl Fn(&mut World, &Inputs),
) -> Result<(), Tick> {
    let mut recent: VecDeque<(Flat, Inputs)> = VecDeque::new();
    for inputs in inputs {
        recent.push_back((Flat::of(&world), inputs));
        recent.drain(..recent.len().saturating_sub(ROLLBACK));
        step(&mut world, &inputs);
        let mut again: World = recent[0].0.value().expect("a world survives the codec");
        recent.iter().for_each(|(_, inputs)| step(&mut again, inputs));
        if again != world {
            return Err(world.tick);
        }
    }
    Ok(())
}

/// Small levels that hold every rule, close together.
pub fn gauntlet() -> Pack {
    let yard = "
        ........................................
        ..........o..1...........d.........g....
        .....H####====....m.......p.####..h.....
        ..?%.H.........%%.....o.........%.......
        ..+..H...s.T......v.....##...|..===..x..
        .SM2345H.#..b!kC.........w...|..t.c..xD.
        #######.########^^##~~###########.######";
    let arena = "
        ######################
        #....................#
        #....................#
        #.........F..........#
        #....................#
        #..===.....%%........#
        #....................#
        #SM..L........B.....D#
        ######################";
    let court = "
        ..........................
        ..........................
        ..........................
        ..........................
        .......U......P...........
        ...............Z..........
        .S*E.J...........|C^..Q..D
        ##########B...############";
    let legend = [
        ('b', "beetle"),
        ('s', "sentry"),
        ('w', "welder"),
        ('d', "drone dy=1 dx=1"),
        ('t', "boiler"),
        ('c', "crawler"),
        ('g', "gnat"),
        ('h', "hunter"),
        ('m', "mover w=32 path=way speed=70"),
        ('p', "line name=way polygon=0,0;60,30;90,-10;-20,50"),
        ('v', "mover w=32 dy=-70 speed=200"),
        ('!', "switch opens=bars"),
        ('|', "gate w=16 name=bars"),
        ('x', "barrier w=16 weapon=saw"),
        ('k', "boots"),
        ('2', "weapon kind=ladle"),
        ('3', "weapon kind=saw"),
        ('4', "weapon kind=arc"),
        ('5', "weapon kind=drill"),
        ('B', "boss health=60"),
        ('F', "boss kind=hauler health=60"),
        ('L', "boss kind=stomper health=60"),
        ('Q', "duel foes=clerk,shredder"),
    ];
    let to = |door| [&legend[..], &[('D', door)]].concat();
    let plan = Plan::of(yard, &to("door to=b")).level("b", arena, &to("door to=c"));
    let machines = [
        ('B', "belt w=64 speed=-50"),
        ('U', "draught w=32 h=48 wind=20"),
        ('P', "mover w=32 on=1 off=1"),
        ('Z', "hazard w=16 h=32 on=0.5 off=1 power=1"),
        ('J', "switch opens=bars time=3"),
        ('E', "dial difficulty=easy"),
        ('*', "secret"),
    ];
    plan.level("c", court, &[&machines[..], &to("door to=a")].concat())
        .with_results("b")
        .file("rules.toml", "life = { lives = 1, health = 30 }")
        .pack()
}

/// The campaign, begun at one of its levels.
pub fn campaign_from(level: &str) -> Pack {
    let mut pack = Pack::open(None).unwrap();
    pack.first = pack.level(Some(level)).unwrap();
    pack
}

/// Where the way through a level of the campaign is stored, or the way through the whole `campaign`.
pub fn route_file(name: &str) -> String {
    format!("{}/routes/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

/// The workshop pack.
pub fn workshop() -> Pack {
    Pack::open(Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/pack/workshop").as_ref()))
        .unwrap()
}

/// The recording of a game in which bots play for so many ticks, or until they win.
pub fn played_by_bots(pack: Arc<Pack>, heroes: u64, ticks: u32) -> Vec<u8> {
    let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
    let mut bots: Vec<Bot> = (0..heroes).map(|seed| Bot::new(atlas.clone(), seed)).collect();
    let start = World::new(&pack.campaign, pack.first, 0);
    let (mut world, mut spool, mut reels) = (start.clone(), Spool::after(&start), Vec::new());
    while world.tick.0 < ticks && !world.phase.is_won() {
        let inputs = Bot::team_inputs(&mut bots, &world);
        step(&mut world, &pack.campaign, &inputs);
        reels.extend(spool.wind(&inputs, &world));
    }
    reels.extend(spool.cut(&world));
    Footage::of(pack).unwrap().record(&start, &reels).unwrap()
}
