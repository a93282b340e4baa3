//! Tiled maps: each becomes a level for the rules and scenery for the screen.

mod cells;
mod doors;
mod grid;
mod layers;
mod links;
mod lint;
mod machines;
mod objects;
mod shape;
mod terrain;
mod tileset;

use std::collections::{BTreeMap, BTreeSet};

use doors::Ways;
use grid::Grid;
pub(crate) use lint::lint_routes;
use objects::Things;
use rivetrun_sim::level::{Airways, Door, Ground, Land, Level, Placed, Terrain};
use rivetrun_sim::rules::Rules;
use rivetrun_sim::{Marks, Name, Point, Rect};
use smol_str::{SmolStr, StrExt};
use tileset::{Library, Tilesets};

use crate::bestiary::Bestiary;
use crate::scenery::Scenery;
use crate::shelf::Shelf;
use crate::source::key;
use crate::tree::{BODY, Entry, FARTHEST, Value};
use crate::{Problem, Purpose, Result};

const MOST_CELLS_IN_A_PACK: u64 = 16_000_000;
/// The first is preferred, where a map has been exported beside itself.
const EXTENSIONS: [&str; 3] = [".tmx", ".tmj", ".json"];

/// A map while it is being read.
struct Draft<'a> {
    shelf: &'a mut Shelf,
    bestiary: &'a Bestiary<'a>,
    tilesets: Tilesets<'a>,
    /// Each template's object and properties, by its path.
    templates: BTreeMap<String, Result<(Entry, Entry)>>,
    grid: Grid,
    is_infinite: bool,
    ground: Vec<Ground>,
    /// Terrain that lies off the grid.
    patches: Vec<(Rect, Ground)>,
    /// The tiles that are bricks in the layer being read.
    bricks: BTreeSet<u32>,
    things: Things,
    scenery: Scenery,
}

/// A map that has been read, but whose doors lead nowhere yet.
struct Sheet {
    name: Name,
    origin: Point,
    terrain: Terrain,
    things: Things,
    has_results: bool,
}

/// A level's name: its file's, without the folders and the extension.
pub(crate) fn level_name(path: &str) -> Name {
    let path = key(path);
    let file = path.rsplit('/').next().unwrap_or_default();
    EXTENSIONS.iter().find_map(|extension| file.strip_suffix(extension)).unwrap_or(file).into()
}

fn too_many_cells(blame: &Entry) -> Problem {
    blame.problem(format!(
        "a pack has at most {MOST_CELLS_IN_A_PACK} cells, counting each tile layer"
    ))
}

/// The path of each of the pack's own maps, by its level's name.
fn find_maps(shelf: &mut Shelf) -> BTreeMap<Name, String> {
    let mut paths: BTreeMap<Name, String> = BTreeMap::new();
    for path in EXTENSIONS.map(|extension| shelf.own_paths(extension)).concat() {
        // Other programs' files end in .json too.
        let mut is_a_map = !path.ends_with(".json") || shelf.chosen() == Some(&path);
        if !is_a_map {
            let sniff = |text: &str| {
                is_a_map = text.contains("\"layers\"") && text.contains("\"tilewidth\"");
                Ok(None::<()>)
            };
            shelf.parse(&path, sniff).ok();
        }
        match paths.get(&level_name(&path)) {
            _ if !is_a_map || path.starts_with("../") => {}
            Some(other)
                if other.rsplit_once('.').map(|it| it.0)
                    == path.rsplit_once('.').map(|it| it.0) =>
            {
                shelf.warn(Problem::in_file(
                    &path,
                    format!("it is not used, since {other:?} is there"),
                ));
            }
            Some(other) => {
                _ = shelf.note::<()>(Err(Problem::in_file(
                    &path,
                    format!("{other:?} has the same level name"),
                )))
            }
            None => _ = paths.insert(level_name(&path), path),
        }
    }
    paths
}

