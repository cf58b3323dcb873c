//! Checks an [`Invocation`] against the list. Discord's own checks are not relied on.

use super::{Command, CommandSpec, OptionKind, OptionSpec, all};
use crate::games;
use crate::model::{Person, UserId};

/// A command as it was given, before anything is checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Invocation {
    pub name: String,
    pub subcommand: Option<String>,
    pub options: Vec<(String, Given)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Flag(bool),
    Number(i64),
    Word(String),
    User(Person, Account),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Human,
    ThisBot,
    OtherBot,
}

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
        OptionKind::Integer | OptionKind::Move => (number.is_some(), "a whole number".to_owned()),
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

    pub(super) fn get(&self, option: &OptionSpec) -> Option<&Given> {
        self.options.iter().find(|(name, _)| name == option.name).map(|(_, value)| value)
    }
}

pub fn parse(given: &Invocation, caller: UserId) -> Result<Command, BadCommand> {
    let spec = given.spec()?;
    for (name, value) in &given.options {
        let names =
            || BadCommand::UnknownOption(listed(spec.options.iter().map(|option| option.name)));
        check(spec.options.iter().find(|option| option.name == name).ok_or_else(names)?, value)?;
    }
    (spec.read)(given, caller)
}
