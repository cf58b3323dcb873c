//! A game's board while it is played.

use super::frame::{buttons, clock, frame, rules_button, small_print};
use crate::games::{Layout, Names, Play};
use crate::model::{Session, Wait};
use crate::requests::{Action, BoardVerb, Verb};
use crate::text::{Block, Button, Controls, Line, Style, words};
use crate::view::{Tone, View, people};

pub(super) fn in_play(session: &Session, play: &dyn Play) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), play.step().on_turn());
    let mut layout = play.layout(&names, session.meta.draft);
    add_incidents(&mut layout.notes, play.incidents(&names), names.seats().count());
    let mut view =
        View { tone: Tone::Playing, ..frame(session, std::mem::take(&mut layout.subtitle)) };
    view.blocks.extend(layout.seats.drain(..).map(Block::Text));
    view.blocks.push(Block::Headline(std::mem::take(&mut layout.headline)));
    // Small print gives way, so that the board still fits a phone: a second tip first, and then a
    // clock that can cost nothing.
    if small_print.is_some()
        && matches!(layout.notes.as_slice(), [.., Block::Small(_), Block::Small(_)])
    {
        layout.notes.pop();
    }
    // The headline says as much, and Play with friends needs the room.
    if session.offers_friends() {
        layout.notes.retain(|note| *note != Block::text(words::YOUR_ROLL));
    }
    let is_harmless = session.meta.setup.practice && session.wait() == Some(Wait::Idle);
    view.blocks.extend(
        layout.notes.drain(..).chain(small_print).chain(clock(session).filter(|_| !is_harmless)),
    );
    View { controls: controls(session, play, &layout), ..view }
}

/// With two seats an incident takes the place of a note, so that the board keeps its height.
fn add_incidents(notes: &mut Vec<Block>, incidents: Vec<Line>, seats: usize) {
    for incident in incidents {
        match notes.as_mut_slice() {
            [.., Block::Small(note)] | [Block::Text(note), ..] if seats == 2 => *note = incident,
            _ => notes.insert(0, Block::Text(incident)),
        }
    }
}

/// Rules stands between the moves and Quit, so that a hasty thumb cannot leave the game.
fn controls(session: &Session, play: &dyn Play, layout: &Layout) -> Vec<Controls<Action>> {
    let mut shared = vec![rules_button(session)];
    if !layout.has_stop && session.meta.contest.is_none() {
        shared.extend(buttons(
            session,
            [Button::new(words::BUTTON_QUIT, Style::Plain, Verb::Board(BoardVerb::Quit))],
        ));
    }
    let mut extras = Vec::new();
    if session.meta.setup.practice && play.unit().is_ok() {
        extras.push(
            Button::new(words::BUTTON_HINT, Style::Plain, Verb::Hint)
                .enabled(session.offers_hint()),
        );
    }
    if session.offers_friends() {
        extras.push(Button::new(
            words::BUTTON_FRIENDS,
            Style::Plain,
            Verb::Board(BoardVerb::Friends),
        ));
    }
    if layout.is_crowded && extras.len() == 1 {
        shared.extend(buttons(session, extras.pop()));
    }

    let (game, version) = (session.meta.id, session.version());
    let action = |tap| {
        if session.meta.contest.is_some() {
            Action::Run { game, version, tap }
        } else {
            Action::Game { game, version, verb: Verb::from(tap) }
        }
    };
    let mut rows: Vec<_> = layout.controls.iter().map(|row| row.clone().map(action)).collect();
    match rows.last_mut() {
        Some(Controls::Buttons(last)) if !layout.is_crowded => last.extend(shared),
        _ => rows.push(Controls::Buttons(shared)),
    }
    if !extras.is_empty() {
        rows.push(Controls::Buttons(buttons(session, extras)));
    }
    rows
}
