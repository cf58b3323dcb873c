use std::fmt;
use std::str::FromStr;

use crate::games::five_dice::{Cup, Positions};
use crate::rules::{BadSetup, DiceSet, Game, Illegal, Seat, Setup, Step, Tally, Turns, scoring};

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

/// A position in poker dice. Its one option is `rounds`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poker {
    pub(super) rounds: u32,
    pub(super) round: u32,
    pub(super) is_over: bool,
    pub(super) turns: Turns,
    pub(super) cup: Cup,
    /// The hand that each seat last scored.
    pub(super) scored: Vec<Option<DiceSet>>,
    tallies: Vec<Tally>,
}

impl Poker {
    /// The dice that the seat on turn may reroll or keep.
    pub fn hand(&self) -> Option<&DiceSet> {
        self.cup.hand()
    }

    pub(super) fn totals(&self) -> Vec<i64> {
        self.tallies.iter().map(|tally| tally.score).collect()
    }

    fn score_hand(&mut self) -> Vec<Event> {
        let Some(dice) = self.hand().cloned() else { return Vec::new() };
        let seat = self.turns.current();
        let hand = scoring::poker(&dice);
        self.tallies[seat.index()].add_round(hand.score);
        self.scored[seat.index()] = Some(dice);
        self.cup.pass();
        vec![Event::Scored(seat, hand), Event::Totals(self.totals())]
    }

    fn end_turn(&mut self) -> Vec<Event> {
        let mut events = self.score_hand();
        self.cup.pass();
        if self.turns.advance() {
            if self.round == self.rounds {
                self.is_over = true;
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
            is_over: false,
            turns: Turns::new(seats),
            cup: Cup::new(),
            scored: vec![None; seats],
            tallies: vec![Tally::default(); seats],
        })
    }

    fn step(&self) -> Step {
        if self.is_over { Step::Over } else { self.cup.step(self.turns.current()) }
    }

    fn moves(&self) -> Vec<Move> {
        match self.step() {
            Step::Decide(_) if self.cup.is_to_throw() => vec![Move::Roll],
            Step::Decide(_) => [Move::Keep]
                .into_iter()
                .chain(self.cup.rerolls().into_iter().map(Move::Reroll))
                .collect(),
            Step::Roll(_) | Step::Over => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        match chosen {
            Move::Roll => self.cup.throw()?,
            Move::Reroll(positions) => self.cup.reroll(positions)?,
            Move::Keep if self.cup.is_to_throw() => return Err(Illegal::NotRolled),
            Move::Keep => return Ok(self.end_turn()),
        }
        Ok(Vec::new())
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        self.cup.land(self.step().accept_dice(values)?)?;
        let seat = self.turns.current();
        let dice = self.cup.dice.clone();
        let mut events = vec![match self.cup.last_reroll {
            Some(positions) => Event::Rerolled(seat, positions, dice),
            None => Event::Rolled(seat, dice),
        }];
        match self.cup.rerolls_left {
            0 => events.extend(self.end_turn()),
            _ => events.push(Event::Holding(scoring::poker(&self.cup.dice))),
        }
        Ok(events)
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        if seat == self.turns.current() { self.end_turn() } else { Vec::new() }
    }

    fn stop(&mut self) -> Vec<Event> {
        let events = self.score_hand();
        self.is_over = true;
        events
    }

    fn clock_moves(&self) -> Vec<Move> {
        if self.cup.is_to_throw() { vec![Move::Roll, Move::Keep] } else { vec![Move::Keep] }
    }

    fn round(&self) -> Option<u32> {
        Some(self.round)
    }

    fn tally(&self, seat: Seat) -> Tally {
        self.tallies.get(seat.index()).copied().unwrap_or_default()
    }
}
