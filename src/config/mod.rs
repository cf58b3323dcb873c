//! Settings, from the environment or from `.env` in the working directory.
//!
//! No error here repeats a value, since any of them might be a token in the wrong place.

pub mod input;
pub mod output;
pub mod signals;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Read;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::{env, fmt, fs, io};

use crate::model::GuildId;
use crate::text::unicode;

const LARGEST_ENV_FILE: u64 = 1024 * 1024;
const TOKEN_REMEDY: &str = "The token is on the Bot page of https://discord.com/developers/applications, under Reset Token";

#[derive(Debug, thiserror::Error)]
pub enum BadConfig {
    #[error(".env cannot be read: {0}")]
    File(#[from] io::Error),
    #[error(".env is not UTF-8 or UTF-16 text. Save it again as UTF-8")]
    Encoding,
    #[error(
        ".env is larger than 1 MB, so it is not a list of settings. Check that it is the right file"
    )]
    TooLarge,
    #[error("line {0} of .env cannot be read. Write it as NAME=value, and close any quotes")]
    Line(usize),
    #[error(
        "DISCORD_TOKEN is not set. Run \"dicehall setup\", or put DISCORD_TOKEN=your-token in a file called .env. {TOKEN_REMEDY}"
    )]
    NoToken,
    #[error("DISCORD_TOKEN holds {0}, not a bot token. {TOKEN_REMEDY}")]
    NotAToken(&'static str),
    #[error("{0} must be {1}")]
    Value(&'static str, &'static str),
}

/// A bot token. `Debug` does not show it.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn new(given: &str) -> Result<Self, BadConfig> {
        let given = given.trim().trim_matches(['"', '\'']);
        let prefixed =
            given.split_once(' ').filter(|(prefix, _)| prefix.eq_ignore_ascii_case("bot"));
        let token = prefixed.map_or(given, |(_, token)| token).trim();
        let only = |allowed: fn(&u8) -> bool| token.as_bytes().iter().all(allowed);
        Err(BadConfig::NotAToken(match token.len() {
            0 => return Err(BadConfig::NoToken),
            17..=20 if only(u8::is_ascii_digit) => "an application id",
            64 if only(u8::is_ascii_hexdigit) => "a public key",
            32 if !token.contains('.') => "a client secret",
            _ if !only(u8::is_ascii_graphic) => "spaces or odd characters",
            _ => return Ok(Self(format!("Bot {token}"))),
        }))
    }

    /// As it is written in `.env`.
    pub fn bare(&self) -> &str {
        self.0.trim_start_matches("Bot ")
    }

    /// The value of an `Authorization` header.
    pub fn header(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// Each setting is checked when it is asked for, so a bad token does not stop the terminal.
pub struct Config {
    file: HashMap<String, String>,
}

/// What `serve` and `doctor` need.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub token: Token,
    /// With no trailing slash.
    pub api_url: Option<String>,
    pub guild: Option<GuildId>,
    /// Interactions a second per person; 0 for no limit.
    pub flood_limit: u32,
}

impl Config {
    pub fn load() -> Result<Self, BadConfig> {
        Ok(Self { file: parse(&env_text()?)? })
    }

    /// The environment wins, and an empty value counts as none.
    fn raw(&self, name: &str) -> Option<OsString> {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .or_else(|| self.file.get(name).map(OsString::from))
    }

