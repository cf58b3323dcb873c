//! Presses on one page take turns, so that their answers cannot land out of order.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use super::lock::lock;
use crate::model::MessageId;

/// The next press on the same page waits until this is dropped.
pub type Turn = OwnedMutexGuard<()>;

#[derive(Default)]
pub struct PageTurns(Mutex<HashMap<MessageId, Weak<AsyncMutex<()>>>>);

impl PageTurns {
    pub async fn wait(&self, page: MessageId) -> Turn {
        self.queue_for(page).lock_owned().await
    }

    fn queue_for(&self, page: MessageId) -> Arc<AsyncMutex<()>> {
        let mut queues = lock(&self.0);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&page).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(page, Arc::downgrade(&queue));
        queue
    }
}
