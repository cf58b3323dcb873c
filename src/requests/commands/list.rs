//! Every command and option. Registration, help and parsing all read this list.

use std::sync::LazyLock;
use std::time::Duration;

use super::OptionKind::{Game, Range, Text, User, Words};
use super::options::TypedOption;
use super::{BadCommand, Command, Invocation, OptionSpec, Suggestion, Whom, Worded, opening};
use crate::games::{self, Spec};
use crate::model::leaderboard::{By, LeaderboardChoice};
use crate::model::{GameId, GuildSetting, Period, Person, UserId, Zone};
use crate::requests::MOST_LOOSE_DICE;
use crate::text::{Language, Name, Phrase, words};

/// Discord's integers are doubles.
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

const COUNT: TypedOption<usize> =
    TypedOption::new("count", Range(1, MOST_LOOSE_DICE as i64), words::OPTION_COUNT);
const NUMBER: TypedOption<u64> =
    TypedOption::new("game", Range(1, LARGEST_INTEGER), words::OPTION_FINISHED_GAME)
        .suggesting(Suggestion::FinishedGames);
const RUN_GAME: TypedOption<&Spec> =
    TypedOption::new("game", Words(&["pig", "quispe", "poker"]), words::OPTION_TOURNAMENT_GAME);
const HEATS: TypedOption<u64> = TypedOption::new("rounds", Range(1, 10), words::OPTION_HEATS);
const TABLE: TypedOption<String> =
    TypedOption::new("game", super::OptionKind::Table, words::OPTION_TABLE);
const PERIOD: TypedOption<Period> =
    TypedOption::new("period", Words(Period::WORDS), words::OPTION_PERIOD);
const BY: TypedOption<By> = TypedOption::new("by", Words(By::WORDS), words::OPTION_BY);
const WHOSE: TypedOption<Person> = TypedOption::new("player", User, words::OPTION_WHOSE);
const RULES: TypedOption<&Spec> = TypedOption::new("game", Game, words::OPTION_RULES);
const SECONDS: TypedOption<u64> =
    TypedOption::new("seconds", Range(15, 24 * 60 * 60), words::OPTION_SECONDS);
const PLAYER: TypedOption<Person> = TypedOption::new("player", User, words::OPTION_PLAYER);
const NAME: TypedOption<Name> =
    TypedOption::new("name", Text, words::OPTION_NAME).suggesting(Suggestion::Names);

const RUNNING: TypedOption<u64> =
    TypedOption::new("game", Range(1, LARGEST_INTEGER), words::OPTION_RUNNING_GAME)
        .suggesting(Suggestion::LiveGames);
const TABLES: TypedOption<usize> = TypedOption::new("count", Range(1, 25), words::OPTION_TABLES);
const ZONE: TypedOption<String> =
    TypedOption::new("zone", Text, words::OPTION_ZONE).suggesting(Suggestion::Zones);
const LANGUAGE: TypedOption<String> =
    TypedOption::new("language", super::OptionKind::Language, words::OPTION_LANGUAGE);

/// Turns options that are checked already into a command, for this caller.
type Read = fn(&Invocation, UserId) -> Result<Command, BadCommand>;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: Phrase,
    pub options: Vec<OptionSpec>,
    pub subcommands: Vec<CommandSpec>,
    /// Only in servers, for people with Manage Server.
    pub for_managers: bool,
    pub(super) read: Read,
}

impl CommandSpec {
    pub(super) fn new(
        name: &'static str,
        about: Phrase,
        options: &[OptionSpec],
        read: Read,
    ) -> Self {
        Self {
            name,
            about,
            options: options.to_vec(),
            subcommands: Vec::new(),
            for_managers: false,
            read,
        }
    }

    fn group(name: &'static str, about: Phrase, subcommands: Vec<Self>) -> Self {
        Self { subcommands, ..Self::new(name, about, &[], |_, _| Err(BadCommand::Unknown)) }
    }
}

pub fn all() -> &'static [CommandSpec] {
    static ALL: LazyLock<Vec<CommandSpec>> = LazyLock::new(|| {
        games::ALL.iter().copied().map(opening::command).chain(others()).collect()
    });
    &ALL
}

