//! Warnings: what a map may have, but what its maker seldom means.

use rivetrun_sim::level::{Land, Level};
use rivetrun_sim::{LevelId, Rect};

use super::Draft;
use super::objects::Things;
use crate::Problem;
use crate::shelf::Shelf;
use crate::tree::{Entry, nearest};

const TERRAIN: &str = "solid platform ladder water spikes brick bonus";
const OBJECTS: &str = "start checkpoint door coin heart life mushroom tank boots weapon mover switch gate barrier duel hint boss secret belt draught hazard dial";

/// The properties that a fixed class reads.
fn properties_of(class: &str) -> &'static str {
    match class {
        "door" => "to at press back needs sign look",
        "belt" => "speed",
        "draught" => "lift wind",
        "hazard" => "on off phase power sprite",
        "mover" => "dx dy path speed on off phase sprite",
        "switch" => "opens time",
        "duel" => "foes",
        "bonus" => "holds",
        _ => "",
    }
}

impl Draft<'_> {
    /// Warns if an element that means nothing has a class that nearly does.
    pub(super) fn lint_class(&mut self, element: &Entry, is_object: bool) {
        let objects = OBJECTS.split(' ').chain(self.bestiary.kinds()).filter(|_| is_object);
        let known = TERRAIN.split(' ').chain(objects);
        for class in ["class", "type"].into_iter().filter_map(|key| element.given(key)) {
            let word = class.text().unwrap_or_default();
            if known.clone().any(|it| it.eq_ignore_ascii_case(word)) {
                continue;
            }
            if let Some(near) = nearest(word, known.clone()) {
                self.shelf.warn(
                    class.problem(format!(
                        "the class {word:?} means nothing; did you mean {near:?}?"
                    )),
                );
            }
        }
    }

    /// Warns of each property that `class` does not read, but that is nearly one that it does.
    pub(super) fn lint_properties(&mut self, class: &str, properties: &Entry) {
        let known: Vec<&str> =
            properties_of(class).split_whitespace().chain(self.bestiary.keys_of(class)).collect();
        for stray in
            properties.entries().iter().filter(|it| !known.contains(&&*it.key) && it.key.len() > 3)
        {
            if let Some(near) = nearest(&stray.key, known.iter().copied()) {
                self.shelf.warn(stray.problem(format!(
                    "the property {:?} is not read; did you mean {near:?}?",
                    stray.key
                )));
            }
        }
    }
}

impl Things {
    pub(super) fn lint(&self, map: &Entry, land: Land, shelf: &mut Shelf) {
        if self.doors.is_empty() {
            shelf.warn(map.problem("the map has no `door`, so it cannot be finished"));
        }
        for (spawn, blame) in &self.spawns {
            if land.blocks(Rect::dot(Rect::standing(spawn.at, spawn.kind.size).centre())) {
                shelf.warn(blame.problem("this enemy is inside a wall"));
            }
        }
        let opened: Vec<u32> =
            self.links.switches().flatten().flat_map(|it| it.opens).map(|it| it.piece).collect();
        for (object, _) in self
            .links
            .gates
            .iter()
            .filter(|(_, it)| it.weapon.is_none() && !opened.contains(&it.piece))
        {
            shelf.warn(object.properties.problem("no switch opens this gate"));
        }
    }
}

/// Warns of the levels to which no doors lead from the first.
pub(crate) fn lint_routes(
    levels: &[Level],
    first: LevelId,
    path_of: impl Fn(&Level) -> String,
    shelf: &mut Shelf,
) {
    let (mut reached, mut open) = (vec![false; levels.len()], vec![first]);
    while let Some(LevelId(index)) = open.pop() {
        if !std::mem::replace(&mut reached[usize::from(index)], true) {
            open.extend(
                levels[usize::from(index)].doors.iter().filter_map(|door| Some(door.to?.0)),
            );
        }
    }
    for (level, _) in levels.iter().zip(reached).filter(|(_, reached)| !reached) {
        let cause = format!(
            "no doors lead here from the first level, {:?}",
            levels[usize::from(first.0)].name
        );
        shelf.warn(Problem::in_file(path_of(level), cause));
    }
}
