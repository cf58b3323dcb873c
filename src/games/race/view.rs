use super::flow::TURNS_EACH;
use super::{Event, Move, Race};
use crate::games::{Adviser, Draft, Hosted, Layout, Names, move_button};
use crate::rules::{DiceSet, Illegal, Seat};
use crate::text::{Block, Controls, Line, Phrase, Style, row, say, words};

/// The die, and the steps that it makes or the flag.
fn moved(die: &DiceSet, landed: Option<u32>) -> Line {
    match landed {
        Some(_) => say!(RaceSteps, dice = die.clone(), count = die.total()),
        None => row![die, " 🏁"],
    }
}

impl Race {
    fn lane(&self, seat: Seat) -> Line {
        let steps = self.runners[seat.index()].steps;
        row![Line::code("━".repeat(steps) + "●" + &"·".repeat(self.length() - steps)), " 🏁"]
    }
}

impl Hosted for Race {
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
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

    fn layout(&self, names: &Names, story: &[&Event], _: Draft) -> Layout {
        let mut headline = Line::from(words::ROLL_TO_START);
        let mut notes = Vec::new();
        let mut last_words = Vec::new();
        for event in story {
            match **event {
                Event::Moved(seat, ref die, landed) if names.roster.is_computer(seat) => {
                    notes.push(Block::Text(row![names.name(seat), " ", moved(die, landed)]));
                }
                Event::Moved(_, ref die, landed) => headline = moved(die, landed),
                Event::OutOfTurns => last_words.push(words::RACE_OUT_OF_TURNS.into()),
                Event::Scores(_) | Event::Turn(_) => {}
            }
        }
        if notes.is_empty() {
            notes.push(Block::text(words::RACE_TIP));
        }
        notes.push(Block::Text(names.your_roll(self.turns.current())));
        notes.push(Block::small(words::RACE_POINTS_TIP));
        let runner = |seat| [names.row(seat, self.result(seat)), self.lane(seat)];
        let seats: Vec<Line> = names.seats().flat_map(runner).collect();
        let roll = move_button(words::BUTTON_ROLL, Style::Main, Move::Roll);
        Layout {
            subtitle: say!(RaceSubtitle, turn = self.round, turns = TURNS_EACH),
            in_terminal: seats.clone(),
            seats,
            headline,
            notes,
            last_words,
            controls: vec![Controls::Buttons(vec![roll])],
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        let runner = self.runners[seat.index()];
        say!(
            RaceProgress,
            steps = self.length() - runner.steps,
            points = say!(Points, count = runner.score)
        )
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        if typed == "r" { Ok(Move::Roll) } else { Err(Illegal::NoSuchMove) }
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Err(words::RACE_UNSOLVED)
    }
}
