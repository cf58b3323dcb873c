//! Runs the games for any front end.
//!
//! [`serve`] answers what only needs reading, and queues the rest for the one loop in `runner`.
//! That loop applies it to the pure `LiveGames`, commits, and only then answers.

pub mod analysis;
mod contests;
mod dispatch;
mod events;
mod handle;
mod live;
mod reads;
mod requests;
mod rolls;
mod runner;
mod seating;
mod suggestions;
#[cfg(test)]
mod tests;
mod time;

pub use dispatch::serve;
pub use events::Event;
pub use handle::HostHandle;
pub use live::Venue;
pub use reads::shared_language;
pub use runner::Host;
pub use suggestions::suggest;
pub use time::now;

use crate::model::{ChannelId, GameId, GuildSettings, MessageId, Person, Place, UserId, Version};
use crate::requests::Action;
use crate::requests::commands::{Command, OptionValue};
use crate::text::{Language, Line, Moment, Phrase};
use crate::view::View;
use crate::view::board::Board;

/// Who is asking, and from where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub place: Place,
    pub person: Person,
    pub rights: Rights,
    /// Whether the thread that they are in is locked, if Discord says.
    pub locked: Option<bool>,
    /// The message whose button was pressed.
    pub message: Option<MessageId>,
    /// Their own, for what only they see.
    pub language: Language,
    /// A Community server's. Other servers do not choose theirs.
    pub community_language: Option<Language>,
}

impl Caller {
    /// The language of what they set going for others to see.
    pub fn shared_language(&self, settings: &GuildSettings) -> Language {
        settings.language.or(self.community_language).unwrap_or(self.language)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights {
    pub manage_messages: bool,
    pub manage_server: bool,
    pub manage_threads: bool,
}

#[derive(Clone, Debug)]
pub enum Request {
    Command(Command),
    Press(Action),
    /// What was typed into the form that this button opened.
    Submit(Action, String),
    /// What was typed at a game's prompt in the terminal.
    Key(String),
}

/// The one answer to a request. Whatever it shows is saved already.
///
/// On the loop a board is only its game's id, since it is drawn after the commit.
#[derive(Clone, Debug)]
pub enum Response<B = Board> {
    Private(View),
    Public(View),
    /// In place of the message that was pressed.
    Replace(View),
    /// A board in a new message.
    Post(B),
    /// A board in place of the one that was pressed.
    Update(B),
    Form(Form),
}

/// Asks for one line of text, which comes back in [`Request::Submit`].
#[derive(Clone, Debug)]
pub struct Form {
    pub action: Action,
    pub title: Phrase,
    pub label: Phrase,
}

/// A value to suggest for an option that is being typed.
#[derive(Clone, Debug)]
pub struct Suggested {
    pub label: Line,
    pub value: OptionValue,
}

/// Something to show that nobody is waiting on an answer for.
#[derive(Clone, Debug)]
pub enum Notice<B = Box<Board>> {
    Paint(B),
    /// The game ended where its board cannot be painted.
    Forget(GameId),
    Remind(Reminder),
    Ping(Box<Ping>),
    Unremind(ChannelId, MessageId),
    /// A clock is due, and waits for [`HostHandle::set_received_until`] to reach the present.
    Probe,
    /// The game had been asleep because its board was out of the bot's reach.
    Woken(GameId),
}

/// A new message beside a tournament's own, for however many people it notifies.
#[derive(Clone, Debug)]
pub struct Ping {
    pub contest: GameId,
    pub channel: ChannelId,
    pub view: View,
    pub language: Language,
}

/// A player has used half their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub game: GameId,
    pub version: Version,
    pub place: Place,
    pub board: MessageId,
    pub user: UserId,
    pub deadline: Moment,
    /// Whether it warns a lobby's opener, and not the player on turn.
    pub is_for_lobby: bool,
    pub language: Language,
}
