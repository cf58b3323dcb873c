//! A run: five rounds of a game alone, with dice that everyone shares.

use serde::{Deserialize, Serialize};

use super::review::Review;
use super::skill::Graded;
use super::{Opponents, Play, Spec};
use crate::rules::{Ending, Entry, Options, RUN_ROUNDS, Role, Seat, Setup};

/// How a run went. It is stored as JSON, so its names never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: i64,
    /// Whether all its rounds were played.
    pub is_finished: bool,
    /// `None` until it has been reviewed, which is done away from the loop.
    #[serde(flatten)]
    pub review: Option<RunReview>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunReview {
    pub cost: f64,
    pub stake: f64,
}

pub fn setup(spec: &Spec) -> Setup {
    let options = Options::default().or("run", true).or("rounds", i64::from(RUN_ROUNDS));
    Setup {
        rules: spec.rules_version,
        ..Setup::new(spec.name, (spec.defaults)(options, Opponents::People), vec![Role::Person])
    }
}

impl RunResult {
    /// `None` while the run goes on.
    pub fn of(play: &dyn Play) -> Option<Self> {
        let is_finished = play.outcome()?.ending == Ending::Played;
        Some(Self { score: play.tally(Seat(0)).score, is_finished, review: None })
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
