//! Gateway events in the host's terms.

use serenity::all::{
    self as discord, ActionRowComponent, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue, Member, PartialChannel, Permissions, User,
};
use tokio::time::Instant;

use crate::discord::rest::{InteractionToken, Responder};
use crate::host::{Caller, Event, Request, Rights};
use crate::model::commands::{self, Account, Given, Invocation};
use crate::model::{
    ChannelId, GuildId, MessageId, Name, Person, Place, Refusal, Shard, Sleep, UserId,
};

pub struct Interaction {
    pub responder: Responder,
    pub caller: Caller,
    pub request: Result<Request, Refusal>,
    pub arrived: Instant,
    pub missing: Permissions,
    pub attachment_limit: usize,
}

pub enum Inbound {
    Interaction(Box<Interaction>),
    News(Event),
    /// An event that could not be parsed, by its kind. Its content may hold a token.
    Unparsed(String),
}

pub fn read(event: discord::Event, shard: Shard, bot: UserId) -> Option<Inbound> {
    use discord::Event as On;
    Some(Inbound::News(match event {
        On::InteractionCreate(event) => {
            return interaction(event.interaction, bot).map(Box::new).map(Inbound::Interaction);
        }
        On::Ready(event) => Event::GuildsListed(
            shard,
            event.ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect(),
        ),
        On::GuildCreate(event) => Event::GuildJoined(GuildId(event.guild.id.get())),
        // `unavailable` marks an outage.
        On::GuildDelete(event) if !event.guild.unavailable => {
            Event::GuildRemoved(GuildId(event.guild.id.get()))
        }
        On::ChannelDelete(event) => Event::ChannelDeleted(ChannelId(event.channel.id.get())),
        On::ThreadDelete(event) => Event::ChannelDeleted(ChannelId(event.thread.id.get())),
        On::ThreadUpdate(event) => Event::Thread {
            channel: ChannelId(event.thread.id.get()),
            shut: event.thread.thread_metadata.and_then(|thread| match thread.locked {
                true => Some(Sleep::Locked),
                false => thread.archived.then_some(Sleep::Archived),
            }),
        },
        On::Unknown(event) => return Some(Inbound::Unparsed(event.kind)),
        _ => return None,
    }))
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { id: UserId(user.id.get()), name: Name::new(nickname.unwrap_or(user.display_name())) }
}

fn rights(member: Option<&Member>) -> Rights {
    let granted = member.and_then(|member| member.permissions).unwrap_or_default();
    let has = |permission| granted.intersects(permission | Permissions::ADMINISTRATOR);
    Rights {
        manage_messages: has(Permissions::MANAGE_MESSAGES),
        manage_server: has(Permissions::MANAGE_GUILD),
    }
}

/// What the bot needs in order to paint a board without a press, and lacks.
fn missing(granted: Option<Permissions>, channel: Option<&PartialChannel>) -> Permissions {
    let send = match channel.map(|channel| channel.kind) {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    };
    let limited = granted.filter(|granted| !granted.administrator());
    limited.map_or_else(Permissions::empty, |granted| {
        (Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | send) - granted
    })
}

fn invocation(data: &CommandData, bot: UserId) -> Invocation {
    let (subcommand, options) = match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (Some(name.clone()), options),
        _ => (None, &data.options),
    };
    let user = |id: &discord::UserId| {
        let user = data.resolved.users.get(id);
        let nickname = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
        let person = user.map_or_else(
            || Person { id: UserId(id.get()), name: Name::new("") },
            |user| person(user, nickname),
        );
        let account = match user.is_some_and(|user| user.bot) {
            _ if person.id == bot => Account::ThisBot,
            true => Account::OtherBot,
            false => Account::Human,
        };
        Given::User(person, account)
    };
    let given = |option: &CommandDataOption| {
        let value = match &option.value {
            CommandDataOptionValue::Boolean(flag) => Given::Flag(*flag),
            CommandDataOptionValue::Integer(number) => Given::Number(*number),
            CommandDataOptionValue::String(word) => Given::Word(word.clone()),
            CommandDataOptionValue::User(id) => user(id),
            // No option has another type, so the parser will refuse this by name.
            _ => Given::Word(String::new()),
        };
        (option.name.clone(), value)
    };
    Invocation { name: data.name.clone(), subcommand, options: options.iter().map(given).collect() }
}

/// serenity's three kinds of interaction share these fields, but no type.
macro_rules! envelope {
    ($it:ident, $message:expr, $request:expr) => {{
        let (message, request) = ($message, $request);
        let member: Option<&Member> = $it.member.as_ref().map(std::borrow::Borrow::borrow);
        let guild = $it.guild_id.map(|guild| GuildId(guild.get()));
        let caller = Caller {
            place: Place { guild, channel: ChannelId($it.channel_id.get()) },
            person: person(&$it.user, member.and_then(|member| member.nick.as_deref())),
            rights: rights(member),
            message,
        };
        let token = InteractionToken { secret: $it.token, issued: Instant::now() };
        Interaction {
            responder: Responder::new($it.id, token),
            caller,
            request,
            arrived: Instant::now(),
            missing: missing(guild.and($it.app_permissions), $it.channel.as_ref()),
            attachment_limit: $it.attachment_size_limit as usize,
        }
    }};
}

fn interaction(interaction: discord::Interaction, bot: UserId) -> Option<Interaction> {
    let action = |id: &str| id.parse().map_err(|_| Refusal::UnknownButton);
    Some(match interaction {
        discord::Interaction::Command(it) => {
            let command = commands::parse(&invocation(&it.data, bot), UserId(it.user.id.get()));
            envelope!(it, None, command.map(Request::Command).map_err(Refusal::from))
        }
        discord::Interaction::Component(it) => {
            envelope!(
                it,
                Some(MessageId(it.message.id.get())),
                action(&it.data.custom_id).map(Request::Press)
            )
        }
        discord::Interaction::Modal(it) => {
            let typed =
                it.data.components.iter().flat_map(|row| &row.components).find_map(|field| {
                    match field {
                        ActionRowComponent::InputText(input) => input.value.clone(),
                        _ => None,
                    }
                });
            let request = action(&it.data.custom_id)
                .map(|form| Request::Submit(form, typed.unwrap_or_default()));
            envelope!(it, it.message.as_ref().map(|message| MessageId(message.id.get())), request)
        }
        _ => return None,
    })
}
