//! The messages that tell the channel of a heat's close, and of what follows it.

use super::parts::{button, end_buttons, names};
use super::results;
use crate::model::tournament::{HeatRecap, Status, Tournament};
use crate::requests::EntrantVerb;
use crate::text::{Block, Line, Link, Style, say, words};
use crate::view::View;

const MOST_NAMED: usize = 3;

pub fn heat_opened(tournament: &Tournament, link: Link) -> View {
    let heat = tournament.heat;
    let mut blocks = vec![Block::Text(say!(TournamentPing, heat, heats = tournament.heats, link))];
    blocks.extend(recap(tournament, heat - 1));
    let notify = tournament.awaited().map(|entrant| entrant.person.id).collect();
    let play = button(tournament, words::BUTTON_PLAY, Style::Main, EntrantVerb::Play);
    View { notify, ..View::page(Line::Empty, blocks) }.with_buttons(vec![play])
}

pub fn crowning(tournament: &Tournament, link: Link) -> View {
    let mut blocks = results::crown(tournament);
    // A later heat that was cut short does not count, and the one before it has been told of.
    if tournament.status == Status::Finished || tournament.heat == 1 {
        blocks.extend(recap(tournament, tournament.heat));
    }
    blocks.extend(results::most_accurate(tournament));
    blocks.push(Block::small(link));
    View::page(Line::Empty, blocks).with_buttons(end_buttons(tournament))
}

pub(super) fn heat_winners(
    tournament: &Tournament,
    recap: &HeatRecap<'_>,
    heat: u32,
) -> Option<Line> {
    let winners = recap.winners.as_ref()?;
    let names = names(tournament, winners.entrants.iter().copied(), MOST_NAMED);
    Some(say!(TournamentHeatWinner, heat, names, score = winners.figure))
}

fn recap(tournament: &Tournament, heat: u32) -> Vec<Block> {
    let recap = HeatRecap::of(tournament, heat);
    let mut lines = Vec::from_iter(heat_winners(tournament, &recap, heat));
    if let Some(best) = recap.best_round {
        lines.push((tournament.game.run.best_moment)(
            names(tournament, best.entrants, MOST_NAMED),
            best.figure,
        ));
    }
    if let Some(climb) = recap.climb {
        let name = names(tournament, [climb.entrant], 1);
        lines.push(say!(TournamentClimb, name, from = climb.from, to = climb.to));
    }
    lines.into_iter().map(Block::Text).collect()
}
