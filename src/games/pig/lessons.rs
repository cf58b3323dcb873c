//! How a review or a hint words a decision in Pig.

use std::cmp::Ordering;

use super::flow::{Effect, Variant};
use super::solver::throws;
use super::{Move, Pig};
use crate::games::{Explained, Unit, Wording, chance_shown};
use crate::rules::RUN_ROUNDS;
use crate::text::{Button, Line, Style, say, words};

/// Someone who needs no more than this is within one turn of winning.
const GOOD_TURN: u32 = 25;

/// What one more roll does.
#[derive(Default)]
struct NextRoll {
    /// The chance that it ends the turn.
    risk: f64,
    /// The points that it gains or loses, on average.
    mean: f64,
}

pub(super) fn button(chosen: Move) -> Button<()> {
    if chosen == Move::Roll {
        Button::new(words::BUTTON_ROLL, Style::Main, ())
    } else {
        Button::new(words::BUTTON_HOLD, Style::Chosen, ())
    }
}

impl Pig {
    fn next_roll(&self) -> NextRoll {
        let at_risk = f64::from(self.turn_total());
        let banked = f64::from(self.score(self.turns.current()));
        let throws = throws(self.variant);
        let chance = 1.0 / throws.len() as f64;
        let mut roll = NextRoll::default();
        for effect in throws.iter().map(Effect::of) {
            let change = match effect {
                Effect::Gain(points) => f64::from(points),
                Effect::Bust => -at_risk,
                Effect::Wipe => -at_risk - banked,
            };
            roll.mean += chance * change;
            if !matches!(effect, Effect::Gain(_)) {
                roll.risk += chance;
            }
        }
        roll
    }

    fn why_hold(&self) -> Line {
        let roll = self.next_roll();
        let chance = chance_shown(roll.risk, 0);
        let points = self.turn_total();
        let banked = self.score(self.turns.current());
        let lead = (banked + points).saturating_sub(self.leading_rival());
        if self.holding_wins() {
            say!(PigWhyHoldWins, chance)
        } else if self.run_turn.is_none() && roll.mean > 0.0 && lead > 0 {
            say!(PigWhyHoldLead, lead, chance)
        } else if self.variant == Variant::TwoDice && banked > 0 {
            say!(PigWhyHoldBanked, points, chance, banked)
        } else {
            say!(PigWhyHold, points, chance)
        }
    }

    fn why_roll(&self) -> Line {
        let roll = self.next_roll();
        let chance = chance_shown(1.0 - roll.risk, 0);
        let points = self.turn_total();
        let to_go = |score| self.target.points().saturating_sub(score);
        let needed = to_go(self.score(self.turns.current()) + points);
        let rival = to_go(self.leading_rival());
        if self.run_turn.is_some() || (roll.mean > 0.0 && rival > GOOD_TURN) {
            say!(PigWhyRollOn, points, chance)
        } else if needed >= rival {
            say!(PigWhyRollRace, needed, rival)
        } else if needed <= GOOD_TURN {
            say!(PigWhyRollNear, needed, chance)
        } else {
            say!(PigWhyRollCloser, needed, chance)
        }
    }
}

impl Explained for Pig {
    fn situation(&self) -> Vec<Line> {
        let score = self.score(self.turns.current());
        let total = self.turn_total();
        if let Some(round) = self.run_turn {
            return vec![say!(RoundOf, round, rounds = RUN_ROUNDS), say!(PigAlone, score, total)];
        }
        let rival = self.leading_rival();
        vec![match score.cmp(&rival) {
            Ordering::Less => say!(PigBehind, score, rival, total),
            Ordering::Equal => say!(PigLevel, score, total),
            Ordering::Greater => say!(PigAhead, score, rival, total),
        }]
    }

    fn wording(&self, chosen: Move) -> Wording {
        let (played, better) = if chosen == Move::Roll {
            (words::PIG_PLAYED_ROLL, words::PIG_BETTER_ROLL)
        } else {
            (words::PIG_PLAYED_HOLD, words::PIG_BETTER_HOLD)
        };
        let button = button(chosen);
        Wording {
            label: button.label.clone(),
            played: played.into(),
            better: better.into(),
            button: Some(button),
        }
    }

    fn why(&self, _: Unit, best: Move, _: Move) -> Line {
        if best == Move::Roll { self.why_roll() } else { self.why_hold() }
    }
}
