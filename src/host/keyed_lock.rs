//! Work that must go one at a time for each key, and may go side by side for different keys.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

/// Whoever is next for the same key waits until this is dropped.
pub type KeyedGuard = OwnedMutexGuard<()>;

#[derive(Debug)]
pub struct KeyedLock<K>(Mutex<HashMap<K, Weak<AsyncMutex<()>>>>);

impl<K> Default for KeyedLock<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> KeyedLock<K> {
    pub async fn lock(&self, key: K) -> KeyedGuard {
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
        let locks = KeyedLock::default();
        let first = locks.lock(1).await;
        assert!(locks.lock(1).now_or_never().is_none() && locks.lock(2).now_or_never().is_some());
        drop(first);
        assert!(locks.lock(1).now_or_never().is_some());
    }
}
