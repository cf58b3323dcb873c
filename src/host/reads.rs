//! Requests that are answered from the database. Only a change of name goes through the loop.

use std::ops::Range;

use super::handle::off_loop;
use super::{Caller, HostHandle, daily, ended};
use crate::games::Spec;
use crate::model::contest::day_number;
use crate::model::leaderboard::{Champions, LeaderboardChoice, LeaderboardQuery, Stats};
use crate::model::{GameId, GuildId, Mistake, Period, Person, Place, Refusal, TypedName, UserId};
use crate::requests::commands::Whom;
use crate::rules::Illegal;
use crate::store::{Write, contests, guilds, leaderboard, people, puzzles, stats};
use crate::text::{Language, Moment};
use crate::view::{self, View, pages};

/// More people of one name than this are not compared.
const MOST_NAMESAKES: usize = 1000;

pub async fn leaderboard(
    host: &HostHandle,
    caller: &Caller,
    choice: LeaderboardChoice,
) -> Result<View, Refusal> {
    let guild = caller.place.guild.ok_or(Mistake::NotInServer)?;
    note_name(host, caller).await?;
    let _guard = host.long_reads.lock(Some(guild)).await;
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
    let champions = match choice.game {
        None => leaderboard::champions(&host.reader, guild, span).await?,
        Some(_) => Champions::default(),
    };
    Ok(pages::leaderboard(choice, &leaderboards, &champions, caller.person.id))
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
    let guild = caller.place.guild;
    if guild.is_none() && player.id != caller.person.id {
        return Err(Mistake::NotInServer.into());
    }
    note_name(host, caller).await?;
    let _guard = host.long_reads.lock(guild).await;
    let yesterday = today(host, guild).await? - 1;
    let stats = Stats {
        records: stats::records(&host.reader, guild, player.id, caller.person.id).await?,
        recent: stats::recent_games(&host.reader, guild, player.id).await?,
        daily_streak: contests::streak(&host.reader, guild, player.id, yesterday).await?,
        puzzles: puzzles::record(&host.reader, guild, player.id).await?,
        tournaments_won: contests::tournaments_won(&host.reader, guild, player.id).await?,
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
    let guild = caller.place.guild;
    let person = &caller.person;
    if people::name(&host.reader, guild, person.id).await?.is_some_and(|name| name != person.name) {
        // An old name is no reason to refuse a leaderboard.
        let _ = host.write(Write::Rename(guild, person.clone())).await;
    }
    Ok(())
}

async fn today(host: &HostHandle, guild: Option<GuildId>) -> Result<i64, Refusal> {
    Ok(day_number(&guilds::settings(&host.reader, guild).await?.zone, host.clock.now()))
}

/// The last day that had a daily here. Any past tomorrow came of a wrong clock, and is ignored.
pub async fn last_daily(host: &HostHandle, place: Place) -> Result<Option<i64>, Refusal> {
    Ok(contests::last_day(&host.reader, place, today(host, place.guild).await? + 1).await?)
}

pub async fn daily_leaderboard(
    host: &HostHandle,
    caller: &Caller,
    period: Period,
    page: u32,
) -> Result<View, Refusal> {
    let guild = caller.place.guild.ok_or(Mistake::NotInServer)?;
    let user = caller.person.id;
    let _guard = host.long_reads.lock(Some(guild)).await;
    let span = span(host, guild, period).await?;
    let rows = contests::daily_leaderboard(&host.reader, guild, span, page, user).await?;
    Ok(pages::daily_leaderboard(period, page, &rows, user))
}

/// The last daily that closed, up to the one that was pressed, with the caller's review of it.
pub async fn yesterday(
    host: &HostHandle,
    caller: &Caller,
    pressed: GameId,
) -> Result<View, Refusal> {
    let _guard = host.long_reads.lock(caller.place.guild).await;
    let daily = contests::closed(&host.reader, caller.place, pressed, true)
        .await?
        .ok_or(Mistake::NoYesterday)?;
    let own = match daily.entrant(caller.person.id).and_then(|entrant| entrant.run(1)) {
        Some(run) => {
            let run = ended::find(host, caller, Some(GameId(run.game))).await?;
            ended::review(run, caller, caller.language, pages::review).await.ok()
        }
        None => None,
    };
    off_loop(move || view::contest::yesterday(&daily, own)).await
}

pub async fn final_place(host: &HostHandle, caller: &Caller, id: GameId) -> Result<View, Refusal> {
    let tournament = contests::closed(&host.reader, caller.place, id, false)
        .await?
        .filter(|found| found.id == id);
    Ok(view::contest::own_place(&tournament.ok_or(Illegal::Over)?, caller.person.id)?)
}

/// If the server's settings cannot be read, the answer still goes out, as if it had set none.
pub async fn shared_language(host: &HostHandle, caller: &Caller) -> Language {
    let settings = guilds::settings(&host.reader, caller.place.guild).await;
    caller.shared_language(&settings.unwrap_or_default())
}
