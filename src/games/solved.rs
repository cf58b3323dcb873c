//! What a solved game tells of a position: its figures, and the words for them.

use strum::{EnumString, IntoStaticStr};

use super::scoreboard::Assumption;
use crate::rules::{Game, Seat};
use crate::text::{Button, Line, Number, row, say};

/// Its words are stored with each result, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Unit {
    /// From 0 to 1, with a draw as half a win.
    #[strum(serialize = "chance")]
    WinChance,
    #[strum(serialize = "points")]
    Points,
}

/// A position with a known worth. The perfect Computer, hints and reviews all derive from this.
pub trait Solved: Game {
    /// The least cost in points that is worth telling a player of.
    const SLIP_IN_POINTS: f64 = 0.5;

    /// Whether its review opens with the points given away, and not with the accuracy.
    const LEADS_WITH_COST: bool = false;

    /// What a review of this game is in. It is the same in all its positions.
    fn unit(&self) -> Unit;

    /// What `seat` can expect from here if everyone plays best, in the game's unit.
    fn worth(&self, seat: Seat) -> f64;

    /// The moves that the mover chooses between; none if this is no decision. It solves nothing.
    fn choices(&self) -> Vec<Self::Move>;

    /// What each of the choices is worth to the mover, if that is known here in `unit`.
    fn weigh(&self, unit: Unit) -> Option<Vec<f64>>;

    /// Whether `chosen` throws dice, and does not stop.
    fn throws(chosen: Self::Move) -> bool;

    /// Whether points are a fair measure of this decision, in a game that is reviewed in points.
    fn is_about_points(&self) -> bool {
        true
    }

    /// For each of the choices, the chance that the match is not yet lost when this turn ends.
    /// `None` where this turn cannot lose it.
    fn chances_of_staying_in(&self) -> Option<Vec<f64>> {
        None
    }
}

/// How a solved game teaches.
pub trait Explained: Solved {
    /// Where a decision was made, in a line or two: "Behind 22–28, with 8 at risk".
    fn situation(&self) -> Vec<Line>;

    fn wording(&self, chosen: Self::Move) -> Wording;

    /// What to type for a move in the terminal, where its label does not say.
    fn keys(_chosen: Self::Move) -> Option<String> {
        None
    }

    /// Why `best` is worth more than `other`, from this position's own figures.
    fn why(&self, unit: Unit, best: Self::Move, other: Self::Move) -> Line;

    /// What the chances of winning here take for granted, if they are not exact.
    fn assumption(&self) -> Option<Assumption> {
        None
    }
}

/// What a move is called. Moves that come to the same thing have the same words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    /// "Hold".
    pub label: Line,
    /// "You held."
    pub played: Line,
    /// "Holding was better", which the figures follow.
    pub better: Line,
    /// The board's own button for it, if one tap makes it.
    pub button: Option<Button<()>>,
}

/// "52%" or "52.3%". It reads 0% or 100% only if that is certain.
pub fn chance_shown(chance: f64, decimals: usize) -> Line {
    const ROUNDING: f64 = 1e-10;
    let percent = |number: f64, decimals| say!(Percent, number = Number::rounded(number, decimals));
    let number = 100.0 * chance;
    let from_certain = number.min(100.0 - number);
    let is_certain = from_certain < ROUNDING;
    if is_certain || from_certain >= 1.0 {
        percent(number, decimals)
    } else if from_certain >= 0.1 {
        percent(number, 1)
    } else if number < 50.0 {
        row!["<", percent(0.1, 1)]
    } else {
        row![">", percent(99.9, 1)]
    }
}

/// How many decimals two chances need, so that a gap this size between them is not rounded away.
pub fn decimals_for_gap(gap: f64) -> usize {
    usize::from(gap < 0.02)
}
