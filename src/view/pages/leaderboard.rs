//! `/leaderboard`. A line a row, whose bold figure is the one that it is sorted by.

use strum::VariantArray;

use crate::games::{self, Spec};
use crate::model::leaderboard::{
    self, By, Champions, DailyRow, Leaderboard, LeaderboardChoice, Order, PAGE, PRIOR_ROUNDS, Row,
    SETTLED_DECISIONS,
};
use crate::model::{Period, UserId};
use crate::requests::{Action, Page};
use crate::text::{Block, Button, Line, MenuItem, Number, Style, row, say, words};
use crate::view::figures::{percent, place};
use crate::view::{View, people};

/// The most lines that the top of each game may take together, and still fit a phone.
const OVERVIEW_LINES: usize = 15;

/// Only `owner`'s taps change the message itself.
pub fn leaderboard(
    choice: LeaderboardChoice,
    tables: &[(&Spec, Order, Leaderboard)],
    champions: &Champions,
    owner: UserId,
) -> View {
    let period = Line::from(choice.period.name());
    let (mut view, choice, pages) = match (choice.game, tables) {
        (Some(spec), [(_, order, table)]) => {
            let title = Line::dotted([spec.title.into(), period]);
            let view = View {
                footer: explain(spec, *order),
                ..View::page(title, rows(spec, *order, &table.rows))
            };
            (
                view,
                LeaderboardChoice { by: Some(order.by()), ..choice },
                table.listed.div_ceil(PAGE),
            )
        }
        _ => {
            let title = Line::dotted([words::LEADERBOARD.into(), period]);
            (View::page(title, overview(tables)), choice, 1)
        }
    };
    if champions.wins > 0 {
        let names = Line::list(people::distinct(&champions.people));
        view.blocks.insert(0, Block::Text(say!(Champion, names, count = champions.wins)));
    }
    if view.blocks.is_empty() {
        let command = Line::Command(choice.game.unwrap_or(games::ALL[0]).name.into());
        view.blocks.push(Block::Text(say!(TableEmpty, command)));
    } else if choice.game.is_none() {
        view.blocks.push(Block::Tip(words::EXPLAIN_OVERVIEW.into()));
    }
    view.with_menu(words::MENU_GAME, game_menu(choice, owner))
        .with_menu(words::MENU_ORDER, order_menu(choice, owner))
        .with_buttons(page_buttons(choice.page, pages, |page| {
            Page::Leaderboard(LeaderboardChoice { page, ..choice }).owned_by(owner)
        }))
}

fn overview(tables: &[(&Spec, Order, Leaderboard)]) -> Vec<Block> {
    let played: Vec<_> = tables.iter().filter(|(.., table)| table.listed > 0).collect();
    let each = (OVERVIEW_LINES / played.len().max(1)).saturating_sub(1).max(1);
    let mut blocks = Vec::new();
    for (spec, order, table) in played {
        blocks.push(Block::Text(Line::dotted([
            Line::from(spec.title).strong(),
            order.by().name().into(),
        ])));
        let top: Vec<Row> = table
            .rows
            .iter()
            .filter(|row| row.position <= leaderboard::TOP)
            .take(each)
            .cloned()
            .collect();
        blocks.extend(rows(spec, *order, &top));
    }
    blocks
}

fn game_menu(choice: LeaderboardChoice, owner: UserId) -> Vec<MenuItem<Action>> {
    let item = |game: Option<&'static Spec>| {
        // A game's own order is the one that makes sense when switching to it.
        let switched = LeaderboardChoice { game, by: None, page: 0, ..choice };
        MenuItem {
            label: game.map_or(words::ALL_GAMES, |spec| spec.title).into(),
            action: Page::Leaderboard(switched).owned_by(owner),
            is_current: game == choice.game,
        }
    };
    let daily = MenuItem {
        label: words::DAILY.into(),
        action: Page::DailyLeaderboard(choice.period, 0).owned_by(owner),
        is_current: false,
    };
    [None]
        .into_iter()
        .chain(games::ALL.iter().copied().map(Some))
        .map(item)
        .chain([daily])
        .collect()
}

