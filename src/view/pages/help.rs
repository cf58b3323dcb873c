//! `/help` and the Rules button. These are plain text, so that they show with embeds turned off,
//! and a phone can tap their commands.

use crate::games::{self, Capacity, RunGame, Spec};
use crate::model::Place;
use crate::requests::commands::{self, CommandSpec, Scope};
use crate::requests::{Action, PuzzleVerb};
use crate::text::{Block, Button, Line, MenuItem, Phrase, Style, row, say, words};
use crate::view::View;
use crate::view::figures::duration;

const GAMES_IN_A_ROW: usize = 3;
// A message has five rows, and the games share them with the other ways to play and the menu.
// More games need longer rows.
const _: () = assert!(games::ALL.len() <= 3 * GAMES_IN_A_ROW);
/// The commands that follow the games.
const FEATURED: [&str; 4] = ["daily", "puzzle", "tournament", "leaderboard"];

fn command_lines(command: &CommandSpec) -> Vec<Block> {
    let line =
        |name: String, about: Phrase| Block::Text(row![Line::Command(name.into()), " ", about]);
    match command.subcommands.as_slice() {
        [] => vec![line(command.name.to_owned(), command.about)],
        subcommands => subcommands
            .iter()
            .map(|sub| line([command.name, sub.name].join(" "), sub.about))
            .collect(),
    }
}

pub fn help(place: Place) -> View {
    let mut blocks = vec![Block::text(words::HELP_INTRO)];
    let featured = games::ALL.iter().map(|spec| spec.name).chain(FEATURED);
    let command = |name| commands::all().iter().find(|command| command.name == name);
    blocks.extend(
        featured
            .filter_map(command)
            .filter(|command| command.is_offered_in(place))
            .flat_map(command_lines),
    );
    if !place.is_direct() {
        blocks.push(Block::small(words::HELP_FRIENDS));
    }
    if place.guild().is_some() {
        blocks.push(Block::small(words::HELP_SLOW));
    }
    blocks.push(Block::small(words::HELP_EMBEDS));
    let mut view = View::page(Line::Empty, blocks);
    for row in games::ALL.chunks(GAMES_IN_A_ROW) {
        let buttons =
            row.iter().map(|spec| Button::new(spec.title, Style::Main, Action::Play(spec)));
        view = view.with_buttons(buttons.collect());
    }
    view = view.with_buttons(other_ways_to_play(place));
    let mut items: Vec<_> =
        games::ALL.iter().map(|spec| MenuItem::new(spec.title, Action::Rules(spec))).collect();
    items.push(MenuItem::new(words::HELP_MORE_COMMANDS, Action::Commands));
    if !place.is_group() {
        items.push(MenuItem::new(words::HELP_FOR_MANAGERS, Action::ManagerCommands));
    }
    view.with_menu(words::HELP_MENU, items)
}

fn other_ways_to_play(place: Place) -> Vec<Button<Action>> {
    let mut buttons = vec![
        Button::new(words::DAILY, Style::Plain, Action::PlayDaily),
        Button::new(words::BUTTON_PUZZLES, Style::Plain, Action::Puzzle(None, PuzzleVerb::Begin)),
    ];
    if place.guild().is_some()
        && let Some(game) = games::with_runs().next()
    {
        buttons.push(Button::new(words::TOURNAMENT, Style::Plain, Action::OpenTournament(game)));
    }
    buttons
}

/// Every command that is not on the first page, and is no manager's.
pub fn commands(place: Place) -> View {
    let is_listed = |command: &CommandSpec| {
        command.scope != Scope::Managers
            && command.is_offered_in(place)
            && games::find(command.name).is_none()
            && !FEATURED.contains(&command.name)
    };
    command_list(words::HELP_MORE_COMMANDS, is_listed)
}

pub fn manager_commands() -> View {
    command_list(words::HELP_FOR_MANAGERS, |command| command.scope == Scope::Managers)
}

fn command_list(heading: Phrase, is_listed: impl Fn(&CommandSpec) -> bool) -> View {
    let mut blocks = vec![Block::Heading(heading.into())];
    blocks.extend(commands::all().iter().filter(|spec| is_listed(spec)).flat_map(command_lines));
    View::page(Line::Empty, blocks)
}

/// Stands for `/help` in the terminal, which has no server to manage or to hold a tournament.
pub fn terminal_commands() -> View {
    let useful = commands::all()
        .iter()
        .filter(|spec| spec.scope != Scope::Managers && spec.name != "tournament");
    View::page(words::DICEHALL, useful.flat_map(command_lines).collect())
}

pub fn rules(spec: &'static Spec) -> View {
    let mut blocks = vec![Block::Heading(spec.title.into()), Block::text(spec.rules)];
    if let Capacity::UpTo(count) = spec.capacity {
        blocks.push(Block::Small(say!(HelpSeats, count)));
    }
    let options = commands::all()
        .iter()
        .filter(|command| command.name == spec.name)
        .flat_map(|command| &command.options);
    let options = Line::list(options.map(|option| Line::code(option.name)));
    blocks.push(Block::Small(say!(
        HelpOptions,
        command = Line::Command(spec.name.into()),
        options
    )));
    if spec.solved_seats.is_some() {
        blocks.push(Block::small(words::HELP_PRACTICE));
    }
    View::page(Line::Empty, blocks)
}

pub fn tournament_rules(RunGame { spec, run }: RunGame) -> View {
    let blocks = vec![
        Block::Subheading(spec.title.into()),
        Block::text(run.rules),
        Block::Subheading(words::TOURNAMENT.into()),
        Block::Text(say!(TournamentRules, time = duration(run.heat_time))),
    ];
    View::page(Line::Empty, blocks)
}
