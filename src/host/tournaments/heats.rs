//! How a tournament goes from heat to heat, and ends. Pure.

use super::announcing::announce;
use crate::games::run::{RunResult, RunReview};
use crate::host::Notice;
use crate::host::live::LiveGames;
use crate::model::tournament::{Status, Tournament};
use crate::model::{Activity, GameId, TournamentId, UserId, Wait};
use crate::rules::Closing;

pub fn time_out(live: &mut LiveGames, id: TournamentId) {
    match live.tournament(id).ok().and_then(Tournament::wait) {
        Some(Wait::Turn) => close_heat(live, id),
        // Otherwise archiving one's own thread would be a way to void it.
        Some(Wait::Asleep) => end(live, id, Status::CutShort),
        _ => end(live, id, Status::Closed(Closing::Expired)),
    }
}

/// Takes the result of a run that has ended.
pub(super) fn score(live: &mut LiveGames, id: TournamentId, game: GameId) {
    let now = live.now();
    let result = live.session(game).ok().and_then(|run| RunResult::of(run.play()?));
    live.update_tournament(id, |tournament| {
        if let Some(run) = tournament.run_mut(game) {
            run.result = result;
            run.ended_at = Some(now);
        }
    });
}

/// After any change to who is waited for: closes the heat if that is nobody, and repaints.
pub(super) fn carry_on(live: &mut LiveGames, id: TournamentId) {
    if live.tournament(id).is_ok_and(Tournament::is_heat_played) {
        close_heat(live, id);
    } else {
        live.notify(Notice::Paint(id.number()));
    }
}

fn close_heat(live: &mut LiveGames, id: TournamentId) {
    if live.tournament(id).is_ok_and(Tournament::is_last_heat) {
        end(live, id, Status::Finished);
    } else {
        close_runs(live, id);
        open_heat(live, id);
    }
}

pub(super) fn open_heat(live: &mut LiveGames, id: TournamentId) {
    live.update_tournament(id, Tournament::open_next_heat);
    announce(live, id);
}

pub(super) fn end(live: &mut LiveGames, id: TournamentId, status: Status) {
    close_runs(live, id);
    live.update_tournament(id, |tournament| tournament.end(status));
    announce_if_over(live, id);
}

/// Scores the runs that are still being played, as they lie.
fn close_runs(live: &mut LiveGames, id: TournamentId) {
    for game in live.tournament(id).map(Tournament::unscored).unwrap_or_default() {
        // Refused for one that was set aside, which then has no score.
        if live.edit(game, |run| run.close(Closing::Expired)).is_ok() {
            score(live, id, game);
        }
    }
}

fn announce_if_over(live: &mut LiveGames, id: TournamentId) {
    if live.tournament(id).is_ok_and(|tournament| !tournament.is_live()) {
        announce(live, id);
    }
}

fn live_tournaments(live: &LiveGames) -> impl Iterator<Item = &Tournament> {
    live.activities().filter_map(Activity::tournament).filter(|tournament| tournament.is_live())
}

/// Every finished run of a live tournament that lacks its review.
pub fn unreviewed_runs(live: &LiveGames) -> Vec<(TournamentId, GameId)> {
    live_tournaments(live)
        .flat_map(|tournament| tournament.unreviewed().map(|run| (tournament.id, run)))
        .collect()
}

/// Takes a run's review, which may be all that its tournament was waiting for.
pub fn note_review(live: &mut LiveGames, id: TournamentId, game: GameId, review: RunReview) {
    if !live.tournament(id).is_ok_and(Tournament::is_live) {
        return;
    }
    live.update_tournament(id, |tournament| {
        if let Some(result) = tournament.run_mut(game).and_then(|run| run.result.as_mut()) {
            result.review = Some(review);
        }
    });
    announce_if_over(live, id);
}

/// Takes a person and their runs out of every live tournament.
pub fn erase(live: &mut LiveGames, user: UserId) {
    let entered = live_tournaments(live).filter(|tournament| tournament.entrant(user).is_some());
    for id in entered.map(|tournament| tournament.id).collect::<Vec<_>>() {
        live.update_tournament(id, |tournament| tournament.remove(user));
        after_departure(live, id);
    }
}

pub(super) fn after_departure(live: &mut LiveGames, id: TournamentId) {
    let Ok(tournament) = live.tournament(id) else { return };
    if !tournament.is_open() {
        announce_if_over(live, id);
    } else if tournament.entrants.is_empty() {
        end(live, id, Status::Closed(Closing::CalledOff));
    } else if tournament.count_staying() < 2 && tournament.heats_scored() > 0 {
        end(live, id, Status::CutShort);
    } else {
        carry_on(live, id);
    }
}
