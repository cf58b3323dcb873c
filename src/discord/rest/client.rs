//! The one place that sends HTTP: timeouts, bounded retries, and noticing an outage.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use reqwest::StatusCode;
use serde::de::DeserializeOwned;
use serenity::http::Route;
use tokio::sync::{Mutex, Notify, Semaphore, watch};
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::limits::{Bucket, Failure, RateLimits};
use super::{Call, RestError};
use crate::config::{Hosting, Token};

const TIMEOUT: Duration = Duration::from_secs(10);
/// A first answer is worthless after three seconds.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(3500);
const RETRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A caller who would wait longer than this between attempts gets the error instead.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const FIRST_PROBE_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PROBE_PAUSE: Duration = Duration::from_secs(8);
/// An answer on another route shows for this long that there is no ban.
const BETWEEN_BAN_CHECKS: Duration = Duration::from_secs(2);
/// Each request in flight is a socket, and the usual limit on open files is 1024.
const MOST_IN_FLIGHT: usize = 512;

/// Pauses that double from `first` up to `longest`, without end.
pub fn backoff(first: Duration, longest: Duration) -> ExponentialBuilder {
    ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).without_max_times()
}

/// The body of a reply as one of serenity's models.
pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body)
        .map_err(|_| RestError::Unanswered("the answer could not be read".into()))
}

pub struct Rest {
    client: reqwest::Client,
    token: Token,
    api_url: Option<String>,
    in_flight: Semaphore,
    limits: RateLimits,
    outage_suspected: Notify,
    /// When a ban was last ruled out. It is locked during a check, so that one serves everyone.
    ban_ruled_out: Mutex<Option<Instant>>,
    ban_lifted: Notify,
    reachable: watch::Sender<bool>,
}

impl Rest {
    pub fn new(hosting: &Hosting) -> Result<Self, reqwest::Error> {
        let mut client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .pool_idle_timeout(Duration::from_secs(30));
        if hosting.api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            token: hosting.token.clone(),
            api_url: hosting.api_url.clone(),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            limits: RateLimits::default(),
            outage_suspected: Notify::new(),
            ban_ruled_out: Mutex::default(),
            ban_lifted: Notify::new(),
            reachable: watch::Sender::new(true),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        read(&self.send(Call::get(route)).await?)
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
        may_repeat: fn(&RestError) -> bool,
    ) -> Result<Vec<u8>, RestError> {
        let attempt = || self.attempt(call.clone());
        attempt
            .retry(backoff(FIRST_PAUSE, LONGEST_PAUSE).with_max_times(RETRIES))
            .when(may_repeat)
            .adjust(|error, backoff| error.pause(backoff?).filter(|&pause| pause <= LONGEST_PAUSE))
            .await
    }

    /// Sends a call once, unless a limit or a ban is known to be in its way.
    pub async fn attempt(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        if let Some(bucket) = Bucket::of(&call) {
            self.limits.admit(&bucket).await?;
        }
        let reply = self.exchange(call).await;
        if reply.as_ref().is_err_and(RestError::suggests_an_outage) {
            self.outage_suspected.notify_one();
        }
        reply
    }

    /// Sends a call. A ban stops every server's clocks, so it is confirmed on another route first.
    async fn exchange(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        let route = call.route();
        let bucket = Bucket::of(&call);
        let (status, asked_wait) = match self.transmit(call).await {
            Ok(body) => return Ok(body),
            Err(Failure::Certain(error)) => return Err(error),
            Err(Failure::LikeABan { status, asked_wait }) => (status, asked_wait),
        };
        self.rule_out_a_ban(route).await?;
        Err(match status {
            StatusCode::TOO_MANY_REQUESTS => self.limits.note_limit(bucket.as_ref(), asked_wait),
            _ => RestError::unexplained(status.as_u16()),
        })
    }

    /// Fails unless some route other than the `refused` one is answered.
    async fn rule_out_a_ban(&self, refused: Route<'_>) -> Result<(), RestError> {
        let mut ruled_out = self.ban_ruled_out.lock().await;
        self.limits.check_ban()?;
        if ruled_out.is_some_and(|then| then.elapsed() < BETWEEN_BAN_CHECKS) {
            return Ok(());
        }
        let other = if matches!(refused, Route::Gateway) { Route::UserMe } else { Route::Gateway };
        match self.transmit(Call::get(other)).await {
            Err(Failure::LikeABan { status, asked_wait }) => {
                Err(self.limits.note_ban(status, asked_wait))
            }
            Err(Failure::Certain(error)) if error.suggests_an_outage() => Err(error),
            Ok(_) | Err(Failure::Certain(_)) => {
                *ruled_out = Some(Instant::now());
                Ok(())
            }
        }
    }

    async fn transmit(&self, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        let bucket = Bucket::of(&call);
        let time_allowed = match call.route() {
            Route::InteractionResponse { .. } if !call.has_file() => FIRST_ANSWER_TIMEOUT,
            _ => TIMEOUT,
        };
        let mut request = call
            .build(&self.client, &self.token, self.api_url.as_deref())
            .map_err(|_| RestError::Unanswered("the request could not be made".into()))?;
        *request.timeout_mut() = Some(time_allowed);

        let _permit = self.in_flight.acquire().await;
        let mut response = self.client.execute(request).await?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        if let Some(bucket) = &bucket {
            self.limits.note_headers(bucket, &headers);
        }
        let body = response.bytes().await?;
        if !status.is_success() {
            return Err(self.limits.note_failure(bucket.as_ref(), status, &headers, &body));
        }
        if self.limits.lift_ban() {
            self.ban_lifted.notify_waiters();
        }
        Ok(body.into())
    }

    /// False for as long as an outage lasts.
    pub fn reachable(&self) -> watch::Receiver<bool> {
        self.reachable.subscribe()
    }

    pub fn is_reachable(&self) -> bool {
        *self.reachable.borrow()
    }

    /// Waits for `pause`, or if there is an outage meanwhile, until that ends.
    pub async fn wait_to_retry(&self, pause: Duration) {
        let mut reachable = self.reachable();
        // Neither wait can fail, since `self` holds the sender.
        let _ = timeout(pause, reachable.wait_for(|&reachable| !reachable)).await;
        let _ = reachable.wait_for(|&reachable| reachable).await;
    }

    /// After any unanswered request, probes until Discord answers, and reports the outage.
    pub async fn watch_for_outages(&self) {
        loop {
            self.outage_suspected.notified().await;
            for backoff in backoff(FIRST_PROBE_PAUSE, LONGEST_PROBE_PAUSE).build() {
                let Some(outage) = self.probe().await else { break };
                if self.reachable.send_replace(false) {
                    warn!("Discord cannot be reached: {outage}. Clocks are stopped.");
                }
                // An answer to a press may show sooner that a ban is over.
                let pause = outage.pause(backoff).unwrap_or(backoff);
                let _ = timeout(pause, self.ban_lifted.notified()).await;
            }
            if !self.reachable.send_replace(true) {
                info!("Discord answers again.");
            }
            sleep(FIRST_PROBE_PAUSE).await;
        }
    }

    /// What keeps every request from working, if anything. During a ban nothing is sent to ask.
    async fn probe(&self) -> Option<RestError> {
        if let Err(ban) = self.limits.check_ban() {
            return Some(ban);
        }
        let reply = self.exchange(Call::get(Route::Gateway)).await;
        reply.err().filter(RestError::suggests_an_outage)
    }
}
