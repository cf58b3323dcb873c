//! Discord's rate limits and bans. Nothing is sent to a bucket that is known to be closed.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::http::{LightMethod, RatelimitingBucket, Route};
use tokio::time::{Instant, sleep_until};

use super::{Call, RestError, code};
use crate::discord::lock::lock;

/// A little under Discord's global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(25);
const BURST: Duration = Duration::from_millis(200);

/// For a limit, and for a ban, that does not say how long it lasts.
const USUAL_LIMIT: Duration = Duration::from_secs(1);
const USUAL_BAN: Duration = Duration::from_secs(30);
/// A global limit that lasts longer than this is a ban.
const LONGEST_GLOBAL_LIMIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

/// What one of Discord's rate limits applies to. It has no `Debug`, since it may hold a token.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Global,
    /// One method on one route, in one channel or server where the route has one.
    Route(LightMethod, RatelimitingBucket),
    /// As `Route`, for one interaction's token. These are outside the global limit.
    Webhook(LightMethod, RatelimitingBucket, String),
}

impl Bucket {
    /// `None` for a first answer, which has no limit.
    pub fn of(call: &Call<'_>) -> Option<Self> {
        let route = call.route().ratelimiting_bucket();
        match call.route() {
            Route::InteractionResponse { .. } => None,
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. }
            | Route::WebhookFollowupMessage { token, .. } => {
                Some(Self::Webhook(call.method(), route, token.to_owned()))
            }
            _ => Some(Self::Route(call.method(), route)),
        }
    }
}

/// A request that failed.
pub enum Failure {
    Certain(RestError),
    /// A ban would answer so, but so can one route by itself.
    LikeABan {
        status: StatusCode,
        asked_wait: Option<Duration>,
    },
}

impl<E: Into<RestError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Certain(error.into())
    }
}

/// The body of a 429, for which serenity has no model.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Limit {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

#[derive(Clone, Copy)]
struct Ban {
    status: u16,
    until: Instant,
}

#[derive(Default)]
pub struct RateLimits {
    closed_until: Mutex<HashMap<Bucket, Instant>>,
    next_slot: Mutex<Option<Instant>>,
    ban: Mutex<Option<Ban>>,
}

fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn wait_of(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(USUAL_LIMIT).min(LONGEST_WAIT)
}

impl RateLimits {
    /// Waits for a turn under the global limit, and fails if the bucket is closed.
    pub async fn admit(&self, bucket: &Bucket) -> Result<(), RestError> {
        let mut global_wait = None;
        if !matches!(bucket, Bucket::Webhook(..)) {
            sleep_until(self.take_slot()).await;
            global_wait = self.closed_for(&Bucket::Global);
        }
        self.check_ban()?;
        match self.closed_for(bucket).max(global_wait) {
            Some(wait) => Err(RestError::Limited(wait)),
            None => Ok(()),
        }
    }

    pub fn check_ban(&self) -> Result<(), RestError> {
        if let Some(Ban { status, until }) = *lock(&self.ban)
            && let Some(wait) = until.checked_duration_since(Instant::now())
        {
            return Err(RestError::Banned { status, wait });
        }
        Ok(())
    }

    /// Says whether there was a ban to lift.
    pub fn lift_ban(&self) -> bool {
        lock(&self.ban).take().is_some()
    }

    /// Closes the bucket if a response says that it is used up.
    pub fn note_headers(&self, bucket: &Bucket, headers: &HeaderMap) {
        if number_in(headers, "x-ratelimit-remaining") == Some(0.0) {
            let reset_after = number_in(headers, "x-ratelimit-reset-after");
            self.close(bucket, reset_after.map_or(USUAL_LIMIT, wait_of));
        }
    }

    /// What a failed response means. A limit is remembered, and so is a ban that says it is one.
    pub fn note_failure(
        &self,
        bucket: Option<&Bucket>,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Failure {
        let limit: Limit = serde_json::from_slice(body).unwrap_or_default();
        let asked_wait = limit.retry_after.or(number_in(headers, "retry-after")).map(wait_of);
        // A ban comes as HTML, or as JSON that says nothing of a route.
        let says_nothing = limit.code == code::NONE && limit.retry_after.is_none();
        Failure::Certain(match status {
            StatusCode::TOO_MANY_REQUESTS
                if limit.global && asked_wait > Some(LONGEST_GLOBAL_LIMIT) =>
            {
                self.note_ban(status, asked_wait)
            }
            StatusCode::TOO_MANY_REQUESTS if limit.global => {
                self.note_limit(Some(&Bucket::Global), asked_wait)
            }
            StatusCode::TOO_MANY_REQUESTS | StatusCode::FORBIDDEN if says_nothing => {
                return Failure::LikeABan { status, asked_wait };
            }
            StatusCode::TOO_MANY_REQUESTS => self.note_limit(bucket, asked_wait),
            _ if status.is_server_error() => {
                RestError::Unanswered("Discord reported a fault of its own".into())
            }
            _ => RestError::refused(status.as_u16(), body),
        })
    }

    pub fn note_ban(&self, status: StatusCode, asked_wait: Option<Duration>) -> RestError {
        let status = status.as_u16();
        let wait = asked_wait.unwrap_or(USUAL_BAN);
        *lock(&self.ban) = Some(Ban { status, until: Instant::now() + wait });
        RestError::Banned { status, wait }
    }

    pub fn note_limit(&self, bucket: Option<&Bucket>, asked_wait: Option<Duration>) -> RestError {
        let wait = asked_wait.unwrap_or(USUAL_LIMIT);
        if let Some(bucket) = bucket {
            self.close(bucket, wait);
        }
        RestError::Limited(wait)
    }

    fn close(&self, bucket: &Bucket, wait: Duration) {
        let now = Instant::now();
        let mut closed = lock(&self.closed_until);
        closed.retain(|_, until| *until > now);
        closed.insert(bucket.clone(), now + wait);
    }

    fn closed_for(&self, bucket: &Bucket) -> Option<Duration> {
        lock(&self.closed_until).get(bucket)?.checked_duration_since(Instant::now())
    }

    /// When the next request may go.
    fn take_slot(&self) -> Instant {
        let now = Instant::now();
        let mut next = lock(&self.next_slot);
        let slot = next.unwrap_or(now).max(now) + SPACING;
        *next = Some(slot);
        slot.checked_sub(BURST).unwrap_or(slot)
    }
}
