//! The one place that sends HTTP: timeouts, rate limits and bounded retries.
//!
//! serenity builds the requests, but its own limiter is not used. That one keeps an entry per
//! interaction for ever, has no timeout, and ignores `DISCORD_API_URL`.

pub mod markdown;
pub mod message;
pub mod responder;

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Client, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{info, warn};

use crate::cli::config::{Hosting, Token};
use crate::discord::lock;

const TIMEOUT: Duration = Duration::from_secs(10);
/// A first answer is worthless after three seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(3500);
const ATTEMPTS: u32 = 4;
pub const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);
/// Each request in flight is a socket, and the usual limit on open files is 1024.
const MOST_IN_FLIGHT: usize = 512;
/// A little under Discord's global limit of 50 requests a second.
const SPACING: Duration = Duration::from_millis(25);
const BURST: Duration = Duration::from_millis(200);

/// Discord's error codes that change what the bot does next.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_PERMISSION: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;
}

/// Never holds a URL, since those contain tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestError {
    #[error("Discord refused it with status {status} and code {code}: {detail}")]
    Refused { status: u16, code: u32, detail: String },
    #[error("Discord asks for a wait of {0:.0?}")]
    Limited(Duration),
    /// The request may or may not have taken effect.
    #[error("{0}")]
    Unanswered(&'static str),
}

impl RestError {
    /// How long to wait before another attempt, if one could succeed.
    pub fn pause(&self, attempt: u32) -> Option<Duration> {
        match self {
            Self::Refused { .. } => None,
            Self::Limited(wait) => Some(*wait),
            Self::Unanswered(_) => Some(Duration::from_millis(250) * (1 << attempt.min(7))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Call<'a> {
    pub method: LightMethod,
    pub route: Route<'a>,
    pub json: Option<Vec<u8>>,
    pub file: Option<CreateAttachment>,
    /// Asks for the message that a first answer creates.
    pub with_response: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { method, route, json: None, file: None, with_response: false }
    }

    #[must_use]
    pub fn json(self, body: &impl serde::Serialize) -> Self {
        Self { json: serde_json::to_vec(body).ok(), ..self }
    }
}

/// What one of Discord's rate limits applies to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Bucket {
    Global,
    Channel(u64),
    /// An interaction's token. These are outside the global limit.
    Webhook(String),
    Application,
}

impl Bucket {
    /// `None` for a first answer, which has no limit.
    fn of(route: &Route<'_>) -> Option<Self> {
        Some(match *route {
            Route::InteractionResponse { .. } => return None,
            Route::ChannelMessages { channel_id } | Route::ChannelMessage { channel_id, .. } => {
                Self::Channel(channel_id.get())
            }
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. }
            | Route::WebhookFollowupMessage { token, .. } => Self::Webhook(token.to_owned()),
            _ => Self::Application,
        })
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Rest {
    client: Client,
    token: Token,
    api_url: Option<String>,
    in_flight: Semaphore,
    closed_until: Mutex<HashMap<Bucket, Instant>>,
    next_slot: Mutex<Instant>,
    in_doubt: Notify,
    reachable: watch::Sender<bool>,
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn wait(seconds: Option<f64>) -> Duration {
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .unwrap_or(Duration::from_secs(1))
        .min(LONGEST_WAIT)
}

fn unanswered(error: &reqwest::Error) -> RestError {
    RestError::Unanswered(match error {
        _ if error.is_timeout() => "the request timed out",
        _ if error.is_connect() => "no connection could be made",
        _ => "the connection broke",
    })
}

impl Rest {
    pub fn new(hosting: &Hosting) -> Result<Self, reqwest::Error> {
        let client = Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .pool_idle_timeout(Duration::from_secs(30));
        let client = if hosting.api_url.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build()?,
            token: hosting.token.clone(),
            api_url: hosting.api_url.clone(),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            closed_until: Mutex::default(),
            next_slot: Mutex::new(Instant::now()),
            in_doubt: Notify::new(),
            reachable: watch::Sender::new(true),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        read(&self.send(Call::new(LightMethod::Get, route)).await?)
    }

    /// Sends a call that is safe to repeat, a few times if need be.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        self.retry(call, |_| true).await
    }

    /// Sends a call that must not take effect twice: it is repeated only after a 429.
    pub async fn send_unrepeated(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        self.retry(call, |error| matches!(error, RestError::Limited(_))).await
    }

    async fn retry(
        &self,
        call: Call<'_>,
        wanted: fn(&RestError) -> bool,
    ) -> Result<Vec<u8>, RestError> {
        for attempt in 0..ATTEMPTS - 1 {
            match self.attempt(call.clone()).await {
                Err(error) if wanted(&error) => sleep(error.pause(attempt).ok_or(error)?).await,
                result => return result,
            }
        }
        self.attempt(call).await
    }

    /// One attempt. Nothing is sent to a bucket that is known to be closed.
    pub async fn attempt(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        let bucket = Bucket::of(&call.route);
        if let Some(bucket) = &bucket {
            self.admit(bucket).await?;
        }
        let result = self.exchange(call, bucket).await;
        if matches!(result, Err(RestError::Unanswered(_))) {
            self.in_doubt.notify_one();
        }
        result
    }

    async fn admit(&self, bucket: &Bucket) -> Result<(), RestError> {
        let is_global = !matches!(bucket, Bucket::Webhook(_));
        if is_global {
            let slot = {
                let mut next = lock(&self.next_slot);
                *next = (*next).max(Instant::now()) + SPACING;
                next.checked_sub(BURST).unwrap_or(*next)
            };
            sleep_until(slot).await;
        }
        let closed = lock(&self.closed_until);
        let until = closed.get(bucket).max(closed.get(&Bucket::Global).filter(|_| is_global));
        until
            .and_then(|until| until.checked_duration_since(Instant::now()))
            .map(RestError::Limited)
            .map_or(Ok(()), Err)
    }

    fn close(&self, bucket: Option<Bucket>, wait: Duration) {
        let (mut closed, now) = (lock(&self.closed_until), Instant::now());
        closed.retain(|_, until| *until > now);
        closed.extend(bucket.map(|bucket| (bucket, now + wait)));
    }

    async fn exchange(&self, call: Call<'_>, bucket: Option<Bucket>) -> Result<Vec<u8>, RestError> {
        let timeout =
            if bucket.is_none() && call.file.is_none() { ANSWER_TIMEOUT } else { TIMEOUT };
        let request = Request::new(call.route, call.method)
            .params(call.with_response.then(|| vec![("with_response", "true".to_owned())]));
        let request = match call.file {
            None => request.body(call.json),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: call.json.and_then(|json| String::from_utf8(json).ok()),
            })),
        };
        let request = request
            .build(&self.client, self.token.header(), self.api_url.as_deref())
            .map_err(|_| RestError::Unanswered("the request could not be built"))?;

