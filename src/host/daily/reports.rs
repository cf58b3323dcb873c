//! Looking at the daily: its standings, one's own place, yesterday, and a player's record.

use super::days::{close_if_due, today_for, todays_plan};
use crate::host::{Caller, HostHandle, Response, puzzles, reads};
use crate::model::daily::{Attempt, Day, Results};
use crate::model::leaderboard::DailyRecord;
use crate::model::{DayId, Mistake, Refusal, UserId};
use crate::store::daily::{attempts, days, standings};
use crate::view::{View, daily};

/// `/daily`.
pub async fn standings(host: &HostHandle, caller: &Caller) -> Result<Response, Refusal> {
    let day = today_for(host, caller).await?;
    reads::note_name(host, caller).await?;
    let _guard = host.long_reads.lock(caller.place.guild()).await;
    let standings = standings::of(&host.reader, day).await?;
    Ok(Response::Standings(day.id, daily::standings(&standings, host.clock.now())))
}

pub(super) async fn attempt_of(
    host: &HostHandle,
    caller: &Caller,
    day: &Day,
) -> Result<Attempt, Refusal> {
    let attempt =
        attempts::of(&host.reader, day.id, caller.place.guild(), caller.person.id).await?;
    Ok(attempt.ok_or(Mistake::RemovedToday)?)
}

/// It reads the whole day, so a rush of answers in one server takes turns.
pub(super) async fn results(
    host: &HostHandle,
    caller: &Caller,
    day: &Day,
) -> Result<Results, Refusal> {
    let _guard = host.long_reads.lock(caller.place.guild()).await;
    Ok(standings::results(&host.reader, day.id).await?)
}

pub(super) async fn own_result(
    host: &HostHandle,
    caller: &Caller,
    day: &Day,
) -> Result<View, Refusal> {
    let attempt = attempt_of(host, caller, day).await?;
    let results = results(host, caller, day).await?;
    Ok(daily::own_result(day, &attempt, &results, host.clock.now()))
}

/// The last day that closed, up to the one that was `pressed`.
pub(super) async fn yesterday(
    host: &HostHandle,
    caller: &Caller,
    pressed: DayId,
) -> Result<View, Refusal> {
    let owner = caller.daily_owner();
    close_if_due(host, owner).await?;
    let _guard = host.long_reads.lock(caller.place.guild()).await;
    let day =
        days::newest_closed(&host.reader, owner, pressed).await?.ok_or(Mistake::NoYesterday)?;
    let winners = standings::winners(&host.reader, day.id).await?;
    let results = standings::results(&host.reader, day.id).await?;
    let index = results.hardest();
    let hardest = days::puzzle(&host.reader, day.id, index).await?;
    let hardest = hardest.map(|puzzle| (puzzle, results.turnout(index)));
    puzzles::draw(move || daily::yesterday(&day, &winners, hardest)).await
}

/// For `/stats`, where the caller is.
pub async fn record(
    host: &HostHandle,
    caller: &Caller,
    player: UserId,
) -> Result<DailyRecord, Refusal> {
    let today = todays_plan(host, caller.daily_owner()).await?;
    Ok(attempts::record(&host.reader, caller.place.guild(), player, &today).await?)
}
