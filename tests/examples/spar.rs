//! Tells whether a level is fair and not trivial: a quick way to tune a boss or a stage.
//!
//! `cargo run --release --example spar -- PACK LEVEL [TRIES]`

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use rivetrun_bot::Atlas;
use rivetrun_pack::Pack;
use rivetrun_sim::TICKS_PER_SECOND;
use rivetrun_tests::fairness::{Bout, mindless, play_late};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let pack = Pack::open(Some(Path::new(args.first().ok_or("give a pack and a level")?)))?;
    let level = pack.level(args.get(1).map(String::as_str))?;
    let tell = |name: &str, Bout { won, hurts, ticks }| {
        let outcome = if won { "WON" } else { "lost" };
        println!("  {name}: {outcome} after {} s, hurt {hurts} times", ticks / TICKS_PER_SECOND);
    };
    println!("These must all lose:");
    mindless(&pack.campaign, level).into_iter().for_each(|(name, bout)| tell(&name, bout));
    println!("A bot that sees late should win, and against a boss be unhurt in some tries:");
    let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
    for seed in 0..args.get(2).map_or(Ok(8), |it| it.parse())? {
        tell(&format!("try {seed}"), play_late(&pack.campaign, &atlas, level, seed));
    }
    Ok(())
}
