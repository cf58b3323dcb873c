//! What a game adds to its rules in order to be hosted: words, controls and a Computer.

use super::{Adviser, BadTap, Draft, Names, Tap, Tapped};
use crate::rules::{Game, Illegal, Level, Seat};
use crate::text::{Block, Controls, Line, Phrase};

pub trait Hosted: Game<Event: Send + Sync> + Send + Sync + 'static {
    /// An event that led to this position, for the terminal.
    fn tell(&self, event: &Self::Event, names: &Names) -> Vec<Line>;

    /// Which keys the terminal takes now.
    fn question(&self) -> Line;

    /// The position, for a board. `story` is what happened since a person or the clock last acted.
    fn layout(&self, names: &Names, story: &[&Self::Event], draft: Draft) -> Layout;

    /// Every seat's scores in full, where a board has no room for them. Anyone may see this.
    fn score_sheet(&self, _names: &Names) -> Vec<Block> {
        Vec::new()
    }

    /// What stands after a seat's name on the final board.
    fn result(&self, seat: Seat) -> Line {
        Line::number(self.tally(seat).score).strong()
    }

    /// The most that a seat has scored in one round.
    fn best_round(&self, seat: Seat) -> Option<i64> {
        self.tally(seat).best
    }

    /// The move that lower-case text typed in the terminal, or in a form, stands for.
    fn key(&self, typed: &str) -> Result<Self::Move, Illegal>;

    /// What a tap on one of the layout's controls does. The mover has picked `draft` so far.
    fn tap(&self, tap: &Tap, _draft: Draft) -> Result<Tapped<Self::Move>, BadTap> {
        match tap {
            Tap::Move(text) => Ok(Tapped::Move(text.parse()?)),
            Tap::Pick(_) | Tap::Hold(_) | Tap::UsePicks(_) | Tap::Form => Err(BadTap::Unknown),
        }
    }

    /// The Computer's move when it is on turn. It sees the position and never the dice to come.
    fn computer_move(&self, _level: Level) -> Option<Self::Move> {
        self.moves().first().copied()
    }

    /// The game itself if it is [`Solved`](super::Solved), or else why it is not.
    fn adviser(&self) -> Result<&dyn Adviser, Phrase>;
}

/// A game's part of its board. With two seats it keeps its number of lines from move to move.
#[derive(Debug, Default)]
pub struct Layout {
    /// Follows the game's title, such as "round 2 of 5".
    pub subtitle: Line,
    /// A line for each seat, and its lane or bar if it has one.
    pub seats: Vec<Line>,
    /// The mover's own scores, which stand under their line. Each seat must then have one line.
    pub movers_sheet: Vec<Line>,
    /// What the terminal prints after the events, where they alone would not give the picture.
    pub in_terminal: Vec<Line>,
    /// The dice just thrown, and what they did.
    pub headline: Line,
    pub notes: Vec<Block>,
    /// What stands in place of `notes` when the position is set as a question.
    pub facts: Vec<Block>,
    /// What is left of the mover's turn, for a question that shows no seats.
    pub turn_left: Line,
    /// How the game was decided, for the final board.
    pub last_words: Vec<Line>,
    /// A row of buttons, or a menu, on each line.
    pub controls: Vec<Controls<Tap>>,
    /// Whether Rules and Quit need a row of their own.
    pub is_crowded: bool,
    /// Whether one of `controls` already ends the game, so that Quit is not needed.
    pub has_stop: bool,
    /// Whether the board offers [`Hosted::score_sheet`].
    pub has_sheet: bool,
}
