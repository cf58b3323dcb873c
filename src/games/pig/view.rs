use super::{Event, Move, Pig, Variant};
use crate::games::{Hosted, Layout, Names, Solved, move_button};
use crate::model::Picks;
use crate::rules::{Illegal, Level};
use crate::view::{Line, Style, say, strong};

impl Hosted for Pig {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        vec![match *event {
            Event::Rolled(seat, ref dice) => names.rolled(seat, dice),
            Event::Gained(total) => say![format!("Turn total: {total}")].recap(),
            Event::Bust(0) => say!["A 1 ends the turn."],
            Event::Bust(lost) => say![format!("A 1! The turn total of {lost} is lost.")],
            Event::Wiped(0) => say!["Two 1s end the turn."],
            Event::Wiped(lost) => say![format!("Two 1s! The whole score of {lost} is lost.")],
            Event::Held(seat, banked) => {
                say![names.subject(seat), " held and banked ", strong(banked), "."]
            }
            Event::Passed(seat) => say![names.subject(seat), " passed."],
            Event::Scores(ref scores) => names.score_line(scores).recap(),
            Event::Turn(seat) => names.turn(seat).recap(),
        }]
    }

    fn layout(&self, names: &Names, _: Picks) -> Layout {
        let (seat, total) = (self.turns.current(), self.turn_total());
        let mut status = vec![names.turn(seat)];
        if total > 0 {
            let holding = if self.holding_wins() {
                "Hold to win!".to_owned()
            } else {
                format!("Holding makes {}.", self.score(seat) + total)
            };
            status.push(say!["Turn total: ", strong(total), ". ", holding]);
        }
        let variant = if self.variant == Variant::OneDie { "one die, " } else { "" };
        Layout {
            subtitle: format!("{variant}first to {}", self.target.points()),
            body: names.scoreboard(&self.scores()),
            status,
            rows: vec![vec![
                move_button("Roll", Style::Main, Move::Roll),
                move_button("Hold", Style::Chosen, Move::Hold).enabled(total > 0),
            ]],
            question: "What do you want to do ('q' to quit game, 'r' to roll, 'h' to hold)?".into(),
            ..Layout::default()
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        match typed {
            "r" => Ok(Move::Roll),
            "h" => Ok(Move::Hold),
            _ => Err(Illegal::NoSuchMove),
        }
    }

    fn computer_move(&self, level: Level) -> Option<Move> {
        Some(self.choose(level))
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, &'static str> {
        if self.scores().len() == 2 {
            Ok(self)
        } else {
            Err("Pig is solved for two seats only, so a larger table is not priced.")
        }
    }
}
