use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use crate::rules::{BadSetup, Game, Illegal, Mover, Seat, Setup, Step, Tally, Throw};

pub(super) const HIGHEST: u8 = 200;
/// How many guesses a board lists.
const RECENT: usize = 6;

/// A guess. One that is out of range is still a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub i64);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let text = text.trim();
        let digits = text.trim_start_matches(['+', '-']).bytes().all(|byte| byte.is_ascii_digit());
        text.parse().map(Self).or_else(|error| match error.kind() {
            IntErrorKind::PosOverflow if digits => Ok(Self(i64::MAX)),
            IntErrorKind::NegOverflow if digits => Ok(Self(i64::MIN)),
            _ => Err(Illegal::NotANumber),
        })
    }
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is not from 1 to 200.
    OutOfRange,
    /// It is wrong, and hints are off.
    Miss,
    /// The number is higher.
    Higher,
    /// The number is lower.
    Lower,
    /// It is the number.
    Correct,
}

/// What happens in Guess the Number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat guessed, and was told this.
    Guessed(Seat, Move, Answer),
    /// The number lies from the first to the second.
    Narrowed(u8, u8),
    /// The game is over, and this was the number.
    Revealed(u8),
    /// The finder took this many tries.
    Tries(u32),
}

/// A position in Guess the Number. It starts with no seats, and its one option is `hints`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub(super) hints: bool,
    pub(super) open: (u8, u8),
    pub(super) recent: Vec<(Seat, Move, Answer)>,
    number: Option<u8>,
    tries: BTreeMap<Seat, u32>,
    finder: Option<Seat>,
    over: bool,
}

impl Guess {
    /// Everyone's tries together.
    pub fn tries(&self) -> u32 {
        self.tries.values().sum()
    }

    fn answer(&mut self, number: u8, Move(guess): Move) -> Answer {
        let Ok(guess @ 1..=HIGHEST) = u8::try_from(guess) else { return Answer::OutOfRange };
        match number.cmp(&guess) {
            Ordering::Equal => Answer::Correct,
            _ if !self.hints => Answer::Miss,
            Ordering::Greater => {
                self.open.0 = self.open.0.max(guess + 1);
                Answer::Higher
            }
            Ordering::Less => {
                self.open.1 = self.open.1.min(guess - 1);
                Answer::Lower
            }
        }
    }
}

impl Game for Guess {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        setup.seat_count(0..=0)?;
        Ok(Self {
            hints: setup.options.flag("hints")?,
            open: (1, HIGHEST),
            recent: Vec::new(),
            number: None,
            tries: BTreeMap::new(),
            finder: None,
            over: false,
        })
    }

    fn step(&self) -> Step {
        match self.number {
            _ if self.over => Step::Over,
            None => Step::Roll(Throw { count: 1, sides: HIGHEST }),
            Some(_) => Step::Decide(Mover::Anyone),
        }
    }

    /// The numbers still open. Any other number is legal too, and a wasted try.
    fn moves(&self) -> Vec<Move> {
        match self.step() {
            Step::Decide(_) => {
                (self.open.0..=self.open.1).map(|number| Move(number.into())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, guess: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        let number = self.number.ok_or(Illegal::DiceInTheAir)?;
        let answer = self.answer(number, guess);
        let tries = *self.tries.entry(seat).and_modify(|tries| *tries += 1).or_insert(1);
        if self.recent.len() == RECENT {
            self.recent.remove(0);
        }
        self.recent.push((seat, guess, answer));
        let mut events = vec![Event::Guessed(seat, guess, answer)];
        match answer {
            Answer::Correct => {
                self.finder = Some(seat);
                events.extend(self.stop());
                events.push(Event::Tries(tries));
            }
            Answer::Higher | Answer::Lower => {
                events.push(Event::Narrowed(self.open.0, self.open.1))
            }
            Answer::Miss | Answer::OutOfRange => {}
        }
        Ok(events)
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        self.step().accept(values)?;
        self.number = values.first().copied();
        Ok(Vec::new())
    }

    fn leave(&mut self, _: Seat) -> Vec<Event> {
        Vec::new()
    }

    fn stop(&mut self) -> Vec<Event> {
        self.over = true;
        self.number.map(Event::Revealed).into_iter().collect()
    }

    fn clock_moves(&self) -> Vec<Move> {
        Vec::new()
    }

    /// The score is the seat's own tries.
    fn tally(&self, seat: Seat) -> Tally {
        let tries = self.tries.get(&seat).copied().unwrap_or(0).into();
        let found = self.finder == Some(seat);
        Tally { score: tries, rank: found.into(), best: found.then_some(tries), ..Tally::default() }
    }
}
