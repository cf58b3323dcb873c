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

/// The first `most` of them, and how many more there are.
pub(super) fn names<'a>(entrants: impl IntoIterator<Item = &'a Entrant>, most: usize) -> Line {
    let entrants = Vec::from_iter(entrants);
    let named = people::distinct(entrants.iter().take(most).map(|entrant| &entrant.person));
    people::some_of(named, entrants.len())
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
