//! A game, as the window knows it: who is there, what was said, and the last seconds of it.

use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use anyhow::Result;
use rivetrun_net::Invite;
use rivetrun_net::people::{Person, Roster};
use rivetrun_presenter::{Presenter, Remark, Viewer};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Seat, TICKS_PER_SECOND};

use crate::friends::Welcome;
use crate::game::{Game, Glimpse, Host, Word};

/// How many scenes a clip shows.
pub const CLIP: usize = 10 * TICKS_PER_SECOND as usize;
const REMARK_TIME: Duration = Duration::from_secs(10);
const MOST_REMARKS: usize = 7;

pub struct Outing {
    /// It comes before the game, so that the network is told first when both are dropped.
    pub welcome: Option<Welcome>,
    pub game: Game,
    /// The server in this process, or else the invite of the one that was joined.
    pub host: Option<Host>,
    pub away: Option<Invite>,
    pub came_to_watch: bool,
    /// What the roster calls this computer, once it has been let in.
    pub number: Option<u32>,
    pub roster: Roster,
    pub download: Option<(u64, u64)>,
    pub muted: BTreeSet<u32>,
    /// Which of the heroes a spectator follows, counting round.
    pub followed: i32,
    /// The scenes before the newest, oldest first.
    past: VecDeque<Scene>,
    newest: Option<Glimpse>,
    remarks: VecDeque<(Instant, Remark)>,
    fault: Option<String>,
    /// Why there is no connection.
    dropped: Option<&'static str>,
}

/// What a person is called: their own name, or else their seat's.
pub fn name_of(person: &Person, roster: &Roster) -> String {
    match person.couch.iter().flatten().next() {
        Some(&seat) => roster.roll.name(seat).to_owned(),
        None if person.name.is_empty() => format!("Spectator {}", person.number),
        None => person.name.to_string(),
    }
}

impl Outing {
    pub fn new(game: Game, away: Option<Invite>) -> Outing {
        Outing {
            welcome: None,
            game,
            host: None,
            away,
            came_to_watch: false,
            number: None,
            roster: Roster::default(),
            download: None,
            muted: BTreeSet::new(),
            followed: 0,
            past: VecDeque::new(),
            newest: None,
            remarks: VecDeque::new(),
            fault: None,
            dropped: None,
        }
    }

    pub fn person(&self, number: Option<u32>) -> Option<&Person> {
        self.roster.people.iter().find(|person| Some(person.number) == number)
    }

    /// The seats that are played here.
    pub fn seats(&self) -> Vec<Seat> {
        self.person(self.number).iter().flat_map(|own| own.couch).flatten().collect()
    }

    /// Those, or else the one that a spectator follows.
    pub fn couch(&self, scene: &Scene) -> Vec<Seat> {
        let followed =
            scene.heroes.get(self.followed.rem_euclid(scene.heroes.len().max(1) as i32) as usize);
        Some(self.seats())
            .filter(|seats| !seats.is_empty())
            .unwrap_or(Vec::from_iter(followed.map(|it| it.seat)))
    }

    pub fn is_spectating(&self) -> bool {
        self.person(self.number).is_some() && self.seats().is_empty()
    }

    /// Whether a menu stops the game.
    pub fn can_pause(&self) -> bool {
        self.host.is_some() && self.roster.is_one_couch()
    }

    pub fn is_ticking(&self) -> bool {
        self.newest.is_some() && self.dropped.is_none()
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.newest.as_ref().map(|glimpse| &glimpse.scene)
    }

    pub fn see(&mut self, glimpse: Glimpse) {
        let tick = glimpse.scene.tick;
        self.past
            .extend(self.newest.replace(glimpse).map(|it| it.scene).filter(|it| it.tick != tick));
        self.past.drain(..self.past.len().saturating_sub(CLIP + Presenter::WARM_UP as usize));
    }

    pub fn forget_scenes(&mut self) {
        self.past.clear();
    }

    /// The last scenes, and how they were seen.
    pub fn clip(&self) -> Option<(Vec<Scene>, Viewer)> {
        let viewer = Viewer {
            couch: self.couch(self.past.back()?),
            roll: self.roster.roll.clone(),
            ..Viewer::default()
        };
        Some((self.past.iter().cloned().collect(), viewer))
    }

