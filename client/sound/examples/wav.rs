//! Writes a pack's songs and effects as WAV files, and prints their levels.
//!
//! `cargo run --release -p rivetrun-sound --example wav -- PACK_FOLDER OUT_FOLDER`

#[path = "../tests/pack/mod.rs"]
mod pack;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use rivetrun_sound::{Frame, SAMPLE_RATE};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.as_slice() {
        [pack, out] => export(Path::new(pack), Path::new(out)),
        _ => Err("usage: wav PACK_FOLDER OUT_FOLDER".into()),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn export(pack: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
    let library = pack::read(pack)?;
    println!("name                 seconds  peak dB  RMS dB  loudest 100 ms  x real time");
    let songs = library.songs().map(|song| ("music", song));
    for (folder, (name, score)) in songs.chain(library.effects().map(|effect| ("sounds", effect))) {
        let started = Instant::now();
        let frames: Vec<Frame> = score.render().take(score.frames()).collect();
        let speed = score.seconds() / started.elapsed().as_secs_f32();
        println!(
            "{:20} {:7.2} {:8.1} {:7.1} {:15.1} {speed:12.0}",
            format!("{folder}/{name}"),
            score.seconds(),
            20.0 * pack::peak(&frames).log10(),
            pack::level(&frames),
            pack::loudest(&frames),
        );
        fs::create_dir_all(out.join(folder))?;
        write(&out.join(folder).join(format!("{name}.wav")), &frames)?;
    }
    Ok(())
}

fn write(path: &Path, frames: &[Frame]) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(path, format)?;
    for sample in frames.iter().flat_map(|frame| [frame.left, frame.right]) {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()
}
