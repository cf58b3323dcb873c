//! `/leaderboard`. A line a row, whose bold figure is the one that it is sorted by.

use strum::VariantArray;

use crate::games::{self, Per, Spec};
use crate::model::leaderboard::{
    By, Champions, DailyRow, Leaderboard, LeaderboardChoice, PAGE, Row, TOP, Totals,
};
use crate::model::ranking::SETTLED_DECISIONS;
use crate::model::{Period, UserId};
use crate::requests::{Action, Page};
use crate::text::{
    Block, Button, Line, MOST_MENU_ITEMS, MenuItem, Number, Phrase, Style, row, say, words,
};
use crate::view::figures::{accuracy, place, place_in_table};
use crate::view::{View, people};

/// The most lines that the top of each game may take together, and still fit a phone.
const OVERVIEW_LINES: usize = 15;

// The usual order and every other but rating, in each period, and rating once. A new order or
// period needs a second menu.
const _: () = assert!(By::VARIANTS.len() * Period::VARIANTS.len() < MOST_MENU_ITEMS);

/// One game's leaderboard, or the top of each. Only `owner`'s taps change the message itself.
pub fn leaderboard(
    mut choice: LeaderboardChoice,
    leaderboards: &[Leaderboard],
    daily: &[DailyRow],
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
            overview(leaderboards, daily, owner),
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
    } else if choice.game.is_none() {
        view.blocks.push(Block::Tip(words::EXPLAIN_OVERVIEW.into()));
    }
    let to_page = |page| Page::Leaderboard(LeaderboardChoice { page, ..choice }).owned_by(owner);
    view.with_menu(words::MENU_GAME, game_menu(choice, owner))
        .with_menu(words::MENU_ORDER, order_menu(choice, owner))
        .with_buttons(page_buttons(choice.page, pages, to_page))
}

/// For a leaderboard with nobody on it.
fn invite(view: &mut View, command: &'static str) {
    view.lead = say!(LeaderboardInvite, command = Line::Command(command.into()));
    view.blocks.push(Block::text(words::LEADERBOARD_NOBODY));
}

fn overview(leaderboards: &[Leaderboard], daily: &[DailyRow], owner: UserId) -> Vec<Block> {
    let played: Vec<_> = leaderboards.iter().filter(|leaderboard| leaderboard.listed > 0).collect();
    let lines_each = OVERVIEW_LINES / (played.len() + usize::from(!daily.is_empty())).max(1);
    let rows_each = lines_each.saturating_sub(1).max(1);
    let mut blocks = Vec::new();
    for leaderboard in played {
        let title = Line::from(leaderboard.spec.title).strong();
        blocks.push(Block::Text(Line::dotted([title, leaderboard.order.name().into()])));
        let top = leaderboard.rows.iter().filter(|row| row.listing.position <= TOP).count();
        blocks.extend(rows(leaderboard, &leaderboard.rows[..top.min(rows_each)]));
    }
    if !daily.is_empty() {
        blocks.push(Block::Text(Line::from(words::DAILY).strong()));
        let top = daily.len().min(TOP as usize);
        blocks.extend(daily_rows(&daily[..top.min(rows_each)], owner));
    }
    blocks
}

fn game_menu(choice: LeaderboardChoice, owner: UserId) -> Vec<MenuItem<Action>> {
    let item = |label: Phrase, game: Option<&'static Spec>| {
        // A game's own order is the one that makes sense when switching to it.
        let switched = LeaderboardChoice { game, by: None, page: 0, ..choice };
        MenuItem::new(label, Page::Leaderboard(switched).owned_by(owner))
            .current(game == choice.game)
    };
    let mut items = vec![item(words::ALL_GAMES, None)];
    items.extend(games::ALL.iter().map(|&spec| item(spec.title, Some(spec))));
    items.push(MenuItem::new(
        words::DAILY,
        Page::DailyLeaderboard(choice.period, 0).owned_by(owner),
    ));
    items
}

fn daily_rows(rows: &[DailyRow], owner: UserId) -> Vec<Block> {
    let line = |(row, name): (&DailyRow, Line)| {
        let rank = place_in_table(row.rank as usize, row.days_won > 0);
        let figures = Line::dotted([
            say!(LeaderboardWins, count = row.days_won),
            row.share_right.map(|share| say!(ShareRight, share = accuracy(share))).into(),
        ]);
        ranked_line(rank, name, figures, row.person.id == owner)
    };
    rows.iter().zip(people::distinct(rows.iter().map(|row| &row.person))).map(line).collect()
}

pub fn daily_leaderboard(period: Period, page: u32, rows: &[DailyRow], owner: UserId) -> View {
    let blocks = daily_rows(rows, owner);
    let mut games = game_menu(LeaderboardChoice { game: None, period, by: None, page: 0 }, owner);
    for item in &mut games {
        item.is_current =
            matches!(item.action, Action::Page { page: Page::DailyLeaderboard(..), .. });
    }
    let item = |&other: &Period| {
        MenuItem::new(other.name(), Page::DailyLeaderboard(other, 0).owned_by(owner))
            .current(other == period)
    };
    let pages = rows.first().map_or(0, |row| row.listed.div_ceil(PAGE));
    let mut view = View {
        footer: words::EXPLAIN_DAYS_WON.into(),
        ..View::page(Line::dotted([words::DAILY.into(), period.name().into()]), blocks)
    };
    if rows.is_empty() {
        invite(&mut view, "daily");
    }
    view.with_menu(words::MENU_GAME, games)
        .with_menu(words::MENU_ORDER, Period::VARIANTS.iter().map(item).collect())
        .with_buttons(page_buttons(page, pages, |page| {
            Page::DailyLeaderboard(period, page).owned_by(owner)
        }))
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

fn rows(leaderboard: &Leaderboard, rows: &[Row]) -> Vec<Block> {
    let names = people::distinct(rows.iter().map(|row| &row.person));
    let mut blocks = Vec::new();
    for (index, (row, name)) in rows.iter().zip(names).enumerate() {
        if index > 0 && rows[index - 1].listing.position + 1 < row.listing.position {
            blocks.push(Block::text("…"));
        }
        let rank = row.listing.rank.map_or("▫️".into(), |rank| place(rank as usize));
        let figures = figures(leaderboard.spec, leaderboard.order, row);
        blocks.push(ranked_line(rank, name, figures, row.is_caller));
    }
    blocks
}

fn ranked_line(rank: Line, name: Line, figures: Line, is_caller: bool) -> Block {
    let pointer = if is_caller { " ◂" } else { "" };
    Block::Text(row![rank, " ", name.strong_if(is_caller), " ", figures, pointer])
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
