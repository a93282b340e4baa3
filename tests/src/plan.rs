//! Levels drawn as text, and turned into the Tiled maps that a level maker would save.

use std::fmt::Write;
use std::path::Path;

use rivetrun_pack::{Files, Pack};

const TERRAIN: [(char, &str); 7] = [
    ('%', "brick"),
    ('?', "bonus"),
    ('#', "solid"),
    ('=', "platform"),
    ('H', "ladder"),
    ('^', "spikes"),
    ('~', "water"),
];
const OBJECTS: [(char, &str); 8] = [
    ('M', "mushroom"),
    ('T', "tank"),
    ('S', "start"),
    ('C', "checkpoint"),
    ('D', "door"),
    ('o', "coin"),
    ('+', "heart"),
    ('1', "life"),
];

/// A pack of levels drawn in 16 px cells. A dot is air.
///
/// `#` is solid, `=` a platform, `H` a ladder, `^` spikes, `~` water, `%` a brick and `?` a bonus
/// block. `S` is a start, `C` a checkpoint, `D` a door, `o` a coin, `+` a heart, `1` a life, `M` a
/// mushroom and `T` a tank. Other letters come from a legend.
#[derive(Clone, Default)]
pub struct Plan(Files);

impl Plan {
    /// A pack with one level. A legend's entries are such as `('e', "enemy move=walk")`.
    pub fn of(drawing: &str, legend: &[(char, &str)]) -> Plan {
        Plan::default().level("a", drawing, legend)
    }

    /// The drawing of one row of things on a floor, with eight cells of air above it.
    pub fn flat(row: &str) -> String {
        format!(
            "{}{row} {}",
            format!("{} ", ".".repeat(row.len())).repeat(8),
            "#".repeat(row.len())
        )
    }

    /// Adds a level.
    pub fn level(self, name: &str, drawing: &str, legend: &[(char, &str)]) -> Plan {
        self.file(&format!("{name}.tmx"), map(drawing, legend))
    }

    /// Makes results follow a level.
    pub fn with_results(self, level: &str) -> Plan {
        let path = format!("{level}.tmx");
        let results = "<properties><property name='results' value='true'/></properties></map>";
        let map = String::from_utf8_lossy(&self.0.0[&path]).replace("</map>", results);
        self.file(&path, map)
    }

    /// Adds any file.
    pub fn file(mut self, path: &str, text: impl AsRef<[u8]>) -> Plan {
        self.0.0.insert(path.to_owned(), text.as_ref().to_vec().into());
        self
    }

    /// Reads it.
    pub fn try_pack(&self) -> Result<Pack, rivetrun_pack::Problem> {
        Pack::from_files(self.0.clone())
    }

    /// Reads it, and panics at a fault.
    pub fn pack(&self) -> Pack {
        self.try_pack().unwrap_or_else(|problem| panic!("{problem}"))
    }

    /// Writes it into `folder`.
    pub fn save(&self, folder: &Path) {
        for (path, bytes) in &self.0.0 {
            let path = folder.join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
    }
}

fn map(drawing: &str, legend: &[(char, &str)]) -> String {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let (width, height) = (rows[0].len(), rows.len());
    assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
    let cells = || rows.iter().flat_map(|row| row.chars());
    let mut map = format!(
        "<map width=\"{width}\" height=\"{height}\" tilewidth=\"16\" tileheight=\"16\">\n\
         <tileset firstgid=\"1\" tilewidth=\"16\" tileheight=\"16\">\
         <image source=\"sprites/panel.png\"/></tileset>\n"
    );
    for (letter, class) in TERRAIN {
        let ids: Vec<&str> = cells().map(|cell| if cell == letter { "1" } else { "0" }).collect();
        let data = ids.join(",");
        writeln!(map, "<layer class=\"{class}\"><data encoding=\"csv\">{data}</data></layer>")
            .unwrap();
    }
    map += "<objectgroup>\n";
    let objects = cells().enumerate().filter_map(|(index, cell)| {
        let (_, words) = legend.iter().chain(&OBJECTS).find(|(letter, _)| *letter == cell)?;
        Some((index % width * 16, index / width * 16, words))
    });
    for (id, (x, y, words)) in (1..).zip(objects) {
        map += &object(id, x, y, words);
    }
    map + "</objectgroup>\n</map>\n"
}

/// An actor stands on its cell's floor. One with a `w=` is a rectangle from the cell's top left.
fn object(id: u32, x: usize, y: usize, words: &str) -> String {
    let (class, settings) = words.split_once(' ').unwrap_or((words, ""));
    let (mut place, mut name, mut properties) =
        (format!("x=\"{}\" y=\"{}\"", x + 8, y + 16), "", String::new());
    let mut shape = String::new();
    for (key, value) in settings.split(' ').filter_map(|setting| setting.split_once('=')) {
        match key {
            "w" => place = format!("x=\"{x}\" y=\"{y}\" width=\"{value}\" height=\"16\""),
            "h" => place = place.replace("height=\"16\"", &format!("height=\"{value}\"")),
            "name" => name = value,
            "polyline" | "polygon" => {
                shape = format!("<{key} points=\"{}\"/>", value.replace(';', " "))
            }
            _ => write!(properties, "<property name=\"{key}\" value=\"{value}\"/>").unwrap(),
        }
    }
    format!(
        "<object id=\"{id}\" name=\"{name}\" class=\"{class}\" {place}><properties>{properties}</properties>{shape}</object>\n"
    )
}
