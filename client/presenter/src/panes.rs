//! Divides the screen among the players at one computer: shared while they are close, split when
//! they part.

use rivetrun_sim::Seat;
use rivetrun_sim::scene::{HeroStatus, Scene};

use crate::camera::Camera;
use crate::canvas::{HEIGHT, WIDTH};
use crate::{Spot, spot};

/// How much of a pane its heroes must leave free to go on sharing it, and to begin to.
const MARGIN_TO_STAY: Spot = [70, 110];
const MARGIN_TO_MERGE: Spot = [170, 170];

/// A part of the screen, and the heroes that it follows.
pub(crate) struct Pane {
    pub seats: Vec<Seat>,
    /// Its top left corner on the screen.
    pub at: Spot,
    pub camera: Camera,
}

#[derive(Default)]
pub(crate) struct Panes(pub Vec<Pane>);

fn size_of_one_in(count: usize) -> Spot {
    [WIDTH / count.min(2) as i32, if count > 2 { HEIGHT / 2 } else { HEIGHT }]
}

fn fit(groups: &[Vec<&HeroStatus>], margin: Spot) -> bool {
    let size = size_of_one_in(groups.len());
    let spread = |group: &[&HeroStatus], axis: usize| {
        let places = group.iter().map(|hero| spot(hero.at)[axis]);
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    let fits = |group: &Vec<_>| {
        (0..2).all(|axis| spread(group, axis) <= (size[axis] - margin[axis]).max(0))
    };
    groups.iter().all(fits)
}

/// The ways to divide `heroes`, from the fewest panes up. The last always fits.
fn divisions(mut heroes: Vec<&HeroStatus>) -> Vec<Vec<Vec<&HeroStatus>>> {
    let mut ways = vec![vec![heroes.clone()]];
    let apart = heroes.iter().map(|&hero| vec![hero]).collect();
    for axis in 0..2 {
        heroes.sort_by_key(|hero| spot(hero.at)[axis]);
        ways.extend(
            (1..heroes.len()).map(|cut| vec![heroes[..cut].to_vec(), heroes[cut..].to_vec()]),
        );
    }
    ways.push(apart);
    ways
}

impl Panes {
    /// Follows the heroes of `couch`, or any hero while none of them is there.
    pub fn follow(&mut self, scene: &Scene, couch: &[Seat], map: Spot) {
        let mut heroes: Vec<&HeroStatus> =
            couch.iter().filter_map(|&seat| scene.hero(seat)).collect();
        if heroes.is_empty() {
            heroes.extend(scene.heroes.first());
        }
        let of = |pane: &Pane| {
            heroes.iter().copied().filter(|it| pane.seats.contains(&it.seat)).collect()
        };
        let now: Vec<Vec<&HeroStatus>> = self.0.iter().map(of).collect();
        let seated = self.0.iter().map(|pane| pane.seats.len()).sum::<usize>();
        let may_stay = !now.is_empty()
            && [seated, now.concat().len()] == [heroes.len(); 2]
            && fit(&now, MARGIN_TO_STAY);
        let best = divisions(heroes.clone())
            .into_iter()
            .find(|it| fit(it, MARGIN_TO_MERGE))
            .unwrap_or_default();
        let groups = if may_stay && now.len() <= best.len() { now } else { self.divide(best) };
        for (pane, group) in self.0.iter_mut().zip(groups) {
            pane.camera.follow(&group, scene.tick, map);
        }
    }

    fn divide<'a>(&mut self, groups: Vec<Vec<&'a HeroStatus>>) -> Vec<Vec<&'a HeroStatus>> {
        let size = size_of_one_in(groups.len());
        let pane = |(place, group): (i32, &Vec<&HeroStatus>)| Pane {
            seats: group.iter().map(|hero| hero.seat).collect(),
            at: [place % 2 * size[0], place / 2 * size[1]],
            camera: Camera::new(size),
        };
        self.0 = (0..).zip(&groups).map(pane).collect();
        groups
    }

    /// How far a place in the level is outside the nearest pane, and from that pane's middle across.
    pub fn distance(&self, at: Spot) -> (i32, i32) {
        let from = |pane: &Pane| {
            let (corner, size) = (pane.camera.corner([0, 0], 0.0), pane.camera.size);
            let [x, y] = [0, 1].map(|axis| at[axis] - corner[axis] - size[axis] / 2);
            (
                (x.abs() - size[0] / 2).max(y.abs() - size[1] / 2).max(0),
                x + pane.at[0] + (size[0] - WIDTH) / 2,
            )
        };
        self.0.iter().map(from).min().unwrap_or_default()
    }
}
