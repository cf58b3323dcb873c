//! Telling a player, once, why the bot cannot keep a board current by itself.

use serenity::all::Permissions;

use crate::text::{Line, say, words};
use crate::view::View;

/// What the bot needs where a game is played, and does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissingAccess {
    pub permissions: Permissions,
    /// The server has the bot's commands, but not the bot.
    pub membership: bool,
}

/// What one game's players know of that.
#[derive(Default)]
pub struct AccessWarnings {
    told: MissingAccess,
    /// The game's clock stopped for want of access, and nobody has been told why.
    clock_stopped: bool,
}

impl AccessWarnings {
    pub fn note_stopped_clock(&mut self) {
        self.clock_stopped = true;
    }

    /// Whether a warning is due. If so, it counts as given.
    pub fn take_due(&mut self, missing: MissingAccess) -> bool {
        let is_due = self.clock_stopped
            || (missing.membership && !self.told.membership)
            || !self.told.permissions.contains(missing.permissions);
        *self = Self { told: missing, clock_stopped: false };
        is_due
    }
}

impl MissingAccess {
    pub fn warning(self, invite_link: &str) -> View {
        if self.membership {
            return View::remark(say!(MissingMembership, invite = Line::verbatim(invite_link)));
        }
        // A private thread shuts the bot out with no permission missing.
        if self.permissions.is_empty() {
            return View::remark(words::MISSING_ACCESS);
        }
        let names = [
            (Permissions::VIEW_CHANNEL, words::PERMISSION_VIEW),
            (Permissions::SEND_MESSAGES, words::PERMISSION_SEND),
            (Permissions::SEND_MESSAGES_IN_THREADS, words::PERMISSION_SEND_IN_THREADS),
            (Permissions::EMBED_LINKS, words::PERMISSION_EMBED),
        ];
        let missing = names
            .into_iter()
            .filter(|&(permission, _)| self.permissions.contains(permission))
            .map(|(_, name)| name.into());
        View::remark(say!(MissingPermissions, permissions = Line::list(missing)))
    }
}
