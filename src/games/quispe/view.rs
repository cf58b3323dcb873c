use super::flow::{Phase, score};
use super::{Event, Move, Quispe};
use crate::games::{Hosted, Layout, Names, Solved, best_move, move_button};
use crate::model::Picks;
use crate::rules::{DiceSet, Game, Illegal, Level, Seat, scoring};
use crate::view::{Line, Style, say, strong};

/// " for 61", after a roll.
fn points(dice: &DiceSet) -> Line {
    let points = score(dice);
    say![" for ", strong(points)].and_if(points == scoring::QUISPE, ". Quispe!")
}

impl Quispe {
    fn seat_row(&self, seat: Seat, names: &Names) -> Line {
        let total = say![strong(self.tally(seat).score)];
        match self.hand(seat) {
            Some(dice) => names.row(seat, say![total, " · has ", dice, points(dice)]),
            None => names.row(seat, total),
        }
    }

    fn offer(&self, names: &Names) -> Layout {
        if self.phase == Phase::Deciding {
            return Layout {
                status: vec![names.turn(self.turns.current())],
                rows: vec![vec![
                    move_button("Reroll first", Style::Main, Move::RerollFirst),
                    move_button("Reroll second", Style::Main, Move::RerollSecond),
                    move_button("Keep", Style::Chosen, Move::Keep),
                ]],
                question: "What do you want to do ('1' to reroll first, '2' to reroll second, \
                           '3' to keep, 'q' to quit game)?"
                    .into(),
                ..Layout::default()
            };
        }
        if self.asks_to_continue() {
            return Layout {
                status: vec![say!["Another round?"]],
                rows: vec![vec![
                    move_button("Continue", Style::Main, Move::Continue),
                    move_button("Stop", Style::Plain, Move::Stop),
                ]],
                has_stop: true,
                question: "Another round ('1' to continue, '2' to stop)?".into(),
                ..Layout::default()
            };
        }
        let who =
            if names.seats().any(|seat| names.is_you(seat)) { "Roll" } else { "Any player rolls" };
        Layout {
            status: vec![say![format!("{who} to start round {}.", self.round + 1)]],
            rows: vec![vec![move_button("Roll", Style::Main, Move::Roll)]],
            question: "What do you want to do ('r' to roll, 'q' to quit game)?".into(),
            ..Layout::default()
        }
    }
}

impl Hosted for Quispe {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            Event::Round(round) => say![format!("Round {round}")].recap(),
            Event::Rolled(seat, ref dice) => names.rolled(seat, dice).and(points(dice)).recap(),
            Event::Rerolled(seat, index, ref dice) => {
                let which =
                    if index == 0 { " rerolled the first: " } else { " rerolled the second: " };
                say![names.subject(seat), which, dice, points(dice)]
            }
            Event::Kept(seat, ref dice) => say![names.subject(seat), " kept: ", dice, points(dice)],
            Event::Totals(ref totals) => names.score_line(totals).recap(),
            Event::Turn(seat) => names.turn(seat).recap(),
        }]
    }

    fn layout(&self, names: &Names, _: Picks) -> Layout {
        let round = self.round.max(1);
        Layout {
            subtitle: match self.rounds {
                Some(rounds) => format!("round {round} of {rounds}"),
                None => format!("round {round}"),
            },
            body: names.seats().map(|seat| self.seat_row(seat, names)).collect(),
            ..self.offer(names)
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match (typed, self.asks_to_continue()) {
            ("1" | "r", true) => Ok(Move::Continue),
            ("2", true) => Ok(Move::Stop),
            ("r", false) => Ok(Move::Roll),
            ("1", false) => Ok(Move::RerollFirst),
            ("2", false) => Ok(Move::RerollSecond),
            ("3", false) => Ok(Move::Keep),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        match (level, self.phase) {
            (Level::Casual, Phase::Deciding) => Some(Move::Keep),
            _ => best_move(self),
        }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, &'static str> {
        Ok(self)
    }
}
