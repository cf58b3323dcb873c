//! Closes days and posts new ones, when nobody is asking.

use std::sync::Arc;
use std::time::Duration;

use serenity::http::Route;
use tokio::time::timeout;
use tracing::warn;

use super::post::Poster;
use super::standings::DayMessages;
use crate::discord::rest::{Api, Call};
use crate::host::HostHandle;
use crate::host::daily::{self, Post, Sending};
use crate::model::{Fault, Refusal};

const MINUTE_MS: i64 = 60_000;

pub struct Calendar {
    api: Arc<Api>,
    host: HostHandle,
    messages: Arc<DayMessages>,
}

impl Calendar {
    pub fn new(api: Arc<Api>, host: HostHandle, messages: Arc<DayMessages>) -> Self {
        Self { api, host, messages }
    }

    /// Looks as each minute begins, since every zone's hours begin on one.
    pub async fn run(self) {
        warn_if_failed(self.repeat_unconfirmed().await);
        loop {
            warn_if_failed(daily::close_due(&self.host).await);
            warn_if_failed(self.post_due().await);
            let to_next_minute = MINUTE_MS - self.host.now().0.rem_euclid(MINUTE_MS);
            let wait = Duration::from_millis(to_next_minute.unsigned_abs());
            // Either is a reason to look again.
            let _ = timeout(wait, daily::schedule_changed(&self.host)).await;
        }
    }

    async fn repeat_unconfirmed(&self) -> Result<(), Refusal> {
        for post in daily::unconfirmed_posts(&self.host).await? {
            self.send_in_background(post, Sending::MayBeOut);
        }
        Ok(())
    }

    async fn post_due(&self) -> Result<(), Refusal> {
        let due = daily::due_posts(&self.host).await?;
        // A post that goes unanswered is lost after two minutes, so none is begun during an outage.
        if due.is_empty() || self.api.rest.attempt(Call::get(Route::Gateway)).await.is_err() {
            return Ok(());
        }
        for guild in due {
            if !self.api.rest.is_reachable() {
                break;
            }
            match daily::begin_post(&self.host, guild).await {
                Ok(Some(post)) => self.send_in_background(post, Sending::NotOut),
                begun => warn_if_failed(begun.map(drop)),
            }
        }
        Ok(())
    }

    /// A post may take two minutes of retries, which must not hold up the other servers'.
    fn send_in_background(&self, post: Post, so_far: Sending) {
        let poster = Poster {
            api: self.api.clone(),
            host: self.host.clone(),
            messages: self.messages.clone(),
        };
        tokio::spawn(poster.send(post, so_far));
    }
}

fn warn_if_failed(step: Result<(), Refusal>) {
    match step {
        Ok(()) | Err(Refusal::Fault(Fault::ShuttingDown)) => {}
        Err(why) => warn!("The daily is behind, and is tried again in a minute: {why:?}"),
    }
}
