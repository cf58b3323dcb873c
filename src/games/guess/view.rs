use super::flow::HIGHEST;
use super::{Answer, Event, Guess, Move};
use crate::games::{Hosted, Layout, Names, Solved};
use crate::model::{Picks, Verb};
use crate::rules::{Illegal, Seat};
use crate::view::{Button, Line, Style, counted, say, strong};

fn still_open((low, high): (u8, u8)) -> Line {
    say!["The number is from ", strong(low), " to ", strong(high), "."]
}

impl Hosted for Guess {
    fn tell(event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Guessed(seat, guess, answer) => {
                let told = match answer {
                    Answer::OutOfRange => {
                        "Your guess is out of range. Pick a number between 1 and 200."
                    }
                    Answer::Miss => "That is not the number.",
                    Answer::Higher => "That is not the number. Go higher.",
                    Answer::Lower => "That is not the number. Go lower.",
                    Answer::Correct => "Congratulations! Your guess was correct!",
                };
                vec![say![names.name(seat), " guessed ", strong(guess), "."], say![told]]
            }
            Event::Narrowed(low, high) => vec![still_open((low, high)).recap()],
            Event::Revealed(number) => vec![say!["The number was ", strong(number), "."]],
            Event::Tries(tries) => {
                vec![say![format!("You guessed it in {}.", counted(tries, "try", "tries"))]]
            }
        }
    }

    fn layout(&self, names: &Names, _: Picks) -> Layout {
        let row = |&(seat, guess, answer): &(Seat, Move, Answer)| {
            let told = match answer {
                Answer::OutOfRange => ", out of range",
                Answer::Miss => ", no",
                Answer::Higher => ", too low",
                Answer::Lower => ", too high",
                Answer::Correct => ", correct",
            };
            say![names.name(seat), " - ", strong(guess), told]
        };
        let hints = if self.hints { "" } else { ", no hints" };
        Layout {
            subtitle: format!("{}{hints}", counted(self.tries(), "try", "tries")),
            body: self.recent.iter().map(row).collect(),
            status: vec![still_open(self.open)],
            rows: vec![vec![Button::new("Guess", Style::Main, Verb::Form)]],
            question: format!("What is your guess (1 to {HIGHEST}, 'q' to quit game)?"),
            ..Layout::default()
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        typed.parse()
    }

    fn solved(&self) -> Result<&dyn Solved<Move>, &'static str> {
        Err(
            "Guess the Number has no turns and no dice to weigh a guess against, so it is not priced.",
        )
    }
}
