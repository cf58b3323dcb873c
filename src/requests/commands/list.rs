//! Every command and option. Registration, help and parsing all read this list.

use std::sync::LazyLock;
use std::time::Duration;

use super::OptionKind::{self, Flag, OneOf, Range, Text, User};
use super::spec::TypedOption;
use super::{
    BadCommand, Choices, Command, CommandSpec, Invocation, Scope, Suggestion, Whom, opening,
};
use crate::games::{self, RunGame, Spec};
use crate::model::daily::PickedRole;
use crate::model::leaderboard::{By, Competition, LeaderboardChoice};
use crate::model::{GameId, GuildSetting, MOST_LOOSE_DICE, Period, Person, UserId, zone_search};
use crate::text::{Language, MOST_MENU_ITEMS, words};

/// Discord's integers are doubles.
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

const COUNT: TypedOption<usize> =
    TypedOption::new("count", Range(1, MOST_LOOSE_DICE as i64), words::OPTION_COUNT);
const FINISHED: TypedOption<GameId> =
    TypedOption::new("game", Range(1, LARGEST_INTEGER), words::OPTION_FINISHED_GAME)
        .suggesting(Suggestion::FinishedGames);
const RUNNING: TypedOption<GameId> =
    TypedOption::new("game", Range(1, LARGEST_INTEGER), words::OPTION_RUNNING_GAME)
        .suggesting(Suggestion::LiveGames);
const RUN_GAME: TypedOption<RunGame> =
    TypedOption::new("game", OneOf(Choices::GamesWithRuns), words::OPTION_TOURNAMENT_GAME);
const PUZZLE_GAME: TypedOption<&Spec> =
    TypedOption::new("game", OneOf(Choices::GamesWithPuzzles), words::OPTION_PUZZLE_GAME);
const HEATS: TypedOption<u32> = TypedOption::new("rounds", Range(1, 10), words::OPTION_HEATS);
const LEADERBOARD: TypedOption<String> =
    TypedOption::new("game", OneOf(Choices::Leaderboards), words::OPTION_LEADERBOARD);
const PERIOD: TypedOption<Period> =
    TypedOption::new("period", OneOf(Choices::Periods), words::OPTION_PERIOD);
const BY: TypedOption<By> = TypedOption::new("by", OneOf(Choices::Orders), words::OPTION_BY);
const WHOSE: TypedOption<Person> = TypedOption::new("player", User, words::OPTION_WHOSE);
const RULES: TypedOption<&Spec> =
    TypedOption::new("game", OneOf(Choices::Games), words::OPTION_RULES);

const SECONDS: TypedOption<u64> =
    TypedOption::new("seconds", Range(15, 24 * 60 * 60), words::OPTION_SECONDS);
/// `/board` and `/stop` offer a channel's games in one menu.
const TABLES: TypedOption<usize> =
    TypedOption::new("count", Range(1, MOST_MENU_ITEMS as i64), words::OPTION_TABLES);
const ZONE: TypedOption<String> =
    TypedOption::new("zone", Text, words::OPTION_ZONE).suggesting(Suggestion::Zones);
const LANGUAGE: TypedOption<String> =
    TypedOption::new("language", OneOf(Choices::Languages), words::OPTION_LANGUAGE);
const HOUR: TypedOption<u8> = TypedOption::new("hour", Range(0, 23), words::OPTION_HOUR);
const PING: TypedOption<PickedRole> =
    TypedOption::new("ping", OptionKind::Role, words::OPTION_PING);
const OFF: TypedOption<bool> = TypedOption::new("off", Flag, words::OPTION_OFF);
const PLAYER: TypedOption<Person> = TypedOption::new("player", User, words::OPTION_PLAYER);
const NAME: TypedOption<String> =
    TypedOption::new("name", Text, words::OPTION_NAME).suggesting(Suggestion::Names);

pub fn all() -> &'static [CommandSpec] {
    static ALL: LazyLock<Vec<CommandSpec>> = LazyLock::new(|| {
        let games = games::ALL.iter().copied().map(opening::command);
        games.chain(others()).chain([mydata(), manage()]).collect()
    });
    &ALL
}

/// The command or subcommand that is meant.
pub fn find(given: &Invocation) -> Result<&'static CommandSpec, BadCommand> {
    let command = all().iter().find(|spec| spec.name == given.name).ok_or(BadCommand::Unknown)?;
    let subcommands = &command.subcommands;
    if subcommands.is_empty() {
        return Ok(command);
    }
    let meant = subcommands.iter().find(|sub| Some(sub.name) == given.subcommand.as_deref());
    meant.ok_or_else(|| {
        BadCommand::Subcommand(command.name, subcommands.iter().map(|sub| sub.name).collect())
    })
}

pub fn parse(given: &Invocation, caller: UserId) -> Result<Command, BadCommand> {
    let spec = find(given)?;
    let given = given.with_labels_read(&spec.options);
    given.check(&spec.options)?;
    (spec.read)(&given, caller)
}

