//! A game's final board.

use super::frame::{button, closing_line, frame, sheet_button, small_print};
use crate::games::{Names, Play};
use crate::model::Session;
use crate::requests::{Action, EndedVerb, Verb};
use crate::rules::{Ending, Outcome, Standing};
use crate::text::{Block, Button, Line, Number, Style, row, say, words};
use crate::view::figures::place;
use crate::view::{Tone, View, people};

/// A game that is open to anyone can have hundreds of players.
const MOST_STANDINGS: usize = 8;

pub(super) fn finished(session: &Session, play: &dyn Play, outcome: &Outcome) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), None);
    let layout = play.layout(&names, session.meta.draft);
    let (tone, heading) = heading(session, outcome, &names);

    let mut blocks = vec![heading];
    blocks.extend(standings(session, play, outcome, &names));
    blocks.extend(layout.last_words.into_iter().map(Block::Text));
    blocks.extend(play.incidents(&names).into_iter().map(Block::Text));
    blocks.extend(why_uncounted(session, play, outcome).map(Block::Small));
    blocks.extend(small_print);
    let mut buttons = buttons(session, play);
    if layout.has_sheet && session.dice_thrown() > 0 {
        buttons.push(sheet_button(session));
    }
    View { tone, blocks, ..frame(session, layout.subtitle) }.with_buttons(buttons)
}

fn is_lost_to_computer(session: &Session, outcome: &Outcome) -> bool {
    outcome.leaders().all(|leader| session.meta.is_computer(leader.seat))
}

fn heading(session: &Session, outcome: &Outcome, names: &Names) -> (Tone, Block) {
    if let Ending::Closed(closing) = outcome.ending {
        return (Tone::Neutral, Block::Text(closing_line(closing)));
    }
    let is_lost = is_lost_to_computer(session, outcome);
    let (tone, line) = match outcome.winner().map(|winner| names.name(winner.seat)) {
        Some(name) if is_lost => (Tone::Lost, say!(ComputerWins, name)),
        Some(name) => (Tone::Won, say!(Wins, name)),
        None if is_lost => (Tone::Lost, words::DRAW.into()),
        None => (Tone::Neutral, words::DRAW.into()),
    };
    (tone, Block::Heading(line))
}

fn standings(session: &Session, play: &dyn Play, outcome: &Outcome, names: &Names) -> Vec<Block> {
    let mut standings: Vec<&Standing> = outcome.standings.iter().collect();
    standings.sort_by_key(|standing| standing.place);
    let mut blocks = Vec::new();
    for standing in standings.iter().take(MOST_STANDINGS) {
        // Nobody gets a medal for losing to the Computer, or for an open game that another won.
        let mark = if is_lost_to_computer(session, outcome) {
            names.colour(standing.seat)
        } else if standing.place > 1 && session.spec.is_open_to_anyone() {
            "▫️".into()
        } else {
            place(standing.place)
        };
        let figures = row![mark, " ", names.name(standing.seat), " ", play.result(standing.seat)];
        blocks.push(Block::Text(Line::dotted([figures, rating_change(session, standing).into()])));
    }
    if standings.len() > MOST_STANDINGS {
        blocks.push(Block::Small(say!(AndMore, count = standings.len() - MOST_STANDINGS)));
    }
    blocks
}

fn buttons(session: &Session, play: &dyn Play) -> Vec<Button<Action>> {
    let button = |label, style, verb| button(session, label, style, Verb::Ended(verb));
    let mut buttons = vec![button(words::BUTTON_REMATCH, Style::Main, EndedVerb::Rematch)];
    if session.dice_thrown() > 0 {
        if play.adviser().is_ok() {
            buttons.push(button(words::BUTTON_REVIEW, Style::Plain, EndedVerb::Review));
        }
        buttons.push(button(words::BUTTON_VERIFY, Style::Plain, EndedVerb::Verify));
    }
    buttons
}

/// Why a person's first place is no win on the leaderboards, if it is not.
pub(super) fn why_uncounted(session: &Session, play: &dyn Play, outcome: &Outcome) -> Option<Line> {
    let winner = outcome.winner()?;
    if winner.verdict.is_some()
        || session.meta.setup.practice
        || session.meta.is_computer(winner.seat)
    {
        return None;
    }
    Some(Line::from(match outcome.ending {
        _ if play.is_open_ended() => words::UNCOUNTED_OPEN_ENDED,
        Ending::Forfeit => words::UNCOUNTED_NO_TURN,
        _ => words::UNCOUNTED_ALONE,
    }))
}

/// "rating 1138 (+105)".
pub(super) fn rating_change(session: &Session, standing: &Standing) -> Option<Line> {
    let rated = session.meta.players.get(standing.seat.index())?.rated?;
    let change = Number::from(rated.change).signed();
    Some(say!(RatingChange, rating = rated.rating.shown(), change))
}
