//! Why one move beats another, in a game where a turn ends in a score.

use super::scoreboard::Scoreboard;
use super::{chance_shown, decimals_for_gap};
use crate::text::{Line, say, words};

/// The scores that a move can lead to, each with its chance.
pub struct Scores(pub Vec<(i64, f64)>);

impl Scores {
    fn at_least(&self, points: i64) -> f64 {
        self.0.iter().filter(|&&(score, _)| score >= points).map(|(_, chance)| chance).sum()
    }

    fn certain(&self) -> Option<i64> {
        if let [(score, _)] = self.0[..] { Some(score) } else { None }
    }
}

/// `to_draw` is the score that draws the match, if that is known, and `worth` what each is worth.
pub fn why(
    best: &Scores,
    other: &Scores,
    to_draw: Option<i64>,
    worth: impl Fn(i64) -> f64,
) -> Line {
    let gain = |points| best.at_least(points) - other.at_least(points);
    let shown = |scores: &Scores, points| {
        chance_shown(scores.at_least(points), decimals_for_gap(gain(points)))
    };
    if let Some(level) = to_draw {
        let points = level + 1;
        return if gain(points) >= gain(level) {
            say!(WhyToWin, points, best = shown(best, points), other = shown(other, points))
        } else {
            say!(WhyToDraw, points = level, best = shown(best, level), other = shown(other, level))
        };
    }
    if let Some(points) = best.certain() {
        return say!(WhyAtRisk, points, chance = chance_shown(1.0 - other.at_least(points), 0));
    }
    // The difference in worth is a sum over the steps from each score to the next. The step that
    // adds most to it is the reason.
    let mut scores: Vec<i64> = best.0.iter().chain(&other.0).map(|&(score, _)| score).collect();
    scores.sort_unstable();
    scores.dedup();
    let adds = |step: &&[i64]| gain(step[1]) * (worth(step[1]) - worth(step[0]));
    let Some(&[_, points]) = scores.windows(2).max_by(|a, b| adds(a).total_cmp(&adds(b))) else {
        return Line::Empty;
    };
    say!(WhyReaches, points, best = shown(best, points), other = shown(other, points))
}

/// "40 pts behind".
pub fn standing(scoreboard: &Scoreboard) -> Line {
    match scoreboard.lead() {
        0 => words::STANDING_LEVEL.into(),
        points @ 1.. => say!(StandingAhead, points),
        behind => say!(StandingBehind, points = -behind),
    }
}