        let _permit = self.in_flight.acquire().await;
        let response = request.timeout(timeout).send().await.map_err(|error| unanswered(&error))?;
        let (status, headers) = (response.status(), response.headers());
        let retry_after = seconds(headers, "retry-after");
        if seconds(headers, "x-ratelimit-remaining") == Some(0.0) {
            self.close(bucket.clone(), wait(seconds(headers, "x-ratelimit-reset-after")));
        }
        let body = response.bytes().await.map_err(|error| unanswered(&error))?;
        if status.is_success() {
            return Ok(body.into());
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        Err(if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = wait(error.retry_after.or(retry_after));
            self.close(if error.global { Some(Bucket::Global) } else { bucket }, wait);
            RestError::Limited(wait)
        } else if status.is_server_error() {
            RestError::Unanswered("Discord reported a fault of its own")
        } else {
            let detail = error.errors.map_or(error.message, |errors| errors.to_string());
            RestError::Refused { status: status.as_u16(), code: error.code, detail }
        })
    }

    pub fn reachable(&self) -> watch::Receiver<bool> {
        self.reachable.subscribe()
    }

    /// After any unanswered request, probes until Discord answers, and reports the outage.
    pub async fn watch_for_outages(&self) {
        loop {
            self.in_doubt.notified().await;
            let mut attempt = 2;
            let probe = || {
                self.exchange(
                    Call::new(LightMethod::Get, Route::Gateway),
                    Some(Bucket::Application),
                )
            };
            while let Err(error @ RestError::Unanswered(_)) = probe().await {
                if self.reachable.send_replace(false) {
                    warn!("Discord cannot be reached: {error}. Clocks are stopped.");
                }
                sleep(error.pause(attempt).unwrap_or_default()).await;
                attempt = (attempt + 1).min(5);
            }
            if !self.reachable.send_replace(true) {
                info!("Discord answers again.");
            }
            sleep(Duration::from_secs(1)).await;
        }
    }
}

pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body).map_err(|_| RestError::Unanswered("the answer could not be read"))
}
