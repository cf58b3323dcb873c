//! Decides what to send next for one game's board. It sends nothing itself.
//!
//! Only one write to an existing message is in flight, so that writes cannot land out of order.
//!
//! ```text
//! Idle ──offer──▶ Painting ──nothing left to write──▶ Idle
//!                  │    ▲
//!         hopeless ▼    │ an offer, or a write that succeeds
//!                  GaveUp ──the host is told──▶ Idle
//! ```

use std::sync::Arc;

use tracing::debug;

use super::access::{AccessWarnings, MissingAccess};
use super::messages::Messages;
use super::paint::{Offer, Paint, Target, WriteResult};
use crate::discord::rest::{InteractionToken, NameStyle, code};
use crate::host::Event;
use crate::model::{GameId, MessageId, Reach, Sleep};
use crate::view::board::{Awaits, Board};

const MOST_FAILURES: u32 = 8;

#[derive(Default)]
enum State {
    /// There is nothing to write, so no board is kept in memory.
    #[default]
    Idle,
    Painting {
        board: Arc<Board>,
        failures: u32,
    },
    /// More writes would fail too. The host has yet to be told.
    GaveUp {
        board: Arc<Board>,
        why: Sleep,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Channel {
    #[default]
    Open,
    /// It refused the bot, so only tokens are used until the next press.
    Shut,
}

/// What the host believes of the board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Reported {
    #[default]
    Current,
    /// The game's clock waits until the host is told otherwise.
    Behind,
}

#[derive(Default)]
pub struct BoardWriter {
    state: State,
    newest: Newest,
    messages: Messages,
    in_flight: u32,
    channel: Channel,
    names: NameStyle,
    reported: Reported,
    warnings: AccessWarnings,
}

/// What is remembered of the newest board, even once it is painted.
#[derive(Default)]
struct Newest {
    offer: Offer,
    revision: u64,
    is_live: bool,
}

impl BoardWriter {
    /// Makes `board` the one to show, unless a newer one has come already.
    pub fn offer(&mut self, board: Arc<Board>) {
        if board.revision < self.newest.revision {
            return;
        }
        if let Some(id) = board.message {
            self.messages.adopt(id);
        }
        self.newest = Newest {
            offer: self.newest.offer.next(),
            revision: board.revision,
            is_live: board.awaits != Awaits::Nothing,
        };
        self.state = State::Painting { board, failures: 0 };
    }

    /// Starts to post `board`, or a newer one, as the reply to an interaction.
    pub fn begin_reply(&mut self, board: Arc<Board>, token: InteractionToken) -> Paint {
        self.offer(board.clone());
        self.channel = Channel::Open;
        self.begin(self.board().unwrap_or(board), Target::Reply(token))
    }

    /// Starts to answer a press with the board, if that message is the board and is free.
    pub fn begin_answer(&mut self, pressed: MessageId, token: InteractionToken) -> Option<Paint> {
        self.messages.adopt(pressed);
        self.channel = Channel::Open;
        if self.in_flight > 0 || self.messages.current() != Some(pressed) {
            return None;
        }
        Some(self.begin(self.board()?, Target::Answer(pressed, token)))
    }

    /// Notes a press that was only acknowledged. Its token now reaches the message pressed.
    pub fn acknowledged(&mut self, pressed: MessageId, token: InteractionToken) {
        self.messages.reachable_by(pressed, token);
        self.channel = Channel::Open;
    }

    /// Starts the next write that nobody is waiting on, if there is one and none is in flight.
    pub fn begin_next(&mut self) -> Option<Paint> {
        let State::Painting { board, .. } = &self.state else { return None };
        if self.in_flight > 0 {
            return None;
        }
        let board = board.clone();
        if let Some(target) = self.next_target(board.reach) {
            return Some(self.begin(board, target));
        }
        self.state =
            if self.is_stale() { State::GaveUp { board, why: Sleep::Unseen } } else { State::Idle };
        None
    }

    /// Takes in how a write went, and says what the host should know of that.
    pub fn finish(&mut self, paint: Paint, outcome: WriteResult) -> Option<Event> {
        self.in_flight = self.in_flight.saturating_sub(1);
        if paint.names == NameStyle::Initials {
            self.names = NameStyle::Initials;
        }
        let game = paint.board.game;
        let highest_before = self.messages.highest();
        match outcome {
            WriteResult::Sent(sent) => {
                self.messages.written(paint.target, paint.offer, sent);
                if let Some(board) = self.board() {
                    self.state = State::Painting { board, failures: 0 };
                }
            }
            WriteResult::Refused { status, code, detail } => {
                return self.refused(&paint, status, code, &detail);
            }
            WriteResult::Failed => {
                self.messages.answer_lost(paint.target);
                self.count_failure();
            }
            WriteResult::Postponed => self.messages.answer_lost(paint.target),
            WriteResult::Withdrawn => {}
        }
        let highest = self.messages.highest()?;
        (Some(highest) > highest_before).then_some(Event::Posted(game, highest))
    }

