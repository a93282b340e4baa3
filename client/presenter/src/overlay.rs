//! What F3 shows: the boxes that the rules use, and the connection's figures.

use rivetrun_sim::Rect;
use rivetrun_sim::scene::Outline;

use crate::art::Art;
use crate::canvas::Canvas;
use crate::font::Pen;
use crate::palette::{BLUE, GOLD, GREEN, GREY, INK, RED, WHITE, YELLOW};
use crate::{Spot, spot};

/// A look under the picture.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// Colliders and sight ranges.
    pub outlines: Vec<(Outline, Rect)>,
    /// Lines of figures.
    pub figures: Vec<String>,
}

impl Overlay {
    pub(crate) fn draw_outlines(&self, canvas: &mut Canvas, corner: Spot) {
        for &(kind, area) in &self.outlines {
            let (colour, edge, inside) = match kind {
                Outline::Wall => (GREY, 110, 0),
                Outline::Foothold => (BLUE[1], 220, 0),
                Outline::Danger => (RED[1], 255, 60),
                Outline::Friend => (GREEN[2], 255, 40),
                Outline::Trigger => (WHITE, 200, 0),
                Outline::Sight => (GOLD[1], 150, 30),
            };
            let ([left, top], [width, height]) = (spot(area.corner()), spot(area.size()));
            let [x, y] = [left - corner[0], top - corner[1]];
            canvas.shade([x, y], [width, height], colour, inside);
            for (at, size) in [
                ([x, y], [width, 1]),
                ([x, y + height - 1], [width, 1]),
                ([x, y], [1, height]),
                ([x + width - 1, y], [1, height]),
            ] {
                canvas.shade(at, size, colour, edge);
            }
        }
    }

    pub(crate) fn draw_figures(&self, canvas: &mut Canvas, art: &Art) {
        for (y, line) in (46..).step_by(12).zip(&self.figures) {
            canvas.shade([2, y], [art.font.width(line) + 6, 12], INK, 170);
            art.font.write(canvas, line, [5, y], Pen::left(YELLOW));
        }
    }
}
