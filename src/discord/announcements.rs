//! Posts a tournament's announcements, through an outage if need be.

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use tracing::debug;

use super::boards::Boards;
use super::rest::{Api, InteractionToken, Message, NameStyle, RestError, backoff, code};
use crate::host::{Announcement, Event, HostHandle};
use crate::model::{MessageId, Sleep, UserId};
use crate::requests::Audience;
use crate::view::View;

/// More mentions than this in one message can trip a server's spam filter.
const MOST_PINGED: usize = 50;
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(32);

pub struct Announcements {
    api: Arc<Api>,
    host: HostHandle,
    boards: Arc<Boards>,
}

impl Announcements {
    pub fn new(api: Arc<Api>, host: HostHandle, boards: Arc<Boards>) -> Self {
        Self { api, host, boards }
    }

    /// Keeps trying until Discord takes it or refuses it. `token` is the board's, for a channel
    /// that is shut to the bot.
    pub async fn announce(&self, announcement: &Announcement, token: Option<InteractionToken>) {
        let id = announcement.tournament;
        if let Err(error) = self.post_all(announcement, token.as_ref()).await {
            debug!("Tournament {id} could not be announced: {error}");
            let why = error.shuts_out().unwrap_or(Sleep::Unseen);
            self.host.report(Event::OutOfReach(id.number(), why)).await;
            // What Discord never answered is still owed, and the next start tries again.
            if !matches!(error, RestError::Refused { .. }) {
                return;
            }
        }
        self.boards.until_painted(id.number()).await;
        self.host.report(Event::Announced(id, announcement.milestone)).await;
    }

    async fn post_all(
        &self,
        announcement: &Announcement,
        token: Option<&InteractionToken>,
    ) -> Result<(), RestError> {
        let Some(view) = &announcement.view else { return Ok(()) };
        let mut groups: Vec<&[UserId]> = view.notify.chunks(MOST_PINGED).collect();
        if groups.is_empty() {
            groups.push(&[]);
        }
        for (index, group) in (0..).zip(groups) {
            let view = View { notify: group.to_vec(), ..view.clone() };
            let post = |names| {
                let message = Message::new(&view, self.api.markdown(announcement.language, names));
                self.post(announcement, announcement.nonce.wrapping_add(index), message, token)
            };
            NameStyle::full_or_initials(post).await?;
        }
        Ok(())
    }

    async fn post(
        &self,
        announcement: &Announcement,
        nonce: u64,
        message: Message,
        token: Option<&InteractionToken>,
    ) -> Result<MessageId, RestError> {
        let mut pauses = backoff(FIRST_PAUSE, LONGEST_PAUSE).build();
        loop {
            let error =
                match self.api.attempt(message.clone().post(announcement.channel, nonce)).await {
                    Ok(posted) => return Ok(posted),
                    Err(error) => error,
                };
            if let (Some(code::NO_ACCESS | code::NO_PERMISSION), Some(token)) =
                (error.code(), token)
            {
                return self.api.follow_up(token, message, Audience::Channel).await;
            }
            let Some(pause) = pauses.next().and_then(|backoff| error.pause(backoff)) else {
                return Err(error);
            };
            self.api.rest.wait_to_retry(pause).await;
        }
    }
}
