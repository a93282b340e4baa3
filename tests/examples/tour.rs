//! Lets bots play a pack, and saves a picture every few seconds: a quick way to look at a change.
//!
//! `cargo run --release --example tour -- FOLDER [HEROES] [SECONDS BETWEEN PICTURES] [PACK] [LEVEL]`

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use rivetrun_bot::{Atlas, Bot};
use rivetrun_pack::Pack;
use rivetrun_presenter::{HEIGHT, Presenter, Viewer, WIDTH};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Phase, Seat, TICKS_PER_SECOND, World, step};

const LONGEST: u32 = 60 * 60 * TICKS_PER_SECOND;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let folder = Path::new(args.first().ok_or("give a folder for the pictures")?);
    let number = |index: usize, usual: f32| args.get(index).map_or(Ok(usual), |it| it.parse());
    let (heroes, every) =
        (number(1, 1.0)? as u64, (number(2, 5.0)? * TICKS_PER_SECOND as f32) as u32);
    let pack = Arc::new(Pack::open(args.get(3).map(Path::new))?);
    std::fs::create_dir_all(folder)?;
    let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
    let mut bots: Vec<Bot> = (0..heroes).map(|seed| Bot::new(atlas.clone(), seed)).collect();
    let mut world = World::new(&pack.campaign, pack.level(args.get(4).map(String::as_str))?, 0);
    let mut presenter = Presenter::new(pack.clone())?;
    let viewer = Viewer::of(Seat(0));
    while world.tick.0 < LONGEST
        && !matches!(world.phase, Phase::Won { since } if world.tick.since(since) > every)
    {
        let inputs = Bot::team_inputs(&mut bots, &world);
        step(&mut world, &pack.campaign, &inputs);
        let scene = Scene::of(&world, &pack.campaign);
        presenter.advance(&scene, &viewer.couch);
        if world.tick.0.is_multiple_of(every) {
            presenter.draw(&scene, &viewer);
            let (path, bytes) =
                (folder.join(format!("{:05}.png", world.tick.0)), presenter.canvas().bytes());
            image::save_buffer(path, bytes, WIDTH as u32, HEIGHT as u32, image::ColorType::Rgba8)?;
            let heroes = scene
                .heroes
                .iter()
                .map(|it| (it.at.x.to_px(), it.at.y.to_px(), it.health, it.lives));
            println!("{} {} {:?}", world.tick.0, scene.level, heroes.collect::<Vec<_>>());
        }
    }
    Ok(())
}
