//! `/review`.

use crate::games::review::{self, Ledger, Misplay, Review};
use crate::games::{Names, Play, Unit};
use crate::model::{SavedGame, Session};
use crate::requests::{Action, EndedVerb, Verb};
use crate::rules::{Ending, Entry, Outcome, Seat};
use crate::text::{Block, Button, Line, Style, row, say, words};
use crate::view::chart::{draw_chart, text_chart};
use crate::view::figures::{accuracy, amount_shown, place, scaled};
use crate::view::{Attachment, View, people};

const MOST_PLACES: usize = 8;
/// The rest are behind Details.
const MISPLAYS_AT_A_GLANCE: usize = 2;

fn title(session: &Session) -> Line {
    Line::dotted([
        session.spec.title.into(),
        say!(ReviewSubtitle, id = Line::verbatim(session.meta.id)),
    ])
}

pub fn review(session: &Session, saved: &SavedGame, play: &dyn Play, outcome: &Outcome) -> View {
    let names = people::seats(&session.meta, play);
    let mut review = match Review::of(&saved.meta.setup, saved.entries()) {
        Ok(review) => review,
        Err(why) => {
            return View::page(
                title(session),
                unsolved_account(why.into(), saved, play, outcome, &names),
            );
        }
    };
    review.misplays.truncate(MISPLAYS_AT_A_GLANCE);
    let mut blocks = vec![Block::Subheading(verdict(&review, outcome, &names))];
    for ledger in &review.ledgers {
        let luck = scaled(review.unit, ledger.luck, 0).signed();
        let figures = match review::accuracy(ledger.cost, ledger.stake) {
            Some(thousandths) => say!(ReviewSeat, accuracy = accuracy(thousandths), luck),
            None => say!(ReviewSeatLuck, luck),
        };
        blocks.push(Block::Text(row![
            names.colour(ledger.seat),
            " ",
            names.name(ledger.seat),
            " ",
            figures
        ]));
    }
    blocks.extend(misplays(&review, &names));
    let action =
        |verb| Action::Game { game: session.meta.reference(), version: session.version(), verb };
    View {
        footer: legend(review.unit),
        attachment: chart(&review, &names),
        ..View::page(title(session), blocks)
    }
    .with_buttons(vec![
        Button::new(words::BUTTON_DETAILS, Style::Plain, action(Verb::Ended(EndedVerb::Details))),
        Button::new(words::BUTTON_VERIFY, Style::Plain, action(Verb::Ended(EndedVerb::Verify))),
    ])
}

/// The full account, whose parts add up to each seat's result.
pub fn review_details(
    session: &Session,
    saved: &SavedGame,
    play: &dyn Play,
    outcome: &Outcome,
) -> View {
    let Ok(analysed) = Review::of(&saved.meta.setup, saved.entries()) else {
        return review(session, saved, play, outcome);
    };
    let names = people::seats(&session.meta, play);
    let mut blocks: Vec<Block> =
        analysed.ledgers.iter().flat_map(|entry| ledger(entry, analysed.unit, &names)).collect();
    blocks.extend(misplays(&analysed, &names));
    blocks.push(Block::small(words::REVIEW_EXPLAINED));
    View { footer: legend(analysed.unit), ..View::page(title(session), blocks) }
}

fn legend(unit: Unit) -> Line {
    if unit == Unit::WinChance {
        words::REVIEW_LEGEND_CHANCE.into()
    } else {
        words::REVIEW_LEGEND_POINTS.into()
    }
}

/// What set the winner apart from the runner-up.
fn verdict(review: &Review, outcome: &Outcome, names: &Names) -> Line {
    if let ([run], Ending::Played) = (review.ledgers.as_slice(), outcome.ending) {
        return say!(
            ReviewRun,
            points = scaled(review.unit, run.result, 0),
            expected = amount_shown(review.unit, run.opening)
        );
    }
    match outcome.ending {
        Ending::Played => {}
        Ending::Forfeit => return words::REVIEW_FORFEIT.into(),
        Ending::Closed(_) => return words::REVIEW_CLOSED.into(),
    }
    let ledger_in = |place| {
        let standing = outcome.standings.iter().find(|standing| standing.place == place)?;
        review.ledgers.get(standing.seat.index())
    };
    // Where first place is shared, nobody is second.
    let (Some(winner), Some(second)) = (ledger_in(1), ledger_in(2)) else {
        return words::REVIEW_LEVEL.into();
    };
    let luck = winner.luck - second.luck;
    let skill = second.cost - winner.cost + winner.gifts - second.gifts;
    let missed = winner.clock + winner.leaving - second.clock - second.leaving;
    let shown_accuracy = |ledger: &Ledger| {
        review::accuracy(ledger.cost, ledger.stake).map(|thousandths| thousandths / 10)
    };
    let name = names.name(winner.seat);
    if missed > luck.max(skill) {
        words::REVIEW_BY_CLOCK.into()
    } else if skill > luck && luck < 0.0 {
        say!(ReviewByPlayAgainstDice, name)
    } else if skill > luck {
        say!(ReviewByPlay, name)
    } else if skill < 0.0 && shown_accuracy(winner) < shown_accuracy(second) {
        say!(ReviewByDiceAgainstPlay, name)
    } else {
        say!(ReviewByDice, name)
    }
}

