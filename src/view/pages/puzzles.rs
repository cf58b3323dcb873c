//! `/puzzle`: one after another, of one `game` or of any.

use crate::games::{Puzzle, Spec};
use crate::model::{PuzzleId, PuzzleRecord};
use crate::requests::{Action, PuzzleVerb};
use crate::text::{Line, say, words};
use crate::view::{View, puzzle};

pub fn puzzle(puzzle: &Puzzle, id: PuzzleId, game: Option<&'static Spec>) -> Option<View> {
    puzzle::ask(puzzle, &id.to_string(), |text| Action::Puzzle(game, PuzzleVerb::Answer(id, text)))
}

pub fn puzzle_verdict(
    puzzle: &Puzzle,
    given: &str,
    game: Option<&'static Spec>,
    record: PuzzleRecord,
) -> Option<View> {
    let view =
        puzzle::verdict(puzzle, given, puzzle::next(Action::Puzzle(game, PuzzleVerb::Next)))?;
    let footer = Line::dotted([
        say!(PuzzleTally, solved = record.solved, count = record.answered),
        (record.run > 1).then(|| say!(PuzzleRun, count = record.run)).into(),
    ]);
    Some(View { footer, ..view })
}

/// For an answer to a puzzle that is no longer stored.
pub fn puzzle_gone(game: Option<&'static Spec>) -> View {
    let next = puzzle::next(Action::Puzzle(game, PuzzleVerb::Next));
    View::remark(words::PUZZLE_GONE).with_buttons(vec![next])
}
