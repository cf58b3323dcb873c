//! What one move cost, and in which unit that can be said.

use super::ranked::{NEGLIGIBLE, SAME_CHANCE, Weighed, is_best, needless_losses, ranked};
use super::scoreboard::Assumption;
use super::{Explained, Solved, Unit};

const SLIP_IN_CHANCE: f64 = 0.005;

/// How one move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub unit: Unit,
    pub cost: f64,
    /// What choosing at random would have cost.
    pub stake: f64,
    /// The cost in slips, which compares across units. It is 0 where the chances are too rough.
    pub slips: f64,
    /// `None` if the move and the best one both throw, or both stop.
    pub leaning: Option<Leaning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Slip,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaning {
    /// Stopping when it was better to throw.
    Cautious,
    /// Throwing when it was better to stop.
    Bold,
}

impl Severity {
    /// `None` for a cost too small to matter.
    pub fn of(slips: f64) -> Option<Self> {
        match slips {
            10.0.. => Some(Self::Blunder),
            4.0.. => Some(Self::Mistake),
            1.0.. => Some(Self::Slip),
            _ => None,
        }
    }
}

/// In the game's unit, or in win chance where points cannot judge. `None` if neither can.
pub(super) fn grade<G: Explained>(game: &G, chosen: G::Move) -> Option<Grade> {
    let is_by_points = game.unit() == Unit::Points && points_can_judge(game, chosen);
    grade_in(if is_by_points { Unit::Points } else { Unit::WinChance }, game, chosen)
}

/// Points cannot judge where the score matters more, or where the chance of winning speaks against them.
fn points_can_judge<G: Solved>(game: &G, chosen: G::Move) -> bool {
    if !game.is_about_points() {
        return false;
    }
    let Some(chances) = game.weigh(Unit::WinChance) else {
        return !is_about_staying_in(game, chosen);
    };
    let wins_most = |weighed: &Weighed<G::Move>| {
        chances.iter().all(|other| other - chances[weighed.order] < SAME_CHANCE)
    };
    let by_points = ranked(game, Unit::Points).unwrap_or_default();
    let Some((best, others)) = by_points.split_first() else { return false };
    wins_most(best) && !others.iter().any(|other| other.chosen == chosen && wins_most(other))
}

/// Whether `chosen` may be right though it scores less, since the match is about to be lost.
fn is_about_staying_in<G: Solved>(game: &G, chosen: G::Move) -> bool {
    let losses = needless_losses(game);
    if losses.is_empty() {
        return false;
    }
    let by_points = ranked(game, Unit::Points).unwrap_or_default();
    let most_points_lose = by_points.first().is_some_and(|most| losses.contains(&most.chosen));
    let must_throw = game.choices().iter().all(|&each| G::throws(each) || losses.contains(&each));
    most_points_lose || (must_throw && !losses.contains(&chosen) && !is_best(game, chosen))
}

/// Whether chances that rest on `assumption` are close enough to call a move a mistake.
fn chances_can_judge(assumption: Option<Assumption>, best: f64) -> bool {
    match assumption {
        // The last to move has nothing to play for but catching the leader.
        None | Some(Assumption::Chased(1)) => true,
        // However the others play, a win that was certain no longer is.
        Some(Assumption::Chased(_)) => 1.0 - best < SAME_CHANCE,
        Some(Assumption::SealsTheWin) => false,
    }
}

fn grade_in<G: Explained>(unit: Unit, game: &G, chosen: G::Move) -> Option<Grade> {
    let ranked = ranked(game, unit)?;
    let best = ranked.first()?;
    let made = ranked.iter().find(|weighed| weighed.chosen == chosen)?;
    let mean = ranked.iter().map(|weighed| weighed.worth).sum::<f64>() / ranked.len() as f64;
    let below_best =
        |worth: f64| if best.worth - worth < NEGLIGIBLE { 0.0 } else { best.worth - worth };
    let cost = below_best(made.worth);
    let slips = match unit {
        Unit::Points => cost / G::SLIP_IN_POINTS,
        Unit::WinChance if chances_can_judge(game.assumption(), best.worth) => {
            cost / SLIP_IN_CHANCE
        }
        Unit::WinChance => 0.0,
    };
    let leaning = match (G::throws(made.chosen), G::throws(best.chosen)) {
        (false, true) => Some(Leaning::Cautious),
        (true, false) => Some(Leaning::Bold),
        _ => None,
    };
    Some(Grade { unit, cost, stake: below_best(mean), slips, leaning })
}
