use std::fmt;
use std::str::FromStr;

use crate::rules::{
    BadSetup, DiceSet, Game, Illegal, Mover, Role, Seat, Setup, Step, Tally, Throw, Turns, scoring,
};

pub(super) const MOST_SEATS: usize = 8;
pub(super) const MOST_ROUNDS: u32 = 100;
pub(super) const OPEN_ENDED: &str = "open-ended";

/// A move in Quispe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Throw two dice for every seat.
    Roll,
    /// Throw the first die again.
    RerollFirst,
    /// Throw the second die again.
    RerollSecond,
    /// Score the dice as they are.
    Keep,
    /// Roll another round of an open-ended game.
    Continue,
    /// End an open-ended game.
    Stop,
}

impl Move {
    const ALL: [Self; 6] =
        [Self::Roll, Self::RerollFirst, Self::RerollSecond, Self::Keep, Self::Continue, Self::Stop];

    fn word(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::RerollFirst => "reroll-first",
            Self::RerollSecond => "reroll-second",
            Self::Keep => "keep",
            Self::Continue => "continue",
            Self::Stop => "stop",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        Self::ALL.into_iter().find(|chosen| chosen.word() == text).ok_or(Illegal::NoSuchMove)
    }
}

/// What happens in Quispe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This round, counted from 1, began.
    Round(u32),
    /// A seat's opening roll.
    Rolled(Seat, DiceSet),
    /// A seat rerolled the die at this index, and scores these dice.
    Rerolled(Seat, usize, DiceSet),
    /// A seat scores these dice as they lie.
    Kept(Seat, DiceSet),
    /// A round ended with these totals.
    Totals(Vec<i64>),
    /// A seat is to reroll or keep.
    Turn(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    BetweenRounds,
    Throwing,
    Deciding,
    /// The die at this index is in the air.
    Rerolling(usize),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scorecard {
    role: Role,
    pub(super) tally: Tally,
    pub(super) dice: DiceSet,
    /// Whether `dice` are thrown and not yet scored.
    pub(super) in_hand: bool,
}

/// A position in Quispe. Its option `rounds` is a number, or the word `open-ended`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quispe {
    pub(super) rounds: Option<u32>,
    /// Rounds begun.
    pub(super) round: u32,
    pub(super) phase: Phase,
    pub(super) turns: Turns,
    pub(super) cards: Vec<Scorecard>,
}

pub(super) fn score(dice: &DiceSet) -> u32 {
    match *dice.faces() {
        [first, second] => scoring::quispe(first, second),
        _ => 0,
    }
}

impl Scorecard {
    fn score_hand(&mut self) -> Option<DiceSet> {
        if !std::mem::take(&mut self.in_hand) {
            return None;
        }
        let points = score(&self.dice);
        self.tally.add_round(points);
        self.tally.feats += u32::from(points == scoring::QUISPE);
        Some(self.dice.clone())
    }
}

impl Quispe {
    /// The dice that `seat` has thrown and not yet scored.
    pub fn hand(&self, seat: Seat) -> Option<&DiceSet> {
        self.cards.get(seat.index()).filter(|card| card.in_hand).map(|card| &card.dice)
    }

    pub(super) fn asks_to_continue(&self) -> bool {
        self.phase == Phase::BetweenRounds && self.rounds.is_none() && self.round > 0
    }

    /// The Computer never opens a round while a person could.
    fn opener(&self) -> Seat {
        let is_person = |seat: &Seat| self.cards[seat.index()].role == Role::Person;
        self.turns.playing().iter().copied().find(is_person).unwrap_or(self.turns.current())
    }

    fn keep(&mut self, seat: Seat) -> Option<Event> {
        self.cards.get_mut(seat.index())?.score_hand().map(|dice| Event::Kept(seat, dice))
    }

    fn totals(&self) -> Event {
        Event::Totals(self.cards.iter().map(|card| card.tally.score).collect())
    }

    fn end_turn(&mut self, scored: Option<Event>) -> Vec<Event> {
        let next = if self.turns.advance() {
            let last = self.rounds == Some(self.round);
            self.phase = if last { Phase::Over } else { Phase::BetweenRounds };
            self.totals()
        } else {
            self.phase = Phase::Deciding;
            Event::Turn(self.turns.current())
        };
        scored.into_iter().chain([next]).collect()
    }

