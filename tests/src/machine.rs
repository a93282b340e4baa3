//! Computers of a test's own: network namespaces, from which no packet can get out.

use std::process::Command;

use crate::Running;

/// A network namespace, which lasts until it is dropped.
pub struct Machine(Running);

const KEEPER: [&str; 3] = ["sh", "-c", "ip link set lo up && echo ready && exec sleep 3600"];

impl Machine {
    /// One with nothing but loopback. It needs no privilege.
    #[expect(clippy::new_without_default, reason = "it starts a process")]
    pub fn new() -> Machine {
        Machine::keep(Command::new("unshare").args(["--map-root-user", "--net"]))
    }

    fn keep(unshare: &mut Command) -> Machine {
        let mut keeper = Running::start(unshare.args(KEEPER).env("PATH", Machine::path()));
        assert_eq!(keeper.line(), "ready");
        Machine(keeper)
    }

    /// Debian keeps the network tools off an ordinary user's path.
    fn path() -> String {
        format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap())
    }

    /// Another, at `address` on a cable whose end here is called `port`.
    pub fn wired(&self, port: &str, address: &str) -> Machine {
        let other = Machine::keep(self.command().args(["unshare", "--net"]));
        let peer = format!("peer name eth0 netns {}", other.0.id());
        self.run(&format!("ip link add {port} up type veth {peer}"));
        other.run(&format!("ip address add {address}/24 dev eth0; ip link set eth0 up"));
        other
    }

    /// The words that make a command run on it.
    pub(crate) fn prefix(&self) -> Vec<String> {
        let words = format!("nsenter --user --net --preserve-credentials --target {}", self.0.id());
        words.split(' ').map(String::from).collect()
    }

    /// A command that runs its arguments on it.
    pub fn command(&self) -> Command {
        let (prefix, mut command) = (self.prefix(), Command::new("env"));
        command.args(prefix).env("PATH", Machine::path());
        command
    }

    /// Runs a shell script on it, and returns what that prints.
    pub fn run(&self, script: &str) -> String {
        let output = self.command().args(["sh", "-ec", script]).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
