//! A pack's files, each as a line with its path and then its bytes; or a zip; or a packed pack.

use std::io::{Cursor, Write};
use std::sync::Arc;

use rivetrun_pack::{Files, Pack};
use rivetrun_presenter::Presenter;
use rivetrun_sim::World;
use rivetrun_sim::scene::Roll;

use super::{PACK, SEAM, parts, play, show_on};

const ZIP: &[u8] = b"PK";
const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";

/// Reads it, plays the beginning of each level, and now and then draws one.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let pack = if bytes.starts_with(ZIP) {
        let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Pack::open(Some(file.path()))
    } else if bytes.starts_with(ZSTD) {
        Pack::from_files(Files::from_bytes(bytes)?)
    } else {
        Pack::from_files(files(bytes))
    };
    let pack = Arc::new(pack.ok()?);
    let mut scenes = Vec::new();
    for level in pack.campaign.ids().take(3) {
        let world = World::new(&pack.campaign, level, 1);
        assert!(world.fits(&pack.campaign));
        scenes.extend(play(world, &pack.campaign));
    }
    // Decoding the pictures takes longer than all the rest.
    if bytes.len().is_multiple_of(8) {
        show_on(&mut Presenter::new(pack).ok()?, &scenes, Roll::default());
    }
    Some(())
}

fn files(bytes: &[u8]) -> Files {
    let file = |part: &[u8]| {
        let (path, body) = part.split_at(part.iter().position(|&it| it == b'\n')?);
        Some((str::from_utf8(path).ok()?.to_owned(), body[1..].to_vec().into()))
    };
    Files(parts(bytes).filter_map(file).collect())
}

const RULES: &[u8] = include_bytes!("../../../shared/pack/builtin/rules.toml");

const TMX: &str = "<map orientation='orthogonal' renderorder='left-up' width='4' height='3' \
tilewidth='32' tileheight='32' parallaxoriginx='2' backgroundcolor='#7c90a8'>
<properties><property name='title' value='A'/><property name='credits'>a|b</property></properties>
<tileset firstgid='1' source='t.tsx'/>
<group offsetx='1' opacity='0.5' tintcolor='#ff00ff'>
<imagelayer repeatx='1' parallaxx='0.5'><image source='sprites/panel.png' trans='090909'/></imagelayer>
<layer class='solid'><data encoding='csv'>0,0,0,1,0,0,0,2147483649,1,1,1,3</data></layer></group>
<objectgroup><object id='1' type='start' x='16' y='64'><point/></object>
<object id='2' gid='2' x='40' y='64' width='8' height='8' rotation='90'/>
<object id='3' template='e.tx' x='70' y='64'/><object id='4' class='door' x='80' y='64'/>
<object id='5' class='solid' x='0' y='0'><polygon points='0,0 9,0 9,9 0,9'/></object>
</objectgroup></map>";

const INFINITE: &str = "<map infinite='1' width='4' height='3' tilewidth='16' tileheight='16'>
<tileset firstgid='1' source='t.tsx'/><layer><data encoding='base64' compression='zlib'>
<chunk x='-2' y='1' width='2' height='1'>eJxjZGBgYARiAAAUAAM=</chunk></data></layer>
<layer><data><chunk x='0' y='1' width='2' height='1'><tile/><tile gid='1'/></chunk></data></layer>
<objectgroup><object type='start' x='-16' y='16'/></objectgroup></map>";

const TSX: &str = "<tileset tilewidth='2' tileheight='2' margin='1' spacing='1' \
objectalignment='top'><tileoffset x='1' y='1'/><image source='sprites/panel.png'/>
<tile id='0' type='solid'/><tile id='1' class='enemy'><properties>
<property name='health' value='77'/></properties></tile>
<tile id='2'><animation><frame tileid='0' duration='9'/></animation></tile></tileset>";

const TX: &str = "<template><tileset firstgid='9' source='t.tsx'/><object gid='10'/></template>";

const TMJ: &str = r#"{"width": 2, "height": 2, "tilewidth": 32, "tileheight": 32,
"tilesets": [{"firstgid": 1, "tilewidth": 2, "tileheight": 2,
  "tiles": [{"id": 0, "type": "solid", "image": "sprites/panel.png", "x": 1, "width": 2}]}],
"layers": [{"type": "group", "layers": [{"type": "tilelayer", "data": [0, 0, 1, 1]}]},
  {"type": "objectgroup", "objects": [{"type": "start", "x": 16, "y": 32, "point": true},
    {"type": "beetle", "x": 50, "y": 32, "properties": [{"name": "contact", "value": 0}]}]}]}"#;

/// Each form of map, each table of figures, and each wrapping.
pub fn seeds() -> Vec<Vec<u8>> {
    let join = |files: &[(&str, &[u8])]| {
        let files = files.iter().map(|(path, bytes)| [path.as_bytes(), b"\n", bytes].concat());
        files.collect::<Vec<_>>().join(SEAM)
    };
    let own = |path: &'static str| (path, &*PACK.files.0[path]);
    let (tileset, json) = (("t.tsx", TSX.as_bytes()), ("a.tmj", TMJ.as_bytes()));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("top/a.tmj", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(json.1).unwrap();
    let sized = [json.0, TMJ].map(|it| [&(it.len() as u32).to_le_bytes(), it.as_bytes()].concat());
    let mut seeds = vec![
        join(&[("a.tmx", TMX.as_bytes()), tileset, ("e.tx", TX.as_bytes())]),
        join(&[("a.tmx", INFINITE.as_bytes()), tileset]),
        join(&[json, ("pack.toml", b"id = 'a'\nfirst = 'a'")]),
        join(&[own("a.tmx"), own("b.tmx"), own("c.tmx"), ("rules.toml", RULES)]),
        zip.finish().unwrap().into_inner(),
        zstd::bulk::compress(&sized.concat(), 1).unwrap(),
    ];
    let tables = ["enemies.toml", "bosses.toml", "foes.toml", "weapons.toml", "sprites/hero.toml"];
    seeds.extend(tables.map(|path| join(&[own("a.tmx"), own("b.tmx"), own("c.tmx"), own(path)])));
    seeds
}