/// Reads every map in the pack that can be read, in order of name.
pub(crate) fn read_all(
    shelf: &mut Shelf,
    bestiary: &Bestiary,
    rules: &Rules,
) -> Result<(Vec<Level>, BTreeMap<Name, Scenery>)> {
    let mut paths = find_maps(shelf);
    if paths.is_empty() && shelf.borrow_levels() {
        paths = find_maps(shelf);
    }
    if paths.is_empty() {
        return Err(Problem::in_file("the pack", "it holds no map, and replaces no built-in file"));
    }
    let (mut sheets, mut sceneries, mut library, mut cells) =
        (Vec::new(), BTreeMap::new(), Library::new(), 0);
    for (name, path) in &paths {
        if shelf.is_swamped() || cells > MOST_CELLS_IN_A_PACK {
            break;
        }
        let read = shelf.tiled(path, "map").and_then(|map| {
            let mut draft = Draft::begin(&map, name, (shelf, bestiary, &mut library), &mut cells)?;
            draft.read_layers(&map)?;
            let (grid, mut things) = (draft.grid, draft.things);
            let terrain = Terrain::new(
                Point::px(grid.cell[0], grid.cell[1]),
                grid.count[0] as u32,
                draft.ground,
                draft.patches,
            );
            let (land, mut scenery) =
                (Land { terrain: &terrain, cleared: Marks::NONE }, draft.scenery);
            things.check_footing(&map, (land, grid.origin()), rules, draft.shelf);
            things.lint(&map, land, draft.shelf);
            scenery.starts = things.starts.iter().map(|start| px(start.at)).collect();
            if draft.shelf.purpose == Purpose::Serving {
                (scenery.layers, scenery.tiles, scenery.behind_actors) = Default::default();
            }
            sceneries.insert(name.clone(), scenery);
            let has_results = properties(&map).maybe("results", Entry::flag)?.unwrap_or(false);
            Ok(Sheet { has_results, name: name.clone(), origin: grid.origin(), terrain, things })
        });
        sheets.extend(shelf.note(read));
    }
    let doors: Vec<Vec<Door>> = sheets
        .iter()
        .map(|sheet| doors::read(sheet, &Ways { sheets: &sheets, paths: &paths, bestiary }, shelf))
        .collect();
    Ok((
        sheets
            .into_iter()
            .zip(doors)
            .map(|(sheet, doors)| sheet.finish(doors, bestiary, shelf))
            .collect(),
        sceneries,
    ))
}

impl Sheet {
    fn finish(self, doors: Vec<Door>, bestiary: &Bestiary, shelf: &mut Shelf) -> Level {
        let Sheet { has_results, name, origin, terrain, things } = self;
        let gates: Vec<_> = things.links.gates.iter().map(|(_, gate)| *gate).collect();
        let is_a_gate = |id| gates.binary_search_by_key(&id, |gate| gate.piece).is_ok();
        let starts = things.starts.iter().map(|start| start.at);
        Level {
            name,
            origin,
            airways: Airways::of(&terrain, |it| {
                it.ground.contains(Ground::BRICK) || is_a_gate(it.id)
            }),
            terrain,
            // A map without a start is an error, but it can still be drawn.
            starts: starts.chain(things.starts.is_empty().then_some(Point::ZERO)).collect(),
            checkpoints: Placed::new(
                things.checkpoints.into_iter().map(|(area, _)| area).collect(),
            ),
            home: things.starts.iter().position(|start| start.name == "home"),
            has_results,
            belts: Placed::new(things.machines.belts),
            draughts: Placed::new(things.machines.draughts),
            hazards: Placed::new(things.machines.hazards),
            dials: Placed::new(things.machines.dials),
            doors: Placed::new(doors),
            pickups: Placed::new(things.pickups),
            movers: Placed::new(
                things.links.movers(bestiary).filter_map(|it| shelf.note(it)).collect(),
            ),
            switches: Placed::new(
                things.links.switches().filter_map(|it| shelf.note(it)).collect(),
            ),
            gates: Placed::new(gates),
            spawns: Placed::new(things.spawns.into_iter().map(|(it, _)| it).collect()),
            challenges: Placed::new(things.challenges.into_iter().map(|(it, _)| it).collect()),
        }
    }
}

