use super::{Answer, Event, Guess, Move};
use crate::games::{Adviser, BadTap, Draft, Hosted, Layout, Names, Tap, Tapped};
use crate::rules::{Game, Illegal, Seat};
use crate::text::{Block, Button, Controls, Line, Phrase, Style, row, say, words};

fn guess_line(&(seat, guess, answer): &(Seat, Move, Answer), names: &Names) -> Line {
    let told = match answer {
        Answer::OutOfRange => words::GUESS_OUT_OF_RANGE,
        Answer::Miss => words::GUESS_MISS,
        Answer::Higher => words::GUESS_TOO_LOW,
        Answer::Lower => words::GUESS_TOO_HIGH,
        Answer::Correct => words::GUESS_CORRECT,
    };
    Line::dotted([row![names.name(seat), " ", Line::verbatim(guess).strong()], told.into()])
}

impl Hosted for Guess {
    fn tell(&self, event: &Event, names: &Names) -> Vec<Line> {
        match *event {
            Event::Guessed(seat, guess, answer) => {
                let told = match answer {
                    Answer::OutOfRange => words::TOLD_GUESS_OUT_OF_RANGE,
                    Answer::Miss => words::TOLD_GUESS_MISS,
                    Answer::Higher => words::TOLD_GUESS_HIGHER,
                    Answer::Lower => words::TOLD_GUESS_LOWER,
                    Answer::Correct => words::TOLD_GUESS_CORRECT,
                };
                vec![
                    say!(ToldGuessed, name = names.name(seat), guess = Line::verbatim(guess)),
                    told.into(),
                ]
            }
            Event::Narrowed(low, high) => vec![say!(ToldGuessRange, low, high)],
            Event::Revealed(number) => vec![say!(GuessRevealed, number)],
            Event::Tries(count) => vec![say!(ToldGuessTries, count)],
        }
    }

    fn question(&self) -> Line {
        words::ASK_GUESS.into()
    }

    fn layout(&self, names: &Names, story: &[&Event], _: Draft) -> Layout {
        let mut notes: Vec<Block> =
            self.recent.iter().rev().map(|guess| Block::Text(guess_line(guess, names))).collect();
        if notes.is_empty() {
            notes.push(Block::text(if self.hints {
                words::GUESS_TIP
            } else {
                words::GUESS_TIP_NO_HINTS
            }));
        }
        let revealed = |event: &&Event| match **event {
            Event::Revealed(number) => Some(say!(GuessRevealed, number)),
            _ => None,
        };
        let guess = Button::new(words::BUTTON_GUESS, Style::Main, Tap::Form);
        Layout {
            subtitle: say!(Tries, count = self.tries()),
            headline: say!(GuessRange, low = self.open.0, high = self.open.1),
            notes,
            last_words: story.iter().filter_map(revealed).collect(),
            controls: vec![Controls::Buttons(vec![guess])],
            has_stop: true,
            ..Layout::default()
        }
    }

    fn result(&self, seat: Seat) -> Line {
        row!["· ", say!(Tries, count = self.tally(seat).score)]
    }

    fn tap(&self, tap: &Tap, _: Draft) -> Result<Tapped<Move>, BadTap> {
        match tap {
            Tap::Form => Ok(Tapped::Form(words::GUESS_FORM)),
            Tap::Move(_) | Tap::Pick(_) | Tap::Hold(_) | Tap::UsePicks(_) => Err(BadTap::Unknown),
        }
    }

    fn key(&self, typed: &str) -> Result<Move, Illegal> {
        typed.parse()
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        Err(words::GUESS_UNSOLVED)
    }
}
