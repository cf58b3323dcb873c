//! The message that the bot posts by itself, and what a manager is told of it.

use super::public::standings;
use crate::model::Zone;
use crate::model::daily::{MOST_IDLE_DAYS, News, Posting, PostingState, Standings};
use crate::text::{Block, Line, Mention, Moment, row, say, words};
use crate::view::{View, people};

/// What would keep a schedule from working as its manager means it to.
#[derive(Clone, Copy, Debug)]
pub struct Obstacles {
    pub cannot_post: bool,
    pub cannot_ping: bool,
}

pub fn post(today: &Standings, news: &News, ping: Option<Mention>, now: Moment) -> View {
    let mut lines = vec![row![ping.map(|ping| row![ping, " "]), words::POST_GREETING]];
    if news.yesterdays_winners.count > 0 {
        lines.push(say!(PostWinners, names = people::champions(&news.yesterdays_winners)));
    }
    let champions = &news.last_weeks_champions;
    if champions.count > 0 {
        lines.push(say!(PostChampion, names = people::champions(champions)));
    }
    if news.server_streak > 0 {
        lines.push(say!(PostStreak, count = news.server_streak));
    }
    View { lead: Line::join(lines, "\n"), ..standings(today, now) }
}

/// When the next post is, or why there is none.
pub fn posting_status(posting: Option<&Posting>, zone: &Zone, now: Moment) -> Vec<Line> {
    let Some(posting) = posting else { return vec![words::POSTING_OFF.into()] };
    let schedule = &posting.schedule;
    let channel = Mention::Channel(schedule.channel.0);
    match posting.state {
        PostingState::Off => vec![words::POSTING_OFF.into()],
        PostingState::NoPlayers => vec![say!(PostingNoPlayers, count = MOST_IDLE_DAYS)],
        PostingState::LostChannel => vec![say!(PostingLostChannel, channel)],
        PostingState::On => {
            let time = Line::verbatim(format!("{:02}:00", schedule.hour));
            let when = posting.next_post(zone, now);
            let on = say!(PostingOn, channel, time, zone = Line::code(zone.name()));
            let next = if when > now { say!(PostingNext, when) } else { words::POSTING_NOW.into() };
            let ping = schedule.ping().map(|role| say!(PostingPing, role));
            [on, next].into_iter().chain(ping).collect()
        }
    }
}

/// The answer to `/manage daily`.
pub fn posting_set(status: Vec<Line>, obstacles: Obstacles) -> View {
    let mut blocks: Vec<Block> = status.into_iter().map(Block::Text).collect();
    if obstacles.cannot_post {
        blocks.push(Block::text(words::POSTING_CANNOT_POST));
    }
    if obstacles.cannot_ping {
        blocks.push(Block::text(words::POSTING_CANNOT_PING));
    }
    View::page(Line::Empty, blocks)
}
