//! What a game adds to its rules in order to be hosted: words, buttons and a Computer.

use super::Names;
use crate::model::{Picks, Verb};
use crate::rules::{Game, Illegal, Level, Seat};
use crate::view::{Button, Line, Style};

pub trait Hosted: Game<Event: Send + Sync> + Send + Sync + 'static {
    fn tell(event: &Self::Event, names: &Names) -> Vec<Line>;

    fn layout(&self, names: &Names, picks: Picks) -> Layout;

    /// The move that lower-case text typed in the terminal stands for.
    fn key(&self, typed: &str) -> Result<Self::Move, Illegal>;

    /// Whether the die at this index can be picked now, in a game that rerolls picked dice.
    fn can_pick(&self, _index: u8) -> bool {
        false
    }

    /// The move that rerolls the picked dice.
    fn reroll(&self, _picks: Picks) -> Result<Self::Move, Illegal> {
        Err(Illegal::NoSuchMove)
    }

    /// The Computer's move when it is on turn. It sees the position and never the dice to come.
    fn computer_move(&self, _level: Level) -> Option<Self::Move> {
        self.moves().first().copied()
    }

    /// The analyses of this position, or why there are none.
    fn solved(&self) -> Result<&dyn Solved<Self::Move>, &'static str>;
}

/// A game's part of its board.
#[derive(Debug, Default)]
pub struct Layout {
    /// Follows the game's title, such as "round 2 of 5".
    pub subtitle: String,
    pub body: Vec<Line>,
    pub figure: Vec<String>,
    pub status: Vec<Line>,
    pub rows: Vec<Vec<Button<Verb>>>,
    /// Whether a button in `rows` already ends the game, so that Quit is not needed.
    pub has_stop: bool,
    /// What the terminal asks.
    pub question: String,
}

pub fn move_button(label: &str, style: Style, chosen: impl ToString) -> Button<Verb> {
    Button::new(label, style, Verb::Move(chosen.to_string()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1.
    WinChance,
    Points,
}

/// A position with a known worth. Hints, reviews and skill all derive from this.
pub trait Solved<M> {
    fn unit(&self) -> Unit;

    /// What `seat` can expect from here if everyone plays best.
    fn worth(&self, seat: Seat) -> f64;

    /// The moves that the mover chooses between; none if this is no decision.
    fn choices(&self) -> Vec<M>;

    /// Opens a sentence: "At 62–71 with 14 in hand".
    fn situation(&self) -> String;

    fn wording(&self, chosen: M) -> Wording;
}

/// One move in a sentence: "held", "Holding".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub did: String,
    pub doing: String,
}

impl Wording {
    pub fn new(did: impl Into<String>, doing: impl Into<String>) -> Self {
        Self { did: did.into(), doing: doing.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    pub wording: Wording,
    pub worth: f64,
}

/// The mover's choices with what each is worth, best first. Ties keep the game's order.
pub(super) fn ranked_moves<G: Hosted>(game: &G) -> Vec<(G::Move, f64)> {
    let (Some(seat), Ok(solved)) = (game.step().on_turn(), game.solved()) else {
        return Vec::new();
    };
    let weigh = |chosen| {
        let mut after = game.clone();
        after.play(seat, chosen).ok()?;
        Some((chosen, after.solved().ok()?.worth(seat)))
    };
    let mut ranked: Vec<_> = solved.choices().into_iter().filter_map(weigh).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// The move worth most, or the first one where there is nothing to weigh.
pub fn best_move<G: Hosted>(game: &G) -> Option<G::Move> {
    ranked_moves(game).first().map(|&(chosen, _)| chosen).or_else(|| game.moves().first().copied())
}
