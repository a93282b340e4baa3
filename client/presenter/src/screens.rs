//! The title, and the panels that words are shown on.

use rivetrun_sim::{Seat, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, Stamp, WIDTH};
use crate::font::Pen;
use crate::palette::{GREY, INK, WHITE, YELLOW};
use crate::{Spot, map, spot};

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

/// The logo over the start of the first level, where the hero waits.
pub(crate) fn title(canvas: &mut Canvas, art: &Art, tick: Tick, line: &str) {
    let level = art.pack.campaign.level(art.pack.first);
    let (scenery, start) = (&art.pack.scenery[&level.name], spot(level.starts[0]));
    let corner = [(start[0] - WIDTH / 2).max(0), (start[1] - 220).min(scenery.size[1] - HEIGHT)];
    let view = map::View { art, scenery, corner, tick, broken: Default::default() };
    view.draw_ground(canvas);
    scenery.layers.iter().for_each(|layer| view.draw(canvas, layer));
    art.put(
        canvas,
        ("hero", "idle"),
        tick.0,
        Seat(0),
        [start[0] - corner[0], start[1] - corner[1]],
    );
    art.put(canvas, ("logo", "idle"), tick.0, Seat(0), [WIDTH / 2, 64]);
    let colour = if tick.0 % 60 < 40 { WHITE } else { YELLOW };
    art.font.write(canvas, line, [WIDTH / 2, 112], Pen::centred(colour));
}

pub(crate) fn dialogue(canvas: &mut Canvas, art: &Art, heading: &str, rows: &[String]) {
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
