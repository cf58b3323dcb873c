use super::strategy::casual_move;
use super::{Event, Move, Poker, controls};
use crate::games::{BadTap, Draft, Hosted, Layout, Names, Solved, Tap, Tapped, best_move};
use crate::rules::scoring::{Category, Hand};
use crate::rules::{DiceSet, Face, Game, Illegal, Level, Seat, scoring};
use crate::text::{Block, Line, Phrase, row, say, words};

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
    /// What the dice come to, and what to do next.
    fn notes(&self, names: &Names, just_scored: Option<Seat>, draft: Draft) -> [Line; 2] {
        let Some(dice) = self.hand() else {
            let scored = just_scored.and_then(|seat| {
                Some(row![names.colour(seat), " ", valued(self.scored[seat.index()].as_ref()?)])
            });
            return [
                scored.unwrap_or(words::POKER_TIP.into()),
                names.your_roll(self.turns.current()),
            ];
        };
        let picked = draft.indices().filter_map(|index| dice.value(index.into()).ok());
        let hand =
            Line::dotted([valued(dice), say!(PokerRerollsLeft, count = self.cup.rerolls_left)]);
        [hand, self.prompt(picked.collect(), names)]
    }

    fn prompt(&self, picked: Vec<Face>, names: &Names) -> Line {
        let seat = self.turns.current();
        let name = names.name(seat);
        if names.is_you(seat) {
            if picked.is_empty() {
                words::POKER_PICK.into()
            } else {
                say!(PokerPicked, dice = picked)
            }
        } else if picked.is_empty() {
            say!(PokerNamedPick, name)
        } else {
            say!(PokerNamedPicked, name, dice = picked)
        }
    }
}

impl Hosted for Poker {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Rolled(seat, ref dice) => vec![names.rolled(seat, dice), valued(dice)],
            Event::Rerolled(seat, positions, ref thrown) => {
                let count = positions.indices().count();
                let dice = thrown.clone();
                let line = if names.is_you(seat) {
                    say!(ToldPokerYouRerolled, count, dice)
                } else {
                    say!(ToldPokerRerolled, name = names.name(seat), count, dice)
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
            say!(AskPoker, count = self.cup.rerolls_left)
        } else {
            words::ASK_ROLL.into()
        }
    }

    fn layout(&self, names: &Names, story: &[&Event], draft: Draft) -> Layout {
        let just_scored = story
            .iter()
            .find_map(|event| if let Event::Scored(seat, _) = **event { Some(seat) } else { None });
        let (in_headline, dice) = match self.hand() {
            Some(dice) => (Some(self.turns.current()), Some(dice)),
            None => (just_scored, just_scored.and_then(|seat| self.scored[seat.index()].as_ref())),
        };
        let line = |seat: Seat| {
            let mut figures = vec![Line::number(self.tally(seat).score).strong()];
            if in_headline != Some(seat) {
                figures.extend(self.scored[seat.index()].as_ref().map(Line::from));
            }
            names.row(seat, Line::dotted(figures))
        };
        Layout {
            subtitle: say!(RoundOf, round = self.round, rounds = self.rounds),
            seats: names.seats().map(line).collect(),
            headline: dice.map_or(words::ROLL_TO_START.into(), Line::from),
            notes: self.notes(names, just_scored, draft).map(Block::Text).into(),
            controls: controls::rows(self, dice.unwrap_or(&self.cup.dice), draft),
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

    fn tap(&self, tap: &Tap, draft: Draft) -> Result<Tapped<Move>, BadTap> {
        controls::tap(self, tap, draft)
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match level {
            Level::Casual => Some(casual_move(self.hand())),
            Level::Perfect => best_move(self),
        }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, Phrase> {
        Ok(self)
    }
}
