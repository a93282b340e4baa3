//! Bricks, which break for everyone, and bonus blocks, which pay each hero once.

use crate::level::{Ground, Piece, Prize};
use crate::scene::{ActorId, Happening};
use crate::{Now, Rect, Sub, World, pickup};

/// Lets the hero at `index`, whose head has met a ceiling, work the block that is most above it.
pub(crate) fn bump(world: &mut World, index: usize, now: &Now) {
    let hero = world.heroes[index];
    let head = hero.body.area(&now.rules.movement);
    let off_centre = |piece: &Piece| (piece.area.centre().x - hero.body.at.x).abs();
    let mut nearest: Option<Piece> = None;
    let above = Rect { top: head.top - Sub::HAIR, bottom: head.top, ..head };
    now.land.each(above, Ground::BRICK | Ground::BONUS, |piece| {
        nearest = nearest.into_iter().chain([piece]).min_by_key(off_centre);
    });
    let Some(block) = nearest else { return };
    let (who, at) = (ActorId::Hero(hero.seat), block.area.centre());
    if block.ground.contains(Ground::BONUS) && world.bumped.mark_for(hero.seat, block.id) {
        let prize =
            if block.ground.contains(Ground::MUSHROOM) { Prize::Mushroom } else { Prize::Coin };
        world.tell(who, Happening::Paid(prize), at);
        pickup::award(world, index, prize, at, now);
    } else if block.ground.contains(Ground::BRICK) && hero.body.kit.big {
        crumble(world, block);
    } else {
        world.tell(who, Happening::Bumped, at);
    }
}

/// Breaks every brick in `area`.
pub(crate) fn smash(world: &mut World, area: Rect, now: &Now) {
    now.land.each(area, Ground::BRICK, |brick| crumble(world, brick));
}

fn crumble(world: &mut World, brick: Piece) {
    if world.cleared.mark(brick.id) {
        world.tell(ActorId::Block(brick.id, 0), Happening::Crumbled, brick.area.centre());
    }
}