impl<'a> Draft<'a> {
    fn begin(
        map: &Entry,
        name: &str,
        (shelf, bestiary, library): (&'a mut Shelf, &'a Bestiary<'a>, &'a mut Library),
        pack_cells: &mut u64,
    ) -> Result<Self> {
        if let Some(other) = map
            .maybe("orientation", Entry::text)?
            .filter(|it| !it.eq_ignore_ascii_case("orthogonal"))
        {
            return Err(
                map.problem(format!("the map is {other:?}; only orthogonal maps are played"))
            );
        }
        let (tile_layers, grid) = (layers::count(map)?, Grid::of(map)?);
        *pack_cells += grid.len() as u64 * tile_layers.max(1);
        if *pack_cells > MOST_CELLS_IN_A_PACK {
            return Err(too_many_cells(map));
        }
        let own = properties(map);
        let text = |key| own.given(key).map(|it| it.text().map(str::to_owned)).transpose();
        let music = text("music")?.map(|name| key(&name));
        shelf.expect_song(own.given("music"));
        let middle = |key, axis: usize| {
            let given = map.maybe(key, |it| it.number(-FARTHEST..=FARTHEST))?.unwrap_or(0.0);
            Ok(given as f32 - px(grid.origin())[axis] as f32)
        };
        let order = map.maybe("renderorder", Entry::text)?.unwrap_or_default();
        let scenery = Scenery {
            file: map.file().to_owned(),
            credits: text("credits")?
                .iter()
                .flat_map(|it| it.split(['|', '\n']))
                .map(|line| line.trim().to_owned())
                .collect(),
            zone: text("zone")?.unwrap_or_default(),
            title: text("title")?.unwrap_or_else(|| name.to_owned()),
            music,
            size: [0, 1].map(|axis| grid.count[axis] * grid.cell[axis]),
            cell: grid.cell,
            backwards: [order.starts_with("left"), order.ends_with("up")],
            background: map.given("backgroundcolor").map(Entry::colour).transpose()?,
            parallax_origin: [middle("parallaxoriginx", 0)?, middle("parallaxoriginy", 1)?],
            behind_actors: usize::MAX,
            ..Scenery::default()
        };
        Ok(Draft {
            tilesets: Tilesets::read(map, shelf, library)?,
            templates: BTreeMap::new(),
            shelf,
            bestiary,
            grid,
            is_infinite: map.maybe("infinite", Entry::flag)?.unwrap_or(false),
            ground: vec![Ground::empty(); grid.len()],
            patches: Vec::new(),
            bricks: BTreeSet::new(),
            things: Things::default(),
            scenery,
        })
    }
}

/// An element's custom properties, as a table. One that is blank is not set.
fn properties(element: &Entry) -> Entry {
    let list = element.get("properties").map_or(&[][..], Entry::entries);
    let set = list.iter().filter_map(|property| {
        let value = property.given("value").or(property.given(BODY))?;
        Some(property.beget(property.get("name")?.text().ok()?, value.value.clone()))
    });
    element.beget("properties", Value::Group(set.collect()))
}

/// Warns of each of these attributes that has any but its usual value, which is all that is drawn.
fn warn_of_looks(element: &Entry, usual: &[(&str, &str)], shelf: &mut Shelf) {
    for (key, usual) in usual {
        if let Some(given) = element.given(key).filter(|it| it.text() != Ok(usual)) {
            shelf.warn(given.problem(format!("the game draws this as if `{key}` were {usual:?}")));
        }
    }
}

/// The words that may say what an element is: its class, then its name.
fn words(element: &Entry) -> impl Iterator<Item = SmolStr> + use<> {
    let word = |key| element.given(key)?.text().ok().map(str::to_lowercase_smolstr);
    ["class", "type", "name"].map(word).into_iter().flatten()
}

fn px(point: Point) -> [i32; 2] {
    [point.x.to_px(), point.y.to_px()]
}
