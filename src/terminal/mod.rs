//! The terminal conversation: the same host and views, as scrolling text.

mod args;
mod colour;
mod conversation;
pub mod editor;
mod keyboard;
mod offers;
mod print;
pub mod typed;

pub use self::args::PlayArgs;
use self::conversation::Conversation;
use self::keyboard::Keyboard;
use self::print::Printer;
use crate::host::{Host, Venue, WallClock};
use crate::store::Store;
use crate::text::words;
use crate::view::pages;

/// Plays until the input ends. Says whether the one command, if there was one, was carried out.
pub async fn play(args: PlayArgs, store: Store, clock: WallClock) -> anyhow::Result<bool> {
    let PlayArgs { name, dice, language, mut command } = args;
    let mut keyboard = Keyboard::new()?;
    let printer = Printer { language };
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
        if let Some(line) = typed_early
            && command.is_none()
        {
            conversation.typed_command(&line).await;
        }
        carried_out = conversation.run(command).await;
    }
    host.handle.close().await;
    host.running.await?;
    Ok(carried_out)
}
