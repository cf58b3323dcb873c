use std::fmt;
use std::str::FromStr;

use crate::games::five_dice::Positions;
use crate::games::five_dice::{DICE, REROLLS};
use crate::rules::{
    BadSetup, DiceSet, Game, Illegal, Mover, Seat, Setup, Step, Tally, Throw, Turns, scoring,
};

pub(super) const MOST_SEATS: usize = 8;
pub(super) const MOST_ROUNDS: u32 = 100;

/// A move in poker dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Throw all five, to open a turn.
    Roll,
    /// Throw these again.
    Reroll(Positions),
    /// Score the hand.
    Keep,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Keep => f.write_str("keep"),
            Self::Reroll(positions) => {
                f.write_str("reroll")?;
                write!(f, " {positions}")
            }
        }
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text {
            "roll" => Ok(Self::Roll),
            "keep" => Ok(Self::Keep),
            _ => text.strip_prefix("reroll").ok_or(Illegal::NoSuchMove)?.parse().map(Self::Reroll),
        }
    }
}

/// What happens in poker dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat's opening throw.
    Rolled(Seat, DiceSet),
    /// A seat threw these positions again, and now has these dice.
    Rerolled(Seat, Positions, DiceSet),
    /// The seat on turn has this hand, and may still reroll.
    Holding(scoring::Hand),
    /// A seat scored this hand.
    Scored(Seat, scoring::Hand),
    /// A turn ended with these totals.
    Totals(Vec<i64>),
    /// This round, counted from 1, began.
    Round(u32),
    /// A seat's turn began.
    Turn(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    ToThrow,
    Throwing,
    Deciding,
    Rerolling(Positions),
    Over,
}

/// A position in poker dice. Its one option is `rounds`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poker {
    pub(super) rounds: u32,
    pub(super) round: u32,
    pub(super) phase: Phase,
    pub(super) turns: Turns,
    pub(super) dice: DiceSet,
    pub(super) rerolls_left: u8,
    /// The hand that each seat last scored.
    pub(super) scored: Vec<Option<DiceSet>>,
    tallies: Vec<Tally>,
}

impl Poker {
    /// The dice that the seat on turn may reroll or keep.
    pub fn hand(&self) -> Option<&DiceSet> {
        (self.phase == Phase::Deciding).then_some(&self.dice)
    }

    pub(super) fn totals(&self) -> Vec<i64> {
        self.tallies.iter().map(|tally| tally.score).collect()
    }

    fn score_hand(&mut self) -> Vec<Event> {
        if self.phase != Phase::Deciding {
            return Vec::new();
        }
        let seat = self.turns.current();
        let hand = scoring::poker(&self.dice);
        self.tallies[seat.index()].add_round(hand.score);
        self.scored[seat.index()] = Some(self.dice.clone());
        vec![Event::Scored(seat, hand), Event::Totals(self.totals())]
    }

    fn end_turn(&mut self) -> Vec<Event> {
        let mut events = self.score_hand();
        self.phase = Phase::ToThrow;
        self.rerolls_left = REROLLS;
        if self.turns.advance() {
            if self.round == self.rounds {
                self.phase = Phase::Over;
                return events;
            }
            self.round += 1;
            events.push(Event::Round(self.round));
        }
        events.push(Event::Turn(self.turns.current()));
        events
    }
}

impl Game for Poker {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let seats = setup.run_or_table(MOST_SEATS)?;
        Ok(Self {
            rounds: setup.options.number("rounds", 1..=MOST_ROUNDS)?,
            round: 1,
            phase: Phase::ToThrow,
            turns: Turns::new(seats),
            dice: DiceSet::new(DICE.into()),
            rerolls_left: REROLLS,
            scored: vec![None; seats],
            tallies: vec![Tally::default(); seats],
        })
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::ToThrow | Phase::Deciding => Step::Decide(Mover::Seat(self.turns.current())),
            Phase::Throwing => Step::Roll(Throw::dice(DICE.into())),
            Phase::Rerolling(positions) => Step::Roll(Throw::dice(positions.indices().count())),
            Phase::Over => Step::Over,
        }
    }

    fn moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::ToThrow => vec![Move::Roll],
            Phase::Deciding => [Move::Keep]
                .into_iter()
                .chain(Positions::every_choice().map(Move::Reroll))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        self.phase = match (self.phase, chosen) {
            (Phase::ToThrow, Move::Roll) => Phase::Throwing,
            (Phase::ToThrow, _) => return Err(Illegal::NotRolled),
            (_, Move::Roll) => return Err(Illegal::AlreadyRolled),
            (_, Move::Keep) => return Ok(self.end_turn()),
            (_, Move::Reroll(positions)) => {
                self.rerolls_left -= 1;
                Phase::Rerolling(positions)
            }
        };
        Ok(Vec::new())
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        let thrown = self.step().accept_dice(values)?;
        let seat = self.turns.current();
        let mut events = vec![if let Phase::Rerolling(positions) = self.phase {
            for (index, &face) in positions.indices().zip(thrown.faces()) {
                self.dice.roll(index, face).map_err(|_| Illegal::WrongDice)?;
            }
            Event::Rerolled(seat, positions, self.dice.clone())
        } else {
            self.dice = thrown;
            Event::Rolled(seat, self.dice.clone())
        }];
        self.phase = Phase::Deciding;
        match self.rerolls_left {
            0 => events.extend(self.end_turn()),
            _ => events.push(Event::Holding(scoring::poker(&self.dice))),
        }
        Ok(events)
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        if seat == self.turns.current() { self.end_turn() } else { Vec::new() }
    }

    fn stop(&mut self) -> Vec<Event> {
        let events = self.score_hand();
        self.phase = Phase::Over;
        events
    }

    fn clock_moves(&self) -> Vec<Move> {
        if self.phase == Phase::ToThrow { vec![Move::Roll, Move::Keep] } else { vec![Move::Keep] }
    }

    fn round(&self) -> Option<u32> {
        Some(self.round)
    }

    fn tally(&self, seat: Seat) -> Tally {
        self.tallies.get(seat.index()).copied().unwrap_or_default()
    }
}
