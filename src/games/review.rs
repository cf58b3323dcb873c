//! Luck and skill, from a record.
//!
//! Every entry moves what each seat can expect. Dice move it by luck and decisions by their
//! cost, so the opening expectation and those changes add up to the result exactly.

use super::skill::Graded;
use super::{Adviser, Grade, Play, Severity, Unit};
use crate::games;
use crate::rules::{Entry, Seat, Setup};
use crate::text::{Phrase, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub unit: Unit,
    pub ledgers: Vec<Ledger>,
    /// Every decision that cost enough to matter, costliest first.
    misplays: Vec<Misplay>,
    /// For each seat, its win chance or its points at the start and after each entry.
    pub curves: Vec<Vec<f64>>,
}

/// `opening + luck - graded.cost + ungraded + gifts + clock + leaving = result`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledger {
    pub seat: Seat,
    /// In an open-ended game this grows with each round begun.
    pub opening: f64,
    pub luck: f64,
    pub graded: Graded,
    /// The points that its decisions changed where the score mattered more than they did.
    pub ungraded: f64,
    /// Whether one of those was not the move that a hint would have given.
    pub has_ungraded_loss: bool,
    /// What the other seat's decisions gave this one.
    pub gifts: f64,
    /// What the clock's moves changed.
    pub clock: f64,
    /// What anyone's leaving, or a stop, changed.
    pub leaving: f64,
    pub result: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Misplay {
    pub seat: Seat,
    /// The move's index in the record.
    pub entry: usize,
    /// What shows it to be one. Late in a game of points, that can be win chance.
    pub unit: Unit,
    slips: f64,
    pub severity: Severity,
}

/// A move that was chosen from several.
#[derive(Clone, Copy)]
struct Decision {
    seat: Seat,
    grade: Option<Grade>,
    /// Whether it has no grade in the review's unit, and a hint would have given another move.
    is_ungraded_loss: bool,
}

/// What `seat` can expect. A finished game's places count, since a forfeit overrules the score.
pub(super) fn worth(play: &dyn Play, adviser: &dyn Adviser, seat: Seat) -> f64 {
    match play.outcome() {
        Some(outcome) if adviser.unit() == Unit::WinChance => {
            let leaders: Vec<Seat> = outcome.leaders().map(|leader| leader.seat).collect();
            if leaders.contains(&seat) { 1.0 / leaders.len() as f64 } else { 0.0 }
        }
        _ => adviser.worth(seat),
    }
}

/// The position after these entries.
pub fn position(setup: &Setup, entries: &[Entry]) -> Option<Box<dyn Play>> {
    let mut play = games::start(setup).ok()?;
    for entry in entries {
        play.apply(entry).ok()?;
    }
    Some(play)
}

impl Review {
    /// Analyses a game, or says why it cannot be.
    pub fn of(setup: &Setup, entries: &[Entry]) -> Result<Self, Phrase> {
        let mut play = games::start(setup).map_err(|_| words::REFUSAL_SET_ASIDE)?;
        let mut review = Self::open(play.as_ref())?;
        for (index, entry) in entries.iter().enumerate() {
            // A game that was closed has no winner, so its chances stand as they were.
            if matches!(entry, Entry::Close(_)) && review.unit == Unit::WinChance {
                break;
            }
            let adviser = play.adviser()?;
            let decision = match entry {
                Entry::Move(seat, text) if adviser.is_decision() => {
                    let grade = adviser.grade(text);
                    let is_ungraded = grade.is_none_or(|grade| grade.unit != review.unit);
                    let is_ungraded_loss = is_ungraded && !adviser.is_best(text);
                    Some(Decision { seat: *seat, grade, is_ungraded_loss })
                }
                _ => None,
            };
            if let Some(decision) = decision {
                review.note(decision, index);
            }
            play.apply(entry).map_err(|_| words::REFUSAL_SET_ASIDE)?;
            let adviser = play.adviser()?;
            for ledger in &mut review.ledgers {
                ledger.enter(
                    review.unit,
                    entry,
                    decision,
                    worth(play.as_ref(), adviser, ledger.seat),
                );
            }
            review.plot(play.as_ref());
        }
        review.misplays.sort_by(|a, b| b.slips.total_cmp(&a.slips));
        Ok(review)
    }

    /// Costliest first.
    pub fn misplays_of(&self, seat: Seat) -> Vec<Misplay> {
        self.misplays.iter().copied().filter(|misplay| misplay.seat == seat).collect()
    }

    fn open(play: &dyn Play) -> Result<Self, Phrase> {
        let adviser = play.adviser()?;
        let ledgers: Vec<Ledger> =
            play.roster().seats().map(|seat| Ledger::open(seat, adviser.worth(seat))).collect();
        let mut review = Self {
            unit: adviser.unit(),
            curves: vec![Vec::new(); ledgers.len()],
            ledgers,
            misplays: Vec::new(),
        };
        review.plot(play);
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

    fn note(&mut self, Decision { seat, grade, .. }: Decision, entry: usize) {
        let Some(Grade { unit, slips, .. }) = grade else { return };
        if let Some(severity) = Severity::of(slips) {
            self.misplays.push(Misplay { seat, entry, unit, slips, severity });
        }
    }
}

impl Ledger {
    fn open(seat: Seat, worth: f64) -> Self {
        Self {
            seat,
            opening: worth,
            luck: 0.0,
            graded: Graded::default(),
            ungraded: 0.0,
            has_ungraded_loss: false,
            gifts: 0.0,
            clock: 0.0,
            leaving: 0.0,
            result: worth,
        }
    }

    fn enter(&mut self, unit: Unit, entry: &Entry, decision: Option<Decision>, worth: f64) {
        let change = worth - self.result;
        self.result = worth;
        match (entry, decision) {
            (_, Some(decision)) if decision.seat != self.seat => self.gifts += change,
            (_, Some(Decision { grade: Some(grade), .. })) if grade.unit == unit => {
                self.graded.add(grade);
            }
            (_, Some(Decision { is_ungraded_loss, .. })) => {
                self.ungraded += change;
                self.has_ungraded_loss |= is_ungraded_loss;
            }
            (Entry::Dice(_), None) => self.luck += change,
            (Entry::Move(..), None) => self.opening += change,
            (Entry::Clock(..), None) => self.clock += change,
            _ => self.leaving += change,
        }
    }
}
