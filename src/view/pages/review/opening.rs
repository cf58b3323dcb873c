//! A review's first lines: how well its subject played, and then their luck.

use super::Reviewed;
use crate::games::review::{Ledger, Misplay, Review};
use crate::games::{Adviser, Names, Severity};
use crate::rules::{Ending, Seat};
use crate::text::{Block, Line, Number, row, say, words};
use crate::view::figures::{accuracy, change_shown, named_accuracy};

/// `misplays` are the subject's.
pub(super) fn opening(
    game: Reviewed<'_>,
    review: &Review,
    misplays: &[Misplay],
    names: &Names,
) -> Vec<Block> {
    let seat = game.subject();
    let ledger = &review.ledgers[seat.index()];
    let mut figures =
        vec![say!(ReviewYourLuck, amount = change_shown(review.unit, ledger.luck, 0))];
    let headline = if ledger.has_ungraded_loss && ledger.graded.cost == 0.0 {
        late_loss_headline(ledger, misplays)
    } else if game.play.adviser().is_ok_and(Adviser::leads_with_cost) {
        let share = ledger.graded.accuracy();
        figures.extend(share.map(named_accuracy));
        let is_whole_game =
            game.outcome.ending == Ending::Played && game.play.roster().is_playing(seat);
        cost_headline(ledger, is_whole_game)
    } else {
        accuracy_headline(ledger, misplays)
    };
    vec![
        Block::Subheading(headline),
        Block::Text(Line::dotted([finish(game, seat, names), counts(ledger, misplays)])),
        Block::Text(Line::dotted(figures)),
    ]
}

/// Where all that was lost went in moves that accuracy leaves out, so that 100% would mislead.
fn late_loss_headline(ledger: &Ledger, misplays: &[Misplay]) -> Line {
    match (ledger.graded.accuracy(), misplays) {
        (Some(_), _) => words::REVIEW_PERFECT_UNTIL_LATE.into(),
        (None, []) => words::REVIEW_NOTHING_AT_STAKE.into(),
        (None, _) => words::REVIEW_ROOM_TO_GROW.into(),
    }
}

/// The accuracy, with a word for it. There is no word where the mistakes shown would not bear it out.
fn accuracy_headline(ledger: &Ledger, misplays: &[Misplay]) -> Line {
    let Some(thousandths) = ledger.graded.accuracy() else {
        return words::REVIEW_NOTHING_AT_STAKE.into();
    };
    let has_blundered = misplays.iter().any(|misplay| misplay.severity == Severity::Blunder);
    let accuracy = accuracy(thousandths);
    match thousandths {
        _ if ledger.has_ungraded_loss => row!["🎯 ", named_accuracy(thousandths)],
        1000.. => say!(ReviewPerfect, accuracy),
        900.. if !has_blundered => say!(ReviewExcellent, accuracy),
        750.. => say!(ReviewGood, accuracy),
        _ if misplays.is_empty() => row!["🎯 ", named_accuracy(thousandths)],
        500.. => say!(ReviewFair, accuracy),
        _ => say!(ReviewRough, accuracy),
    }
}

/// The points given away, with a word if they are a whole game's. The casual Computer's come to
/// nearly 30.
fn cost_headline(ledger: &Ledger, is_whole_game: bool) -> Line {
    let cost = ledger.graded.cost;
    let points = Number::rounded(cost, 1);
    match cost {
        _ if ledger.graded.accuracy().is_none() => words::REVIEW_NOTHING_AT_STAKE.into(),
        _ if ledger.has_ungraded_loss || !is_whole_game => say!(ReviewGaveAway, points),
        0.0 => words::REVIEW_GAVE_NOTHING.into(),
        ..5.0 => say!(ReviewCostExcellent, points),
        ..15.0 => say!(ReviewCostGood, points),
        ..30.0 => say!(ReviewCostFair, points),
        _ => say!(ReviewGaveAway, points),
    }
}

/// "🔵 Ann won".
fn finish(game: Reviewed<'_>, seat: Seat, names: &Names) -> Line {
    let name = names.name(seat);
    let standing = game.outcome.standings.iter().find(|standing| standing.seat == seat);
    let finish = match standing {
        _ if game.session.meta.setup.is_run() => {
            say!(ReviewScored, name, points = game.play.tally(seat).score)
        }
        None => name,
        Some(standing) if standing.place > 1 => say!(ReviewLost, name),
        Some(_) if game.outcome.winner().is_some() => say!(ReviewWon, name),
        Some(_) => say!(ReviewDrew, name),
    };
    row![names.colour(seat), " ", finish]
}

/// "2 slips · 1 blunder".
fn counts(ledger: &Ledger, misplays: &[Misplay]) -> Line {
    if misplays.is_empty() && ledger.graded.accuracy().is_some() && !ledger.has_ungraded_loss {
        let is_perfect = ledger.graded.accuracy() == Some(1000);
        return if is_perfect { words::REVIEW_NO_MISTAKES } else { words::REVIEW_TINY_ERRORS }
            .into();
    }
    let counted = |severity| {
        let count = misplays.iter().filter(|misplay| misplay.severity == severity).count();
        match severity {
            _ if count == 0 => Line::Empty,
            Severity::Slip => say!(ReviewSlips, count),
            Severity::Mistake => say!(ReviewMistakes, count),
            Severity::Blunder => say!(ReviewBlunders, count),
        }
    };
    Line::dotted([Severity::Slip, Severity::Mistake, Severity::Blunder].map(counted))
}
