//! Playing a day: its puzzles in order, each answered once.

use super::days::{save_and_repaint, today_for};
use super::messages::note_message;
use super::reports::{attempt_of, own_result, results, yesterday};
use crate::games::Puzzle;
use crate::host::{Caller, HostHandle, Response, puzzles, reads};
use crate::model::daily::{Attempt, Day, DayMessage, Owner, Streak};
use crate::model::{DayId, Mistake, Refusal};
use crate::requests::DayVerb;
use crate::store::daily::attempts::{self, Answered};
use crate::store::daily::{DailyWrite, days};
use crate::view::{View, daily};

pub async fn press(
    host: &HostHandle,
    caller: &Caller,
    id: DayId,
    verb: DayVerb,
) -> Result<Response, Refusal> {
    // A reset or a restore may have taken the day away.
    let day = async || -> Result<Day, Refusal> {
        Ok(days::find(&host.reader, caller.daily_owner(), id).await?.ok_or(Mistake::DayOver)?)
    };
    Ok(match verb {
        DayVerb::Play => play(host, caller, Some(id)).await?,
        DayVerb::MyPlace => Response::private(own_result(host, caller, &day().await?).await?),
        DayVerb::Yesterday => Response::private(yesterday(host, caller, id).await?),
        DayVerb::Answer(index, text) => {
            Response::Replace(answer(host, caller, day().await?, index, text).await?)
        }
        DayVerb::Next => Response::Replace(next(host, caller, day().await?).await?),
        DayVerb::Share => Response::public(share(host, caller, &day().await?).await?),
    })
}

/// Begins today's puzzles, or goes on with them. `pressed` is the day whose standings had the button.
pub async fn play(
    host: &HostHandle,
    caller: &Caller,
    pressed: Option<DayId>,
) -> Result<Response, Refusal> {
    let day = today_for(host, caller).await?;
    reads::note_name(host, caller).await?;
    // Whoever plays from a message will look for their squares on it.
    if pressed == Some(day.id)
        && let Some(id) = caller.message
    {
        let language = reads::shared_language(host, caller).await;
        let message = DayMessage { channel: caller.place.channel, id, language };
        note_message(host, day.id, caller.place.guild(), message).await?;
    }
    Ok(Response::private(next(host, caller, day).await?))
}

async fn puzzle(host: &HostHandle, day: &Day, index: usize) -> Result<Puzzle, Refusal> {
    Ok(days::puzzle(&host.reader, day.id, index).await?.ok_or(Mistake::UnknownButton)?)
}

/// The first puzzle that the caller has not answered, or their result if there is none to answer.
async fn next(host: &HostHandle, caller: &Caller, day: Day) -> Result<View, Refusal> {
    let marks = attempt_of(host, caller, &day).await?.marks;
    if marks.is_finished() || !day.is_open(host.clock.now()) {
        return own_result(host, caller, &day).await;
    }
    let index = marks.answered();
    let puzzle = puzzle(host, &day, index).await?;
    let player = caller.person.id;
    puzzles::draw(move || daily::ask(&day, index, &puzzle, player)).await
}

/// The verdict is on the answer that is stored, so a second press changes nothing.
async fn answer(
    host: &HostHandle,
    caller: &Caller,
    day: Day,
    index: usize,
    text: String,
) -> Result<View, Refusal> {
    let puzzle = puzzle(host, &day, index).await?;
    let mut attempt = attempt_of(host, caller, &day).await?;
    if day.is_open(host.clock.now()) && attempt.marks.answered() == index {
        attempt.marks.0.push(puzzle.is_right(&text).ok_or(Mistake::UnknownButton)?);
        attempt.answers.push(text);
        save(host, caller, &day, attempt).await?;
        attempt = attempt_of(host, caller, &day).await?;
    }
    let Some(given) = attempt.answers.get(index).cloned() else {
        return next(host, caller, day).await;
    };
    let turnout = results(host, caller, &day).await?.turnout(index);
    puzzles::draw(move || daily::verdict(&day, index, &puzzle, &given, turnout)).await
}

async fn save(
    host: &HostHandle,
    caller: &Caller,
    day: &Day,
    mut attempt: Attempt,
) -> Result<(), Refusal> {
    let is_finished = attempt.marks.is_finished();
    if is_finished {
        let before = attempts::streak(&host.reader, caller.place.guild(), caller.person.id).await?;
        attempt.streak = Some(Streak::after_finishing(before, &day.plan).length);
    }
    let person = caller.person.clone();
    let write = DailyWrite::Answer(Answered { day: day.id, place: caller.place, person, attempt });
    if is_finished { save_and_repaint(host, day.id, write).await } else { host.write(write).await }
}

async fn share(host: &HostHandle, caller: &Caller, day: &Day) -> Result<View, Refusal> {
    let user = caller.person.id;
    let _guard = host.daily_turns.lock(Owner::Person(user)).await;
    let attempt = attempt_of(host, caller, day).await?;
    if !attempt.marks.is_finished() {
        return Err(Mistake::UnknownButton.into());
    } else if attempt.has_shared {
        return Err(Mistake::AlreadyShared.into());
    }
    host.write(DailyWrite::Share(day.id, caller.place.guild(), user)).await?;
    Ok(daily::shared(day, &caller.person, &attempt))
}
