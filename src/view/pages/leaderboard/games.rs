//! One game's leaderboard, and the top of them all.

use strum::VariantArray;

use super::competitions;
use super::parts::{WordedRow, game_menu, invite, page_buttons, ranked_lines};
use crate::games::{self, Per, Spec};
use crate::model::leaderboard::{
    By, Champions, CompetitionRows, Leaderboard, LeaderboardChoice, PAGE, Row, TOP, Totals,
};
use crate::model::ranking::SETTLED_DECISIONS;
use crate::model::{Period, UserId};
use crate::requests::{Action, Page};
use crate::text::{Block, Line, MOST_MENU_ITEMS, MenuItem, Number, row, say, words};
use crate::view::figures::place;
use crate::view::{View, people};

/// The most lines that the top of each game may take together, and still fit a phone.
const OVERVIEW_LINES: usize = 15;
/// With more sections than this, their titles are small and there is no tip.
const ROOMY_SECTIONS: usize = 6;

// The usual order and every other but rating, in each period, and rating once. A new order or
// period needs a second menu.
const _: () = assert!(By::VARIANTS.len() * Period::VARIANTS.len() < MOST_MENU_ITEMS);

/// One game's leaderboard, or the top of each. Only `owner`'s taps change the message itself.
pub fn leaderboard(
    mut choice: LeaderboardChoice,
    leaderboards: &[Leaderboard],
    competitions: &[CompetitionRows],
    champions: &Champions,
    owner: UserId,
) -> View {
    let period = Line::from(choice.period.name());
    let mut pages = 1;
    let mut view = if let (Some(spec), [only]) = (choice.game, leaderboards) {
        choice.by = Some(only.order);
        pages = only.listed.div_ceil(PAGE);
        let title = Line::dotted([spec.title.into(), period]);
        let mut blocks = rows(only, &only.rows);
        if let Some((holder, points)) = &only.record
            && !blocks.is_empty()
        {
            let name = Line::list(people::distinct([holder]));
            blocks.insert(0, Block::Text(say!(LeaderboardRecord, name, points = *points)));
        }
        View { footer: explain(spec, only.order), ..View::page(title, blocks) }
    } else {
        View::page(
            Line::dotted([words::LEADERBOARD.into(), period]),
            overview(leaderboards, competitions, owner),
        )
    };
    if champions.wins > 0 {
        view.blocks.insert(
            0,
            Block::Text(say!(
                Champion,
                names = people::champions(champions),
                count = champions.wins
            )),
        );
    }
    if view.blocks.is_empty() {
        invite(&mut view, choice.game.unwrap_or(games::ALL[0]).name);
    }
    let to_page = |page| Page::Leaderboard(LeaderboardChoice { page, ..choice }).owned_by(owner);
    view.with_menu(words::MENU_GAME, game_menu(Page::Leaderboard(choice), choice.period, owner))
        .with_menu(words::MENU_ORDER, order_menu(choice, owner))
        .with_buttons(page_buttons(choice.page, pages, to_page))
}

fn overview(
    leaderboards: &[Leaderboard],
    competitions: &[CompetitionRows],
    owner: UserId,
) -> Vec<Block> {
    let mut sections = Vec::new();
    for leaderboard in leaderboards {
        let title = Line::from(leaderboard.spec.title).strong();
        let top = leaderboard.rows.iter().filter(|row| row.listing.position <= TOP).count();
        let title = Line::dotted([title, leaderboard.order.name().into()]);
        sections.push((title, rows(leaderboard, &leaderboard.rows[..top])));
    }
    for rows in competitions {
        let title = Line::from(rows.competition().name()).strong();
        sections.push((title, competitions::lines(rows, owner)));
    }
    sections.retain(|(_, rows)| !rows.is_empty());
    let lines_each = OVERVIEW_LINES / sections.len().max(1);
    let rows_each = lines_each.saturating_sub(1).clamp(1, TOP as usize);
    let is_crowded = sections.len() > ROOMY_SECTIONS;
    let mut blocks = Vec::new();
    for (title, rows) in sections {
        blocks.push(if is_crowded { Block::Small(title) } else { Block::Text(title) });
        blocks.extend(rows.into_iter().take(rows_each));
    }
    if !is_crowded && !blocks.is_empty() {
        blocks.push(Block::Tip(words::EXPLAIN_OVERVIEW.into()));
    }
    blocks
}

