//! Checks an [`Invocation`] against the list. Discord's own checks are not relied on.

use std::time::Duration;

use super::{
    Account, Against, Command, CommandSpec, FirstMove, Given, Invocation, Opening, Period,
    TableChoice, Whom, Worded, all,
};
use crate::games::{self, Capacity, Company, Spec};
use crate::model::commands::{OptionKind, OptionSpec};
use crate::model::{GameId, Name, Person, UserId};
use crate::rules::{Dice, Level, Options, Setup};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCommand {
    #[error("There is no such command. `/help` lists them.")]
    Unknown,
    #[error("`/{0}` needs one of these after it: {1}.")]
    Subcommand(&'static str, String),
    #[error("That command has no such option. Its options are: {0}.")]
    UnknownOption(String),
    #[error("`{0}` must be {1}.")]
    Value(&'static str, String),
    #[error("`{0}` and `{1}` contradict each other. Give only one.")]
    Contradiction(&'static str, &'static str),
    #[error("You cannot challenge yourself. Leave out `opponent` to play the Computer.")]
    Yourself,
    #[error(
        "Other bots cannot press buttons. Challenge a person, or leave out `opponent` to play the Computer."
    )]
    OtherBot,
    #[error("Say who: give `player`, or the `name` on the leaderboard.")]
    Nobody,
}

fn listed(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    if words.is_empty() { "none".to_owned() } else { words.join(", ") }
}

fn check(option: &OptionSpec, given: &Given) -> Result<(), BadCommand> {
    let (number, word) = match given {
        Given::Number(number) => (Some(*number), None),
        Given::Word(word) => (None, Some(word.as_str())),
        _ => (None, None),
    };
    let within = |low, high| number.is_some_and(|number| (low..=high).contains(&number));
    let (fits, expected) = match option.kind {
        OptionKind::Flag => (matches!(given, Given::Flag(_)), "true or false".to_owned()),
        OptionKind::Integer => (number.is_some(), "a whole number".to_owned()),
        OptionKind::Range(low, high) => {
            (within(low, high), format!("a whole number from {low} to {high}"))
        }
        OptionKind::Handicap => (within(1, u32::MAX.into()), "a positive whole number".to_owned()),
        OptionKind::Numbers(all) => {
            (number.is_some_and(|n| all.contains(&n)), format!("one of {}", listed(all)))
        }
        OptionKind::Words(all) => {
            (word.is_some_and(|w| all.contains(&w)), format!("one of {}", listed(all)))
        }
        OptionKind::Game => (
            word.and_then(games::find).is_some(),
            format!("one of {}", listed(games::ALL.iter().map(|spec| spec.name))),
        ),
        OptionKind::Text => (word.is_some(), "text".to_owned()),
        OptionKind::User => (matches!(given, Given::User(..)), "a person".to_owned()),
    };
    if fits { Ok(()) } else { Err(BadCommand::Value(option.name, expected)) }
}

impl Invocation {
    /// The command or subcommand that is meant.
    pub fn spec(&self) -> Result<&'static CommandSpec, BadCommand> {
        let command =
            all().iter().find(|spec| spec.name == self.name).ok_or(BadCommand::Unknown)?;
        if command.subcommands.is_empty() {
            return Ok(command);
        }
        let names = || listed(command.subcommands.iter().map(|sub| sub.name));
        let meant =
            command.subcommands.iter().find(|sub| Some(sub.name) == self.subcommand.as_deref());
        meant.ok_or_else(|| BadCommand::Subcommand(command.name, names()))
    }

    fn get(&self, name: &str) -> Option<&Given> {
        self.options.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        let Given::Number(number) = self.get(name)? else { return None };
        T::try_from(*number).ok()
    }

    fn word(&self, name: &str) -> Option<&str> {
        let Given::Word(word) = self.get(name)? else { return None };
        Some(word)
    }

    fn person(&self, name: &str) -> Option<(Person, Account)> {
        let Given::User(person, account) = self.get(name)? else { return None };
        Some((person.clone(), *account))
    }
}

