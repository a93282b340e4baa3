//! The words and marks above doors and dials.

use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Point, Rect, Seat};

use crate::art::Art;
use crate::canvas::Canvas;
use crate::font::Pen;
use crate::palette::{GREY, INK, STEEL, WHITE, YELLOW};
use crate::{Spot, Viewer, spot};

/// From a door's or a dial's feet to the top of its sign.
const DOOR: i32 = 62;
const DIAL: i32 = 46;
/// About the space that a hero takes up.
const HERO: Point = Point::px(12, 22);

pub(crate) fn draw(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    viewer: &Viewer,
    own: &[Seat],
    corner: Spot,
) {
    let [wide, tall] = canvas.size();
    let campaign = &art.pack.campaign;
    let Some(level) = campaign.find(&scene.level).map(|id| campaign.level(id)) else { return };
    let view =
        Rect::new(Point::px(corner[0], corner[1]), Point::px(wide, tall)).grown(Point::px(80, 80));
    let own =
        own.iter().filter_map(|&seat| scene.hero(seat)).map(|hero| Rect::standing(hero.at, HERO));
    let is_at = |area: Rect| scene.phase.is_in_play() && own.clone().any(|own| own.overlaps(area));
    let above = |area: Rect, height: i32| {
        let [x, y] = spot(area.feet());
        [x - corner[0], y - corner[1] - height]
    };
    let label = |canvas: &mut Canvas, text: &str, [x, y]: Spot, colour| {
        let width = art.font.width(text) + 7;
        let x = x.clamp(width / 2, wide.max(width) - width / 2);
        canvas.shade([x - width / 2, y], [width, 12], INK, 170);
        art.font.write(canvas, text, [x, y], Pen::centred(colour));
    };
    for (_, door) in level.doors.within(view) {
        let ([x, y], is_locked) = (above(door.area, DOOR), door.is_locked(&scene.finished));
        let to = door.to.map(|(to, _)| to).filter(|_| door.finishes && !door.sign.is_empty());
        if !door.sign.is_empty() && (0..wide).contains(&x) {
            label(canvas, &door.sign, [x, y], if is_locked { STEEL[2] } else { WHITE });
        }
        let done = to.filter(|to| scene.finished.has(to.0.into())).map(|_| "done");
        let secrets = to.into_iter().filter(|_| !is_locked).flat_map(|to| campaign.secrets(to));
        let secrets = secrets.map(|it| if scene.found.has(it) { "secret" } else { "no-secret" });
        let marks: Vec<&str> = done.into_iter().chain(secrets.take(4)).collect();
        for (place, mark) in (0..).zip(&marks) {
            let at = [x + 1 - marks.len() as i32 * 5 + place * 10, y - 10];
            art.put(canvas, ("hud-icon", mark), 0, Seat(0), at);
        }
        if !is_at(door.area) || !door.press && !is_locked {
            continue;
        }
        let title = |level| art.pack.scenery[&campaign.level(level).name].title.as_str();
        let mut lacking = door.needs.iter().filter(|it| !scene.finished.has(it.0.into()));
        let prompt = match (lacking.next(), lacking.count()) {
            (Some(&level), 0) => format!("Finish {} first", title(level)),
            (Some(_), more) => format!("Finish {} more levels first", more + 1),
            _ => format!("{}: {}", viewer.key("up"), to.map_or("go in", title)),
        };
        label(canvas, &prompt, above(door.area, -4), if is_locked { GREY } else { YELLOW });
    }
    for (_, dial) in level.dials.within(view) {
        let (word, is_set) = (dial.difficulty.word(), dial.difficulty == scene.difficulty);
        let at = above(dial.area, DIAL);
        if (0..wide).contains(&at[0]) {
            label(canvas, &word.to_uppercase(), at, if is_set { YELLOW } else { STEEL[2] });
        }
        if is_at(dial.area) && !is_set {
            let prompt = format!("{}: play on {word}", viewer.key("up"));
            label(canvas, &prompt, above(dial.area, -4), YELLOW);
        }
    }
}
