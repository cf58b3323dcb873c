//! The arguments of `dicehall play`.

use anyhow::bail;

use super::print::Printer;
use super::typed::{self, Typed};
use crate::model::UserId;
use crate::requests::commands::{self, Command};
use crate::text::Language;
use crate::view::pages;

const DIE_SIDES: u8 = 6;
#[derive(Debug, Default)]
pub struct PlayArgs {
    pub name: Option<String>,
    pub dice: Option<Vec<u8>>,
    pub language: Language,
    /// Played once, in place of the prompt.
    pub command: Option<Typed>,
}

impl PlayArgs {
    /// Checks the arguments before anything is asked or opened.
    pub fn new(
        name: Option<String>,
        dice: Option<Vec<u8>>,
        language: Option<&str>,
        words: &[String],
    ) -> anyhow::Result<Self> {
        let Some(language) = language.map_or(Some(Language::ENGLISH), Language::named) else {
            let known: Vec<_> = Language::all().map(Language::locale).collect();
            bail!("--language takes one of {}", known.join(", "));
        };
        let mut args = Self { name, dice, language, command: None };
        if words.is_empty() {
            args.check_dice(DIE_SIDES)?;
            return Ok(args);
        }

        let explain = |bad| anyhow::Error::msg(Printer { language }.text(pages::bad_command(&bad)));
        let typed = typed::read(&words.join(" ")).map_err(explain)?;
        let command = commands::parse(&typed.invocation, UserId(0)).map_err(explain)?;
        // Such a game draws a number with a die of its own.
        let has_own_dice = matches!(&command, Command::Open(game) if game.spec.is_open_to_anyone());
        args.check_dice(if has_own_dice { u8::MAX } else { DIE_SIDES })?;
        // These give everyone the same answer, so no name is asked for.
        if let Command::Leaderboard(_)
        | Command::Help(_)
        | Command::Review(_)
        | Command::Verify(_) = command
        {
            args.name.get_or_insert_default();
        }
        args.command = Some(typed);
        Ok(args)
    }

    fn check_dice(&self, sides: u8) -> anyhow::Result<()> {
        match self.dice.iter().flatten().find(|&value| !(1..=sides).contains(value)) {
            Some(value) => bail!("--dice takes values from 1 to 6, not {value}"),
            None => Ok(()),
        }
    }
}
