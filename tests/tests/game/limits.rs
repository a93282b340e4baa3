//! Packs past each limit. `rivetrun check` must name it, within 256 MiB.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use rivetrun_pack::Files;
use rivetrun_tests::{Home, Plan};

fn map(size: &str, inside: &str) -> Plan {
    Plan::default()
        .file("a.tmx", format!("<map {size} tilewidth='16' tileheight='16'>{inside}</map>"))
}

const SMALL: &str = "width='9' height='9'";

/// A PNG that only claims to be so large.
fn claims(width: u32, height: u32) -> Vec<u8> {
    let mut png = crate::tiled::sheet();
    png[16..24].copy_from_slice([width, height].map(u32::to_be_bytes).as_flattened());
    let sum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&sum.to_be_bytes());
    png
}

fn assert_refused(home: &Home, pack: &str, wanted: &str) {
    let outcome = home.run_within(256, &format!("rivetrun check {pack}"));
    assert!(outcome.status == 1 && outcome.out.contains(wanted), "{wanted}: {}", outcome.out);
}

#[test]
fn a_map_past_a_limit_is_refused_by_name() {
    let image = |name| format!("<imagelayer><image source='{name}.png'/></imagelayer>");
    let placed = "<objectgroup><object template='0.tx'/></objectgroup>";
    let template = |next: u32| format!("<template><object template='{next}.tx'/></template>");
    let bomb = BASE64_STANDARD
        .encode(zstd::encode_all(std::io::Read::take(std::io::repeat(0), 1 << 29), 1).unwrap());
    let chunk = |at: u32| format!("<chunk x='{at}' y='{at}' width='1' height='1'>1</chunk>");
    let json_groups = format!(
        r#"{{"tilewidth": 1, {}"layers": []{}}}"#,
        r#""layers": [{"type": "group", "#.repeat(5000),
        "}]".repeat(5000)
    );
    for (plan, wanted) in [
        (map("width='2001' height='2000'", ""), "at most 4000000 cells"),
        (
            map(
                SMALL,
                &format!("<layer><data encoding='csv'>{}{}</data></layer>", chunk(0), chunk(9999)),
            ),
            "at most 4000000 cells",
        ),
        (map("width='2000' height='2000'", &"<layer/>".repeat(5)), "at most 16000000 cells"),
        (map(SMALL, &"<objectgroup/>".repeat(65)), "at most 64 layers"),
        (
            map(SMALL, &format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(10_001))),
            "at most 10000 objects",
        ),
        (map(SMALL, &"<a/>".repeat(3_000_000)), "at most 1000000 elements"),
        (
            map(SMALL, &format!("{}{}", "<group>".repeat(33), "</group>".repeat(33))),
            "nested 32 deep",
        ),
        (map(SMALL, &"<group>".repeat(100_000)), "nested 32 deep"),
        (Plan::default().file("a.tmj", json_groups), "nested 32 deep"),
        (map(SMALL, placed).file("0.tx", template(0)), "includes itself"),
        (
            (0..40).fold(map(SMALL, placed), |plan, it| {
                plan.file(&format!("{it}.tx"), template(it + 1))
            }),
            "nested more than 32 deep",
        ),
        (map(SMALL, &image("a")).file("a.png", claims(8193, 1)), "8192 px a side"),
        (map(SMALL, &image("a")).file("a.png", claims(8192, 8192)), "256 MiB in all"),
        (
            map(
                SMALL,
                &format!("<layer><data encoding='base64' compression='zstd'>{bomb}</data></layer>"),
            ),
            "but there are more",
        ),
        (
            (0..4096).fold(map(SMALL, ""), |plan, it| plan.file(&format!("{it}"), "")),
            "at most 4096 files",
        ),
    ] {
        let home = Home::new();
        plan.save(&home.path("pack"));
        assert_refused(&home, "pack", wanted);
    }
}

#[test]
fn a_pack_past_64_mib_is_refused_as_a_folder_a_zip_and_a_download() {
    let home = Home::new();
    map(SMALL, "").save(&home.path("pack"));
    std::fs::File::create(home.path("pack/b.tmx")).unwrap().set_len(1 << 30).unwrap();
    assert_refused(&home, "pack", "at most 64 MiB");

    let mut zip = zip::ZipWriter::new(std::fs::File::create(home.path("pack.zip")).unwrap());
    zip.start_file("a.tmx", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    zip.write_all(&vec![0; 65 << 20]).unwrap();
    zip.finish().unwrap();
    assert_refused(&home, "pack.zip", "at most 64 MiB");

    let lying = [&1_u32.to_le_bytes()[..], b"a", &u32::MAX.to_le_bytes()].concat();
    assert_eq!(Files::from_bytes(&zstd::bulk::compress(&lying, 1).unwrap()), None);
}
