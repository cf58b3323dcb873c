//! What everyone in the channel sees.

use super::parts::{button, play_todays, score, squares, title};
use crate::model::Person;
use crate::model::daily::{Attempt, Day, DayStanding, Standings};
use crate::requests::DayVerb;
use crate::text::{Block, Line, Moment, Style, row, say, words};
use crate::view::figures::place_in_table;
use crate::view::{Tone, View, people};

/// It keeps its Play for good, since that opens whichever day it is.
pub fn standings(standings: &Standings, now: Moment) -> View {
    let day = &standings.day;
    let mut blocks = rows(standings);
    let tone = if day.is_open(now) {
        blocks.push(Block::Small(say!(DailyDeadline, when = day.plan.closes_at)));
        Tone::Waiting
    } else {
        blocks.push(Block::small(words::DAY_OVER));
        Tone::Neutral
    };
    View { tone, ..View::page(title(day), blocks) }.with_buttons(vec![
        button(day, words::BUTTON_PLAY, Style::Main, DayVerb::Play),
        button(day, words::BUTTON_MY_PLACE, Style::Plain, DayVerb::MyPlace),
        button(day, words::BUTTON_YESTERDAY, Style::Plain, DayVerb::Yesterday),
    ])
}

fn rows(Standings { results, top, .. }: &Standings) -> Vec<Block> {
    if top.is_empty() {
        return vec![Block::text(words::DAILY_PITCH), Block::text(words::DAILY_UNPLAYED)];
    }
    let line = |(DayStanding { marks, streak, .. }, name): (&DayStanding, Line)| {
        let rank = place_in_table(results.rank_of(marks) as usize, marks.score() > 0);
        let streak = streak.filter(|&days| days > 1).map(|days| row![" 🔥", Line::number(days)]);
        Block::Text(row![
            rank,
            " ",
            name,
            " ",
            Line::number(marks.score()).strong(),
            " ",
            squares(marks),
            streak
        ])
    };
    let names = people::distinct(top.iter().map(|standing| &standing.person));
    let mut rows: Vec<Block> = top.iter().zip(names).map(line).collect();
    if let count @ 1.. = (results.players() as usize).saturating_sub(top.len()) {
        rows.push(Block::Small(say!(AndMore, count)));
    }
    rows
}

/// A finished day's squares.
pub fn shared(day: &Day, person: &Person, attempt: &Attempt) -> View {
    let name = Line::list(people::distinct([person])).strong();
    let streak = attempt.streak.filter(|&days| days > 1).map(|count| say!(DailyInARow, count));
    let mut blocks = vec![
        Block::Text(name),
        Block::Heading(row![squares(&attempt.marks), " ", score(&attempt.marks)]),
    ];
    blocks.extend(streak.map(Block::Text));
    View { tone: Tone::Won, ..View::page(title(day), blocks) }.with_buttons(vec![play_todays()])
}
