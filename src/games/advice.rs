//! A solved game of any kind behind one type, for hints and reviews.

use super::grade::{Grade, grade};
use super::ranked::{NEGLIGIBLE, Weighed, is_best, needless_losses, ranked};
use super::scoreboard::Assumption;
use super::{Explained, Solved, Unit, Wording};
use crate::rules::Seat;
use crate::text::Line;

/// A solved position, with its moves as their stored text.
///
/// Anything but `unit`, `leads_with_cost` and `is_decision` may have to solve the game first.
pub trait Adviser {
    /// What a review of this game is in.
    fn unit(&self) -> Unit;
    fn leads_with_cost(&self) -> bool;
    fn is_decision(&self) -> bool;
    fn worth(&self, seat: Seat) -> f64;
    /// The chance of winning wherever that is known, and points elsewhere.
    fn best_unit(&self) -> Unit;
    /// Best first. Of moves that come to the same thing, only one is given.
    fn choices(&self, unit: Unit) -> Vec<Choice>;
    /// `None` if the text is no move of this game.
    fn wording_of(&self, text: &str) -> Option<Wording>;

    /// In the game's unit, or in win chance where points cannot judge. `None` if neither can.
    fn grade(&self, text: &str) -> Option<Grade>;
    /// Whether this move is as good as the one that a hint gives.
    fn is_best(&self, text: &str) -> bool;
    /// The moves that are sure to lose the match, unless all of them are.
    fn needless_losses(&self) -> Vec<String>;
    fn situation(&self) -> Vec<Line>;
    fn why(&self, unit: Unit, best: &Choice, other: &Choice) -> Line;
    fn assumption(&self) -> Option<Assumption>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    /// Its place in the game's own order of moves, which gives nothing away.
    pub order: usize,
    pub wording: Wording,
    pub keys: Option<String>,
    pub worth: f64,
}

impl Choice {
    /// The one of `choices` that the move `text` comes to.
    pub fn of_move(text: &str, choices: &[Self], adviser: &dyn Adviser) -> Option<Self> {
        let wording = adviser.wording_of(text)?;
        choices.iter().find(|choice| choice.wording == wording).cloned()
    }

    /// Whether it is worth as much as `best`, but for rounding.
    pub fn is_as_good_as(&self, best: &Self) -> bool {
        best.worth - self.worth < NEGLIGIBLE
    }
}

fn choice<G: Explained>(game: &G, weighed: Weighed<G::Move>) -> Choice {
    let Weighed { chosen, order, worth } = weighed;
    let wording = game.wording(chosen);
    Choice { text: chosen.to_string(), order, wording, keys: G::keys(chosen), worth }
}

impl<G: Explained> Adviser for G {
    fn unit(&self) -> Unit {
        Solved::unit(self)
    }

    fn leads_with_cost(&self) -> bool {
        G::LEADS_WITH_COST
    }

    fn is_decision(&self) -> bool {
        !Solved::choices(self).is_empty()
    }

    fn worth(&self, seat: Seat) -> f64 {
        Solved::worth(self, seat)
    }

    fn best_unit(&self) -> Unit {
        if self.weigh(Unit::WinChance).is_some() { Unit::WinChance } else { Unit::Points }
    }

    fn choices(&self, unit: Unit) -> Vec<Choice> {
        let mut choices: Vec<Choice> = Vec::new();
        for weighed in ranked(self, unit).unwrap_or_default() {
            let choice = choice(self, weighed);
            if choices.iter().all(|listed| listed.wording != choice.wording) {
                choices.push(choice);
            }
        }
        choices
    }

    fn wording_of(&self, text: &str) -> Option<Wording> {
        Some(self.wording(text.parse().ok()?))
    }

    fn grade(&self, text: &str) -> Option<Grade> {
        grade(self, text.parse().ok()?)
    }

    fn is_best(&self, text: &str) -> bool {
        text.parse().is_ok_and(|chosen| is_best(self, chosen))
    }

    fn needless_losses(&self) -> Vec<String> {
        needless_losses(self).iter().map(ToString::to_string).collect()
    }

    fn situation(&self) -> Vec<Line> {
        Explained::situation(self)
    }

    fn why(&self, unit: Unit, best: &Choice, other: &Choice) -> Line {
        match (best.text.parse(), other.text.parse()) {
            (Ok(best), Ok(other)) => Explained::why(self, unit, best, other),
            _ => Line::Empty,
        }
    }

    fn assumption(&self) -> Option<Assumption> {
        Explained::assumption(self)
    }
}
