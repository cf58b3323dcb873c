//! A slash command as it is typed: `/pig opponent:Mary Ann target:50`.

use sha2::{Digest, Sha256};

use crate::model::{Person, UserId};
use crate::requests::commands::{
    self, Account, BadCommand, Invocation, OptionKind, OptionSpec, OptionValue,
};
use crate::text::{Line, Name, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub invocation: Invocation,
    /// About an option that was left out so that the game can go on.
    pub warning: Option<Line>,
}

/// In the terminal a name is an identity, whatever its case.
pub fn person(name: &str) -> Person {
    let name = Name::new(name);
    let hash = Sha256::digest(if name.as_str().is_empty() {
        "player".to_owned()
    } else {
        name.as_str().to_lowercase()
    });
    Person { id: UserId(hash.iter().take(7).fold(1, |id, &byte| id << 8 | u64::from(byte))), name }
}

/// A Japanese or Chinese keyboard gives `ｒ` for `r`.
pub fn half_width(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(narrow).collect()
}

pub fn is_computer(name: &str) -> bool {
    name.eq_ignore_ascii_case("computer")
}

fn value_of(kind: OptionKind, text: &str) -> OptionValue {
    let lower = text.to_lowercase();
    match (kind, lower.as_str(), crate::text::unicode::ascii_digits(text).parse()) {
        (OptionKind::User, ..) => {
            let name = text.trim_start_matches('@');
            OptionValue::User(
                person(name),
                if is_computer(name) { Account::ThisBot } else { Account::Human },
            )
        }
        (OptionKind::Text, ..) => OptionValue::Word(text.to_owned()),
        (OptionKind::Flag, "true" | "yes" | "on", _) => OptionValue::Flag(true),
        (OptionKind::Flag, "false" | "no" | "off", _) => OptionValue::Flag(false),
        (_, _, Ok(number)) => OptionValue::Number(number),
        _ => OptionValue::Word(lower),
    }
}

/// Splits `a:1 b:two words` into names and values. A value with no name is for the first option.
fn pairs<'a>(
    words: impl Iterator<Item = &'a str>,
    options: &[OptionSpec],
) -> Vec<(String, String)> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in words {
        match (word.split_once(':'), pairs.last_mut()) {
            (Some((name, value)), _) => pairs.push((name.to_lowercase(), value.to_owned())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => {
                let first = options
                    .first()
                    .filter(|option| option.kind != OptionKind::User || options.len() == 1);
                pairs.push((first.map_or("", |option| option.name).to_owned(), word.to_owned()));
            }
        }
    }
    pairs
}

/// The command that a mistyped one most likely meant.
pub fn nearest_command(line: &str) -> Option<&'static str> {
    let typed = line.split_whitespace().next()?.trim_start_matches('/').to_lowercase();
    let distances =
        commands::all().iter().map(|spec| (strsim::osa_distance(&typed, spec.name), spec.name));
    distances
        .min()
        .filter(|&(distance, name)| distance <= name.len().div_ceil(4))
        .map(|(_, name)| name)
}

pub fn read(line: &str) -> Result<Typed, BadCommand> {
    let mut words = line.split_whitespace().peekable();
    let name = words.next().unwrap_or_default().trim_start_matches('/').to_lowercase();
    let subcommand = words.peek().map(|word| word.to_lowercase());
    let mut invocation = Invocation { name, subcommand, options: Vec::new() };
    let spec = commands::find(&invocation)?;
    if spec.name == invocation.name {
        invocation.subcommand = None;
    } else {
        words.next();
    }
    let mut warning = None;
    for (name, text) in pairs(words, &spec.options) {
        let kind = spec
            .options
            .iter()
            .find(|option| option.name == name)
            .map_or(OptionKind::Text, |option| option.kind);
        match (kind, value_of(kind, text.trim().trim_matches('"'))) {
            (OptionKind::Positive, value) if !matches!(value, OptionValue::Number(1..)) => {
                warning = Some(say!(BadHandicap, option = Line::verbatim(name)));
            }
            (_, value) => invocation.options.push((name, value)),
        }
    }
    Ok(Typed { invocation, warning })
}
