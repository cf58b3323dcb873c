//! What one player sees. Those that show a puzzle give `None` if it is damaged.

use super::parts::{button, play_todays, score, squares, title};
use crate::games::Puzzle;
use crate::model::UserId;
use crate::model::daily::{Attempt, Day, PUZZLES, Results, Turnout};
use crate::model::leaderboard::Champions;
use crate::requests::{Action, DayVerb};
use crate::text::{Block, Line, Moment, Style, row, say, words};
use crate::view::{Tone, View, people, puzzle};

fn progress(day: &Day, index: usize) -> Line {
    Line::dotted([title(day), say!(DailyProgress, number = index + 1, count = PUZZLES)])
}

/// Each player gets the answers in an order of their own, so that a letter is no use to a friend.
pub fn ask(day: &Day, index: usize, puzzle: &Puzzle, player: UserId) -> Option<View> {
    let shuffled_by = format!("{}:{index}:{player}", day.id);
    let view = puzzle::ask(puzzle, &shuffled_by, |text| {
        Action::Day(day.id, DayVerb::Answer(index, text))
    })?;
    Some(View { footer: progress(day, index), ..view })
}

pub fn verdict(
    day: &Day,
    index: usize,
    puzzle: &Puzzle,
    given: &str,
    turnout: Turnout,
) -> Option<View> {
    let label = if index + 1 < PUZZLES { words::BUTTON_NEXT_PUZZLE } else { words::BUTTON_RESULTS };
    let mut view = puzzle::verdict(puzzle, given, button(day, label, Style::Main, DayVerb::Next))?;
    view.blocks.push(Block::Text(match turnout {
        Turnout { answered: ..=1, .. } => words::DAILY_FIRST_TO_ANSWER.into(),
        Turnout { answered, solved } => say!(DailyTurnout, solved, count = answered),
    }));
    Some(View { footer: progress(day, index), ..view })
}

/// The squares, the rank and the streak, and what can be done next.
pub fn own_result(day: &Day, attempt: &Attempt, results: &Results, now: Moment) -> View {
    let marks = &attempt.marks;
    let is_open = day.is_open(now);
    let mut blocks = Vec::new();
    if marks.answered() == 0 {
        blocks.push(Block::text(words::DAILY_NO_ANSWERS));
    } else {
        let place = results.rank_of(marks);
        let count = results.players();
        blocks.push(Block::Heading(row![squares(marks), " ", score(marks)]));
        blocks.push(Block::Text(if is_open {
            say!(DailyPlaceSoFar, place, count)
        } else {
            say!(DailyPlace, place, count)
        }));
    }
    blocks.extend(attempt.streak.map(|count| Block::Text(say!(DailyInARow, count))));
    blocks.push(if is_open && marks.is_finished() {
        Block::Small(say!(DailyNextDay, when = day.plan.closes_at))
    } else if is_open {
        Block::Small(say!(DailyDeadline, when = day.plan.closes_at))
    } else if marks.is_finished() || marks.answered() == 0 {
        Block::text(words::DAY_OVER)
    } else {
        Block::text(words::DAY_OVER_MIDWAY)
    });

    let mut buttons = Vec::new();
    if marks.is_finished() {
        let share = button(day, words::BUTTON_SHARE, Style::Main, DayVerb::Share);
        buttons.push(share.enabled(!attempt.has_shared));
    }
    buttons.push(if is_open && marks.is_finished() { puzzle::more() } else { play_todays() });
    let tone = if marks.is_finished() { Tone::Won } else { Tone::Neutral };
    View { tone, ..View::page(title(day), blocks) }.with_buttons(buttons)
}

/// A closed day's winners, and its `hardest` puzzle unless it was played as runs.
pub fn yesterday(
    day: &Day,
    winners: &Champions,
    hardest: Option<(Puzzle, Turnout)>,
) -> Option<View> {
    let crown = match winners.count {
        0 => Block::text(words::DAILY_UNWON),
        1 => Block::Subheading(say!(DailyWinners, names = people::champions(winners))),
        // As a heading, several names would take three lines.
        _ => Block::Text(say!(DailyWinners, names = people::champions(winners))),
    };
    let mut view = View::page(title(day), vec![crown]);
    let mut buttons = vec![play_todays()];
    if let Some((puzzle, Turnout { answered, solved })) = hardest {
        let solution = puzzle::solution(&puzzle)?;
        if answered > 0 {
            view.blocks.push(Block::Text(say!(DailyHardest, solved, count = answered)));
        }
        buttons.extend(solution.buttons().cloned());
        view.blocks.push(Block::Text(solution.title.strong()));
        view.blocks.extend(solution.blocks);
    }
    Some(view.with_buttons(buttons))
}
