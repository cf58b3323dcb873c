//! A command, a press or a submitted form, read from only the fields that the bot uses.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::Error;
use serde_json::Value;
use serenity::all::{ChannelType, GenericId, InteractionId, MessageFlags, Permissions};
use tokio::time::Instant;

use super::thread::ThreadState;
use crate::discord::rest::{FIRST_ANSWER, InteractionToken, Responder};
use crate::host::{Caller, Rights};
use crate::model::{ChannelId, GuildId, MessageId, Mistake, Person, Place, Refusal, UserId};
use crate::requests::commands::{self, Account, Invocation, OptionValue, Suggestion};
use crate::requests::{Action, Audience, Request};
use crate::text::{Language, Name};
use crate::view::{View, pages};

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
const AUTOCOMPLETE: u8 = 4;
const FORM: u8 = 5;
const SUBCOMMAND_OPTION: u8 = 1;
const USER_OPTION: u8 = 6;
const USUAL_ATTACHMENT_LIMIT: usize = 10 << 20;

pub enum Asked {
    Request(Request),
    /// For an option that is being typed, with the text so far.
    Suggestions(Suggestion, String),
    /// It never reaches the host, and gets this private answer.
    Refused(Box<View>),
}

impl Asked {
    pub fn refused(why: impl Into<Refusal>) -> Self {
        Self::Refused(pages::refusal(why).into())
    }
}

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
}

#[derive(Deserialize)]
struct Guild {
    features: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<CommandOption>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
    /// What was chosen from a menu.
    values: Option<Vec<String>>,
    components: Option<Value>,
}

#[derive(Deserialize)]
struct CommandOption {
    name: String,
    r#type: u8,
    value: Option<Value>,
    focused: Option<bool>,
    options: Option<Vec<CommandOption>>,
}

#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Member>>,
}

#[derive(Deserialize)]
struct Channel {
    id: Option<GenericId>,
    r#type: Option<ChannelType>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: GenericId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Message {
    id: GenericId,
    flags: Option<MessageFlags>,
}

impl User {
    fn person(&self, member: Option<&Member>) -> Person {
        let nickname = member.and_then(|member| member.nick.as_ref());
        let name = nickname.or(self.global_name.as_ref()).or(self.username.as_ref());
        Person { id: UserId(self.id.get()), name: Name::new(name.map_or("", String::as_str)) }
    }
}

