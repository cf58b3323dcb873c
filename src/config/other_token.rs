//! A token that is where Dicehall does not take it from. Resetting the token would not help then.

use std::env;
use std::path::Path;

use super::variables::Variables;

/// What an editor, or another bot's guide, makes of the name `.env`.
const MISNAMED_FILES: [&str; 5] = [".env.txt", "env.txt", "env", ".env.local", "dicehall.env"];
/// Longer than any name that people choose, and shorter than a token.
const LONGEST_NAME: usize = 40;
/// What was found may be another program's.
const OR_ELSE: &str =
    "If not, get a new token on the Bot page of https://discord.com/developers/applications";

/// Never holds a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherToken {
    #[error(
        "The one in the environment is used, and .env has another. Unset it in the environment"
    )]
    BehindEnvironment,
    #[error(".env has {0} DISCORD_TOKEN lines, and only the first is used. Delete the old ones")]
    OnLaterLine(usize),
    #[error("{0} is set. If that is the bot's token, rename it to DISCORD_TOKEN. {OR_ELSE}")]
    UnderName(String),
    #[error(
        "This folder has a file called {0}. If the token is in it, rename the file to .env. {OR_ELSE}"
    )]
    InFile(&'static str),
}

impl OtherToken {
    pub(super) fn find(file: &Variables) -> Option<Self> {
        let in_file = file.get("DISCORD_TOKEN").map(Vec::as_slice).unwrap_or_default();
        let in_environment = env::var("DISCORD_TOKEN").unwrap_or_default();
        let differs_from = |used: &str| in_file.iter().any(|token| token.trim() != used.trim());
        match in_file {
            _ if !in_environment.is_empty() && differs_from(&in_environment) => {
                return Some(Self::BehindEnvironment);
            }
            [first, ..] if differs_from(first) => return Some(Self::OnLaterLine(in_file.len())),
            _ => {}
        }
        let misnamed_file = MISNAMED_FILES.into_iter().find(|name| Path::new(name).is_file());
        misnamed_variable(file).map(Self::UnderName).or(misnamed_file.map(Self::InFile))
    }
}

/// `.env` is the bot's own, but the environment also holds other programs' tokens.
fn misnamed_variable(file: &Variables) -> Option<String> {
    let in_environment = env::vars_os()
        .filter(|(_, value)| !value.is_empty())
        .filter_map(|(name, _)| name.into_string().ok())
        .filter(|name| name == "TOKEN" || has_any(name, &["DISCORD", "DICEHALL", "BOT_"]));
    let is_for_a_token = |name: &String| {
        name != "DISCORD_TOKEN" && has_any(name, &["TOKEN", "DISCORD_KEY"]) && is_safe_to_show(name)
    };
    file.keys().cloned().chain(in_environment).filter(is_for_a_token).min()
}

fn has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.to_ascii_uppercase().contains(word))
}

/// A token that was pasted on a line of its own could be taken for a name.
fn is_safe_to_show(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
