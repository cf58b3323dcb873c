//! How tournaments go from heat to heat, and end. Pure.

mod events;
mod requests;

pub use events::{apply_event, erase, run_clock};
pub use requests::{is_open, is_run_open, open, press, run_board, stop};

use super::live::LiveGames;
use super::{Notice, Ping};
use crate::games::run::{RunResult, RunReview};
use crate::model::tournament::{Status, Tournament};
use crate::model::{GameId, Place, Refusal, SessionKind};
use crate::rules::{Closing, Illegal};
use crate::text::{Link, say};
use crate::view::{View, tournament as view};

/// Changes a copy of an open tournament, and stages the copy only if `change` succeeds.
fn edit(
    live: &mut LiveGames,
    id: GameId,
    change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut tournament = live
        .tournaments
        .get(id)
        .filter(|tournament| tournament.is_open())
        .ok_or(Illegal::Over)?
        .clone();
    change(&mut tournament)?;
    live.tournaments.stage(tournament);
    Ok(())
}

fn update(live: &mut LiveGames, id: GameId, change: impl FnOnce(&mut Tournament)) {
    // A tournament that is gone needs no change.
    let _ = edit(live, id, |tournament| {
        change(tournament);
        Ok(())
    });
}

fn repaint(live: &mut LiveGames, id: GameId) {
    if live.tournaments.get(id).is_some_and(|tournament| tournament.message.is_some()) {
        live.notify(Notice::Paint(id));
    }
}

pub fn tournament_in(live: &LiveGames, place: Place) -> Option<GameId> {
    live.tournaments.ids_where(|tournament| tournament.place == place).pop()
}

/// Takes the result of every run that ended in this batch, and closes a heat that all have played.
pub fn collect_results(live: &mut LiveGames) {
    for id in record_results(live, |_| true) {
        close_heat_if_played(live, id);
        repaint(live, id);
    }
}

/// Every finished run of an open tournament that lacks its review, as the tournament and the run.
pub fn unreviewed_runs(live: &LiveGames) -> Vec<(GameId, GameId)> {
    let tournaments = live.tournaments.ids_where(|_| true).into_iter();
    let open = tournaments.filter_map(|id| live.tournaments.get(id));
    open.flat_map(|tournament| tournament.unreviewed().map(|run| (tournament.id, run))).collect()
}

/// Takes a run's review, which may be all that its tournament was waiting for.
pub fn note_review(live: &mut LiveGames, id: GameId, game: GameId, review: RunReview) {
    update(live, id, |tournament| {
        let mut runs = tournament.entrants.iter_mut().flat_map(|entrant| &mut entrant.runs);
        if let Some(result) =
            runs.find(|run| run.game == game.0).and_then(|run| run.result.as_mut())
        {
            result.review = Some(review);
        }
    });
    close_heat_if_played(live, id);
}

fn close_heat_if_played(live: &mut LiveGames, id: GameId) {
    let is_played = |tournament: &Tournament| {
        tournament.is_open()
            && tournament.heat > 0
            && tournament.field().all(|entrant| entrant.result(tournament.heat).is_some())
    };
    if live.tournaments.get(id).is_some_and(is_played) {
        next_heat(live, id);
    }
}

/// Gives those of the `wanted` tournaments that had a new result.
fn record_results(live: &mut LiveGames, wanted: impl Fn(GameId) -> bool) -> Vec<GameId> {
    let ended = live.staged().filter_map(|session| {
        let SessionKind::Run(id) = session.meta.kind else { return None };
        let id = Some(id.number()).filter(|&id| wanted(id) && !session.is_live())?;
        let user = session.meta.people().next()?.id;
        live.tournaments
            .get(id)?
            .entrant(user)?
            .runs
            .last()
            .filter(|run| run.game == session.meta.id.0 && run.result.is_none())?;
        Some((id, user, RunResult::of(session.play()?)?))
    });
    let mut changed = Vec::new();
    for (id, user, result) in ended.collect::<Vec<_>>() {
        update(live, id, |tournament| {
            if let Some(run) =
                tournament.entrant_mut(user).and_then(|entrant| entrant.runs.last_mut())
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
    let entrants = live.tournaments.get(id).map_or(&[][..], |tournament| &tournament.entrants);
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
    if live.tournaments.get(id).is_some_and(|tournament| tournament.heat >= tournament.heats) {
        return end(live, id, Status::Finished);
    }
    close_runs(live, id);
    let now = live.now();
    update(live, id, |tournament| {
        tournament.heat += 1;
        tournament.restart_clock(now);
    });
    ping(live, id, |tournament, link| {
        let view = View::remark(say!(
            TournamentPing,
            heat = tournament.heat,
            heats = tournament.heats,
            link
        ));
        Some(View { notify: tournament.field().map(|entrant| entrant.person.id).collect(), ..view })
    });
}

/// Posts a message beside a tournament's own.
fn ping(live: &mut LiveGames, id: GameId, view: impl FnOnce(&Tournament, Link) -> Option<View>) {
    let Some(tournament) = live.tournaments.get(id) else { return };
    if let Some(view) =
        tournament.message.and_then(|message| view(tournament, tournament.place.link_to(message)))
    {
        live.notify(Notice::Ping(Box::new(Ping {
            tournament: id,
            channel: tournament.place.channel,
            language: tournament.language,
            view,
        })));
    }
}

fn end(live: &mut LiveGames, id: GameId, status: Status) {
    close_runs(live, id);
    let awaits_reviews = |tournament: &Tournament| tournament.unreviewed().next().is_some();
    if status == Status::Finished && live.tournaments.get(id).is_some_and(awaits_reviews) {
        return;
    }
    update(live, id, |tournament| tournament.status = status);
    if status == Status::Closed(Closing::ChannelGone) {
        return live.notify(Notice::Forget(id));
    }
    repaint(live, id);
    ping(live, id, |tournament, link| {
        (status == Status::Finished).then(|| view::crowning(tournament, link))
    });
}
