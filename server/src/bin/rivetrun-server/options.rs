//! A dedicated server's options: one list for its flags, its variables and its config file.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{ArgMatches, Args, FromArgMatches};
use rivetrun_net::people::ChatLine;
use rivetrun_net::{BadInvite, Invite, home};
use rivetrun_pack::{Pack, Problem, advice, decode_text};
use rivetrun_server::{Certificate, Password, RoomKinds, Settings, check_sharing};
use serde::Deserialize;

use crate::logs;

const LONGEST_PASSWORD: usize = 128;

#[derive(Default, Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The UDP address to listen on; port 0 picks a free one [default: port 4450 of every address]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// The name or address that the invite gives, such as the router's [default: the LAN address]
    #[arg(long, value_name = "HOST[:PORT]")]
    pub public_host: Option<PublicHost>,
    /// Where the key, the saves and the recordings are kept [default: the user's rivetrun-server folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A folder, a zip or a single map [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// Lets players download the files that the pack takes from outside its folder
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    share_outside: Option<bool>,
    /// The level at which new rooms begin [default: the pack's first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Which kinds of room players may open [default: both]
    #[arg(long, value_name = "KINDS")]
    rooms: Option<RoomKinds>,
    /// What players must know to get in. Other users of this machine can read flags
    #[arg(long)]
    password: Option<Passphrase>,
    /// The message of the day, which each newcomer is told
    #[arg(long, value_name = "TEXT", value_parser = |it: &str| ChatLine::try_from(it.to_owned()))]
    motd: Option<ChatLine>,
    /// Your own certificate chain, in PEM [default: one is made and kept]
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Its private key, in PEM [default: in the certificate's file]
    #[arg(long, value_name = "FILE")]
    private_key: Option<PathBuf>,
    /// The most rooms to hold at once [default: 512]
    #[arg(long, value_name = "COUNT")]
    max_rooms: Option<NonZeroU16>,
    /// The most places in rooms that one address may hold, loopback aside [default: 16]
    #[arg(long, value_name = "COUNT")]
    max_per_address: Option<NonZeroU16>,
    /// The most downloads of the pack at once [default: 64]
    #[arg(long, value_name = "COUNT")]
    max_downloads: Option<NonZeroU16>,
    /// The most private rooms whose progress is kept; 0 keeps none [default: 10000]
    #[arg(long, value_name = "COUNT")]
    max_saved_rooms: Option<u32>,
    /// How much of the disk recordings may take; the oldest are removed [default: 1024]
    #[arg(long, value_name = "MIB")]
    replay_budget: Option<u32>,
    /// The TCP address at which to serve /metrics and /healthz [default: none]
    #[arg(long, value_name = "ADDR")]
    pub metrics: Option<SocketAddr>,
    /// How the log on stderr is written [default: text]
    #[arg(long, value_name = "FORMAT")]
    pub log_format: Option<logs::Format>,
    /// The least that is logged [default: info]
    #[arg(long, value_name = "LEVEL")]
    pub log_level: Option<logs::Level>,
    /// Under Agones, how long an allocated server may be empty before it stops [default: 300]
    #[arg(long, value_name = "SECONDS")]
    pub agones_linger: Option<u32>,
}

/// A host, and the port there if it is not the one that is listened on.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct PublicHost {
    host: String,
    port: Option<u16>,
}

impl PublicHost {
    /// Makes `invite` lead here.
    pub fn direct(&self, invite: &mut Invite) {
        (invite.host, invite.port) = (self.host.clone(), self.port.unwrap_or(invite.port));
    }
}

impl FromStr for PublicHost {
    type Err = BadInvite;
    fn from_str(text: &str) -> Result<PublicHost, BadInvite> {
        let invite: Invite = text.parse()?;
        let port = text.to_lowercase().contains(&invite.server()).then_some(invite.port);
        Ok(PublicHost { host: invite.host, port })
    }
}

impl TryFrom<String> for PublicHost {
    type Error = BadInvite;
    fn try_from(text: String) -> Result<PublicHost, BadInvite> {
        text.parse()
    }
}

/// A password as it was given. A flag's is checked later, since clap quotes values that it refuses.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Quoted")]
struct Passphrase(String);

/// Unlike a `String`, it does not show a value of another type in its error.
#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be text in quotes")]
enum Quoted {
    Text(String),
}

impl Passphrase {
    fn check(&self) -> Result<Password> {
        let fits = (1..=LONGEST_PASSWORD).contains(&self.0.len());
        ensure!(fits, "it must be 1 to {LONGEST_PASSWORD} bytes, or be left out");
        Ok(Password::new(&self.0))
    }
}

impl From<String> for Passphrase {
    fn from(text: String) -> Passphrase {
        Passphrase(text)
    }
}

impl TryFrom<Quoted> for Passphrase {
    type Error = anyhow::Error;
    fn try_from(Quoted::Text(text): Quoted) -> Result<Passphrase> {
        let given = Passphrase(text);
        given.check().map(|_| given)
    }
}

/// The variable that stands for the option `key`, if it is set to anything.
fn variable(key: &str) -> Option<(String, OsString)> {
    let name = format!("RIVETRUN_{}", key.to_uppercase());
    std::env::var_os(&name).filter(|value| !value.is_empty()).map(|value| (name, value))
}

