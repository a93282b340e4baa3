//! The text of an input script.

use rivetrun_pack::decode_text;
use rivetrun_replay::script::Script;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::step;

use super::{PACK, WORLDS};

/// Reads it, checks that it prints as itself, and plays its beginning.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let script = Script::parse("a", &decode_text("a", bytes).ok()?).ok()?;
    assert_eq!(Script::parse("a", &script.to_string()).as_ref(), Ok(&script));
    let mut world = script.start(&PACK, None).ok()?;
    script.inputs().take(60).for_each(|inputs| step(&mut world, &PACK.campaign, &inputs));
    Scene::of(&world, &PACK.campaign);
    Some(())
}

/// Every keyword, and some worlds to begin from.
pub fn seeds() -> Vec<Vec<u8>> {
    let plain = "level b\nseed 7 # any\ndifficulty hard\nweapons saw, arc\nfinished a\n\
                 9 right jump\r\n5 fire dash next\nhero 8\n3 absent\n4 up warp point\n2 silent\n";
    let stated = WORLDS.iter().step_by(3).map(|world| {
        format!("{}9 left fire", Script { state: Some(world.clone()), ..Script::default() })
    });
    stated.chain([plain.to_owned()]).map(Vec::from).collect()
}
