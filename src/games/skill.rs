//! How well someone decides, in one game or over many.

use super::ranked::NEGLIGIBLE;
use super::{Grade, Leaning};

/// The sums over some decisions that were all graded in one unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Graded {
    pub decisions: u32,
    pub cost: f64,
    /// What they would have cost, had they been made at random.
    pub stake: f64,
    /// The part of `cost` that came of stopping when it was better to throw.
    pub cautious: f64,
    /// The part of `cost` that came of throwing when it was better to stop.
    pub bold: f64,
}

/// A record of decisions. Costs in different units are never added, so each has its own sums.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skill(pub Vec<Graded>);

/// How well decisions were made, in thousandths: 1000 only if nothing was lost, and about 0 for
/// play at random. With nothing at stake there is none.
pub fn accuracy(cost: f64, stake: f64) -> Option<u32> {
    Skill(vec![Graded { decisions: 1, cost, stake, ..Graded::default() }]).accuracy()
}

impl Graded {
    pub fn add(&mut self, grade: Grade) {
        self.decisions += 1;
        self.cost += grade.cost;
        self.stake += grade.stake;
        match grade.leaning {
            Some(Leaning::Cautious) => self.cautious += grade.cost,
            Some(Leaning::Bold) => self.bold += grade.cost,
            None => {}
        }
    }

    pub fn accuracy(&self) -> Option<u32> {
        accuracy(self.cost, self.stake)
    }
}

impl Skill {
    fn units(&self) -> impl Iterator<Item = &Graded> {
        self.0.iter().filter(|graded| graded.stake > NEGLIGIBLE && graded.decisions > 0)
    }

    pub fn decisions(&self) -> u32 {
        self.units().map(|graded| graded.decisions).sum()
    }

    /// A share of the stake in each unit, averaged by their numbers of decisions.
    fn mean_share(&self, cost: impl Fn(&Graded) -> f64) -> f64 {
        let weighted =
            |graded: &Graded| f64::from(graded.decisions) * (cost(graded) / graded.stake).min(1.0);
        self.units().map(weighted).sum::<f64>() / f64::from(self.decisions().max(1))
    }

    /// As [`accuracy`], over all its units.
    pub fn accuracy(&self) -> Option<u32> {
        if self.decisions() == 0 {
            None
        } else if self.units().all(|graded| graded.cost < NEGLIGIBLE) {
            Some(1000)
        } else {
            let kept = 1.0 - self.mean_share(|graded| graded.cost);
            Some((1000.0 * kept).round().clamp(0.0, 999.0) as u32)
        }
    }

    /// Which way of erring has cost more, if either has cost anything.
    pub fn leaning(&self) -> Option<Leaning> {
        let cautious = self.mean_share(|graded| graded.cautious);
        let bold = self.mean_share(|graded| graded.bold);
        if cautious.max(bold) < NEGLIGIBLE {
            None
        } else if cautious > bold {
            Some(Leaning::Cautious)
        } else {
            Some(Leaning::Bold)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unit_has_its_own_accuracy_and_they_are_averaged_by_decisions() {
        let chance = Graded { decisions: 30, cost: 0.1, stake: 1.0, cautious: 0.1, bold: 0.0 };
        let points = Graded { decisions: 10, cost: 500.0, stake: 1e3, cautious: 0.0, bold: 200.0 };
        let skill = Skill(vec![chance, points]);
        assert_eq!(skill.accuracy(), Some((30 * 900 + 10 * 500) / 40));
        // 200 points are a smaller share of their stake than a tenth of a win is of its own.
        assert_eq!(skill.leaning(), Some(Leaning::Cautious));
    }

    #[test]
    fn only_flawless_play_is_a_thousand_and_no_stake_is_no_accuracy() {
        let accuracies = [(0.0, 5.0), (1e-6, 5.0), (9.0, 5.0), (0.0, 0.0)];
        assert_eq!(
            accuracies.map(|(cost, stake)| accuracy(cost, stake)),
            [Some(1000), Some(999), Some(0), None]
        );
    }
}
