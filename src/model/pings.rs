//! When a slow game tells its mover that it is waiting.

use std::collections::BTreeMap;
use std::time::Duration;

use strum::FromRepr;

use super::UserId;
use super::clock::LAST_CALL;
use crate::text::Moment;

/// Someone who played this recently is taken to be still watching.
const STILL_PLAYING: Duration = Duration::from_secs(2 * 60);

/// What a slow game tells its mover, in the order that it does. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Ping {
    Turn = 1,
    LastCall = 2,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pings {
    /// The last that the mover has had in this turn, or has no need of.
    pub last: Option<Ping>,
    /// When each person last played. It is not saved.
    pub played_at: BTreeMap<UserId, Moment>,
}

impl Pings {
    /// The mover's next ping, and from when it is due.
    pub fn next(&self, mover: UserId, deadline: Moment, now: Moment) -> Option<(Ping, Moment)> {
        let last_call = deadline - LAST_CALL;
        let (ping, due) = match self.last {
            None if now < last_call => (Ping::Turn, now),
            None | Some(Ping::Turn) => (Ping::LastCall, last_call),
            Some(Ping::LastCall) => return None,
        };
        Some((ping, self.played_at.get(&mover).map_or(due, |&at| due.max(at + STILL_PLAYING))))
    }
}
