//! What several of a tournament's messages share.

use crate::model::tournament::{Entrant, Tournament};
use crate::requests::{Action, TournamentVerb};
use crate::text::{Button, Line, Number, Style, words};
use crate::view::people;

pub(super) fn title(tournament: &Tournament) -> Line {
    Line::dotted([words::TOURNAMENT.into(), tournament.game.spec.title.into()])
}

pub(super) fn button(
    tournament: &Tournament,
    label: impl Into<Line>,
    style: Style,
    verb: impl Into<TournamentVerb>,
) -> Button<Action> {
    Button::new(label, style, Action::Tournament(tournament.reference(), verb.into()))
}

pub(super) fn rules_button(tournament: &Tournament) -> Button<Action> {
    Button::new(words::BUTTON_RULES, Style::Plain, Action::TournamentRules(tournament.game))
}

/// What each is called, so that they differ from every other entrant.
pub(super) fn each_name<'a>(
    tournament: &Tournament,
    shown: impl IntoIterator<Item = &'a Entrant>,
) -> Vec<Line> {
    let shown: Vec<_> = shown.into_iter().map(|entrant| &entrant.person).collect();
    let everyone: Vec<_> = tournament.entrants.iter().map(|entrant| &entrant.person).collect();
    people::distinct_among(&shown, &everyone)
}

/// The first `most` of them, and how many more there are.
pub(super) fn names<'a>(
    tournament: &Tournament,
    entrants: impl IntoIterator<Item = &'a Entrant>,
    most: usize,
) -> Line {
    let entrants = Vec::from_iter(entrants);
    people::some_of(each_name(tournament, entrants.iter().copied().take(most)), entrants.len())
}

pub(super) fn points(halves: u32) -> Number {
    Number::rounded(f64::from(halves) / 2.0, (halves % 2) as usize)
}

pub(super) fn end_buttons(tournament: &Tournament) -> Vec<Button<Action>> {
    let id = tournament.reference();
    vec![
        Button::new(words::BUTTON_REMATCH, Style::Main, Action::TournamentRematch(id)),
        Button::new(words::BUTTON_REVIEW, Style::Plain, Action::TournamentReview(id)),
    ]
}
