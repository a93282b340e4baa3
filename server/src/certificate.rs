//! The server's self-signed certificate, and the QUIC endpoint that shows it.

use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::Arc;

use quinn_proto::crypto::rustls::QuicServerConfig;
use quinn_proto::{Endpoint, ServerConfig};
use rivetrun_net::home::{self, FileError};
use rivetrun_net::quic;
use rivetrun_net::trust::Fingerprint;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

/// Enough to tell connections apart when an address changes, and no more.
const ID_LENGTH: usize = 4;
/// How much a client may send on its stream before the server has read it.
const STREAM_WINDOW: u32 = 4 << 10;

/// An endpoint with the certificate in `data_dir`, which is made on first use.
pub(crate) fn endpoint(data_dir: &Path) -> Result<(Endpoint, Fingerprint), FileError> {
    let path = data_dir.join("server-key.pem");
    let pem = home::keep_secret(&path, || {
        let made = rcgen::generate_simple_self_signed(["rivetrun".to_owned()]);
        let made = made.map_err(io::Error::other)?;
        Ok(made.cert.pem() + &made.signing_key.serialize_pem())
    })?;
    let (config, fingerprint) = configure(pem.as_bytes()).map_err(|error| {
        let advice = "restore it, or delete it and send everyone a new invite";
        FileError::new(&path, format!("it is not a certificate and its key ({error}); {advice}"))
    })?;
    let endpoint = Arc::new(quic::endpoint(ID_LENGTH));
    Ok((Endpoint::new(endpoint, Some(Arc::new(config)), false, None), fingerprint))
}

fn configure(pem: &[u8]) -> Result<(ServerConfig, Fingerprint), Box<dyn Error>> {
    let certificate = CertificateDer::from_pem_slice(pem)?;
    let fingerprint = Fingerprint::of(&certificate);
    let mut tls = rustls::ServerConfig::builder_with_provider(quic::provider())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_single_cert(vec![certificate], PrivateKeyDer::from_pem_slice(pem)?)?;
    tls.alpn_protocols = vec![quic::ALPN.to_vec()];
    // A resumed session shows no certificate, and clients check it every time.
    tls.send_tls13_tickets = 0;
    let mut config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config.transport_config(quic::transport(1, STREAM_WINDOW));
    Ok((config, fingerprint))
}
