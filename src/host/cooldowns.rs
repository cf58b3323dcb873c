//! After a challenge that was not accepted, its sender waits before pinging that person again. Pure.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::{Attendance, Lineup, Mistake, Person, Phase, Player, Session, UserId};
use crate::text::Moment;

const COOLDOWN: Duration = Duration::from_secs(10 * 60);

/// Until when each sender waits, by sender and invitee.
type Waits = HashMap<(UserId, UserId), Moment>;

#[derive(Debug, Default)]
pub struct Cooldowns {
    waits: Waits,
    /// As they were before this batch, if it has changed them.
    before: Option<Waits>,
}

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
                let waits = self.stage();
                waits.retain(|_, until| *until > now);
                waits.remove(&(invitee.id, sender.id));
                waits.insert((sender.id, invitee.id), now + COOLDOWN);
            }
        }
    }

    /// A larger rematch keeps the place of someone whom it is too soon to ask, and neither pings them
    /// nor waits for them. With nobody else to ask, it is refused as a challenge is.
    pub fn check(&self, sender: &Person, lineup: &mut Lineup, now: Moment) -> Result<(), Mistake> {
        let is_invited = |player: &Player| player.attendance == Attendance::Invited;
        let mut too_soon = None;
        for player in &mut lineup.players {
            if is_invited(player)
                && let Some(invitee) = player.person()
                && let Some(&until) = self.waits.get(&(sender.id, invitee.id))
                && until > now
            {
                too_soon = Some(Mistake::ChallengeTooSoon(invitee.name.clone(), until));
                player.attendance = Attendance::Absent;
            }
        }
        match too_soon {
            Some(refusal) if !lineup.players.iter().any(is_invited) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Whoever is challenged need no longer wait to challenge the sender.
    pub fn note_opened(&mut self, sender: &Person, session: &Session) {
        for invitee in session.meta.undecided() {
            self.stage().remove(&(invitee.id, sender.id));
        }
    }

    /// For someone who is erased. Their own waits stay, or erasing would be a way round them.
    pub fn forget_invitee(&mut self, user: UserId) {
        self.stage().retain(|&(_, invitee), _| invitee != user);
    }

    fn stage(&mut self) -> &mut Waits {
        self.before.get_or_insert_with(|| self.waits.clone());
        &mut self.waits
    }

    pub fn keep(&mut self) {
        self.before = None;
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.before.take() {
            self.waits = before;
        }
    }

    /// The machine's clock was set by this many milliseconds.
    pub fn shift_time(&mut self, by: i64) {
        for until in self.waits.values_mut() {
            until.0 += by;
        }
    }
}