/// Every order and period that means something for the game shown.
fn order_menu(choice: LeaderboardChoice, owner: UserId) -> Vec<MenuItem<Action>> {
    let mut orders: Vec<Option<By>> = By::VARIANTS.iter().copied().map(Some).collect();
    if choice.game.is_none() {
        orders.insert(0, None);
    }
    let mut items = Vec::new();
    for by in orders {
        for &period in Period::VARIANTS {
            let switched = LeaderboardChoice { by, period, page: 0, ..choice };
            if switched.orders().is_ok() {
                let order = by.map_or(words::ORDER_USUAL, By::name);
                let label = say!(OrderAndPeriod, order, period = period.name());
                let item = MenuItem::new(label, Page::Leaderboard(switched).owned_by(owner));
                items.push(item.current(by == choice.by && period == choice.period));
            }
        }
    }
    items
}

fn rows(leaderboard: &Leaderboard, rows: &[Row]) -> Vec<Block> {
    let worded = rows.iter().map(|row| WordedRow {
        position: row.listing.position,
        rank: row.listing.rank.map_or("▫️".into(), |rank| place(rank as usize)),
        person: &row.person,
        is_caller: row.is_caller,
        figures: figures(leaderboard.spec, leaderboard.order, row),
    });
    ranked_lines(worded.collect())
}

fn figures(spec: &Spec, order: By, row: &Row) -> Line {
    let totals = &row.totals;
    let tenths = Number::rounded(row.listing.figure as f64 / 10.0, 1);
    match order {
        By::Wins => wins(spec, totals),
        By::Points => Line::dotted([
            say!(LeaderboardMean, points = tenths),
            match spec.points_per() {
                Per::Round => say!(Rounds, count = totals.rounds),
                Per::Sheet => say!(Games, count = totals.rounds),
            },
        ]),
        By::Rating => match totals.rating {
            Some(rating) if rating.is_unsure() => {
                say!(LeaderboardNewRating, rating = rating.shown())
            }
            Some(rating) => Line::number(rating.shown()).strong(),
            None => row!["· ", words::LEADERBOARD_UNRATED],
        },
        By::Skill if row.listing.figure < 0 => row!["· ", words::LEADERBOARD_NO_ACCURACY],
        By::Skill => say!(Percent, number = tenths).strong(),
    }
}

/// Only the kinds of win that someone has.
fn wins(spec: &Spec, totals: &Totals) -> Line {
    let over_computer = totals.wins - totals.wins_over_people;
    match (totals.wins_over_people, over_computer) {
        (0, 0) => row!["· ", words::LEADERBOARD_NO_WINS],
        _ if spec.is_open_to_anyone() => say!(LeaderboardWins, count = totals.wins),
        (count, 0) => say!(LeaderboardWins, count),
        (0, count) => say!(LeaderboardComputerWins, count),
        (count, more) => {
            Line::dotted([say!(LeaderboardWins, count), say!(LeaderboardMoreWins, count = more)])
        }
    }
}

fn explain(spec: &Spec, order: By) -> Line {
    match order {
        By::Wins if spec.is_open_to_anyone() => words::EXPLAIN_FINDS.into(),
        By::Wins => words::EXPLAIN_PEOPLE_FIRST.into(),
        By::Points => match spec.points_per() {
            per @ Per::Round => say!(ExplainMean, count = per.enough()),
            per @ Per::Sheet => say!(ExplainMeanSheet, count = per.enough()),
        },
        By::Rating => words::EXPLAIN_RATING_START.into(),
        By::Skill => say!(ExplainAccuracy, count = SETTLED_DECISIONS),
    }
}
