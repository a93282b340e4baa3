//! Puts a server under the load of real players: bots, each on a connection of its own.

mod counts;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use counts::Counts;
use rivetrun_bot::{Atlas, Bot};
use rivetrun_net::message::Wish;
use rivetrun_net::people::{PlayerName, Profile};
use rivetrun_net::trust::Pins;
use rivetrun_net::{Call, Guest, Invite, JoinError, News, Pilot, RoomCode, Session, Sockets};
use rivetrun_pack::Pack;

use rivetrun_sim::{Buttons, Seat, TICKS_PER_SECOND, World};
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::TICKS_PER_BEAT;

/// The time between one bot's call and the next's.
const STAGGER: Duration = Duration::from_millis(7);

/// How much load to make.
#[derive(Clone)]
pub struct Plan {
    /// The server. If it names a room, all the bots go there.
    pub invite: Invite,
    /// The pack that the bots have. If the server's is another, each fetches that.
    pub pack: Arc<Pack>,
    /// How many private rooms to open.
    pub rooms: u32,
    /// How many bots go in each.
    pub per_room: u32,
    /// How long each plays.
    pub time: Duration,
    /// The server's password, if it has one.
    pub password: Option<String>,
    /// How to reach the network.
    pub sockets: Sockets,
}

/// What the bots saw. Rates are the mean player's, as its snapshots show them.
#[derive(Debug, Default, Serialize)]
#[expect(missing_docs, reason = "docs/server.md describes each")]
pub struct Report {
    pub players: u32,
    pub joined: u32,
    pub disconnects: u32,
    pub mismatches: u32,
    pub late_input_share: f64,
    pub corrected_share: f64,
    pub hits: u32,
    pub unseen_hits: u32,
    pub awake_enemies: f64,
    pub snapshots_per_s: f64,
    pub input_changes_per_s: f64,
    pub shots_per_s: f64,
    pub jumps_per_s: f64,
    pub games_won: u32,
    /// Why bots could not join or go on; each reason once.
    pub errors: Vec<String>,
}

/// The charts of each pack that the bots have met, which they share.
#[derive(Clone, Default)]
struct Atlases(Arc<Mutex<HashMap<[u8; 32], Arc<Atlas>>>>);

impl Atlases {
    fn of(&self, pack: &Pack) -> Arc<Atlas> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(pack.hash)
            .or_insert_with(|| Arc::new(Atlas::charted(pack.campaign.clone())))
            .clone()
    }
}

/// A bot in a seat, which counts what its snapshots show.
struct Player {
    bot: Bot,
    atlases: Atlases,
    number: u32,
    seat: Seat,
    connected: bool,
    counts: Counts,
}

impl Pilot for Player {
    fn buttons(&mut self, world: &World, seat: Seat) -> Buttons {
        self.bot.buttons(world, seat)
    }

    fn show(&mut self, session: &mut Session) {
        self.counts.see(session.predicted(), self.seat);
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Seated(welcome, pack) => {
                (self.seat, self.connected) = (welcome.couch[0].unwrap_or_default(), true);
                self.bot = Bot::new(self.atlases.of(pack), self.number.into());
            }
            News::Dropped | News::Restarting => {
                self.counts.disconnects += u32::from(std::mem::take(&mut self.connected))
            }
            News::Confirmed(world) => self.counts.confirm(world, self.seat),
            _ => {}
        }
    }
}

/// Runs the bots to the end of the plan.
pub async fn run(plan: Plan) -> Report {
    let atlases = Atlases::default();
    atlases.of(&plan.pack);
    let (pins, mut bots) = (Arc::new(Pins::default()), JoinSet::new());
    for _ in 0..plan.rooms {
        let room = plan.invite.room.clone().unwrap_or_else(RoomCode::random);
        for _ in 0..plan.per_room {
            let number = bots.len() as u32;
            let call = Call {
                wish: Wish::Play(Profile {
                    name: PlayerName::cut(&format!("Bot {}", number + 1)),
                    colour: None,
                }),
                pins: pins.clone(),
                password: plan.password.clone(),
                ..Call::new(
                    Invite { room: Some(room.clone()), ..plan.invite.clone() },
                    plan.pack.clone(),
                    plan.sockets.clone(),
                )
            };
            bots.spawn(play(call, atlases.clone(), number, plan.time));
        }
    }
    Report::of(bots.join_all().await)
}

async fn play(
    call: Call,
    atlases: Atlases,
    number: u32,
    time: Duration,
) -> (Option<Counts>, Option<JoinError>) {
    sleep(STAGGER * number).await;
    let mut guest = match Guest::join(call).await {
        Ok(guest) => guest,
        Err(error) => return (None, Some(error)),
    };
    let counts = Counts::default();
    let bot = Bot::new(atlases.of(guest.pack()), number.into());
    let mut player = Player { bot, atlases, number, seat: Seat(0), connected: true, counts };
    let began = Instant::now();
    let error = guest.play(&mut player, sleep(time)).await.err();
    let seconds = began.elapsed().min(time).as_secs_f64().max(1.0 / f64::from(TICKS_PER_SECOND));
    let mut counts = player.counts;
    counts.disconnects += u32::from(error.is_some() && player.connected);
    (counts.seconds, counts.tally) = (seconds, guest.session().tally());
    (Some(counts), error)
}

impl Report {
    fn of(outcomes: Vec<(Option<Counts>, Option<JoinError>)>) -> Report {
        let joined: Vec<&Counts> = outcomes.iter().filter_map(|it| it.0.as_ref()).collect();
        let sum = |count: fn(&Counts) -> u32| joined.iter().map(|it| count(it)).sum::<u32>();
        let rate = |count: fn(&Counts) -> u32| {
            let rates = joined.iter().map(|it| f64::from(count(it)) / it.seconds);
            rates.fold(0.0, |sum, rate| sum + rate / joined.len() as f64)
        };
        let snapshots = f64::from(sum(|it| it.tally.snapshots).max(1));
        let mut errors: Vec<String> =
            outcomes.iter().flat_map(|it| &it.1).map(JoinError::to_string).collect();
        errors.sort();
        errors.dedup();
        Report {
            players: outcomes.len() as u32,
            joined: joined.len() as u32,
            disconnects: sum(|it| it.disconnects),
            mismatches: sum(|it| it.tally.mismatches),
            late_input_share: f64::from(sum(|it| it.tally.late_ticks))
                / snapshots
                / f64::from(TICKS_PER_BEAT),
            corrected_share: rate(|it| it.tally.corrections) / f64::from(TICKS_PER_SECOND),
            hits: sum(|it| it.hits),
            unseen_hits: sum(|it| it.unseen_hits),
            awake_enemies: joined.iter().fold(0.0, |sum, it| sum + it.enemies) / snapshots,
            snapshots_per_s: rate(|it| it.tally.snapshots),
            input_changes_per_s: rate(|it| it.input_changes),
            shots_per_s: rate(|it| it.shots),
            jumps_per_s: rate(|it| it.jumps),
            games_won: sum(|it| it.wins),
            errors,
        }
    }

    /// Whether every bot played to the end, and saw what the server saw.
    pub fn is_clean(&self) -> bool {
        self.joined == self.players && self.disconnects == 0 && self.mismatches == 0
    }
}
