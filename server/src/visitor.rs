//! A connection without a seat: one that is asking for it, fetching the pack, or leaving.

use std::time::{Duration, Instant};

use rivetrun_net::message::{Farewell, Hello, MOST_UP, ToClient, Versions, frame};
use rivetrun_pack::Pack;

use crate::link::Link;

/// How long a connection has to ask for a seat.
const HELLO_DEADLINE: Duration = Duration::from_secs(4);
/// How long a download may take no bytes.
const STALL: Duration = Duration::from_secs(60);

pub(crate) struct Visitor {
    pub link: Box<Link>,
    /// When it came, or last took a piece of the pack.
    since: Instant,
    has_our_versions: bool,
    /// How much of the pack it has been sent, if it has asked for it.
    pub download: Option<usize>,
}

impl Visitor {
    pub fn new(link: Box<Link>, now: Instant) -> Visitor {
        Visitor { link, since: now, has_our_versions: false, download: None }
    }

    /// Its request, once that is whole.
    pub fn hello(&mut self, now: Instant) -> Result<Option<Hello>, Farewell> {
        if self.link.parting.is_some() || self.download.is_some() {
            return Ok(None);
        }
        if now - self.since > HELLO_DEADLINE {
            return Err(Farewell::BadMessage);
        }
        if !self.has_our_versions {
            match self.link.inbox.take(MOST_UP)? {
                Some(Versions::OURS) => self.has_our_versions = true,
                Some(_) => return Err(Farewell::OtherVersion(Versions::OURS)),
                None => return Ok(None),
            }
        }
        Ok(self.link.inbox.take(MOST_UP)?)
    }

    /// Sends up to `most` more bytes of the pack, if the last have gone out.
    pub fn send_more(&mut self, pack: &Pack, most: usize, now: Instant) {
        let Some(sent) = &mut self.download else { return };
        let packed = pack.packed();
        if self.link.is_flushed() && *sent < packed.len() {
            let piece = packed[*sent..packed.len().min(*sent + most)].to_vec();
            (*sent, self.since) = (*sent + piece.len(), now);
            self.link.send_message(&frame(&ToClient::Pack { size: packed.len() as u64, piece }));
        } else if now - self.since > STALL {
            self.link.close(&Farewell::TooSlow, now);
        }
    }
}
