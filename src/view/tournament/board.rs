//! A tournament's public message.

use super::announcements::heat_winners;
use super::parts::{button, end_buttons, names, rules_button, title};
use super::results;
use crate::model::Reach;
use crate::model::Wait;
use crate::model::tournament::{HeatRecap, Status, Tournament};
use crate::requests::Audience;
use crate::requests::{Action, EntrantVerb, PublicVerb};
use crate::text::{Block, Button, Line, Style, row, say, words};
use crate::view::board::frame::{closing_line, short_hash};
use crate::view::board::{Awaits, Board};
use crate::view::figures::{duration, game_number};
use crate::view::{Tone, View};

/// These fit a phone. My place serves everyone else.
const ROWS_IN_PLAY: usize = 8;
const ROWS_AT_THE_END: usize = 10;
const NAMES_IN_LOBBY: usize = 8;
const NAMES_FINISHED: usize = 5;

pub fn board(tournament: &Tournament, revision: u64) -> Board {
    let view = match tournament.status {
        Status::Closed(closing) => View::remark(closing_line(closing)),
        _ if tournament.heat == 0 => lobby(tournament),
        _ if tournament.is_live() => heat(tournament),
        _ => end(tournament),
    };
    let footer =
        Line::dotted([game_number(tournament.id.number()), short_hash(&tournament.secret)]);
    Board {
        game: tournament.id.number(),
        place: tournament.place,
        audience: Audience::Channel,
        reach: Reach::Channel,
        message: tournament.board.message,
        revision,
        view: View { title: title(tournament), footer, ..view },
        awaits: if tournament.is_live() { Awaits::Joiners } else { Awaits::Nothing },
        transcript: None,
        language: tournament.language,
    }
}

fn lobby(tournament: &Tournament) -> View {
    let count = tournament.entrants.len();
    let mut blocks = vec![
        Block::Heading(words::LOBBY_HEADING.into()),
        Block::text(words::TOURNAMENT_INTRO),
        Block::Text(say!(TournamentLobby, count, heats = tournament.heats)),
        Block::Text(names(tournament, &tournament.entrants, NAMES_IN_LOBBY)),
    ];
    if count < 2 {
        blocks.push(Block::small(words::REFUSAL_TOURNAMENT_TOO_FEW));
    }
    if let Some(opener) = &tournament.opener {
        blocks.push(Block::Small(say!(TournamentStarts, name = &opener.name)));
    }
    blocks.extend(clock(tournament));
    let button = |label, style, verb: PublicVerb| button(tournament, label, style, verb);
    View { tone: Tone::Waiting, blocks, ..View::default() }
        .with_buttons(vec![
            button(words::BUTTON_JOIN, Style::Main, PublicVerb::Join),
            button(words::BUTTON_LEAVE, Style::Plain, PublicVerb::Leave),
            rules_button(tournament),
        ])
        .with_buttons(vec![
            button(words::BUTTON_START, Style::Chosen, PublicVerb::Start).enabled(count >= 2),
            button(words::BUTTON_STOP, Style::Plain, PublicVerb::Stop),
        ])
}

fn heat(tournament: &Tournament) -> View {
    let heat = tournament.heat;
    let count = tournament.scored_in(heat).count();
    let total = count + tournament.awaited().count();
    let mut blocks = vec![
        Block::Subheading(say!(TournamentHeat, heat, heats = tournament.heats)),
        Block::Text(say!(TournamentProgress, count, total)),
    ];
    if count > 0 {
        blocks.push(Block::Text(row![
            "✅ ",
            names(tournament, tournament.scored_in(heat), NAMES_FINISHED)
        ]));
    }
    if tournament.heats_scored() == 0 {
        blocks.push(Block::text(words::TOURNAMENT_INTRO));
    } else {
        let last = tournament.heats_scored();
        let recap = HeatRecap::of(tournament, last);
        blocks.extend(heat_winners(tournament, &recap, last).map(Block::Text));
        blocks.push(Block::Small(say!(TournamentStandings, heat = last)));
        blocks.extend(results::rows(tournament, ROWS_IN_PLAY));
    }
    blocks.extend(clock(tournament));
    let button = |label, style, verb: PublicVerb| button(tournament, label, style, verb);
    View { tone: Tone::Playing, blocks, ..View::default() }
        .with_buttons(vec![
            button(words::BUTTON_PLAY, Style::Main, PublicVerb::PlayHeat(heat)),
            my_place(tournament),
            rules_button(tournament),
        ])
        .with_buttons(vec![
            button(words::BUTTON_JOIN, Style::Plain, PublicVerb::Join)
                .enabled(heat < tournament.heats),
            button(words::BUTTON_LEAVE, Style::Plain, PublicVerb::Leave),
            button(words::BUTTON_STOP, Style::Plain, PublicVerb::Stop),
        ])
}

fn end(tournament: &Tournament) -> View {
    let mut blocks = results::crown(tournament);
    blocks.extend(results::rows(tournament, ROWS_AT_THE_END));
    blocks.extend(results::most_accurate(tournament));
    let mut buttons = end_buttons(tournament);
    buttons.push(my_place(tournament));
    View { tone: Tone::Won, blocks, ..View::default() }.with_buttons(buttons)
}

fn my_place(tournament: &Tournament) -> Button<Action> {
    button(tournament, words::BUTTON_MY_PLACE, Style::Plain, EntrantVerb::MyPlace)
}

fn clock(tournament: &Tournament) -> Option<Block> {
    let clock = tournament.clock?;
    let when = clock.deadline;
    Some(Block::Small(match clock.wait {
        Wait::Lobby => say!(ClockLobby, when),
        Wait::Turn | Wait::Idle => say!(TournamentHeatCloses, time = duration(clock.limit), when),
        Wait::Asleep => words::TOURNAMENT_PAUSED.into(),
    }))
}
