//! Reads a pack again whenever one of its files is saved.

use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use rivetrun_pack::{Origin, Pack};
use rivetrun_presenter::Presenter;
use rivetrun_server::Order;
use rivetrun_sound::Library;
use tokio::sync::mpsc::UnboundedSender;

const POLL: Duration = Duration::from_millis(150);

/// A pack on the disk that is being played.
#[derive(Clone)]
pub struct Workbench {
    pub path: PathBuf,
    pub origin: Origin,
    pub consent: Consent,
}

/// The files from outside the pack's folder that friends may be sent. With none given, nobody is
/// sent anything yet, or all is allowed.
#[derive(Clone, Default)]
pub struct Consent(Arc<Mutex<Option<Vec<String>>>>);

impl Consent {
    /// Allows those that `pack` has now, and no others.
    pub fn give(&self, pack: &Pack) {
        let files = pack.files.outsiders().map(str::to_owned).collect();
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(files);
    }

    fn covers(&self, pack: &Pack) -> Result<()> {
        let given = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(files) = &*given else { return Ok(()) };
        Ok(rivetrun_server::check_sharing(pack, &Vec::from_iter(files.iter().map(String::as_str)))?)
    }
}

/// Asks before files from outside a pack's folder are sent to other people.
pub fn ask_to_share(pack: &Pack) -> Result<()> {
    let Err(refusal) = rivetrun_server::check_sharing(pack, &[]) else { return Ok(()) };
    if std::io::stdin().is_terminal() {
        let files: Vec<&str> = pack.files.outsiders().collect();
        eprint!(
            "These files are outside the pack's folder: {files:?}\nSend them to those who join? [y/N] "
        );
        let answer = std::io::stdin().lock().lines().next().transpose()?.unwrap_or_default();
        if ["y", "yes"].contains(&&*answer.trim().to_lowercase()) {
            return Ok(());
        }
    }
    bail!(refusal)
}

impl Workbench {
    /// From a thread of its own, sends each new version of `pack`, and tells `report` why one is
    /// broken or that it no longer is.
    pub fn watch(
        mut self,
        pack: Arc<Pack>,
        orders: UnboundedSender<Order>,
        report: impl Fn(Option<String>) + Send + 'static,
    ) {
        std::thread::spawn(move || {
            let (mut hash, mut read, mut last) =
                (pack.hash, self.origin.stamp(), self.origin.stamp());
            while !orders.is_closed() {
                std::thread::sleep(POLL);
                // It waits until the files have stood still, so that half a save is not read.
                let before = std::mem::replace(&mut last, self.origin.stamp());
                if last != before || last == read {
                    continue;
                }
                read = before;
                match self.read() {
                    Ok(new) => {
                        report(None);
                        if std::mem::replace(&mut hash, new.hash) != new.hash {
                            orders.send(Order::ChangePack(new)).ok();
                        }
                    }
                    Err(error) => {
                        eprintln!("rivetrun: {error}");
                        report(Some(error.to_string()));
                    }
                }
            }
        });
    }

    fn read(&mut self) -> Result<Arc<Pack>> {
        let mut report = Pack::examine(Some(&self.path));
        self.origin.add(std::mem::take(&mut report.origin));
        let pack = Arc::new(report.into_pack()?);
        self.consent.covers(&pack)?;
        Library::parse(pack.files.audio())?;
        Presenter::new(pack.clone())?;
        // Compressed here, so that the server does not stop to do it.
        pack.packed();
        Ok(pack)
    }
}
