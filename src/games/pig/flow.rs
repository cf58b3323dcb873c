use std::fmt;
use std::str::FromStr;

use crate::rules::{
    BadSetup, DiceSet, Game, Illegal, Mover, Options, RUN_ROUNDS, Seat, Setup, Step, Tally, Throw,
    Turns,
};

pub(super) const MOST_SEATS: usize = 8;

/// How many dice a roll throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// Two 1s also lose the banked score.
    TwoDice,
    /// The classic game.
    OneDie,
}

/// The score that wins once it is banked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The full game.
    Hundred,
    /// The short game.
    Fifty,
}

impl Variant {
    /// The variant called `two-dice` or `one-die`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "two-dice" => Some(Self::TwoDice),
            "one-die" => Some(Self::OneDie),
            _ => None,
        }
    }

    pub(super) fn dice(self) -> usize {
        match self {
            Self::TwoDice => 2,
            Self::OneDie => 1,
        }
    }
}

impl Target {
    /// The target of 100 or 50 points.
    pub fn of(points: u32) -> Option<Self> {
        [Self::Hundred, Self::Fifty].into_iter().find(|target| target.points() == points)
    }

    /// The score to bank.
    pub fn points(self) -> u32 {
        match self {
            Self::Hundred => 100,
            Self::Fifty => 50,
        }
    }
}

pub(super) fn variant_and_target(options: &Options) -> Result<(Variant, Target), BadSetup> {
    let variant = Variant::named(options.word("variant")?).ok_or(BadSetup::Option("variant"))?;
    let target =
        Target::of(options.number("target", 50..=100)?).ok_or(BadSetup::Option("target"))?;
    Ok((variant, target))
}

/// A move in Pig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Throw the dice.
    Roll,
    /// Bank the turn total.
    Hold,
    /// Give up a turn without rolling. Only the clock does this.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roll => "roll",
            Self::Hold => "hold",
            Self::Pass => "pass",
        })
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text {
            "roll" => Ok(Self::Roll),
            "hold" => Ok(Self::Hold),
            "pass" => Ok(Self::Pass),
            _ => Err(Illegal::NoSuchMove),
        }
    }
}

/// What happens in Pig.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat threw these dice.
    Rolled(Seat, DiceSet),
    /// The turn total grew to this.
    Gained(u32),
    /// One 1 took this turn total.
    Bust(u32),
    /// Two 1s took the turn total and this banked score.
    Wiped(u32),
    /// A seat banked this much.
    Held(Seat, u32),
    /// A seat's turn went by without a roll.
    Passed(Seat),
    /// A turn ended with these scores.
    Scores(Vec<i64>),
    /// A seat's turn began.
    Turn(Seat),
}

/// What a throw does to a turn. The solver reads this too, so the rule exists once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Gain(u32),
    Bust,
    Wipe,
}

impl Effect {
    pub(super) fn of(dice: &DiceSet) -> Self {
        match dice.faces().iter().filter(|face| face.pips() == 1).count() {
            0 => Self::Gain(dice.total()),
            1 => Self::Bust,
            _ => Self::Wipe,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Deciding,
    Rolling,
    Over,
}

/// A position in Pig. Its options are `variant`, `target` and the casual Computer's `limit`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pig {
    pub(super) variant: Variant,
    pub(super) target: Target,
    pub(super) limit: u32,
    pub(super) turns: Turns,
    pub(super) phase: Phase,
    scores: Vec<u32>,
    best_turns: Vec<Option<u32>>,
    /// What each seat's last two 1s took, banked or not.
    wipes: Vec<u32>,
    turn_total: u32,
    /// In a run, which turn it is. A run has no target.
    pub(super) run_turn: Option<u32>,
}

impl Pig {
    /// What `seat` has banked.
    pub fn score(&self, seat: Seat) -> u32 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    /// What the seat on turn would bank by holding.
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    pub(super) fn lost_to_two_ones(&self, seat: Seat) -> u32 {
        self.wipes.get(seat.index()).copied().unwrap_or(0)
    }

