//! The terminal conversation: the same host and views, as scrolling text.

mod colour;
mod conversation;
pub mod editor;
mod keyboard;
mod print;
pub mod typed;

use anyhow::bail;

use self::conversation::Conversation;
use self::keyboard::Keyboard;
use self::print::Printer;
use crate::host::{Host, Venue, WallClock};
use crate::model::UserId;
use crate::requests::commands::{self, Command};
use crate::store::Store;
use crate::text::{Language, words};
use crate::view::pages;

/// What `dicehall play` was given.
#[derive(Debug, Default)]
pub struct PlayArgs {
    pub name: Option<String>,
    pub dice: Option<Vec<u8>>,
    pub language: Language,
    /// Played once, in place of the prompt.
    pub command: Option<typed::Typed>,
}

impl PlayArgs {
    /// Checks the arguments before anything is asked or opened.
    pub fn new(
        name: Option<String>,
        dice: Option<Vec<u8>>,
        language: Option<&str>,
        command: &[String],
    ) -> anyhow::Result<Self> {
        let Some(language) = language.map_or(Some(Language::ENGLISH), Language::named) else {
            let known: Vec<_> = Language::all().map(Language::locale).collect();
            bail!("--language takes one of {}", known.join(", "));
        };
        let explain = |bad| anyhow::Error::msg(Printer { language }.text(pages::bad_command(&bad)));
        let typed = (!command.is_empty())
            .then(|| typed::read(&command.join(" ")))
            .transpose()
            .map_err(explain)?;
        let command = typed
            .as_ref()
            .map(|typed| commands::parse(&typed.invocation, UserId(0)))
            .transpose()
            .map_err(explain)?;
        let has_own_dice =
            matches!(&command, Some(Command::Open(game)) if game.spec.is_open_to_anyone());
        if let Some(value) =
            dice.iter().flatten().find(|&&value| value == 0 || (value > 6 && !has_own_dice))
        {
            bail!("--dice takes values from 1 to 6, not {value}");
        }
        let is_for_anyone = matches!(
            command,
            Some(
                Command::Leaderboard(_)
                    | Command::Help(_)
                    | Command::Review(_)
                    | Command::Verify(_)
            )
        );
        Ok(Self { name: name.or(is_for_anyone.then(String::new)), dice, language, command: typed })
    }
}

/// Plays until the input ends. Says whether the one command, if there was one, was carried out.
pub async fn play(args: PlayArgs, store: Store, clock: WallClock) -> anyhow::Result<bool> {
    let PlayArgs { name, dice, language, mut command } = args;
    let (mut keyboard, printer) = (Keyboard::new()?, Printer { language });
    let host = Host::start(store, Venue::Terminal { dice }, clock).await?;
    if let Some(warning) = command.as_mut().and_then(|typed| typed.warning.take()) {
        printer.line(warning);
    }
    let mut typed_early = None;
    let name = match name {
        Some(name) => Some(name),
        None => loop {
            match keyboard.ask(&printer.text(words::ASK_NAME)).await {
                Some(line) if line.eq_ignore_ascii_case("help") => {
                    printer.page(&pages::terminal_commands())
                }
                Some(line) if line.starts_with('/') => typed_early = Some(line),
                name => break name,
            }
        },
    };
    let mut carried_out = true;
    if let Some(name) = name {
        let mut conversation = Conversation::new(
            host.handle.clone(),
            host.notices,
            keyboard,
            printer,
            typed::person(&name),
        );
        conversation.close_leftovers().await;
        if !name.is_empty() {
            conversation.greet();
        }
        if let Some(line) = typed_early.filter(|_| command.is_none()) {
            conversation.typed_command(&line).await;
        }
        carried_out = conversation.run(command).await;
    }
    host.handle.close().await;
    host.running.await?;
    Ok(carried_out)
}
