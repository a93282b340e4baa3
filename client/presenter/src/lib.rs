//! Turns scenes into 480×270 pictures and sound cues. It knows no rules, window or network.

mod art;
mod banners;
mod camera;
mod canvas;
mod effects;
mod font;
mod hud;
mod map;
mod palette;
mod screens;
mod stage;

use std::sync::Arc;

use art::Art;
use camera::Camera;
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use effects::Cue;
use effects::Effects;
use rivetrun_pack::{Pack, Problem};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Phase, Point, SEATS, Seat, Tick};

/// A place on the screen or in a level, in whole pixels.
type Spot = [i32; 2];

fn spot(point: Point) -> Spot {
    [point.x.to_px(), point.y.to_px()]
}

/// Whose screen it is.
#[derive(Clone, Debug, Default)]
pub struct Viewer {
    /// The hero that the camera follows.
    pub seat: Seat,
    /// What each seat's player is called.
    pub names: [String; SEATS],
    /// What the player presses for each action that a hint can name, such as `jump`.
    pub keys: &'static [(&'static str, &'static str)],
    /// A line about the connection, if something is amiss.
    pub notice: Option<String>,
}

/// One screen.
pub struct Presenter {
    art: Art,
    canvas: Canvas,
    camera: Camera,
    effects: Effects,
    /// The epoch of the level shown, and the tick at which it was first shown.
    visit: Option<(Tick, Tick)>,
}

impl Presenter {
    /// Decodes the pack's pictures.
    pub fn new(pack: Arc<Pack>) -> Result<Presenter, Problem> {
        Ok(Presenter {
            art: Art::decode(pack)?,
            canvas: Canvas::default(),
            camera: Camera::default(),
            effects: Effects::default(),
            visit: None,
        })
    }

    /// Moves the camera and the particles on to `scene`. Returns the sounds that begin with it.
    pub fn advance(&mut self, scene: &Scene, seat: Seat) -> Vec<Cue> {
        if self.visit.is_none_or(|(epoch, shown)| epoch != scene.level_since || scene.tick < shown)
        {
            self.visit = Some((scene.level_since, scene.tick));
            (self.camera, self.effects) = Default::default();
        }
        if let Some(scenery) = self.art.pack.scenery.get(&scene.level) {
            self.camera.follow(scene, seat, scenery.size);
        }
        self.effects.advance(scene, seat, self.camera.corner())
    }

    /// Draws `scene`, to which it has advanced.
    pub fn draw(&mut self, scene: &Scene, viewer: &Viewer) {
        let (art, canvas) = (&self.art, &mut self.canvas);
        let Some(scenery) = art.pack.scenery.get(&scene.level) else { return };
        let corner = self.camera.shaken(self.effects.shake(scene.tick));
        let (behind, in_front) = scenery.layers.split_at(scenery.behind_actors);
        let view = map::View { art, scenery, corner, tick: scene.tick };
        view.draw_ground(canvas);
        behind.iter().for_each(|layer| view.draw(canvas, layer));
        stage::draw_hints(canvas, art, scenery, viewer, corner);
        stage::draw_actors(canvas, art, scene, viewer.seat, corner);
        self.effects.draw(canvas, art, scene.tick, corner);
        in_front.iter().for_each(|layer| view.draw(canvas, layer));
        stage::draw_tags(canvas, art, scene, viewer, corner);
        hud::draw(canvas, art, scene, viewer);
        let shown_for = self.visit.map_or(0, |(_, shown)| scene.tick.since(shown));
        banners::draw(canvas, art, scene, viewer, &scenery.title, shown_for);
    }

    /// Draws the title, `ticks` after it appeared, with a line below it.
    pub fn draw_title(&mut self, ticks: u32, line: &str) {
        screens::title(&mut self.canvas, &self.art, Tick(ticks), line);
    }

    /// Draws a panel over the picture. A row with a tab in it is set in two columns.
    pub fn draw_dialogue(&mut self, heading: &str, rows: &[String]) {
        screens::dialogue(&mut self.canvas, &self.art, heading, rows);
    }

    /// The song that goes with `scene`.
    pub fn song(&self, scene: &Scene) -> Option<&str> {
        match (scene.phase, &scene.boss) {
            // The fanfare comes first.
            (Phase::Won { since }, _) => (scene.tick.since(since) > 240).then_some("title"),
            (Phase::GameOver { .. }, _) => None,
            (_, Some(boss)) => (boss.health > 0).then_some("boss"),
            (_, None) if self.effects.has_seen_a_boss_fall() => None,
            (_, None) => self.art.pack.scenery.get(&scene.level)?.music.as_deref(),
        }
    }

    /// What has been drawn.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }
}
