//! How a client and a server talk, and all that a client does to hide the time that it takes.
//!
//! [`Session`] is the client's side as logic: time and messages in, messages and scenes out.
//! [`Guest`] moves its bytes over QUIC.

mod dial;
mod fetch;
mod guest;
pub mod home;
mod invite;
pub mod message;
pub mod packet;
pub mod people;
pub mod quic;
mod session;
pub mod trust;

pub use dial::{Call, JoinError, Sockets, udp};
pub use fetch::Progress;
pub use guest::{Guest, News, Pilot, SEAT_KEPT};
pub use invite::{BadInvite, DEFAULT_PORT, Invite, RoomCode};
pub use session::{Session, Tally};
