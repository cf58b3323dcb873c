//! What the last turn of someone who is behind must score, and how likely that is.

/// `to_win` is `to_draw`, or one more.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub to_draw: i64,
    pub to_win: i64,
}

/// A turn's best chance of each goal, where that is too slow to solve whenever it is asked for.
#[derive(Clone, Debug)]
pub struct ChanceByGoal {
    /// By the sum of a goal's two scores, which tells them both.
    chances: Vec<f64>,
}

impl Goal {
    /// These points or more, with no draw.
    pub fn reach(points: i64) -> Self {
        Self { to_draw: points, to_win: points }
    }

    /// Exactly these points draw, and more win.
    pub fn beat(points: i64) -> Self {
        Self { to_draw: points, to_win: points + 1 }
    }

    /// A draw is half a win.
    pub fn worth(self, score: i64) -> f64 {
        (f64::from(score >= self.to_draw) + f64::from(score >= self.to_win)) / 2.0
    }
}

impl ChanceByGoal {
    /// For a turn that scores from 0 to `most`.
    pub fn solve(most: i64, chance: impl Fn(Goal) -> f64) -> Self {
        let goals = (0..=most).flat_map(|points| [Goal::reach(points), Goal::beat(points)]);
        Self { chances: goals.map(chance).collect() }
    }

    pub fn at(&self, goal: Goal) -> f64 {
        let index = (goal.to_draw + goal.to_win).max(0) as usize;
        self.chances.get(index).copied().unwrap_or(0.0)
    }
}
