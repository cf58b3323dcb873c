//! Opening and closing days.

use crate::games;
use crate::host::{Caller, HostHandle, Notice, puzzles};
use crate::model::daily::{Day, DayPlan, DayState, GAMES, Owner};
use crate::model::{DayId, Fault, Refusal};
use crate::store::daily::{DailyWrite, days, misdated, outages};
use crate::store::guilds;
use crate::text::Moment;

/// Saves a change to a day's standings, and then has its messages repainted.
pub(super) async fn save_and_repaint(
    host: &HostHandle,
    day: DayId,
    write: DailyWrite,
) -> Result<(), Refusal> {
    host.apply(move |live| {
        live.write(write.into());
        live.notify(Notice::Standings(day));
        Ok(())
    })
    .await
}

/// Closes every day whose time is up, one to a commit. A misdated one waits for the clock to return.
pub async fn close_due(host: &HostHandle) -> Result<(), Refusal> {
    for day in days::unclosed(&host.reader).await? {
        if day.plan.closes_at <= host.clock.now() {
            save_and_repaint(host, day.id, DailyWrite::Close(day.id)).await?;
        }
    }
    Ok(())
}

/// Closes the newest day if its time is up, and gives the one that is then the newest.
pub async fn close_if_due(host: &HostHandle, owner: Owner) -> Result<Option<Day>, Refusal> {
    let now = host.clock.now();
    match newest_in_calendar(host, owner, now).await? {
        Some(day) if day.state == DayState::Open && !day.is_open(now) => {
            save_and_repaint(host, day.id, DailyWrite::Close(day.id)).await?;
            Ok(days::newest(&host.reader, owner).await?)
        }
        newest => Ok(newest),
    }
}

/// The newest day, once any that a wrong clock dated are taken out or put back.
async fn newest_in_calendar(
    host: &HostHandle,
    owner: Owner,
    now: Moment,
) -> Result<Option<Day>, Refusal> {
    let correction = match days::newest(&host.reader, owner).await? {
        Some(day) if day.is_open(now) => return Ok(Some(day)),
        Some(day) if day.is_misdated(now) => DailyWrite::Misdated(owner),
        _ if misdated::has_clock_returned(&host.reader, owner, now).await? => {
            DailyWrite::ClockReturned(owner)
        }
        newest => return Ok(newest),
    };
    host.write(correction).await?;
    Ok(days::newest(&host.reader, owner).await?)
}

/// The plan of the day that is open, or that would open now.
pub(super) async fn todays_plan(host: &HostHandle, owner: Owner) -> Result<DayPlan, Refusal> {
    let newest = close_if_due(host, owner).await?;
    let outages = match newest {
        Some(Day { state: DayState::Open, plan, .. }) => return Ok(plan),
        Some(closed) => outages::since(&host.reader, closed.plan.closes_at).await?,
        None => Vec::new(),
    };
    let zone = guilds::settings(&host.reader, owner.guild()).await?.zone;
    Ok(DayPlan::after(newest.as_ref(), &zone, &outages, host.clock.now()))
}

/// Today where the caller is. It opens if it has not yet.
pub(super) async fn today_for(host: &HostHandle, caller: &Caller) -> Result<Day, Refusal> {
    if caller.place.guild().is_none() {
        host.write(DailyWrite::Meet(caller.place, caller.person.clone())).await?;
    }
    today(host, caller.daily_owner()).await
}

pub(super) async fn today(host: &HostHandle, owner: Owner) -> Result<Day, Refusal> {
    let is_open = |day: &Day| day.state == DayState::Open;
    let _guard = host.daily_turns.lock(owner).await;
    if let Some(day) = close_if_due(host, owner).await?.filter(is_open) {
        return Ok(day);
    }
    let mut puzzles = Vec::new();
    for spec in GAMES.into_iter().filter_map(games::find) {
        puzzles.push(puzzles::make(spec).await?);
    }
    // An outage that has only just ended may not be on record yet.
    host.apply(|live| {
        live.note_up();
        Ok(())
    })
    .await?;
    let plan = todays_plan(host, owner).await?;
    host.write(DailyWrite::Open(owner, plan, puzzles)).await?;
    // Only a person who was erased meanwhile has no day.
    let opened = days::newest(&host.reader, owner).await?;
    Ok(opened.filter(is_open).ok_or(Fault::Crashed)?)
}