fn others() -> Vec<CommandSpec> {
    let command = CommandSpec::new;
    vec![
        command("daily", words::COMMAND_DAILY_PUZZLES, &[], |_, _| Ok(Command::Daily)),
        command("puzzle", words::COMMAND_PUZZLE, &[PUZZLE_GAME.spec], |given, _| {
            Ok(Command::Puzzle(PUZZLE_GAME.read(given)))
        }),
        command("tournament", words::COMMAND_TOURNAMENT, &[RUN_GAME.spec, HEATS.spec], tournament)
            .only_for(Scope::Servers),
        command("roll", words::COMMAND_ROLL, &[COUNT.spec], |given, _| {
            Ok(Command::Roll(COUNT.read(given).unwrap_or(2)))
        }),
        command("games", words::COMMAND_GAMES, &[], |_, _| Ok(Command::Games)),
        command("board", words::COMMAND_BOARD, &[RUNNING.spec], |given, _| {
            Ok(Command::Board(RUNNING.read(given)))
        }),
        command("stop", words::COMMAND_STOP, &[RUNNING.spec], |given, _| {
            Ok(Command::Stop(RUNNING.read(given)))
        }),
        command(
            "leaderboard",
            words::COMMAND_LEADERBOARD,
            &[LEADERBOARD.spec, PERIOD.spec, BY.spec],
            leaderboard,
        )
        .only_for(Scope::Servers),
        command("stats", words::COMMAND_STATS, &[WHOSE.spec], |given, _| {
            Ok(Command::Stats(WHOSE.read(given)))
        }),
        command("review", words::COMMAND_REVIEW, &[FINISHED.spec], |given, _| {
            Ok(Command::Review(FINISHED.read(given)))
        }),
        command("verify", words::COMMAND_VERIFY, &[FINISHED.spec], |given, _| {
            Ok(Command::Verify(FINISHED.read(given)))
        }),
        command("help", words::COMMAND_HELP, &[RULES.spec], |given, _| {
            Ok(Command::Help(RULES.read(given)))
        }),
    ]
}

fn mydata() -> CommandSpec {
    let subcommands = vec![
        CommandSpec::new("export", words::COMMAND_EXPORT, &[], |_, _| Ok(Command::Export)),
        CommandSpec::new("delete", words::COMMAND_DELETE, &[], |_, _| Ok(Command::Delete)),
    ];
    CommandSpec::group("mydata", words::COMMAND_MYDATA, subcommands)
}

fn manage() -> CommandSpec {
    let command = CommandSpec::new;
    let subcommands = vec![
        command("clock", words::COMMAND_CLOCK, &[SECONDS.spec], |given, _| {
            let time = SECONDS.read(given).map(Duration::from_secs);
            Ok(Command::Settings(time.map(GuildSetting::TurnTime)))
        }),
        command("tables", words::COMMAND_TABLES, &[TABLES.spec], |given, _| {
            Ok(Command::Settings(TABLES.read(given).map(GuildSetting::Tables)))
        }),
        command("timezone", words::COMMAND_TIMEZONE, &[ZONE.spec], |given, _| {
            let Some(name) = ZONE.read(given) else { return Ok(Command::Settings(None)) };
            let zone = zone_search::find(&name).ok_or(BadCommand::UnknownZone)?;
            Ok(Command::Settings(Some(GuildSetting::Zone(zone))))
        }),
        command("language", words::COMMAND_LANGUAGE, &[LANGUAGE.spec], |given, _| {
            let language = LANGUAGE.read(given).map(|name| Language::named(&name));
            Ok(Command::Settings(language.map(GuildSetting::Language)))
        }),
        command("daily", words::COMMAND_POST_DAILY, &[HOUR.spec, PING.spec, OFF.spec], post_daily),
        command("overview", words::COMMAND_OVERVIEW, &[], |_, _| Ok(Command::Overview)),
        command("remove", words::COMMAND_REMOVE, &[PLAYER.spec, NAME.spec], remove),
        command("reset", words::COMMAND_RESET, &[], |_, _| Ok(Command::Reset)),
    ];
    CommandSpec::group("manage", words::COMMAND_MANAGE, subcommands).only_for(Scope::Managers)
}

fn tournament(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    let game = RUN_GAME.read(given).or(games::with_runs().next()).ok_or(BadCommand::Unknown)?;
    Ok(Command::Tournament { game, heats: HEATS.read(given).unwrap_or(game.run.heats) })
}

fn leaderboard(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    let period = PERIOD.read(given).unwrap_or(Period::All);
    let by = BY.read(given);
    let name = LEADERBOARD.read(given);
    if let Some(competition) = name.as_deref().and_then(|name| name.parse().ok()) {
        let typed = match competition {
            Competition::Daily => "game:daily",
            Competition::Tournament => "game:tournament",
        };
        return match by {
            None | Some(By::Wins) => Ok(Command::CompetitionLeaderboard(competition, period)),
            Some(_) => Err(BadCommand::Contradiction(typed, BY.spec.name)),
        };
    }
    let game = name.as_deref().and_then(games::find);
    Ok(Command::Leaderboard(LeaderboardChoice { game, period, by, page: 0 }))
}

fn post_daily(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    let hour = HOUR.read(given);
    let ping = PING.read(given);
    if OFF.read(given) != Some(true) {
        Ok(Command::PostDaily { hour: hour.unwrap_or(9), ping })
    } else if hour.is_some() {
        Err(BadCommand::Contradiction(OFF.spec.name, HOUR.spec.name))
    } else if ping.is_some() {
        Err(BadCommand::Contradiction(OFF.spec.name, PING.spec.name))
    } else {
        Ok(Command::StopPostingDaily)
    }
}

fn remove(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    match (PLAYER.read(given), NAME.read(given)) {
        (Some(person), None) => Ok(Command::Remove(Whom::Person(person))),
        (None, Some(name)) => Ok(Command::Remove(Whom::Named(name))),
        (Some(_), Some(_)) => Err(BadCommand::Contradiction(PLAYER.spec.name, NAME.spec.name)),
        (None, None) => Err(BadCommand::Nobody),
    }
}