    fn deal(&mut self, thrown: &DiceSet) -> Vec<Event> {
        let mut events = vec![Event::Round(self.round)];
        for (&seat, pair) in self.turns.playing().iter().zip(thrown.faces().chunks(2)) {
            let card = &mut self.cards[seat.index()];
            card.dice = pair.to_vec().into();
            card.in_hand = true;
            events.push(Event::Rolled(seat, card.dice.clone()));
        }
        self.phase = Phase::Deciding;
        events.push(Event::Turn(self.turns.current()));
        events
    }
}

impl Game for Quispe {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let seats = setup.run_or_table(MOST_SEATS)?;
        let rounds = match setup.options.word("rounds") {
            Ok(OPEN_ENDED) => None,
            _ => Some(setup.options.number("rounds", 1..=MOST_ROUNDS)?),
        };
        let card = |&role| Scorecard {
            role,
            tally: Tally::default(),
            dice: DiceSet::new(2),
            in_hand: false,
        };
        Ok(Self {
            rounds,
            round: 0,
            phase: Phase::BetweenRounds,
            turns: Turns::new(seats),
            cards: setup.seats.iter().map(card).collect(),
        })
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::BetweenRounds => Step::Decide(Mover::AnySeat(self.opener())),
            Phase::Throwing => Step::Roll(Throw::dice(2 * self.turns.playing().len())),
            Phase::Deciding => Step::Decide(Mover::Seat(self.turns.current())),
            Phase::Rerolling(_) => Step::Roll(Throw::dice(1)),
            Phase::Over => Step::Over,
        }
    }

    fn moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::BetweenRounds if self.asks_to_continue() => vec![Move::Continue, Move::Stop],
            Phase::BetweenRounds => vec![Move::Roll],
            Phase::Deciding => vec![Move::Keep, Move::RerollFirst, Move::RerollSecond],
            _ => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        if !self.moves().contains(&chosen) {
            return Err(match (self.phase, chosen) {
                (Phase::Deciding, Move::Roll | Move::Continue) => Illegal::AlreadyRolled,
                (_, Move::Keep | Move::RerollFirst | Move::RerollSecond) => Illegal::NotRolled,
                _ => Illegal::NotNow,
            });
        }
        self.phase = match chosen {
            Move::Roll | Move::Continue => {
                self.round += 1;
                Phase::Throwing
            }
            Move::RerollFirst => Phase::Rerolling(0),
            Move::RerollSecond => Phase::Rerolling(1),
            Move::Stop => Phase::Over,
            Move::Keep => {
                let kept = self.keep(seat);
                return Ok(self.end_turn(kept));
            }
        };
        Ok(Vec::new())
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        let thrown = self.step().accept_dice(values)?;
        let Phase::Rerolling(index) = self.phase else { return Ok(self.deal(&thrown)) };
        let seat = self.turns.current();
        let card = &mut self.cards[seat.index()];
        let rerolled = thrown.value(0).and_then(|face| card.dice.roll(index, face));
        rerolled.map_err(|_| Illegal::WrongDice)?;
        let scored = card.score_hand().map(|dice| Event::Rerolled(seat, index, dice));
        Ok(self.end_turn(scored))
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        let kept = self.keep(seat);
        match (seat == self.turns.current(), self.phase) {
            (true, Phase::Deciding) => return self.end_turn(kept),
            (true, _) => _ = self.turns.advance(),
            (false, _) => {}
        }
        kept.into_iter().collect()
    }

    fn stop(&mut self) -> Vec<Event> {
        self.phase = Phase::Over;
        let mut events: Vec<_> =
            Seat::first(self.cards.len()).filter_map(|seat| self.keep(seat)).collect();
        if !events.is_empty() {
            events.push(self.totals());
        }
        events
    }

    fn clock_moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::BetweenRounds if self.asks_to_continue() => vec![Move::Stop],
            Phase::BetweenRounds => vec![Move::Roll, Move::Keep],
            _ => vec![Move::Keep],
        }
    }

    fn tally(&self, seat: Seat) -> Tally {
        self.cards.get(seat.index()).map(|card| card.tally).unwrap_or_default()
    }

    fn round(&self) -> Option<u32> {
        Some(self.round)
    }

    fn is_open_ended(&self) -> bool {
        self.rounds.is_none()
    }
}
