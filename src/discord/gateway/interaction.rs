//! A command, a press or a submitted form, read from only the fields that the bot uses.

use std::time::Duration;

use serde::Deserialize;
use serde::de::{Error, IgnoredAny};
use serenity::all::{ChannelType, GenericId, InteractionId, MessageFlags, Permissions};
use tokio::time::Instant;

use super::asked::{Asked, Context, Data};
use super::thread::ThreadState;
use super::users::{Member, User};
use crate::discord::rest::{FIRST_ANSWER, InteractionToken, Responder};
use crate::host::{Caller, Rights};
use crate::model::{ChannelId, GuildId, MessageId, Place, PlaceKind, UserId};
use crate::requests::Audience;
use crate::text::Language;

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const FORM: u8 = 5;
/// The context of a group, or of two people's direct message.
const PRIVATE_CHANNEL: u8 = 2;
const USUAL_ATTACHMENT_LIMIT: usize = 10 << 20;

pub struct Interaction {
    pub responder: Responder,
    pub origin: Origin,
    pub asked: Asked,
    pub arrived: Instant,
}

/// Who asked, and what the bot can do where they asked.
pub struct Origin {
    pub caller: Caller,
    pub missing_permissions: Permissions,
    /// In bytes.
    pub attachment_limit: usize,
    /// Who sees the message that was pressed.
    pub pressed_audience: Audience,
}

#[derive(Deserialize)]
pub struct Payload {
    pub id: InteractionId,
    r#type: u8,
    token: String,
    data: Option<Data>,
    guild_id: Option<GenericId>,
    channel_id: Option<GenericId>,
    channel: Option<Channel>,
    /// In a server. A direct message has `user` instead.
    member: Option<Member>,
    user: Option<User>,
    message: Option<Message>,
    app_permissions: Option<Permissions>,
    attachment_size_limit: Option<usize>,
    locale: Option<String>,
    guild_locale: Option<String>,
    guild: Option<Guild>,
    context: Option<u8>,
    authorizing_integration_owners: Option<Installers>,
}

/// Who has installed the application, of those whose install applies here.
#[derive(Deserialize)]
struct Installers {
    #[serde(rename = "0")]
    server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    person: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Guild {
    features: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Channel {
    id: Option<GenericId>,
    r#type: Option<ChannelType>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
struct Message {
    id: GenericId,
    flags: Option<MessageFlags>,
}

impl Payload {
    /// `None` for a kind of interaction that the bot never asks for.
    pub fn read(mut self, bot: UserId, age: Duration) -> serde_json::Result<Option<Interaction>> {
        let caller = self.caller()?;
        let data = self.data.take().unwrap_or_default();
        let granted = self.app_permissions.unwrap_or_default();
        let context = Context {
            bot,
            guild: caller.place.guild(),
            may_ping_any_role: granted.mention_everyone() || granted.administrator(),
        };
        let asked = match self.r#type {
            COMMAND => data.command(context, caller.person.id),
            COMPONENT => data.press(),
            FORM => data.submission(),
            AUTOCOMPLETE => match data.typing(context) {
                Some((wanted, typed)) => Asked::Suggestions(wanted, typed),
                None => return Ok(None),
            },
            _ => return Ok(None),
        };
        let origin = Origin {
            caller,
            missing_permissions: self.missing_permissions(),
            attachment_limit: self.attachment_size_limit.unwrap_or(USUAL_ATTACHMENT_LIMIT),
            pressed_audience: self.pressed_audience(),
        };
        let arrived = Instant::now();
        let issued = arrived.checked_sub(age.min(FIRST_ANSWER)).unwrap_or(arrived);
        let token = InteractionToken { secret: self.token.into(), issued };
        Ok(Some(Interaction { responder: Responder::new(self.id, token), origin, asked, arrived }))
    }

    fn pressed_audience(&self) -> Audience {
        let flags = self.message.as_ref().and_then(|message| message.flags).unwrap_or_default();
        if flags.contains(MessageFlags::EPHEMERAL) { Audience::Caller } else { Audience::Channel }
    }

    fn place_kind(&self) -> PlaceKind {
        let server = self.guild_id.map(|guild| GuildId(guild.get()));
        match (server, &self.authorizing_integration_owners) {
            (Some(_), Some(Installers { server: None, person: Some(_) })) => {
                PlaceKind::Group { server }
            }
            (Some(guild), _) => PlaceKind::Server(guild),
            (None, _) if self.context == Some(PRIVATE_CHANNEL) => PlaceKind::Group { server },
            (None, _) => PlaceKind::Direct,
        }
    }

    fn caller(&self) -> serde_json::Result<Caller> {
        let member = self.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let channel = self.channel_id.or(self.channel.as_ref().and_then(|channel| channel.id));
        let kind = self.place_kind();
        // One name is stored for all of a person's groups, so it must not be one server's nickname.
        let named_as = if let PlaceKind::Group { .. } = kind { None } else { member };
        let granted = member.and_then(|member| member.permissions).unwrap_or_default();
        let has = |permission| granted.intersects(permission | Permissions::ADMINISTRATOR);
        let mut features = self.guild.iter().flat_map(|guild| guild.features.iter().flatten());
        let is_community = features.any(|feature| feature == "COMMUNITY");
        let community_locale = if is_community { self.guild_locale.as_deref() } else { None };
        Ok(Caller {
            language: Language::of(self.locale.as_deref()),
            community_language: community_locale.and_then(Language::named),
            place: Place {
                kind,
                channel: ChannelId(
                    channel.ok_or_else(|| Error::missing_field("channel_id"))?.get(),
                ),
            },
            person: user.ok_or_else(|| Error::missing_field("user"))?.person(named_as),
            rights: Rights {
                manage_messages: has(Permissions::MANAGE_MESSAGES),
                manage_server: has(Permissions::MANAGE_GUILD),
                manage_threads: has(Permissions::MANAGE_THREADS),
            },
            locked: self
                .channel
                .as_ref()
                .and_then(|channel| channel.thread_metadata.as_ref()?.locked),
            bot_can_post: self.missing_permissions().is_empty(),
            message: self.message.as_ref().map(|message| MessageId(message.id.get())),
        })
    }

    /// What the bot needs in order to paint a board without a press, and lacks.
    fn missing_permissions(&self) -> Permissions {
        let send = match self.channel.as_ref().and_then(|channel| channel.r#type) {
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => Permissions::SEND_MESSAGES_IN_THREADS,
            _ => Permissions::SEND_MESSAGES,
        };
        match self.guild_id.and(self.app_permissions) {
            Some(granted) if !granted.administrator() => {
                (Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | send) - granted
            }
            _ => Permissions::empty(),
        }
    }
}
