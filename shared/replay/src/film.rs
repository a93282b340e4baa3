//! The film: every tick's scene, so that a recording can be watched under any rules.
//!
//! A strip is a run of frames that needs no other. Each frame is a delta against the one before,
//! so a frame holds still wherever it can: names are numbered, and positions are given as steps.
//! Events only come and go, so each is written once, beside the deltas.

use rivetrun_codec::{Flat, Malformed, delta, whole};
use rivetrun_sim::scene::{Actor, ActorId, Event, Glow, Happening, Scene};
use rivetrun_sim::{Facing, Name, Point, Sub, Tick};
use serde::{Deserialize, Serialize};

/// Changes whenever the layout of a [`Scene`] or of a frame does. A golden test enforces it.
pub(crate) const FILM_VERSION: u32 = 1;
/// The most frames in a strip.
pub(crate) const LONGEST_STRIP: u32 = 255;
/// The most actors and events in all of a strip's frames, which bounds what a lying one can cost.
const MOST_ITEMS: usize = 400_000;

#[derive(Default, Serialize, Deserialize)]
struct Strip {
    /// The sprites and animations, by their numbers.
    looks: Vec<(Name, Name)>,
    news: Vec<News>,
    deltas: Vec<Vec<u8>>,
}

/// How a frame's events differ from those of the frame before.
#[derive(Default, Serialize, Deserialize)]
struct News {
    /// Which of the old ones are gone, in order.
    gone: Vec<u32>,
    /// The new ones, with their places in the list. Each has its age for a tick.
    new: Vec<(u32, Event)>,
}

impl News {
    fn between(before: &[Event], scene: &Scene) -> News {
        let (mut news, mut next) = (News::default(), 0);
        for (place, event) in (0..).zip(&scene.events) {
            let mut rivals = before[next..].iter().take_while(|old| old.tick <= event.tick);
            if let Some(skipped) = rivals.position(|old| old == event) {
                news.gone.extend(next as u32..(next + skipped) as u32);
                next += skipped + 1;
            } else {
                news.new
                    .push((place, Event { tick: Tick(scene.tick.since(event.tick)), ..*event }));
            }
        }
        news.gone.extend(next as u32..before.len() as u32);
        news
    }

    fn apply(&self, before: Vec<Event>, now: Tick) -> Vec<Event> {
        let stays = |(index, _): &(u32, Event)| self.gone.binary_search(index).is_err();
        let (mut old, mut events) = ((0..).zip(before).filter(stays).map(|it| it.1), Vec::new());
        for &(place, event) in &self.new {
            events.extend(old.by_ref().take((place as usize).saturating_sub(events.len())));
            events.push(Event { tick: Tick(now.since(event.tick)), ..event });
        }
        events.extend(old);
        events
    }
}

/// A sum that a lying film cannot make overflow.
fn add(a: Point, b: Point) -> Point {
    Point::new(Sub(a.x.0.wrapping_add(b.x.0)), Sub(a.y.0.wrapping_add(b.y.0)))
}

#[derive(Serialize, Deserialize)]
struct Frame {
    figures: Vec<Figure>,
    /// Without its actors and events. Its tick is that of the strip's first frame, and each hero's place is
    /// measured from its figure's.
    rest: Scene,
}

/// An actor in a frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Figure {
    /// What the delta codec knows it by.
    key: u32,
    look: u32,
    /// How far it has moved since the frame before, or from the origin if it was not in that.
    step: Point,
    since: Tick,
    facing: Facing,
    glow: Glow,
    gone_for: u8,
    id: ActorId,
}

fn key(id: ActorId) -> u32 {
    let (kind, number) = match id {
        ActorId::Hero(seat) => (0, seat.0.into()),
        ActorId::Enemy(index) => (1, index.into()),
        ActorId::Shot(shot) => (2, shot.bits()),
        ActorId::Pickup(index) => (3, index.into()),
        ActorId::Checkpoint(index) => (4, index.into()),
        ActorId::Door(index) => (5, index.into()),
        ActorId::Mover(index, piece) => (6, u32::from(index) << 8 ^ u32::from(piece)),
        ActorId::Switch(index) => (7, index.into()),
        ActorId::Challenge(index) => (8, index.into()),
        ActorId::Block(block, piece) => (9, block << 12 ^ u32::from(piece)),
        ActorId::Team => (10, 0),
        ActorId::Dial(index) => (11, index.into()),
        ActorId::Belt(index, piece) => (12, u32::from(index) << 9 ^ u32::from(piece)),
        ActorId::Draught(index, piece) => (13, u32::from(index) << 9 ^ u32::from(piece)),
        ActorId::Hazard(index, piece) => (14, u32::from(index) << 9 ^ u32::from(piece)),
    };
    number << 4 | kind
}

/// Where the actors of the frame before were. They come in much the same order each time.
#[derive(Default)]
struct Trail {
    before: Vec<(ActorId, Point, u32)>,
    now: Vec<(ActorId, Point, u32)>,
    cursor: usize,
}

impl Trail {
    /// How far ahead an actor is looked for. One that is missed only costs a few bytes.
    const REACH: usize = 64;

    /// Its last place and look.
    fn recall(&mut self, id: ActorId) -> Option<(Point, u32)> {
        let ahead =
            self.before[self.cursor..].iter().take(Trail::REACH).position(|it| it.0 == id)?;
        self.cursor += ahead + 1;
        let (_, at, look) = self.before[self.cursor - 1];
        Some((at, look))
    }

