//! Days finished in a row.

use super::day::{DayNumber, DayPlan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub last_day: DayNumber,
    pub length: u32,
}

impl Streak {
    /// Its length on that day, or 0 if it has ended.
    pub fn length_on(self, day: &DayPlan) -> u32 {
        if self.last_day >= day.streaks_from { self.length } else { 0 }
    }

    /// After finishing `day`. A date that was set twice counts once.
    pub fn after_finishing(before: Option<Self>, day: &DayPlan) -> Self {
        match before {
            Some(before) if before.last_day == day.number => before,
            _ => {
                let so_far = before.map_or(0, |before| before.length_on(day));
                Self { last_day: day.number, length: so_far + 1 }
            }
        }
    }
}
