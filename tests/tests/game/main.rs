//! The game, tested through what its crates and programs offer. One binary keeps linking short.

mod archives;
mod boundaries;
mod campaign;
mod checking;
mod commands;
mod company;
mod determinism;
mod exports;
mod hostile;
mod joining;
mod limits;
mod online;
mod packs;
mod pictures;
mod prediction;
mod recordings;
mod rules;
mod scripts;
mod sharing;
mod theatre;
mod tiled;
mod windows;
