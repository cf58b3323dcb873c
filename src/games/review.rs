//! Luck and skill, from a record.
//!
//! Every entry moves what each seat can expect. Dice move it by luck and decisions by their
//! cost, so the opening expectation and those changes add up to the result exactly.

use super::{Play, Unit};
use crate::games;
use crate::rules::{Entry, RUN_ROUNDS, Seat, Setup};
use crate::text::{Line, Phrase, words};

const MISPLAYS_SHOWN: usize = 3;
/// Anything smaller is rounding, not a misplay.
const NEGLIGIBLE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub unit: Unit,
    pub ledgers: Vec<Ledger>,
    /// The costliest decisions that people made, costliest first.
    pub misplays: Vec<Misplay>,
    /// For each seat, its win chance or its points after each step.
    pub curves: Vec<Vec<f64>>,
    /// The cost and the stake of each round of a run.
    pub rounds: [(f64, f64); RUN_ROUNDS as usize],
}

/// `opening + luck - cost + gifts + clock + leaving = result`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledger {
    pub seat: Seat,
    /// In an open-ended game this grows with each round begun.
    pub opening: f64,
    pub luck: f64,
    pub cost: f64,
    /// What its decisions would have cost, had they been made at random.
    pub stake: f64,
    /// What the other seat's decisions gave this one.
    pub gifts: f64,
    /// What the clock's moves changed.
    pub clock: f64,
    /// What anyone's leaving, or a stop, changed.
    pub leaving: f64,
    pub result: f64,
    pub decisions: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Misplay {
    pub seat: Seat,
    /// The index into the curves at which it was made.
    pub step: usize,
    pub situation: Line,
    pub made: Line,
    pub best: Line,
    pub cost: f64,
}

/// A move that was chosen from several, with the position before it.
struct Decision<'a> {
    seat: Seat,
    text: &'a str,
    position: Box<dyn Play>,
}

/// How well decisions were made, in thousandths: 1000 only if nothing was lost, and about 0 for
/// play at random. With nothing at stake there is none.
pub fn accuracy(cost: f64, stake: f64) -> Option<u32> {
    if stake <= NEGLIGIBLE {
        None
    } else if cost < NEGLIGIBLE {
        Some(1000)
    } else {
        Some((1000.0 * (1.0 - cost / stake)).round().clamp(0.0, 999.0) as u32)
    }
}

impl Review {
    /// Analyses a game, or says why it cannot be.
    pub fn of(setup: &Setup, entries: &[Entry]) -> Result<Self, Phrase> {
        let mut play = games::start(setup).map_err(|_| words::REFUSAL_SET_ASIDE)?;
        let unit = play.adviser()?.unit();
        let ledgers: Vec<Ledger> = play
            .roster()
            .seats()
            .map(|seat| Ledger::open(seat, worth(play.as_ref(), seat)))
            .collect();
        let mut review = Self {
            unit,
            curves: vec![Vec::new(); ledgers.len()],
            ledgers,
            misplays: Vec::new(),
            rounds: Default::default(),
        };
        review.plot(play.as_ref());
        for entry in entries {
            let decision = match entry {
                Entry::Move(seat, text) if play.adviser()?.is_decision() => {
                    Some(Decision { seat: *seat, text, position: play.clone() })
                }
                _ => None,
            };
            play.apply(entry).map_err(|_| words::REFUSAL_SET_ASIDE)?;
            if let Some(decision) = &decision {
                review.weigh(decision, worth(play.as_ref(), decision.seat));
            }
            let decider = decision.map(|decision| decision.seat);
            for ledger in &mut review.ledgers {
                ledger.enter(entry, decider, worth(play.as_ref(), ledger.seat));
            }
            review.plot(play.as_ref());
        }
        Ok(review)
    }

    fn plot(&mut self, play: &dyn Play) {
        for (ledger, curve) in self.ledgers.iter().zip(&mut self.curves) {
            curve.push(match self.unit {
                Unit::WinChance => ledger.result,
                Unit::Points => play.tally(ledger.seat).score as f64,
            });
        }
    }

    /// Counts what a decision had at stake, and what it cost.
    fn weigh(&mut self, decision: &Decision, worth_after: f64) {
        let ledger = &mut self.ledgers[decision.seat.index()];
        let cost = ledger.result - worth_after;
        let grade =
            decision.position.adviser().ok().and_then(|adviser| adviser.grade(decision.text));
        let stake = grade.filter(|grade| grade.unit == self.unit).map_or(0.0, |grade| grade.stake);
        ledger.stake += stake;
        if let Some(round) = decision.position.round()
            && let Some((round_cost, round_stake)) = self.rounds.get_mut(round as usize - 1)
        {
            *round_cost += cost;
            *round_stake += stake;
        }
        if cost >= NEGLIGIBLE && !decision.position.roster().is_computer(decision.seat) {
            self.keep_if_among_costliest(decision, cost);
        }
    }

    fn keep_if_among_costliest(&mut self, decision: &Decision, cost: f64) {
        let rank = self.misplays.partition_point(|misplay| misplay.cost >= cost);
        if rank >= MISPLAYS_SHOWN {
            return;
        }
        let Ok(adviser) = decision.position.adviser() else { return };
        let choices = adviser.choices(self.unit);
        let Some(best) = choices.first() else { return };
        let Some(made) = adviser.choice(self.unit, decision.text) else { return };
        let misplay = Misplay {
            seat: decision.seat,
            step: self.curves.first().map_or(0, Vec::len),
            situation: Line::dotted(adviser.situation()),
            made: made.wording.label.clone(),
            best: best.wording.label.clone(),
            cost,
        };
        self.misplays.insert(rank, misplay);
        self.misplays.truncate(MISPLAYS_SHOWN);
    }
}

impl Ledger {
    fn open(seat: Seat, worth: f64) -> Self {
        Self {
            seat,
            opening: worth,
            luck: 0.0,
            cost: 0.0,
            stake: 0.0,
            gifts: 0.0,
            clock: 0.0,
            leaving: 0.0,
            result: worth,
            decisions: 0,
        }
    }

    fn enter(&mut self, entry: &Entry, decider: Option<Seat>, worth: f64) {
        let change = worth - self.result;
        self.result = worth;
        match (entry, decider) {
            (Entry::Dice(_), _) => self.luck += change,
            (_, Some(seat)) if seat == self.seat => {
                self.cost -= change;
                self.decisions += 1;
            }
            (_, Some(_)) => self.gifts += change,
            (Entry::Move(..), None) => self.opening += change,
            (Entry::Clock(..), _) => self.clock += change,
            _ => self.leaving += change,
        }
    }
}

/// What `seat` can expect. A finished game's places count, since a forfeit overrules the score.
pub(super) fn worth(play: &dyn Play, seat: Seat) -> f64 {
    let Ok(adviser) = play.adviser() else { return 0.0 };
    match play.outcome() {
        Some(outcome) if adviser.unit() == Unit::WinChance => {
            let leaders: Vec<Seat> = outcome.leaders().map(|leader| leader.seat).collect();
            if leaders.contains(&seat) { 1.0 / leaders.len() as f64 } else { 0.0 }
        }
        _ => adviser.worth(seat),
    }
}
