//! How a command is declared, and how its options are read.

use std::marker::PhantomData;

use super::{
    Account, BadCommand, Command, Invocation, OptionKind, OptionSpec, OptionValue, Suggestion,
};
use crate::games::{self, RunGame, Spec};
use crate::model::daily::PickedRole;
use crate::model::leaderboard::By;
use crate::model::{GameId, Period, Person, Place, UserId};
use crate::text::Phrase;

/// Turns options that are checked already into a command, for this caller.
type Read = fn(&Invocation, UserId) -> Result<Command, BadCommand>;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: Phrase,
    pub options: Vec<OptionSpec>,
    pub subcommands: Vec<CommandSpec>,
    pub scope: Scope,
    pub(super) read: Read,
}

/// Where a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// On a person's own account too.
    Anywhere,
    /// Only with a server's install.
    Servers,
    /// As `Servers`, for people with Manage Server.
    Managers,
}

impl CommandSpec {
    #[must_use]
    pub(super) fn only_for(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub fn is_offered_in(&self, place: Place) -> bool {
        self.scope == Scope::Anywhere || !place.is_group()
    }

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
            scope: Scope::Anywhere,
            read,
        }
    }

    pub(super) fn group(name: &'static str, about: Phrase, subcommands: Vec<Self>) -> Self {
        Self { subcommands, ..Self::new(name, about, &[], |_, _| Err(BadCommand::Unknown)) }
    }
}

/// An option whose value reads as a `T`.
pub(super) struct TypedOption<T> {
    pub spec: OptionSpec,
    value: PhantomData<T>,
}

impl<T: FromValue> TypedOption<T> {
    pub const fn new(name: &'static str, kind: OptionKind, about: Phrase) -> Self {
        Self { spec: OptionSpec { name, about, kind, suggests: None }, value: PhantomData }
    }

    pub const fn suggesting(mut self, suggestion: Suggestion) -> Self {
        self.spec.suggests = Some(suggestion);
        self
    }

    pub fn read(&self, invocation: &Invocation) -> Option<T> {
        T::from_value(invocation.value(self.spec.name)?)
    }
}

pub(super) trait FromValue: Sized {
    fn from_value(value: &OptionValue) -> Option<Self>;
}

macro_rules! from_values {
    ($($type:ty: $pattern:pat => $read:expr;)*) => {$(
        impl FromValue for $type {
            fn from_value(value: &OptionValue) -> Option<Self> {
                if let $pattern = value { $read } else { None }
            }
        }
    )*};
}

from_values! {
    bool: OptionValue::Flag(flag) => Some(*flag);
    i64: OptionValue::Number(number) => Some(*number);
    u8: OptionValue::Number(number) => (*number).try_into().ok();
    u32: OptionValue::Number(number) => (*number).try_into().ok();
    u64: OptionValue::Number(number) => (*number).try_into().ok();
    usize: OptionValue::Number(number) => (*number).try_into().ok();
    GameId: OptionValue::Number(number) => (*number).try_into().ok().map(GameId);
    String: OptionValue::Word(word) => Some(word.clone());
    Period: OptionValue::Word(word) => word.parse().ok();
    By: OptionValue::Word(word) => word.parse().ok();
    &'static Spec: OptionValue::Word(word) => games::find(word);
    RunGame: OptionValue::Word(word) => RunGame::named(word);
    PickedRole: OptionValue::Role(role) => Some(*role);
    Person: OptionValue::User(person, _) => Some(person.clone());
    (Person, Account): OptionValue::User(person, account) => Some((person.clone(), *account));
}
