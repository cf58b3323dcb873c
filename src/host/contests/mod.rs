//! How tournaments go from heat to heat, and end. Pure.

mod events;
mod requests;

pub use events::{apply_event, erase, run_clock};
pub use requests::{is_open, is_run_open, press, run_board, stop, tournament};

use super::live::LiveGames;
use super::{Notice, Ping};
use crate::games::run::{RunResult, RunReview};
use crate::model::contest::{Contest, Status};
use crate::model::{GameId, Place, Refusal};
use crate::rules::{Closing, Illegal};
use crate::text::{Link, say};
use crate::view::{View, contest as view};

/// Changes a copy of an open contest, and stages the copy only if `change` succeeds.
fn edit(
    live: &mut LiveGames,
    id: GameId,
    change: impl FnOnce(&mut Contest) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut contest =
        live.contests.get(id).filter(|contest| contest.is_open()).ok_or(Illegal::Over)?.clone();
    change(&mut contest)?;
    live.contests.stage(contest);
    Ok(())
}

fn update(live: &mut LiveGames, id: GameId, change: impl FnOnce(&mut Contest)) {
    // A contest that is gone needs no change.
    let _ = edit(live, id, |contest| {
        change(contest);
        Ok(())
    });
}

fn repaint(live: &mut LiveGames, id: GameId) {
    if live.contests.get(id).is_some_and(|contest| contest.message.is_some()) {
        live.notify(Notice::Paint(id));
    }
}

pub fn tournament_in(live: &LiveGames, place: Place) -> Option<GameId> {
    live.contests.ids_where(|contest| contest.place == place).pop()
}

/// Takes the result of every run that ended in this batch, and closes a heat that all have played.
pub fn collect_results(live: &mut LiveGames) {
    for id in record_results(live, |_| true) {
        close_heat_if_played(live, id);
        repaint(live, id);
    }
}

/// Every finished run of an open contest that lacks its review, as the contest and the run.
pub fn unreviewed_runs(live: &LiveGames) -> Vec<(GameId, GameId)> {
    let contests = live.contests.ids_where(|_| true).into_iter();
    let open = contests.filter_map(|id| live.contests.get(id));
    open.flat_map(|contest| contest.unreviewed().map(|run| (contest.id, run))).collect()
}

/// Takes a run's review, which may be all that its contest was waiting for.
pub fn note_review(live: &mut LiveGames, id: GameId, game: GameId, review: RunReview) {
    update(live, id, |contest| {
        let mut runs = contest.entrants.iter_mut().flat_map(|entrant| &mut entrant.runs);
        if let Some(result) =
            runs.find(|run| run.game == game.0).and_then(|run| run.result.as_mut())
        {
            result.review = Some(review);
        }
    });
    close_heat_if_played(live, id);
}

fn close_heat_if_played(live: &mut LiveGames, id: GameId) {
    let is_played = |contest: &Contest| {
        contest.is_open()
            && contest.heat > 0
            && contest.field().all(|entrant| entrant.result(contest.heat).is_some())
    };
    if live.contests.get(id).is_some_and(is_played) {
        next_heat(live, id);
    }
}

/// Gives those of the `wanted` contests that had a new result.
fn record_results(live: &mut LiveGames, wanted: impl Fn(GameId) -> bool) -> Vec<GameId> {
    let ended = live.staged().filter_map(|session| {
        let id = session.meta.contest.filter(|&id| wanted(id) && !session.is_live())?;
        let user = session.meta.people().next()?.id;
        live.contests
            .get(id)?
            .entrant(user)?
            .runs
            .last()
            .filter(|run| run.game == session.meta.id.0 && run.result.is_none())?;
        Some((id, user, RunResult::of(session.play()?)?))
    });
    let mut changed = Vec::new();
    for (id, user, result) in ended.collect::<Vec<_>>() {
        update(live, id, |contest| {
            if let Some(run) = contest.entrant_mut(user).and_then(|entrant| entrant.runs.last_mut())
            {
                run.result = Some(result);
            }
        });
        if !changed.contains(&id) {
            changed.push(id);
        }
    }
    changed
}

/// Scores the runs that are still being played, as they lie.
fn close_runs(live: &mut LiveGames, id: GameId) {
    let entrants = live.contests.get(id).map_or(&[][..], |contest| &contest.entrants);
    let unfinished = entrants
        .iter()
        .filter_map(|entrant| entrant.runs.last().filter(|run| run.result.is_none()));
    for game in unfinished.map(|run| GameId(run.game)).collect::<Vec<_>>() {
        // Refused for one that ended earlier in this batch.
        let _ = live.edit(game, |session| session.close(Closing::Expired));
    }
    record_results(live, |other| other == id);
}

fn next_heat(live: &mut LiveGames, id: GameId) {
    if live.contests.get(id).is_some_and(|contest| contest.heat >= contest.heats) {
        return end(live, id, Status::Finished);
    }
    close_runs(live, id);
    let now = live.now();
    update(live, id, |contest| {
        contest.heat += 1;
        contest.restart_clock(now);
    });
    ping(live, id, |contest, link| {
        let view =
            View::remark(say!(TournamentPing, heat = contest.heat, heats = contest.heats, link));
        Some(View { notify: contest.field().map(|entrant| entrant.person.id).collect(), ..view })
    });
}

/// Posts a message beside a tournament's own.
fn ping(live: &mut LiveGames, id: GameId, view: impl FnOnce(&Contest, Link) -> Option<View>) {
    let Some(contest) = live.contests.get(id) else { return };
    if let Some(view) =
        contest.message.and_then(|message| view(contest, contest.place.link_to(message)))
    {
        live.notify(Notice::Ping(Box::new(Ping {
            contest: id,
            channel: contest.place.channel,
            language: contest.language,
            view,
        })));
    }
}

fn end(live: &mut LiveGames, id: GameId, status: Status) {
    close_runs(live, id);
    let awaits_reviews = |contest: &Contest| contest.unreviewed().next().is_some();
    if status == Status::Finished && live.contests.get(id).is_some_and(awaits_reviews) {
        return;
    }
    update(live, id, |contest| contest.status = status);
    if status == Status::Closed(Closing::ChannelGone) {
        return live.notify(Notice::Forget(id));
    }
    repaint(live, id);
    ping(live, id, |contest, link| {
        (status == Status::Finished).then(|| view::crowning(contest, link))
    });
}
