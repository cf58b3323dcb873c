//! Shows what the host has to say when nobody is waiting for an answer.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tracing::debug;

use super::announcements::Announcements;
use super::boards::{Boards, Reminders};
use super::daily::DayMessages;
use super::gateway::Gateway;
use super::rest::Api;
use crate::host::{Event, HostHandle, Notice, Reminder, ReminderKind};
use crate::model::{Ping, TournamentId};

pub struct Notices {
    host: HostHandle,
    boards: Arc<Boards>,
    days: Arc<DayMessages>,
    gateway: Arc<Gateway>,
    reminders: Reminders,
    announcements: Announcements,
}

impl Notices {
    pub fn new(
        api: Arc<Api>,
        host: HostHandle,
        boards: Arc<Boards>,
        days: Arc<DayMessages>,
        gateway: Arc<Gateway>,
    ) -> Self {
        let announcements = Announcements::new(api.clone(), host.clone(), boards.clone());
        Self { reminders: Reminders::new(api), announcements, host, boards, days, gateway }
    }

    /// Ends once the host has, and all its notices are shown.
    pub async fn show_all(self, mut notices: mpsc::UnboundedReceiver<Notice>) {
        let shared = Arc::new(self);
        let mut showing = JoinSet::new();
        let mut announcing: HashMap<TournamentId, AbortHandle> = HashMap::new();
        while let Some(notice) = notices.recv().await {
            while showing.try_join_next().is_some() {}
            let this = shared.clone();
            match notice {
                Notice::Paint(board) => {
                    // Offered at once, so that a newer board replaces it while it waits its turn.
                    let game = board.game;
                    this.boards.offer(*board);
                    showing.spawn(async move { this.boards.repaint(game).await });
                }
                Notice::Standings(day) => {
                    showing.spawn(async move { this.days.repaint(day).await });
                }
                Notice::Remind(reminder) => {
                    showing.spawn(async move { this.remind(reminder).await });
                }
                Notice::Unremind(place, message) => {
                    showing.spawn(async move { this.reminders.remove(place, message).await });
                }
                Notice::Announce(announcement) => {
                    let id = announcement.tournament;
                    let token = this.boards.token(id.number());
                    let task = showing.spawn(async move {
                        this.announcements.announce(&announcement, token).await
                    });
                    announcing.retain(|_, task| !task.is_finished());
                    // A ping that Discord has yet to take is of no use once its heat has closed.
                    if let Some(outdated) = announcing.insert(id, task) {
                        outdated.abort();
                    }
                }
                Notice::Probe => this.gateway.probe(),
                Notice::Woken(game) => this.boards.woken(game),
                Notice::Forget(game) => this.boards.forget(game),
            }
        }
        while showing.join_next().await.is_some() {}
    }

    async fn remind(&self, reminder: Reminder) {
        let error = match self.reminders.send(reminder, self.boards.token(reminder.game)).await {
            Ok(None) => return,
            Ok(Some(message)) => return self.host.report(Event::Reminded(reminder, message)).await,
            Err(error) => error,
        };
        debug!("No reminder went out in game {}: {error}", reminder.game);
        // Whoever misses only the last call has been told that it is their turn.
        let is_last_call = matches!(reminder.kind, ReminderKind::Slow(Ping::LastCall, _));
        if !is_last_call && let Some(why) = error.shuts_out() {
            self.host.report(Event::OutOfReach(reminder.game, why)).await;
        }
    }
}
