//! The one place that sends HTTP: timeouts, rate limits and bounded retries.
//!
//! serenity builds the bodies, but its client is not used. Its limiter keeps an entry per
//! interaction for ever, has no timeout, and ignores `DISCORD_API_URL`.

mod api;
mod error;
mod limits;
mod markdown;
mod message;
mod responder;
mod route;

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::builder::CreateAttachment;

use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::sleep;
use tracing::{info, warn};

pub use self::api::{Api, Faces};
pub use self::error::{RestError, code};
use self::limits::{Bucket, RateLimits};
pub use self::message::Message;
pub use self::responder::{FIRST_ANSWER, InteractionToken, Responder};
pub use self::route::Route;
use crate::config::{Hosting, Token};

const DISCORD: &str = "https://discord.com";

const TIMEOUT: Duration = Duration::from_secs(10);
/// A first answer is worthless after three seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(3500);
const ATTEMPTS: u32 = 4;
/// A caller who would wait longer than this between attempts is told instead.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// For a ban that does not say how long it lasts.
const BLOCK_WAIT: Duration = Duration::from_secs(30);
/// Each request in flight is a socket, and the usual limit on open files is 1024.
const MOST_IN_FLIGHT: usize = 512;
/// In bytes. A board of two seats fits, and so is written without growing.
const USUAL_BODY: usize = 1536;

#[derive(Clone)]
pub struct Call<'a> {
    pub method: Method,
    pub route: Route<'a>,
    pub json: Option<Vec<u8>>,
    pub file: Option<CreateAttachment>,
    /// Asks for the message that a first answer creates.
    pub with_response: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self { method, route, json: None, file: None, with_response: false }
    }

    #[must_use]
    pub fn json(self, body: &impl serde::Serialize) -> Self {
        let mut json = Vec::with_capacity(USUAL_BODY);
        Self { json: serde_json::to_writer(&mut json, body).ok().map(|()| json), ..self }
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
    api_url: String,
    in_flight: Semaphore,
    limits: RateLimits,
    in_doubt: Notify,
    unblocked: Notify,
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
    // The error's own text holds the URL, and its innermost cause does not.
    let cause =
        std::iter::successors(std::error::Error::source(error), |cause| cause.source()).last();
    RestError::Unanswered(match cause {
        _ if error.is_timeout() => "the request timed out".into(),
        Some(cause) if error.is_connect() => {
            format!("no connection could be made ({cause})").into()
        }
        _ => "the connection broke".into(),
    })
}

