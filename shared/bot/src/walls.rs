//! Shows that a level's exits are walled off, by flooding all the air round its start.

use rivetrun_sim::level::Ground;
use rivetrun_sim::{Campaign, LevelId, Point, Rect, Sub};

/// The most rooms that a level is cut into. With more, nothing is shown.
const MOST_ROOMS: usize = 16_000_000;

/// The doors by which a new team can finish the level.
pub(crate) fn exits(campaign: &Campaign, id: LevelId) -> impl Iterator<Item = Rect> {
    campaign
        .level(id)
        .doors
        .iter()
        .filter(|door| door.finishes && door.needs.is_empty())
        .map(|door| door.area)
}

/// Whether no exit can be touched, even with every brick broken and every gate that can open open.
pub(crate) fn shut_in(campaign: &Campaign, id: LevelId) -> bool {
    let level = campaign.level(id);
    let map = Rect::new(Point::ZERO, level.terrain.size());
    let barriers = level.gates.iter().filter(|gate| gate.weapon.is_some());
    let opened = level.switches.iter().flat_map(|switch| &switch.opens);
    let loose: std::collections::BTreeSet<u32> =
        barriers.chain(opened).map(|gate| gate.piece).collect();
    let mut walls = Vec::new();
    level.terrain.each(map, Ground::SOLID, |piece| {
        if !piece.ground.contains(Ground::BRICK) && !loose.contains(&piece.id) {
            walls.push(piece.area);
        }
    });
    // The walls' edges cut the map into rooms, each of which is all wall or all air.
    let edges = |of: fn(&Rect) -> [Sub; 2]| {
        let [first, last] = of(&map);
        let mut edges: Vec<Sub> = walls
            .iter()
            .flat_map(of)
            .map(|edge| edge.clamp(first, last))
            .chain([first, last])
            .collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    };
    let (xs, ys) = (edges(|it| [it.left, it.right]), edges(|it| [it.top, it.bottom]));
    let (columns, rows) = (xs.len() - 1, ys.len() - 1);
    if columns * rows > MOST_ROOMS {
        return false;
    }
    // What lies off the map counts as being in the nearest room.
    let span = |edges: &[Sub], from: Sub, to: Sub| {
        let room =
            |at: Sub| edges.partition_point(|&edge| edge <= at).clamp(1, edges.len() - 1) - 1;
        room(from)..=room((to - Sub::HAIR).max(from))
    };
    let rooms = |area: Rect| {
        let across = span(&xs, area.left, area.right);
        span(&ys, area.top, area.bottom)
            .flat_map(move |row| across.clone().map(move |column| row * columns + column))
    };
    let mut is_air = vec![true; columns * rows];
    walls.iter().flat_map(|&wall| rooms(wall)).for_each(|room| is_air[room] = false);
    // A door back to this level, and a duel, can move a hero to another place in it.
    let returns = level
        .doors
        .iter()
        .filter_map(|door| door.to.filter(|to| to.0 == id))
        .map(|to| level.starts[to.1]);
    let stands = level.challenges.iter().map(|it| it.area.feet());
    let feet = [level.starts[0]].into_iter().chain(returns).chain(stands);
    let mut open: Vec<usize> =
        feet.flat_map(|at| rooms(Rect::standing(at, campaign.rules.movement.size))).collect();
    let mut reached = vec![false; is_air.len()];
    loop {
        while let Some(room) = open.pop() {
            if is_air[room] && !std::mem::replace(&mut reached[room], true) {
                let (column, row) = (room % columns, room / columns);
                let beside = [
                    (column > 0, -1),
                    (column + 1 < columns, 1),
                    (row > 0, -(columns as isize)),
                    (row + 1 < rows, columns as isize),
                ];
                open.extend(
                    beside.iter().filter(|it| it.0).map(|it| room.wrapping_add_signed(it.1)),
                );
            }
        }
        // So can a checkpoint that reaches through a wall.
        let touched =
            level.checkpoints.iter().filter(|area| rooms(**area).any(|room| reached[room]));
        let beyond = touched
            .flat_map(|area| rooms(Rect::standing(area.feet(), campaign.rules.movement.size)));
        open.extend(beyond.filter(|&room| is_air[room] && !reached[room]));
        if open.is_empty() {
            return !exits(campaign, id).flat_map(rooms).any(|room| reached[room]);
        }
    }
}
