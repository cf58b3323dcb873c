//! A review's first page: how the reader played, then their luck, then what to do differently.

use super::opening::opening;
use super::{Reviewed, mistakes};
use crate::games::review::Review;
use crate::games::{Names, Unit};
use crate::requests::{EndedVerb, RetryVerb, Verb};
use crate::rules::{Ending, Entry, Seat};
use crate::text::{Block, Button, Line, Style, row, say, words};
use crate::view::chart::{Chart, draw_chart, text_chart};
use crate::view::figures::{accuracy, amount_shown, place};
use crate::view::phone::lines_on_a_phone;
use crate::view::{Attachment, View, people};

const NO_BREAK_SPACE: &str = "\u{A0}";
const MOST_PLACES: usize = 8;
const MISPLAYS_AT_A_GLANCE: usize = 2;
/// What fits a phone beside the title, the chart and the buttons.
const MOST_LINES: usize = 17;

pub fn review(game: Reviewed<'_>) -> View {
    let names = people::seats(&game.session.meta, game.play);
    let review = match game.analyse() {
        Ok(review) => review,
        Err(why) => return View::page(game.title(), unsolved_account(why, game, &names)),
    };
    let seat = game.subject();
    let misplays = review.misplays_of(seat);
    let mut blocks = opening(game, &review, &misplays, &names);
    blocks.extend(small_print(game, &review, &names).map(Block::Small));
    let mut chart = Chart::of(&review, seat);
    let legend = Block::Small(legend(&chart, &names));

    // The costliest misplay, and the next if it fits. The rest are behind Try again.
    for (number, misplay) in (1..).zip(misplays.iter().take(MISPLAYS_AT_A_GLANCE)) {
        let lesson = mistakes::explain(game, number, misplay, &names).unwrap_or_default();
        let lines = lines_on_a_phone(blocks.iter().chain(&lesson).chain([&legend]), game.language);
        if number > 1 && lines > MOST_LINES {
            break;
        }
        blocks.extend(lesson);
        chart.marked.push(misplay);
    }
    blocks.push(legend);

    let button = |label, style, verb| Button::new(label, style, game.action(verb));
    let mut buttons = vec![
        button(words::BUTTON_DETAILS, Style::Plain, Verb::Ended(EndedVerb::Details)),
        button(words::BUTTON_VERIFY, Style::Plain, Verb::Ended(EndedVerb::Verify)),
    ];
    if !misplays.is_empty() {
        let verb = Verb::Retry(RetryVerb::Begin(seat));
        buttons.insert(0, button(words::BUTTON_TRY_AGAIN, Style::Main, verb));
    }
    View { attachment: picture(&chart, &names), ..View::page(game.title(), blocks) }
        .with_buttons(buttons)
}

/// How a game ended early, or else what to measure the subject against.
fn small_print(game: Reviewed<'_>, review: &Review, names: &Names) -> Option<Line> {
    let has_room = review.misplays_of(game.subject()).len() < MISPLAYS_AT_A_GLANCE;
    match (game.outcome.ending, review.ledgers.as_slice()) {
        (Ending::Forfeit, _) => Some(words::REVIEW_FORFEIT.into()),
        (Ending::Closed(_), _) => Some(words::REVIEW_CLOSED.into()),
        (Ending::Played, ledgers) if ledgers[game.subject().index()].has_ungraded_loss => {
            Some(words::REVIEW_LATE_MOVES.into())
        }
        (Ending::Played, [run]) => {
            Some(say!(ReviewPerfectMean, points = amount_shown(review.unit, run.opening)))
        }
        (Ending::Played, [first, second]) if has_room => {
            let rival = if first.seat == game.subject() { second } else { first };
            let name = row![names.colour(rival.seat), " ", names.name(rival.seat)];
            Some(say!(ReviewRival, name, accuracy = accuracy(rival.graded.accuracy()?)))
        }
        (Ending::Played, _) => None,
    }
}

/// Whose each line is, since the picture holds no words.
fn legend(chart: &Chart<'_>, names: &Names) -> Line {
    let key = |&seat: &Seat| row![names.colour(seat), NO_BREAK_SPACE, names.name(seat)];
    describe(chart.review.unit, Line::list(chart.seats.iter().map(key)))
}

fn describe(unit: Unit, names: Line) -> Line {
    match unit {
        Unit::WinChance => say!(ChartChanceOf, name = names),
        Unit::Points => say!(ChartPointsOf, names),
    }
}

fn picture(chart: &Chart<'_>, names: &Names) -> Option<Attachment> {
    let plain_names = Line::list(chart.seats.iter().map(|&seat| names.name(seat)));
    let key = |(&seat, letter): (&Seat, char)| row![Line::verbatim(letter), ": ", names.name(seat)];
    let mut figure = vec![Line::list(chart.seats.iter().zip('a'..).map(key))];
    figure.extend(text_chart(chart).into_iter().map(Line::verbatim));
    let description = describe(chart.review.unit, plain_names);
    Some(Attachment::Picture { png: draw_chart(chart)?, description, figure })
}

/// What can be told of a game that is not solved.
fn unsolved_account(why: Line, game: Reviewed<'_>, names: &Names) -> Vec<Block> {
    let is_move = |entry: &&Entry| matches!(entry, Entry::Move(..) | Entry::Clock(..));
    let count = game.saved.entries().iter().filter(is_move).count();
    let mut standings = game.outcome.standings.clone();
    standings.sort_by_key(|standing| standing.place);
    let places = standings.iter().take(MOST_PLACES).map(|standing| {
        let seat = standing.seat;
        row![place(standing.place), " ", names.name(seat), " ", game.play.result(seat)]
    });
    [why].into_iter().chain(places).chain([say!(ReviewMoves, count)]).map(Block::Text).collect()
}
