//! Where something is played.

use super::{ChannelId, GuildId, MessageId};
use crate::text::Link;

/// The terminal keeps its leaderboards and settings as those of this server, in a database of its own.
const TERMINAL_GUILD: GuildId = GuildId(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub kind: PlaceKind,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// A server that has installed the commands, with or without the bot.
    Server(GuildId),
    /// One person's direct message with the bot.
    Direct,
    /// Where someone has brought the commands on their own account: a group, two people's direct
    /// message, or a server that has not installed them. The server's id serves only for links.
    Group {
        server: Option<GuildId>,
    },
    Terminal,
}

/// How the bot can write to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Channel,
    /// Only by the token of a press or a command, and so for 15 minutes after the last.
    Token,
}

impl Place {
    pub const TERMINAL: Self = Self { kind: PlaceKind::Terminal, channel: ChannelId(1) };

    /// The server whose leaderboards and settings apply.
    pub fn guild(self) -> Option<GuildId> {
        match self.kind {
            PlaceKind::Server(guild) => Some(guild),
            PlaceKind::Terminal => Some(TERMINAL_GUILD),
            PlaceKind::Direct | PlaceKind::Group { .. } => None,
        }
    }

    pub fn is_direct(self) -> bool {
        self.kind == PlaceKind::Direct
    }

    pub fn is_group(self) -> bool {
        matches!(self.kind, PlaceKind::Group { .. })
    }

    pub fn is_terminal(self) -> bool {
        self.kind == PlaceKind::Terminal
    }

    /// Whether a list of someone's games that is shown here may hold one that is `there`.
    pub fn may_list(self, there: Self) -> bool {
        match self.kind {
            PlaceKind::Direct => true,
            PlaceKind::Group { server: None } => self == there,
            kind => kind == there.kind,
        }
    }

    pub fn link_to(self, message: MessageId) -> Link {
        let server =
            if let PlaceKind::Group { server } = self.kind { server } else { self.guild() };
        Link { server: server.map(|guild| guild.0), channel: self.channel.0, message: message.0 }
    }
}
