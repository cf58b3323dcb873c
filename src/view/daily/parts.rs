//! What several of the daily's messages show.

use crate::model::daily::{Day, Marks, PUZZLES};
use crate::requests::{Action, DayVerb};
use crate::text::{Button, Line, Phrase, Style, row, say, words};

pub(super) fn title(day: &Day) -> Line {
    say!(DailyTitle, id = Line::verbatim(day.plan.number.0))
}

/// A square for each puzzle: right, wrong, or unanswered.
pub(super) fn squares(marks: &Marks) -> Line {
    let square = |puzzle| match marks.0.get(puzzle) {
        Some(true) => "🟩",
        Some(false) => "🟥",
        None => "⬜\u{FE0F}",
    };
    Line::verbatim((0..PUZZLES).map(square).collect::<String>())
}

/// "4/5".
pub(super) fn score(marks: &Marks) -> Line {
    row![Line::number(marks.score()), "/", Line::number(PUZZLES)]
}

pub(super) fn button(day: &Day, label: Phrase, style: Style, verb: DayVerb) -> Button<Action> {
    Button::new(label, style, Action::Day(day.id, verb))
}

pub fn play_todays() -> Button<Action> {
    Button::new(words::BUTTON_PLAY, Style::Main, Action::PlayDaily)
}