impl Rest {
    pub fn new(hosting: &Hosting) -> Result<Self, reqwest::Error> {
        let client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_idle_timeout(Duration::from_secs(30));
        let client = if hosting.api_url.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build()?,
            token: hosting.token.clone(),
            api_url: hosting.api_url.as_deref().unwrap_or(DISCORD).to_owned(),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            limits: RateLimits::default(),
            in_doubt: Notify::new(),
            unblocked: Notify::new(),
            reachable: watch::Sender::new(true),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        read(&self.send(Call::new(Method::GET, route)).await?)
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
                Err(error) if wanted(&error) => {
                    sleep(
                        error
                            .pause(attempt)
                            .filter(|&pause| pause <= LONGEST_PAUSE)
                            .ok_or(error)?,
                    )
                    .await
                }
                result => return result,
            }
        }
        self.attempt(call).await
    }

    pub async fn attempt(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        let bucket = Bucket::of(&call.route);
        if let Some(bucket) = &bucket {
            self.limits.admit(bucket).await?;
        }
        let result = self.exchange(call, bucket).await;
        if matches!(result, Err(RestError::Unanswered(_) | RestError::Blocked { .. })) {
            self.in_doubt.notify_one();
        }
        result
    }

    fn request(&self, call: Call<'_>) -> reqwest::Result<RequestBuilder> {
        let query = if call.with_response { "?with_response=true" } else { "" };
        let url = format!("{}/api/v10/{}{query}", self.api_url, call.route);
        let request =
            self.client.request(call.method, url).header(AUTHORIZATION, self.token.header());
        Ok(match (call.json, call.file) {
            (None, _) => request,
            (Some(json), None) => request
                .header(CONTENT_TYPE, HeaderValue::from_static("application/json"))
                .body(json),
            (Some(json), Some(file)) => {
                let kind = mime_guess::from_path(&file.filename).first_or_octet_stream();
                let file =
                    Part::bytes(file.data).file_name(file.filename).mime_str(kind.as_ref())?;
                let form =
                    Form::new().part("files[0]", file).part("payload_json", Part::bytes(json));
                request.multipart(form)
            }
        })
    }

    async fn exchange(&self, call: Call<'_>, bucket: Option<Bucket>) -> Result<Vec<u8>, RestError> {
        let timeout =
            if bucket.is_none() && call.file.is_none() { ANSWER_TIMEOUT } else { TIMEOUT };
        let request = self.request(call).map_err(|error| unanswered(&error))?.timeout(timeout);
        let _permit = self.in_flight.acquire().await;
        let response = request.send().await.map_err(|error| unanswered(&error))?;
        let (status, headers) = (response.status(), response.headers());
        let retry_after = seconds(headers, "retry-after");
        if seconds(headers, "x-ratelimit-remaining") == Some(0.0) {
            self.limits.close(bucket.clone(), wait(seconds(headers, "x-ratelimit-reset-after")));
        }
        let body = response.bytes().await.map_err(|error| unanswered(&error))?;
        if status.is_success() {
            if self.limits.unblock() {
                self.unblocked.notify_waiters();
            }
            return Ok(body.into());
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        // A ban comes as HTML, or as JSON that says nothing of a route.
        let is_blanket = match (status, error.retry_after) {
            (StatusCode::TOO_MANY_REQUESTS, Some(seconds)) => {
                error.global && wait(Some(seconds)) > LONGEST_PAUSE
            }
            (StatusCode::TOO_MANY_REQUESTS | StatusCode::FORBIDDEN, _) => error.code == 0,
            _ => false,
        };
        Err(if is_blanket {
            let (status, wait) = (
                status.as_u16(),
                error.retry_after.or(retry_after).map_or(BLOCK_WAIT, |seconds| wait(Some(seconds))),
            );
            self.limits.block(status, wait);
            RestError::Blocked { status, wait }
        } else if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = wait(error.retry_after.or(retry_after));
            self.limits.close(if error.global { Some(Bucket::Global) } else { bucket }, wait);
            RestError::Limited(wait)
        } else if status.is_server_error() {
            RestError::Unanswered("Discord reported a fault of its own".into())
        } else {
            let detail = error.errors.map_or(error.message, |errors| errors.to_string());
            RestError::Refused { status: status.as_u16(), code: error.code, detail }
        })
    }

    pub fn reachable(&self) -> watch::Receiver<bool> {
        self.reachable.subscribe()
    }

    /// What keeps every request from working, if anything. During a ban nothing is sent to ask.
    async fn outage(&self) -> Option<RestError> {
        if let Some(blocked) = self.limits.blocked() {
            return Some(blocked);
        }
        let probe =
            self.exchange(Call::new(Method::GET, Route::Gateway), Some(Bucket::Application));
        probe
            .await
            .err()
            .filter(|error| matches!(error, RestError::Unanswered(_) | RestError::Blocked { .. }))
    }

    /// After any unanswered request, probes until Discord answers, and reports the outage.
    pub async fn watch_for_outages(&self) {
        loop {
            self.in_doubt.notified().await;
            let mut attempt = 2;
            while let Some(error) = self.outage().await {
                if self.reachable.send_replace(false) {
                    warn!("Discord cannot be reached: {error}. Clocks are stopped.");
                }
                // An answer to a press may show sooner that a ban is over.
                let _ = tokio::time::timeout(
                    error.pause(attempt).unwrap_or_default(),
                    self.unblocked.notified(),
                )
                .await;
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
    serde_json::from_slice(body)
        .map_err(|_| RestError::Unanswered("the answer could not be read".into()))
}
