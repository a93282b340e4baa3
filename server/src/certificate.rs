//! The server's certificate, and the QUIC endpoint that shows it.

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

use crate::{Certificate, Settings};

/// Enough to tell connections apart when an address changes, and no more.
const ID_LENGTH: usize = 4;
/// How much a client may send on its stream before the server has read it.
const STREAM_WINDOW: u32 = 4 << 10;

type Chain = Vec<CertificateDer<'static>>;

/// An endpoint with the operator's certificate, or else with one that is made on first use.
pub(crate) fn endpoint(settings: &Settings) -> Result<(Endpoint, Fingerprint), FileError> {
    let (config, fingerprint) = match &settings.certificate {
        Some(files) => read(files)?,
        None => self_signed(&settings.data_dir)?,
    };
    let endpoint = Arc::new(quic::endpoint(ID_LENGTH));
    Ok((Endpoint::new(endpoint, Some(Arc::new(config)), false, None), fingerprint))
}

fn self_signed(data_dir: &Path) -> Result<(ServerConfig, Fingerprint), FileError> {
    let path = data_dir.join("server-key.pem");
    home::keep_secret(&path, || {
        let made = rcgen::generate_simple_self_signed(["rivetrun".to_owned()]);
        let made = made.map_err(io::Error::other)?;
        Ok(made.cert.pem() + &made.signing_key.serialize_pem())
    })?;
    read(&Certificate { chain: path.clone(), key: path }).map_err(|FileError { path, cause }| {
        FileError::new(&path, cause + "; restore it, or delete it and send everyone a new invite")
    })
}

fn read(files: &Certificate) -> Result<(ServerConfig, Fingerprint), FileError> {
    let text = |path| {
        let bytes = std::fs::read(path).map_err(|error| FileError::new(path, error))?;
        // Behind a byte-order mark, the parser would pass over the first section.
        Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
    };
    // The parser's own errors quote the file, which holds a secret.
    let chain = CertificateDer::pem_slice_iter(&text(&files.chain)?).collect::<Result<Chain, _>>();
    let chain = chain.unwrap_or_default();
    let fingerprint = chain.first().map(|own| Fingerprint::of(own));
    let fingerprint =
        fingerprint.ok_or_else(|| FileError::new(&files.chain, "it holds no PEM certificate"))?;
    let key = PrivateKeyDer::from_pem_slice(&text(&files.key)?)
        .map_err(|_| FileError::new(&files.key, "it holds no unencrypted PEM private key"))?;
    let config = configure(chain, key).map_err(|error| {
        let chain = files.chain.display();
        FileError::new(&files.key, format!("it does not fit the certificate in {chain} ({error})"))
    })?;
    Ok((config, fingerprint))
}

fn configure(chain: Chain, key: PrivateKeyDer<'static>) -> Result<ServerConfig, Box<dyn Error>> {
    let mut tls = rustls::ServerConfig::builder_with_provider(quic::provider())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_single_cert(chain, key)?;
    tls.alpn_protocols = vec![quic::ALPN.to_vec()];
    // A resumed session shows no certificate, and clients check it every time.
    tls.send_tls13_tickets = 0;
    let mut config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config.transport_config(quic::transport(1, STREAM_WINDOW));
    Ok(config)
}
