//! Maps in each of the forms that Tiled saves.

use std::io::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;
use rivetrun_presenter::Presenter;
use rivetrun_sim::LevelId;
use rivetrun_tests::{Drill, Plan};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

/// Two tiles of 2 px with a margin and a spacing of 1. The first has a colour in each corner, and
/// the second is white.
pub fn sheet() -> Vec<u8> {
    let pixel = |x, y| match (x, y) {
        (1, 1) => RED,
        (2, 1) => GREEN,
        (1, 2) => BLUE,
        (2 | 4 | 5, 1 | 2) => WHITE,
        _ => [9, 9, 9, 255],
    };
    let mut png = std::io::Cursor::new(Vec::new());
    RgbaImage::from_fn(7, 4, |x, y| pixel(x, y).into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    png.into_inner()
}

const TILESET: &str = "tilewidth='2' tileheight='2' margin='1' spacing='1'><image source='t.png'/>";

/// The top left 8 by 4 px of a map of these layers, whose start is out of sight.
fn picture(tileset: &str, layers: &str) -> Vec<Vec<[u8; 4]>> {
    let map = format!(
        "<map width='100' height='40' tilewidth='2' tileheight='2'><tileset firstgid='1' {tileset}</tileset>{layers}\
         <objectgroup><object type='start' x='150' y='70'/></objectgroup></map>"
    );
    let pack = Plan::default().file("a.tmx", map).file("t.png", sheet()).pack();
    let picture = Presenter::new(Arc::new(pack)).unwrap().survey(LevelId(0)).unwrap();
    (0..4).map(|y| (0..8).map(|x| picture[(x, y)].0).collect()).collect()
}

fn layer(attributes: &str, first: &[u32]) -> String {
    let ids: Vec<String> =
        first.iter().chain([0].iter().cycle()).take(4000).map(u32::to_string).collect();
    format!("<layer {attributes}><data encoding='csv'>{}</data></layer>", ids.join(","))
}

#[test]
fn tiles_are_cut_by_margin_and_spacing_and_flipped() {
    let rows = picture(TILESET, &layer("", &[1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29]));
    assert_eq!(rows[0], [RED, GREEN, GREEN, RED, BLUE, WHITE, RED, BLUE]);
    assert_eq!(rows[2], [CLEAR; 8]);
}

#[test]
fn groups_pass_on_their_offset_opacity_tint_and_visibility() {
    let inner = layer("offsetx='1' opacity='0.5' tintcolor='#ff00ff'", &[2]);
    let hidden = format!("<group visible='0'>{}</group>", layer("", &[2]));
    let rows = picture(
        TILESET,
        &format!("<group offsetx='2' offsety='1' tintcolor='#00ffff'>{inner}</group>{hidden}"),
    );
    assert_eq!((rows[0][0], rows[1][2], rows[1][3]), (CLEAR, CLEAR, [0, 0, 255, 128]));
}

#[test]
fn a_tile_object_hangs_from_its_bottom_left_corner_and_is_flipped_stretched_and_turned() {
    let object = |tileset: &str, attributes: &str| {
        picture(tileset, &format!("<objectgroup><object {attributes}/></objectgroup>"))
    };
    assert_eq!(
        object(TILESET, "gid='2147483649' x='1' y='2' width='4' height='2'")[0][..6],
        [CLEAR, GREEN, GREEN, RED, RED, CLEAR]
    );
    assert_eq!(object(TILESET, "gid='1' x='0' y='0' rotation='90'")[0][..3], [BLUE, RED, CLEAR]);
    assert_eq!(
        object(&format!("objectalignment='top' {TILESET}"), "gid='1' x='1' y='0'")[0][..2],
        [RED, GREEN]
    );
}

#[test]
fn an_image_layer_repeats_and_leaves_out_its_transparent_colour() {
    let rows = picture(
        TILESET,
        "<imagelayer repeatx='1' offsetx='-1'><image source='t.png' trans='090909'/></imagelayer>",
    );
    assert_eq!(rows[1], [RED, GREEN, CLEAR, WHITE, WHITE, CLEAR, CLEAR, RED]);
}

#[test]
fn a_tile_of_a_collection_may_be_part_of_an_image_and_an_animation_begins_with_its_first_frame() {
    let tiles = "tilewidth='2' tileheight='2'><tile id='0' x='1' y='1' width='2' height='2'><image source='t.png'/></tile>\
                 <tile id='5'><image source='t.png'/><animation><frame tileid='0' duration='9'/></animation></tile>";
    assert_eq!(picture(tiles, &layer("", &[1, 6]))[0][..4], [RED, GREEN, RED, GREEN]);
}

/// Where a hero who walks right for a second ends, and the enemy's health.
fn outcome(plan: Plan) -> ((f64, f64), i32) {
    let drill = Drill::in_pack(&plan.file("t.png", sheet()).pack()).play("60 right");
    let origin = Drill::pixels(drill.campaign.levels[0].origin);
    ((drill.at().0 + origin.0, drill.at().1 + origin.1), drill.enemy().health)
}

/// Four cells by three, of 32 px: a floor with a wall at its right end.
const CELLS: [u32; 12] = [0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1];
const WANTED: ((f64, f64), i32) = ((90.0, 64.0), 77);

fn packed(compression: &str) -> String {
    let bytes = CELLS.map(u32::to_le_bytes).concat();
    let level = flate2::Compression::default();
    let mut out = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, level).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut out, level).write_all(&bytes).unwrap(),
        "zstd" => out = zstd::encode_all(&bytes[..], 0).unwrap(),
        _ => out = bytes,
    }
    BASE64_STANDARD.encode(out)
}

