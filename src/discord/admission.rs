//! Decides which interactions get served, and gives each a task.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::bot::Bot;
use super::flood::Flood;
use super::gateway::{Asked, Interaction};
use super::rest::FIRST_ANSWER;
use crate::model::Refusal;

/// With this many answers under way, or this far behind, new interactions are refused.
const BUSY: usize = 1024;
const BEHIND: Duration = Duration::from_secs(1);
/// With this many, even a refusal would be late.
const SWAMPED: usize = 2048;

pub struct Admission {
    bot: Arc<Bot>,
    flood: Flood,
    answering: JoinSet<()>,
}

impl Admission {
    pub fn new(bot: Arc<Bot>, flood_limit: u32) -> Self {
        Self { bot, flood: Flood::new(flood_limit), answering: JoinSet::new() }
    }

    /// An interaction that is too old to answer is dropped, and so changes nothing.
    pub fn admit(&mut self, mut interaction: Box<Interaction>) {
        while self.answering.try_join_next().is_some() {}
        let (arrived, under_way) = (interaction.arrived, self.answering.len());
        if under_way >= SWAMPED || interaction.responder.token().issued.elapsed() >= FIRST_ANSWER {
            return self.bot.note_late_answer();
        }
        let refusal = if self.flood.allows(interaction.caller.person.id, arrived) {
            (under_way >= BUSY || arrived.elapsed() >= BEHIND).then_some(Refusal::Overloaded)
        } else {
            Some(Refusal::Flooding)
        };
        match (refusal, &mut interaction.asked) {
            (None, _) => {}
            (Some(refusal), Asked::Request(request)) => *request = Err(refusal),
            (Some(_), Asked::Suggestions(..)) => return,
        }
        let bot = self.bot.clone();
        self.answering.spawn(async move { bot.respond(interaction).await });
    }

    pub async fn finish(self) {
        self.answering.join_all().await;
    }
}
