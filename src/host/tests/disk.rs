//! A real database under a scene, so that it can be restarted.

use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::*;
use crate::host::start::resume_all;
use crate::store::{Store, save};

pub struct Disk {
    store: Store,
    runtime: Runtime,
    _folder: TempDir,
}

impl Disk {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let store = runtime.block_on(Store::open(&folder.path().join("a.db"))).unwrap();
        Self { store, runtime, _folder: folder }
    }

    pub fn save(&mut self, live: &LiveGames) {
        self.runtime.block_on(save::commit(&mut self.store, &live.changes(), live.now())).unwrap();
    }
}

impl Scene {
    /// Stops the bot, and starts it again this many seconds later.
    pub fn restart_after(&mut self, seconds: u64) {
        self.live.save_times_left();
        self.commit();
        let now = self.live.now() + Duration::from_secs(seconds);
        let Disk { store, runtime, .. } = self.disk.as_mut().unwrap();
        (self.live, _) = runtime.block_on(resume_all(store, Venue::Discord, now)).unwrap();
        self.live.start_clocks();
        self.commit();
    }
}
