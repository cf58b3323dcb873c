//! Sends one server's post of the day.

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use tracing::{debug, info, warn};

use super::standings::DayMessages;
use crate::discord::rest::{Api, Message, NameStyle, RestError, backoff};
use crate::host::HostHandle;
use crate::host::daily::{self, Post, Sending};
use crate::model::daily::{DayMessage, Schedule};
use crate::model::{MessageId, Refusal};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);

pub struct Poster {
    pub api: Arc<Api>,
    pub host: HostHandle,
    pub messages: Arc<DayMessages>,
}

impl Poster {
    pub async fn send(self, post: Post, so_far: Sending) {
        let work = async {
            let sending = self.deliver(&post, so_far).await?;
            daily::end_post(&self.host, post.schedule.guild, sending).await
        };
        if let Err(why) = work.await {
            debug!("How a post went was not saved: {why:?}");
        }
    }

    async fn deliver(&self, post: &Post, mut so_far: Sending) -> Result<Sending, Refusal> {
        let Schedule { guild, channel, .. } = post.schedule;
        for backoff in backoff(FIRST_PAUSE, LONGEST_PAUSE).build() {
            if self.host.now() >= post.deadline {
                break;
            }
            let error = match self.try_once(post).await {
                Ok(id) => {
                    let message = DayMessage { channel, id, language: post.language };
                    self.messages.adopt(post.day, Some(guild), message, None).await;
                    return Ok(Sending::MayBeOut);
                }
                Err(error) if error.is_channel_lost() => {
                    info!("Server {guild} has lost the daily's channel, so its posts stop.");
                    daily::lose_channel(&self.host, channel).await?;
                    return Ok(so_far);
                }
                Err(error) => error,
            };
            if let RestError::Unanswered(_) = error {
                so_far = Sending::MayBeOut;
            }
            let Some(pause) = error.pause(backoff) else {
                warn!("Server {guild} gets no post of the daily today: {error}");
                return Ok(Sending::MayBeOut);
            };
            tokio::time::sleep(pause.min(post.deadline - self.host.now())).await;
        }
        if so_far == Sending::MayBeOut {
            warn!("Server {guild}'s post of the daily may not have gone out, and is not repeated.");
        }
        Ok(so_far)
    }

    /// The day's id is the nonce, so every attempt makes the same one message, even after a restart.
    async fn try_once(&self, post: &Post) -> Result<MessageId, RestError> {
        let send = |names| {
            let message = Message::new(&post.view, self.api.markdown(post.language, names));
            self.api.attempt(
                message.pinging(post.schedule.ping()).post(post.schedule.channel, post.day.0),
            )
        };
        NameStyle::full_or_initials(send).await
    }
}
