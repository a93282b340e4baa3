//! Turns scenes into 480×270 pictures and sound cues. It knows no rules, window or network.

mod art;
mod banners;
mod camera;
mod canvas;
mod duel;
mod duel_cues;
mod effects;
mod font;
mod hud;
mod looks;
mod map;
mod overlay;
mod palette;
mod results;
mod screens;
mod signs;
mod stage;
mod survey;
mod timeline;

use std::sync::Arc;

use art::Art;
use camera::Camera;
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use effects::Cue;
use effects::Effects;
pub use hud::{clock, precise_clock};
pub use overlay::Overlay;
use rivetrun_pack::{Pack, Problem};
use rivetrun_sim::duel::Duel;
use rivetrun_sim::scene::{Actor, Scene};
use rivetrun_sim::{Phase, Point, SEATS, Seat, Tick};
pub use timeline::{Pin, Timeline};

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
    /// What F3 shows, while it is on.
    pub overlay: Option<Overlay>,
    /// The level's best run, if there is one to race.
    pub best: Option<Best>,
    /// A replay's controls, while they are shown.
    pub timeline: Option<Timeline>,
}

/// A best run.
#[derive(Clone, Debug)]
pub struct Best {
    /// How long it took.
    pub ticks: u32,
    /// Its hero, this far into the level.
    pub ghost: Option<Actor>,
}

impl Viewer {
    /// What the player presses for an action.
    fn key<'a>(&self, action: &'a str) -> &'a str {
        self.keys.iter().find(|key| key.0 == action).map_or(action, |key| key.1)
    }
}

/// One screen.
pub struct Presenter {
    art: Art,
    canvas: Canvas,
    camera: Camera,
    effects: Effects,
    /// The epoch of the level shown, and the tick at which it was first shown.
    visit: Option<(Tick, Tick)>,
    /// The duel as it was last shown.
    duel: Option<Duel>,
}

impl Presenter {
    /// How many scenes it needs after a [cut](Presenter::cut) for the picture to settle.
    pub const WARM_UP: u32 = 240;

    /// Decodes the pack's pictures.
    pub fn new(pack: Arc<Pack>) -> Result<Presenter, Problem> {
        Ok(Presenter {
            art: Art::decode(pack)?,
            canvas: Canvas::default(),
            camera: Camera::default(),
            effects: Effects::default(),
            visit: None,
            duel: None,
        })
    }

    /// Goes on in another pack, with the camera where it is.
    pub fn change_pack(&mut self, pack: Arc<Pack>) -> Result<(), Problem> {
        (self.art, self.effects) = (Art::decode(pack)?, Effects::default());
        Ok(())
    }

    /// Forgets all that it has shown, because the next scene is from another time.
    pub fn cut(&mut self) {
        (self.visit, self.duel) = (None, None);
    }

    /// Moves the camera and the particles on to `scene`. Returns the sounds that begin with it.
    pub fn advance(&mut self, scene: &Scene, seat: Seat) -> Vec<Cue> {
        let before =
            std::mem::replace(&mut self.duel, scene.duel.as_ref().map(|it| it.state.clone()));
        if let Some(duel) = &self.duel {
            return duel_cues::sounds(before.as_ref(), duel, seat)
                .into_iter()
                .map(Cue::plain)
                .collect();
        }
        if self.visit.is_none_or(|(epoch, shown)| epoch != scene.level_since || scene.tick < shown)
        {
            // A level is not announced after a duel in it.
            let shown = if before.is_some() { scene.level_since } else { scene.tick };
            self.visit = Some((scene.level_since, shown));
            (self.camera, self.effects) = Default::default();
        }
        if let Some(scenery) = self.art.pack.scenery.get(&scene.level) {
            self.camera.follow(scene, seat, scenery.size);
        }
        self.effects.advance(scene, seat, self.camera.corner(), &self.art.pack.campaign.rules.gun)
    }

