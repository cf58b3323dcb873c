//! What the host gives a front end to show. All of it is saved already.

use crate::games::Spec;
use crate::model::tournament::Milestone;
use crate::model::{
    ChannelId, DayId, GameId, MessageId, Ping, Place, TournamentId, UserId, Version,
};
use crate::requests::commands::OptionValue;
use crate::requests::{Action, Audience};
use crate::text::{Language, Line, Moment, Phrase};
use crate::view::View;
use crate::view::board::Board;

/// The one answer to a request.
///
/// On the loop a board is only its game's id, since it is drawn after the commit.
#[derive(Clone, Debug)]
pub enum Response<B = Board> {
    Message(View, Audience),
    /// In place of the message that was pressed.
    Replace(View),
    /// A board in a new message.
    Post(B),
    /// A board in place of the one that was pressed.
    Update(B),
    /// A day's standings in a new message, which the front end may keep current.
    Standings(DayId, View),
    Form(Form),
}

impl<B> Response<B> {
    pub fn private(view: View) -> Self {
        Self::Message(view, Audience::Caller)
    }

    pub fn public(view: View) -> Self {
        Self::Message(view, Audience::Channel)
    }
}

/// Asks for one line of text, which comes back in a `Request::Submit`.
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
    /// This day's have changed.
    Standings(DayId),
    Remind(Reminder),
    Announce(Box<Announcement>),
    Unremind(Place, MessageId),
    /// A clock is due. Before it runs out, the gateway must show that no press is still on its way.
    Probe,
    /// The game had been asleep because its board was out of the bot's reach.
    Woken(GameId),
}

/// It follows the [`Notice::Paint`] of the same milestone. Once both are shown, or cannot be, the
/// front end reports `Event::Announced`.
#[derive(Clone, Debug)]
pub struct Announcement {
    pub tournament: TournamentId,
    pub milestone: Milestone,
    pub channel: ChannelId,
    /// For however many people it notifies. An end with no result has only its board.
    pub view: Option<View>,
    pub language: Language,
    /// The same whenever this milestone is announced, as are the next few numbers.
    pub nonce: u64,
}

/// Tells one person that a clock is waiting for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reminder {
    pub kind: ReminderKind,
    pub game: GameId,
    /// The clock's version, which tells whether the reminder has been overtaken.
    pub version: Version,
    pub place: Place,
    pub board: MessageId,
    pub user: UserId,
    pub deadline: Moment,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReminderKind {
    /// To a lobby's opener.
    Lobby,
    /// To a live game's mover.
    HalfTime,
    /// To the mover in a slow game of this kind.
    Slow(Ping, &'static Spec),
}
