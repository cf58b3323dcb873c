//! How a review or a hint words a decision in Yacht.

use super::boxes::{self, name};
use super::flow::ROUNDS;
use super::hands::solve_turn;
use super::strategy::BoxWorth;
use super::{Category, Move, Solver, Yacht};
use crate::games::reasons::{self, Scores};
use crate::games::scoreboard::Assumption;
use crate::games::{Explained, Unit, Wording, five_dice};
use crate::text::{Line, Number, say};

/// One way in which a turn can end.
struct TurnEnd {
    category: Category,
    score: u32,
    chance: f64,
}

/// Where a move's points come from, on average.
#[derive(Default)]
struct Sources {
    this_turn: f64,
    open_boxes: f64,
    bonus: f64,
}

impl Yacht {
    /// How the turn can end after `chosen`, if the rest of it is played best.
    fn ends(&self, chosen: Move, worth: &BoxWorth<'_>) -> Vec<TurnEnd> {
        let stage = self.movers_sheet().stage();
        let (held, rerolls) = match chosen {
            Move::Roll => return Vec::new(),
            Move::Reroll(positions) => self.cup.after(positions),
            Move::Score(category) => {
                return vec![TurnEnd {
                    category,
                    score: category.score(&self.cup.dice),
                    chance: 1.0,
                }];
            }
        };
        let in_best_box = |(hand, chance)| {
            let end =
                |category: Category| TurnEnd { category, score: category.score_hand(hand), chance };
            let worth = |end: &TurnEnd| worth(end.category, end.score);
            stage.open().map(end).max_by(|a, b| worth(a).total_cmp(&worth(b)))
        };
        solve_turn(stage, worth)
            .endings(&held, rerolls)
            .into_iter()
            .filter_map(in_best_box)
            .collect()
    }

    fn sources(&self, ends: &[TurnEnd]) -> Sources {
        let stage = self.movers_sheet().stage();
        let solver = Solver::shared();
        let mut sources = Sources::default();
        for &TurnEnd { category, score, chance } in ends {
            let open_boxes = solver.to_come(stage.after(category, score).without_bonus());
            let bonus =
                solver.after_scoring(stage, category, score) - f64::from(score) - open_boxes;
            sources.this_turn += chance * f64::from(score);
            sources.open_boxes += chance * open_boxes;
            sources.bonus += chance * bonus;
        }
        sources
    }

    fn scores(&self, ends: &[TurnEnd]) -> Scores {
        let stage = self.movers_sheet().stage();
        Scores(
            ends.iter()
                .map(|end| (stage.gain(end.category, end.score).into(), end.chance))
                .collect(),
        )
    }
}

impl Explained for Yacht {
    fn situation(&self) -> Vec<Line> {
        let stage = self.movers_sheet().stage();
        let round = say!(RoundOf, round = self.round, rounds = ROUNDS);
        let standing = self.scoreboard().filter(|_| self.round == ROUNDS);
        let rerolls = say!(RerollsLeft, count = self.cup.rerolls_left);
        vec![
            Line::dotted([round, standing.as_ref().map(reasons::standing).into()]),
            Line::dotted([Line::from(&self.cup.dice), rerolls]),
            Line::dotted([boxes::in_brief(stage), boxes::bonus_needs(stage).into()]),
        ]
    }

    fn wording(&self, chosen: Move) -> Wording {
        let category = match chosen {
            Move::Score(category) => category,
            Move::Reroll(positions) => return five_dice::wording(positions, &self.cup.dice),
            Move::Roll => return Wording::default(),
        };
        let name = name(category);
        let (label, played, better) = match category.score(&self.cup.dice) {
            0 => (say!(YachtZero, name), say!(YachtPlayedZero, name), say!(YachtBetterZero, name)),
            points => (
                say!(YachtScore, name, points),
                say!(YachtPlayedScore, name, points),
                say!(YachtBetterScore, name, points),
            ),
        };
        Wording { label, played, better, button: None }
    }

    fn keys(chosen: Move) -> Option<String> {
        match chosen {
            Move::Roll => None,
            Move::Reroll(positions) => Some(positions.to_string()),
            Move::Score(category) => Some(category.key().to_owned()),
        }
    }

    fn why(&self, unit: Unit, best: Move, other: Move) -> Line {
        let Some(worth) = self.worth_of_boxes(unit) else { return Line::Empty };
        let [best, other] = [best, other].map(|chosen| self.ends(chosen, &worth));
        if unit == Unit::WinChance {
            let to_draw = self.scoreboard().and_then(|scoreboard| scoreboard.score_to_draw());
            return reasons::why(&self.scores(&best), &self.scores(&other), to_draw, |gain| {
                gain as f64
            });
        }
        let [best, other] = [best, other].map(|ends| self.sources(&ends));
        let change =
            |part: fn(&Sources) -> f64| Number::rounded(part(&best) - part(&other), 1).signed();
        let now = change(|sources| sources.this_turn);
        let later = change(|sources| sources.open_boxes);
        let bonus = change(|sources| sources.bonus);
        if bonus.value.abs() < 0.05 {
            say!(YachtWhy, now, later)
        } else {
            say!(YachtWhyWithBonus, now, later, bonus)
        }
    }

    fn assumption(&self) -> Option<Assumption> {
        self.scoreboard()?.assumption()
    }
}