impl Payload {
    /// `None` for a kind of interaction that the bot never asks for.
    pub fn read(mut self, bot: UserId, age: Duration) -> serde_json::Result<Option<Interaction>> {
        let caller = self.caller()?;
        let data = self.data.take().unwrap_or_default();
        let asked = match self.r#type {
            COMMAND => data.command(bot, caller.person.id),
            COMPONENT => data.press(),
            FORM => data.submission(),
            AUTOCOMPLETE => match data.typing(bot) {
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

    fn caller(&self) -> serde_json::Result<Caller> {
        let member = self.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let channel = self.channel_id.or(self.channel.as_ref().and_then(|channel| channel.id));
        let granted = member.and_then(|member| member.permissions).unwrap_or_default();
        let has = |permission| granted.intersects(permission | Permissions::ADMINISTRATOR);
        let mut features = self.guild.iter().flat_map(|guild| guild.features.iter().flatten());
        let is_community = features.any(|feature| feature == "COMMUNITY");
        let community_locale = if is_community { self.guild_locale.as_deref() } else { None };
        Ok(Caller {
            language: Language::of(self.locale.as_deref()),
            community_language: community_locale.and_then(Language::named),
            place: Place {
                guild: self.guild_id.map(|guild| GuildId(guild.get())),
                channel: ChannelId(
                    channel.ok_or_else(|| Error::missing_field("channel_id"))?.get(),
                ),
            },
            person: user.ok_or_else(|| Error::missing_field("user"))?.person(member),
            rights: Rights {
                manage_messages: has(Permissions::MANAGE_MESSAGES),
                manage_server: has(Permissions::MANAGE_GUILD),
                manage_threads: has(Permissions::MANAGE_THREADS),
            },
            locked: self
                .channel
                .as_ref()
                .and_then(|channel| channel.thread_metadata.as_ref()?.locked),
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

impl Data {
    fn command(&self, bot: UserId, caller: UserId) -> Asked {
        match commands::parse(&self.invocation(bot), caller) {
            Ok(command) => Asked::Request(Request::Command(command)),
            Err(bad) => Asked::Refused(View::remark(pages::bad_command(&bad)).into()),
        }
    }

    /// The value of a menu's item is the id that a button would have.
    fn action(&self) -> Option<Action> {
        let chosen = self.values.iter().flatten().next();
        chosen.or(self.custom_id.as_ref())?.parse().ok()
    }

    fn press(&self) -> Asked {
        match self.action() {
            Some(action) => Asked::Request(Request::Press(action)),
            None => Asked::refused(Mistake::UnknownButton),
        }
    }

    fn submission(&self) -> Asked {
        let Some(Action::Game { game, .. }) = self.action() else {
            return Asked::refused(Mistake::UnknownButton);
        };
        let typed = self.components.as_ref().and_then(typed_value).unwrap_or_default();
        Asked::Request(Request::Submit(game, typed.to_owned()))
    }

    /// The subcommand, if there is one, and the options given to it or to the command.
    fn options(&self) -> (Option<&CommandOption>, &[CommandOption]) {
        match self.options.as_deref().unwrap_or_default() {
            [first, ..] if first.r#type == SUBCOMMAND_OPTION => {
                (Some(first), first.options.as_deref().unwrap_or_default())
            }
            options => (None, options),
        }
    }

    fn typing(&self, bot: UserId) -> Option<(Suggestion, String)> {
        let (_, options) = self.options();
        let focused = options.iter().find(|option| option.focused == Some(true))?;
        let command = commands::find(&self.invocation(bot)).ok()?;
        let spec = command.options.iter().find(|option| option.name == focused.name)?;
        let typed = match &focused.value {
            Some(Value::String(text)) => text.clone(),
            other => other.as_ref().map(Value::to_string).unwrap_or_default(),
        };
        Some((spec.suggests?, typed))
    }

    fn invocation(&self, bot: UserId) -> Invocation {
        let (subcommand, options) = self.options();
        Invocation {
            name: self.name.clone().unwrap_or_default(),
            subcommand: subcommand.map(|sub| sub.name.clone()),
            options: options
                .iter()
                .map(|option| (option.name.clone(), self.value_of(option, bot)))
                .collect(),
        }
    }

    fn value_of(&self, option: &CommandOption, bot: UserId) -> OptionValue {
        let value = match &option.value {
            Some(Value::String(id)) if option.r#type == USER_OPTION => self.user(id, bot),
            Some(Value::String(word)) => Some(OptionValue::Word(word.clone())),
            Some(Value::Bool(flag)) => Some(OptionValue::Flag(*flag)),
            other => other.as_ref().and_then(Value::as_i64).map(OptionValue::Number),
        };
        // No option has another type, so the parser will refuse this by name.
        value.unwrap_or(OptionValue::Word(String::new()))
    }

    fn user(&self, id: &str, bot: UserId) -> Option<OptionValue> {
        let resolved = self.resolved.as_ref();
        let user = resolved.and_then(|resolved| resolved.users.as_ref()?.get(id));
        let person = match user {
            Some(user) => {
                user.person(resolved.and_then(|resolved| resolved.members.as_ref()?.get(id)))
            }
            None => Person { id: id.parse().ok()?, name: Name::new("") },
        };
        let account = match user.and_then(|user| user.bot) {
            _ if person.id == bot => Account::ThisBot,
            Some(true) => Account::OtherBot,
            _ => Account::Human,
        };
        Some(OptionValue::User(person, account))
    }
}

/// The first text typed in a form, whether its input sits in a Label or in a row.
fn typed_value(component: &Value) -> Option<&str> {
    match component {
        Value::Array(components) => components.iter().find_map(typed_value),
        Value::Object(fields) => {
            let inner = || typed_value(fields.get("component").or(fields.get("components"))?);
            fields.get("value").and_then(Value::as_str).or_else(inner)
        }
        _ => None,
    }
}