    pub(super) fn scores(&self) -> Vec<i64> {
        self.scores.iter().map(|&score| score.into()).collect()
    }

    fn bank(&mut self, seat: Seat) -> Event {
        self.scores[seat.index()] = self.score(seat).saturating_add(self.turn_total);
        let best = &mut self.best_turns[seat.index()];
        *best = (*best).max(Some(self.turn_total));
        Event::Held(seat, self.turn_total)
    }

    fn end_turn(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        self.turn_total = 0;
        events.push(Event::Scores(self.scores()));
        let has_won = self.score(self.turns.current()) >= self.target.points();
        if self.run_turn.map_or(has_won, |turn| turn == RUN_ROUNDS) {
            self.phase = Phase::Over;
        } else {
            self.run_turn = self.run_turn.map(|turn| turn + 1);
            self.turns.advance();
            events.push(Event::Turn(self.turns.current()));
        }
        events
    }
}

impl Game for Pig {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let seats = setup.run_or_table(MOST_SEATS)?;
        let options = &setup.options;
        let (variant, target) = variant_and_target(options)?;
        Ok(Self {
            variant,
            target,
            limit: options.number("limit", 1..=u32::MAX)?,
            turns: Turns::new(seats),
            phase: Phase::Deciding,
            scores: vec![0; seats],
            best_turns: vec![None; seats],
            wipes: vec![0; seats],
            turn_total: 0,
            run_turn: setup.is_run().then_some(1),
        })
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::Deciding => Step::Decide(Mover::Seat(self.turns.current())),
            Phase::Rolling => Step::Roll(Throw::dice(self.variant.dice())),
            Phase::Over => Step::Over,
        }
    }

    fn moves(&self) -> Vec<Move> {
        match (self.phase, self.turn_total) {
            (Phase::Deciding, 0) => vec![Move::Roll],
            (Phase::Deciding, _) => vec![Move::Hold, Move::Roll],
            _ => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        let event = match (chosen, self.turn_total) {
            (Move::Roll, _) => {
                self.phase = Phase::Rolling;
                return Ok(Vec::new());
            }
            (Move::Hold, 0) => return Err(Illegal::NotRolled),
            (Move::Hold, _) => self.bank(seat),
            (Move::Pass, 0) => Event::Passed(seat),
            (Move::Pass, _) => return Err(Illegal::AlreadyRolled),
        };
        Ok(self.end_turn(vec![event]))
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        let dice = self.step().accept_dice(values)?;
        let seat = self.turns.current();
        let effect = Effect::of(&dice);
        let rolled = Event::Rolled(seat, dice);
        self.phase = Phase::Deciding;
        let loss = match effect {
            Effect::Gain(points) => {
                self.turn_total = self.turn_total.saturating_add(points);
                return Ok(vec![rolled, Event::Gained(self.turn_total)]);
            }
            Effect::Bust => Event::Bust(self.turn_total),
            Effect::Wipe => {
                let banked = std::mem::take(&mut self.scores[seat.index()]);
                self.wipes[seat.index()] = banked.saturating_add(self.turn_total);
                Event::Wiped(banked)
            }
        };
        Ok(self.end_turn(vec![rolled, loss]))
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        if seat == self.turns.current() { self.end_turn(Vec::new()) } else { Vec::new() }
    }

    fn stop(&mut self) -> Vec<Event> {
        self.phase = Phase::Over;
        Vec::new()
    }

    fn clock_moves(&self) -> Vec<Move> {
        vec![if self.turn_total == 0 { Move::Pass } else { Move::Hold }]
    }

    fn is_clock_only(chosen: Move) -> bool {
        chosen == Move::Pass
    }

    fn round(&self) -> Option<u32> {
        self.run_turn
    }

    fn tally(&self, seat: Seat) -> Tally {
        let score = self.score(seat).into();
        let best = self.best_turns.get(seat.index()).copied().flatten().map(i64::from);
        Tally { score, rank: score, best, ..Tally::default() }
    }
}
