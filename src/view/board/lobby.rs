//! What a game's message shows before it starts, or if it never does.

use super::frame::{button, clock, closing_line, frame, rules_button, small_print};
use crate::model::{Attendance, Lobby, LobbyVerb, Pace, Session};
use crate::rules::Closing;
use crate::text::{Block, Line, Style, row, say, words};
use crate::view::{Tone, View, people};

pub(super) fn waiting(session: &Session, lobby: Lobby) -> View {
    let meta = &session.meta;
    let names = people::players(meta);
    let mut view = match lobby {
        Lobby::Open(size) | Lobby::Rematch(size) => open(session, size, &names),
        Lobby::Invitation => invitation(session, &names),
    };
    view.blocks.push(Block::Small((session.spec.terms)(&meta.setup.options)));
    view.blocks.extend(small_print(session, &names));
    view.blocks.extend(clock(session));
    view.notify = meta.undecided().map(|person| person.id).collect();
    View { tone: Tone::Waiting, ..view }
}

/// What someone who joins is agreeing to.
fn about(session: &Session) -> Vec<Block> {
    let mut blocks = vec![Block::text(session.spec.summary)];
    if session.meta.pace == Pace::Slow {
        blocks.push(Block::text(words::SLOW_GAME));
    }
    blocks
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
    let meta = &session.meta;
    let count = meta.present().count();
    let name = opener(session, names);
    let (heading, starts) = match meta.previous {
        Some(_) => (words::LOBBY_REMATCH_HEADING, say!(LobbyRematchStarts, name)),
        None => (words::LOBBY_HEADING, say!(LobbyStarts, name)),
    };
    let mut blocks = vec![Block::Heading(heading.into())];
    for (player, name) in meta.players.iter().zip(names) {
        let mark = match player.attendance {
            Attendance::Seated => "✅ ",
            Attendance::Invited => "⏳ ",
            Attendance::Absent => continue,
        };
        blocks.push(Block::Text(row![mark, name.clone()]));
    }
    blocks.extend(about(session));
    let mut seating = Vec::new();
    if meta.place.is_direct() {
        blocks.push(Block::text(words::LOBBY_ONLY_COMPUTERS));
    } else {
        seating.push(button(session, words::BUTTON_JOIN, Style::Main, LobbyVerb::Join));
    }
    seating.push(button(session, words::BUTTON_LEAVE, Style::Plain, LobbyVerb::Leave));
    seating.push(rules_button(session));
    blocks.push(Block::Small(starts));
    View { blocks, ..frame(session, say!(LobbySubtitle, count, size)) }
        .with_buttons(seating)
        .with_buttons(vec![
            button(session, words::BUTTON_START, Style::Chosen, LobbyVerb::Start)
                .enabled(count >= 2),
            button(session, words::BUTTON_ADD_COMPUTER, Style::Plain, LobbyVerb::AddComputer),
        ])
}

fn invitation(session: &Session, names: &[Line]) -> View {
    let name = opener(session, names);
    let invited = undecided(session, names);
    let (subtitle, asks) = match session.meta.previous {
        Some(_) => (words::REMATCH_SUBTITLE, say!(RematchAsks, name, names = invited)),
        None => (words::CHALLENGE_SUBTITLE, say!(ChallengeAsks, name, other = invited)),
    };
    let blocks = [vec![Block::Subheading(asks)], about(session)].concat();
    View { blocks, ..frame(session, subtitle.into()) }.with_buttons(vec![
        button(session, words::BUTTON_ACCEPT, Style::Chosen, LobbyVerb::Accept),
        button(session, words::BUTTON_DECLINE, Style::Plain, LobbyVerb::Decline),
        rules_button(session),
    ])
}

pub(super) fn closed(session: &Session, closing: Closing) -> View {
    let meta = &session.meta;
    let names = people::players(&session.meta);
    let why = match (closing, meta.undecided().next()) {
        _ if meta.is_private() => words::FORCED_PRIVATE_LOBBY.into(),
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
