//! Checks an [`Invocation`] against the list. Discord's own checks are not relied on.

use super::{Command, CommandSpec, OptionKind, OptionSpec, all};
use crate::model::{Person, UserId};
use crate::text::Language;

/// A command as it was given, before anything is checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Invocation {
    pub name: String,
    pub subcommand: Option<String>,
    pub options: Vec<(String, OptionValue)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionValue {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCommand {
    Unknown,
    /// The command, and the subcommands that it has.
    Subcommand(&'static str, Vec<&'static str>),
    /// With the options that the command has.
    UnknownOption(Vec<&'static str>),
    Value(&'static str, OptionKind),
    Contradiction(&'static str, &'static str),
    Yourself,
    OtherBot,
    Nobody,
    UnknownZone,
}

fn check(option: &OptionSpec, given: &OptionValue) -> Result<(), BadCommand> {
    let fits = match (option.kind, given) {
        (OptionKind::Range(low, high), OptionValue::Number(number)) => {
            (low..=high).contains(number)
        }
        (OptionKind::Handicap, OptionValue::Number(number)) => {
            (1..=u32::MAX.into()).contains(number)
        }
        (OptionKind::Numbers(all), OptionValue::Number(number)) => all.contains(number),
        (OptionKind::Language, OptionValue::Word(word)) => {
            word == "auto" || Language::named(word).is_some()
        }
        (OptionKind::Words(_) | OptionKind::Game | OptionKind::Table, OptionValue::Word(word)) => {
            option.kind.words().contains(&word.as_str())
        }
        (OptionKind::Integer | OptionKind::Move, OptionValue::Number(_))
        | (OptionKind::Flag, OptionValue::Flag(_))
        | (OptionKind::Text, OptionValue::Word(_))
        | (OptionKind::User, OptionValue::User(..)) => true,
        _ => false,
    };
    if fits { Ok(()) } else { Err(BadCommand::Value(option.name, option.kind)) }
}

impl Invocation {
    /// The command or subcommand that is meant.
    pub fn spec(&self) -> Result<&'static CommandSpec, BadCommand> {
        let command =
            all().iter().find(|spec| spec.name == self.name).ok_or(BadCommand::Unknown)?;
        if command.subcommands.is_empty() {
            return Ok(command);
        }
        let names = || command.subcommands.iter().map(|sub| sub.name).collect();
        let meant =
            command.subcommands.iter().find(|sub| Some(sub.name) == self.subcommand.as_deref());
        meant.ok_or_else(|| BadCommand::Subcommand(command.name, names()))
    }

    pub(super) fn get(&self, option: &OptionSpec) -> Option<&OptionValue> {
        self.options.iter().find(|(name, _)| name == option.name).map(|(_, value)| value)
    }
}

pub fn parse(given: &Invocation, caller: UserId) -> Result<Command, BadCommand> {
    let spec = given.spec()?;
    for (name, value) in &given.options {
        let names =
            || BadCommand::UnknownOption(spec.options.iter().map(|option| option.name).collect());
        check(spec.options.iter().find(|option| option.name == name).ok_or_else(names)?, value)?;
    }
    (spec.read)(given, caller)
}
