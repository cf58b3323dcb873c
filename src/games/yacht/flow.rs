use std::fmt;
use std::str::FromStr;

use super::sheet::{Category, Sheet};
use crate::games::five_dice::{Cup, Positions};
use crate::rules::{BadSetup, DiceSet, Game, Illegal, Role, Seat, Setup, Step, Tally, Turns};

pub(super) const MOST_SEATS: usize = 8;
pub(super) const ROUNDS: u32 = Category::ALL.len() as u32;

/// A move in Yacht.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Throw all five, to open a turn.
    Roll,
    /// Throw these again.
    Reroll(Positions),
    /// Put the dice in this box, and end the turn.
    Score(Category),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, rest) = match self {
            Self::Roll => return f.write_str("roll"),
            Self::Reroll(positions) => ("reroll", positions.to_string()),
            Self::Score(category) => ("score", category.key().to_owned()),
        };
        write!(f, "{verb} {rest}")
    }
}

impl FromStr for Move {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        match text.split_once(' ') {
            None if text == "roll" => Ok(Self::Roll),
            Some(("reroll", positions)) => positions.parse().map(Self::Reroll),
            Some(("score", key)) => {
                Category::named(key).map(Self::Score).ok_or(Illegal::NoSuchMove)
            }
            _ => Err(Illegal::NoSuchMove),
        }
    }
}

/// What happens in Yacht.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat's opening throw.
    Rolled(Seat, DiceSet),
    /// A seat threw these positions again, and now has these dice.
    Rerolled(Seat, Positions, DiceSet),
    /// A seat put these dice in this box.
    Scored(Seat, Category, DiceSet),
    /// That earned the seat its bonus.
    Bonus(Seat),
    /// A turn ended with these totals.
    Totals(Vec<i64>),
    /// This round, counted from 1, began.
    Round(u32),
    /// A seat's turn began.
    Turn(Seat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scorecard {
    pub sheet: Sheet,
    pub last_box: Option<Category>,
    /// Whether its player finished it or gave it up. One that others cut short is no measure of them.
    pub counts: bool,
}

/// A position in Yacht. It has no options.
///
/// While only one person is playing, each of their turns but the first throws its own dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Yacht {
    pub(super) round: u32,
    pub(super) is_over: bool,
    pub(super) turns: Turns,
    pub(super) cup: Cup,
    pub(super) cards: Vec<Scorecard>,
    /// The people who are still playing.
    people: Vec<Seat>,
}

impl Yacht {
    /// The dice that the seat on turn may reroll or score.
    pub fn hand(&self) -> Option<&DiceSet> {
        self.cup.hand()
    }

    /// How many rerolls this turn has left.
    pub fn rerolls_left(&self) -> u8 {
        self.cup.rerolls_left
    }

    /// A seat's sheet, which is empty for a seat that the game lacks.
    pub fn sheet(&self, seat: Seat) -> Sheet {
        self.cards.get(seat.index()).map(|card| card.sheet).unwrap_or_default()
    }

    pub(super) fn movers_sheet(&self) -> Sheet {
        self.sheet(self.turns.current())
    }

    /// The mover's open boxes with what the dice would add in each, best-paying first.
    pub(super) fn offers(&self) -> Vec<(Category, u32)> {
        let stage = self.movers_sheet().stage();
        let gain = |category: Category| stage.gain(category, category.score(&self.cup.dice));
        let mut offers: Vec<_> = stage.open().map(|category| (category, gain(category))).collect();
        offers.sort_by_key(|&(_, gain)| std::cmp::Reverse(gain));
        offers
    }

    pub(super) fn best_paying(&self) -> Option<Category> {
        self.offers().first().map(|&(category, _)| category)
    }

    fn fill(&mut self, category: Category) -> Vec<Event> {
        let seat = self.turns.current();
        let dice = self.cup.dice.clone();
        let card = &mut self.cards[seat.index()];
        let score = category.score(&dice);
        let earns_bonus = card.sheet.stage().bonus_for(category, score) > 0;
        card.sheet.fill(category, score);
        card.last_box = Some(category);
        self.cup.pass();

        let mut events = vec![Event::Scored(seat, category, dice)];
        if earns_bonus {
            events.push(Event::Bonus(seat));
        }
        events
            .push(Event::Totals(self.cards.iter().map(|card| card.sheet.total().into()).collect()));
        events
    }