fn xml(data: &str, objects: &str) -> Plan {
    let map = format!(
        "<map width='4' height='3' tilewidth='32' tileheight='32'><tileset firstgid='1' source='t.tsx'/>\
         <layer name='ground'>{data}</layer><objectgroup>{objects}</objectgroup></map>"
    );
    let tiles = "<tile id='0' type='Solid'/><tile id='1' class='enemy'><properties>\
                 <property name='health' value='77'/><property name='contact' value='0'/></properties></tile>";
    Plan::default().file("a.tmx", map).file("t.tsx", format!("<tileset {TILESET}{tiles}</tileset>"))
}

const OBJECTS: &str = "<object name='start' x='16' y='64'/><object gid='2' x='40' y='64'/>";

#[test]
fn every_encoding_gives_the_same_level() {
    let csv =
        format!("<data encoding='csv'>\n{}\n</data>", CELLS.map(|it| it.to_string()).join(",\n"));
    let plain = format!(
        "<data>{}</data>",
        CELLS.map(|it| if it == 0 { "<tile/>" } else { "<tile gid='1'/>" }).concat()
    );
    let base64 = ["", "zlib", "gzip", "zstd"]
        .map(|it| format!("<data encoding='base64' compression='{it}'>\n {}\n</data>", packed(it)));
    for data in base64.into_iter().chain([csv, plain]) {
        assert_eq!(outcome(xml(&data, OBJECTS)), WANTED, "{data}");
    }
}

#[test]
fn an_infinite_map_keeps_tileds_coordinates() {
    let data = format!(
        "<data encoding='base64'><chunk x='-20' y='-3' width='4' height='3'>{}</chunk></data>",
        packed("")
    );
    let objects = "<object name='start' x='-624' y='-32'/><object gid='2' x='-600' y='-32'/>";
    assert_eq!(outcome(xml(&data, objects)), ((-550.0, -32.0), 77));
}

