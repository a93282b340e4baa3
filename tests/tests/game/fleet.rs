//! A server under Agones, against a stand-in for the sidecar's documented REST API.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use rivetrun_net::Invite;
use rivetrun_net::message::Farewell;
use rivetrun_pack::Pack;
use rivetrun_tests::{Home, Party, Service, eventually};
use serde_json::{Value, json};

use crate::joining::rightwards;
use crate::operating::{refusal, told};

/// Holds one GameServer, and in its `pings` how often it was said to be healthy.
#[derive(Clone)]
struct Sidecar(Arc<Mutex<Value>>);

impl Sidecar {
    /// Starts a server beside a sidecar that fails its first calls, as one that is starting does.
    fn with_server(home: &Home, options: &str) -> (Sidecar, Service) {
        let sidecar = Sidecar(Arc::new(Mutex::new(json!({
            "object_meta": {"name": "one", "labels": {}, "annotations": {}},
            "status": {"state": "Scheduled", "address": "192.0.2.5", "ports": [{"name": "game", "port": 7777}]},
            "pings": 0,
        }))));
        let (listener, serving) = (TcpListener::bind("127.0.0.1:0").unwrap(), sidecar.clone());
        let port = listener.local_addr().unwrap().port().to_string();
        std::thread::spawn(move || {
            listener.incoming().flatten().skip(1).for_each(|it| serving.serve(&it))
        });
        (sidecar, Service::start_with(home, options, &[("AGONES_SDK_HTTP_PORT", &port)]))
    }

    fn serve(&self, mut stream: &TcpStream) {
        let mut reader = BufReader::new(stream);
        let head = reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty());
        let head = Vec::from_iter(head);
        let length = head.iter().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
        let body = serde_json::from_reader(reader.take(length.unwrap_or(0))).unwrap_or(Value::Null);
        let Some((request, _)) = head.first().and_then(|it| it.rsplit_once(' ')) else { return };
        let it = &mut *self.0.lock().unwrap();
        match (request, body.is_object()) {
            ("GET /gameserver", false) => {
                // An annotation is queued, and is slower than a change of state.
                if let Value::Object(queued) = it["queued"].take() {
                    it["object_meta"]["annotations"] = queued.into();
                }
            }
            ("POST /health", true) => it["pings"] = json!(it["pings"].as_u64().unwrap() + 1),
            ("POST /ready", true) => {
                assert_ne!(it["object_meta"]["annotations"], json!({}), "ready with no invite");
                it["status"]["state"] = json!("Ready");
            }
            ("POST /allocate", true) => it["status"]["state"] = json!("Allocated"),
            ("POST /shutdown", true) => it["status"]["state"] = json!("Shutdown"),
            ("PATCH /v1beta1/counters/rooms", true) => {
                let fields = Vec::from_iter(body.as_object().unwrap());
                let [(key, value)] = fields[..] else { panic!("one field at a time: {body}") };
                it["status"]["counters"]["rooms"][key] = value.clone();
            }
            ("PUT /metadata/annotation", true) => {
                let key = format!("agones.dev/sdk-{}", body["key"].as_str().unwrap());
                it["queued"][key] = body["value"].clone();
            }
            _ => panic!("the API has no {request} with {body}"),
        }
        let answer = it.to_string();
        write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{answer}", answer.len()).ok();
    }

    fn get(&self, pointer: &str) -> Value {
        self.0.lock().unwrap().pointer(pointer).cloned().unwrap_or_default()
    }

    fn comes_to(&self, state: &str, count: &str, capacity: &str) {
        eventually(&format!("it is {state} with {count} of {capacity} rooms"), || {
            self.get("/status/state") == state
                && self.get("/status/counters/rooms")
                    == json!({"count": count, "capacity": capacity})
        });
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_server_reports_its_invite_health_and_rooms_and_shuts_down_when_it_has_been_empty() {
    let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
    let (sidecar, mut server) = Sidecar::with_server(&home, "--max-rooms 7 --agones-linger 2");
    sidecar.comes_to("Ready", "0", "7");
    let invite = Invite { host: "192.0.2.5".into(), port: 7777, ..server.invite.clone() };
    assert_eq!(sidecar.get("/object_meta/annotations/agones.dev~1sdk-invite"), invite.to_string());
    eventually("it outstays its linger", || sidecar.get("/pings").as_u64() > Some(3));
    let playing = Party::play(server.call(&pack, "ours"), 4, rightwards).await;
    sidecar.comes_to("Allocated", "1", "7");
    assert_eq!(told(&playing.await.unwrap()), None);
    assert_eq!((server.wait(), sidecar.get("/status/state")), (0, json!("Shutdown")));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[cfg_attr(windows, ignore = "it sends a signal")]
async fn a_server_that_the_fleet_has_left_over_drains_and_tells_nobody_to_wait_for_it() {
    let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
    let (sidecar, mut server) = Sidecar::with_server(&home, "--max-rooms 7");
    let playing = Party::play(server.call(&pack, "ours"), 90, rightwards).await;
    sidecar.comes_to("Allocated", "1", "7");
    sidecar.0.lock().unwrap()["object_meta"]["labels"]["rivetrun/drain"] = json!("true");
    sidecar.comes_to("Allocated", "1", "1");
    assert_eq!(refusal(server.call(&pack, "late")).await, Some(Farewell::Draining));
    assert_eq!((server.signal("TERM"), sidecar.get("/status/state")), (0, json!("Shutdown")));
    assert_eq!(told(&playing.await.unwrap()), Some(Farewell::Shutdown));
}
