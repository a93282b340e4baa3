//! Serves `/metrics` and `/healthz`. Both ask the tick loop, so neither answers for a stuck one.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use rivetrun_server::{Meters, Order, admin};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{sleep, timeout};

/// Each connection carries one request, and has this long for it.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_CONNECTIONS: usize = 64;
const LONGEST_REQUEST: usize = 8 << 10;

pub async fn serve(listener: TcpListener, meters: Arc<Meters>, orders: UnboundedSender<Order>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of files, most likely.
            sleep(Duration::from_millis(200)).await;
            continue;
        };
        let (meters, orders) = (meters.clone(), orders.clone());
        tokio::spawn(async move {
            let service = service_fn(|request| {
                let (path, meters, orders) = (request.uri().path().to_owned(), &meters, &orders);
                async move { Ok::<_, Infallible>(respond(&path, meters, orders).await) }
            });
            let mut http = http1::Builder::new();
            http.keep_alive(false).max_buf_size(LONGEST_REQUEST);
            timeout(PATIENCE, http.serve_connection(TokioIo::new(stream), service)).await.ok();
            drop(place);
        });
    }
}

async fn respond(path: &str, meters: &Meters, orders: &UnboundedSender<Order>) -> Response<String> {
    let (code, body) = match path {
        "/healthz" | "/metrics" => match admin::status(orders).await {
            None => (StatusCode::SERVICE_UNAVAILABLE, "stopping\n".to_owned()),
            Some(status) if path == "/metrics" => match meters.render(&status) {
                Ok(text) => (StatusCode::OK, text),
                Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error}\n")),
            },
            // A draining server is well, and must not be restarted under its players.
            Some(status) if status.draining => (StatusCode::OK, "draining\n".to_owned()),
            Some(_) => (StatusCode::OK, "ok\n".to_owned()),
        },
        _ => (StatusCode::NOT_FOUND, "there are /metrics and /healthz\n".to_owned()),
    };
    let mut response = Response::new(body);
    *response.status_mut() = code;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(prometheus::TEXT_FORMAT));
    response
}
