//! The dice of each `/roll` that was rerolled lately.
//!
//! A button's id holds the dice as they were when it was drawn, so a second quick press would
//! undo the first. These are believed instead, until every screen has caught up.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::MessageId;
use crate::requests::Picks;
use crate::rules::DiceSet;
use crate::text::Moment;

const KEPT: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, Default)]
pub struct RecentRolls(HashMap<MessageId, (Moment, DiceSet, Picks)>);

impl RecentRolls {
    /// The dice of `message`, and which were rerolled. `shown` is what its button says.
    pub fn current(
        &mut self,
        message: MessageId,
        shown: (DiceSet, Picks),
        now: Moment,
    ) -> (&mut DiceSet, &mut Picks) {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, (at, ..)| now - *at < KEPT);
        }
        let (at, dice, rerolled) = self.0.entry(message).or_insert((now, shown.0, shown.1));
        *at = now;
        (dice, rerolled)
    }
}
