//! After a challenge that was not accepted, its sender waits before pinging that person again. Pure.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::{Attendance, Lineup, Lobby, Mistake, Person, Phase, Session, UserId};
use crate::text::Moment;

const COOLDOWN: Duration = Duration::from_secs(10 * 60);

/// Until when each sender waits, by sender and invitee.
#[derive(Debug, Default)]
pub struct Cooldowns(HashMap<(UserId, UserId), Moment>);

impl Cooldowns {
    /// Begins a wait for each invitation that a change to a lobby has left unaccepted.
    pub fn note_change(&mut self, before: &Session, after: &Session, now: Moment) {
        let (Phase::Lobby(_), Some(sender)) = (before.phase(), &before.meta.opener) else { return };
        // Nobody was pinged by a lobby that only its opener could see.
        if after.meta.is_private() {
            return;
        }
        for invitee in before.meta.undecided() {
            let has_accepted = after.is_live() && after.meta.is_present(invitee.id);
            let still_stands = after.is_live()
                && after.meta.is_opener(sender.id)
                && after.meta.undecided().any(|person| person.id == invitee.id);
            if !has_accepted && !still_stands {
                self.0.retain(|_, until| *until > now);
                self.0.remove(&(invitee.id, sender.id));
                self.0.insert((sender.id, invitee.id), now + COOLDOWN);
            }
        }
    }

    /// Refuses a challenge that comes too soon. A larger rematch keeps that person's place instead,
    /// and neither pings them nor waits for them.
    pub fn check(&self, sender: &Person, lineup: &mut Lineup, now: Moment) -> Result<(), Mistake> {
        for player in &mut lineup.players {
            if player.attendance == Attendance::Invited
                && let Some(invitee) = player.person()
                && let Some(&until) = self.0.get(&(sender.id, invitee.id))
                && until > now
            {
                if lineup.lobby == Lobby::Invitation {
                    return Err(Mistake::ChallengeTooSoon(invitee.name.clone(), until));
                }
                player.attendance = Attendance::Absent;
            }
        }
        Ok(())
    }

    /// Whoever is challenged need no longer wait to challenge the sender.
    pub fn note_opened(&mut self, sender: &Person, session: &Session) {
        for invitee in session.meta.undecided() {
            self.0.remove(&(invitee.id, sender.id));
        }
    }

    /// The machine's clock was set by this many milliseconds.
    pub fn shift_time(&mut self, by: i64) {
        for until in self.0.values_mut() {
            until.0 += by;
        }
    }
}
