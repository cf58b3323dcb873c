//! Requests that are answered from the database. Only a new name, or the close of a day, goes
//! through the loop.

use std::ops::Range;

use strum::VariantArray;

use super::{Caller, HostHandle, KeyedGuard, daily};
use crate::games::Spec;
use crate::model::leaderboard::{
    Champions, Competition, CompetitionQuery, CompetitionRows, LeaderboardChoice, LeaderboardQuery,
    Stats,
};
use crate::model::{GuildId, Mistake, Period, Person, Refusal, TypedName, UserId};
use crate::requests::commands::Whom;
use crate::store::{Write, competitions, guilds, leaderboard, people, puzzles, stats};
use crate::text::{Language, Moment};
use crate::view::{View, pages};

/// More people of one name than this are not compared.
const MOST_NAMESAKES: usize = 1000;

pub async fn leaderboard(
    host: &HostHandle,
    caller: &Caller,
    choice: LeaderboardChoice,
) -> Result<View, Refusal> {
    let (guild, _guard) = take_turn(host, caller).await?;
    let span = span(host, guild, choice.period).await?;
    let mut leaderboards = Vec::new();
    for (spec, order) in choice.orders()? {
        let query = LeaderboardQuery {
            guild,
            spec,
            span: span.clone(),
            order,
            positions: choice.positions(),
            caller: caller.person.id,
        };
        leaderboards.push(leaderboard::read(&host.reader, &query).await?);
    }
    let mut competitions = Vec::new();
    if choice.includes_competitions() {
        let query = CompetitionQuery { guild, span: span.clone(), page: 0, caller: None };
        for &competition in Competition::VARIANTS {
            competitions.push(rows_of(host, competition, &query).await?);
        }
    }
    let champions = match choice.game {
        None => leaderboard::champions(&host.reader, guild, span).await?,
        Some(_) => Champions::default(),
    };
    Ok(pages::leaderboard(choice, &leaderboards, &competitions, &champions, caller.person.id))
}

pub async fn competition_leaderboard(
    host: &HostHandle,
    caller: &Caller,
    competition: Competition,
    period: Period,
    page: u32,
) -> Result<View, Refusal> {
    let user = caller.person.id;
    let (guild, _guard) = take_turn(host, caller).await?;
    let span = span(host, guild, period).await?;
    let query = CompetitionQuery { guild, span, page, caller: Some(user) };
    let rows = rows_of(host, competition, &query).await?;
    Ok(pages::competition_leaderboard(period, page, &rows, user))
}

/// Brings what a leaderboard shows up to date, and waits for the server's turn to read one.
async fn take_turn(host: &HostHandle, caller: &Caller) -> Result<(GuildId, KeyedGuard), Refusal> {
    let guild = caller.place.guild().ok_or(Mistake::NotInServer)?;
    note_name(host, caller).await?;
    daily::close_if_due(host, caller.daily_owner()).await?;
    Ok((guild, host.long_reads.lock(Some(guild)).await))
}

async fn rows_of(
    host: &HostHandle,
    competition: Competition,
    query: &CompetitionQuery,
) -> Result<CompetitionRows, Refusal> {
    let reader = &host.reader;
    Ok(match competition {
        Competition::Daily => CompetitionRows::Daily(competitions::daily(reader, query).await?),
        Competition::Tournament => {
            CompetitionRows::Tournament(competitions::tournaments(reader, query).await?)
        }
    })
}

/// When a period begins and ends, in the server's time zone.
async fn span(host: &HostHandle, guild: GuildId, period: Period) -> Result<Range<Moment>, Refusal> {
    Ok(guilds::settings(&host.reader, Some(guild)).await?.zone.span(period, host.clock.now()))
}

pub async fn overview(host: &HostHandle, guild: GuildId) -> Result<View, Refusal> {
    let _guard = host.long_reads.lock(Some(guild)).await;
    let mut usage = Vec::new();
    for days in [1, 7, 30] {
        usage.push(guilds::usage(&host.reader, guild, days, host.clock.now()).await?);
    }
    Ok(pages::settings(
        &guilds::settings(&host.reader, Some(guild)).await?,
        daily::posting_status(host, guild).await?,
        &usage,
        host.clock.now(),
    ))
}

/// With the details of `game`, if one is given.
pub async fn stats(
    host: &HostHandle,
    caller: &Caller,
    player: Person,
    game: Option<&Spec>,
) -> Result<View, Refusal> {
    let guild = caller.place.guild();
    if guild.is_none() && player.id != caller.person.id {
        return Err(Mistake::OnlyOwnStats.into());
    }
    note_name(host, caller).await?;
    let _guard = host.long_reads.lock(guild).await;
    let stats = Stats {
        records: stats::records(&host.reader, guild, player.id, caller.person.id).await?,
        recent: stats::recent_games(&host.reader, caller.place, player.id).await?,
        daily: daily::record(host, caller, player.id).await?,
        puzzles: puzzles::record(&host.reader, guild, player.id).await?,
        tournaments_won: competitions::tournaments_won(&host.reader, guild, player.id).await?,
        player,
    };
    Ok(pages::stats(&stats, game, &caller.person))
}

/// Someone who has played here, by the name that is stored.
pub async fn person(
    host: &HostHandle,
    guild: Option<GuildId>,
    id: UserId,
) -> Result<Person, Refusal> {
    let name = people::name(&host.reader, guild, id).await?.ok_or(Mistake::NoSuchPlayer)?;
    Ok(Person { id, name })
}

/// Someone who is on this server's leaderboards.
pub async fn player(host: &HostHandle, guild: GuildId, whom: Whom) -> Result<Person, Refusal> {
    let typed = match whom {
        Whom::Person(Person { id, .. }) => return person(host, Some(guild), id).await,
        Whom::Named(typed) => typed,
    };
    let _guard = host.long_reads.lock(Some(guild)).await;
    let name = TypedName::new(&typed);
    let found =
        people::named(&host.reader, guild, MOST_NAMESAKES, |person| name.could_be(person)).await?;
    match typed.trim().parse() {
        // A name that was picked from the suggestions comes as an id.
        Ok(id) if found.is_empty() => person(host, Some(guild), id).await,
        _ => Ok(name.choose(found)?),
    }
}

/// Brings the stored name of someone who is on a leaderboard up to date.
pub async fn note_name(host: &HostHandle, caller: &Caller) -> Result<(), Refusal> {
    let guild = caller.place.guild();
    let person = &caller.person;
    if people::name(&host.reader, guild, person.id).await?.is_some_and(|name| name != person.name) {
        // An old name is no reason to refuse a leaderboard.
        let _ = host.write(Write::Rename(guild, person.clone())).await;
    }
    Ok(())
}

/// If the server's settings cannot be read, the answer still goes out, as if it had set none.
pub async fn shared_language(host: &HostHandle, caller: &Caller) -> Language {
    let settings = guilds::settings(&host.reader, caller.place.guild()).await;
    caller.shared_language(&settings.unwrap_or_default())
}
