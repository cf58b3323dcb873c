//! What is known of one game's messages, and so what to send next. It sends nothing itself.
//!
//! The message with the highest id is the board, and shows the newest state. Every other message
//! that was ever the board is retired. Only one write to an existing message is in flight, so that
//! writes cannot land out of order.

use std::sync::Arc;

use tracing::warn;

use super::MissingAccess;
use crate::discord::rest::{InteractionToken, RestError, code};
use crate::host::Event;
use crate::model::{GameId, MessageId, Sleep};
use crate::view::board::{Awaits, Board};

const MOST_FAILURES: u32 = 8;

/// A message that is or was the board.
#[derive(Clone)]
struct Known {
    id: MessageId,
    /// The newest token whose original this is. It works where the channel does not.
    token: Option<InteractionToken>,
    /// Which offer it shows, if that is certain.
    shows: Option<u64>,
}

/// How a write reaches Discord.
#[derive(Clone)]
pub enum Target {
    /// As the answer to a press on this message.
    Answer(MessageId, InteractionToken),
    /// As a new message that answers an interaction.
    Reply(InteractionToken),
    /// To the reply of this token, which may or may not exist.
    Confirm(InteractionToken),
    /// As a new message in the channel. Posts with the same nonce make one message.
    Post(u64),
    /// To this message, by its token if there is one.
    Edit(MessageId, Option<InteractionToken>),
    /// As `Edit`, but saying only that the game has moved.
    Retire(MessageId, Option<InteractionToken>),
}

/// One request to make. Its result must go to [`BoardWriter::finish`].
pub struct Paint {
    pub board: Arc<Board>,
    pub target: Target,
    /// Where the board is now.
    pub current: Option<MessageId>,
    pub initials: bool,
    offer: u64,
}

#[derive(Default)]
pub struct BoardWriter {
    /// The newest board, kept only while there is work to do.
    board: Option<Arc<Board>>,
    revision: u64,
    /// Counts the boards taken.
    offers: u64,
    is_live: bool,
    current: Option<Known>,
    /// The highest id seen, even if that message is deleted.
    highest: Option<MessageId>,
    to_retire: Vec<Known>,
    /// Replies and a post whose answers were lost, so that each may be a board.
    unconfirmed: Vec<InteractionToken>,
    unconfirmed_post: Option<u64>,
    in_flight: u32,
    failures: u32,
    /// The channel refused the bot. Nothing goes that way again until the next press.
    shut_out: bool,
    /// AutoMod blocked a name.
    initials: bool,
    told: MissingAccess,
    /// The host was told that the board is behind, and waits to hear that it no longer is.
    is_behind: bool,
    /// Why the newest board was given up on, until the host is told.
    out_of_reach: Option<Sleep>,
    was_out_of_reach: bool,
}

impl BoardWriter {
    /// Makes `board` the one to show, unless a newer one has come already.
    pub fn offer(&mut self, board: Board) {
        if board.revision < self.revision {
            return;
        }
        if let Some(id) = board.message.filter(|&id| Some(id) > self.highest) {
            self.learn(Known { id, token: None, shows: None });
        }
        (self.revision, self.is_live) = (board.revision, board.awaits != Awaits::Nothing);
        self.board = Some(Arc::new(board));
        self.offers += 1;
        self.failures = 0;
    }

    /// Starts to post `board` as the reply to an interaction.
    pub fn begin_reply(&mut self, board: Board, token: InteractionToken) -> Paint {
        let given = Arc::new(board.clone());
        self.offer(board);
        self.shut_out = false;
        self.begin(self.board.clone().unwrap_or(given), Target::Reply(token))
    }

    /// Starts to answer a press with the board, if that message is the board and is free.
    pub fn begin_answer(&mut self, pressed: MessageId, token: InteractionToken) -> Option<Paint> {
        if Some(pressed) > self.highest {
            self.learn(Known { id: pressed, token: None, shows: None });
        }
        self.shut_out = false;
        let board = self
            .board
            .clone()
            .filter(|_| self.in_flight == 0 && self.current_id() == Some(pressed))?;
        Some(self.begin(board, Target::Answer(pressed, token)))
    }

    /// Notes a press that was only acknowledged. Its token now reaches the message pressed.
    pub fn acknowledged(&mut self, pressed: MessageId, token: InteractionToken) {
        self.shut_out = false;
        self.learn(Known { id: pressed, token: Some(token), shows: None });
    }

