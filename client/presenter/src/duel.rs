//! The battle screen: the fighters on their stage, what each action does, and the menu.

use rivetrun_sim::duel::{
    Blow, Duel, Ending, FULL_GAUGE, Feat, Fighter, FighterId, IMPACT, INTRO, Skill, Turn,
};
use rivetrun_sim::scene::DuelStatus;
use rivetrun_sim::{Facing, Seat, TICKS_PER_SECOND, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{BLUE, Colour, GOLD, GREEN, GREY, INK, RED, STEEL, WHITE, YELLOW};
use crate::screens::panel;
use crate::{Spot, Viewer, banners, hud};

const MENU_TOP: i32 = 200;
/// How long a blow's figure floats.
const FIGURE_TICKS: u32 = 50;

/// A duel at one tick, as one player sees it.
pub(crate) struct Battle<'a> {
    pub art: &'a Art,
    pub status: &'a DuelStatus,
    pub viewer: &'a Viewer,
    pub tick: Tick,
}

/// Its icon and sound, its name, and what it does.
pub(crate) fn describe(skill: Skill) -> (&'static str, &'static str, &'static str) {
    match skill {
        Skill::Strike => ("strike", "Strike", "Hit one foe"),
        Skill::Sweep => ("sweep", "Sweep", "Hit every foe, less hard"),
        Skill::Guard => ("guard", "Guard", "Take little until next turn"),
        Skill::Heal => ("heal", "Heal", "Mend the worst hurt hero"),
        Skill::Gamble => ("gamble", "Gamble", "A huge hit, or it backfires"),
        Skill::Flee => ("flee", "Flee", "Try to get the team out"),
    }
}

