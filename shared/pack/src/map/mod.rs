//! Tiled maps: each becomes a level for the rules and scenery for the screen.

mod cells;
mod layers;
mod links;
mod objects;
mod terrain;
mod tileset;

use std::collections::{BTreeMap, BTreeSet};

use objects::Things;
use rivetrun_sim::level::{Airways, Ground, Land, Level, Placed, Terrain};
use rivetrun_sim::rules::Rules;
use rivetrun_sim::{LevelId, Marks, Name, Point, Rect};
use tileset::Tilesets;

use crate::bestiary::Bestiary;
use crate::files::Shelf;
use crate::scenery::Scenery;
use crate::tree::{BODY, Entry, FARTHEST, Value};
use crate::{Problem, Result};

const MOST_CELLS_IN_A_LAYER: u64 = 4_000_000;
const MOST_CELLS_IN_A_PACK: u64 = 16_000_000;

/// A map while it is being read.
struct Draft<'a> {
    shelf: &'a mut Shelf,
    bestiary: &'a Bestiary<'a>,
    /// The cells of all layers so far, in the whole pack.
    pack_cells: &'a mut u64,
    tilesets: Tilesets,
    columns: u32,
    cell: Point,
    ground: Vec<Ground>,
    /// Terrain that lies off the grid.
    patches: Vec<(Rect, Ground)>,
    /// The tiles that are bricks in the layer being read.
    bricks: BTreeSet<u32>,
    layer_count: usize,
    things: Things,
    scenery: Scenery,
}

/// Reads every map in the pack, in order of name.
pub(crate) fn read_all(
    shelf: &mut Shelf,
    bestiary: &Bestiary,
    rules: &Rules,
) -> Result<(Vec<Level>, BTreeMap<Name, Scenery>)> {
    let mut paths = BTreeMap::new();
    for path in shelf.own_paths(".tmx") {
        let name = Name::new(path.rsplit('/').next().unwrap_or_default().trim_end_matches(".tmx"));
        if let Some(other) = paths.insert(name, path.clone()) {
            return Err(Problem::in_file(path, format!("{other:?} has the same level name")));
        }
    }
    if paths.is_empty() {
        return Err(Problem::in_file("pack", "it holds no .tmx map"));
    }
    let (mut drafts, mut sceneries, mut pack_cells) = (Vec::new(), BTreeMap::new(), 0);
    for (name, path) in paths {
        let map = Entry::from_xml(&path, &shelf.text(&path)?, "map")?;
        let mut draft = Draft::begin(&map, &name, shelf, bestiary, &mut pack_cells)?;
        draft.read_layers(&map)?;
        let terrain = Terrain::new(draft.cell, draft.columns, draft.ground, draft.patches);
        draft.things.check_footing(
            &map,
            Land { terrain: &terrain, cleared: Marks::NONE },
            rules,
        )?;
        sceneries.insert(name.clone(), draft.scenery);
        drafts.push((name, terrain, draft.things));
    }
    Ok((link(drafts)?, sceneries))
}

/// Points each door at the level and the start that it names.
fn link(drafts: Vec<(Name, Terrain, Things)>) -> Result<Vec<Level>> {
    let target = |door: &Entry| {
        let Some(to) = door.given("to") else { return Ok(None) };
        let to = to.beget("to", Value::Text(to.text()?.to_lowercase().replace(".tmx", "")));
        let levels = drafts.iter().enumerate();
        let (id, things) =
            to.word(levels.map(|(id, (name, _, things))| (name.as_str(), (id, things))))?;
        let starts = things.starts.iter().enumerate().map(|(at, start)| (start.name.as_str(), at));
        let start = door.given("at").map_or(Ok(0), |at| at.word(starts))?;
        Ok(Some((LevelId(id as u16), start)))
    };
    let doors =
        drafts.iter().map(|(_, _, things)| things.doors(target)).collect::<Result<Vec<_>>>()?;
    let level = |((name, terrain, things), doors): ((Name, Terrain, Things), _)| {
        let gates: Vec<_> = things.links.gates.iter().map(|(_, gate)| *gate).collect();
        let is_a_gate = |id| gates.binary_search_by_key(&id, |gate| gate.piece).is_ok();
        Ok(Level {
            name,
            airways: Airways::of(&terrain, |it| {
                it.ground.contains(Ground::BRICK) || is_a_gate(it.id)
            }),
            terrain,
            starts: things.starts.iter().map(|start| start.at).collect(),
            checkpoints: Placed::new(
                things.checkpoints.into_iter().map(|(area, _)| area).collect(),
            ),
            doors: Placed::new(doors),
            pickups: Placed::new(things.pickups),
            movers: Placed::new(things.links.movers()?),
            switches: Placed::new(things.links.switches()?),
            gates: Placed::new(gates),
            spawns: Placed::new(things.spawns),
            challenges: Placed::new(things.challenges.into_iter().map(|(it, _)| it).collect()),
        })
    };
    drafts.into_iter().zip(doors).map(level).collect()
}

