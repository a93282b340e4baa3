//! Rotation by whole degrees, from a sine table that the compiler works out in integers.

use crate::{Point, Sub};

const ONE: i64 = 1 << 30;
const PI: i64 = 3_373_259_426;

/// The sines of 0° to 90°, by Taylor series.
const QUARTER: [i64; 91] = {
    let mut table = [0; 91];
    let mut degrees = 0;
    while degrees <= 90 {
        let x = PI * degrees as i64 / 180;
        let (mut term, mut n) = (x, 1);
        while term != 0 {
            table[degrees] += term;
            term = -(term * x / ONE) * x / ONE / ((n + 1) * (n + 2));
            n += 2;
        }
        degrees += 1;
    }
    table
};

fn sine(degrees: i32) -> i64 {
    let turn = degrees.rem_euclid(360) as usize;
    let half = turn % 180;
    let size = QUARTER[half.min(180 - half)];
    if turn < 180 { size } else { -size }
}

impl Point {
    /// Turned clockwise on the screen.
    pub fn rotated(self, degrees: i32) -> Point {
        let (sin, cos) = (sine(degrees), sine(degrees + 90));
        let (x, y) = (i64::from(self.x.0), i64::from(self.y.0));
        let round = |value: i64| Sub((value + ONE / 2).div_euclid(ONE) as i32);
        Point::new(round(x * cos - y * sin), round(x * sin + y * cos))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_agrees_with_trigonometry_at_every_degree() {
        for degrees in -360..=720 {
            let turned = Point::new(Sub(100_001), Sub::ZERO).rotated(degrees);
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            assert!((f64::from(turned.x.0) - cos * 100_001.0).abs() < 0.51, "{degrees}°");
            assert!((f64::from(turned.y.0) - sin * 100_001.0).abs() < 0.51, "{degrees}°");
        }
    }
}