    /// Draws `scene`, to which it has advanced.
    pub fn draw(&mut self, scene: &Scene, viewer: &Viewer) {
        match &scene.duel {
            Some(status) => duel::Battle { art: &self.art, status, viewer, tick: scene.tick }
                .draw(&mut self.canvas),
            None => self.draw_level(scene, viewer),
        }
        viewer.timeline.iter().for_each(|timeline| timeline.draw(&mut self.canvas, &self.art));
        viewer
            .notice
            .iter()
            .for_each(|notice| banners::draw_notice(&mut self.canvas, &self.art, notice));
        viewer.overlay.iter().for_each(|overlay| overlay.draw_figures(&mut self.canvas, &self.art));
    }

    fn draw_level(&mut self, scene: &Scene, viewer: &Viewer) {
        let (art, canvas) = (&self.art, &mut self.canvas);
        let Some(scenery) = art.pack.scenery.get(&scene.level) else { return };
        let corner = self.camera.shaken(self.effects.shake(scene.tick));
        let (behind, in_front) = scenery.layers.split_at(scenery.behind_actors);
        let view = map::View {
            art,
            scenery,
            corner: Some(corner),
            tick: scene.tick,
            broken: scene.broken.iter().copied().map(spot).collect(),
        };
        view.draw_ground(canvas);
        behind.iter().for_each(|layer| view.draw(canvas, layer));
        view.draw_blocks(canvas);
        stage::draw_hints(canvas, art, scenery, viewer, corner);
        viewer
            .best
            .iter()
            .flat_map(|best| &best.ghost)
            .for_each(|it| stage::draw_ghost(canvas, art, it, scene.tick, corner));
        stage::draw_actors(canvas, art, scene, viewer.seat, corner);
        self.effects.draw(canvas, art, scene.tick, corner);
        in_front.iter().for_each(|layer| view.draw(canvas, layer));
        viewer.overlay.iter().for_each(|overlay| overlay.draw_outlines(canvas, corner));
        if !matches!(scene.phase, Phase::Results { .. } | Phase::Won { .. }) {
            signs::draw(canvas, art, scene, viewer, corner);
            stage::draw_tags(canvas, art, scene, viewer, corner);
            hud::draw(canvas, art, scene, viewer);
        }
        let shown_for = self.visit.map_or(u32::MAX, |(_, shown)| scene.tick.since(shown));
        banners::draw(canvas, art, scene, viewer, scenery, shown_for);
        if let Some((prize, since)) = self.effects.upgrade.filter(|_| scene.phase.is_in_play()) {
            banners::draw_upgrade(canvas, art, viewer, prize, scene.tick.since(since));
        }
    }

    /// Draws the title, `ticks` after it appeared, with a line below it.
    pub fn draw_title(&mut self, ticks: u32, line: &str) {
        screens::title(&mut self.canvas, &self.art, Tick(ticks), line);
    }

    /// Draws a panel over the picture. A row with a tab in it is set in two columns.
    pub fn draw_dialogue(&mut self, heading: &str, rows: &[&str]) {
        screens::dialogue(&mut self.canvas, &self.art, heading, rows);
    }

    /// The song that goes with `scene`.
    pub fn song<'a>(&'a self, scene: &'a Scene) -> Option<&'a str> {
        let scenery = self.art.pack.scenery.get(&scene.level)?;
        match (scene.phase, &scene.boss) {
            (Phase::Won { .. }, _) if !scenery.credits.is_empty() => scenery.music.as_deref(),
            // A fanfare comes before this song, and before the duel's.
            (Phase::Won { since }, _) => (scene.tick.since(since) > 240).then_some("title"),
            (Phase::GameOver { .. } | Phase::Results { .. }, _) => None,
            (Phase::Duelling, _) => {
                let is_on =
                    |duel: &&Duel| duel.ending.is_none() && scene.tick.since(duel.since) > 180;
                self.duel.as_ref().filter(is_on).map(|_| "duel")
            }
            (_, Some(boss)) => (boss.health > 0).then_some(&boss.music),
            (_, None) if self.effects.has_seen_a_boss_fall() => None,
            (_, None) => scenery.music.as_deref(),
        }
    }

    /// What has been drawn.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }
}
