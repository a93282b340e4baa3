//! What the tests and benchmarks share: small levels, scripted games and a simulated network.

mod drill;
pub mod fairness;
mod forgery;
mod machine;
mod network;
mod party;
mod plan;
mod programs;
mod service;
mod stress;
pub mod trials;

pub use drill::Drill;
pub use forgery::{chunks, forge, under_other_rules};
pub use machine::Machine;
pub use network::{Conditions, Network};
pub use party::{Party, Witness};
pub use plan::Plan;
pub use programs::{Display, Home, Outcome, Running, eventually};
pub use service::Service;
pub use stress::{
    Mashing, campaign_from, gauntlet, played_by_bots, route_file, sync_test, workshop,
};
