//! One game and its seats, as logic: inputs and time in, snapshots and messages out.

mod inputs;
mod members;
mod saving;
mod seats;
mod snapshots;

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;
pub(crate) use members::{Member, MemberId};
use rivetrun_net::RoomCode;
use rivetrun_net::message::{Farewell, Hello, ToClient, ToServer, frame};
use rivetrun_net::packet::InputPacket;
use rivetrun_net::people::{COUCH, ChatLine};
use rivetrun_pack::Pack;
use rivetrun_replay::{Archive, Reel, Spool, Tape};
use rivetrun_sim::{
    Buttons, CREDITS_TICKS, Inputs, LevelId, Phase, SEATS, Seat, TICKS_PER_SECOND, Tick, World,
    step,
};
use saving::{Ledger, beginning, random_seed};
use seats::Place;
use snapshots::History;

use crate::clerk::Memory;
use crate::{Settings, TICKS_PER_BEAT};

/// How long the team cheers before the room begins a new game.
const VICTORY_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// A tape stays in memory until somebody presses a button. After this long it begins afresh.
const LONGEST_LEAD_IN: u32 = 300 * TICKS_PER_SECOND;
const UNSAVED: &str = "This room's save cannot be read, so this game is not being saved";

/// Takes what a room has to say to its players.
pub(crate) trait Post {
    fn datagram(&mut self, to: MemberId, datagram: Bytes);
    fn message(&mut self, to: MemberId, framed: &[u8]);
}

/// How many ticks were run for playing connections, and how many before the input had come.
#[derive(Default)]
pub(crate) struct Punctuality {
    pub inputs: u64,
    pub late: u64,
}

pub(crate) struct Room {
    /// What logs call it, since its code is a secret.
    pub number: u64,
    /// None for a public room.
    pub code: Option<RoomCode>,
    pack: Arc<Pack>,
    first_level: LevelId,
    world: World,
    places: [Place; SEATS],
    /// The seat that is given out first.
    first_seat: Seat,
    members: Vec<Option<Member>>,
    /// How many members it has ever had.
    arrivals: u32,
    /// Whether somebody has come, gone or changed since the members were last told.
    roll_is_stale: bool,
    history: History,
    spool: Spool,
    /// None from when a game is won until the next begins.
    tape: Option<Tape>,
    /// When the tape began, until somebody presses a button.
    lead_in: Option<Tick>,
    archive: Arc<Archive>,
    /// None unless it is saved.
    ledger: Option<Ledger>,
    /// What each newcomer is told.
    notices: Vec<ChatLine>,
    /// Since it was last measured.
    pub punctuality: Punctuality,
}

impl Room {
    /// One that is opened for the sender of `hello`. It is saved if the store was asked about it.
    /// Only a private one of which there is no `memory` takes up the sender's progress.
    pub fn new(
        number: u64,
        hello: &Hello,
        memory: Option<Memory>,
        settings: &Settings,
        archive: Arc<Archive>,
    ) -> Room {
        let (pack, first) = (&settings.pack, settings.level);
        let progress = hello.progress.as_ref().filter(|_| hello.room.is_some());
        let (world, first_seat) = match (&settings.takeover, &memory) {
            (Some(takeover), _) => takeover.clone(),
            (None, Some(Memory::Of(bookmark))) => {
                (World::recalled(bookmark, &pack.campaign, first, random_seed()), Seat(0))
            }
            (None, _) => (beginning(Tick(0), progress, first, pack), Seat(0)),
        };
        let (ledger, warning) = match memory {
            Some(Memory::Unreadable) => (None, Some(ChatLine::cut(UNSAVED))),
            memory => (memory.map(|_| Ledger::opened_at(&world, pack)), None),
        };
        Room {
            number,
            code: hello.room.clone(),
            pack: settings.pack.clone(),
            first_level: settings.level,
            places: Default::default(),
            first_seat,
            members: Vec::new(),
            arrivals: 0,
            roll_is_stale: false,
            history: History::default(),
            spool: Spool::after(&world),
            tape: Some(archive.tape(&world)),
            lead_in: Some(world.tick),
            archive,
            ledger,
            notices: settings.motd.iter().cloned().chain(warning).collect(),
            punctuality: Punctuality::default(),
            world,
        }
    }

    /// Takes in a member's buttons.
    pub fn hear(&mut self, id: MemberId, packet: &InputPacket) -> Result<(), Farewell> {
        let tick = self.world.tick;
        let Some(line) = self.member(id).and_then(Member::line_mut) else { return Ok(()) };
        if line.inputs.add(packet, tick)? {
            line.feed.acknowledge(packet.ack);
        }
        Ok(())
    }

