//! Locking that cannot fail.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No guard is held across an await or a step that could leave the data half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