    /// Notes that painting is taking long. Says whether the host should be told so.
    pub fn fall_behind(&mut self) -> bool {
        let is_waited_for = self.newest.is_live && self.board().is_some() && self.is_stale();
        if !is_waited_for || self.reported == Reported::Behind {
            return false;
        }
        self.reported = Reported::Behind;
        true
    }

    /// What the host should know once there is nothing more to send.
    pub fn take_report(&mut self, game: GameId) -> Option<Event> {
        let gave_up = match self.state {
            State::Idle => None,
            State::GaveUp { why, .. } if self.in_flight == 0 => Some(why),
            State::GaveUp { .. } | State::Painting { .. } => return None,
        };
        self.state = State::Idle;
        let reported = std::mem::take(&mut self.reported);
        match gave_up {
            Some(why) if self.newest.is_live && self.is_stale() => {
                Some(Event::OutOfReach(game, why))
            }
            _ if reported == Reported::Behind => Some(Event::BoardCaughtUp(game)),
            _ => None,
        }
    }

    /// Notes that the game has slept for want of access, which its next player should be told.
    pub fn woken(&mut self) {
        self.newest.is_live = true;
        self.warnings.note_stopped_clock();
    }

    /// Whether to tell a player what is `missing`. Each thing is told once.
    pub fn should_warn(&mut self, missing: MissingAccess) -> bool {
        self.newest.is_live && self.warnings.take_due(missing)
    }

    /// A token that can send to the board's channel.
    pub fn token(&self) -> Option<InteractionToken> {
        self.messages.token()
    }

    /// Whether there is nothing left to remember.
    pub fn is_done(&self) -> bool {
        !self.newest.is_live && self.is_at_rest()
    }

    pub fn is_at_rest(&self) -> bool {
        self.in_flight == 0 && matches!(self.state, State::Idle)
    }

    fn board(&self) -> Option<Arc<Board>> {
        match &self.state {
            State::Idle => None,
            State::Painting { board, .. } | State::GaveUp { board, .. } => Some(board.clone()),
        }
    }

    fn is_stale(&self) -> bool {
        !self.messages.shows(self.newest.offer)
    }

    fn begin(&mut self, board: Arc<Board>, target: Target) -> Paint {
        self.in_flight += 1;
        Paint {
            board,
            offer: self.newest.offer,
            target,
            current: self.messages.current(),
            names: self.names,
        }
    }

    fn next_target(&mut self, reach: Reach) -> Option<Target> {
        let mut update = self.messages.next_update(self.newest.offer);
        if reach == Reach::Token || self.channel == Channel::Shut {
            update = update.filter(|target| matches!(target, Target::Edit(_, Some(_))));
            self.messages.retire_only_by_token();
        }
        self.messages.next_confirmation().or(update).or_else(|| self.messages.next_retirement())
    }

    fn count_failure(&mut self) {
        if let State::Painting { failures, .. } = &mut self.state {
            *failures += 1;
            if *failures >= MOST_FAILURES {
                self.give_up(Sleep::Unseen);
            }
        }
    }

    fn give_up(&mut self, why: Sleep) {
        if let Some(board) = self.board() {
            self.state = State::GaveUp { board, why };
        }
    }

    fn refused(&mut self, paint: &Paint, status: u16, code: u32, detail: &str) -> Option<Event> {
        let is_malformed = status == 400;
        match (code, &paint.target) {
            (code::UNKNOWN_CHANNEL, _) => {
                self.give_up(Sleep::Unseen);
                return Some(Event::ChannelDeleted(paint.board.place.channel));
            }
            (code::THREAD_ARCHIVED, _) => self.give_up(Sleep::Archived),
            (code::THREAD_LOCKED, _) => self.give_up(Sleep::Locked),
            // The board is still stale, so the next write goes another way.
            (_, Target::Answer(..) | Target::Reply(_)) => {}
            (code::AUTOMOD, _) if paint.names == NameStyle::Full => {
                self.names = NameStyle::Initials;
            }
            (_, Target::Confirm(token)) => self.messages.forget_reply(token),
            (code::UNKNOWN_MESSAGE, &Target::Edit(id, _)) => {
                self.messages.deleted(id);
            }
            (_, Target::Edit(_, Some(token)) | Target::Retire(_, Some(token))) if !is_malformed => {
                self.messages.forget_token(token);
            }
            // That message will say that the game has moved when it is next pressed.
            (_, &Target::Retire(id, _)) => self.messages.stop_retiring(id),
            (code::NO_ACCESS | code::NO_PERMISSION, _) => {
                self.channel = Channel::Shut;
                self.messages.forget_post();
            }
            _ => {
                let game = paint.board.game;
                debug!("The board of game {game} could not be painted: {detail} (code {code})");
                self.give_up(Sleep::Unseen);
            }
        }
        None
    }
}
