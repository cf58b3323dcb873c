//! One person in a tournament, and their runs.

use serde::{Deserialize, Serialize};
use strum::FromRepr;

use crate::games::run::RunResult;
use crate::model::{GameId, Person};
use crate::text::Moment;

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub person: Person,
    pub first_heat: u32,
    pub presence: Presence,
    pub runs: Vec<Run>,
    /// Fixed at the end, so that it passes to nobody when another entrant is erased.
    pub honour: Option<Honour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    Champion,
    /// Second or third, with points.
    Podium,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Presence {
    /// A heat waits for them, and pings them.
    Playing = 0,
    /// They missed a heat. They keep their place, and Play brings them back.
    Away = 1,
    /// They rank below all who stay, unless Play brings them back.
    Left = 2,
    /// They ended it early, and so rank last.
    Stopped = 3,
}

/// It is stored as JSON, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub heat: u32,
    pub game: GameId,
    /// `None` while it is being played.
    pub result: Option<RunResult>,
    /// Fixed when its heat closes, so that erasing another entrant takes none away.
    pub half_points: Option<u32>,
    /// The oldest runs have neither of these two.
    pub began_at: Option<Moment>,
    pub ended_at: Option<Moment>,
}

impl Entrant {
    pub fn run(&self, heat: u32) -> Option<&Run> {
        self.runs.iter().find(|run| run.heat == heat)
    }

    pub fn result(&self, heat: u32) -> Option<&RunResult> {
        self.run(heat)?.result.as_ref()
    }

    pub fn has_finished(&self, heat: u32) -> bool {
        self.result(heat).is_some_and(|result| result.is_finished)
    }

    pub fn has_stayed(&self) -> bool {
        matches!(self.presence, Presence::Playing | Presence::Away)
    }
}
