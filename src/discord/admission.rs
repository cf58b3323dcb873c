//! Decides which interactions get served, and gives each a task.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::DefaultClock;
use tokio::task::JoinSet;

use super::bot::Bot;
use super::flood::Flood;
use super::gateway::{Asked, Interaction};
use super::rest::FIRST_ANSWER;
use crate::model::{Fault, Mistake, Refusal};

/// With this many answers under way, or this far behind, new interactions are refused.
const BUSY: usize = 1024;
const BEHIND: Duration = Duration::from_secs(1);
/// With this many, even a refusal would be late.
const MOST_ANSWERING: usize = 2048;

pub struct Admission {
    bot: Arc<Bot>,
    /// `None` if the owner has turned the limit off.
    flood: Option<Flood>,
    answering: JoinSet<()>,
}

impl Admission {
    pub fn new(bot: Arc<Bot>, flood_limit: u32) -> Self {
        let flood =
            NonZeroU32::new(flood_limit).map(|rate| Flood::new(rate, DefaultClock::default()));
        Self { bot, flood, answering: JoinSet::new() }
    }

    /// An interaction that is too old to answer is dropped, and so changes nothing.
    pub fn admit(&mut self, mut interaction: Box<Interaction>) {
        while self.answering.try_join_next().is_some() {}
        let is_too_old = interaction.responder.token().issued.elapsed() >= FIRST_ANSWER;
        if is_too_old || self.answering.len() >= MOST_ANSWERING {
            return self.bot.note_late_answer();
        }
        if let Err(why) = self.check_limits(&interaction) {
            // There is no way to refuse an option that is being typed.
            if matches!(interaction.asked, Asked::Suggestions(..)) {
                return;
            }
            interaction.asked = Asked::refused(why);
        }
        let bot = self.bot.clone();
        // The future is large, and unboxed would be copied at each step into its task.
        self.answering.spawn(Box::pin(async move { bot.respond(*interaction).await }));
    }

    fn check_limits(&self, interaction: &Interaction) -> Result<(), Refusal> {
        if let Some(flood) = &self.flood
            && !flood.allows(interaction.origin.caller.person.id)
        {
            return Err(Mistake::Flooding.into());
        }
        if self.answering.len() >= BUSY || interaction.arrived.elapsed() >= BEHIND {
            return Err(Fault::Overloaded.into());
        }
        Ok(())
    }

    pub async fn finish(self) {
        self.answering.join_all().await;
    }
}
