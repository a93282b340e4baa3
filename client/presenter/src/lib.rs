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
mod menu;
mod motion;
mod overlay;
mod palette;
mod panes;
mod results;
mod screens;
mod signs;
mod stage;
mod survey;
mod timeline;
mod viewer;

use std::collections::BTreeSet;
use std::sync::Arc;

use art::Art;

use canvas::Stamp;
pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use effects::Cue;
use effects::Effects;
pub use hud::{clock, precise_clock};
pub use menu::{Menu, Row, Typing, Value};
use motion::Motion;
pub use overlay::Overlay;
use panes::{Pane, Panes};
use rivetrun_pack::scenery::Scenery;
use rivetrun_pack::{Pack, Problem};
use rivetrun_sim::duel::Duel;
use rivetrun_sim::scene::{Roll, Scene};
use rivetrun_sim::{Phase, Point, Seat, Tick};
pub use timeline::{Pin, Timeline};
pub use viewer::{Best, Labels, Link, Remark, Viewer};

/// A place on the screen or in a level, in whole pixels.
type Spot = [i32; 2];

fn spot(point: Point) -> Spot {
    [point.x.to_px(), point.y.to_px()]
}

/// One screen.
pub struct Presenter {
    art: Art,
    canvas: Canvas,
    panes: Panes,
    motion: Motion,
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
            panes: Panes::default(),
            motion: Motion::default(),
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
    pub fn advance(&mut self, scene: &Scene, couch: &[Seat]) -> Vec<Cue> {
        let before =
            std::mem::replace(&mut self.duel, scene.duel.as_ref().map(|it| it.state.clone()));
        if let Some(duel) = &self.duel {
            let sounds =
                couch.iter().flat_map(|&seat| duel_cues::sounds(before.as_ref(), duel, seat));
            return BTreeSet::from_iter(sounds).into_iter().map(Cue::plain).collect();
        }
        if self.visit.is_none_or(|(epoch, shown)| epoch != scene.level_since || scene.tick < shown)
        {
            // A level is not announced after a duel in it.
            let shown = if before.is_some() { scene.level_since } else { scene.tick };
            self.visit = Some((scene.level_since, shown));
            (self.panes, self.motion, self.effects) = Default::default();
        }
        if let Some(scenery) = self.art.pack.scenery.get(&scene.level) {
            self.panes.follow(scene, couch, scenery.size);
        }
        self.motion.advance(scene);
        self.effects.advance(scene, couch, &self.panes, &self.art.pack.campaign.rules.gun)
    }

    /// Draws `scene`, to which it has advanced.
    pub fn draw(&mut self, scene: &Scene, viewer: &Viewer) {
        self.art.colours = viewer.roll.colours;
        match &scene.duel {
            Some(status) => duel::Battle { art: &self.art, status, viewer, tick: scene.tick }
                .draw(&mut self.canvas),
            None if viewer.lag > 0.0 => {
                self.draw_level(&self.motion.rewound(scene, viewer.lag), viewer)
            }
            None => self.draw_level(scene, viewer),
        }
        banners::draw_chat(&mut self.canvas, &self.art, &viewer.chat);
        viewer.timeline.iter().for_each(|timeline| timeline.draw(&mut self.canvas, &self.art));
        viewer.notice.iter().for_each(|notice| {
            banners::draw_notice(&mut self.canvas, &self.art, notice, HEIGHT - 52)
        });
        viewer.overlay.iter().for_each(|overlay| overlay.draw_figures(&mut self.canvas, &self.art));
    }

