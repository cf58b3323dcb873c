//! How a command's options are declared. Discord's registration and the terminal both read these.

use std::marker::PhantomData;

use super::{Account, Invocation, OptionValue, Worded};
use crate::games::{self, Spec};
use crate::model::Person;
use crate::text::{Language, Name, Phrase};

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: OptionKind,
    /// What is suggested while its value is typed.
    pub suggests: Option<Suggestion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The caller's recent games.
    FinishedGames,
    /// The names on this server's tables.
    Names,
    /// The games in this channel.
    LiveGames,
    Zones,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Flag,
    Integer,
    /// An integer from the first to the second.
    Range(i64, i64),
    /// A positive integer that changes how the casual Computer plays, which makes a game practice.
    Handicap,
    /// An integer that is a move in a game open to anyone, and no part of its set-up.
    Move,
    Numbers(&'static [i64]),
    Words(&'static [&'static str]),
    /// The command name of a game in the list.
    Game,
    /// As `Game`, or the daily.
    Table,
    /// A locale, or `auto`.
    Language,
    Text,
    User,
}

impl OptionKind {
    /// The words that an option of this kind takes, if it takes only a few.
    pub fn words(self) -> Vec<&'static str> {
        let games = games::ALL.iter().map(|spec| spec.name);
        match self {
            Self::Words(words) => words.to_vec(),
            Self::Game => games.collect(),
            Self::Table => games.chain(["daily"]).collect(),
            Self::Language => {
                ["auto"].into_iter().chain(Language::all().map(Language::locale)).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, about: Phrase) -> Self {
        Self { name, about, kind, suggests: None }
    }
}

/// An option whose value reads as a `T`.
pub(super) struct TypedOption<T> {
    pub spec: OptionSpec,
    value: PhantomData<T>,
}

impl<T: FromValue> TypedOption<T> {
    pub const fn new(name: &'static str, kind: OptionKind, about: Phrase) -> Self {
        Self { spec: OptionSpec::new(name, kind, about), value: PhantomData }
    }

    pub const fn suggesting(mut self, suggestion: Suggestion) -> Self {
        self.spec.suggests = Some(suggestion);
        self
    }

    pub fn read(&self, invocation: &Invocation) -> Option<T> {
        T::from_value(invocation.get(&self.spec)?)
    }
}

pub(super) trait FromValue: Sized {
    fn from_value(given: &OptionValue) -> Option<Self>;
}

macro_rules! option_values {
    ($($type:ty: $given:pat => $value:expr;)*) => {$(
        impl FromValue for $type {
            fn from_value(given: &OptionValue) -> Option<Self> {
                if let $given = given { $value } else { None }
            }
        }
    )*};
}

option_values! {
    bool: OptionValue::Flag(flag) => Some(*flag);
    i64: OptionValue::Number(number) => Some(*number);
    u64: OptionValue::Number(number) => (*number).try_into().ok();
    usize: OptionValue::Number(number) => (*number).try_into().ok();
    String: OptionValue::Word(word) => Some(word.clone());
    Name: OptionValue::Word(word) => Some(Name::new(word));
    &'static Spec: OptionValue::Word(word) => games::find(word);
    Person: OptionValue::User(person, _) => Some(person.clone());
    (Person, Account): OptionValue::User(person, account) => Some((person.clone(), *account));
}

impl<W: Worded> FromValue for W {
    fn from_value(given: &OptionValue) -> Option<Self> {
        if let OptionValue::Word(word) = given { W::named(word) } else { None }
    }
}