fn parser() -> clap::Command {
    Options::augment_args(clap::Command::new("rivetrun-server").no_binary_name(true))
}

impl Options {
    /// Those of the config file, then of the environment, then of `flags`.
    pub fn gather(config: Option<PathBuf>, flags: &ArgMatches) -> Result<Options> {
        let config = config.or_else(|| variable("config").map(|(_, path)| path.into()));
        let mut options = config.as_deref().map(Options::read).transpose()?.unwrap_or_default();
        for key in parser().get_arguments().map(|it| it.get_id().as_str()) {
            let Some((name, value)) = variable(key) else { continue };
            let mut flag = OsString::from(format!("--{}=", key.replace('_', "-")));
            flag.push(value);
            let given = parser().try_get_matches_from([flag]).map_err(|error| {
                let error = error.to_string();
                let cause = error.split("\n\n").next().unwrap_or_default();
                anyhow!("{name}: {}", cause.trim_start_matches("error: "))
            })?;
            options.update_from_arg_matches(&given)?;
        }
        options.update_from_arg_matches(flags)?;
        Ok(options)
    }

    fn read(path: &Path) -> Result<Options, Problem> {
        let file = path.display().to_string();
        let bytes = std::fs::read(path).map_err(|error| Problem::in_file(&file, error))?;
        let text = decode_text(&file, &bytes)?;
        let mut options: Options = toml::from_str(&text).map_err(|it| blame(&file, &text, &it))?;
        let Options { data_dir, pack, certificate, private_key, .. } = &mut options;
        for given in [data_dir, pack, certificate, private_key].into_iter().flatten() {
            *given = path.with_file_name("").join(&given);
        }
        Ok(options)
    }

    /// Reads the pack, and fills in the defaults.
    pub fn settings(&self) -> Result<Settings> {
        let password = self.password.as_ref().map(Passphrase::check).transpose();
        let password = password.map_err(|error| anyhow!("password: {error}"))?;
        let certificate = match (self.certificate.clone(), self.private_key.clone()) {
            (None, Some(_)) => bail!("private_key: it needs a `certificate` to go with"),
            (chain, key) => {
                chain.map(|chain| Certificate { key: key.unwrap_or_else(|| chain.clone()), chain })
            }
        };
        let pack = Arc::new(Pack::open_to_serve(self.pack.as_deref())?);
        if self.share_outside != Some(true) {
            check_sharing(&pack, &[])?;
        }
        let usual = Settings::new(pack, self.data_dir.clone().unwrap_or_else(home::server_dir));
        let count = |given: Option<NonZeroU16>, usual| given.map_or(usual, |it| it.get().into());
        Ok(Settings {
            level: usual.pack.level(self.level.as_deref())?,
            certificate,
            password,
            motd: self.motd.clone().filter(|line| !line.is_empty()),
            rooms: self.rooms.unwrap_or(usual.rooms),
            max_rooms: count(self.max_rooms, usual.max_rooms),
            max_per_address: count(self.max_per_address, usual.max_per_address),
            max_downloads: count(self.max_downloads, usual.max_downloads),
            max_saved_rooms: self.max_saved_rooms.map_or(usual.max_saved_rooms, |it| it as usize),
            replay_budget: self.replay_budget.map_or(usual.replay_budget, |it| u64::from(it) << 20),
            ..usual
        })
    }
}

/// Names the line and the key. TOML's own report would show the line, which may be the password's.
fn blame(file: &str, text: &str, error: &toml::de::Error) -> Problem {
    let span = error.span().unwrap_or_default();
    let number = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
    let written = text.lines().nth(number).and_then(|line| line.split_once('='));
    let parser = parser();
    let mut keys =
        Vec::from_iter(parser.get_arguments().map(|it| it.get_id().as_str())).into_iter();
    let cause = match (error.message(), text.get(span)) {
        (message, Some(key)) if message.starts_with("unknown field") => {
            format!("there is no key {key:?}; {}", advice(key, keys))
        }
        (message, _) => match keys.find(|key| written.is_some_and(|it| it.0.trim() == *key)) {
            Some(key) => format!("{key}: {message}"),
            None => message.to_owned(),
        },
    };
    Problem { file: file.to_owned(), line: Some(number as u32 + 1), cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_config_shows_every_option_and_each_of_its_lines_is_right() {
        let example = include_str!("../../../../deploy/rivetrun-server.toml");
        let lines = example.lines().filter_map(|it| it.strip_prefix('#'));
        let text =
            Vec::from_iter(lines.filter(|it| it.starts_with(char::is_alphabetic))).join("\n");
        toml::from_str::<Options>(&text).map_err(|it| it.to_string()).map(drop).unwrap();
        let table: toml::Table = text.parse().unwrap();
        assert_eq!(table.len(), parser().get_arguments().count());
    }

    #[test]
    fn a_public_host_changes_the_port_only_if_it_gives_one() {
        let directed = |host: &str| {
            let mut invite: Invite = "127.0.0.1:9".parse().unwrap();
            host.parse::<PublicHost>().unwrap().direct(&mut invite);
            invite.server()
        };
        assert_eq!(
            ["A.example", "a.example:4450", "2001:db8::4450", "[::1]:7"].map(directed),
            ["a.example:9", "a.example:4450", "[2001:db8::4450]:9", "[::1]:7"]
        );
    }
}
