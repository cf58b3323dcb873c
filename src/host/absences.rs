//! Servers that Discord has lost sight of. Nobody can move there, so their clocks wait. Pure.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::GuildId;
use crate::text::Moment;

/// A server that a shard's list left out may still be announced for this long.
pub const GRACE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Left out of its shard's list. Unless it is announced soon, it has removed the bot.
    Unlisted,
    /// Discord says that it is down.
    Outage,
}

/// Each with the moment at which it began.
#[derive(Debug, Default)]
pub struct Absences(HashMap<GuildId, (Absence, Moment)>);

impl Absences {
    pub fn of(&self, guild: GuildId) -> Option<Absence> {
        self.0.get(&guild).map(|&(absence, _)| absence)
    }

    pub fn since(&self, guild: GuildId) -> Option<Moment> {
        self.0.get(&guild).map(|&(_, since)| since)
    }

    /// One that is reported again keeps its first moment.
    pub fn begin(&mut self, guild: GuildId, absence: Absence, now: Moment) {
        if self.of(guild) != Some(absence) {
            self.0.insert(guild, (absence, now));
        }
    }

    /// Gives the moment at which it began, if the server was absent.
    pub fn end(&mut self, guild: GuildId) -> Option<Moment> {
        self.0.remove(&guild).map(|(_, since)| since)
    }

    pub fn count_unlisted(&self) -> usize {
        self.0.values().filter(|(absence, _)| *absence == Absence::Unlisted).count()
    }

    /// The unlisted servers whose grace is over by `now`.
    pub fn overdue(&self, now: Moment) -> Vec<GuildId> {
        self.0
            .iter()
            .filter(|&(_, &(absence, since))| absence == Absence::Unlisted && now - since >= GRACE)
            .map(|(&guild, _)| guild)
            .collect()
    }

    /// The machine's clock was set forward by this many milliseconds, or back.
    pub fn shift_time(&mut self, by: i64) {
        for (_, since) in self.0.values_mut() {
            since.0 += by;
        }
    }
}