    fn score_as_they_lie(&mut self) -> Vec<Event> {
        match (self.hand(), self.best_paying()) {
            (Some(_), Some(category)) => self.fill(category),
            _ => Vec::new(),
        }
    }

    fn next_turn(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.cup.pass();
        if self.turns.advance() {
            if self.round == ROUNDS {
                self.is_over = true;
                return events;
            }
            self.round += 1;
            events.push(Event::Round(self.round));
        }
        if self.round > 1 && self.people == [self.turns.current()] {
            // A fresh cup can always be thrown.
            let _ = self.cup.throw();
        }
        events.push(Event::Turn(self.turns.current()));
        events
    }
}

impl Game for Yacht {
    type Move = Move;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let seats = setup.run_or_table(MOST_SEATS)?;
        let is_person = |seat: &Seat| setup.seats[seat.index()] == Role::Person;
        Ok(Self {
            round: 1,
            is_over: false,
            turns: Turns::new(seats),
            cup: Cup::new(),
            cards: vec![Scorecard::default(); seats],
            people: Seat::first(seats).filter(is_person).collect(),
        })
    }

    fn step(&self) -> Step {
        if self.is_over { Step::Over } else { self.cup.step(self.turns.current()) }
    }

    fn moves(&self) -> Vec<Move> {
        match self.step() {
            Step::Decide(_) if self.cup.is_to_throw() => vec![Move::Roll],
            Step::Decide(_) => {
                let boxes = self.movers_sheet().stage().open().map(Move::Score);
                boxes.chain(self.cup.rerolls().into_iter().map(Move::Reroll)).collect()
            }
            Step::Roll(_) | Step::Over => Vec::new(),
        }
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Illegal> {
        self.step().admit(seat)?;
        match chosen {
            Move::Roll => self.cup.throw().map(|()| Vec::new()),
            Move::Reroll(positions) => self.cup.reroll(positions).map(|()| Vec::new()),
            Move::Score(_) if self.cup.is_to_throw() => Err(Illegal::NotRolled),
            Move::Score(category) if !self.movers_sheet().stage().is_open(category) => {
                Err(Illegal::BoxFilled)
            }
            Move::Score(category) => {
                self.cards[seat.index()].counts = self.round == ROUNDS;
                Ok([self.fill(category), self.next_turn()].concat())
            }
        }
    }

    fn roll(&mut self, values: &[u8]) -> Result<Vec<Event>, Illegal> {
        self.cup.land(self.step().accept_dice(values)?)?;
        let seat = self.turns.current();
        let dice = self.cup.dice.clone();
        Ok(vec![match self.cup.last_reroll {
            Some(positions) => Event::Rerolled(seat, positions, dice),
            None => Event::Rolled(seat, dice),
        }])
    }

    fn give_up(&mut self, seat: Seat) {
        if let Some(card) = self.cards.get_mut(seat.index()) {
            card.counts = true;
        }
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.turns.remove(seat);
        self.people.retain(|&person| person != seat);
        if seat != self.turns.current() {
            return Vec::new();
        }
        [self.score_as_they_lie(), self.next_turn()].concat()
    }

    fn stop(&mut self) -> Vec<Event> {
        self.is_over = true;
        self.score_as_they_lie()
    }

    fn clock_moves(&self) -> Vec<Move> {
        if self.cup.is_to_throw() {
            vec![Move::Roll]
        } else {
            Vec::from_iter(self.best_paying().map(Move::Score))
        }
    }

    fn round(&self) -> Option<u32> {
        Some(self.round)
    }

    /// A sheet that counts is one round, so that a record's mean is that of its sheets.
    fn tally(&self, seat: Seat) -> Tally {
        let Scorecard { sheet, counts, .. } =
            self.cards.get(seat.index()).copied().unwrap_or_default();
        let score = sheet.total().into();
        Tally {
            score,
            rank: score,
            rounds: counts.into(),
            feats: u32::from(sheet.score(Category::Yacht) > Some(0)),
            best: counts.then_some(score),
        }
    }
}
