//! A game of any kind behind one type, so that nothing outside `games` matches on the game.

use std::fmt::Debug;

use super::{Adviser, BadTap, Draft, Hosted, Layout, Names, Tap, Tapped};
use crate::rules::{
    BadSetup, Beat, Departure, Entry, Illegal, Level, Outcome, Playthrough, Roster, Seat, Setup,
    Step, Tally,
};
use crate::text::unicode::ascii_digits;
use crate::text::{Block, Line, Phrase, say};

pub trait Play: Debug + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn Play>;
    fn apply(&mut self, entry: &Entry) -> Result<(), Illegal>;
    fn step(&self) -> Step;
    fn roster(&self) -> &Roster;
    fn outcome(&self) -> Option<Outcome>;
    fn tally(&self, seat: Seat) -> Tally;
    fn best_round(&self, seat: Seat) -> Option<i64>;
    fn is_open_ended(&self) -> bool;
    fn round(&self) -> Option<u32>;
    fn round_to_begin(&self) -> Option<u32>;

    fn moves(&self) -> Vec<String>;
    /// A move's stored text, from any text that parses as it.
    fn spell(&self, text: &str) -> Result<String, Illegal>;
    fn key(&self, typed: &str) -> Result<String, Illegal>;
    fn tap(&self, tap: &Tap, draft: Draft) -> Result<Tapped<String>, BadTap>;
    fn clock_moves(&self) -> Vec<String>;
    fn computer_move(&self, level: Level) -> Option<String>;

    fn layout(&self, names: &Names, draft: Draft) -> Layout;
    fn score_sheet(&self, names: &Names) -> Vec<Block>;
    fn result(&self, seat: Seat) -> Line;
    fn question(&self) -> Line;
    /// What happened since a person or the clock last acted.
    fn story(&self, names: &Names) -> Vec<Line>;
    /// The part of the story that the rules of no game tell: missed turns, and leaving.
    fn incidents(&self, names: &Names) -> Vec<Line>;

    /// The solver's view of this position, or why the game has none.
    fn adviser(&self) -> Result<&dyn Adviser, Phrase>;
}

impl Clone for Box<dyn Play> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

#[derive(Clone, Debug)]
struct Narrated<G: Hosted> {
    playthrough: Playthrough<G>,
    story: Vec<Beat<G::Event>>,
}

pub fn start<G: Hosted>(setup: &Setup) -> Result<Box<dyn Play>, BadSetup> {
    Ok(Box::new(Narrated::<G> { playthrough: Playthrough::new(setup)?, story: Vec::new() }))
}

fn incident<E>(beat: &Beat<E>, names: &Names) -> Option<Line> {
    Some(match *beat {
        Beat::Game(_) => return None,
        Beat::Missed(seat) => say!(MissedTurn, name = names.name(seat)),
        Beat::Left(seat, Departure::Quit) => say!(LeftGame, name = names.name(seat)),
        Beat::Left(seat, Departure::Idle) => say!(LeftIdle, name = names.name(seat)),
        Beat::Left(seat, Departure::Missed) => say!(LeftMissed, name = names.name(seat)),
    })
}

fn texts(moves: Vec<impl ToString>) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

impl<G: Hosted> Narrated<G> {
    fn game(&self) -> &G {
        self.playthrough.game()
    }
}

impl<G: Hosted> Play for Narrated<G> {
    fn boxed_clone(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Illegal> {
        let beats = self.playthrough.apply(entry)?;
        let continues_story = match entry {
            Entry::Move(seat, _) => self.roster().is_computer(*seat),
            Entry::Dice(_) | Entry::Clock(..) | Entry::Round(_) => true,
            _ => false,
        };
        if !continues_story {
            self.story.clear();
        }
        self.story.extend(beats);
        Ok(())
    }

    fn step(&self) -> Step {
        self.playthrough.step()
    }

    fn roster(&self) -> &Roster {
        self.playthrough.roster()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.playthrough.outcome()
    }

    fn tally(&self, seat: Seat) -> Tally {
        self.game().tally(seat)
    }

    fn best_round(&self, seat: Seat) -> Option<i64> {
        self.game().best_round(seat)
    }

    fn round(&self) -> Option<u32> {
        self.game().round()
    }

    fn round_to_begin(&self) -> Option<u32> {
        self.playthrough.round_to_begin()
    }

    fn is_open_ended(&self) -> bool {
        self.game().is_open_ended()
    }

    fn moves(&self) -> Vec<String> {
        texts(self.game().moves())
    }

    fn spell(&self, text: &str) -> Result<String, Illegal> {
        text.parse::<G::Move>().map(|chosen| chosen.to_string())
    }

    fn key(&self, typed: &str) -> Result<String, Illegal> {
        self.game().key(&ascii_digits(typed).trim().to_lowercase()).map(|chosen| chosen.to_string())
    }

    fn tap(&self, tap: &Tap, draft: Draft) -> Result<Tapped<String>, BadTap> {
        self.game().tap(tap, draft).map(Tapped::spelled)
    }

    fn clock_moves(&self) -> Vec<String> {
        texts(self.game().clock_moves())
    }

    fn computer_move(&self, level: Level) -> Option<String> {
        self.game().computer_move(level).map(|chosen| chosen.to_string())
    }

    fn layout(&self, names: &Names, draft: Draft) -> Layout {
        let mut events = Vec::new();
        for beat in &self.story {
            if let Beat::Game(event) = beat {
                events.push(event);
            }
        }
        self.game().layout(names, &events, draft)
    }

    fn score_sheet(&self, names: &Names) -> Vec<Block> {
        self.game().score_sheet(names)
    }

    fn result(&self, seat: Seat) -> Line {
        self.game().result(seat)
    }

    fn question(&self) -> Line {
        self.game().question()
    }

    fn story(&self, names: &Names) -> Vec<Line> {
        let tell = |beat: &Beat<G::Event>| match beat {
            Beat::Game(event) => self.game().tell(event, names),
            _ => incident(beat, names).into_iter().collect(),
        };
        self.story.iter().flat_map(tell).collect()
    }

    fn incidents(&self, names: &Names) -> Vec<Line> {
        self.story.iter().filter_map(|beat| incident(beat, names)).collect()
    }

    fn adviser(&self) -> Result<&dyn Adviser, Phrase> {
        self.game().adviser()
    }
}
