//! How a review or a hint words a decision in Quispe.

use super::solver::score;
use super::{Move, Quispe};
use crate::games::reasons::{self, Scores};
use crate::games::scoreboard::Assumption;
use crate::games::{Explained, Unit, Wording};
use crate::rules::Face;
use crate::text::{Button, Line, Style, say, words};

fn scores([first, second]: [Face; 2], chosen: Move) -> Scores {
    let sixth = 1.0 / 6.0;
    Scores(match chosen {
        Move::RerollFirst => Face::ALL.map(|face| (score(face, second), sixth)).into(),
        Move::RerollSecond => Face::ALL.map(|face| (score(first, face), sixth)).into(),
        _ => vec![(score(first, second), 1.0)],
    })
}

/// The button for one of the three moves with these dice.
pub(super) fn button([first, second]: [Face; 2], chosen: Move) -> Button<()> {
    let reroll = |face| Button::new(words::BUTTON_REROLL, Style::Main, ()).with_die(face);
    match chosen {
        Move::RerollFirst => reroll(first),
        Move::RerollSecond => reroll(second),
        _ => Button::new(words::BUTTON_KEEP, Style::Chosen, ()),
    }
}

impl Explained for Quispe {
    fn situation(&self) -> Vec<Line> {
        let scoreboard = self.scoreboard();
        let dice = self.cards[self.turns.current().index()].dice.clone();
        let rival = scoreboard.as_ref().and_then(|scoreboard| scoreboard.duel());
        let dice = match rival.and_then(|rival| self.hand(rival.seat)) {
            Some(rival_dice) => say!(QuispeAgainst, dice, rival = rival_dice.clone()),
            None => dice.into(),
        };
        let standing = scoreboard.as_ref().map(reasons::standing);
        vec![Line::dotted([self.round_shown(), standing.into()]), dice]
    }

    fn wording(&self, chosen: Move) -> Wording {
        let (label, played, better) = match chosen {
            Move::RerollFirst => {
                (words::QUISPE_REROLL_FIRST, words::QUISPE_PLAYED_FIRST, words::QUISPE_BETTER_FIRST)
            }
            Move::RerollSecond => (
                words::QUISPE_REROLL_SECOND,
                words::QUISPE_PLAYED_SECOND,
                words::QUISPE_BETTER_SECOND,
            ),
            _ => (words::QUISPE_KEEP_BOTH, words::QUISPE_PLAYED_KEEP, words::QUISPE_BETTER_KEEP),
        };
        Wording {
            label: label.into(),
            played: played.into(),
            better: better.into(),
            button: self.pair(self.turns.current()).map(|dice| button(dice, chosen)),
        }
    }

    fn why(&self, unit: Unit, best: Move, other: Move) -> Line {
        let (Some(dice), Some(worth)) =
            (self.pair(self.turns.current()), self.worth_of_scores(unit))
        else {
            return Line::Empty;
        };
        let to_draw = self.scoreboard().and_then(|scoreboard| scoreboard.score_to_draw());
        reasons::why(&scores(dice, best), &scores(dice, other), to_draw, worth)
    }

    fn assumption(&self) -> Option<Assumption> {
        self.scoreboard()?.assumption_outside_a_duel()
    }
}

impl Quispe {
    /// "round 2 of 5".
    pub(super) fn round_shown(&self) -> Line {
        let round = self.round.max(1);
        self.rounds.map_or(say!(RoundOpen, round), |rounds| say!(RoundOf, round, rounds))
    }
}
