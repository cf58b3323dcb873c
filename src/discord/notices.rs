//! Shows what the host has to say when nobody is waiting for an answer.

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tracing::debug;

use super::boards::{Boards, Reminders};
use super::daily::DayMessages;
use super::gateway::Gateway;
use super::rest::{Api, Message, NameStyle, RestError, code};
use crate::host::{Event, HostHandle, Notice, Ping, Reminder};
use crate::model::{Sleep, UserId};
use crate::view::View;

/// More mentions than this in one message can trip a server's spam filter.
const MOST_PINGED: usize = 50;

pub struct Notices {
    api: Arc<Api>,
    host: HostHandle,
    boards: Arc<Boards>,
    days: Arc<DayMessages>,
    gateway: Arc<Gateway>,
    reminders: Reminders,
}

impl Notices {
    pub fn new(
        api: Arc<Api>,
        host: HostHandle,
        boards: Arc<Boards>,
        days: Arc<DayMessages>,
        gateway: Arc<Gateway>,
    ) -> Self {
        Self { reminders: Reminders::new(api.clone()), api, host, boards, days, gateway }
    }

    /// Ends once the host has, and all its notices are shown.
    pub async fn show_all(self, mut notices: mpsc::UnboundedReceiver<Notice>) {
        let shared = Arc::new(self);
        let mut showing = JoinSet::new();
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
                Notice::Unremind(channel, message) => {
                    showing.spawn(async move { this.reminders.remove(channel, message).await });
                }
                Notice::Ping(ping) => {
                    showing.spawn(async move { this.ping(&ping).await });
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
            Ok(message) => return self.host.report(Event::Reminded(reminder, message)).await,
            Err(error) => error,
        };
        debug!("No reminder went out in game {}: {error}", reminder.game);
        let why = match error.code() {
            None | Some(code::AUTOMOD) => return,
            Some(code::THREAD_ARCHIVED) => Sleep::Archived,
            Some(code::THREAD_LOCKED) => Sleep::Locked,
            Some(_) => Sleep::Unseen,
        };
        self.host.report(Event::OutOfReach(reminder.game, why)).await;
    }

    async fn ping(&self, ping: &Ping) {
        let mut groups: Vec<&[UserId]> = ping.view.notify.chunks(MOST_PINGED).collect();
        if groups.is_empty() {
            groups.push(&[]);
        }
        for group in groups {
            let view = View { notify: group.to_vec(), ..ping.view.clone() };
            let post = |names| {
                let message = Message::new(&view, self.api.markdown(ping.language, names));
                self.api.post(ping.channel, message)
            };
            if let Err(RestError::Refused { .. }) = NameStyle::full_or_initials(post).await {
                return self.host.report(Event::OutOfReach(ping.tournament, Sleep::Unseen)).await;
            }
        }
    }
}
