//! Finds a way through each level of the campaign and through all of it, and stores them as the
//! input scripts that the tests replay. Run it after changing a level or a rule.
//!
//! `cargo run --release --example routes`

use std::error::Error;
use std::sync::Arc;

use rivetrun_bot::{Atlas, Proof, prove};
use rivetrun_pack::Pack;
use rivetrun_replay::Recording;
use rivetrun_replay::script::Script;
use rivetrun_sim::{Input, TICKS_PER_SECOND};
use rivetrun_tests::{played_by_bots, route_file};

const LONGEST: u32 = 2 * 3600 * TICKS_PER_SECOND;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Arc::new(Pack::open(None)?);
    let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
    for id in pack.campaign.ids() {
        let name = &pack.campaign.level(id).name;
        let Proof::Route(route) = prove(&atlas, id) else {
            return Err(format!("no way through {name} was found").into());
        };
        let runs =
            route.chunk_by(|a, b| a == b).map(|run| (run.len() as u32, Input::playing(run[0])));
        let mut script = Script { level: Some(name.to_string()), ..Script::default() };
        script.heroes[0] = Some(runs.collect());
        std::fs::write(route_file(name), script.to_string())?;
    }
    let game = Recording::read(played_by_bots(pack, 1, LONGEST))?;
    println!("From the hub to the ending in {} s", game.length() / TICKS_PER_SECOND);
    Ok(std::fs::write(route_file("campaign"), Script::of(&game)?.to_string())?)
}