    /// Where an actor near the end of this frame's list is, as heroes and shots are.
    fn place(&self, id: ActorId) -> Point {
        self.now
            .iter()
            .rev()
            .take(Trail::REACH)
            .find(|it| it.0 == id)
            .map_or(Point::ZERO, |it| it.1)
    }

    /// What an event's position is measured from. Those that go with their actor then hold still.
    fn anchor(&self, event: &Event) -> Point {
        use Happening::*;
        match event.what {
            Arrived | Jumped | AirJumped | Landed | Dashed | Charged(_) | Hurt | Shrank
            | Warped | Died | BossWoke | WoundUp | Attacked => self.place(event.who),
            _ => Point::ZERO,
        }
    }

    fn turn(&mut self) {
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        self.cursor = 0;
    }
}

/// Makes strips of scenes.
#[derive(Default)]
pub(crate) struct Camera {
    strip: Strip,
    first: Tick,
    items: usize,
    trail: Trail,
    events: Vec<Event>,
    flats: [Flat; 2],
}

impl Camera {
    pub fn frames(&self) -> u32 {
        self.strip.deltas.len() as u32
    }

    /// Whether it must be cut before the next frame.
    pub fn is_full(&self) -> bool {
        self.frames() == LONGEST_STRIP || self.items > MOST_ITEMS / 2
    }

    pub fn shoot(&mut self, mut scene: Scene) {
        if self.frames() == 0 {
            self.first = scene.tick;
        }
        self.items += items(&scene);
        let figures = scene.actors.iter().map(|actor| self.figure(actor)).collect();
        scene
            .heroes
            .iter_mut()
            .for_each(|hero| hero.at = hero.at - self.trail.place(ActorId::Hero(hero.seat)));
        scene.events.iter_mut().for_each(|it| it.at = it.at - self.trail.anchor(it));
        self.strip.news.push(News::between(&self.events, &scene));
        self.events = std::mem::take(&mut scene.events);
        let frame =
            Frame { figures, rest: Scene { tick: self.first, actors: Vec::new(), ..scene } };
        let [base, new] = &mut self.flats;
        let mut bytes = Vec::with_capacity(64);
        new.fill(&frame);
        delta::encode(base, new, &mut bytes);
        std::mem::swap(base, new);
        self.strip.deltas.push(bytes);
        self.trail.turn();
    }

    fn figure(&mut self, actor: &Actor) -> Figure {
        let &Actor { id, at, since, facing, glow, gone_for, .. } = actor;
        let (looks, was) = (&mut self.strip.looks, self.trail.recall(id));
        let is_its = |(sprite, animation): &(Name, Name)| {
            *animation == actor.animation && *sprite == actor.sprite
        };
        let unchanged = was.map(|(_, look)| look as usize).filter(|&look| is_its(&looks[look]));
        let look = unchanged.or_else(|| looks.iter().position(is_its)).unwrap_or_else(|| {
            looks.push((actor.sprite.clone(), actor.animation.clone()));
            looks.len() - 1
        }) as u32;
        self.trail.now.push((id, at, look));
        let step = at - was.map_or(Point::ZERO, |(was, _)| was);
        Figure { key: key(id), look, step, since, facing, glow, gone_for, id }
    }

    /// Ends the strip, and returns it.
    pub fn cut(&mut self) -> Vec<u8> {
        whole::encode(&std::mem::take(self).strip)
    }
}

fn items(scene: &Scene) -> usize {
    let fighters =
        scene.duel.as_ref().map_or(0, |duel| duel.foes.len() + duel.state.fighters.len());
    scene.actors.len() + scene.events.len() + scene.heroes.len() + scene.broken.len() + fighters
}

/// The scenes of a strip.
pub(crate) fn develop(strip: &[u8]) -> Result<Vec<Scene>, Malformed> {
    let Strip { looks, news, deltas } = whole::decode(strip)?;
    let (mut flat, mut trail, mut count) = (Flat::default(), Trail::default(), 0);
    let mut events = Vec::new();
    let scene = |(age, (bytes, news)): (u32, (&Vec<u8>, &News))| {
        flat = delta::apply(&flat, bytes)?;
        let Frame { figures, rest: mut scene } = flat.value()?;
        for Figure { look, step, since, facing, glow, gone_for, id, .. } in figures {
            let (sprite, animation) = looks.get(look as usize).cloned().ok_or(Malformed::CutOff)?;
            let at = add(trail.recall(id).map_or(Point::ZERO, |(was, _)| was), step);
            trail.now.push((id, at, look));
            scene.actors.push(Actor { id, at, facing, glow, gone_for, since, sprite, animation });
        }
        scene.tick += age;
        events = news.apply(std::mem::take(&mut events), scene.tick);
        scene.events =
            events.iter().map(|it| Event { at: add(it.at, trail.anchor(it)), ..*it }).collect();
        count += items(&scene);
        if count > MOST_ITEMS || scene.heroes.len() > rivetrun_sim::SEATS {
            return Err(Malformed::TooLarge);
        }
        scene
            .heroes
            .iter_mut()
            .for_each(|hero| hero.at = add(hero.at, trail.place(ActorId::Hero(hero.seat))));
        trail.turn();
        Ok(scene)
    };
    (0..LONGEST_STRIP).zip(deltas.iter().zip(&news)).map(scene).collect()
}
