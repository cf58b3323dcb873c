//! Limits how fast one person can make the bot work.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::model::UserId;

const BURST: u32 = 30;

#[derive(Debug)]
pub struct Flood {
    /// The time that one interaction takes to earn back, or `None` for no limit.
    cost: Option<Duration>,
    /// When each person will have their whole burst again.
    rested_at: HashMap<UserId, Instant>,
}

impl Flood {
    pub fn new(per_second: u32) -> Self {
        Self { cost: Duration::from_secs(1).checked_div(per_second), rested_at: HashMap::new() }
    }

    pub fn allows(&mut self, user: UserId, now: Instant) -> bool {
        let Some(cost) = self.cost else { return true };
        if self.rested_at.len() == self.rested_at.capacity() {
            self.rested_at.retain(|_, rested_at| *rested_at > now);
        }
        let rested_at = self.rested_at.entry(user).or_insert(now);
        let after = (*rested_at).max(now) + cost;
        let allowed = after <= now + cost * BURST;
        if allowed {
            *rested_at = after;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn allows_a_burst_and_then_the_rate() {
        let (mut flood, start) = (Flood::new(5), Instant::now());
        let mut allowed = |user, at| (0..100).filter(|_| flood.allows(UserId(user), at)).count();
        assert_eq!(allowed(1, start), 30);
        assert_eq!(allowed(2, start), 30);
        assert_eq!(allowed(1, start + Duration::from_secs(2)), 10);
    }

    #[test]
    fn forgets_people_who_have_rested() {
        let (mut flood, start) = (Flood::new(5), Instant::now());
        for user in 0..100_000 {
            flood.allows(UserId(user), start + Duration::from_millis(user * 10));
        }
        assert!(flood.rested_at.len() < 200);
    }
}
