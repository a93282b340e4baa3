//! Lives in an Agones fleet, through the REST API of the sidecar in its pod.
//!
//! It publishes its invite as an annotation, and its rooms as a counter. Agones never stops an
//! allocated server, so this one drains when it has been empty for a while, or is labelled to.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Limited};
use hyper::header::{CONTENT_TYPE, HOST};
use hyper::{Method, Request};
use hyper_util::rt::TokioIo;
use rivetrun_net::Invite;
use rivetrun_server::Order;
use rivetrun_server::admin::{self, Command};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep, timeout};

const PORT_VARIABLE: &str = "AGONES_SDK_HTTP_PORT";
const COUNTER: &str = "/v1beta1/counters/rooms";
/// What Agones makes of the key `invite`.
const INVITE: &str = "agones.dev/sdk-invite";
/// The Fleet puts it on allocated servers that an update or a scaling down has left over.
const DRAIN_LABEL: &str = "rivetrun/drain";
/// Changes whenever a server is allocated, also when it already was.
const LAST_ALLOCATED: &str = "agones.dev/last-allocated";

const ROUND: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(2);
const USUAL_LINGER: u32 = 300;
const LONGEST_ANSWER: usize = 1 << 20;

/// The sidecar, by its port on loopback.
#[derive(Clone, Copy)]
pub struct Sidecar(u16);

#[derive(Deserialize)]
struct GameServer {
    #[serde(alias = "objectMeta")]
    object_meta: Metadata,
    status: Standing,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    labels: HashMap<String, String>,
    annotations: HashMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Standing {
    state: String,
    address: String,
    ports: Vec<Port>,
}

#[derive(Deserialize)]
struct Port {
    port: u16,
}

impl Sidecar {
    /// The one that Agones has named, if this server runs under it.
    pub fn from_env() -> Result<Option<Sidecar>> {
        let port = std::env::var(PORT_VARIABLE).ok().filter(|it| !it.is_empty());
        let parse =
            |it: String| it.parse().map_err(|_| anyhow!("{PORT_VARIABLE}: {it:?} is no port"));
        Ok(port.map(parse).transpose()?.map(Sidecar))
    }

    async fn call(self, method: Method, path: &str, body: Option<Value>) -> Result<Bytes> {
        let request = Request::builder().method(method).uri(path).header(HOST, "localhost");
        let body = body.map(|it| it.to_string()).unwrap_or_default();
        let request = request.header(CONTENT_TYPE, "application/json").body(body)?;
        let exchange = async {
            let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.0)).await?;
            let (mut sender, link) =
                hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
            tokio::spawn(link);
            let response = sender.send_request(request).await?;
            let (status, body) = (response.status(), Limited::new(response, LONGEST_ANSWER));
            let body = body.collect().await.map_err(|error| anyhow!(error))?.to_bytes();
            ensure!(status.is_success(), "{status} {:?}", String::from_utf8_lossy(&body));
            Ok(body)
        };
        let answer = timeout(PATIENCE, exchange).await.unwrap_or_else(|late| Err(late.into()));
        answer.map_err(|error| anyhow!("{path}: {error}"))
    }

    async fn post(self, path: &str) -> Result<()> {
        self.call(Method::POST, path, Some(json!({}))).await.map(drop)
    }

    async fn game_server(self) -> Result<GameServer> {
        Ok(serde_json::from_slice(&self.call(Method::GET, "/gameserver", None).await?)?)
    }

    /// Says that this server has ended, so that it is replaced and not restarted.
    pub async fn shut_down(self) {
        if let Err(error) = self.post("/shutdown").await {
            tracing::warn!(%error, "cannot tell Agones of the shutdown");
        }
    }
}

/// Keeps Agones and a server in step.
pub struct Steward {
    sidecar: Sidecar,
    orders: UnboundedSender<Order>,
    linger: Duration,
    /// The counter's count and capacity, as they were last sent.
    reported: Option<(usize, usize)>,
    /// When it last had a room, or was given to somebody.
    wanted: Instant,
    allocation: Option<String>,
}

impl Steward {
    pub fn new(sidecar: Sidecar, orders: UnboundedSender<Order>, linger: Option<u32>) -> Steward {
        let linger = Duration::from_secs(linger.unwrap_or(USUAL_LINGER).into());
        Steward {
            sidecar,
            orders,
            linger,
            reported: None,
            wanted: Instant::now(),
            allocation: None,
        }
    }

    /// The sidecar may start later than the server, or restart, so every failure is tried again.
    pub async fn run(mut self, invite: Invite, keeps_its_host: bool) {
        let mut is_ready = false;
        loop {
            let round = async {
                self.sidecar.post("/health").await?;
                if !is_ready {
                    is_ready = self.enlist(invite.clone(), keeps_its_host).await?;
                }
                self.report().await
            };
            if let Err(error) = round.await {
                tracing::warn!(%error, "cannot report to Agones; trying again");
            }
            sleep(ROUND).await;
        }
    }

    /// Publishes the invite before it is ready, so that whoever allocates it finds one. The sidecar
    /// only queues each change, so this returns false until the invite can be read back.
    async fn enlist(&self, invite: Invite, keeps_its_host: bool) -> Result<bool> {
        let GameServer { object_meta: meta, status: Standing { address, ports, .. } } =
            self.sidecar.game_server().await?;
        ensure!(!address.is_empty(), "the GameServer has no address yet");
        let port = ports.first().context("the GameServer has no port")?.port;
        let host = if keeps_its_host { invite.host.clone() } else { address };
        let invite = Invite { host, port, ..invite }.to_string();
        if meta.annotations.get(INVITE) != Some(&invite) {
            let annotation = json!({ "key": "invite", "value": invite });
            self.sidecar.call(Method::PUT, "/metadata/annotation", Some(annotation)).await?;
            return Ok(false);
        }
        self.sidecar.post("/ready").await?;
        tracing::info!(invite, "ready in the fleet");
        Ok(true)
    }

    async fn report(&mut self) -> Result<()> {
        let GameServer { object_meta: mut meta, status: fleet } =
            self.sidecar.game_server().await?;
        let Some(own) = admin::status(&self.orders).await else { return Ok(()) };
        // A server that is only ready may be scaled away, whoever has found its address.
        if own.rooms > 0 && fleet.state == "Ready" {
            self.sidecar.post("/allocate").await?;
        }
        let allocation = meta.annotations.remove(LAST_ALLOCATED);
        if own.rooms > 0 || fleet.state != "Allocated" || allocation != self.allocation {
            (self.wanted, self.allocation) = (Instant::now(), allocation);
        }
        let is_unwanted = self.wanted.elapsed() > self.linger.max(ROUND);
        if (is_unwanted || meta.labels.contains_key(DRAIN_LABEL)) && !own.draining {
            admin::ask(&self.orders, Command::Drain { within: None }).await?;
        }
        // With no capacity to spare, a draining server is passed over by allocations.
        let counter = (own.rooms, if own.draining { own.rooms } else { own.max_rooms });
        if self.reported != Some(counter) {
            // A request may set only one of them, and no count may be above the capacity.
            for (key, value) in [("capacity", counter.1), ("count", counter.0)] {
                let body = json!({ key: value.to_string() });
                self.sidecar.call(Method::PATCH, COUNTER, Some(body)).await?;
            }
            self.reported = Some(counter);
        }
        Ok(())
    }
}
