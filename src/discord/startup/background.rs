//! Steps of starting up that the games need not wait for.

use std::time::Duration;

use backon::BackoffBuilder;
use tokio::time::sleep;
use tracing::debug;

use super::error::StartError;
use crate::discord::rest::backoff;

const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

/// Repeats a step that has `failed` until it succeeds. Even a refusal passes, if it is a daily limit.
pub async fn keep_trying<F: Future<Output = Result<(), StartError>>>(
    mut failed: StartError,
    step: impl Fn() -> F,
) {
    for pause in backoff(FIRST_PAUSE, LONGEST_PAUSE).build() {
        sleep(failed.pause(pause).unwrap_or(pause)).await;
        match step().await {
            Ok(()) => return,
            Err(error) => failed = error,
        }
        debug!("A step of starting up failed again: {failed}.");
    }
}
