//! Runs the two programs, as they were last built, in a folder and on displays of their own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::Machine;

/// A user's folder. The programs keep their data in its `data`.
pub struct Home {
    folder: TempDir,
    variables: Vec<(String, String)>,
    /// What goes before each command: the way to a machine.
    prefix: Vec<String>,
}

/// What a program printed, and how it ended.
pub struct Outcome {
    /// Its exit status.
    pub status: i32,
    /// Its results.
    pub out: String,
    errors: String,
}

/// A program that is running. Dropping it kills it.
pub struct Running(Child);

/// An X server with one screen that is as large as the game's window.
pub struct Display {
    name: String,
    _server: Running,
}

/// Waits for something that real processes do in their own time.
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(90), "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Home {
    /// An empty one.
    #[expect(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Home {
        Home { folder: tempfile::tempdir().unwrap(), variables: Vec::new(), prefix: Vec::new() }
    }

    /// The same, with a variable set for its programs.
    pub fn with(mut self, variable: &str, value: &str) -> Home {
        self.variables.push((variable.into(), value.into()));
        self
    }

    /// The same, with its programs run on `machine`.
    pub fn on(mut self, machine: &Machine) -> Home {
        self.prefix.extend(machine.prefix());
        self
    }

    /// A path in it.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves a file in it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// A command line that is ready to run in it.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = std::env::current_exe()
            .unwrap()
            .ancestors()
            .nth(2)
            .unwrap()
            .join(words.next().unwrap())
            .with_extension(std::env::consts::EXE_EXTENSION);
        assert!(program.exists(), "run `cargo build --workspace` first, as scripts/test does");
        let mut front = self.prefix.iter().map(PathBuf::from).chain([program]);
        let mut command = Command::new(front.next().unwrap());
        command
            .args(front)
            .args(words)
            .current_dir(&self.folder)
            .env("RIVETRUN_DATA_DIR", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.envs(self.variables.clone());
        command
    }

    /// Runs a command line to its end.
    pub fn run(&self, line: &str) -> Outcome {
        Home::finish(self.command(line))
    }

    /// The same, with so many MiB for its data. Past that it is aborted, on Linux alone.
    pub fn run_within(&self, mebibytes: u32, line: &str) -> Outcome {
        if !cfg!(target_os = "linux") {
            return self.run(line);
        }
        let (plain, mut limited) = (self.command(line), Command::new("prlimit"));
        limited
            .arg(format!("--data={}", mebibytes << 20))
            .arg(plain.get_program())
            .args(plain.get_args())
            .current_dir(&self.folder);
        limited.env("RIVETRUN_DATA_DIR", self.path("data")).env("RAYON_NUM_THREADS", "2");
        Home::finish(limited)
    }

    /// Runs a command that was made ready to its end.
    pub fn finish(mut command: Command) -> Outcome {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    /// Starts one.
    pub fn spawn(&self, line: &str) -> Running {
        Running::start(self.command(line).stderr(Stdio::null()))
    }
}

impl Outcome {
    /// Its results, after checking that it exited with 0.
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    /// Its errors, after checking that it exited with 1.
    pub fn failed(self) -> String {
        assert_eq!(self.status, 1, "{}", self.errors);
        self.errors
    }
}

impl Running {
    /// Starts a command, with its results piped.
    pub fn start(command: &mut Command) -> Running {
        let child = command.stdout(Stdio::piped()).spawn();
        Running(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// The first line that it prints.
    pub fn line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .expect("it has ended")
            .unwrap()
    }

    /// Waits for its exit status.
    pub fn wait(&mut self) -> i32 {
        eventually("the program ends", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code().expect("a signal ended it")
    }

    /// Sends it SIGTERM, and waits for its exit status.
    pub fn terminate(&mut self) -> i32 {
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().unwrap();
        self.wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Display {
    /// Starts one under a free number.
    #[expect(clippy::new_without_default, reason = "it starts a process")]
    pub fn new() -> Display {
        let options = "-displayfd 1 -screen 0 960x540x24 -nolisten tcp -noreset";
        let mut server =
            Running::start(Command::new("Xvfb").args(options.split(' ')).stderr(Stdio::null()));
        Display { name: format!(":{}", server.line()), _server: server }
    }

    /// What `DISPLAY` is for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs a shell line on it, and returns what that prints.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        Command::new("sh").args(["-c", line]).env("DISPLAY", &self.name).output().unwrap().stdout
    }

    /// Starts a command line on it, and gives its window the focus. Its errors go to `errors`.
    pub fn open(&self, home: &Home, line: &str) -> Running {
        let errors = std::fs::File::create(home.path("errors")).unwrap();
        let running = Running::start(home.command(line).env("DISPLAY", &self.name).stderr(errors));
        self.focus(&running);
        running
    }

    /// Waits for a program's window, and gives it the focus.
    pub fn focus(&self, program: &Running) {
        let search = format!("search --all --onlyvisible --pid {} --name Rivetrun", program.id());
        eventually("a window opens", || !self.tool(&format!("xdotool {search}")).is_empty());
        self.send(&format!("{search} windowraise windowfocus --sync"));
    }

    /// The text that has been copied on it.
    pub fn clipboard(&self) -> String {
        String::from_utf8(self.tool("xclip -out -selection clipboard")).unwrap()
    }

    /// Runs `xdotool` with these arguments.
    pub fn send(&self, arguments: &str) {
        self.tool(&format!("xdotool {arguments}"));
    }

    /// What is on its screen.
    pub fn picture(&self) -> image::RgbImage {
        image::RgbImage::from_raw(960, 540, self.tool("import -window root -depth 8 rgb:-"))
            .unwrap()
    }
}
