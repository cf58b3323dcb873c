//! A channel's tables, and a server's settings.

use crate::model::{GuildSettings, SummaryKind, TableSummary, Usage};
use crate::requests::{Action, PromptVerb, Verb};
use crate::text::{
    Block, Button, Line, MOST_MENU_ITEMS, MenuItem, Moment, Phrase, Style, language_name, row, say,
    words,
};
use crate::view::View;
use crate::view::figures::{duration, game_number};

/// Each table's line holds a link, and a message has only so much room.
const MOST_LISTED: usize = 10;
/// A channel's tables, its tournament and the caller's slow games fit in this many.
const MOST_MENUS: usize = 2;
const MOST_LOBBIES_OFFERED: usize = 3;

/// "#12 · Pig · Annika".
pub fn table_label(table: &TableSummary) -> Line {
    Line::dotted([
        game_number(table.game.id),
        (table.kind == SummaryKind::Tournament).then(|| Line::from(words::TOURNAMENT)).into(),
        table.spec.title.into(),
        (table.kind == SummaryKind::SlowGame).then(|| Line::from(words::CHOICE_SLOW)).into(),
        Line::list(table.names.iter().map(Line::from)),
    ])
}

fn table_line(table: &TableSummary) -> Block {
    Block::Text(row![
        table_label(table),
        table.board.map(|(place, message)| row![" ", place.link_to(message)])
    ])
}

fn action(table: &TableSummary, verb: PromptVerb) -> Action {
    Action::of_game(table.game, Verb::Prompt(verb))
}

/// Says why, and links to the table that is the reason.
pub(super) fn about_table(why: Phrase, table: &TableSummary) -> View {
    if table.kind == SummaryKind::PrivateGame {
        // A link cannot bring back a message that has been dismissed.
        let show =
            Button::new(words::BUTTON_SHOW_GAME, Style::Main, action(table, PromptVerb::Show));
        return View::remark(why).with_buttons(vec![show]);
    }
    View::page(Line::Empty, vec![Block::text(why), table_line(table)])
}

pub fn joined(table: &TableSummary) -> View {
    about_table(words::YOU_JOINED, table)
}

/// Says why there is no table to open, and what can be done instead.
pub(super) fn no_free_table(why: Phrase, tables: &[TableSummary]) -> View {
    let lines = tables.iter().take(MOST_LISTED).map(table_line);
    let blocks = [Block::text(why)]
        .into_iter()
        .chain(lines)
        .chain([Block::small(words::TRY_A_THREAD)])
        .collect();
    let join = |table: &TableSummary| {
        Button::new(
            say!(ButtonJoinGame, id = Line::verbatim(table.game.id)),
            Style::Main,
            action(table, PromptVerb::Join),
        )
    };
    View::page(Line::Empty, blocks).with_buttons(
        tables
            .iter()
            .filter(|table| table.kind == SummaryKind::OpenLobby)
            .take(MOST_LOBBIES_OFFERED)
            .map(join)
            .collect(),
    )
}

/// Asks which game `/board` or `/stop` means.
pub fn which_table(tables: &[TableSummary], verb: PromptVerb) -> View {
    let question =
        if verb == PromptVerb::Stop { words::WHICH_TO_STOP } else { words::WHICH_TO_SHOW };
    let item = |table| MenuItem::new(table_label(table), action(table, verb));
    let mut view = View::remark(question);
    for part in tables.chunks(MOST_MENU_ITEMS).take(MOST_MENUS) {
        view = view.with_menu(words::MENU_GAME, part.iter().map(item).collect());
    }
    view
}

/// `posting` says how the daily is posted, which the terminal leaves out.
pub fn settings(
    settings: &GuildSettings,
    posting: Vec<Line>,
    usage: &[Usage],
    now: Moment,
) -> View {
    let local_time = settings.zone.local_time(now).strftime("%R");
    let lines = [
        say!(SettingClock, time = duration(settings.turn_time)),
        say!(SettingTables, count = settings.tables),
        say!(
            SettingZone,
            zone = Line::code(settings.zone.name()),
            time = Line::verbatim(local_time)
        ),
        say!(
            SettingLanguage,
            language = settings.language.map_or(Line::from(words::CHOICE_AUTO), |language| {
                Line::verbatim(language_name(language))
            })
        ),
    ];
    let usage = usage
        .iter()
        .map(|used| say!(UsageLine, days = used.days, games = used.games, players = used.players));
    let mut blocks = Vec::from(lines.map(Block::Text));
    blocks.extend(posting.into_iter().map(Block::OnDiscord));
    blocks.extend(usage.map(Block::Text));
    View::page(Line::Empty, blocks)
}
