use std::fmt;
use std::str::FromStr;

use crate::rules::{
    BadSetup, DiceSet, Game, Illegal, Mover, Seat, Setup, Step, Tally, Throw, Turns,
};

pub(super) const MOST_SEATS: usize = 4;
pub(super) const TURNS_EACH: u32 = 6;

/// The boxes between Start and End. Stored races replay on these numbers, so they never change.
pub const TRACK: [u32; 17] = [3, 8, 1, 12, 5, 9, 2, 15, 6, 10, 4, 18, 7, 11, 1, 20, 13];

/// The only move in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Throw the die.
    Roll,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("roll")
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        if text == "roll" { Ok(Self::Roll) } else { Err(Illegal::NoSuchMove) }
    }
}

/// What happens in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat threw this die and landed on a box with this number, or on End.
    Moved(Seat, DiceSet, Option<u32>),
    /// A turn ended with these scores.
    Scores(Vec<i64>),
    /// A seat's turn began.
    Turn(Seat),
    /// The last turn went by with nobody at End.
    OutOfTurns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Runner {
    /// Steps from Start.
    pub(super) steps: usize,
    pub(super) score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    ToRoll,
    Rolling,
    Over,
}

/// A position in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub(super) track: Vec<u32>,
    pub(super) runners: Vec<Runner>,
    pub(super) turns: Turns,
    pub(super) round: u32,
    phase: Phase,
}

impl Race {
    /// A race over any boxes. [`Game::start`] uses [`TRACK`].
    pub fn on_track(setup: &Setup, track: &[u32]) -> Result<Self, BadSetup> {
        let seats = setup.seat_count(2..=MOST_SEATS)?;
        Ok(Self {
            track: track.to_vec(),
            runners: vec![Runner::default(); seats],
            turns: Turns::new(seats),
            round: 1,
            phase: Phase::ToRoll,
        })
    }

    /// Steps from Start to End.
    pub(super) fn length(&self) -> usize {
        self.track.len() + 1
    }

    fn end_turn(&mut self) -> Event {
        if self.turns.advance() {
            if self.round == TURNS_EACH {
                self.phase = Phase::Over;
                return Event::OutOfTurns;
            }
            self.round += 1;
        }
        self.phase = Phase::ToRoll;
        Event::Turn(self.turns.current())
    }
}

impl Game for Race {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        Self::on_track(setup, &TRACK)
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::ToRoll => Step::Decide(Mover::Seat(self.turns.current())),
            Phase::Rolling => Step::Roll(Throw::dice(1)),
            Phase::Over => Step::Over,
        }
    }

    fn moves(&self) -> Vec<Move> {
        if self.phase == Phase::ToRoll { vec![Move::Roll] } else { Vec::new() }
    }

    fn play(&mut self, seat: Seat, Move::Roll: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        self.phase = Phase::Rolling;
        Ok(Vec::new())
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        let die = self.step().accept_dice(values)?;
        let seat = self.turns.current();
        let end = self.length();
        let runner = &mut self.runners[seat.index()];
        runner.steps = end.min(runner.steps + die.total() as usize);
        let landed = self.track.get(runner.steps - 1).copied();
        runner.score += i64::from(landed.unwrap_or(0));
        let scores = self.runners.iter().map(|runner| runner.score).collect();
        let mut events = vec![Event::Moved(seat, die, landed), Event::Scores(scores)];
        match landed {
            Some(_) => events.push(self.end_turn()),
            None => self.phase = Phase::Over,
        }
        Ok(events)
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        if seat == self.turns.current() { vec![self.end_turn()] } else { Vec::new() }
    }

    fn stop(&mut self) -> Vec<Event> {
        self.phase = Phase::Over;
        Vec::new()
    }

    fn clock_moves(&self) -> Vec<Move> {
        vec![Move::Roll]
    }

    fn tally(&self, seat: Seat) -> Tally {
        let Runner { steps, score } = self.runners.get(seat.index()).copied().unwrap_or_default();
        Tally {
            score,
            rank: (steps == self.length()).into(),
            best: Some(score),
            ..Tally::default()
        }
    }
}
