//! Closes days and posts new ones, when nobody is asking.

use std::sync::Arc;
use std::time::Duration;

use tracing::warn;

use super::standings::DayMessages;
use crate::discord::rest::Api;
use crate::host::HostHandle;
use crate::host::daily;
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
        loop {
            warn_if_failed(daily::close_due(&self.host).await);
            let to_next_minute = MINUTE_MS - self.host.now().0.rem_euclid(MINUTE_MS);
            let wait = Duration::from_millis(to_next_minute.unsigned_abs());
            tokio::time::sleep(wait).await;
        }
    }
}

fn warn_if_failed(step: Result<(), Refusal>) {
    match step {
        Ok(()) | Err(Refusal::Fault(Fault::ShuttingDown)) => {}
        Err(why) => warn!("The daily is behind, and is tried again in a minute: {why:?}"),
    }
}
