//! Each rule as a small map, a script and what must follow. A cell is 16 px.

mod bosses;
mod coop;
mod duel;
mod enemies;
mod gun;
mod life;
mod machines;
mod movement;
mod progress;
mod properties;
mod world;

/// The least and the greatest of some figures.
fn span(figures: impl Iterator<Item = f64>) -> (f64, f64) {
    figures.fold((f64::MAX, f64::MIN), |(least, most), it| (least.min(it), most.max(it)))
}

/// The direction of each shot, in degrees clockwise from right.
fn angles(shots: &[rivetrun_sim::Shot]) -> Vec<i32> {
    let angle = |(x, y): (f64, f64)| (y.atan2(x).to_degrees().round() as i32).rem_euclid(360);
    shots.iter().map(|shot| angle(rivetrun_tests::Drill::pixels(shot.path.velocity))).collect()
}
