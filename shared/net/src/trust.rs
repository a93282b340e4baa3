//! Who is who: a server by its certificate's fingerprint, and a player by a local secret.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Mutex, OnceLock};

use aws_lc_rs::digest::{SHA256, digest};
use hex::FromHex;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{CertificateError, DigitallySignedStruct, SignatureScheme};

use crate::home::{self, FileError};
use crate::message::Secret;
use crate::{BadInvite, quic};

/// The SHA-256 of a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    /// Of a certificate in DER.
    pub fn of(certificate: &[u8]) -> Fingerprint {
        let mut sum = [0; 32];
        sum.copy_from_slice(digest(&SHA256, certificate).as_ref());
        Fingerprint(sum)
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = BadInvite;
    fn from_str(digits: &str) -> Result<Self, BadInvite> {
        FromHex::from_hex(digits).map(Fingerprint).map_err(|_| BadInvite::Fingerprint)
    }
}

/// A player's own secret. No server ever sees it.
#[derive(Clone, Copy, Debug)]
pub struct Identity(pub Secret);

impl Identity {
    /// The one kept in `data_dir`, which is made on first use.
    pub fn keep(data_dir: &Path) -> Result<Identity, FileError> {
        let path = data_dir.join("identity");
        let digits = home::keep_secret(&path, || Ok(hex::encode(Secret::random().0) + "\n"))?;
        let damaged = |_| FileError::new(&path, "it is damaged; restore it, or delete it");
        FromHex::from_hex(digits.trim()).map(|bytes| Identity(Secret(bytes))).map_err(damaged)
    }

    /// Who the player is to one server. Two servers cannot match their tokens up.
    pub fn token(&self, server: Fingerprint) -> Secret {
        let mut token = [0; 16];
        let mut hasher = blake3::Hasher::new_derive_key("rivetrun player token");
        hasher.update(&self.0.0).update(&server.0).finalize_xof().fill(&mut token);
        Secret(token)
    }
}

/// The certificates that servers showed before, by `HOST:PORT`.
#[derive(Debug, Default)]
pub struct Pins {
    file: Option<PathBuf>,
    /// Those of this run alone.
    passing: Mutex<BTreeMap<String, Fingerprint>>,
}

impl Pins {
    /// Pins that last, in `data_dir`. The default ones are in memory only.
    pub fn keep(data_dir: &Path) -> Pins {
        Pins { file: Some(data_dir.join("known-servers")), ..Pins::default() }
    }

    pub(crate) fn get(&self, server: &str) -> Result<Option<Fingerprint>, FileError> {
        let passing = self.passing.lock().ok().and_then(|pins| pins.get(server).copied());
        Ok(passing.or(self.stored()?.get(server).copied()))
    }

    pub(crate) fn set(&self, server: &str, pin: Fingerprint, lasts: bool) -> Result<(), FileError> {
        if let Ok(mut passing) = self.passing.lock() {
            passing.insert(server.to_owned(), pin);
        }
        let Some(file) = self.file.as_ref().filter(|_| lasts) else { return Ok(()) };
        let mut pins = self.stored()?;
        if pins.insert(server.to_owned(), pin) == Some(pin) {
            return Ok(());
        }
        let lines: String = pins.iter().map(|(server, pin)| format!("{server} {pin}\n")).collect();
        home::replace(file, lines)
    }

    fn stored(&self) -> Result<BTreeMap<String, Fingerprint>, FileError> {
        let Some(file) = self.file.as_ref().filter(|file| file.exists()) else {
            return Ok(BTreeMap::new());
        };
        let text = std::fs::read_to_string(file).map_err(|error| FileError::new(file, error))?;
        let read = |(number, line): (u32, &str)| {
            let pin = line
                .trim()
                .split_once(char::is_whitespace)
                .and_then(|(server, pin)| Some((server.to_lowercase(), pin.trim().parse().ok()?)));
            let cause = || format!("line {number} must be HOST:PORT and a fingerprint");
            pin.ok_or_else(|| FileError::new(file, cause()))
        };
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        lines.filter(|(_, line)| !line.trim().is_empty()).map(read).collect()
    }
}

/// Accepts the expected certificate, or any on first use. The server must always prove its key.
#[derive(Debug)]
pub(crate) struct Pinned {
    expected: Option<Fingerprint>,
    pub seen: OnceLock<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Pinned {
    pub fn new(expected: Option<Fingerprint>) -> Pinned {
        let algorithms = quic::provider().signature_verification_algorithms;
        Pinned { expected, seen: OnceLock::new(), algorithms }
    }
}

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let seen = Fingerprint::of(certificate);
        self.seen.set(seen).ok();
        if self.expected.is_some_and(|expected| expected != seen) {
            return Err(CertificateError::ApplicationVerificationFailure.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
