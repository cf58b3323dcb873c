//! The standings, the champion, and one entrant's place.

use super::parts::{each_name, names, points};
use crate::model::tournament::standings::{self, Ranked};
use crate::model::tournament::{Honour, Presence, Status, Tournament};
use crate::model::{Mistake, UserId};
use crate::text::{Block, Line, row, say, words};
use crate::view::View;
use crate::view::figures::{percent, place_in_table};

const MOST_HONOURED: usize = 3;

/// The first `most`, a line each.
pub(super) fn rows(tournament: &Tournament, most: usize) -> Vec<Block> {
    let standings = standings::standings(tournament);
    let top = &standings[..standings.len().min(most)];
    let names = each_name(tournament, top.iter().map(|ranked| ranked.entrant));
    let mut rows = Vec::new();
    for (ranked, name) in top.iter().zip(names) {
        let is_leading = ranked.half_points > 0 && ranked.entrant.has_stayed();
        let has_medal =
            if tournament.has_result() { ranked.entrant.honour.is_some() } else { is_leading };
        let place = place_in_table(ranked.place, has_medal);
        rows.push(Block::Text(row![place, " ", name, " ", figures(ranked)]));
    }
    if standings.len() > most {
        rows.push(Block::Small(say!(AndMore, count = standings.len() - most)));
    }
    rows
}

fn figures(ranked: &Ranked<'_>) -> Line {
    let rest = match ranked.entrant.presence {
        Presence::Left => words::SEAT_LEFT.into(),
        Presence::Stopped => words::TOURNAMENT_STOPPED_IT.into(),
        Presence::Playing | Presence::Away => {
            ranked.score.map(|score| say!(TournamentScore, score)).into()
        }
    };
    Line::dotted([say!(TournamentPoints, points = points(ranked.half_points)), rest])
}

/// The champion, and what decided it if the points did not.
pub(super) fn crown(tournament: &Tournament) -> Vec<Block> {
    if tournament.champions().next().is_none() {
        return vec![Block::text(words::TOURNAMENT_NO_WINNER)];
    }
    let names = names(tournament, tournament.champions(), MOST_HONOURED);
    let mut blocks = vec![Block::Subheading(say!(TournamentWinner, names))];
    if let [first, second, ..] = standings::standings(tournament).as_slice()
        && first.entrant.honour == Some(Honour::Champion)
        && second.entrant.honour != Some(Honour::Champion)
        && second.entrant.has_stayed()
        && first.half_points == second.half_points
    {
        if first.score != second.score {
            blocks.push(Block::small(words::TOURNAMENT_BY_SCORE));
        } else if first.time != second.time {
            blocks.push(Block::small(words::TOURNAMENT_BY_TIME));
        }
    }
    if tournament.status == Status::CutShort {
        blocks.push(Block::small(words::TOURNAMENT_CUT_SHORT));
    }
    blocks
}

pub(super) fn most_accurate(tournament: &Tournament) -> Option<Block> {
    let (best, who) = standings::most_accurate(tournament)?;
    let names = names(tournament, who, MOST_HONOURED);
    Some(Block::Text(say!(TournamentAccurate, names, accuracy = percent(best))))
}

/// `None` for someone who has not entered, and until a heat has closed.
pub(super) fn place_line(tournament: &Tournament, user: UserId) -> Option<Line> {
    if tournament.heats_scored() == 0 {
        return None;
    }
    let standings = standings::standings(tournament);
    let own = standings.iter().find(|ranked| ranked.entrant.person.id == user)?;
    let points = points(own.half_points);
    Some(say!(TournamentYourPlace, place = own.place, count = standings.len(), points))
}

pub fn own_place(tournament: &Tournament, user: UserId) -> Result<View, Mistake> {
    let entrant = tournament.entrant(user).ok_or(Mistake::Spectator)?;
    let place = place_line(tournament, user).unwrap_or(words::TOURNAMENT_NO_PLACES_YET.into());
    let mut view = View::remark(place);
    for run in &entrant.runs {
        if let Some(result) = &run.result {
            view.blocks.push(Block::Text(say!(
                RunHeatScore,
                heat = run.heat,
                score = result.score
            )));
        }
    }
    Ok(view)
}
