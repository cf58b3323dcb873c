//! A game's board while it is played.

use super::frame::{button, clock, frame, rules_button, sheet_button, small_print};
use crate::games::{Layout, Names, Play, Tap};
use crate::model::{Session, Wait};
use crate::requests::{Action, BoardVerb, Verb};
use crate::text::{Block, Button, Controls, Line, Style, words};
use crate::view::{Tone, View, people};

pub(super) fn in_play(session: &Session, play: &dyn Play) -> View {
    let mut view = position(session, play, |layout| controls(session, play, layout));
    let clock_costs_nothing = session.meta.setup.practice && session.wait() == Some(Wait::Idle);
    if !clock_costs_nothing {
        view.blocks.extend(clock(session));
    }
    view
}

/// All but the clock.
pub fn position(
    session: &Session,
    play: &dyn Play,
    controls: impl FnOnce(&Layout) -> Vec<Controls<Action>>,
) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), play.step().on_turn());
    let layout = play.layout(&names, session.meta.draft);
    let controls = controls(&layout);

    let mut notes = layout.notes;
    add_incidents(&mut notes, play.incidents(&names), names.seats().count());
    // The board must fit a phone, so a game's second tip gives way to the small print.
    if small_print.is_some() && matches!(notes.as_slice(), [.., Block::Small(_), Block::Small(_)]) {
        notes.pop();
    }
    // Play with friends takes a row, and the headline already says to roll.
    if session.offers_friends() {
        notes.retain(|note| *note != Block::text(words::YOUR_ROLL));
    }

    let mut seats = layout.seats;
    let under_mover = play.step().on_turn().map_or(0, |mover| mover.index() + 1).min(seats.len());
    seats.splice(under_mover..under_mover, layout.movers_sheet);
    let mut blocks: Vec<Block> = seats.into_iter().map(Block::Text).collect();
    blocks.push(Block::Headline(layout.headline));
    blocks.extend(notes);
    blocks.extend(small_print);
    View { tone: Tone::Playing, blocks, controls, ..frame(session, layout.subtitle) }
}

/// With two seats a missed turn or a departure takes the place of a note, so that the board keeps its height.
fn add_incidents(notes: &mut Vec<Block>, incidents: Vec<Line>, seats: usize) {
    for incident in incidents {
        match notes.as_mut_slice() {
            [.., Block::Small(note)] | [Block::Text(note), ..] if seats == 2 => *note = incident,
            _ => notes.insert(0, Block::Text(incident)),
        }
    }
}

/// The game's own controls, and then those that every game has.
fn controls(session: &Session, play: &dyn Play, layout: &Layout) -> Vec<Controls<Action>> {
    // Rules stands between the moves and Quit, so that a hasty thumb cannot leave the game.
    let mut shared = Vec::from_iter(layout.has_sheet.then(|| sheet_button(session)));
    shared.push(rules_button(session));
    if !layout.has_stop {
        shared.push(button(
            session,
            words::BUTTON_QUIT,
            Style::Plain,
            Verb::Board(BoardVerb::Quit),
        ));
    }
    let mut extras = Vec::new();
    if session.meta.setup.practice && play.adviser().is_ok() {
        let hint = button(session, words::BUTTON_HINT, Style::Plain, Verb::Hint);
        extras.push(hint.enabled(session.offers_hint()));
    }
    if session.offers_friends() {
        let friends = Verb::Board(BoardVerb::Friends);
        extras.push(button(session, words::BUTTON_FRIENDS, Style::Plain, friends));
    }
    // Where Rules and Quit have a row of their own, it has room for one more.
    if layout.is_crowded && extras.len() == 1 {
        shared.append(&mut extras);
    }

    let mut rows = rows(layout, |tap| Action::on_board(session, tap), shared);
    if !extras.is_empty() {
        rows.push(Controls::Buttons(extras));
    }
    rows
}

/// The game's own controls, with `shared` after its last buttons if there is room.
pub fn rows(
    layout: &Layout,
    action: impl Fn(Tap) -> Action,
    shared: Vec<Button<Action>>,
) -> Vec<Controls<Action>> {
    let mut rows: Vec<_> = layout.controls.iter().map(|row| row.clone().map(&action)).collect();
    match rows.iter_mut().rfind(|row| matches!(row, Controls::Buttons(_))) {
        Some(Controls::Buttons(last)) if !layout.is_crowded => last.extend(shared),
        _ => rows.push(Controls::Buttons(shared)),
    }
    rows
}
