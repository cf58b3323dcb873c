//! Keeps the answer to `dicehall status` current. An idle bot would notice no fault by itself, so this
//! tries the gateway and the disk.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::debug;

use super::gateway::Gateway;
use crate::host::HostHandle;
use crate::model::{DiskTrouble, Fault, Refusal};
use crate::store::{Health, HealthFile, Unwell};

const BETWEEN_CHECKS: Duration = Duration::from_secs(15);
const TO_SAVE: Duration = Duration::from_secs(10);

/// Ends when the sender of `connection` is dropped.
pub async fn keep_reporting(
    file: HealthFile,
    host: HostHandle,
    gateway: Arc<Gateway>,
    mut connection: watch::Receiver<Health>,
) {
    let mut saving = Ok(());
    let mut next_check = Instant::now() + BETWEEN_CHECKS;
    loop {
        if let Err(error) = file.report(saving.and(*connection.borrow_and_update())) {
            debug!("The bot's health could not be written down: {error}");
        }
        tokio::select! {
            changed = connection.changed() => if changed.is_err() {
                return;
            },
            () = sleep_until(next_check) => {
                gateway.probe();
                saving = try_saving(&host).await;
                next_check = Instant::now() + BETWEEN_CHECKS;
            }
        }
    }
}

async fn try_saving(host: &HostHandle) -> Health {
    let saved = timeout(TO_SAVE, host.try_saving()).await.map_err(|_| Unwell::Overloaded)?;
    saved.map_err(|refusal| match refusal {
        Refusal::Fault(Fault::NotSaved(DiskTrouble::Full)) => Unwell::DiskFull,
        Refusal::Fault(Fault::NotSaved(DiskTrouble::Locked)) => Unwell::Locked,
        Refusal::Fault(Fault::Overloaded) => Unwell::Overloaded,
        _ => Unwell::NotSaving,
    })
}
