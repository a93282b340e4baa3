//! The title, and the panels that words are shown on.

use rivetrun_pack::scenery::Content;
use rivetrun_sim::{Seat, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, Stamp, WIDTH};
use crate::{Spot, map};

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
pub(crate) fn title(canvas: &mut Canvas, art: &Art, tick: Tick, has_the_logo: bool) {
    const FLOOR: i32 = 240;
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
    if has_the_logo {
        art.put(canvas, ("logo", "idle"), tick.0, Seat(0), [WIDTH / 2, 56]);
    }
}
