//! Rebuilds the crate when the embedded pack changes.

fn main() {
    println!("cargo::rerun-if-changed=builtin");
    println!("cargo::rerun-if-changed=starter");
}
