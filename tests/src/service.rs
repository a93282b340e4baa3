//! A dedicated server in a process of its own, as its operator sees it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use rivetrun_net::{Call, Invite};
use rivetrun_pack::Pack;

use crate::{Home, eventually};

/// One that is running on loopback. Dropping it kills it, as `kill -9` does.
pub struct Service {
    /// What it printed.
    pub invite: Invite,
    process: Child,
    log: Arc<Mutex<String>>,
    scribe: Option<JoinHandle<()>>,
}

impl Service {
    /// Starts one with these options, on a free port unless they name one.
    pub fn start(home: &Home, options: &str) -> Service {
        Service::start_with(home, options, &[])
    }

    /// The same, with variables.
    pub fn start_with(home: &Home, options: &str, variables: &[(&str, &str)]) -> Service {
        let plain = home.command(format!("rivetrun-server {options}").trim_end());
        // With the signal ignored, a limit on files' sizes fails writes as a full disk does.
        let mut command =
            Command::new(if cfg!(unix) { "sh".as_ref() } else { plain.get_program() });
        if cfg!(unix) {
            command.args(["-c", "trap '' XFSZ; exec \"$@\"", "sh"]).arg(plain.get_program());
        }
        command.args(plain.get_args()).current_dir(home.path(""));
        command.env("RIVETRUN_DATA_DIR", home.path("data")).env("RIVETRUN_LISTEN", "127.0.0.1:0");
        command.envs(variables.iter().copied()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, log) = (command.spawn().unwrap(), Arc::<Mutex<String>>::default());
        let (errors, kept) = (BufReader::new(process.stderr.take().unwrap()), log.clone());
        let scribe = std::thread::spawn(move || {
            errors.lines().for_each(|line| *kept.lock().unwrap() += &(line.unwrap() + "\n"));
        });
        let Some(line) = BufReader::new(process.stdout.take().unwrap()).lines().next() else {
            process.wait().unwrap();
            scribe.join().unwrap();
            panic!("it did not start: {}", log.lock().unwrap());
        };
        Service { invite: line.unwrap().parse().unwrap(), process, log, scribe: Some(scribe) }
    }

    /// How a new player calls one of its private rooms.
    pub fn call(&self, pack: &Arc<Pack>, room: &str) -> Call {
        let invite = Invite { room: Some(room.parse().unwrap()), ..self.invite.clone() };
        Call::new(invite, pack.clone(), rivetrun_net::udp())
    }

    /// All that it has logged.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Its answer to a request for `path` at its `--metrics` address, headers and all.
    pub fn get(&self, path: &str) -> String {
        eventually("it serves metrics", || self.log().contains("serving metrics"));
        let log = self.log();
        let port =
            log.split_once("127.0.0.1:").unwrap().1.split(|it: char| !it.is_numeric()).next();
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", port.unwrap())).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// The value of one series, which is named without its prefix.
    pub fn metric(&self, series: &str) -> f64 {
        let (all, start) = (self.get("/metrics"), format!("rivetrun_{series} "));
        all.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok()).expect(series)
    }

    /// The most memory that it has held, in MiB.
    pub fn peak_memory(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let figure = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        figure.parse::<u64>().unwrap() >> 10
    }

    /// Makes all its writes to files fail, or lets them work again.
    pub fn fill_the_disk(&self, is_full: bool) {
        let limit = if is_full { "--fsize=0:" } else { "--fsize=unlimited:" };
        let pid = format!("--pid={}", self.process.id());
        assert!(Command::new("prlimit").args([&pid, limit]).status().unwrap().success());
    }

    /// Sends it a signal, such as `TERM`, and waits for its exit status.
    pub fn signal(&mut self, name: &str) -> i32 {
        let kill = format!("kill -{name} {}", self.process.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.wait()
    }

    /// Waits for its exit status, and for the end of its log.
    pub fn wait(&mut self) -> i32 {
        eventually("the server ends", || self.process.try_wait().unwrap().is_some());
        self.scribe.take().map(JoinHandle::join);
        self.process.wait().unwrap().code().expect("a signal ended it")
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
