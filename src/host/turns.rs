//! Work that must go one at a time for each key, and may go side by side for different keys.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

/// Whoever is next for the same key waits until this is dropped.
pub type Turn = OwnedMutexGuard<()>;

#[derive(Debug)]
pub struct Turns<K>(Mutex<HashMap<K, Weak<AsyncMutex<()>>>>);

impl<K> Default for Turns<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Turns<K> {
    pub async fn wait(&self, key: K) -> Turn {
        self.queue_for(key).lock_owned().await
    }

    fn queue_for(&self, key: K) -> Arc<AsyncMutex<()>> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(key, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn only_the_same_key_waits() {
        let turns = Turns::default();
        let first = turns.wait(1).await;
        assert!(turns.wait(1).now_or_never().is_none() && turns.wait(2).now_or_never().is_some());
        drop(first);
        assert!(turns.wait(1).now_or_never().is_some());
    }
}
