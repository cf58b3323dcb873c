//! Requests that are answered from the database, beside the loop.

use super::handle::off_loop;
use super::{Caller, HostHandle, ended, now};
use crate::games::{self, Spec};
use crate::model::contest::day_number;
use crate::model::leaderboard::{Champions, LeaderboardChoice, LeaderboardQuery, PAGE, Stats, TOP};
use crate::model::{GameId, GuildId, Mistake, Period, Person, Place, Refusal, UserId};
use crate::requests::commands::Whom;
use crate::rules::Illegal;
use crate::store::{Write, contests, guilds, leaderboard, people, stats};
use crate::text::{Language, unicode};
use crate::view::{self, View, pages};

pub async fn leaderboard(
    host: &HostHandle,
    caller: &Caller,
    choice: LeaderboardChoice,
) -> Result<View, Refusal> {
    let guild = caller.place.guild.ok_or(Mistake::NotInServer)?;
    note_name(host, caller).await?;
    let span = guilds::settings(&host.reader, Some(guild)).await?.zone.span(choice.period, now());
    let (since, until, skip) = (span.start, span.end, choice.page.saturating_mul(PAGE));
    let take = if choice.game.is_some() { PAGE } else { TOP };
    let mut read = Vec::new();
    for (spec, order) in choice.orders()? {
        let query = LeaderboardQuery {
            guild,
            spec,
            since,
            until,
            order,
            caller: caller.person.id,
            skip,
            take,
        };
        read.push(leaderboard::table(&host.reader, query).await?);
    }
    let champions = match choice.game {
        None => leaderboard::champions(&host.reader, guild, span).await?,
        Some(_) => Champions::default(),
    };
    Ok(pages::leaderboard(choice, &read, &champions, caller.person.id))
}

pub async fn overview(host: &HostHandle, guild: GuildId) -> Result<View, Refusal> {
    let mut usage = Vec::new();
    for days in [1, 7, 30] {
        usage.push(guilds::usage(&host.reader, guild, days, now()).await?);
    }
    Ok(pages::settings(&guilds::settings(&host.reader, Some(guild)).await?, &usage))
}

/// With the details of `game`, if one is given.
pub async fn stats(
    host: &HostHandle,
    caller: &Caller,
    player: Person,
    game: Option<&Spec>,
) -> Result<View, Refusal> {
    let (guild, asker) = (caller.place.guild, &caller.person);
    if guild.is_none() && player.id != asker.id {
        return Err(Mistake::NotInServer.into());
    }
    note_name(host, caller).await?;
    let mut records = Vec::new();
    for &spec in games::ALL {
        if let Some(record) =
            stats::record(&host.reader, guild, spec.name, player.id, asker.id).await?
        {
            records.push((spec, record));
        }
    }
    let recent = stats::recent_games(&host.reader, guild, player.id).await?;
    let (daily_streak, tournaments_won) = (
        contests::streak(&host.reader, guild, player.id, today(host, guild).await? - 1).await?,
        contests::tournaments_won(&host.reader, guild, player.id).await?,
    );
    Ok(pages::stats(&Stats { player, records, recent, daily_streak, tournaments_won }, game, asker))
}

/// Someone who has played here, by the name that is stored.
pub async fn person(
    host: &HostHandle,
    guild: Option<GuildId>,
    id: UserId,
) -> Result<Person, Refusal> {
    Ok(Person {
        id,
        name: people::name(&host.reader, guild, id).await?.ok_or(Mistake::NoSuchPlayer)?,
    })
}

/// Someone who is on this server's tables.
pub async fn player(host: &HostHandle, guild: GuildId, whom: Whom) -> Result<Person, Refusal> {
    match whom {
        Whom::Person(Person { id, .. }) => person(host, Some(guild), id).await,
        Whom::Named(name) => {
            let wanted = unicode::fold(name.as_str());
            match people::named(&host.reader, guild, 2, |name| name == wanted).await?.as_slice() {
                // A name that was picked from the suggestions comes as an id.
                [] => {
                    person(host, Some(guild), wanted.parse().map_err(|_| Mistake::NoSuchPlayer)?)
                        .await
                }
                [person] => Ok(person.clone()),
                _ => Err(Mistake::AmbiguousName.into()),
            }
        }
    }
}

/// Brings the stored name of someone who is on the tables up to date.
async fn note_name(host: &HostHandle, caller: &Caller) -> Result<(), Refusal> {
    let (guild, person) = (caller.place.guild, &caller.person);
    if people::name(&host.reader, guild, person.id).await?.is_some_and(|name| name != person.name) {
        // An old name is no reason to refuse a table.
        let _ = host.write(Write::Rename(guild, person.clone())).await;
    }
    Ok(())
}

async fn today(host: &HostHandle, guild: Option<GuildId>) -> Result<i64, Refusal> {
    Ok(day_number(&guilds::settings(&host.reader, guild).await?.zone, now()))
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
    let (guild, user) = (caller.place.guild.ok_or(Mistake::NotInServer)?, caller.person.id);
    let span = guilds::settings(&host.reader, Some(guild)).await?.zone.span(period, now());
    Ok(pages::daily_leaderboard(
        period,
        page,
        &contests::daily_leaderboard(&host.reader, guild, span, page, user).await?,
        user,
    ))
}

/// The last daily that closed, up to the one that was pressed, with the caller's review of it.
pub async fn yesterday(
    host: &HostHandle,
    caller: &Caller,
    pressed: GameId,
) -> Result<View, Refusal> {
    let daily = contests::closed(&host.reader, caller.place, pressed, true)
        .await?
        .ok_or(Mistake::NoYesterday)?;
    let own = match daily.entrant(caller.person.id).and_then(|entrant| entrant.run(1)) {
        Some(run) => {
            let run = ended::find(host, caller, Some(GameId(run.game))).await?;
            ended::review(run, pages::review).await.ok()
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
