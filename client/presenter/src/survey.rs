//! A picture of a whole level, as Tiled shows it, with the game's actors in their places.

use image::RgbaImage;
use rivetrun_pack::Problem;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{LevelId, Seat, Tick};

use crate::canvas::Canvas;
use crate::{Presenter, map, stage};

const MOST_PIXELS: i64 = 64_000_000;

impl Presenter {
    /// Draws a level at 1:1, on a clear background if its map sets none.
    pub fn survey(&self, level: LevelId) -> Result<RgbaImage, Problem> {
        let (art, scene) = (&self.art, Scene::survey(&self.art.pack.campaign, level));
        let scenery = &art.pack.scenery[&scene.level];
        let [width, height] = scenery.size;
        if i64::from(width) * i64::from(height) > MOST_PIXELS {
            let cause = format!(
                "it is {width} by {height} px, and a picture has at most {MOST_PIXELS} pixels"
            );
            return Err(Problem::in_file(&scenery.file, cause));
        }
        let mut canvas = Canvas::clear(scenery.size);
        scenery.background.into_iter().for_each(|colour| canvas.fill([0, 0], scenery.size, colour));
        let view =
            map::View { art, scenery, corner: None, tick: Tick(0), broken: Default::default() };
        let (behind, in_front) = scenery.layers.split_at(scenery.behind_actors);
        behind.iter().for_each(|layer| view.draw(&mut canvas, layer));
        view.draw_blocks(&mut canvas);
        stage::draw_actors(&mut canvas, art, &scene, (&[], false), [0, 0]);
        scenery
            .starts
            .iter()
            .for_each(|&at| art.put(&mut canvas, ("hero", "idle"), 0, Seat(0), at));
        in_front.iter().for_each(|layer| view.draw(&mut canvas, layer));
        Ok(canvas.into_image())
    }
}
