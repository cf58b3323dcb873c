//! Every command and option. Registration, help and parsing all read this list.

use std::sync::LazyLock;
use std::time::Duration;

use super::OptionKind::{Game, Range, Text, User, Words};
use super::options::TypedOption;
use super::{
    BadCommand, By, Command, Invocation, OptionSpec, Period, TableChoice, Whom, Worded, opening,
};
use crate::games::{self, Spec};
use crate::model::{GameId, MOST_LOOSE_DICE, Name, Person, UserId};

/// Discord's integers are doubles.
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

const COUNT: TypedOption<usize> =
    TypedOption::new("count", Range(1, MOST_LOOSE_DICE as i64), "How many dice (2)");
const NUMBER: TypedOption<u64> =
    TypedOption::new("game", Range(1, LARGEST_INTEGER), "The game's number (this channel's last)");
const TABLE: TypedOption<&Spec> = TypedOption::new("game", Game, "Which game (the top of each)");
const PERIOD: TypedOption<Period> =
    TypedOption::new("period", Words(Period::WORDS), "Which results count (all)");
const BY: TypedOption<By> = TypedOption::new("by", Words(By::WORDS), "What to order by");
const WHOSE: TypedOption<Person> = TypedOption::new("player", User, "Whose record (yours)");
const RULES: TypedOption<&Spec> = TypedOption::new("game", Game, "Whose rules to show");
const SECONDS: TypedOption<u64> =
    TypedOption::new("seconds", Range(15, 24 * 60 * 60), "From 15 to 86400, which is a day");
const PLAYER: TypedOption<Person> = TypedOption::new("player", User, "Who");
const NAME: TypedOption<Name> =
    TypedOption::new("name", Text, "Their name on the leaderboard, if they have left");

/// Turns options that are checked already into a command, for this caller.
type Read = fn(&Invocation, UserId) -> Result<Command, BadCommand>;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub options: Vec<OptionSpec>,
    pub subcommands: Vec<CommandSpec>,
    /// Only in servers, for people with Manage Server.
    pub for_managers: bool,
    pub(super) read: Read,
}

impl CommandSpec {
    pub(super) fn new(
        name: &'static str,
        about: &'static str,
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

    fn group(name: &'static str, about: &'static str, subcommands: Vec<Self>) -> Self {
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
        command("export", "Get everything that the bot holds on you", &[], |_, _| {
            Ok(Command::Export)
        }),
        command("delete", "Erase everything that the bot holds on you", &[], |_, _| {
            Ok(Command::Delete)
        }),
    ];
    let manage = vec![
        command(
            "clock",
            "Set how long a move may take between people",
            &[SECONDS.spec],
            |given, _| Ok(Command::Clock(SECONDS.read(given).map(Duration::from_secs))),
        ),
        command(
            "remove",
            "Take a player off this server's leaderboards",
            &[PLAYER.spec, NAME.spec],
            remove,
        ),
        command("reset", "Start this server's leaderboards afresh", &[], |_, _| Ok(Command::Reset)),
    ];
    vec![
        command("roll", "Roll some dice, beside any game", &[COUNT.spec], |given, _| {
            Ok(Command::Roll(COUNT.read(given).unwrap_or(2)))
        }),
        command("board", "Bring the running game to the bottom of the channel", &[], |_, _| {
            Ok(Command::Board)
        }),
        command("stop", "Leave the running game, or end it as a moderator", &[], |_, _| {
            Ok(Command::Stop)
        }),
        command(
            "leaderboard",
            "This server's tables",
            &[TABLE.spec, PERIOD.spec, BY.spec],
            leaderboard,
        ),
        command("stats", "One player's record", &[WHOSE.spec], |given, _| {
            Ok(Command::Stats(WHOSE.read(given)))
        }),
        command(
            "review",
            "How much of a finished game was luck, and how much skill",
            &[NUMBER.spec],
            |given, _| Ok(Command::Review(NUMBER.read(given).map(GameId))),
        ),
        command(
            "verify",
            "Prove that a finished game's dice were not altered",
            &[NUMBER.spec],
            |given, _| Ok(Command::Verify(NUMBER.read(given).map(GameId))),
        ),
        command("help", "Rules and commands", &[RULES.spec], |given, _| {
            Ok(Command::Help(RULES.read(given)))
        }),
        CommandSpec::group("mydata", "Export or delete your own data", mydata),
        CommandSpec {
            for_managers: true,
            ..CommandSpec::group("manage", "This server's clock and leaderboards", manage)
        },
    ]
}

fn leaderboard(given: &Invocation, _: UserId) -> Result<Command, BadCommand> {
    let period = PERIOD.read(given).unwrap_or(Period::All);
    Ok(Command::Leaderboard(TableChoice {
        game: TABLE.read(given),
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