impl Battle<'_> {
    fn duel(&self) -> &Duel {
        &self.status.state
    }

    /// The heroes that are played here.
    fn own(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.viewer.couch.iter().filter_map(|seat| self.duel().fighter(FighterId(seat.0)))
    }

    /// Those of them whose players are choosing.
    fn choosers(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.own()
            .filter(|own| matches!(own.turn, Turn::Choosing { .. }) && self.duel().ending.is_none())
    }

    fn heroes(&self) -> impl Iterator<Item = (i32, &Fighter, Seat)> {
        (0..).zip(&self.duel().fighters).filter_map(|(place, it)| Some((place, it, it.id.seat()?)))
    }

    fn name(&self, id: FighterId) -> &str {
        match id.foe() {
            Some(foe) => &self.status.foes[foe].0,
            None => &self.viewer.roll.names[usize::from(id.0)],
        }
    }

    /// Where a fighter's feet are when it is not acting.
    fn place(&self, id: FighterId) -> Spot {
        const HEROES: [Spot; 8] = [
            [150, 158],
            [118, 134],
            [112, 184],
            [76, 156],
            [172, 122],
            [164, 192],
            [52, 126],
            [40, 186],
        ];
        const FOES: [Spot; 4] = [[384, 150], [286, 132], [318, 192], [440, 194]];
        let among_heroes = || self.heroes().find(|it| it.1.id == id).map_or(0, |it| it.0 as usize);
        id.foe().map_or_else(|| HEROES[among_heroes()], |foe| FOES[foe])
    }

    /// How far above its feet a fighter's middle is.
    fn chest(&self, id: FighterId) -> i32 {
        let pose =
            id.foe().and_then(|foe| self.art.pose(&self.status.foes[foe].1, "idle", 0, Seat(0)));
        pose.map_or(13, |pose| pose.stamp.size[1] * 2 / 5)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.art.put(canvas, ("duel-stage", "idle"), self.tick.0, Seat(0), [0, 0]);
        let mut fighters: Vec<&Fighter> = self.duel().fighters.iter().collect();
        fighters.sort_by_key(|fighter| self.place(fighter.id)[1]);
        fighters.iter().for_each(|fighter| self.draw_fighter(canvas, fighter));
        fighters.iter().for_each(|fighter| self.draw_marks(canvas, fighter));
        fighters.iter().for_each(|fighter| self.draw_blow(canvas, fighter));
        self.draw_menu(canvas);
        self.draw_team(canvas);
        self.draw_caption(canvas);
        self.draw_shutters(canvas);
    }

    fn draw_fighter(&self, canvas: &mut Canvas, fighter: &Fighter) {
        let (duel, [mut x, y]) = (self.duel(), self.place(fighter.id));
        let action = duel
            .action
            .filter(|it| it.by == fighter.id)
            .map(|it| (it.deed, self.tick.since(it.since)));
        let blow = fighter.blow.map(|(blow, at)| (blow, self.tick.since(at)));
        let ending = duel.ending.map(|(ending, at)| (ending, self.tick.since(at)));
        let (is_hero, idling) =
            (fighter.id.seat().is_some(), self.tick.0.wrapping_add(u32::from(fighter.id.0) * 17));
        let pick = |hero, foe| if is_hero { hero } else { foe };
        let (animation, age) = match (action, blow, ending) {
            _ if fighter.absent => ("offline", idling),
            (_, blow, _) if fighter.health == 0 => {
                (pick("ghost", "down"), blow.map_or(0, |it| it.1))
            }
            (.., Some((Ending::Won, age))) => ("cheer", age),
            (.., Some((Ending::Escaped, age))) if is_hero => ("run", age),
            (_, Some((Blow::Hit(_) | Blow::Critical(_), age @ ..20)), _) => ("hurt", age),
            (Some((Feat::Move(_), age @ ..33)), ..) => ("attack", age.saturating_sub(3)),
            (Some((_, age @ ..10)), ..) => ("dash", age),
            (Some((Feat::Skill(Skill::Strike | Skill::Sweep | Skill::Gamble), age @ ..34)), ..) => {
                ("idle-fire", age.saturating_sub(IMPACT - 4))
            }
            _ if fighter.guarding => ("crouch", idling),
            _ => ("idle", idling),
        };
        let mut facing = if is_hero { Facing::Right } else { Facing::Left };
        let lunge =
            action.map_or(0, |(_, age)| age.min(44_u32.saturating_sub(age)).min(10) as i32 * 3);
        let sidestep = match blow {
            Some((Blow::Dodged, age @ ..24)) => age.min(24 - age).min(6) as i32 * 3,
            _ => 0,
        };
        x += (lunge - sidestep) * facing.sign();
        if let Some((Ending::Escaped, age)) = ending.filter(|_| is_hero) {
            (x, facing) = (x - age as i32 * 3, Facing::Left);
        }
        let reach = self.chest(fighter.id) * 2 / 3 + 2;
        for (row, inset) in [(-2, 3), (-1, 0), (0, 0), (1, 3)] {
            canvas.shade([x - reach + inset, y + row], [(reach - inset) * 2, 1], INK, 90);
        }
        let sprite = fighter.id.foe().map_or("hero", |foe| &self.status.foes[foe].1);
        if let Some(pose) =
            self.art.pose(sprite, animation, age, fighter.id.seat().unwrap_or_default())
        {
            pose.draw(canvas, [x, y], facing);
        }
    }

    /// A foe's health and gauge, the own hero's marker, and the cursor on its target.
    fn draw_marks(&self, canvas: &mut Canvas, fighter: &Fighter) {
        let [x, y] = self.place(fighter.id);
        if let Some(seat) = fighter.id.seat().filter(|seat| self.viewer.couch.contains(seat))
            && self.heroes().count() > 1
            && self.duel().ending.is_none()
        {
            self.art.put(canvas, ("marker", "own"), self.tick.0, seat, [x, y - 29]);
        }
        if fighter.id.foe().is_none() || !fighter.is_up() {
            return;
        }
        hud::bar(
            canvas,
            [x - 20, y + 2],
            [40, 3],
            (fighter.health.into(), fighter.max_health.into()),
            RED,
        );
        hud::bar(canvas, [x - 20, y + 6], [40, 1], (fighter.gauge.into(), FULL_GAUGE.into()), GOLD);
        let aims = |own: &&Fighter| match own.skill {
            Skill::Strike | Skill::Gamble => own.target == fighter.id,
            skill => skill == Skill::Sweep,
        };
        let (top, aiming) = (y - self.chest(fighter.id) * 2 - 2, self.choosers().filter(aims));
        let count = aiming.clone().count() as i32;
        for (place, own) in (0..).zip(aiming) {
            let at = [x + place * 10 - (count - 1) * 5, top];
            self.art.put(canvas, ("marker", "own"), self.tick.0, Seat(own.id.0), at);
        }
        if count > 0 {
            self.art.font.write(canvas, self.name(fighter.id), [x, top - 23], Pen::centred(WHITE));
        }
    }

    fn draw_blow(&self, canvas: &mut Canvas, fighter: &Fighter) {
        let Some((blow, at)) = fighter.blow.filter(|it| self.tick.since(it.1) < FIGURE_TICKS)
        else {
            return;
        };
        let (age, [x, y]) = (self.tick.since(at), self.place(fighter.id));
        let (effect, text, colour): (&str, String, Colour) = match blow {
            Blow::Hit(power) => ("slash", power.to_string(), WHITE),
            Blow::Critical(power) => ("critical", format!("{power}!"), YELLOW),
            Blow::Mended(amount) => ("mend", format!("+{amount}"), GREEN[2]),
            Blow::Dodged => ("", "Miss".into(), GREY),
            Blow::Braced => ("shield", "Guard".into(), BLUE[2]),
            Blow::Cornered => ("", "No way out!".into(), RED[2]),
        };
        let middle = y - self.chest(fighter.id);
        if age < self.art.length("effect", effect) {
            self.art.put(canvas, ("effect", effect), age, Seat(0), [x, middle]);
        }
        let pen = if let Blow::Critical(_) = blow {
            Pen::centred(colour).large()
        } else {
            Pen::centred(colour)
        };
        self.art.font.write(
            canvas,
            &text,
            [x, 2 * middle - y + 8 - 12 * pen.scale - age.min(12) as i32],
            pen,
        );
    }

    fn draw_menu(&self, canvas: &mut Canvas) {
        let font = &self.art.font;
        panel(canvas, self.art, [0, MENU_TOP], [196, HEIGHT - MENU_TOP]);
        let Some(own) = self.choosers().chain(self.own()).next() else { return };
        let left = match own.turn {
            Turn::Choosing { until } if self.duel().ending.is_none() => {
                Some(until.since(self.tick).div_ceil(TICKS_PER_SECOND))
            }
            _ => None,
        };
        for (place, skill) in (0..).zip(Skill::ALL) {
            let ([x, y], (icon, name, _)) =
                ([20 + place / 3 * 84, MENU_TOP + 7 + place % 3 * 13], describe(skill));
            let pickers = self.choosers().filter(|own| own.skill == skill);
            let is_picked = pickers.clone().next().is_some();
            let colour = if is_picked {
                YELLOW
            } else if left.is_some() {
                WHITE
            } else {
                STEEL[1]
            };
            self.art.put(canvas, ("hud-icon", icon), 0, Seat(0), [x, y + 2]);
            font.write(canvas, name, [x + 12, y], Pen::left(colour));
            if self.own().count() > 1 {
                for (place, own) in (0..).zip(pickers) {
                    let at = [x - 12 + place % 2 * 5, y + 1 + place / 2 * 5];
                    canvas.fill(at, [4, 4], self.art.colour(Seat(own.id.0)));
                }
            } else if is_picked {
                self.art.put(
                    canvas,
                    ("hud-icon", "cursor"),
                    0,
                    Seat(0),
                    [x - 11 + (self.tick.0 / 12 % 2) as i32, y + 2],
                );
            }
        }
        let line = match (left, own.turn) {
            _ if self.duel().ending.is_some() => String::new(),
            (Some(seconds @ ..=5), _) => format!("Guarding in {seconds}..."),
            (Some(_), _) => describe(own.skill).2.to_owned(),
            _ if own.health == 0 => "Down! A heal brings you back".into(),
            (_, Turn::Ready) => format!("Ready to {}", describe(own.skill).1.to_lowercase()),
            _ => "Wait for your gauge".into(),
        };
        font.write(canvas, &line, [9, MENU_TOP + 50], Pen::left(GREY));
    }

    fn draw_team(&self, canvas: &mut Canvas) {
        panel(canvas, self.art, [196, MENU_TOP], [WIDTH - 196, HEIGHT - MENU_TOP]);
        let width = if self.heroes().count() > 4 { 132 } else { 268 };
        for (place, hero, seat) in self.heroes() {
            let [x, y] = [205 + place / 4 * 136, MENU_TOP + 7 + place % 4 * 14];
            let (font, gauge) = (&self.art.font, width * 2 / 5);
            let colour = if hero.is_up() { self.art.colour(seat) } else { STEEL[1] };
            font.write(
                canvas,
                font.clip(self.name(hero.id), width - gauge - 28),
                [x, y],
                Pen::left(colour),
            );
            let left = x + width - gauge - 3;
            font.write(canvas, &hero.health.to_string(), [left - 4, y], Pen::right(WHITE));
            hud::health_bar(canvas, (hero.health, hero.max_health), [left, y + 2], [gauge, 4]);
            let ramp = if hero.turn == Turn::Waiting { BLUE } else { GOLD };
            hud::bar(
                canvas,
                [left, y + 7],
                [gauge, 2],
                (hero.gauge.into(), FULL_GAUGE.into()),
                ramp,
            );
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas) {
        let duel = self.duel();
        if let Some((ending, at)) = duel.ending {
            let (text, colour) = match ending {
                Ending::Won => ("VICTORY!", YELLOW),
                Ending::Lost => ("DEFEATED", RED[1]),
                Ending::Escaped => ("Got away!", WHITE),
            };
            return banners::band(
                canvas,
                self.art,
                text,
                Pen::centred(colour),
                48,
                self.tick.since(at),
            );
        }
        let key = |action| self.viewer.key(action);
        let caption = match duel.action.map(|action| (self.name(action.by), action.deed)) {
            Some((name, Feat::Skill(skill))) => format!("{name}: {}", describe(skill).1),
            Some((name, Feat::Move(_))) => format!("{name}: {}", self.status.foes_move),
            None if self.tick.since(duel.since) < 2 * INTRO => {
                format!("{} bars the way!", self.status.foes[0].0)
            }
            None if self.choosers().next().is_some() => {
                format!("Up and down pick a skill, left and right a foe; {} acts", key("fire"))
            }
            None => match duel
                .fighters
                .iter()
                .find(|it| it.is_up() && matches!(it.turn, Turn::Choosing { .. }))
            {
                Some(slow) => format!("Waiting for {}", self.name(slow.id)),
                None => return,
            },
        };
        let width = self.art.font.width(&caption) + 28;
        panel(canvas, self.art, [(WIDTH - width) / 2, 6], [width, 24]);
        self.art.font.write(canvas, &caption, [WIDTH / 2, 12], Pen::centred(WHITE));
    }

    /// Slats that slide off the stage as the duel begins.
    fn draw_shutters(&self, canvas: &mut Canvas) {
        let age = self.tick.since(self.duel().since).min(INTRO) as i32;
        for slat in 0..9 {
            let gone = ((age - slat * 2) * 22).max(0);
            canvas.fill([if slat % 2 == 0 { gone } else { -gone }, slat * 30], [WIDTH, 30], INK);
        }
    }
}