impl<'a> Draft<'a> {
    fn begin(
        map: &Entry,
        name: &str,
        shelf: &'a mut Shelf,
        bestiary: &'a Bestiary<'a>,
        pack_cells: &'a mut u64,
    ) -> Result<Self> {
        if let Some(other) = map.maybe("orientation", Entry::text)?.filter(|&it| it != "orthogonal")
        {
            return Err(
                map.problem(format!("the map is {other:?}; only orthogonal maps are played"))
            );
        }
        if map.maybe("infinite", Entry::flag)? == Some(true) {
            return Err(map.problem("the map is infinite; untick Infinite in its properties"));
        }
        let cell =
            [map.need("tilewidth")?.whole(1..=1024)?, map.need("tileheight")?.whole(1..=1024)?];
        let count = |key, cell: i32| map.need(key)?.whole(1..=FARTHEST as i32 / cell);
        let (columns, rows) = (count("width", cell[0])?, count("height", cell[1])?);
        let cells = columns as u64 * rows as u64;
        if cells > MOST_CELLS_IN_A_LAYER {
            return Err(map.problem(format!("a map has at most {MOST_CELLS_IN_A_LAYER} cells")));
        }
        let own = properties(map);
        let text = |key| Ok(own.maybe(key, Entry::text)?.map(str::to_owned));
        let origin =
            |key| Ok(map.maybe(key, |it| it.number(-FARTHEST..=FARTHEST))?.unwrap_or(0.0) as f32);
        let scenery = Scenery {
            title: text("title")?.unwrap_or_else(|| name.to_owned()),
            music: text("music")?.map(|name| name.to_lowercase()),
            size: [columns * cell[0], rows * cell[1]],
            cell,
            background: map.maybe("backgroundcolor", Entry::colour)?,
            parallax_origin: [origin("parallaxoriginx")?, origin("parallaxoriginy")?],
            layers: Vec::new(),
            behind_actors: usize::MAX,
            tiles: BTreeMap::new(),
            blocks: Vec::new(),
            hints: Vec::new(),
        };
        let mut draft = Draft {
            tilesets: Tilesets::read(map, shelf)?,
            shelf,
            bestiary,
            pack_cells,
            columns: columns as u32,
            cell: Point::px(cell[0], cell[1]),
            ground: vec![Ground::empty(); cells as usize],
            patches: Vec::new(),
            bricks: BTreeSet::new(),
            layer_count: 0,
            things: Things::default(),
            scenery,
        };
        if map.get("layer").is_none() {
            draft.count_cells(map)?;
        }
        Ok(draft)
    }

    /// Counts one more grid of this map's size against the pack's limit.
    fn count_cells(&mut self, blame: &Entry) -> Result<()> {
        *self.pack_cells += self.ground.len() as u64;
        if *self.pack_cells > MOST_CELLS_IN_A_PACK {
            return Err(blame.problem(format!("a pack has at most {MOST_CELLS_IN_A_PACK} cells")));
        }
        Ok(())
    }
}

/// An element's custom properties, as a table.
fn properties(element: &Entry) -> Entry {
    let list = element.get("properties").map_or(&[][..], Entry::entries);
    let set = list.iter().filter_map(|property| {
        let value = property.get("value").or(property.get(BODY))?;
        Some(property.beget(property.get("name")?.text().ok()?, value.value.clone()))
    });
    element.beget("properties", Value::Group(set.collect()))
}

/// The words that may say what an element is: its class, then its name.
fn words(element: &Entry) -> impl Iterator<Item = String> {
    let word = |key| element.get(key)?.text().ok().map(str::to_lowercase);
    ["class", "type", "name"].into_iter().filter_map(word).filter(|word| !word.is_empty())
}

fn px(point: Point) -> [i32; 2] {
    [point.x.to_px(), point.y.to_px()]
}
