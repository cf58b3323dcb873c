use super::{Event, Move, Poker, Positions};
use crate::games::{Hosted, Layout, Names, Solved, best_move, move_button};
use crate::requests::{Picks, Verb};
use crate::rules::scoring::{self, Category, Hand};
use crate::rules::{DiceSet, Face, Game, Illegal, Level, Seat};
use crate::text::{Block, Button, Line, Phrase, Style, row, say, words};

/// Below three of a kind, a score above one die's is a pair's. A 6 or a 4 could be either.
fn name_of(dice: &DiceSet) -> Line {
    let Hand { category, score } = scoring::poker(dice);
    let is_pair =
        dice.faces().iter().filter(|face| 2 * u32::from(face.pips()) == score).count() == 2;
    Line::from(match category {
        Category::FiveOfAKind => words::POKER_FIVE,
        Category::Straight => words::POKER_STRAIGHT,
        Category::FourOfAKind => words::POKER_FOUR,
        Category::FullHouse => words::POKER_FULL_HOUSE,
        Category::ThreeOfAKind => words::POKER_THREE,
        Category::Singles if is_pair => return say!(PokerPair, face = score / 2),
        Category::Singles => return say!(PokerHigh, face = score),
    })
}

fn valued(dice: &DiceSet) -> Line {
    say!(PokerHand, hand = name_of(dice), points = scoring::poker(dice).score)
}

impl Poker {
    fn notes(&self, names: &Names, just_scored: Option<Seat>, picks: Picks) -> [Line; 2] {
        let (seat, name) = (self.turns.current(), names.name(self.turns.current()));
        let Some(dice) = self.hand() else {
            let scored = just_scored.and_then(|seat| {
                Some(row![names.colour(seat), " ", valued(self.scored[seat.index()].as_ref()?)])
            });
            return [scored.unwrap_or(words::POKER_TIP.into()), names.your_roll(seat)];
        };
        let picked: Vec<Face> =
            picks.indices().filter_map(|index| dice.value(index.into()).ok()).collect();
        let next = match (picked.is_empty(), names.is_you(seat)) {
            (true, true) => words::POKER_PICK.into(),
            (true, false) => say!(PokerNamedPick, name),
            (false, true) => say!(PokerPicked, dice = picked),
            (false, false) => say!(PokerNamedPicked, name, dice = picked),
        };
        [Line::dotted([valued(dice), say!(PokerRerollsLeft, count = self.rerolls_left)]), next]
    }

    /// The dice are there before they are thrown too, so that the other buttons hold still.
    fn buttons(&self, shown: &DiceSet, picks: Picks) -> Vec<Vec<Button<Verb>>> {
        let (is_thrown, has_picks) = (self.hand().is_some(), picks != Picks::default());
        let die = |(index, &face): (u8, &Face)| {
            let style = if picks.has(index) { Style::Main } else { Style::Plain };
            Button::new(Line::Empty, style, Verb::Pick(index)).with_die(face).enabled(is_thrown)
        };
        let throw = match is_thrown {
            true => Button::new(words::BUTTON_REROLL, Style::Main, Verb::RerollPicked)
                .enabled(has_picks),
            false => move_button(words::BUTTON_ROLL, Style::Main, Move::Roll),
        };
        let keep = move_button(words::BUTTON_KEEP, Style::Chosen, Move::Keep)
            .enabled(is_thrown && !has_picks);
        vec![(0..).zip(shown.faces()).map(die).collect(), vec![throw, keep]]
    }
}

impl Hosted for Poker {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Rolled(seat, ref dice) => vec![names.rolled(seat, dice), valued(dice)],
            Event::Rerolled(seat, positions, ref thrown) => {
                let (count, dice) = (positions.indices().count(), thrown.clone());
                let line = match names.is_you(seat) {
                    true => say!(ToldPokerYouRerolled, count, dice),
                    false => say!(ToldPokerRerolled, name = names.name(seat), count, dice),
                };
                vec![line, valued(thrown)]
            }
            Event::Holding(_) => Vec::new(),
            Event::Scored(seat, hand) if names.is_you(seat) => {
                vec![say!(ToldPokerYouScored, points = hand.score)]
            }
            Event::Scored(seat, hand) => {
                vec![say!(ToldPokerScored, name = names.name(seat), points = hand.score)]
            }
            Event::Totals(ref totals) => vec![names.score_line(totals)],
            Event::Round(round) => vec![say!(ToldRound, round)],
            Event::Turn(seat) => vec![names.turn(seat)],
        }
    }

    fn question(&self) -> Line {
        if self.hand().is_some() {
            say!(AskPoker, count = self.rerolls_left)
        } else {
            words::ASK_ROLL.into()
        }
    }

    fn layout(&self, names: &Names, story: &[&Event], picks: Picks) -> Layout {
        let just_scored = story
            .iter()
            .find_map(|event| if let Event::Scored(seat, _) = **event { Some(seat) } else { None });
        let (large, dice) = match self.hand() {
            Some(dice) => (Some(self.turns.current()), Some(dice)),
            None => (just_scored, just_scored.and_then(|seat| self.scored[seat.index()].as_ref())),
        };
        let line = |seat: Seat| {
            let hand =
                self.scored[seat.index()].as_ref().filter(|_| large != Some(seat)).map(Line::from);
            names.row(
                seat,
                Line::dotted([Line::number(self.tally(seat).score).strong(), hand.into()]),
            )
        };
        Layout {
            subtitle: say!(RoundOf, round = self.round, rounds = self.rounds),
            seats: names.seats().map(line).collect(),
            headline: dice.map_or(words::ROLL_TO_START.into(), Line::from),
            notes: self.notes(names, just_scored, picks).map(Block::Text).into(),
            buttons: self.buttons(dice.unwrap_or(&self.dice), picks),
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        row![
            Line::number(self.tally(seat).score).strong(),
            self.scored[seat.index()].as_ref().map(|dice| row![" ", dice])
        ]
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match typed {
            "r" => Ok(Move::Roll),
            "k" => Ok(Move::Keep),
            positions => positions.parse().map(Move::Reroll),
        }
    }

    fn can_pick(&self, index: u8) -> bool {
        self.hand().is_some_and(|dice| usize::from(index) < dice.count())
    }

    fn reroll(&self, picks: Picks) -> Result<Move, Illegal> {
        Positions::of(picks.indices()).map(Move::Reroll)
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match level {
            Level::Casual => Some(self.casual_move()),
            Level::Perfect => best_move(self),
        }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, Phrase> {
        Ok(self)
    }
}
