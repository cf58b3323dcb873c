//! What a game's message shows.

mod finished;
pub(super) mod frame;
mod lobby;
pub(super) mod playing;
pub mod transcript;

use self::finished::finished;
use self::playing::in_play;
use self::transcript::Transcript;
use super::{View, people};
use crate::model::{GameId, LobbyVerb, MessageId, Person, Phase, Place, Reach, Session};
use crate::requests::Audience;
use crate::text::{Block, Language, Line, say, words};

#[derive(Clone, Debug)]
pub struct Board {
    pub game: GameId,
    pub place: Place,
    pub audience: Audience,
    pub reach: Reach,
    /// Where the board was last known to be.
    pub message: Option<MessageId>,
    /// A newer board has a revision that is at least as high.
    pub revision: u64,
    pub view: View,
    pub language: Language,
    pub awaits: Awaits,
    /// Only the terminal has one.
    pub transcript: Option<Box<Transcript>>,
}

/// What a board is waiting for, so that the terminal knows what to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaits {
    Joiners,
    /// This person's press of this button.
    Consent(Person, LobbyVerb),
    /// From this person, or from anyone.
    Move(Option<Person>),
    Nothing,
}

impl Board {
    /// What is left on a message that is no longer the board. It keeps the hash.
    pub fn moved(&self, to: Option<MessageId>) -> View {
        let line = to.map_or(words::BOARD_MOVED.into(), |message| {
            say!(BoardMovedTo, link = self.place.link_to(message))
        });
        View {
            footer: self.view.footer.clone(),
            ..View::page(self.view.title.clone(), vec![Block::Text(line)])
        }
    }

    /// For someone who asked for the board where Discord shows their answers to them alone.
    pub fn not_moved(&self) -> View {
        let link = self.message.map(|message| Block::text(self.place.link_to(message)));
        View::page(
            Line::Empty,
            [Block::text(words::FORCED_PRIVATE_BOARD)].into_iter().chain(link).collect(),
        )
    }
}

pub fn board(session: &Session, revision: u64) -> Board {
    let meta = &session.meta;
    Board {
        game: meta.id,
        place: meta.place,
        audience: audience(session),
        reach: meta.reach(),
        message: meta.board.message,
        revision,
        view: view(session),
        language: meta.language,
        awaits: awaits(session),
        transcript: None,
    }
}

/// Who sees the game's board, and what is said about it.
pub fn audience(session: &Session) -> Audience {
    if session.meta.is_private() { Audience::Caller } else { Audience::Channel }
}

fn view(session: &Session) -> View {
    let play = match session.phase() {
        Phase::Lobby(kind) => return lobby::waiting(session, *kind),
        Phase::Closed(closing) => return lobby::closed(session, *closing),
        Phase::Started(progress) => progress.play(),
    };
    match session.outcome() {
        None => in_play(session, play),
        Some(outcome) => finished(session, play, &outcome),
    }
}

fn awaits(session: &Session) -> Awaits {
    match session.phase() {
        Phase::Lobby(lobby) => match session.meta.undecided().next() {
            Some(invited) => Awaits::Consent(invited.clone(), lobby.consent()),
            None => Awaits::Joiners,
        },
        Phase::Started(_) if session.is_live() => Awaits::Move(session.mover().cloned()),
        Phase::Started(_) | Phase::Closed(_) => Awaits::Nothing,
    }
}

/// The last move in words, for an answer that is not the board.
pub fn last_move(session: &Session) -> View {
    let story = session.play().map(|play| play.story(&people::seats(&session.meta, play)));
    View::remark(Line::join(story.unwrap_or_default(), " "))
}
