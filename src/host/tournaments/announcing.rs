//! A tournament owes each announcement until Discord has it, so that a crash loses none. Pure.

use crate::host::live::LiveGames;
use crate::host::{Announcement, Notice};
use crate::model::TournamentId;
use crate::model::tournament::{Milestone, Tournament};
use crate::store::Write;
use crate::view::tournament as view;

/// How many messages one announcement may take.
const NONCES_EACH: u64 = 16;

/// Paints and announces its latest milestone.
pub(super) fn announce(live: &mut LiveGames, id: TournamentId) {
    live.notify(Notice::Paint(id.number()));
    if let Some(announcement) = live.tournament(id).ok().and_then(announcement) {
        live.update_tournament(id, |tournament| tournament.owes_announcement = true);
        live.notify(Notice::Announce(Box::new(announcement)));
    }
}

/// What a restart has to show of a tournament, if anything.
pub fn owed(tournament: &Tournament) -> Option<[Notice; 2]> {
    if !tournament.owes_announcement {
        return None;
    }
    let announcement = announcement(tournament)?;
    Some([
        Notice::Paint(Box::new(view::board(tournament, 0))),
        Notice::Announce(Box::new(announcement)),
    ])
}

pub fn announced(live: &mut LiveGames, id: TournamentId, milestone: Milestone) {
    if milestone == Milestone::Ended {
        live.write(Write::EndAnnounced(id));
    } else if live.tournament(id).is_ok_and(|tournament| tournament.milestone() == Some(milestone))
    {
        live.update_tournament(id, |tournament| tournament.owes_announcement = false);
    }
}

fn announcement(tournament: &Tournament) -> Option<Announcement> {
    let milestone = tournament.milestone()?;
    let link = tournament.place.link_to(tournament.board.message?);
    let (number, view) = match milestone {
        Milestone::HeatOpened(heat) => (heat, Some(view::heat_opened(tournament, link))),
        Milestone::Ended => (0, tournament.has_result().then(|| view::crowning(tournament, link))),
    };
    let [a, b, c, d, e, f, g, h, ..] = tournament.secret.commitment().bytes();
    let own = u64::from_be_bytes([a, b, c, d, e, f, g, h]);
    Some(Announcement {
        tournament: tournament.id,
        milestone,
        channel: tournament.place.channel,
        view,
        language: tournament.language,
        nonce: own.wrapping_add(u64::from(number) * NONCES_EACH),
    })
}
