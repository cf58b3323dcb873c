use super::flow::TURNS_EACH;
use super::{Event, Move, Race};
use crate::games::{Hosted, Layout, Names, Solved, move_button};
use crate::requests::Picks;
use crate::rules::{Illegal, Seat};
use crate::text::{Block, Line, Phrase, Style, row, say, words};

impl Race {
    fn lane(&self, seat: Seat) -> Line {
        let steps = self.runners[seat.index()].steps;
        row![Line::code("━".repeat(steps) + "●" + &"·".repeat(self.length() - steps)), " 🏁"]
    }
}

impl Hosted for Race {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Moved(seat, ref die, landed) => {
                vec![
                    names.rolled(seat, die),
                    landed.map_or(words::TOLD_RACE_END.into(), |points| say!(ToldRaceBox, points)),
                ]
            }
            Event::Scores(ref scores) => vec![names.score_line(scores)],
            Event::Turn(seat) => vec![names.turn(seat)],
            Event::OutOfTurns => vec![words::RACE_OUT_OF_TURNS.into()],
        }
    }

    fn question(&self) -> Line {
        words::ASK_ROLL.into()
    }

    fn layout(&self, names: &Names, story: &[&Event], _: Picks) -> Layout {
        let (mut headline, mut recaps) = (Line::from(words::ROLL_TO_START), Vec::new());
        for event in story {
            let Event::Moved(seat, ref die, landed) = **event else { continue };
            let moved = landed
                .map_or(row![die, " 🏁"], |points| say!(RaceMoved, dice = die.clone(), points));
            match names.roster.is_computer(seat) {
                true => recaps.push(row![names.name(seat), " ", moved]),
                false => headline = moved,
            }
        }
        if recaps.is_empty() {
            recaps.push(words::RACE_TIP.into());
        }
        Layout {
            subtitle: say!(RaceSubtitle, turn = self.round, turns = TURNS_EACH),
            seats: names
                .seats()
                .flat_map(|seat| [names.row(seat, self.result(seat)), self.lane(seat)])
                .collect(),
            seats_are_a_picture: true,
            headline,
            notes: recaps
                .into_iter()
                .chain([names.your_roll(self.turns.current())])
                .map(Block::Text)
                .collect(),
            last_words: story
                .contains(&&Event::OutOfTurns)
                .then(|| words::RACE_OUT_OF_TURNS.into())
                .into_iter()
                .collect(),
            buttons: vec![vec![move_button(words::BUTTON_ROLL, Style::Main, Move::Roll)]],
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        let runner = self.runners[seat.index()];
        say!(RaceRunner, steps = self.length() - runner.steps, points = runner.score)
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        if typed == "r" { Ok(Move::Roll) } else { Err(Illegal::NoSuchMove) }
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, Phrase> {
        Err(words::RACE_UNSOLVED)
    }
}
