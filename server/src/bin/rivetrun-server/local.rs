//! The admin socket: a line of JSON each way, between programs of the server's owner.
//!
//! On Unix it is in a folder that only the owner may enter. On Windows it is a named pipe, to which
//! only its creator and administrators may write. Of servers that share a data folder, the one that
//! holds the lock has it, and the next takes over when that one ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use interprocess::local_socket::tokio::{Listener, Stream, prelude::*};
use interprocess::local_socket::{GenericFilePath, GenericNamespaced, ListenerOptions, Name};
use rivetrun_server::Order;
use rivetrun_server::admin::{self, Command, Refusal, Reply};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{sleep, timeout};

/// How long a whole exchange may take, with a slow disk in it.
const PATIENCE: Duration = Duration::from_secs(15);
/// How long a stopping server waits for its last answers to go out.
const GRACE: Duration = Duration::from_millis(200);
const LONGEST_COMMAND: u64 = 4 << 10;
/// The longest path that every Unix takes for a socket.
#[cfg(target_os = "linux")]
const LONGEST_PATH: usize = 100;

/// Where a data folder's socket is.
struct Address {
    name: Name<'static>,
    /// Keeps a short way to a deep folder open.
    _folder: Option<File>,
}

impl Address {
    fn within(folder: &Path) -> io::Result<Address> {
        if cfg!(windows) {
            let hash = blake3::hash(folder.canonicalize()?.as_os_str().as_encoded_bytes());
            let name = format!("rivetrun-{}", hash.to_hex()).to_ns_name::<GenericNamespaced>()?;
            return Ok(Address { name, _folder: None });
        }
        let path = folder.join("socket");
        #[cfg(target_os = "linux")]
        if path.as_os_str().len() > LONGEST_PATH {
            let folder = File::open(folder)?;
            let path = format!("/proc/self/fd/{}/socket", std::os::fd::AsRawFd::as_raw_fd(&folder));
            return Ok(Address {
                name: path.to_fs_name::<GenericFilePath>()?,
                _folder: Some(folder),
            });
        }
        Ok(Address { name: path.to_fs_name::<GenericFilePath>()?, _folder: None })
    }
}

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("admin")
}

#[cfg(unix)]
fn owner_only(path: &Path, mode: u32) -> io::Result<()> {
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// A named pipe is not in the folder, and is its creator's from the start.
#[cfg(windows)]
fn owner_only(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

/// The socket. Its fields are dropped in order, so the lock outlasts its file.
struct Door {
    listener: Listener,
    _address: Address,
    _lock: File,
}

impl Door {
    /// With the lock held, any socket that is there was left by a server that was killed.
    fn open(folder: &Path, lock: File) -> io::Result<Door> {
        let address = Address::within(folder)?;
        let options = ListenerOptions::new().name(address.name.clone()).try_overwrite(true);
        let listener = options.create_tokio()?;
        owner_only(&folder.join("socket"), 0o600)?;
        Ok(Door { listener, _address: address, _lock: lock })
    }

    /// Opens it now if the lock is free. Returns the lock to wait for if it is not.
    fn try_open(folder: &Path) -> io::Result<Result<Door, File>> {
        std::fs::create_dir_all(folder)?;
        owner_only(folder, 0o700)?;
        let lock = File::create(folder.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Door::open(folder, lock).map(Ok),
            Err(TryLockError::WouldBlock) => Ok(Err(lock)),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    async fn take_over(folder: &Path, lock: File) -> io::Result<Door> {
        tracing::warn!("another server has this data folder's admin socket, until it ends");
        let (won, winning) = oneshot::channel();
        // Not one of tokio's threads, for which the process would wait at its end.
        std::thread::Builder::new().spawn(move || won.send(lock.lock().map(|()| lock)))?;
        Door::open(folder, winning.await.map_err(io::Error::other)??)
    }
}

/// The admin socket of a server that is running.
pub struct Service {
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

/// Passes commands on to `orders`. A server that cannot have the socket runs without it.
pub fn offer(data_dir: &Path, orders: UnboundedSender<Order>) -> Service {
    let (folder, (stop, stopped)) = (folder(data_dir), oneshot::channel());
    let door = Door::try_open(&folder);
    let task = tokio::spawn(async move {
        let mut callers = JoinSet::new();
        let serve = async {
            let door = match door? {
                Ok(door) => door,
                Err(lock) => Door::take_over(&folder, lock).await?,
            };
            loop {
                match door.listener.accept().await {
                    Ok(stream) => {
                        drop(callers.spawn(timeout(PATIENCE, answer(stream, orders.clone()))))
                    }
                    // Out of files, most likely.
                    Err(_) => sleep(GRACE).await,
                }
                while callers.try_join_next().is_some() {}
            }
        };
        tokio::select! {
            _ = stopped => {}
            failure = serve => {
                let Err::<std::convert::Infallible, io::Error>(error) = failure;
                tracing::warn!(%error, ?folder, "cannot open the admin socket; serving without it");
            }
        }
        timeout(GRACE, callers.join_all()).await.ok();
    });
    Service { stop, task }
}

impl Service {
    /// Lets the last answers go out, such as that to the `drain` which stopped the server.
    pub async fn close(self) {
        drop(self.stop);
        self.task.await.ok();
    }
}

async fn answer(stream: Stream, orders: UnboundedSender<Order>) -> io::Result<()> {
    let command = receive(&stream, LONGEST_COMMAND).await?;
    send(&stream, &admin::ask(&orders, command).await).await
}

/// Gives a command to the server of a data folder.
pub async fn ask(data_dir: &Path, command: &Command) -> io::Result<Result<Reply, Refusal>> {
    let exchange = async {
        let address = Address::within(&folder(data_dir))?;
        let stream = Stream::connect(address.name.clone()).await?;
        send(&stream, command).await?;
        receive(&stream, u64::MAX).await
    };
    timeout(PATIENCE, exchange).await?
}

async fn send(mut stream: &Stream, message: &impl Serialize) -> io::Result<()> {
    stream.write_all((serde_json::to_string(message)? + "\n").as_bytes()).await
}

async fn receive<T: DeserializeOwned>(stream: &Stream, most: u64) -> io::Result<T> {
    let mut line = String::new();
    BufReader::new(stream.take(most)).read_line(&mut line).await?;
    Ok(serde_json::from_str(&line)?)
}