    fn get(&self, name: &str) -> Option<String> {
        self.raw(name).map(|value| value.to_string_lossy().trim().to_owned())
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    pub fn log_filter(&self) -> Option<String> {
        self.get("RUST_LOG")
    }

    pub fn database(&self) -> PathBuf {
        self.raw("DICEHALL_DB").map_or_else(|| "dicehall.db".into(), PathBuf::from)
    }

    /// `dicehall-play.db`, beside `dicehall.db`.
    pub fn terminal_database(&self) -> PathBuf {
        let database = self.database();
        let mut name = database.file_stem().unwrap_or_default().to_owned();
        name.push("-play");
        if let Some(extension) = database.extension() {
            name.push(".");
            name.push(extension);
        }
        database.with_file_name(name)
    }

    pub fn hosting(&self) -> Result<Hosting, BadConfig> {
        self.hosting_with(Token::new(&self.get("DISCORD_TOKEN").ok_or(BadConfig::NoToken)?)?)
    }

    pub fn hosting_with(&self, token: Token) -> Result<Hosting, BadConfig> {
        let guild = self.get("DISCORD_GUILD_ID").map(|id| id.parse::<NonZeroU64>()).transpose();
        let flood_limit = self.get("DICEHALL_FLOOD_LIMIT").map_or(Ok(5), |limit| limit.parse());
        Ok(Hosting {
            token,
            api_url: self.get("DISCORD_API_URL").as_deref().map(api_url).transpose()?,
            guild: guild
                .map_err(|_| {
                    BadConfig::Value(
                        "DISCORD_GUILD_ID",
                        "a server's id: digits only, from Copy Server ID",
                    )
                })?
                .map(|id| GuildId(id.get())),
            flood_limit: flood_limit.map_err(|_| {
                BadConfig::Value("DICEHALL_FLOOD_LIMIT", "a whole number, or 0 for no limit")
            })?,
        })
    }
}

/// What `.env` holds, which is nothing if there is no such file.
pub fn env_text() -> Result<String, BadConfig> {
    use io::ErrorKind::{IsADirectory, NotFound};
    match read_env_file() {
        Ok(bytes) if bytes.len() as u64 > LARGEST_ENV_FILE => Err(BadConfig::TooLarge),
        Ok(bytes) => unicode::decode(&bytes).ok_or(BadConfig::Encoding),
        // A folder of that name is usually a Python environment.
        Err(error) if matches!(error.kind(), NotFound | IsADirectory) => Ok(String::new()),
        Err(error) => Err(error.into()),
    }
}

/// At most one byte more than is allowed, since a device or a pipe has no length.
fn read_env_file() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(".env")?.take(LARGEST_ENV_FILE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn api_url(given: &str) -> Result<String, BadConfig> {
    let url =
        reqwest::Url::parse(given).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url =
        url.ok_or(BadConfig::Value("DISCORD_API_URL", "an address such as http://127.0.0.1:3000"))?;
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
}

/// dotenvy reads a backslash as an escape and refuses a bare space, which breaks most Windows
/// paths. Such a value is put in single quotes, where dotenvy takes it as it is.
fn protect_path(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else { return line.to_owned() };
    let value = value.trim();
    let literal = match value.strip_prefix('"') {
        Some(quoted) => {
            quoted.split_once('"').map(|(inside, _)| inside).filter(|inside| inside.contains('\\'))
        }
        None if value.starts_with(['\'', '#']) => None,
        None => {
            value.split(" #").next().map(str::trim).filter(|bare| bare.contains(['\\', ' ', '\'']))
        }
    };
    match literal {
        Some(literal) => format!("{name}='{}'", literal.replace('\'', r#"'"'"'"#)),
        None => line.to_owned(),
    }
}

pub fn parse(text: &str) -> Result<HashMap<String, String>, BadConfig> {
    let mut settings = HashMap::new();
    // One line at a time: dotenvy's errors give no line number, and quote the line itself.
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim();
        if line.starts_with('#') {
            continue;
        }
        for setting in dotenvy::from_read_iter(protect_path(line).as_bytes()) {
            let (name, value) = setting.map_err(|_| BadConfig::Line(number))?;
            if !value.is_empty() {
                settings.entry(name).or_insert(value);
            }
        }
    }
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_read_as_people_write_them() {
        for (line, value) in [
            ("A=plain", "plain"),
            ("export A = spaced  ", "spaced"),
            ("A=\"two words\" # note", "two words"),
            ("A='single $B'", "single $B"),
            ("A=Bot abc.def", "Bot abc.def"),
            (r"A=C:\new data\dicehall.db # note", r"C:\new data\dicehall.db"),
            (r#"A="C:\Users\O'Neil\t.db""#, r"C:\Users\O'Neil\t.db"),
            ("A=\r\nA=second\rA=third", "second"),
            ("# it's a = comment\nA=after", "after"),
        ] {
            assert_eq!(parse(line).unwrap()["A"], value, "{line}");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_number_only() {
        for bad in ["hunter2", "A=\"hunter2", "A='hunter2", "A B=hunter2"] {
            let error = parse(&format!("B=1\r\n\r\n{bad}\r\nC=2")).unwrap_err();
            assert!(matches!(error, BadConfig::Line(3)), "{bad}");
            assert!(!format!("{error} {error:?}").contains("hunter2"));
        }
    }

    #[test]
    fn other_credentials_are_recognised() {
        let named = |given: &str| Token::new(given).unwrap_err().to_string();
        assert!(named("123456789012345678").contains("application id"));
        assert!(named(&"ab".repeat(32)).contains("public key"));
        assert!(named(&"Zx-_".repeat(8)).contains("client secret"));
        assert_eq!(Token::new(" Bot a.b.c ").unwrap().header(), "Bot a.b.c");
    }
}
