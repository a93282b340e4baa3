//! The people at this computer, as the connection sees them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use rivetrun_net::message::ToServer;
use rivetrun_net::people::{COUCH, Couch};
use rivetrun_net::{News, Pilot, Session};
use rivetrun_pack::Pack;
use rivetrun_replay::{Archive, Tape};
use rivetrun_server::Order;
use rivetrun_sim::{Buttons, Seat, World};
use tokio::sync::mpsc::UnboundedSender;

use super::meter::Meter;
use super::rival::Rival;
use super::saver::Saver;
use super::{Desk, Glimpse, Plan, Word};
use crate::input::{Controls, UpJumps};

pub struct Player {
    pub desk: Desk,
    /// For a server in this process.
    pub orders: Option<UnboundedSender<Order>>,
    controls: Controls,
    data_dir: PathBuf,
    pack: Arc<Pack>,
    number: u32,
    couch: Couch,
    is_one_couch: bool,
    is_paused: bool,
    up_jumps: [UpJumps; COUCH],
    meter: Meter,
    rival: Rival,
    saver: Option<Saver>,
    /// A guest keeps a recording of its own, within this budget. A local server keeps the host's.
    budget: Option<u64>,
    tape: Option<Tape>,
    archive: Option<Archive>,
}

impl Player {
    pub fn new(plan: &Plan, controls: Controls, desk: Desk) -> Player {
        let saver = plan.save.as_ref().map(|&(slot, _)| {
            let desk = desk.clone();
            Saver::new(plan.data_dir.clone(), slot, move |fault| desk.tell(Word::News(fault)))
        });
        Player {
            desk,
            orders: None,
            controls,
            data_dir: plan.data_dir.clone(),
            pack: plan.pack.clone(),
            number: 0,
            couch: Couch::default(),
            is_one_couch: false,
            is_paused: false,
            up_jumps: Default::default(),
            meter: Meter::default(),
            rival: Rival::new(plan.pack.id.clone(), plan.data_dir.clone()),
            saver,
            budget: plan.away.is_some().then_some(plan.replay_budget),
            tape: None,
            archive: None,
        }
    }

    fn change_pack(&mut self, pack: &Arc<Pack>) {
        (self.pack, self.rival) =
            (pack.clone(), Rival::new(pack.id.clone(), self.data_dir.clone()));
        (self.tape, self.archive) = (None, None);
        self.saver.iter_mut().for_each(Saver::change_pack);
    }

    fn record_from(&mut self, world: &World) {
        if let Some(budget) = self.budget.filter(|_| self.archive.is_none()) {
            let archive = Archive::new(&self.data_dir, self.pack.clone(), budget);
            self.archive =
                archive.inspect_err(|error| tracing::error!(%error, "cannot record")).ok();
        }
        self.tape = self.archive.as_ref().map(|archive| archive.tape(world));
    }
}

impl Pilot for Player {
    fn buttons(&mut self, world: &World, seat: Seat) -> Buttons {
        let Some(player) = self.couch.iter().position(|&it| it == Some(seat)) else {
            return Buttons::empty();
        };
        let (wants, mut held) = (self.desk.wants(), self.controls.take(player));
        if wants.up_jumps {
            held = self.up_jumps[player]
                .apply(held, world.has_a_use_for_up(seat, &self.pack.campaign));
        }
        held | wants.assists
    }

    fn show(&mut self, session: &mut Session) {
        self.meter.update(session);
        let wants = self.desk.wants();
        if wants.no_scenes {
            return;
        }
        let overlay = wants.overlay.then(|| self.meter.overlay(session));
        let (link, is_starved) = (self.meter.link(session), session.is_starved());
        let scene = session.scene().clone();
        let best = self.rival.follow(&scene, !wants.assists.is_empty());
        self.desk.show(Glimpse { scene, at: Instant::now(), link, is_starved, best, overlay });
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Seated(welcome, pack) => {
                if pack.hash != self.pack.hash {
                    self.change_pack(pack);
                }
                (self.number, self.couch) = (welcome.number, welcome.couch);
                self.record_from(&welcome.world);
                self.saver.iter_mut().for_each(|it| it.is_own_game |= self.orders.is_some());
                self.desk.tell(Word::Seated {
                    number: self.number,
                    pack: pack.clone(),
                    opened: welcome.opened,
                });
            }
            News::NewGame(world) => self.record_from(world),
            News::Reel(reel) => self.tape.iter_mut().for_each(|tape| tape.add(reel)),
            News::Roster(roster) => {
                let own = roster.people.iter().find(|person| person.number == self.number);
                (self.couch, self.is_one_couch) =
                    (own.map(|it| it.couch).unwrap_or_default(), roster.is_one_couch());
                self.tape.iter_mut().for_each(|tape| tape.name(roster.roll.clone()));
                self.desk.tell(Word::Roster(Box::new(roster.clone())));
            }
            News::Chat(from, line) => self.desk.tell(Word::Chat(from, line.clone())),
            News::Dropped => self.desk.tell(Word::Dropped("Connection lost. Your seat is kept")),
            News::Restarting => {
                self.desk.tell(Word::Dropped("The server is restarting. The room is saved"))
            }
            News::Saved(_) => self.desk.tell(Word::Saved),
            // A spectator earns nothing.
            News::Confirmed(_) if self.couch == Couch::default() => {}
            News::Confirmed(world) => {
                self.saver.iter_mut().for_each(|it| it.watch(world, &self.pack))
            }
        }
    }

    fn speak(&mut self) -> Option<ToServer> {
        self.desk.next_to_say()
    }

    fn is_paused(&mut self) -> bool {
        let Some(orders) = &self.orders else { return false };
        let is_paused = self.desk.wants().pause && self.is_one_couch;
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            orders.send(Order::Pause(is_paused)).ok();
        }
        is_paused
    }
}
