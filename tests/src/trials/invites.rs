//! The text of an invite.

use rivetrun_net::Invite;
use rivetrun_net::trust::Fingerprint;

/// Reads it, and checks that it means the same once it has been passed on.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let invite: Invite = str::from_utf8(bytes).ok()?.parse().ok()?;
    assert_eq!(invite.to_string().parse().as_ref(), Ok(&invite));
    Some(())
}

/// Each form of address.
pub fn seeds() -> Vec<Vec<u8>> {
    let whole = format!("rivetrun://192.0.2.1:4450/ROOM-1#{}", Fingerprint::of(b"any"));
    [&whole, "Example.org", "::1", "[fe80::1%2]:7/a", "“<rivetrun://bücher.example/RO\r\nOM>”"]
        .map(Vec::from)
        .into()
}