pub fn parse(given: &Invocation, caller: UserId) -> Result<Command, BadCommand> {
    let spec = given.spec()?;
    for (name, value) in &given.options {
        let names =
            || BadCommand::UnknownOption(listed(spec.options.iter().map(|option| option.name)));
        check(spec.options.iter().find(|option| option.name == name).ok_or_else(names)?, value)?;
    }
    if let Some(game) = games::find(&given.name) {
        return opening(game, given, caller).map(|opening| Command::Open(Box::new(opening)));
    }
    let game = given.word("game").and_then(games::find);
    let player = given.person("player").map(|(person, _)| person);
    Ok(match spec.name {
        "roll" => Command::Roll(given.number("count").unwrap_or(2)),
        "board" => Command::Board,
        "stop" => Command::Stop,
        "leaderboard" => Command::Leaderboard(TableChoice {
            game,
            period: given.word("period").and_then(Worded::named).unwrap_or(Period::All),
            by: given.word("by").and_then(Worded::named),
            page: 0,
        }),
        "stats" => Command::Stats(player),
        "review" => Command::Review(given.number("game").map(GameId)),
        "verify" => Command::Verify(given.number("game").map(GameId)),
        "help" => Command::Help(game),
        "export" => Command::Export,
        "delete" => Command::Delete,
        "clock" => Command::Clock(given.number("seconds").map(Duration::from_secs)),
        "remove" => Command::Remove(match (player, given.word("name")) {
            (Some(person), None) => Whom::Person(person),
            (None, Some(name)) => Whom::Named(Name::new(name)),
            (Some(_), Some(_)) => return Err(BadCommand::Contradiction("player", "name")),
            (None, None) => return Err(BadCommand::Nobody),
        }),
        "reset" => Command::Reset,
        _ => return Err(BadCommand::Unknown),
    })
}

fn against(spec: &Spec, given: &Invocation, caller: UserId) -> Result<Against, BadCommand> {
    match (given.person("opponent"), given.number("players")) {
        _ if matches!(spec.capacity, Capacity::Open(_)) => Ok(Against::Anyone),
        (Some(_), Some(_)) => Err(BadCommand::Contradiction("opponent", "players")),
        (Some((person, _)), None) if person.id == caller => Err(BadCommand::Yourself),
        (Some((person, Account::Human)), None) => Ok(Against::Opponent(person)),
        (Some((_, Account::OtherBot)), None) => Err(BadCommand::OtherBot),
        (Some((_, Account::ThisBot)) | None, None) => Ok(Against::Computer),
        (None, Some(seats)) => Ok(Against::Lobby(seats)),
    }
}

fn opening(spec: &'static Spec, given: &Invocation, caller: UserId) -> Result<Opening, BadCommand> {
    let against = against(spec, given, caller)?;
    let level = given.word("computer").and_then(Level::named);
    let is_handicap = |option: &&OptionSpec| {
        option.kind == OptionKind::Handicap && given.get(option.name).is_some()
    };
    let handicap = spec.options.iter().find(is_handicap).map(|option| option.name);
    let seed = given.number("seed");
    let practice = given.get("practice");

    let about_computer = handicap.or(level.map(|_| "computer"));
    if let (Against::Opponent(_), Some(option)) = (&against, about_computer) {
        return Err(BadCommand::Contradiction("opponent", option));
    }
    if let (Some(Level::Perfect), Some(option)) = (level, handicap) {
        return Err(BadCommand::Contradiction("computer:perfect", option));
    }
    let unranked_by = handicap.or(seed.map(|_| "seed"));
    if let (Some(Given::Flag(false)), Some(option)) = (practice, unranked_by) {
        return Err(BadCommand::Contradiction("practice:false", option));
    }

    let typed_move = match spec.capacity {
        Capacity::Open(form) => Some(form.option),
        Capacity::UpTo(_) => None,
    };
    let mut options = Options::default();
    for name in
        spec.options.iter().map(|option| option.name).filter(|&name| Some(name) != typed_move)
    {
        options = match given.get(name) {
            Some(Given::Flag(flag)) => options.or(name, *flag),
            Some(Given::Number(number)) => options.or(name, *number),
            Some(Given::Word(word)) => options.or(name, word.as_str()),
            Some(Given::User(..)) | None => options,
        };
    }
    let company = if against == Against::Computer { Company::Computer } else { Company::People };
    let setup = Setup {
        computer: level.unwrap_or(Level::Casual),
        dice: seed.map_or(Dice::Committed, Dice::Seed),
        practice: unranked_by.is_some() || practice == Some(&Given::Flag(true)),
        ..Setup::new(spec.name, (spec.defaults)(options, company), Vec::new())
    };
    let first_move = typed_move
        .and_then(|option| given.number::<i64>(option))
        .map(|number| FirstMove { text: number.to_string(), alone: given.options.len() == 1 });
    Ok(Opening { spec, setup, against, first_move })
}
