//! What every leaderboard has.

use strum::VariantArray;

use crate::games::{self, Spec};
use crate::model::leaderboard::{Competition, LeaderboardChoice};
use crate::model::{Period, Person, UserId};
use crate::requests::{Action, Page};
use crate::text::{Block, Button, Line, MenuItem, Phrase, Style, row, say, words};
use crate::view::{View, people};

/// For a leaderboard with nobody on it.
pub(super) fn invite(view: &mut View, command: &'static str) {
    view.lead = say!(LeaderboardInvite, command = Line::Command(command.into()));
    view.blocks.push(Block::text(words::LEADERBOARD_NOBODY));
}

pub(super) fn page_buttons(
    page: u32,
    pages: u32,
    to: impl Fn(u32) -> Action,
) -> Vec<Button<Action>> {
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

/// A row of any leaderboard, with all but its name in words.
pub(super) struct WordedRow<'a> {
    pub position: u32,
    pub rank: Line,
    pub person: &'a Person,
    pub is_caller: bool,
    pub figures: Line,
}

/// A line for each row, and one for the gap between a page and the caller's own row.
pub(super) fn ranked_lines(rows: Vec<WordedRow<'_>>) -> Vec<Block> {
    let names = people::distinct(rows.iter().map(|row| row.person));
    let mut blocks = Vec::new();
    let mut above = None;
    for (row, name) in rows.into_iter().zip(names) {
        if above.is_some_and(|above| above + 1 < row.position) {
            blocks.push(Block::text("…"));
        }
        above = Some(row.position);
        let name = name.strong_if(row.is_caller);
        let pointer = if row.is_caller { " ◂" } else { "" };
        blocks.push(Block::Text(row![row.rank, " ", name, " ", row.figures, pointer]));
    }
    blocks
}

pub(super) fn game_menu(shown: Page, period: Period, owner: UserId) -> Vec<MenuItem<Action>> {
    let game = |label: Phrase, game: Option<&'static Spec>| {
        // A game's own order is the one that makes sense when switching to it.
        let page = Page::Leaderboard(LeaderboardChoice { game, period, by: None, page: 0 });
        let is_shown = matches!(shown, Page::Leaderboard(choice) if choice.game == game);
        MenuItem::new(label, page.owned_by(owner)).current(is_shown)
    };
    let competition = |&competition: &Competition| {
        let page = Page::Competition(competition, period, 0);
        let is_shown = matches!(shown, Page::Competition(it, ..) if it == competition);
        MenuItem::new(competition.name(), page.owned_by(owner)).current(is_shown)
    };
    let mut items = vec![game(words::ALL_GAMES, None)];
    items.extend(games::ALL.iter().map(|&spec| game(spec.title, Some(spec))));
    items.extend(Competition::VARIANTS.iter().map(competition));
    items
}
