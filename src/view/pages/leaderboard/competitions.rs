//! The leaderboards of the daily and of tournaments.

use strum::VariantArray;

use super::parts::{WordedRow, game_menu, invite, page_buttons, ranked_lines};
use crate::model::leaderboard::{
    Competition, CompetitionRow, CompetitionRows, DailyFigures, PAGE, TournamentFigures,
};
use crate::model::{Period, UserId};
use crate::requests::Page;
use crate::text::{Block, Line, MenuItem, say, words};
use crate::view::View;
use crate::view::figures::{accuracy, place, place_in_table};

pub fn competition_leaderboard(
    period: Period,
    page: u32,
    rows: &CompetitionRows,
    owner: UserId,
) -> View {
    let competition = rows.competition();
    let footer = match competition {
        Competition::Daily => words::EXPLAIN_DAYS_WON,
        Competition::Tournament => words::EXPLAIN_PODIUMS,
    };
    let title = Line::dotted([competition.name().into(), period.name().into()]);
    let mut view = View { footer: footer.into(), ..View::page(title, lines(rows, owner)) };
    if view.blocks.is_empty() {
        invite(&mut view, competition.into());
    }
    let to = |period, page| Page::Competition(competition, period, page);
    let item = |&other: &Period| {
        MenuItem::new(other.name(), to(other, 0).owned_by(owner)).current(other == period)
    };
    let pages = rows.listed().div_ceil(PAGE);
    view.with_menu(words::MENU_GAME, game_menu(to(period, page), period, owner))
        .with_menu(words::MENU_ORDER, Period::VARIANTS.iter().map(item).collect())
        .with_buttons(page_buttons(page, pages, |page| to(period, page).owned_by(owner)))
}

pub(super) fn lines(rows: &CompetitionRows, owner: UserId) -> Vec<Block> {
    ranked_lines(match rows {
        CompetitionRows::Daily(rows) => rows.iter().map(|row| daily_row(row, owner)).collect(),
        CompetitionRows::Tournament(rows) => {
            rows.iter().map(|row| tournament_row(row, owner)).collect()
        }
    })
}

fn daily_row(row: &CompetitionRow<DailyFigures>, owner: UserId) -> WordedRow<'_> {
    let DailyFigures { days_won, share_right } = row.figures;
    WordedRow {
        position: row.position,
        rank: place_in_table(row.rank as usize, days_won > 0),
        person: &row.person,
        is_caller: row.person.id == owner,
        figures: Line::dotted([
            say!(LeaderboardWins, count = days_won),
            share_right.map(|share| say!(ShareRight, share = accuracy(share))).into(),
        ]),
    }
}

fn tournament_row(row: &CompetitionRow<TournamentFigures>, owner: UserId) -> WordedRow<'_> {
    let TournamentFigures { wins, podiums } = row.figures;
    WordedRow {
        position: row.position,
        rank: place(row.rank as usize),
        person: &row.person,
        is_caller: row.person.id == owner,
        figures: Line::dotted([
            say!(LeaderboardWins, count = wins),
            say!(LeaderboardPodiums, count = podiums),
        ]),
    }
}
