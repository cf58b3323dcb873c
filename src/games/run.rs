//! A run: a game played alone for points, with dice that everyone shares.

use serde::{Deserialize, Serialize};

use super::review::Review;
use super::skill::Graded;
use super::{Opponents, Play, RunSpec, Spec};
use crate::games;
use crate::rules::{Ending, Entry, Options, Role, Seat, Setup};

/// A game that has runs.
#[derive(Clone, Copy, Debug)]
pub struct RunGame {
    pub spec: &'static Spec,
    pub run: &'static RunSpec,
}

/// How a run went. It is stored as JSON, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: i64,
    /// Whether all its rounds were played.
    pub is_finished: bool,
    pub best_round: Option<i64>,
    /// `None` until it has been reviewed, which is done away from the loop.
    #[serde(flatten)]
    pub review: Option<RunReview>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunReview {
    pub cost: f64,
    pub stake: f64,
}

impl RunGame {
    pub fn of(spec: &'static Spec) -> Option<Self> {
        Some(Self { spec, run: spec.run.as_ref()? })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::of(games::find(name)?)
    }

    pub fn setup(self) -> Setup {
        let options = Options::default().or("run", true).or("rounds", i64::from(self.run.rounds));
        self.spec.setup(options, Opponents::People, vec![Role::Person])
    }
}

impl PartialEq for RunGame {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec
    }
}

impl Eq for RunGame {}

impl RunResult {
    /// `None` while the run goes on.
    pub fn of(play: &dyn Play) -> Option<Self> {
        let is_finished = play.outcome()?.ending == Ending::Played;
        let score = play.tally(Seat(0)).score;
        Some(Self { score, is_finished, best_round: play.best_round(Seat(0)), review: None })
    }

    /// Whether the standings need its review, and lack it.
    pub fn awaits_review(&self) -> bool {
        self.is_finished && self.review.is_none()
    }
}

impl RunReview {
    pub fn of(setup: &Setup, entries: &[Entry]) -> Self {
        let Ok(Review { ledgers, .. }) = Review::of(setup, entries) else {
            return Self::default();
        };
        let Graded { cost, stake, .. } = ledgers[0].graded;
        Self { cost, stake }
    }
}
