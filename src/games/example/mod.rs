//! Dare: throw as many dice as you dare, once. Any 1 scores nothing, and the highest total wins.

use std::fmt;
use std::str::FromStr;

use super::{Adviser, Best, Capacity, Draft, Hosted, Layout, Names, Ranking, Spec, Tap, play};
use crate::rules::{
    BadSetup, DiceSet, Game, Illegal, Mover, Seat, Setup, Step, Tally, Throw, Turns,
};
use crate::text::{Block, Controls, Line, Menu, MenuItem, Phrase, row, say, words};

const MOST_SEATS: usize = 8;
const MOST_DICE: usize = 5;

pub(super) static SPEC: Spec = Spec {
    name: "example",
    title: words::EXAMPLE,
    summary: words::EXAMPLE_RULES,
    rules: words::EXAMPLE_RULES,
    terms: |_| words::EXAMPLE_RULES.into(),
    rules_version: *Example::RULES.end(),
    capacity: Capacity::UpTo(MOST_SEATS),
    options: &[],
    defaults: |options, _| options,
    start: play::start::<Example>,
    prepare: |_| {},
    ranking: Ranking::Wins,
    rated: false,
    run: None,
    solved_seats: None,
    puzzle: None,
    feats: None,
    best: Best::Highest(|points| say!(ExampleBest, points)),
};

/// How many dice to throw. It is stored as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move(usize);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text.parse() {
            Ok(count @ 1..=MOST_DICE) => Ok(Self(count)),
            _ => Err(Illegal::NoSuchMove),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Rolled(Seat, DiceSet);

#[derive(Clone, Debug, PartialEq)]
struct Example {
    turns: Turns,
    step: Step,
    scores: Vec<i64>,
}

impl Example {
    fn end_turn(&mut self) {
        let everyone_has_thrown = self.turns.advance();
        self.step = if everyone_has_thrown {
            Step::Over
        } else {
            Step::Decide(Mover::Seat(self.turns.current()))
        };
    }
}

impl Game for Example {
    type Move = Move;
    type Event = Rolled;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let seats = setup.seat_count(2..=MOST_SEATS)?;
        let step = Step::Decide(Mover::Seat(Seat(0)));
        Ok(Self { turns: Turns::new(seats), step, scores: vec![0; seats] })
    }

    fn step(&self) -> Step {
        self.step
    }

    fn moves(&self) -> Vec<Move> {
        match self.step {
            Step::Decide(_) => (1..=MOST_DICE).map(Move).collect(),
            Step::Roll(_) | Step::Over => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, Move(count): Move) -> Result<Vec<Rolled>, Illegal> {
        self.step.admit(seat)?;
        self.step = Step::Roll(Throw::dice(count));
        Ok(Vec::new())
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Rolled>, Illegal> {
        let dice = self.step.accept_dice(values)?;
        let seat = self.turns.current();
        if !values.contains(&1) {
            self.scores[seat.index()] = dice.total().into();
        }
        self.end_turn();
        Ok(vec![Rolled(seat, dice)])
    }

    fn leave(&mut self, seat: Seat) -> Vec<Rolled> {
        self.turns.remove(seat);
        if seat == self.turns.current() {
            self.end_turn();
        }
        Vec::new()
    }

    fn stop(&mut self) -> Vec<Rolled> {
        self.step = Step::Over;
        Vec::new()
    }

    fn clock_moves(&self) -> Vec<Move> {
        vec![Move(1)]
    }

    fn tally(&self, seat: Seat) -> Tally {
        let score = self.scores.get(seat.index()).copied().unwrap_or(0);
        Tally { score, rank: score, best: Some(score), ..Tally::default() }
    }
}

impl Hosted for Example {
    fn tell(&self, Rolled(seat, dice): &Rolled, names: &Names) -> Vec<Line> {
        vec![names.rolled(*seat, dice)]
    }

    fn question(&self) -> Line {
        words::EXAMPLE_ASK.into()
    }

    fn layout(&self, names: &Names, story: &[&Rolled], _: Draft) -> Layout {
        let item =
            |chosen: Move| MenuItem::new(say!(ExampleDice, count = chosen.0), Tap::of(chosen));
        let items = self.moves().into_iter().map(item);
        Layout {
            seats: names.seats().map(|seat| names.row(seat, self.result(seat))).collect(),
            headline: story.last().map_or(words::ROLL_TO_START.into(), |last| row![&last.1]),
            notes: vec![Block::Text(names.your_roll(self.turns.current()))],
            controls: vec![Controls::Menu(Menu::new(words::EXAMPLE_ASK, items))],
            ..Layout::default()
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        typed.parse()
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Err(words::EXAMPLE_UNSOLVED)
    }
}