    /// Starts the next write that nobody is waiting on, if there is one and none is in flight.
    pub fn begin_next(&mut self) -> Option<Paint> {
        let board = self.board.clone().filter(|_| self.in_flight == 0)?;
        if self.shut_out {
            self.to_retire.retain(|old| old.token().is_some());
        }
        let Some(target) = self.next_target().filter(|_| self.failures < MOST_FAILURES) else {
            if self.is_stale() {
                self.out_of_reach.get_or_insert(Sleep::Unseen);
            }
            self.board = None;
            return None;
        };
        Some(self.begin(board, target))
    }

    /// Whether a write could start now.
    pub fn has_work(&mut self) -> bool {
        if self.in_flight == 0 && !self.is_stale() && self.next_target().is_none() {
            self.board = None;
        }
        self.in_flight == 0 && self.board.is_some()
    }

    /// Notes that painting is taking long. Says whether the host has yet to be told.
    pub fn fall_behind(&mut self) -> bool {
        self.is_live
            && self.board.is_some()
            && self.is_stale()
            && !std::mem::replace(&mut self.is_behind, true)
    }

    /// What the host should know once there is nothing more to send.
    pub fn take_verdict(&mut self, game: GameId) -> Option<Event> {
        if self.board.is_some() {
            return None;
        }
        match (
            self.out_of_reach.take().filter(|_| self.is_live),
            std::mem::take(&mut self.is_behind),
        ) {
            (Some(why), _) => Some(Event::OutOfReach(game, why)),
            (None, true) => Some(Event::BoardCaughtUp(game)),
            (None, false) => None,
        }
    }

    /// Notes that the game has slept for want of access, which the next player should be told.
    pub fn woken(&mut self) {
        (self.is_live, self.was_out_of_reach) = (true, true);
    }

    fn is_stale(&self) -> bool {
        self.current.as_ref().is_none_or(|current| current.shows != Some(self.offers))
    }

    /// Takes in the result of a write, and says what the host should know.
    ///
    /// A failure is not `counted` while all of Discord is out of reach.
    pub fn finish(
        &mut self,
        paint: Paint,
        result: Result<Option<MessageId>, &RestError>,
        counted: bool,
    ) -> Option<Event> {
        self.in_flight = self.in_flight.saturating_sub(1);
        self.initials |= paint.initials;
        let (game, highest) = (paint.board.game, self.highest);
        match result {
            Ok(sent) => self.succeeded(paint, sent),
            Err(&RestError::Refused { status, code, .. }) => {
                let news = self.refused(&paint, status, code);
                if self.failures >= MOST_FAILURES && news.is_none() && self.out_of_reach.is_none() {
                    warn!("The board of game {game} could not be painted: {}", result.err()?);
                }
                return news;
            }
            Err(error) => {
                self.failures += u32::from(counted && matches!(error, RestError::Unanswered(_)));
                match paint.target {
                    Target::Reply(token) => self.unconfirmed.push(token),
                    Target::Post(nonce) => self.unconfirmed_post = Some(nonce),
                    _ => {}
                }
            }
        }
        self.highest.filter(|_| self.highest > highest).map(|id| Event::Posted(game, id))
    }

    /// What a player should be told of what the bot lacks. Each thing is told once.
    pub fn news_of(&mut self, lack: MissingAccess) -> Option<MissingAccess> {
        let lack = MissingAccess { access: std::mem::take(&mut self.was_out_of_reach), ..lack };
        let told = std::mem::replace(&mut self.told, lack);
        let is_news = lack.access
            || (lack.membership && !told.membership)
            || !told.permissions.contains(lack.permissions);
        (self.is_live && is_news).then_some(lack)
    }

    /// A token that can send to the board's channel.
    pub fn token(&self) -> Option<InteractionToken> {
        self.current.as_ref()?.token()
    }

    /// Whether there is nothing left to remember.
    pub fn is_done(&self) -> bool {
        !self.is_live && self.in_flight == 0 && self.board.is_none()
    }

    fn current_id(&self) -> Option<MessageId> {
        self.current.as_ref().map(|current| current.id)
    }

    fn begin(&mut self, board: Arc<Board>, target: Target) -> Paint {
        self.in_flight += 1;
        Paint {
            board,
            target,
            current: self.current_id(),
            initials: self.initials,
            offer: self.offers,
        }
    }