    /// Adds a line from the game itself to the chat.
    pub fn note(&mut self, text: String, now: Instant) {
        self.remark(Remark { name: String::new(), seat: None, text }, now);
    }

    fn remark(&mut self, remark: Remark, now: Instant) {
        self.remarks.push_back((now, remark));
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_REMARKS));
    }

    /// Returns whether somebody has spoken.
    pub fn hear(&mut self, word: Word, now: Instant) -> Result<bool> {
        match word {
            Word::Hosting(host) => self.host = Some(host),
            Word::Downloading(done, size) => {
                self.download = Some((done, size)).filter(|_| done < size)
            }
            Word::Seated { number, opened, .. } => {
                let room = self
                    .away
                    .as_ref()
                    .and_then(|it| it.room.as_ref())
                    .filter(|_| opened && self.number.is_none());
                if let Some(news) =
                    room.map(|room| format!("Room {room} is new: you are the first in it"))
                {
                    eprintln!("{news}");
                    self.note(news, now);
                }
                (self.number, self.dropped) = (Some(number), None);
            }
            Word::Roster(roster) => self.call_the_roll(*roster, now),
            Word::Chat(from, _) if from.is_some_and(|it| self.muted.contains(&it)) => {}
            Word::Chat(from, line) => {
                let person = self.person(from);
                let name = person.map(|it| name_of(it, &self.roster)).unwrap_or_default();
                let seat = person.and_then(|it| it.couch.into_iter().flatten().next());
                self.remark(Remark { name, seat, text: line.into() }, now);
                return Ok(true);
            }
            Word::News(news) => self.note(news, now),
            Word::Fault(fault) => self.fault = fault,
            Word::Dropped(why) => self.dropped = Some(why),
            Word::Saved => self.note("Saved on the server".into(), now),
            Word::Ended(outcome) => outcome?,
        }
        Ok(false)
    }

    fn call_the_roll(&mut self, new: Roster, now: Instant) {
        let old = std::mem::replace(&mut self.roster, new.clone());
        for (these, those, verb) in [(&new, &old, "joined"), (&old, &new, "left")] {
            let is_new = |it: &&Person| those.people.iter().all(|other| other.number != it.number);
            for person in these.people.iter().filter(is_new).filter(|_| !old.people.is_empty()) {
                self.note(format!("{} has {verb}", name_of(person, these)), now);
            }
        }
    }

    /// The newest scene, and what goes round it. While somebody types, old chat shows too.
    pub fn picture(
        &self,
        now: Instant,
        shows_ghost: bool,
        is_typing: bool,
    ) -> Option<(Viewer, &Scene)> {
        let Glimpse { scene, at, link, is_starved, best, overlay } = self.newest.as_ref()?;
        let couch = self.couch(scene);
        let notice = match (self.download, couch.first()) {
            (Some((done, size)), _) => {
                Some(format!("Downloading the pack: {}%", done * 100 / size.max(1)))
            }
            _ if let Some(why) = self.dropped => Some(format!("{why}; reconnecting...")),
            _ if *is_starved => Some("Waiting for the server...".into()),
            (_, Some(&seat)) if self.is_spectating() => Some(format!(
                "Watching {}. Left and right change hero",
                self.roster.roll.name(seat)
            )),
            _ => self.fault.clone(),
        };
        let fresh =
            self.remarks.iter().filter(|(since, _)| is_typing || now - *since < REMARK_TIME);
        let mut best = best.clone();
        best.iter_mut().filter(|_| !shows_ghost).for_each(|best| best.ghost = None);
        let viewer = Viewer {
            couch,
            roll: self.roster.roll.clone(),
            notice,
            best,
            link: self.away.is_some().then_some(*link),
            chat: fresh.map(|(_, remark)| remark.clone()).collect(),
            overlay: overlay.clone(),
            lag: (1.0 - (now - *at).as_secs_f32() * TICKS_PER_SECOND as f32).max(0.0),
            ..Viewer::default()
        };
        Some((viewer, scene))
    }
}
