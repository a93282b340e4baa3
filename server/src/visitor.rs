//! A connection without a seat: one that is asking for it, fetching the pack, or leaving.

use std::time::{Duration, Instant};

use rivetrun_net::message::{Farewell, Hello, MOST_UP, ToClient, Versions, frame};
use rivetrun_pack::Pack;
use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::clerk::Memory;
use crate::link::Link;

/// How long a connection has to ask for a seat.
const HELLO_DEADLINE: Duration = Duration::from_secs(4);
/// How long a download may take no bytes.
const STALL: Duration = Duration::from_secs(60);

pub(crate) struct Visitor {
    pub link: Box<Link>,
    /// Whether it has shown that it is at its address.
    pub is_proven: bool,
    /// When it came, or last took a piece of the pack.
    since: Instant,
    pub stage: Stage,
}

/// What a visitor is at.
pub(crate) enum Stage {
    Versions,
    Hello,
    /// Waiting to hear what the store has of the room that it opens.
    Recalling(Box<Hello>, oneshot::Receiver<Memory>),
    /// Has been sent this much of the pack.
    Downloading(usize),
}

/// What a visitor wants done.
pub(crate) enum Request {
    /// It has just asked for a seat, or for the pack.
    New(Hello),
    /// It has passed the gate before, and the store has answered.
    Recalled(Hello, Memory),
}

impl Visitor {
    pub fn new(link: Box<Link>, is_proven: bool, now: Instant) -> Visitor {
        Visitor { link, is_proven, since: now, stage: Stage::Versions }
    }

    pub fn is_downloading(&self) -> bool {
        matches!(self.stage, Stage::Downloading(_)) && self.link.parting.is_none()
    }

    /// Its request, once that is whole.
    pub fn request(&mut self, now: Instant) -> Result<Option<Request>, Farewell> {
        match &mut self.stage {
            _ if self.link.parting.is_some() => Ok(None),
            Stage::Downloading(_) => Ok(None),
            Stage::Recalling(hello, memory) => Ok(match memory.try_recv() {
                Err(TryRecvError::Empty) => None,
                memory => {
                    Some(Request::Recalled((**hello).clone(), memory.unwrap_or(Memory::Unreadable)))
                }
            }),
            _ if now - self.since > HELLO_DEADLINE => Err(Farewell::BadMessage),
            Stage::Versions => match self.link.inbox.take(MOST_UP)? {
                Some(Versions::OURS) => {
                    (self.stage, self.is_proven) = (Stage::Hello, true);
                    self.request(now)
                }
                Some(_) => Err(Farewell::OtherVersion(Versions::OURS)),
                None => Ok(None),
            },
            Stage::Hello => Ok(self.link.inbox.take(MOST_UP)?.map(Request::New)),
        }
    }

    /// Sends up to `most` more bytes of the pack, if the last have gone out.
    pub fn send_more(&mut self, pack: &Pack, most: usize, now: Instant) {
        let Stage::Downloading(sent) = &mut self.stage else { return };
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
