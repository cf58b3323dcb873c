//! Who is asking, and from where.

use crate::model::daily::Owner;
use crate::model::{GuildId, GuildSettings, MessageId, Mistake, Person, Place};
use crate::text::Language;

#[derive(Clone, Debug)]
pub struct Caller {
    pub place: Place,
    pub person: Person,
    pub rights: Rights,
    /// Whether the thread that they are in is locked, if Discord says.
    pub locked: Option<bool>,
    /// Whether the bot has the permissions to post in their channel unasked.
    pub bot_can_post: bool,
    /// The message whose button was pressed.
    pub message: Option<MessageId>,
    /// Their own language, for what only they see.
    pub language: Language,
    /// The server's language, if the bot speaks it. Only a Community server can choose one.
    pub community_language: Option<Language>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights {
    pub manage_messages: bool,
    pub manage_server: bool,
    pub manage_threads: bool,
}

impl Caller {
    /// The language of a message that they ask for and others see.
    pub fn shared_language(&self, settings: &GuildSettings) -> Language {
        settings.language.or(self.community_language).unwrap_or(self.language)
    }

    pub(super) fn daily_owner(&self) -> Owner {
        Owner::of(self.place, self.person.id)
    }

    /// The server that they are in, if they may manage it.
    pub(super) fn managed_guild(&self) -> Result<GuildId, Mistake> {
        let guild = self.place.guild().ok_or(Mistake::NotInServer)?;
        if self.rights.manage_server { Ok(guild) } else { Err(Mistake::NotManager) }
    }
}
