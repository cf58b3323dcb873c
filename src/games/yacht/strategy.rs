//! What each move in Yacht is worth, and how the casual Computer plays.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::flow::ROUNDS;
use super::hands::{solve_turn, still_possible};
use super::{Category, Move, Solver, Stage, Yacht};
use crate::games::goal::{ChanceByGoal, Goal};
use crate::games::puzzle::Puzzling;
use crate::games::ranked::NEGLIGIBLE;
use crate::games::scoreboard::Scoreboard;
use crate::games::{Solved, Unit};
use crate::rules::{Game, Options, Seat};

const BEST_SCORE: u32 = 50;

/// For each box, a turn's best chance of each goal when no other box is open.
static CHANCES: LazyLock<[ChanceByGoal; 12]> = LazyLock::new(|| {
    Category::ALL.map(|last_box| {
        let stage = Stage::with_only(last_box);
        ChanceByGoal::solve(BEST_SCORE.into(), |goal| {
            solve_turn(stage, |_, score| goal.worth(score.into())).opening()
        })
    })
});

/// What a score in a box is worth to the mover.
pub(super) type BoxWorth<'a> = Box<dyn Fn(Category, u32) -> f64 + 'a>;

pub(super) fn prepare(_: &Options) {
    Solver::shared();
    LazyLock::force(&CHANCES);
}

/// The least and the most that a sheet gains from here to its end, if `score` goes into this box.
fn gain_to_the_end(stage: Stage, category: Category, score: u32) -> RangeInclusive<i64> {
    let now = i64::from(stage.gain(category, score));
    let later = still_possible(stage.after(category, score));
    now + later.start()..=now + later.end()
}

impl Yacht {
    /// Makes the most of this turn alone, with no thought for the bonus.
    pub(super) fn casual_move(&self) -> Option<Move> {
        let points = self.by_rule_of_thumb();
        let most = points.iter().copied().fold(0.0, f64::max);
        let best =
            self.choices().into_iter().zip(points).find(|&(_, points)| most - points < NEGLIGIBLE);
        best.map(|(chosen, _)| chosen).or_else(|| self.moves().first().copied())
    }

    /// What the mover's later turns can add depends on the box that is filled now, so each score
    /// that this scoreboard is given includes them: see [`gain_to_the_end`].
    pub(super) fn scoreboard(&self) -> Option<Scoreboard> {
        let stage = self.movers_sheet().stage();
        let sure_gain = |category: Category| {
            *gain_to_the_end(stage, category, category.score(&self.cup.dice)).start()
        };
        let in_hand = stage.open().map(sure_gain).max().unwrap_or(0);
        let mover = self.turns.current();
        let to_come =
            |seat, _| if seat == mover { 0..=0 } else { still_possible(self.sheet(seat).stage()) };
        Scoreboard::of(self, &self.turns, ROUNDS - self.round, in_hand, to_come)
    }

    /// `None` where that is not known in `unit`.
    pub(super) fn worth_of_boxes(&self, unit: Unit) -> Option<BoxWorth<'_>> {
        let sheet = self.movers_sheet();
        let stage = sheet.stage();
        if unit == Unit::Points {
            let solver = Solver::shared();
            let total = f64::from(sheet.total());
            return Some(Box::new(move |category, score| {
                total + solver.after_scoring(stage, category, score)
            }));
        }
        let chance = self.scoreboard()?.chance_by_score(|seat, goal| self.chance_of(seat, goal))?;
        Some(Box::new(move |category, score| {
            chance(*gain_to_the_end(stage, category, score).start())
        }))
    }

    /// The best chance of a goal in a seat's last turn. Any bonus counts towards it.
    fn chance_of(&self, seat: Seat, goal: Goal) -> f64 {
        let stage = self.sheet(seat).stage();
        let Some(category) = stage.open().next() else { return 0.0 };
        let score_for = |points: i64| {
            let is_enough = |&score: &u32| i64::from(stage.gain(category, score)) >= points;
            (0..=BEST_SCORE).find(is_enough).unwrap_or(BEST_SCORE + 1).into()
        };
        let in_the_box = Goal { to_draw: score_for(goal.to_draw), to_win: score_for(goal.to_win) };
        CHANCES[category as usize].at(in_the_box)
    }

    fn weigh_by(&self, worth: impl Fn(Category, u32) -> f64) -> Vec<f64> {
        let turn = solve_turn(self.movers_sheet().stage(), &worth);
        let weigh = |chosen| match chosen {
            Move::Roll => turn.opening(),
            Move::Reroll(positions) => {
                let (held, rerolls) = self.cup.after(positions);
                turn.worth(&held, rerolls)
            }
            Move::Score(category) => worth(category, category.score(&self.cup.dice)),
        };
        self.choices().into_iter().map(weigh).collect()
    }
}

impl Solved for Yacht {
    /// Even the casual Computer's accuracy is near 90%, so that says little.
    const LEADS_WITH_COST: bool = true;

    fn unit(&self) -> Unit {
        Unit::Points
    }

    fn worth(&self, seat: Seat) -> f64 {
        let sheet = self.sheet(seat);
        let total = f64::from(sheet.total());
        if self.is_over || !self.turns.playing().contains(&seat) {
            return total;
        }
        match self.worth_of_boxes(Unit::Points) {
            Some(worth) if seat == self.turns.current() => {
                self.cup.worth(&solve_turn(sheet.stage(), worth))
            }
            _ => total + Solver::shared().to_come(sheet.stage()),
        }
    }

    /// The last box, with no reroll left, is no choice.
    fn choices(&self) -> Vec<Move> {
        let moves = self.moves();
        if moves.len() > 1 { moves } else { Vec::new() }
    }

    fn weigh(&self, unit: Unit) -> Option<Vec<f64>> {
        Some(self.weigh_by(self.worth_of_boxes(unit)?))
    }

    fn throws(chosen: Move) -> bool {
        !matches!(chosen, Move::Score(_))
    }

    fn is_about_points(&self) -> bool {
        self.scoreboard().is_none_or(|scoreboard| scoreboard.is_about_points())
    }

    fn chances_of_staying_in(&self) -> Option<Vec<f64>> {
        let scoreboard = self.scoreboard()?;
        let stage = self.movers_sheet().stage();
        let loses =
            |category, score| scoreboard.is_lost_by(*gain_to_the_end(stage, category, score).end());
        let can_be_lost = stage.open().any(|category| loses(category, 0));
        can_be_lost.then(|| self.weigh_by(|category, score| f64::from(!loses(category, score))))
    }
}

impl Puzzling for Yacht {
    const ANSWERS: usize = 4;
    const LEAD: RangeInclusive<f64> = 0.5..=5.0;
    /// Six open boxes can be taken in at a glance. With only one, the rule of thumb is right.
    const STAGES: RangeInclusive<u8> = 7..=11;

    fn stage(&self) -> u32 {
        self.round
    }

    /// The points of this turn alone.
    fn by_rule_of_thumb(&self) -> Vec<f64> {
        self.weigh_by(|_, score| score.into())
    }
}
