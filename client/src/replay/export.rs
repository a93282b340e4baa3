//! `rivetrun replay export`: a picture, an animation or a video with sound, with no display.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, anyhow, bail};
use clap::{Args, value_parser};
use image::RgbaImage;

use indicatif::{ProgressBar, ProgressStyle};

use rivetrun_presenter::{HEIGHT, Presenter, WIDTH};
use rivetrun_sim::TICKS_PER_SECOND;
use rivetrun_sound::{Library, Mixer, SAMPLE_RATE};

use super::animation::{self, enlarge};
use super::screening::{Screening, Setting, flaw};
use crate::files::{blame, write_whole};

#[derive(Args)]
pub struct Export {
    /// A recording or an input script
    file: PathBuf,
    /// What to make: a .png of one tick, a .gif, or an .mp4 with sound, which needs ffmpeg
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The first tick [default: 1; for a picture, the last tick]
    #[arg(long, value_name = "TICK")]
    from: Option<u32>,
    /// The last tick [default: the end]
    #[arg(long, value_name = "TICK")]
    to: Option<u32>,
    /// The hero to follow
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
    hero: u8,
    /// How many times 480×270 to make it [default: 1; for a video, 2]
    #[arg(long, value_parser = value_parser!(u32).range(1..=8))]
    scale: Option<u32>,
    #[command(flatten)]
    setting: Setting,
}

struct Studio {
    screening: Screening,
    presenter: Presenter,
    ticks: RangeInclusive<u32>,
    scale: u32,
    progress: ProgressBar,
}

type Maker = fn(Studio, &Path) -> Result<()>;

impl Export {
    pub fn run(self) -> Result<()> {
        let kind = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let (make, scale): (Maker, u32) = match kind.to_str() {
            Some("png") => (Studio::picture, 1),
            Some("gif") => (Studio::animation, 1),
            Some("mp4") => (Studio::video, 2),
            _ => bail!(blame(&self.output, "the name must end in .png, .gif or .mp4")),
        };
        let screening = Screening::open(&self.file, &self.setting, self.hero)?;
        if let Some(flaw) = flaw(screening.projector.recording().ending) {
            eprintln!("rivetrun: {}", blame(&self.file, flaw));
        }
        let length = screening.projector.length();
        let to = self.to.unwrap_or(length).min(length);
        let from = self.from.unwrap_or(if kind == "png" { to } else { 1 }).max(1);
        if from > to {
            bail!(blame(
                &self.file,
                format!(
                    "it has {length} ticks, and none from {from} to {}",
                    self.to.unwrap_or(length)
                )
            ));
        }
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
        let progress = ProgressBar::new((to - from + 1).into()).with_style(style);
        let (presenter, scale) = (Presenter::new(screening.pack())?, self.scale.unwrap_or(scale));
        let studio = Studio { screening, presenter, ticks: from..=to, scale, progress };
        write_whole(&self.output, |draft| make(studio, draft))
    }
}

impl Studio {
    fn frame(&mut self, tick: u32) -> Result<RgbaImage> {
        self.screening.go_to(tick, &mut self.presenter)?;
        self.presenter.draw(&self.screening.scene, &self.screening.viewer());
        self.progress.set_position((tick - self.ticks.start()).into());
        Ok(self.presenter.canvas().image().clone())
    }

    fn picture(mut self, path: &Path) -> Result<()> {
        let frame = self.frame(*self.ticks.start())?;
        Ok(enlarge(frame, self.scale).save_with_format(path, image::ImageFormat::Png)?)
    }

    fn animation(mut self, path: &Path) -> Result<()> {
        animation::write(
            path,
            self.scale,
            self.ticks.clone().step_by(2).map(|tick| self.frame(tick)),
        )
    }

    fn soundtrack(&mut self, path: &Path) -> Result<()> {
        let mut mixer = Mixer::new(Library::parse(self.screening.pack().files.audio())?);
        let mut samples = BufWriter::new(File::create(path)?);
        let elapsed = |ticks: u64| ticks * u64::from(SAMPLE_RATE) / u64::from(TICKS_PER_SECOND);
        for (count, tick) in (0..).zip(self.ticks.clone()) {
            for cue in self.screening.go_to(tick, &mut self.presenter)? {
                mixer.play(&cue.sound, cue.volume, cue.pan);
            }
            mixer.music(self.presenter.song(&self.screening.scene));
            for frame in (elapsed(count)..elapsed(count + 1)).map(|_| mixer.frame()) {
                samples
                    .write_all([frame.left, frame.right].map(f32::to_le_bytes).as_flattened())?;
            }
        }
        self.screening.again(*self.ticks.start(), &mut self.presenter)?;
        Ok(samples.flush()?)
    }

    fn video(mut self, path: &Path) -> Result<()> {
        let sound = tempfile::NamedTempFile::new()?;
        self.soundtrack(sound.path())?;
        let inputs = format!(
            "-v error -y -f rawvideo -pix_fmt rgba -s {WIDTH}x{HEIGHT} -r {TICKS_PER_SECOND} -i pipe: \
             -f f32le -ar {SAMPLE_RATE} -ac 2 -i"
        );
        let outputs = format!(
            "-vf scale=iw*{0}:ih*{0}:flags=neighbor -c:v libx264 -preset veryfast -crf 20 -pix_fmt yuv420p \
             -c:a aac -ar 48000 -movflags +faststart -f mp4",
            self.scale
        );
        let mut ffmpeg = Command::new("ffmpeg")
            .args(inputs.split(' '))
            .arg(sound.path())
            .args(outputs.split(' '))
            // A name with a colon in it is then no protocol.
            .arg(std::path::absolute(path)?)
            .stdin(Stdio::piped())
            .spawn()
            .map_err(|error| {
                anyhow!("a video needs the ffmpeg program, which cannot be started: {error}")
            })?;
        let mut pipe = ffmpeg.stdin.take().ok_or_else(|| anyhow!("ffmpeg takes no input"))?;
        let sent =
            self.ticks.clone().try_for_each(|tick| anyhow::Ok(pipe.write_all(&self.frame(tick)?)?));
        drop(pipe);
        if ffmpeg.wait()?.success() {
            sent
        } else {
            bail!("ffmpeg has failed; its reason is above")
        }
    }
}