fn others() -> Vec<CommandSpec> {
    let command = CommandSpec::new;
    let mydata = vec![
        command("export", words::COMMAND_EXPORT, &[], |_, _| Ok(Command::Export)),
        command("delete", words::COMMAND_DELETE, &[], |_, _| Ok(Command::Delete)),
    ];
    let manage = vec![
        command("clock", words::COMMAND_CLOCK, &[SECONDS.spec], |given, _| {
            Ok(Command::Settings(
                SECONDS.read(given).map(Duration::from_secs).map(GuildSetting::TurnTime),
            ))
        }),
        command("tables", words::COMMAND_TABLES, &[TABLES.spec], |given, _| {
            Ok(Command::Settings(TABLES.read(given).map(GuildSetting::Tables)))
        }),
        command("timezone", words::COMMAND_TIMEZONE, &[ZONE.spec], |given, _| {
            let zone =
                ZONE.read(given).map(|name| Zone::named(&name).ok_or(BadCommand::UnknownZone));
            Ok(Command::Settings(zone.transpose()?.map(GuildSetting::Zone)))
        }),
        command("language", words::COMMAND_LANGUAGE, &[LANGUAGE.spec], |given, _| {
            let language = LANGUAGE.read(given).map(|name| Language::named(&name));
            Ok(Command::Settings(language.map(GuildSetting::Language)))
        }),
        command("overview", words::COMMAND_OVERVIEW, &[], |_, _| Ok(Command::Overview)),
        command("remove", words::COMMAND_REMOVE, &[PLAYER.spec, NAME.spec], remove),
        command("reset", words::COMMAND_RESET, &[], |_, _| Ok(Command::Reset)),
    ];
    vec![
        command("daily", words::COMMAND_DAILY, &[], |_, _| Ok(Command::Daily)),
        command(
            "tournament",
            words::COMMAND_TOURNAMENT,
            &[RUN_GAME.spec, HEATS.spec],
            |given, _| {
                Ok(Command::Tournament(
                    RUN_GAME.read(given).unwrap_or(games::ALL[0]),
                    HEATS.read(given).unwrap_or(3) as u32,
                ))
            },
        ),
        command("roll", words::COMMAND_ROLL, &[COUNT.spec], |given, _| {
            Ok(Command::Roll(COUNT.read(given).unwrap_or(2)))
        }),
        command("board", words::COMMAND_BOARD, &[RUNNING.spec], |given, _| {
            Ok(Command::Board(RUNNING.read(given).map(GameId)))
        }),
        command("stop", words::COMMAND_STOP, &[RUNNING.spec], |given, _| {
            Ok(Command::Stop(RUNNING.read(given).map(GameId)))
        }),
        command(
            "leaderboard",
            words::COMMAND_LEADERBOARD,
            &[TABLE.spec, PERIOD.spec, BY.spec],
            leaderboard,
        ),
        command("stats", words::COMMAND_STATS, &[WHOSE.spec], |given, _| {
            Ok(Command::Stats(WHOSE.read(given)))
        }),
        command("review", words::COMMAND_REVIEW, &[NUMBER.spec], |given, _| {
            Ok(Command::Review(NUMBER.read(given).map(GameId)))
        }),
        command("verify", words::COMMAND_VERIFY, &[NUMBER.spec], |given, _| {
            Ok(Command::Verify(NUMBER.read(given).map(GameId)))
        }),
        command("help", words::COMMAND_HELP, &[RULES.spec], |given, _| {
            Ok(Command::Help(RULES.read(given)))
        }),
        CommandSpec::group("mydata", words::COMMAND_MYDATA, mydata),
        CommandSpec {
            for_managers: true,
            ..CommandSpec::group("manage", words::COMMAND_MANAGE, manage)
        },
    ]
}

fn leaderboard(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    let period = PERIOD.read(given).unwrap_or(Period::All);
    let table = TABLE.read(given);
    if table.as_deref() == Some("daily") {
        return match BY.read(given) {
            None | Some(By::Wins) => Ok(Command::DailyTable(period)),
            Some(_) => Err(BadCommand::Contradiction("game:daily", BY.spec.name)),
        };
    }
    Ok(Command::Leaderboard(LeaderboardChoice {
        game: table.as_deref().and_then(games::find),
        period,
        by: BY.read(given),
        page: 0,
    }))
}

fn remove(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    match (PLAYER.read(given), NAME.read(given)) {
        (Some(person), None) => Ok(Command::Remove(Whom::Person(person))),
        (None, Some(name)) => Ok(Command::Remove(Whom::Named(name))),
        (Some(_), Some(_)) => Err(BadCommand::Contradiction(PLAYER.spec.name, NAME.spec.name)),
        (None, None) => Err(BadCommand::Nobody),
    }
}
