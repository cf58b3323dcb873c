//! A puzzle, as `/puzzle` and the daily both show it. Each gives `None` for one that is damaged.

use super::View;
use super::question::QuestionBoard;
use crate::games::{self, Draft, Names, Play, Puzzle, Unit};
use crate::requests::{Action, PuzzleVerb};
use crate::rules::Seat;
use crate::text::{Block, Button, Line, Style, words};

/// With the answers in the order that `shuffled_by` decides. `action` takes an answer's stored text.
pub fn ask(puzzle: &Puzzle, shuffled_by: &str, action: impl Fn(String) -> Action) -> Option<View> {
    let position = puzzle.position()?;
    let mut board = board(puzzle, position.as_ref())?;
    board.question.shuffle(shuffled_by);
    Some(board.ask(|answer| action(answer.text.clone())).with_buttons(vec![rules(&board)]))
}

pub fn verdict(puzzle: &Puzzle, given: &str, onward: Button<Action>) -> Option<View> {
    let position = puzzle.position()?;
    let board = board(puzzle, position.as_ref())?;
    let mut view = board.verdict(board.question.answer(given)?);
    view.blocks.extend(measure(&board));
    Some(view.with_buttons(vec![onward, rules(&board)]))
}

pub fn solution(puzzle: &Puzzle) -> Option<View> {
    let position = puzzle.position()?;
    let board = board(puzzle, position.as_ref())?;
    let mut view = board.solution();
    view.blocks.extend(measure(&board));
    Some(view.with_buttons(vec![rules(&board)]))
}

pub fn next(action: Action) -> Button<Action> {
    Button::new(words::BUTTON_NEXT_PUZZLE, Style::Main, action)
}

/// For where a set of questions ends.
pub fn more() -> Button<Action> {
    Button::new(words::BUTTON_MORE_PUZZLES, Style::Plain, Action::Puzzle(None, PuzzleVerb::Begin))
}

fn rules(board: &QuestionBoard<'_>) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::Rules(board.spec))
}

/// A chance says what it is a chance of, and points do not.
fn measure(board: &QuestionBoard<'_>) -> Option<Block> {
    (board.question.unit == Unit::Points).then(|| Block::small(words::PUZZLE_POINTS_TO_COME))
}

fn board<'a>(puzzle: &Puzzle, position: &'a dyn Play) -> Option<QuestionBoard<'a>> {
    let mover = position.step().on_turn()?;
    let name =
        |seat| Line::from(if seat == mover { words::PUZZLE_YOU } else { words::PUZZLE_RIVAL });
    let roster = position.roster();
    let names = Names::new(roster.seats().map(name).collect(), roster, Some(mover));
    let mut layout = position.layout(&names, Draft::default());
    let mut question = puzzle.question(position)?;
    if question.unit == Unit::Points {
        // It is about the rest of one sheet, on which the scores so far have no bearing.
        layout.seats = vec![layout.turn_left.clone()];
        question.leave_out(position.tally(mover).score);
    } else if position.round().is_some() {
        let order = if mover == Seat(0) { words::PUZZLE_YOU_FIRST } else { words::PUZZLE_YOU_LAST };
        layout.facts.insert(0, Block::text(order));
    }
    Some(QuestionBoard { spec: games::find(puzzle.game())?, position, layout, question })
}
