//! The bot's token.

use std::fmt;

use super::BadConfig;

/// `Debug` does not show it.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// Takes a token as it is pasted: perhaps in quotes, or with `Bot` before it.
    pub fn new(given: &str) -> Result<Self, BadConfig> {
        let given = given.trim().trim_matches(['"', '\'']);
        let token = match given.split_once(' ') {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim(),
            _ => given.trim(),
        };
        if token.is_empty() {
            return Err(BadConfig::NoToken);
        }
        match mistaken_for_a_token(token) {
            Some(what) => Err(BadConfig::NotAToken(what)),
            None => Ok(Self(format!("Bot {token}"))),
        }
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

/// The developer portal shows several values beside the token, and people copy the wrong one.
fn mistaken_for_a_token(text: &str) -> Option<&'static str> {
    let only = |allowed: fn(&u8) -> bool| text.as_bytes().iter().all(allowed);
    match text.len() {
        17..=20 if only(u8::is_ascii_digit) => Some("an application id"),
        64 if only(u8::is_ascii_hexdigit) => Some("a public key"),
        32 if !text.contains('.') => Some("a client secret"),
        _ if !only(u8::is_ascii_graphic) => Some("spaces or odd characters"),
        _ => None,
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_credentials_are_recognised() {
        let named = |given: &str| Token::new(given).unwrap_err().to_string();
        assert!(named("123456789012345678").contains("application id"));
        assert!(named(&"ab".repeat(32)).contains("public key"));
        assert!(named(&"Zx-_".repeat(8)).contains("client secret"));
        assert_eq!(Token::new(" Bot a.b.c ").unwrap().header(), "Bot a.b.c");
    }
}