    fn next_target(&self) -> Option<Target> {
        if let Some(token) = self.unconfirmed.first() {
            return Some(Target::Confirm(token.clone()));
        }
        let paint = match (&self.current, self.unconfirmed_post) {
            (_, Some(nonce)) => Some(Target::Post(nonce)),
            (None, None)
                if self.board.as_ref().is_some_and(|board| board.moves_between_channels) =>
            {
                None
            }
            (None, None) => Some(Target::Post(rand::random())),
            (Some(current), None) if current.shows == Some(self.offers) => None,
            (Some(current), None) => Some(Target::Edit(current.id, current.token())),
        };
        let can_send =
            |target: &Target| !self.shut_out || matches!(target, Target::Edit(_, Some(_)));
        paint
            .filter(can_send)
            .or_else(|| self.to_retire.first().map(|old| Target::Retire(old.id, old.token())))
    }

    /// Takes in a message that shows this game.
    fn learn(&mut self, message: Known) {
        match &mut self.current {
            Some(current) if current.id == message.id => {
                current.token = message.token.or(current.token.take());
                current.shows = message.shows.or(current.shows);
            }
            _ if Some(message.id) > self.highest => {
                self.highest = Some(message.id);
                self.to_retire.extend(self.current.replace(message));
            }
            _ => {
                self.to_retire.retain(|old| old.id != message.id);
                self.to_retire.push(message);
            }
        }
    }

    fn succeeded(&mut self, paint: Paint, sent: Option<MessageId>) {
        (self.failures, self.out_of_reach) = (0, None);
        let shows = Some(paint.offer);
        match (paint.target, sent) {
            (Target::Retire(id, _), _) => self.to_retire.retain(|old| old.id != id),
            (Target::Answer(id, token), _) | (Target::Reply(token), Some(id)) => {
                self.learn(Known { id, token: Some(token), shows })
            }
            (Target::Edit(id, token), _) => {
                self.learn(Known { id, token: token.filter(|_| self.token().is_none()), shows })
            }
            (Target::Reply(token), None) => self.unconfirmed.push(token),
            (Target::Confirm(token), Some(id)) => {
                self.unconfirmed.retain(|other| other.secret != token.secret);
                self.learn(Known { id, token: Some(token), shows });
            }
            // Discord answers a repeated post with the first one, which may show an older state.
            (Target::Post(_), Some(id)) => {
                let was_repeated = self.unconfirmed_post.take().is_some();
                self.learn(Known { id, token: None, shows: shows.filter(|_| !was_repeated) });
            }
            (Target::Confirm(_) | Target::Post(_), None) => self.failures = MOST_FAILURES,
        }
    }

    fn refused(&mut self, paint: &Paint, status: u16, code: u32) -> Option<Event> {
        match (code, &paint.target) {
            (code::UNKNOWN_CHANNEL, _) if !paint.board.moves_between_channels => {
                self.failures = MOST_FAILURES;
                return Some(Event::ChannelDeleted(paint.board.place.channel));
            }
            (code::THREAD_ARCHIVED, _) => {
                (self.failures, self.out_of_reach) = (MOST_FAILURES, Some(Sleep::Archived))
            }
            (code::THREAD_LOCKED, _) => {
                (self.failures, self.out_of_reach) = (MOST_FAILURES, Some(Sleep::Locked))
            }
            (_, Target::Answer(..) | Target::Reply(_)) => {}
            (code::AUTOMOD, _) if !paint.initials => self.initials = true,
            (_, Target::Confirm(token)) => {
                self.unconfirmed.retain(|other| other.secret != token.secret)
            }
            (code::UNKNOWN_MESSAGE | code::UNKNOWN_CHANNEL, &Target::Edit(id, _)) => {
                drop(self.current.take_if(|current| current.id == id))
            }
            (_, Target::Edit(_, Some(token)) | Target::Retire(_, Some(token))) if status != 400 => {
                for known in self.current.iter_mut().chain(&mut self.to_retire) {
                    known.token.take_if(|held| held.secret == token.secret);
                }
            }
            // It says that the game has moved when it is next pressed.
            (_, &Target::Retire(id, _)) => self.to_retire.retain(|old| old.id != id),
            (code::NO_ACCESS | code::NO_PERMISSION, _) => {
                (self.shut_out, self.unconfirmed_post) = (true, None)
            }
            _ => self.failures = MOST_FAILURES,
        }
        None
    }
}

impl Known {
    fn token(&self) -> Option<InteractionToken> {
        self.token.clone().filter(InteractionToken::is_alive)
    }
}
