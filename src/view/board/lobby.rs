//! What a game's message shows before it starts, or if it never does.

use super::Awaits;
use super::frame::{buttons, clock, closing_line, frame, rules_button, small_print};
use crate::model::{Attendance, Lobby, LobbyVerb, Session};
use crate::rules::Closing;
use crate::text::{Block, Button, Line, Style, row, say, words};
use crate::view::{Tone, View, people};

pub(super) fn waiting(session: &Session, lobby: Lobby) -> (View, Awaits) {
    let names = people::players(&session.meta);
    let (mut view, awaits) =
        match lobby {
            Lobby::Open(size) | Lobby::Rematch(size) => (
                open(session, size, &names),
                session.meta.undecided().next().map_or(Awaits::Joiners, |person| {
                    Awaits::Consent(person.clone(), LobbyVerb::Join)
                }),
            ),
            Lobby::Invitation => invitation(session, &names),
        };
    view.blocks
        .push(Block::Small(Line::dotted([(session.spec.terms)(&session.meta.setup.options)])));
    view.blocks.extend(small_print(session, &names).into_iter().chain(clock(session)));
    view.notify = session.meta.undecided().map(|person| person.id).collect();
    (View { tone: Tone::Waiting, ..view }, awaits)
}

fn opener(session: &Session, names: &[Line]) -> Line {
    let seat = session.meta.opener.as_ref().and_then(|opener| session.meta.seat_of(opener.id));
    seat.map_or(words::FORMER_PLAYER.into(), |seat| names[seat.index()].clone())
}

fn undecided(session: &Session, names: &[Line]) -> Line {
    let waiting = session
        .meta
        .players
        .iter()
        .zip(names)
        .filter(|(player, _)| player.attendance == Attendance::Invited);
    Line::list(waiting.map(|(_, name)| name.clone()))
}

fn open(session: &Session, size: usize, names: &[Line]) -> View {
    let (meta, name) = (&session.meta, opener(session, names));
    let (count, is_rematch) = (meta.present().count(), meta.previous.is_some());
    let mut view = frame(session, say!(LobbySubtitle, count, size));
    view.blocks.push(Block::Heading(if is_rematch {
        words::LOBBY_REMATCH_HEADING.into()
    } else {
        words::LOBBY_HEADING.into()
    }));
    for (player, name) in
        meta.players.iter().zip(names).filter(|(player, _)| player.attendance != Attendance::Absent)
    {
        view.blocks.push(Block::Text(row![
            if player.attendance == Attendance::Seated { "✅ " } else { "⏳ " },
            name.clone()
        ]));
    }
    view.blocks.push(Block::text(session.spec.summary));
    view.blocks.push(Block::Small(if is_rematch {
        say!(LobbyRematchStarts, name)
    } else {
        say!(LobbyStarts, name)
    }));
    let mut first = buttons(
        session,
        [
            Button::new(words::BUTTON_JOIN, Style::Main, LobbyVerb::Join.into()),
            Button::new(words::BUTTON_LEAVE, Style::Plain, LobbyVerb::Leave.into()),
        ],
    );
    first.push(rules_button(session));
    view.with_buttons(first).with_buttons(buttons(
        session,
        [
            Button::new(words::BUTTON_START, Style::Chosen, LobbyVerb::Start.into())
                .enabled(count >= 2),
            Button::new(words::BUTTON_ADD_COMPUTER, Style::Plain, LobbyVerb::AddComputer.into()),
        ],
    ))
}

fn invitation(session: &Session, names: &[Line]) -> (View, Awaits) {
    let (name, waiting) = (opener(session, names), undecided(session, names));
    let (subtitle, asks) = match session.meta.previous {
        Some(_) => (words::REMATCH_SUBTITLE, say!(RematchAsks, name, names = waiting)),
        None => (words::CHALLENGE_SUBTITLE, say!(ChallengeAsks, name, other = waiting)),
    };
    let blocks = vec![Block::Subheading(asks), Block::text(session.spec.summary)];
    let mut offered = buttons(
        session,
        [
            Button::new(words::BUTTON_ACCEPT, Style::Chosen, LobbyVerb::Accept.into()),
            Button::new(words::BUTTON_DECLINE, Style::Plain, LobbyVerb::Decline.into()),
        ],
    );
    offered.push(rules_button(session));
    let awaits = session
        .meta
        .undecided()
        .next()
        .map_or(Awaits::Joiners, |person| Awaits::Consent(person.clone(), LobbyVerb::Accept));
    (View { blocks, ..frame(session, subtitle.into()) }.with_buttons(offered), awaits)
}

pub(super) fn closed(session: &Session, closing: Closing) -> View {
    let (meta, names) = (&session.meta, people::players(&session.meta));
    let why = match (closing, meta.undecided().next()) {
        (Closing::CalledOff, _) if meta.opener.is_none() => words::CLOSED_EVERYONE_LEFT.into(),
        (Closing::CalledOff, Some(person)) if meta.is_opener(person.id) => {
            say!(ClosedWithdrawn, name = undecided(session, &names))
        }
        (Closing::CalledOff, Some(_)) => say!(ClosedDeclined, name = undecided(session, &names)),
        (Closing::CalledOff, None) => words::CLOSED_EVERYONE_LEFT.into(),
        (Closing::Expired, Some(_)) => say!(ClosedUnanswered, names = undecided(session, &names)),
        (Closing::Expired, None) if names.len() < 2 => words::CLOSED_NOBODY_JOINED.into(),
        (Closing::Expired, None) => words::CLOSED_NOT_STARTED.into(),
        _ => closing_line(closing),
    };
    View { blocks: vec![Block::Text(why)], ..frame(session, words::CLOSED_SUBTITLE.into()) }
}
