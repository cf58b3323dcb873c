//! A game's final board.

use super::frame::{buttons, closing_line, frame, small_print};
use crate::games::{Names, Play};
use crate::model::Session;
use crate::requests::{EndedVerb, Verb};
use crate::rules::{Ending, Outcome, Standing};
use crate::text::{Block, Button, Line, Style, row, say, words};
use crate::view::figures::place;
use crate::view::{Tone, View, people};

/// Guess can have hundreds of players.
const MOST_STANDINGS: usize = 8;

pub(super) fn finished(session: &Session, play: &dyn Play, outcome: &Outcome) -> View {
    let players = people::players(&session.meta);
    let small_print = small_print(session, &players);
    let names = Names::new(players, play.roster(), None);
    let layout = play.layout(&names, session.meta.draft);
    let is_lost = outcome.leaders().all(|leader| session.meta.is_computer(leader.seat));
    let (tone, heading) = match (outcome.ending, outcome.winner()) {
        (Ending::Closed(closing), _) => (Tone::Neutral, Block::Text(closing_line(closing))),
        (_, Some(winner)) if is_lost => {
            (Tone::Lost, Block::Heading(say!(ComputerWins, name = names.name(winner.seat))))
        }
        (_, Some(winner)) => {
            (Tone::Won, Block::Heading(say!(Wins, name = names.name(winner.seat))))
        }
        (_, None) => {
            (if is_lost { Tone::Lost } else { Tone::Neutral }, Block::Heading(words::DRAW.into()))
        }
    };

    let mut standings: Vec<&Standing> = outcome.standings.iter().collect();
    standings.sort_by_key(|standing| standing.place);
    let is_open = session.meta.setup.seats.is_empty();
    let mut blocks = vec![heading];
    for standing in standings.iter().take(MOST_STANDINGS) {
        // Nobody gets a medal for losing to the Computer, or for missing the number.
        let mark = match standing.place {
            _ if is_lost => names.colour(standing.seat),
            2.. if is_open => "▫️".into(),
            number => place(number),
        };
        let figures = row![mark, " ", names.name(standing.seat), " ", play.result(standing.seat)];
        blocks.push(Block::Text(Line::dotted([figures, rating_change(session, standing).into()])));
    }
    if standings.len() > MOST_STANDINGS {
        blocks.push(Block::Small(say!(AndMore, count = standings.len() - MOST_STANDINGS)));
    }
    blocks.extend(layout.last_words.into_iter().chain(play.incidents(&names)).map(Block::Text));
    blocks.extend(
        why_uncounted(session, play, outcome).map(Block::Small).into_iter().chain(small_print),
    );

    let mut offered =
        vec![Button::new(words::BUTTON_REMATCH, Style::Main, Verb::Ended(EndedVerb::Rematch))];
    if session.dice_thrown() > 0 {
        offered.extend(play.unit().ok().map(|_| {
            Button::new(words::BUTTON_REVIEW, Style::Plain, Verb::Ended(EndedVerb::Review))
        }));
        offered.push(Button::new(
            words::BUTTON_VERIFY,
            Style::Plain,
            Verb::Ended(EndedVerb::Verify),
        ));
    }
    View { tone, blocks, ..frame(session, layout.subtitle) }.with_buttons(buttons(session, offered))
}

/// Nothing but the score and any `marks`: the rest would give away the best moves.
pub fn finished_run(session: &Session, play: &dyn Play, marks: Option<Line>) -> View {
    let layout = play.layout(&people::seats(&session.meta, play), session.meta.draft);
    let mut blocks =
        vec![Block::Heading(say!(RunOver, points = play.tally(crate::rules::Seat(0)).score))];
    blocks.extend(marks.map(Block::Text));
    if session.dice_thrown() > 0 {
        blocks.push(Block::Text(layout.headline));
    }
    blocks.push(Block::small(words::RUN_SEALED));
    View { blocks, ..frame(session, layout.subtitle) }
}

/// Why a person's first place is no win on the tables, if it is not.
pub(super) fn why_uncounted(session: &Session, play: &dyn Play, outcome: &Outcome) -> Option<Line> {
    let winner = outcome.winner()?;
    if winner.verdict.is_some()
        || session.meta.contest.is_some()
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

/// "1138? ▲105".
pub(super) fn rating_change(session: &Session, standing: &Standing) -> Option<Line> {
    let rated = session.meta.players.get(standing.seat.index())?.rated?;
    let arrow = if rated.change < 0 { " ▼" } else { " ▲" };
    Some(row![people::rating(rated.rating), arrow, Line::number(rated.change.abs())])
}