    /// Does what a member asks.
    pub fn obey(
        &mut self,
        id: MemberId,
        message: ToServer,
        now: Instant,
        post: &mut impl Post,
    ) -> Result<(), Farewell> {
        let player = |player: u8| {
            Some(usize::from(player)).filter(|&it| it < COUCH).ok_or(Farewell::BadMessage)
        };
        match message {
            ToServer::Sit(who, profile) => self.sit(id, player(who)?, &profile),
            ToServer::Stand(who) => self.stand(id, player(who)?),
            ToServer::Chat(line) => match self.member(id).map(|it| (it.number, it.chat.spend(now)))
            {
                Some((number, true)) => self.tell_all(&ToClient::Chat(Some(number), line), post),
                _ => post.message(
                    id,
                    &frame(&ToClient::Chat(
                        None,
                        ChatLine::cut("Not sent: you are chatting too fast"),
                    )),
                ),
            },
        }
        Ok(())
    }

    /// Runs the ticks of one snapshot, and sends it. With nobody connected, time stands still, and
    /// so it does for one computer that has paused.
    pub fn beat(&mut self, now: Instant, is_paused: bool, post: &mut impl Post) {
        self.expire_seats(now);
        if self.roll_is_stale {
            self.call_the_roll(post);
        }
        if self.connections() <= usize::from(is_paused) {
            return self.cut_reel(post);
        }
        for _ in 0..TICKS_PER_BEAT {
            self.tick(post);
        }
        self.note_progress();
        let lines = (0..).map(MemberId).zip(&mut self.members).filter_map(|(id, member)| {
            member.as_mut()?.line_mut().map(|line| (id, line.inputs.received(), &mut line.feed))
        });
        self.history.publish(&self.world, lines, post);
    }

    fn tick(&mut self, post: &mut impl Post) {
        if let Phase::Won { since } = self.world.phase {
            let scenery = &self.pack.scenery[&self.pack.campaign.level(self.world.level).name];
            let cheering = if scenery.credits.is_empty() { VICTORY_TICKS } else { CREDITS_TICKS };
            if self.world.tick.since(since) >= cheering {
                self.begin_again(post);
            }
        }
        let inputs = self.take_inputs();
        step(&mut self.world, &self.pack.campaign, &inputs);
        self.history.apply(inputs);
        if self.tape.is_some()
            && let Some(reel) = self.spool.wind(&inputs, &self.world)
        {
            self.keep(reel, post);
            if self.lead_in.is_some_and(|since| self.world.tick.since(since) >= LONGEST_LEAD_IN) {
                self.begin_tape();
                self.roll_is_stale = true;
            }
        }
        if self.world.phase.is_won() && self.tape.take().is_some() {
            tracing::info!(room = self.number, "the game is won");
        }
    }

    fn begin_again(&mut self, post: &mut impl Post) {
        self.world = self.next_game();
        self.history.break_off();
        self.begin_tape();
        self.tell_all(&ToClient::NewGame(self.world.clone()), post);
        self.call_the_roll(post);
    }

    /// Goes on in the pack of `settings`, with a new recording.
    pub fn carry_over(&mut self, settings: &Settings, archive: Arc<Archive>) {
        self.finish_tape();
        self.world =
            self.world.carried_over(&self.pack.campaign, &settings.pack.campaign, settings.level);
        (self.pack, self.first_level, self.history) =
            (settings.pack.clone(), settings.level, History::default());
        self.archive = archive;
        self.begin_tape();
    }

    fn begin_tape(&mut self) {
        self.spool = Spool::after(&self.world);
        self.tape = Some(self.archive.tape(&self.world));
        self.lead_in = Some(self.world.tick);
    }

    fn finish_tape(&mut self) {
        // After a panic the world is half-stepped, and its checksum would be wrong.
        if let Some(mut tape) = self.tape.take().filter(|_| self.spool.ends_at(&self.world)) {
            self.spool.cut(&self.world).inspect(|reel| tape.add(reel));
        }
    }

    /// Ends the reel now, so that the next begins at this world.
    fn cut_reel(&mut self, post: &mut impl Post) {
        if let Some(reel) = self.spool.cut(&self.world) {
            self.keep(reel, post);
        }
    }

    fn keep(&mut self, reel: Reel, post: &mut impl Post) {
        let has_a_press =
            |inputs: Inputs| inputs.iter().any(|it| !Buttons::ASSISTS.contains(it.buttons));
        self.lead_in.take_if(|_| reel.inputs(Inputs::default()).any(has_a_press));
        self.tape.iter_mut().for_each(|tape| tape.add(&reel));
        self.tell_all(&ToClient::Reel(reel), post);
    }

    /// Says a line from the server.
    pub fn announce(&self, line: ChatLine, post: &mut impl Post) {
        self.tell_all(&ToClient::Chat(None, line), post);
    }

    fn tell_all(&self, message: &ToClient, post: &mut impl Post) {
        let framed = frame(message);
        let connected = self.members().filter(|(_, member)| member.line().is_some());
        connected.for_each(|(id, _)| post.message(id, &framed));
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.finish_tape();
    }
}
