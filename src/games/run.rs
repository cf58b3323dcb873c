//! A run: five rounds of a game alone, with dice that everyone shares.

use super::review::Review;
use super::skill::accuracy;
use super::{Opponents, Spec};
use crate::rules::{DiceSource, Entry, Options, RUN_ROUNDS, Role, Seat, Setup, Step};

/// How a run went.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RunResult {
    pub score: i64,
    /// Whether all its rounds were played.
    pub is_finished: bool,
    pub cost: f64,
    pub stake: f64,
    /// Each round's accuracy, if it had a decision.
    pub rounds: [Option<u32>; RUN_ROUNDS as usize],
}

pub fn setup(spec: &Spec) -> Setup {
    let options = Options::default().or("run", true).or("rounds", i64::from(RUN_ROUNDS));
    Setup {
        rules: spec.rules_version,
        ..Setup::new(spec.name, (spec.defaults)(options, Opponents::People), vec![Role::Person])
    }
}

impl RunResult {
    pub fn of(setup: &Setup, entries: &[Entry]) -> Self {
        let Ok(Review { ledgers, rounds, curves, .. }) = Review::of(setup, entries) else {
            return Self::default();
        };
        Self {
            score: curves[0].last().map_or(0, |&score| score as i64),
            is_finished: matches!(entries.last(), Some(Entry::Move(..) | Entry::Dice(_))),
            cost: ledgers[0].graded.cost,
            stake: ledgers[0].graded.stake,
            rounds: rounds.map(|(cost, stake)| accuracy(cost, stake)),
        }
    }

    /// An unfinished run counts as none of it right.
    pub fn accuracy(&self) -> Option<u32> {
        if self.is_finished { accuracy(self.cost, self.stake) } else { Some(0) }
    }
}

/// What the best moves score with these dice, without knowing them.
pub fn perfect_score(spec: &Spec, mut dice: DiceSource) -> Option<i64> {
    let mut play = super::start(&setup(spec)).ok()?;
    loop {
        let entry = match (play.step(), play.round_to_begin()) {
            (Step::Over, _) => return Some(play.tally(Seat(0)).score),
            (_, Some(round)) => {
                dice.begin_round(round);
                Entry::Round(round)
            }
            (Step::Roll(throw), None) => Entry::Dice(dice.throw(throw).ok()?),
            (Step::Decide(_), None) => {
                let best = play
                    .adviser()
                    .ok()?
                    .choices(super::Unit::Points)
                    .into_iter()
                    .next()
                    .map(|choice| choice.text);
                Entry::Move(Seat(0), best.or_else(|| play.moves().pop())?)
            }
        };
        play.apply(&entry).ok()?;
    }
}
