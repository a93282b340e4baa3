//! Where a game is: `rivetrun://HOST:PORT/ROOM#FINGERPRINT`, or as little of that as the host.

use std::fmt::{self, Display, Formatter};
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message::Secret;
use crate::trust::Fingerprint;

/// The UDP port that a server uses unless told otherwise.
pub const DEFAULT_PORT: u16 = 4450;

const SCHEME: &str = "rivetrun://";

/// What is wrong with an invite or a room code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadInvite {
    #[error("an invite begins with {SCHEME}")]
    Scheme,
    #[error("it names no host; give an invite, or HOST[:PORT]")]
    Host,
    #[error("the port must be a number from 1 to 65535")]
    Port,
    #[error("a room code is 1 to 32 letters, digits, hyphens or underscores")]
    Room,
    #[error("the fingerprint after # must be 64 hexadecimal digits; was the invite cut short?")]
    Fingerprint,
}

/// The name of a private room, in any letter case. It is a secret, so logs never show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    /// Eight letters and digits that cannot be mistaken for each other: 40 bits.
    pub fn random() -> RoomCode {
        const LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        let letter = |byte: &u8| char::from(LETTERS[usize::from(byte % 32)]);
        RoomCode(Secret::random().0[..8].iter().map(letter).collect())
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadInvite;
    fn try_from(code: String) -> Result<Self, BadInvite> {
        code.parse()
    }
}

impl FromStr for RoomCode {
    type Err = BadInvite;
    fn from_str(code: &str) -> Result<Self, BadInvite> {
        let code = code.trim();
        let fits = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let valid = (1..=32).contains(&code.len()) && code.chars().all(fits);
        valid.then(|| RoomCode(code.to_ascii_uppercase())).ok_or(BadInvite::Room)
    }
}

impl Display for RoomCode {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("RoomCode")
    }
}

/// A server, and perhaps a room on it and the certificate that it must show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// A name or an address, without brackets.
    pub host: String,
    /// The UDP port.
    pub port: u16,
    /// The private room; none is any public one.
    pub room: Option<RoomCode>,
    /// The server's certificate; none trusts it on first use.
    pub fingerprint: Option<Fingerprint>,
}

impl Invite {
    /// To the server at `address`.
    pub fn to(address: SocketAddr, fingerprint: Fingerprint) -> Invite {
        let (host, port) = (address.ip().to_string(), address.port());
        Invite { host, port, room: None, fingerprint: Some(fingerprint) }
    }

    /// `HOST:PORT`.
    pub fn server(&self) -> String {
        let Invite { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

impl Display for Invite {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{SCHEME}{}/", self.server())?;
        self.room.iter().try_for_each(|room| write!(out, "{room}"))?;
        self.fingerprint.iter().try_for_each(|fingerprint| write!(out, "#{fingerprint}"))
    }
}

impl FromStr for Invite {
    type Err = BadInvite;
    fn from_str(text: &str) -> Result<Invite, BadInvite> {
        // Chat programs and mail put quotes and brackets round it, and break it over lines.
        let is_wrapping = |letter: char| {
            letter.is_whitespace() || "\"'`<>“”‘’«»\u{feff}\u{200b}".contains(letter)
        };
        let text = text.trim_matches(is_wrapping).replace(['\r', '\n'], "").to_lowercase();
        let rest = text.strip_prefix(SCHEME).unwrap_or(&text);
        if rest.contains("://") {
            return Err(BadInvite::Scheme);
        }
        let (rest, fingerprint) =
            rest.split_once('#').map_or((rest, None), |it| (it.0, Some(it.1)));
        let (server, room) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = match server.rsplit_once(':') {
            Some((host, port)) if !server.ends_with(']') && server.parse::<Ipv6Addr>().is_err() => {
                (host, port.parse().ok().filter(|&port| port > 0).ok_or(BadInvite::Port)?)
            }
            _ => (server, DEFAULT_PORT),
        };
        let host = host.trim_start_matches('[').trim_end_matches(']');
        let fits = |letter: char| letter.is_alphanumeric() || ".:-_%".contains(letter);
        if host.is_empty() || !host.chars().all(fits) {
            return Err(BadInvite::Host);
        }
        Ok(Invite {
            host: host.to_owned(),
            port,
            room: Some(room).filter(|room| !room.is_empty()).map(str::parse).transpose()?,
            fingerprint: fingerprint.map(str::parse).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(text: &str) -> Result<String, BadInvite> {
        text.parse().map(|invite: Invite| invite.server())
    }

    #[test]
    fn a_host_may_come_with_or_without_a_port() {
        for (text, wanted) in [
            ("example.org", "example.org:4450"),
            (" Example.ORG:7 ", "example.org:7"),
            ("::1", "[::1]:4450"),
            (" \"rivetrun://a:7/ROOM\"\r\n", "a:7"),
            ("“<rivetrun://a:7/RO\nOM>”", "a:7"),
            ("[::1]", "[::1]:4450"),
            ("RIVETRUN://[::1]:9/", "[::1]:9"),
        ] {
            assert_eq!(server(text).as_deref(), Ok(wanted));
        }
    }

    #[test]
    fn an_invite_reads_back_as_it_was_printed() {
        let mut invite = Invite::to("[::1]:5".parse().unwrap(), Fingerprint::of(b"any"));
        invite.room = Some(RoomCode::random());
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }

    #[test]
    fn each_fault_in_an_invite_is_named() {
        assert_eq!(server("https://a/"), Err(BadInvite::Scheme));
        assert_eq!(server(":4450"), Err(BadInvite::Host));
        assert_eq!(server("a:99999"), Err(BadInvite::Port));
        assert_eq!(server("a/two words"), Err(BadInvite::Room));
        assert_eq!(server("a/#"), Err(BadInvite::Fingerprint));
    }
}