pub fn daily_leaderboard(period: Period, page: u32, rows: &[DailyRow], owner: UserId) -> View {
    let line = |(row, name): (&DailyRow, Line)| {
        let (is_caller, rank) = (
            row.person.id == owner,
            if row.days_won > 0 { place(row.rank as usize) } else { Line::number(row.rank) },
        );
        let figures =
            Line::dotted([Line::number(row.days_won).strong(), row.accuracy.map(percent).into()]);
        Block::Text(row![
            rank,
            " ",
            name.strong_if(is_caller),
            " ",
            figures,
            if is_caller { " ◂" } else { "" }
        ])
    };
    let mut blocks: Vec<Block> =
        rows.iter().zip(people::distinct(rows.iter().map(|row| &row.person))).map(line).collect();
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(TableEmpty, command = Line::Command("daily".into()))));
    }
    let mut games = game_menu(LeaderboardChoice { game: None, period, by: None, page: 0 }, owner);
    games.iter_mut().for_each(|item| {
        item.is_current =
            matches!(item.action, Action::Page { page: Page::DailyLeaderboard(..), .. })
    });
    let item = |&other: &Period| MenuItem {
        label: other.name().into(),
        action: Page::DailyLeaderboard(other, 0).owned_by(owner),
        is_current: other == period,
    };
    let pages = rows.first().map_or(0, |row| row.listed.div_ceil(PAGE));
    View {
        footer: words::EXPLAIN_DAILY.into(),
        ..View::page(Line::dotted([words::DAILY.into(), period.name().into()]), blocks)
    }
    .with_menu(words::MENU_GAME, games)
    .with_menu(words::MENU_ORDER, Period::VARIANTS.iter().map(item).collect())
    .with_buttons(page_buttons(page, pages, |page| {
        Page::DailyLeaderboard(period, page).owned_by(owner)
    }))
}

fn order_menu(choice: LeaderboardChoice, owner: UserId) -> Vec<MenuItem<Action>> {
    let usual = choice.game.is_none().then_some(None);
    let mut items = Vec::new();
    for by in usual.into_iter().chain(By::VARIANTS.iter().copied().map(Some)) {
        for &period in Period::VARIANTS {
            let switched = LeaderboardChoice { by, period, page: 0, ..choice };
            if leaderboard::orders(switched).is_ok() {
                let label = say!(
                    OrderAndPeriod,
                    order = by.map_or(words::ORDER_USUAL, By::name),
                    period = period.name()
                );
                items.push(MenuItem {
                    label,
                    action: Page::Leaderboard(switched).owned_by(owner),
                    is_current: (by, period) == (choice.by, choice.period),
                });
            }
        }
    }
    items
}

fn page_buttons(page: u32, pages: u32, to: impl Fn(u32) -> Action) -> Vec<Button<Action>> {
    if pages <= 1 && page == 0 {
        return Vec::new();
    }
    let next = page.saturating_add(1);
    vec![
        Button::new(words::BUTTON_PREVIOUS, Style::Plain, to(page.min(pages).saturating_sub(1)))
            .enabled(page > 0),
        Button::new(words::BUTTON_NEXT, Style::Plain, to(next)).enabled(next < pages),
    ]
}

fn rows(spec: &Spec, order: Order, rows: &[Row]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (index, (row, name)) in
        rows.iter().zip(people::distinct(rows.iter().map(|row| &row.person))).enumerate()
    {
        if index > 0 && rows[index - 1].position + 1 < row.position {
            blocks.push(Block::text("…"));
        }
        let has_nothing = order == Order::Wins && row.totals.wins == 0;
        let rank = match row.rank {
            Some(rank) if has_nothing => Line::number(rank),
            Some(rank) => place(rank as usize),
            None => "·".into(),
        };
        let you = if row.is_caller { " ◂" } else { "" };
        blocks.push(Block::Text(row![
            rank,
            " ",
            name.strong_if(row.is_caller),
            " ",
            figures(spec, order, row),
            you
        ]));
    }
    blocks
}

fn figures(spec: &Spec, order: Order, row: &Row) -> Line {
    let (totals, tenths) = (&row.totals, Number::rounded(row.merit as f64 / 10.0, 1));
    match order {
        Order::Wins if spec.is_open_to_anyone() => Line::number(totals.wins_over_people).strong(),
        Order::Wins => {
            row![
                Line::number(totals.wins_over_people).strong(),
                " · 🤖 ",
                Line::number(totals.wins - totals.wins_over_people)
            ]
        }
        Order::Points { .. } => {
            Line::dotted([Line::from(tenths).strong(), say!(Rounds, count = totals.rounds)])
        }
        Order::Rating => totals
            .rating
            .map_or(row!["· ", words::TABLE_UNRATED], |rating| people::rating(rating).strong()),
        Order::Skill if totals.accuracy().is_none() => row!["· ", words::TABLE_NO_ACCURACY],
        Order::Skill if row.rank.is_none() => row![say!(Percent, number = tenths), "?"],
        Order::Skill => say!(Percent, number = tenths).strong(),
    }
}

fn explain(spec: &Spec, order: Order) -> Line {
    match order {
        Order::Wins if spec.is_open_to_anyone() => words::EXPLAIN_FINDS.into(),
        Order::Wins => words::EXPLAIN_WINS.into(),
        Order::Points { .. } => say!(ExplainPoints, count = PRIOR_ROUNDS),
        Order::Rating => words::EXPLAIN_RATING.into(),
        Order::Skill => say!(ExplainSkill, count = SETTLED_DECISIONS),
    }
}
