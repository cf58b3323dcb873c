//! What is wrong with the settings. No error repeats a value, since any might be a misplaced token.

use std::io;

use super::OtherToken;

const TOKEN_REMEDY: &str = "The token is on the Bot page of https://discord.com/developers/applications, under Reset Token";

#[derive(Debug, thiserror::Error)]
pub enum BadConfig {
    #[error(".env cannot be read: {0}")]
    File(#[from] io::Error),
    #[error(".env is not UTF-8 text. Open it, and save it as UTF-8")]
    Encoding,
    #[error(
        ".env is larger than 1 MB, so it is not a list of settings. Check that it is the right file"
    )]
    TooLarge,
    #[error(
        "line {0} of .env cannot be read. Write it as NAME=value, close any quotes, and give a comment with an apostrophe a line of its own. If the line looks right, look for those in the lines above it, and save it as UTF-8"
    )]
    Line(usize),
    #[error(
        "DISCORD_TOKEN is not set. Run \"dicehall setup\", or put DISCORD_TOKEN=your-token in a file called .env. {TOKEN_REMEDY}"
    )]
    NoToken,
    #[error("DISCORD_TOKEN holds {0}, not a bot token. {TOKEN_REMEDY}")]
    NotAToken(&'static str),
    #[error("DISCORD_TOKEN is not set. {0}")]
    MisplacedToken(OtherToken),
    #[error("DISCORD_TOKEN holds {0}, not a bot token. {1}")]
    WrongToken(&'static str, OtherToken),
    #[error("the file that DISCORD_TOKEN_FILE names cannot be read: {0}")]
    TokenFile(io::Error),
    #[error(
        "the file that DISCORD_TOKEN_FILE names must hold the bot token and nothing else. {TOKEN_REMEDY}"
    )]
    NoTokenInFile,
    #[error("DISCORD_TOKEN and DISCORD_TOKEN_FILE give different tokens. Unset one of them")]
    TwoTokens,
    #[error("{0} must be {1}")]
    Value(&'static str, &'static str),
}