fn misplays(review: &Review, names: &Names) -> Vec<Block> {
    if review.misplays.is_empty() {
        return vec![Block::text(words::REVIEW_FLAWLESS)];
    }
    let lines = |(number, misplay): (u32, &Misplay)| {
        let Misplay { seat, situation, made: choice, best, cost, .. } = misplay.clone();
        let is_tiny = scaled(review.unit, cost, 1).value < 0.05;
        [
            Block::Text(say!(ReviewMistake, number, name = names.name(seat), situation)),
            Block::Small(say!(
                ReviewBetter,
                choice,
                best,
                cost = scaled(review.unit, cost, if is_tiny { 3 } else { 1 })
            )),
        ]
    };
    (1..).zip(&review.misplays).flat_map(lines).collect()
}

/// The message is the legend: each curve has its seat's colour.
fn chart(review: &Review, names: &Names) -> Option<Attachment> {
    // One seat's win chance is the other's mirrored, so one curve says it all.
    let (description, seats): (Line, Vec<Seat>) = match review.unit {
        Unit::WinChance => (
            words::CHART_CHANCE.into(),
            names.seats().filter(|&seat| !names.roster.is_computer(seat)).take(1).collect(),
        ),
        Unit::Points => (words::CHART_POINTS.into(), names.seats().collect()),
    };
    let key = seats
        .iter()
        .zip('a'..)
        .map(|(&seat, letter)| row![Line::verbatim(letter), ": ", names.name(seat)]);
    let mut figure = vec![row![description.clone(), " (", Line::list(key), ")"]];
    figure.extend(text_chart(review, &seats).into_iter().map(Line::verbatim));
    Some(Attachment::Picture { png: draw_chart(review, &seats)?, description, figure })
}

fn ledger(ledger: &Ledger, unit: Unit, names: &Names) -> [Block; 2] {
    let change = |amount| scaled(unit, amount, 1).signed();
    let shown = |amount| Some(change(amount)).filter(|change| change.value.abs() >= 0.05);
    let parts = [
        Some(say!(ReviewLuck, amount = change(ledger.luck))),
        Some(say!(ReviewCost, amount = change(-ledger.cost))),
        shown(ledger.gifts).map(|amount| say!(ReviewGifts, amount)),
        shown(ledger.clock).map(|amount| say!(ReviewClock, amount)),
        shown(ledger.leaving).map(|amount| say!(ReviewLeaving, amount)),
    ];
    let result = say!(
        ReviewExpected,
        expected = amount_shown(unit, ledger.opening),
        result = amount_shown(unit, ledger.result)
    );
    [
        Block::Text(row![names.colour(ledger.seat), " ", names.name(ledger.seat), ": ", result]),
        Block::Small(Line::dotted(parts.into_iter().flatten())),
    ]
}

/// What can be told of a game that is not solved.
fn unsolved_account(
    why: Line,
    saved: &SavedGame,
    play: &dyn Play,
    outcome: &Outcome,
    names: &Names,
) -> Vec<Block> {
    let count = saved
        .entries()
        .iter()
        .filter(|entry| matches!(entry, Entry::Move(..) | Entry::Clock(..)))
        .count();
    let mut standings = outcome.standings.clone();
    standings.sort_by_key(|standing| standing.place);
    let places = standings.iter().take(MOST_PLACES).map(|standing| {
        row![place(standing.place), " ", names.name(standing.seat), " ", play.result(standing.seat)]
    });
    [why].into_iter().chain(places).chain([say!(ReviewMoves, count)]).map(Block::Text).collect()
}
