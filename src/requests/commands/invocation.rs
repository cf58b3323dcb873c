//! A command as it arrives, and what can be wrong with it.

use super::{OptionKind, OptionSpec, Suggestion};
use crate::model::Person;
use crate::model::daily::PickedRole;
use crate::text::unicode::ascii_digits;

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
    Role(PickedRole),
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

impl Invocation {
    pub(super) fn value(&self, option: &str) -> Option<&OptionValue> {
        self.options.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    /// A client may send a suggested game's label, `#12 · Pig`, in place of its number.
    pub(super) fn with_labels_read(&self, options: &[OptionSpec]) -> Self {
        let mut read = self.clone();
        for (name, value) in &mut read.options {
            let suggests = options
                .iter()
                .find(|option| option.name == name)
                .and_then(|option| option.suggests);
            if let Some(Suggestion::FinishedGames | Suggestion::LiveGames) = suggests
                && let OptionValue::Word(label) = value
                && let Some(number) = number_in(label)
            {
                *value = OptionValue::Number(number);
            }
        }
        read
    }

    /// Checks each value against its option. Discord's own checks are not relied on.
    pub(super) fn check(&self, options: &[OptionSpec]) -> Result<(), BadCommand> {
        for (name, value) in &self.options {
            let Some(option) = options.iter().find(|option| option.name == name) else {
                let known = options.iter().map(|option| option.name);
                return Err(BadCommand::UnknownOption(known.collect()));
            };
            if !value.fits(option.kind) {
                return Err(BadCommand::Value(option.name, option.kind));
            }
        }
        Ok(())
    }
}

fn number_in(label: &str) -> Option<i64> {
    let first_part = label.split('·').next()?;
    ascii_digits(first_part).trim().trim_start_matches('#').parse().ok()
}

impl OptionValue {
    fn fits(&self, kind: OptionKind) -> bool {
        match (kind, self) {
            (OptionKind::Range(low, high), Self::Number(number)) => (low..=high).contains(number),
            (OptionKind::Positive, Self::Number(number)) => (1..=u32::MAX.into()).contains(number),
            (OptionKind::Numbers(all), Self::Number(number)) => all.contains(number),
            (OptionKind::OneOf(choices), Self::Word(word)) => choices.allow(word),
            (OptionKind::Integer, Self::Number(_))
            | (OptionKind::Flag, Self::Flag(_))
            | (OptionKind::Text, Self::Word(_))
            | (OptionKind::Role, Self::Role(_))
            | (OptionKind::User, Self::User(..)) => true,
            _ => false,
        }
    }
}
