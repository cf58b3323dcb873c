//! `/review` and hints.

use crate::games::review::{Ledger, Mistake, Review};
use crate::games::{Choice, Names, Play, Spec, Unit};
use crate::model::{Name, SavedGame};
use crate::rules::{Ending, Entry, Seat};
use crate::view::chart::{draw_chart, text_chart};
use crate::view::{Attachment, Line, View, counted, say, strong};

const MOST_PLACES: usize = 8;

pub fn hint(play: &dyn Play) -> View {
    let unit = play.unit().unwrap_or(Unit::Points);
    let of = if unit == Unit::WinChance { "to win" } else { "points expected by the end" };
    let (mut body, mut listed) = (Vec::new(), Vec::new());
    for Choice { wording, worth, .. } in play.choices() {
        if body.is_empty() {
            body.push(say![strong(&wording.doing), " is best."]);
        }
        // Equal dice make moves that read the same.
        if !listed.contains(&wording) {
            body.push(say![format!("{}: {} {of}", wording.doing, unit.level(worth))]);
            listed.push(wording);
        }
    }
    View::page("Hint", body)
}

pub fn review(spec: &Spec, saved: &SavedGame, play: &dyn Play, names: &[Name]) -> View {
    let seats = Names::new(names.to_vec(), play.roster(), None);
    let title = format!("{} · review of game {}", spec.title, saved.meta.id);
    let ending = play.outcome().and_then(|outcome| match outcome.ending {
        Ending::Forfeit => Some(say!["The game ended by forfeit, so leaving decided the rest."]),
        Ending::Closed(_) => Some(say!["The game was closed before its end."]),
        Ending::Played => None,
    });
    let review = match Review::of(&saved.meta.setup, saved.entries()) {
        Ok(review) => review,
        Err(why) => {
            let status = ending.into_iter().chain([say![why]]).collect();
            return View { status, ..View::page(title, account(saved, play, &seats)) };
        }
    };
    let mut body: Vec<Line> =
        review.ledgers.iter().flat_map(|l| ledger(l, review.unit, &seats)).collect();
    body.extend(ending);
    let mut status = vec![match review.mistakes.is_empty() {
        true => say!["No decision by a person gave anything away."],
        false => say![strong("Costliest decisions")],
    }];
    status.extend(
        (1..).zip(&review.mistakes).map(|(number, m)| mistake(number, m, review.unit, &seats)),
    );
    let footer = format!(
        "Luck is what the dice gave or took. Cost is what decisions gave away. Both are in {}.",
        review.unit.plural()
    );
    View { status, footer, attachment: chart(&review, play, names), ..View::page(title, body) }
}

fn chart(review: &Review, play: &dyn Play, names: &[Name]) -> Option<Attachment> {
    let roster = play.roster();
    // One seat's win chance is the other's mirrored, so one curve says it all.
    let seats: Vec<Seat> = match review.unit {
        Unit::WinChance => {
            roster.seats().filter(|&seat| !roster.is_computer(seat)).take(1).collect()
        }
        Unit::Points => roster.seats().collect(),
    };
    let what = if review.unit == Unit::WinChance { "Win chance" } else { "Points" };
    let key = seats.iter().zip('a'..).filter_map(|(seat, letter)| {
        Some(format!("{letter}: {}", names.get(seat.index())?.isolated()))
    });
    let mut figure = vec![format!("{what} over the game ({})", key.collect::<Vec<_>>().join(", "))];
    figure.extend(text_chart(review, &seats));
    let description = format!("{what} over the game, with the costliest decisions numbered");
    Some(Attachment::Picture { png: draw_chart(review, &seats, names)?, description, figure })
}

fn ledger(ledger: &Ledger, unit: Unit, names: &Names) -> [Line; 2] {
    let heading = say![
        names.name(ledger.seat),
        ": expected ",
        strong(unit.level(ledger.opening)),
        ", got ",
        strong(unit.level(ledger.result)),
    ];
    let always = [("Luck", ledger.luck), ("cost", -ledger.cost)];
    let sometimes =
        [("opponent's cost", ledger.gifts), ("clock", ledger.clock), ("leaving", ledger.leaving)];
    let parts = always
        .into_iter()
        .chain(sometimes.into_iter().filter(|(_, amount)| unit.scaled(*amount).abs() >= 0.05));
    [
        heading,
        Line::join(
            parts.map(|(name, amount)| say![format!("{name} {}", unit.change(amount))]),
            ", ",
        ),
    ]
}

fn mistake(number: u32, mistake: &Mistake, unit: Unit, names: &Names) -> Line {
    let who = if names.is_you(mistake.seat) { say!["you"] } else { names.name(mistake.seat) };
    let by = match unit.scaled(mistake.cost) {
        cost if cost < 0.05 => "under 0.1".to_owned(),
        cost => format!("{cost:.1}"),
    };
    say![
        format!("{number}. {} ", mistake.situation),
        who,
        format!(" {}. {} was {by} {} better.", mistake.made.did, mistake.best.doing, unit.plural()),
    ]
}

/// What can be told of a game without analyses.
fn account(saved: &SavedGame, play: &dyn Play, names: &Names) -> Vec<Line> {
    let moves = |seat: Option<Seat>| {
        let is_move = |entry: &&Entry| matches!(entry, Entry::Move(by, _) | Entry::Clock(by, _) if seat.is_none_or(|seat| seat == *by));
        counted(saved.entries().iter().filter(is_move).count(), "move", "moves")
    };
    let mut standings = play.outcome().map(|outcome| outcome.standings).unwrap_or_default();
    standings.sort_by_key(|standing| standing.place);
    let places = standings.iter().take(MOST_PLACES).map(|standing| {
        let scored = if saved.meta.setup.seats.is_empty() {
            String::new()
        } else {
            format!("score {}, ", standing.tally.score)
        };
        say![
            strong(format!("#{}", standing.place)),
            " ",
            names.name(standing.seat),
            format!(" - {scored}{}", moves(Some(standing.seat)))
        ]
    });
    [say![format!("The game took {}.", moves(None))]].into_iter().chain(places).collect()
}
