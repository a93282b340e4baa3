//! The title, and the panels that words are shown on.

use rivetrun_pack::scenery::Content;
use rivetrun_sim::{Seat, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, Stamp, WIDTH};
use crate::font::Pen;
use crate::palette::{GREY, INK, WHITE, YELLOW};
use crate::{Spot, map};

const LINE: i32 = 13;

/// The `panel` sprite, stretched by repeating its middle third.
pub(crate) fn panel(canvas: &mut Canvas, art: &Art, at: Spot, size: Spot) {
    let Some(whole) = art.pose("panel", "idle", 0, Seat(0)).map(|pose| pose.stamp) else { return };
    let [across, down] = [0, 1].map(|axis| {
        let third = (whole.size[axis] / 3).max(1);
        let middles =
            (third..size[axis] - third).step_by(third as usize).map(move |to| (to, third));
        let ends = [(0, 0), (size[axis] - third, whole.size[axis] - third)];
        middles.chain(ends).map(move |(to, from)| (at[axis] + to, whole.from[axis] + from, third))
    });
    for (y, top, height) in down {
        for (x, left, width) in across.clone() {
            canvas.stamp(&Stamp { from: [left, top], size: [width, height], ..whole }, [x, y]);
        }
    }
}

/// The logo, and a team that runs along a girder in front of the first level's backdrops.
pub(crate) fn title(canvas: &mut Canvas, art: &Art, tick: Tick, line: &str) {
    const FLOOR: i32 = 226;
    let level = art.pack.campaign.level(art.pack.first);
    let (scenery, run) = (&art.pack.scenery[&level.name], (tick.0 % 100_000 * 3 / 2) as i32);
    let corner = [run, (scenery.size[1] - HEIGHT).max(0)];
    let view = map::View { art, scenery, corner: Some(corner), tick, broken: Default::default() };
    view.draw_ground(canvas);
    let backdrops = scenery.layers.iter().filter(|it| matches!(it.content, Content::Image { .. }));
    backdrops.for_each(|layer| view.draw(canvas, layer));
    for x in (-run % 16..WIDTH).step_by(16) {
        art.put(canvas, ("mover", "middle"), tick.0, Seat(0), [x, FLOOR]);
    }
    for seat in 0..4 {
        let at = [WIDTH / 2 + 60 - i32::from(seat) * 40, FLOOR];
        art.put(canvas, ("hero", "run"), tick.0 + u32::from(seat) * 11, Seat(seat), at);
    }
    art.put(canvas, ("logo", "idle"), tick.0, Seat(0), [WIDTH / 2, 64]);
    let colour = if tick.0 % 60 < 40 { WHITE } else { YELLOW };
    art.font.write(canvas, line, [WIDTH / 2, 112], Pen::centred(colour));
}

pub(crate) fn dialogue(canvas: &mut Canvas, art: &Art, heading: &str, rows: &[&str]) {
    const INSIDE: i32 = 300;
    let rows: Vec<String> = rows.iter().flat_map(|row| art.font.wrap(row, INSIDE)).collect();
    let height = rows.len() as i32 * LINE + 42;
    let top = (HEIGHT - height) / 2;
    canvas.shade([0, 0], [WIDTH, HEIGHT], INK, 110);
    panel(canvas, art, [(WIDTH - INSIDE) / 2 - 14, top], [INSIDE + 28, height]);
    art.font.write(canvas, heading, [WIDTH / 2, top + 10], Pen::centred(YELLOW));
    for (y, row) in (top + 30..).step_by(LINE as usize).zip(&rows) {
        let Some((label, value)) = row.split_once('\t') else {
            art.font.write(canvas, row, [WIDTH / 2, y], Pen::centred(WHITE));
            continue;
        };
        art.font.write(canvas, label, [WIDTH / 2 - 8, y], Pen::right(GREY));
        art.font.write(canvas, value, [WIDTH / 2 + 4, y], Pen::left(WHITE));
    }
}
