//! Requests that are answered from the database, beside the loop.

use super::handle::off_loop;
use super::{Caller, HostHandle, now};
use crate::games;
use crate::model::commands::{TableChoice, Whom};
use crate::model::{GameId, GuildId, Person, Refusal, SavedGame, Session, text};
use crate::store::{Found, Write, export, load, people, stats, tables};
use crate::view::{View, pages};

pub struct EndedGame {
    pub session: Session,
    pub saved: SavedGame,
}

/// The game with this number, or else the channel's last.
pub async fn ended_game(
    host: &HostHandle,
    caller: &Caller,
    game: Option<GameId>,
) -> Result<EndedGame, Refusal> {
    let found = match game {
        Some(game) => load::game(&host.reader, caller.place, game).await?,
        None => load::last_game(&host.reader, caller.place).await?,
    };
    let saved = match found {
        Found::Ended(saved) => *saved,
        Found::Running => return Err(Refusal::StillRunning),
        Found::SetAside => return Err(Refusal::SetAside),
        Found::Nothing => return Err(Refusal::UnknownGame),
    };
    off_loop(move || match Session::resume(&saved) {
        Ok(session) if !session.is_live() => Ok(EndedGame { session, saved }),
        _ => Err(Refusal::SetAside),
    })
    .await?
}

pub async fn review(EndedGame { session, saved }: EndedGame) -> Result<View, Refusal> {
    off_loop(move || {
        let play =
            session.play().filter(|_| session.dice_thrown() > 0).ok_or(Refusal::NothingPlayed)?;
        Ok(pages::review(session.spec, &saved, play, &session.meta.names()))
    })
    .await?
}

pub async fn proof(EndedGame { session, saved }: EndedGame) -> Result<View, Refusal> {
    let outcome = session.outcome().ok_or(Refusal::NothingPlayed)?;
    off_loop(move || pages::proof(session.spec, saved, &outcome)).await
}

pub async fn leaderboard(
    host: &HostHandle,
    caller: &Caller,
    choice: TableChoice,
) -> Result<View, Refusal> {
    let guild = caller.place.guild.ok_or(Refusal::NotInServer)?;
    note_name(host, caller).await?;
    let queries = pages::table_queries(choice, guild, caller.person.id, now())
        .map_err(Refusal::Meaningless)?;
    let mut read = Vec::new();
    for (spec, query) in queries {
        read.push((spec, query, tables::table(&host.reader, query).await?));
    }
    Ok(pages::leaderboard(choice, &read))
}

pub async fn stats(
    host: &HostHandle,
    caller: &Caller,
    player: Option<Person>,
) -> Result<View, Refusal> {
    let (guild, asker) = (caller.place.guild, &caller.person);
    let player = player.unwrap_or_else(|| asker.clone());
    if guild.is_none() && player.id != asker.id {
        return Err(Refusal::NotInServer);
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
    Ok(pages::stats(&player.name, &asker.name, &records))
}

pub async fn export(host: &HostHandle, caller: &Caller) -> Result<View, Refusal> {
    let (exports, user) = (&host.exports, caller.person.id);
    if !exports.waiting.lock().await.insert(user) {
        return Err(Refusal::AlreadyExporting);
    }
    let _turn = exports.turn.lock().await;
    let exported = export::export(&host.reader, user).await;
    exports.waiting.lock().await.remove(&user);
    Ok(pages::export(exported?))
}

/// Someone who is on this server's tables.
pub async fn player(host: &HostHandle, guild: GuildId, whom: Whom) -> Result<Person, Refusal> {
    match whom {
        Whom::Person(Person { id, .. }) => {
            let name = people::name(&host.reader, Some(guild), id).await?;
            Ok(Person { id, name: name.ok_or(Refusal::NoSuchPlayer)? })
        }
        Whom::Named(name) => {
            let wanted = text::fold(name.as_str());
            match people::named(&host.reader, guild, 2, |name| name == wanted).await?.as_slice() {
                [] => Err(Refusal::NoSuchPlayer),
                [person] => Ok(person.clone()),
                _ => Err(Refusal::AmbiguousName),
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
