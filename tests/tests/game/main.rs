//! The game, tested through what its crates and programs offer. One binary keeps linking short.

mod archives;
mod boundaries;
mod checking;
mod commands;
mod company;
mod determinism;
mod exports;
mod fleet;
mod hostile;
mod joining;
mod limits;
mod online;
mod operating;
mod packs;
mod pictures;
mod prediction;
mod recordings;
mod restarts;
mod rules;
mod scripts;
mod serving;
mod sharing;
mod sieges;
mod theatre;
mod tiled;
mod windows;
