//! Settings, from the environment or else from `.env`.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::str::FromStr;

use super::variables::Variables;
use super::{BadConfig, OtherToken, Token, env_file};
use crate::host::WallClock;
use crate::model::GuildId;

const USUAL_FLOOD_LIMIT: u32 = 5;

/// Each setting is checked when it is asked for, so a bad token does not stop the terminal.
pub struct Config {
    file: Variables,
}

/// What `serve` and `doctor` need.
#[derive(Clone, Debug)]
pub struct Hosting {
    pub token: Token,
    /// The likelier remedy, should Discord reject `token`.
    pub other_token: Option<OtherToken>,
    /// With no trailing slash.
    pub api_url: Option<String>,
    pub guild: Option<GuildId>,
    /// Interactions a second per person; 0 for no limit.
    pub flood_limit: u32,
}

impl Config {
    pub fn load() -> Result<Self, BadConfig> {
        Ok(Self { file: env_file::parse(&env_file::read()?)? })
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some() || self.raw("DISCORD_TOKEN_FILE").is_some()
    }

    pub fn log_filter(&self) -> Option<String> {
        self.get("RUST_LOG")
    }

    pub fn clock(&self) -> Result<WallClock, BadConfig> {
        let shift = self.number("DICEHALL_CLOCK_SHIFT", "a whole number of seconds")?;
        Ok(WallClock::shifted(shift.unwrap_or(0)))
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

    pub fn other_token(&self) -> Option<OtherToken> {
        OtherToken::find(&self.file)
    }

    pub fn hosting(&self) -> Result<Hosting, BadConfig> {
        let token = Token::new(&self.get("DISCORD_TOKEN").unwrap_or_default());
        if let Some(from_file) = self.token_in_file()? {
            if token.is_ok_and(|token| token.bare() != from_file.bare()) {
                return Err(BadConfig::TwoTokens);
            }
            return self.hosting_with(from_file);
        }
        match (token, self.other_token()) {
            (Ok(token), other_token) => Ok(Hosting { other_token, ..self.hosting_with(token)? }),
            (Err(BadConfig::NoToken), Some(other)) => Err(BadConfig::MisplacedToken(other)),
            (Err(BadConfig::NotAToken(what)), Some(other)) => {
                Err(BadConfig::WrongToken(what, other))
            }
            (Err(error), _) => Err(error),
        }
    }

    fn token_in_file(&self) -> Result<Option<Token>, BadConfig> {
        let Some(path) = self.raw("DISCORD_TOKEN_FILE") else { return Ok(None) };
        match env_file::read_text(path.as_ref()).and_then(|text| Token::new(&text)) {
            Ok(token) => Ok(Some(token)),
            Err(BadConfig::File(error)) => Err(BadConfig::TokenFile(error)),
            Err(_) => Err(BadConfig::NoTokenInFile),
        }
    }

    pub fn hosting_with(&self, token: Token) -> Result<Hosting, BadConfig> {
        let guild: Option<NonZeroU64> =
            self.number("DISCORD_GUILD_ID", "a server's id: digits only, from Copy Server ID")?;
        let flood_limit =
            self.number("DICEHALL_FLOOD_LIMIT", "a whole number, or 0 for no limit")?;
        Ok(Hosting {
            token,
            other_token: None,
            api_url: self.api_url()?,
            guild: guild.map(|id| GuildId(id.get())),
            flood_limit: flood_limit.unwrap_or(USUAL_FLOOD_LIMIT),
        })
    }

    fn api_url(&self) -> Result<Option<String>, BadConfig> {
        let Some(given) = self.get("DISCORD_API_URL") else { return Ok(None) };
        match reqwest::Url::parse(&given) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => {
                Ok(Some(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned()))
            }
            _ => {
                Err(BadConfig::Value("DISCORD_API_URL", "an address such as http://127.0.0.1:3000"))
            }
        }
    }

    /// `expected` completes the error "NAME must be".
    fn number<T: FromStr>(
        &self,
        name: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, BadConfig> {
        let Some(given) = self.get(name) else { return Ok(None) };
        given.parse().map(Some).map_err(|_| BadConfig::Value(name, expected))
    }

    fn get(&self, name: &str) -> Option<String> {
        self.raw(name).map(|value| value.to_string_lossy().trim().to_owned())
    }

    /// The environment wins, and an empty value counts as none.
    fn raw(&self, name: &str) -> Option<OsString> {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .or_else(|| self.file.get(name)?.first().map(OsString::from))
    }
}
