//! Which messages show one game, and so what is left to write.
//!
//! The message with the highest id is the board. Every other message that was ever the board is
//! retired: edited to say that the game has moved.

use super::paint::{Offer, Target};
use crate::discord::rest::InteractionToken;
use crate::model::MessageId;

/// A message that is or was the board.
struct Known {
    id: MessageId,
    /// The newest token whose original this is. It works where the channel does not.
    token: Option<InteractionToken>,
    /// `None` if it is not certain what the message shows.
    shows: Option<Offer>,
}

impl Known {
    fn live_token(&self) -> Option<InteractionToken> {
        self.token.clone().filter(InteractionToken::is_alive)
    }
}

#[derive(Default)]
pub struct Messages {
    current: Option<Known>,
    /// The highest id seen, even if that message has been deleted.
    highest: Option<MessageId>,
    to_retire: Vec<Known>,
    /// Replies whose answers were lost. Each may have made a message.
    lost_replies: Vec<InteractionToken>,
    /// The nonce of a post whose answer was lost.
    lost_post: Option<u64>,
}

impl Messages {
    pub fn current(&self) -> Option<MessageId> {
        self.current.as_ref().map(|current| current.id)
    }

    pub fn highest(&self) -> Option<MessageId> {
        self.highest
    }

    /// A token that reaches the board, and can send to its channel.
    pub fn token(&self) -> Option<InteractionToken> {
        self.current.as_ref()?.live_token()
    }

    pub fn shows(&self, offer: Offer) -> bool {
        self.current.as_ref().is_some_and(|current| current.shows == Some(offer))
    }

    /// Takes `id` for the board, if it is newer than every message seen so far.
    pub fn adopt(&mut self, id: MessageId) {
        if Some(id) > self.highest {
            self.record(Known { id, token: None, shows: None });
        }
    }

    /// Notes a token that reaches the message `id`.
    pub fn reachable_by(&mut self, id: MessageId, token: InteractionToken) {
        self.record(Known { id, token: Some(token), shows: None });
    }

    /// Notes a write of `offer` that succeeded. `sent` is the id that Discord gave back.
    pub fn written(&mut self, target: Target, offer: Offer, sent: Option<MessageId>) {
        let shows = Some(offer);
        match (target, sent) {
            (Target::Retire(id, _), _) => self.stop_retiring(id),
            (Target::Edit(id, _), _) => self.record(Known { id, token: None, shows }),
            (Target::Answer(id, token), _) => self.record(Known { id, token: Some(token), shows }),
            (Target::Reply(token) | Target::Confirm(token), Some(id)) => {
                self.forget_reply(&token);
                self.record(Known { id, token: Some(token), shows });
            }
            (Target::Post(_), Some(id)) => {
                // Discord answers a repeated post with the first, which may show an older state.
                let shows = if self.lost_post.take().is_some() { None } else { shows };
                self.record(Known { id, token: None, shows });
            }
            (target @ (Target::Reply(_) | Target::Confirm(_) | Target::Post(_)), None) => {
                self.answer_lost(target);
            }
        }
    }

    /// Notes a write that may have made a message whose id is not known.
    pub fn answer_lost(&mut self, target: Target) {
        match target {
            Target::Reply(token) => self.lost_replies.push(token),
            Target::Post(nonce) => self.lost_post = Some(nonce),
            Target::Answer(..) | Target::Confirm(_) | Target::Edit(..) | Target::Retire(..) => {}
        }
    }

    pub fn forget_reply(&mut self, token: &InteractionToken) {
        self.lost_replies.retain(|lost| lost != token);
    }

    pub fn forget_post(&mut self) {
        self.lost_post = None;
    }

    pub fn forget_token(&mut self, token: &InteractionToken) {
        for known in self.current.iter_mut().chain(&mut self.to_retire) {
            if known.token.as_ref() == Some(token) {
                known.token = None;
            }
        }
    }

    pub fn deleted(&mut self, id: MessageId) {
        if self.current() == Some(id) {
            self.current = None;
        }
    }

    pub fn stop_retiring(&mut self, id: MessageId) {
        self.to_retire.retain(|old| old.id != id);
    }

    pub fn retire_only_by_token(&mut self) {
        self.to_retire.retain(|old| old.live_token().is_some());
    }

    /// The write that finds out whether a lost reply made a message.
    pub fn next_confirmation(&self) -> Option<Target> {
        self.lost_replies.first().cloned().map(Target::Confirm)
    }

    /// The write that brings the board up to `offer`.
    pub fn next_update(&self, offer: Offer) -> Option<Target> {
        if let Some(nonce) = self.lost_post {
            return Some(Target::Post(nonce));
        }
        match &self.current {
            Some(current) if current.shows == Some(offer) => None,
            Some(current) => Some(Target::Edit(current.id, current.live_token())),
            None => Some(Target::Post(rand::random())),
        }
    }

    pub fn next_retirement(&self) -> Option<Target> {
        self.to_retire.first().map(|old| Target::Retire(old.id, old.live_token()))
    }

    fn record(&mut self, message: Known) {
        if let Some(current) = &mut self.current
            && current.id == message.id
        {
            current.token = message.token.or(current.token.take());
            current.shows = message.shows.or(current.shows);
        } else if Some(message.id) > self.highest {
            self.highest = Some(message.id);
            self.to_retire.extend(self.current.replace(message));
        } else {
            self.stop_retiring(message.id);
            self.to_retire.push(message);
        }
    }
}
