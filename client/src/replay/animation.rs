//! Writes frames as a GIF that loops.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use rayon::prelude::*;
use rivetrun_presenter::{HEIGHT, WIDTH};

/// How many frames are drawn, and then compressed on every core.
const BATCH: usize = 16;

pub fn enlarge(frame: RgbaImage, scale: u32) -> RgbaImage {
    if scale == 1 {
        frame
    } else {
        resize(&frame, frame.width() * scale, frame.height() * scale, FilterType::Nearest)
    }
}

/// At 30 frames a second: browsers slow down a GIF that asks for 60.
pub fn write(
    path: &Path,
    scale: u32,
    frames: impl Iterator<Item = Result<RgbaImage>>,
) -> Result<()> {
    let [width, height] = [WIDTH, HEIGHT].map(|side| (side as u32 * scale) as u16);
    let mut gif = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    let compress = |(index, frame): (u64, RgbaImage)| {
        let mut frame = gif::Frame::from_rgba_speed(width, height, &mut enlarge(frame, scale), 10);
        frame.delay = ((index + 1) * 100 / 30 - index * 100 / 30) as u16;
        frame.make_lzw_pre_encoded();
        frame
    };
    let mut frames = (0..).zip(frames).map(|(index, frame)| Ok((index, frame?))).peekable();
    while frames.peek().is_some() {
        let batch: Vec<_> = frames.by_ref().take(BATCH).collect::<Result<_>>()?;
        let batch: Vec<gif::Frame> = batch.into_par_iter().map(compress).collect();
        batch.iter().try_for_each(|frame| gif.write_lzw_pre_encoded_frame(frame))?;
    }
    Ok(gif.into_inner()?.flush()?)
}
