//! `/games`: what one person has running.

use crate::model::{Activity, Session, UserId, Wait};
use crate::text::{Block, Line, row, say, words};
use crate::view::figures::game_number;
use crate::view::{View, people};

/// Each holds a link, and a message has only so much room.
const MOST_LISTED: usize = 20;
const MOST_NAMED: usize = 2;

/// Those of `games` that wait for `user` must come first.
pub fn own_games(games: &[&Activity], user: UserId) -> View {
    if games.is_empty() {
        return View::remark(words::OWN_GAMES_NONE);
    }
    let listed = &games[..games.len().min(MOST_LISTED)];
    let (for_them, for_others) =
        listed.split_at(listed.partition_point(|game| game.waits_for(user)));
    let mut blocks = Vec::new();
    for (heading, games) in
        [(words::OWN_GAMES_YOU, for_them), (words::OWN_GAMES_OTHERS, for_others)]
    {
        if !games.is_empty() {
            blocks.push(Block::Subheading(heading.into()));
        }
        for game in games {
            blocks.extend(entry(game, user));
        }
    }
    if games.len() > listed.len() {
        blocks.push(Block::Small(say!(OwnGamesMore, count = games.len() - listed.len())));
    }
    View::page(words::OWN_GAMES, blocks)
}

fn entry(game: &Activity, user: UserId) -> [Block; 2] {
    let (title, company) = match game {
        Activity::Game(session) => (session.spec.title, opponents(session, user)),
        Activity::Tournament(tournament) => (words::TOURNAMENT, tournament.game.spec.title.into()),
    };
    let is_private = game.session().is_some_and(|session| session.meta.is_private());
    let link = game.board().message.map(|message| row![" ", game.place().link_to(message)]);
    let clock = game.clock().map(|clock| match clock.wait {
        Wait::Lobby => say!(ClockLobby, when = clock.deadline),
        Wait::Idle | Wait::Turn => say!(OwnGamesDeadline, when = clock.deadline),
        Wait::Asleep => words::CLOCK_ASLEEP.into(),
    });
    [
        Block::Text(row![Line::dotted([Line::from(title).strong(), company]), link]),
        Block::Small(Line::dotted([
            game_number(game.number()),
            clock.into(),
            is_private.then(|| Line::from(words::PRIVATE_GAME)).into(),
        ])),
    ]
}

fn opponents(session: &Session, user: UserId) -> Line {
    let mut names = people::players(&session.meta);
    if let Some(own) = session.meta.seat_of(user) {
        names.remove(own.index());
    }
    let count = names.len();
    names.truncate(MOST_NAMED);
    if count == 0 { Line::Empty } else { people::some_of(names, count) }
}
