use super::{Event, Move, Poker, Positions};
use crate::games::{Hosted, Layout, Names, Solved, best_move, move_button};
use crate::model::{Picks, Verb};
use crate::rules::scoring::{self, Hand};
use crate::rules::{DiceSet, Face, Illegal, Level};
use crate::view::{Button, Line, Span, Style, counted, say, strong};

fn describe(hand: Hand) -> Line {
    say![format!("{} for ", hand.category), strong(hand.score)]
}

impl Poker {
    fn offer_rerolls(&self, dice: &DiceSet, picks: Picks) -> Layout {
        let numbered = || (0..).zip(dice.faces().iter().copied());
        let picked: Vec<Face> =
            numbered().filter(|&(index, _)| picks.has(index)).map(|(_, face)| face).collect();
        let die = |(index, face): (u8, Face)| match picks.has(index) {
            true => Button::new(format!("{face} ↻"), Style::Main, Verb::Pick(index)),
            false => Button::new(face.to_string(), Style::Plain, Verb::Pick(index)),
        };
        let rerolls = counted(self.rerolls_left, "reroll", "rerolls");
        let reroll = Button::new("Reroll", Style::Main, Verb::RerollPicked);
        Layout {
            rows: vec![
                numbered().map(die).collect(),
                vec![
                    reroll.enabled(!picked.is_empty()),
                    move_button("Keep", Style::Chosen, Move::Keep),
                ],
            ],
            status: vec![
                say![describe(scoring::poker(dice)), format!(", {rerolls} left.")],
                match picked.is_empty() {
                    true => say!["Tap the dice to reroll, or keep them."],
                    false => say!["To reroll: ", Span::Dice(picked)],
                },
            ],
            question: format!(
                "{rerolls} left (positions such as '1 3 4' to reroll, 'k' to keep, 'q' to quit game)?"
            ),
            ..Layout::default()
        }
    }
}

impl Hosted for Poker {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            Event::Rolled(seat, ref dice) => names.rolled(seat, dice),
            Event::Rerolled(seat, positions, ref dice) => {
                let count = counted(positions.indices().count(), "die", "dice");
                say![names.subject(seat), format!(" rerolled {count}: "), dice]
            }
            Event::Holding(hand) => describe(hand).recap(),
            Event::Scored(seat, hand) => say![names.subject(seat), " scored: ", describe(hand)],
            Event::Totals(ref totals) => names.score_line(totals).recap(),
            Event::Round(round) => say![format!("Round {round}")].recap(),
            Event::Turn(seat) => names.turn(seat).recap(),
        }]
    }

    fn layout(&self, names: &Names, picks: Picks) -> Layout {
        let mut offer = match self.hand() {
            Some(dice) => self.offer_rerolls(dice, picks),
            None => Layout {
                rows: vec![vec![move_button("Roll", Style::Main, Move::Roll)]],
                question: "What do you want to do ('r' to roll, 'q' to quit game)?".into(),
                ..Layout::default()
            },
        };
        offer.status.insert(0, names.turn(self.turns.current()));
        Layout {
            subtitle: format!("round {} of {}", self.round, self.rounds),
            body: names.scoreboard(&self.totals()),
            ..offer
        }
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

    fn solved(&self) -> Result<&dyn Solved<Move>, &'static str> {
        Ok(self)
    }
}
