//! A game that has started: its position, and the entries that are not saved yet.

use crate::games::{self, Play};
use crate::rules::{BadSetup, DiceSource, Entry, Illegal, Seat, Setup, Step};

/// How many entries a game had when its board was drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

/// Why a stored game makes no sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedGame(pub String);

impl<E: std::error::Error> From<E> for DamagedGame {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

#[derive(Clone, Debug)]
pub struct Progress {
    play: Box<dyn Play>,
    version: Version,
    turn: Turn,
    /// The newest entries, which the next commit saves. Older ones are only in the database.
    unsaved: Vec<Entry>,
}

/// Counts whole turns, however many moves each has.
#[derive(Clone, Copy, Debug, Default)]
struct Turn {
    number: u32,
    seat: Option<Seat>,
}

impl Turn {
    /// The turn in which the game takes `step`.
    fn at(self, step: Step) -> Self {
        match step.on_turn() {
            seat @ Some(_) if seat != self.seat => Self { number: self.number + 1, seat },
            _ => self,
        }
    }
}

impl Progress {
    pub fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let play = games::start(setup)?;
        let turn = Turn::default().at(play.step());
        Ok(Self { play, version: Version(0), turn, unsaved: Vec::new() })
    }

    /// Replays a log, and moves `dice` past its throws. No strategy or clock decides anything.
    pub fn replay(
        setup: &Setup,
        entries: &[Entry],
        dice: &mut DiceSource,
    ) -> Result<Self, DamagedGame> {
        let Self { mut play, mut turn, .. } = Self::start(setup)?;
        for entry in entries {
            match (play.step(), entry) {
                (Step::Roll(throw), Entry::Dice(_)) => dice.skip(throw),
                (_, Entry::Round(round)) => dice.begin_round(*round),
                _ => {}
            }
            play.apply(entry)?;
            turn = turn.at(play.step());
        }
        let waits_for_person = match play.step() {
            Step::Roll(_) => false,
            step => !step.on_turn().is_some_and(|seat| play.roster().is_computer(seat)),
        };
        if !waits_for_person {
            return Err(DamagedGame("entries are missing".into()));
        }
        Ok(Self { play, version: Version(entries.len().try_into()?), turn, unsaved: Vec::new() })
    }

    pub fn play(&self) -> &dyn Play {
        self.play.as_ref()
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// Goes up whenever the turn passes to another seat.
    pub fn turn(&self) -> u32 {
        self.turn.number
    }

    pub fn record(&mut self, entry: Entry) -> Result<(), Illegal> {
        self.play.apply(&entry)?;
        self.turn = self.turn.at(self.play.step());
        self.unsaved.push(entry);
        self.version.0 += 1;
        Ok(())
    }

    /// The entries to save, each with its number in the log.
    pub fn unsaved(&self) -> impl Iterator<Item = (u32, &Entry)> {
        (self.version.0 - self.unsaved.len() as u32..).zip(&self.unsaved)
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = Vec::new();
    }
}
