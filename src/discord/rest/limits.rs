//! Discord's rate limits. Nothing is sent to a bucket that is known to be closed.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{RestError, Route};
use crate::discord::lock;
use crate::model::ChannelId;

/// A little under Discord's global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(25);
const BURST: Duration = Duration::from_millis(200);

/// What one of Discord's rate limits applies to. It has no `Debug`, since it may hold a token.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Global,
    Channel(ChannelId),
    /// An interaction's token. These are outside the global limit.
    Webhook(String),
    Application,
}

impl Bucket {
    /// `None` for a first answer, which has no limit.
    pub fn of(route: &Route<'_>) -> Option<Self> {
        Some(match *route {
            Route::FirstAnswer(..) => return None,
            Route::Messages(channel) | Route::Message(channel, _) => Self::Channel(channel),
            Route::Original(_, token)
            | Route::FollowUps(_, token)
            | Route::FollowUp(_, token, _) => Self::Webhook(token.to_owned()),
            _ => Self::Application,
        })
    }
}

#[derive(Default)]
pub struct RateLimits {
    closed_until: Mutex<HashMap<Bucket, Instant>>,
    next_slot: Mutex<Option<Instant>>,
    /// The status with which everything is being refused, and until when.
    block: Mutex<Option<(u16, Instant)>>,
}

impl RateLimits {
    /// Waits for a turn under the global limit, and fails if the bucket is closed.
    pub async fn admit(&self, bucket: &Bucket) -> Result<(), RestError> {
        let is_global = !matches!(bucket, Bucket::Webhook(_));
        if is_global {
            sleep_until(self.take_slot()).await;
        }
        if let Some(blocked) = self.blocked() {
            return Err(blocked);
        }
        let closed = lock(&self.closed_until);
        let until = closed.get(bucket).max(closed.get(&Bucket::Global).filter(|_| is_global));
        match until.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(RestError::Limited(wait)),
            None => Ok(()),
        }
    }

    pub fn close(&self, bucket: Option<Bucket>, wait: Duration) {
        let (mut closed, now) = (lock(&self.closed_until), Instant::now());
        closed.retain(|_, until| *until > now);
        closed.extend(bucket.map(|bucket| (bucket, now + wait)));
    }

    pub fn block(&self, status: u16, wait: Duration) {
        *lock(&self.block) = Some((status, Instant::now() + wait));
    }

    /// Says whether there was a block to lift.
    pub fn unblock(&self) -> bool {
        lock(&self.block).take().is_some()
    }

    pub fn blocked(&self) -> Option<RestError> {
        let (status, until) = (*lock(&self.block))?;
        Some(RestError::Blocked { status, wait: until.checked_duration_since(Instant::now())? })
    }

    fn take_slot(&self) -> Instant {
        let (mut next, now) = (lock(&self.next_slot), Instant::now());
        let slot = next.unwrap_or(now).max(now) + SPACING;
        *next = Some(slot);
        slot.checked_sub(BURST).unwrap_or(slot)
    }
}
