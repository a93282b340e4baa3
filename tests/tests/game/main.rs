//! The game, tested through what its crates and programs offer. One binary keeps linking short.
//!
//! Tests that need Xvfb or network namespaces are built on Linux alone.

mod archives;
mod boundaries;
mod campaign;
mod checking;
mod commands;
mod company;
mod determinism;
#[cfg(target_os = "linux")]
mod devices;
mod exports;
mod fleet;
#[cfg(target_os = "linux")]
mod friends;
mod fuzzing;
mod hostile;
mod ids;
mod joining;
mod limits;
mod links;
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
mod stored;
#[cfg(target_os = "linux")]
mod theatre;
mod tiled;
#[cfg(target_os = "linux")]
mod windows;
