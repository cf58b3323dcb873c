//! The leaderboards of the daily and of tournaments.

use strum::VariantArray;

use super::parts::{game_menu, invite, page_buttons, ranked_line};
use crate::model::leaderboard::{Competition, CompetitionRows, DailyRow, PAGE, TournamentRow};
use crate::model::{Period, Person, UserId};
use crate::requests::Page;
use crate::text::{Block, Line, MenuItem, say, words};
use crate::view::figures::{accuracy, place, place_in_table};
use crate::view::{View, people};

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
    let rows: Vec<_> = match rows {
        CompetitionRows::Daily(rows) => rows.iter().map(daily_row).collect(),
        CompetitionRows::Tournament(rows) => rows.iter().map(tournament_row).collect(),
    };
    let names = people::distinct(rows.iter().map(|row| row.person));
    let line = |(row, name): (WordedRow<'_>, Line)| {
        ranked_line(row.rank, name, row.figures, row.person.id == owner)
    };
    rows.into_iter().zip(names).map(line).collect()
}

struct WordedRow<'a> {
    rank: Line,
    person: &'a Person,
    figures: Line,
}

fn daily_row(row: &DailyRow) -> WordedRow<'_> {
    WordedRow {
        rank: place_in_table(row.rank as usize, row.days_won > 0),
        person: &row.person,
        figures: Line::dotted([
            say!(LeaderboardWins, count = row.days_won),
            row.share_right.map(|share| say!(ShareRight, share = accuracy(share))).into(),
        ]),
    }
}

fn tournament_row(row: &TournamentRow) -> WordedRow<'_> {
    WordedRow {
        rank: place(row.rank as usize),
        person: &row.person,
        figures: Line::dotted([
            say!(LeaderboardWins, count = row.wins),
            say!(LeaderboardPodiums, count = row.podiums),
        ]),
    }
}