    fn draw_level(&mut self, scene: &Scene, viewer: &Viewer) {
        let (art, canvas) = (&self.art, &mut self.canvas);
        let Some(scenery) = art.pack.scenery.get(&scene.level) else { return };
        let shot = Shot { art, scenery, scene, viewer, effects: &self.effects };
        match &self.panes.0[..] {
            [whole] => shot.draw(canvas, whole),
            panes => {
                canvas.fill([0, 0], [WIDTH, HEIGHT], palette::INK);
                for pane in panes {
                    let mut part = Canvas::clear(pane.camera.size);
                    shot.draw(&mut part, pane);
                    canvas.stamp(&Stamp::new(part.image(), [0, 0], part.size()), pane.at);
                }
                canvas.fill([WIDTH / 2 - 1, 0], [2, HEIGHT], palette::INK);
                canvas.fill(
                    [0, HEIGHT / 2 - 1],
                    [WIDTH, if panes.len() > 2 { 2 } else { 0 }],
                    palette::INK,
                );
            }
        }
        if !scene.phase.has_ended() {
            hud::draw(canvas, art, scene, viewer);
        }
        let shown_for = self.visit.map_or(u32::MAX, |(_, shown)| scene.tick.since(shown));
        banners::draw(canvas, art, scene, viewer, scenery, shown_for);
        if let Some((prize, since)) = self.effects.upgrade.filter(|_| scene.phase.is_in_play()) {
            banners::draw_upgrade(canvas, art, viewer, prize, scene.tick.since(since));
        }
    }

    /// Draws the title's scenery, `ticks` after it appeared.
    pub fn draw_title(&mut self, ticks: u32, has_the_logo: bool) {
        self.art.colours = Roll::default().colours;
        screens::title(&mut self.canvas, &self.art, Tick(ticks), has_the_logo);
    }

    /// Draws a menu over the picture.
    pub fn draw_menu(&mut self, menu: &Menu, ticks: u32) {
        menu.draw(&mut self.canvas, &self.art, ticks);
    }

    /// Draws a line that is being typed over the picture.
    pub fn draw_typing(&mut self, typing: &Typing, ticks: u32) {
        typing.draw(&mut self.canvas, &self.art, ticks);
    }

    /// Draws a line of news over the picture.
    pub fn draw_toast(&mut self, toast: &str) {
        banners::draw_notice(&mut self.canvas, &self.art, toast, HEIGHT - 30);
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

    /// How many pixels a place in the level is outside the picture.
    pub fn distance_to(&self, place: Point) -> i32 {
        self.panes.distance(spot(place)).0
    }

    /// What has been drawn.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }
}

/// A level at one tick, which each pane shows a part of.
struct Shot<'a> {
    art: &'a Art,
    scenery: &'a Scenery,
    scene: &'a Scene,
    viewer: &'a Viewer,
    effects: &'a Effects,
}

impl Shot<'_> {
    fn draw(&self, canvas: &mut Canvas, pane: &Pane) {
        let &Shot { art, scenery, scene, viewer, effects } = self;
        let shake = if viewer.is_calm { [0, 0] } else { effects.shake(scene.tick) };
        let (corner, tick) = (pane.camera.corner(shake, viewer.lag), scene.tick);
        let (behind, in_front) = scenery.layers.split_at(scenery.behind_actors);
        let broken = scene.broken.iter().copied().map(spot).collect();
        let view = map::View { art, scenery, corner: Some(corner), tick, broken };
        view.draw_ground(canvas);
        behind.iter().for_each(|layer| view.draw(canvas, layer));
        view.draw_blocks(canvas);
        if !scene.phase.has_ended() {
            stage::draw_hints(canvas, art, scenery, viewer, corner);
        }
        if let Some(ghost) = viewer.best.as_ref().and_then(|best| best.ghost.as_ref()) {
            stage::draw_ghost(canvas, art, ghost, tick, corner);
        }
        stage::draw_actors(canvas, art, scene, (&pane.seats, viewer.is_calm), corner);
        effects.draw(canvas, art, tick, corner);
        in_front.iter().for_each(|layer| view.draw(canvas, layer));
        viewer.overlay.iter().for_each(|overlay| overlay.draw_outlines(canvas, corner));
        if !scene.phase.has_ended() {
            signs::draw(canvas, art, scene, viewer, &pane.seats, corner);
            stage::draw_tags(canvas, art, scene, viewer, &pane.seats, corner);
        }
    }
}
