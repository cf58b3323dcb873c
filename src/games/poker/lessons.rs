//! How a review or a hint words a decision in poker dice.

use super::solver::solve_turn;
use super::{Move, Poker};
use crate::games::reasons::{self, Scores};
use crate::games::scoreboard::Assumption;
use crate::games::{Explained, Unit, Wording, five_dice};
use crate::text::{Line, say, words};

impl Explained for Poker {
    fn situation(&self) -> Vec<Line> {
        let round = say!(RoundOf, round = self.round, rounds = self.rounds);
        let standing = self.scoreboard().as_ref().map(reasons::standing);
        vec![
            Line::dotted([round, standing.into()]),
            Line::dotted([
                Line::from(&self.cup.dice),
                say!(RerollsLeft, count = self.cup.rerolls_left),
            ]),
        ]
    }

    fn wording(&self, chosen: Move) -> Wording {
        match chosen {
            Move::Reroll(positions) => five_dice::wording(positions, &self.cup.dice),
            Move::Roll | Move::Keep => Wording {
                label: words::POKER_KEEP_ALL.into(),
                played: words::POKER_PLAYED_KEEP.into(),
                better: words::POKER_BETTER_KEEP.into(),
                button: None,
            },
        }
    }

    fn keys(chosen: Move) -> Option<String> {
        if let Move::Reroll(positions) = chosen { Some(positions.to_string()) } else { None }
    }

    fn why(&self, unit: Unit, best: Move, other: Move) -> Line {
        let Some(worth) = self.worth_of_scores(unit) else { return Line::Empty };
        let turn = solve_turn(&worth);
        let scores = |chosen| {
            let (held, rerolls) = self.hold(chosen);
            let endings = turn.endings(&held, rerolls).into_iter();
            Scores(endings.map(|(hand, chance)| (hand.hand().score.into(), chance)).collect())
        };
        let to_draw = self.scoreboard().and_then(|scoreboard| scoreboard.score_to_draw());
        reasons::why(&scores(best), &scores(other), to_draw, &worth)
    }

    fn assumption(&self) -> Option<Assumption> {
        self.scoreboard()?.assumption_outside_a_duel()
    }
}