#[test]
fn an_object_takes_what_it_leaves_out_from_its_template_and_that_from_its_tile() {
    let data = format!("<data encoding='base64'>{}</data>", packed(""));
    let template = "<template><tileset firstgid='9' source='../t.tsx'/><object gid='10'>\
                    <properties><property name='health' value='5'/></properties></object></template>";
    let start = r#"{"type": "template", "object": {"type": "start", "point": true}}"#;
    let with = |own: &str| {
        let objects = format!(
            "<object template='x/s.tj' x='16' y='64'/><object template='x/e.tx' x='40' y='64'>{own}</object>"
        );
        outcome(xml(&data, &objects).file("x/e.tx", template).file("x/s.tj", start))
    };
    assert_eq!(with(""), (WANTED.0, 5));
    assert_eq!(with("<properties><property name='Health' value='6'/></properties>").1, 6);
}

fn json(layer: &str) -> Plan {
    let map = format!(
        r#"{{"width": 4, "height": 3, "tilewidth": 32, "tileheight": 32, "orientation": "orthogonal",
        "tilesets": [{{"firstgid": 1, "source": "t.tsj"}}],
        "layers": [{{"type": "group", "layers": [{{"type": "tilelayer", {layer}}}]}},
          {{"type": "objectgroup", "objects": [{{"type": "start", "x": 16, "y": 64}},
            {{"gid": 2, "type": "", "x": 40, "y": 64, "properties": [{{"name": "contact", "type": "int", "value": 0}}]}}]}}]}}"#
    );
    let tileset = r#"{"tilewidth": 2, "tileheight": 2, "margin": 1, "spacing": 1, "image": "t.png", "tiles": [
        {"id": 0, "type": "solid"}, {"id": 1, "type": "enemy", "properties": [{"name": "health", "value": 77}]}]}"#;
    Plan::default().file("a.json", map).file("t.tsj", tileset).file("package.json", "{}")
}

#[test]
fn json_gives_the_same_level_and_names_its_lines_too() {
    let chunks =
        format!(r#""chunks": [{{"x": 0, "y": 0, "width": 4, "height": 3, "data": {CELLS:?}}}]"#);
    let zipped =
        format!(r#""encoding": "base64", "compression": "gzip", "data": "{}""#, packed("gzip"));
    for layer in [format!(r#""data": {CELLS:?}"#), zipped, chunks] {
        assert_eq!(outcome(json(&layer)), WANTED, "{layer}");
    }
    let short = json(r#""data": [1, 1]"#).file("t.png", sheet()).try_pack();
    assert_eq!(
        short.unwrap_err().to_string(),
        "a.json:3: there should be 12 cells here, but there are 2"
    );
}

#[test]
fn another_orientation_is_refused_by_name() {
    let map = Plan::default().file("a.tmx", "<map orientation='isometric'/>");
    assert_eq!(
        map.try_pack().unwrap_err().cause,
        "the map is \"isometric\"; only orthogonal maps are played"
    );
}

#[test]
fn json_from_before_tiled_1_2_keeps_its_properties() {
    let tileset = r#"{"tilewidth": 2, "tileheight": 2, "image": "t.png", "tiles": [
        {"id": 0, "type": "solid"}, {"id": 1, "type": "enemy", "properties": {"health": 77}}]}"#;
    assert_eq!(outcome(json(&format!(r#""data": {CELLS:?}"#)).file("t.tsj", tileset)), WANTED);
}

#[test]
fn a_look_that_the_game_does_not_draw_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let map = format!(
        "<map width='20' height='20' tilewidth='2' tileheight='2'>\
         <tileset firstgid='1' tilerendersize='grid' fillmode='stretch' {TILESET}</tileset>\
         <objectgroup mode='add'><object type='start' x='20' y='30'/><object gid='1' opacity='0.5'/>\
         </objectgroup></map>"
    );
    Plan::default().file("a.tmx", map).file("t.png", sheet()).save(folder.path());
    let findings = rivetrun_pack::Pack::examine(Some(folder.path())).findings;
    let keys = findings.iter().filter(|it| it.problem.cause.starts_with("the game draws this"));
    let keys = Vec::from_iter(keys.filter_map(|it| it.problem.cause.split('`').nth(1)));
    assert_eq!(keys, ["tilerendersize", "mode", "opacity"]);
}
