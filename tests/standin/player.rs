//! A person in a channel, who types commands and presses buttons.

use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use tokio::sync::oneshot;

use super::world::{Frame, Interaction};
use super::{APPLICATION, Discord, GUILD, PATIENCE, Shown};

const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_MESSAGES: u64 = 1 << 13;
/// View Channel, Send Messages, Embed Links, Attach Files and Send Messages in Threads.
const BOT_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 38;
/// Embed Links, Attach Files and Mention Everyone.
const GROUP_PERMISSIONS: u64 = 1 << 14 | 1 << 15 | 1 << 17;

#[derive(Clone)]
pub struct Player {
    discord: Discord,
    pub id: u64,
    pub name: String,
    pub guild: Option<u64>,
    pub channel: u64,
    pub install: Install,
    pub permissions: u64,
    pub bot_permissions: u64,
    pub attachment_limit: usize,
    pub locale: &'static str,
    /// Changes each interaction before it is sent.
    pub alter: fn(&mut Value),
}

/// Whose install of the application a player uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Install {
    /// The server's, or in the bot's direct message any server's.
    Server,
    Own,
    /// Their own, in a server that lets it answer only privately.
    OwnAndPrivate,
}

/// The first answer to an interaction.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The callback type.
    pub kind: u64,
    pub took: Duration,
    pub message: Option<Shown>,
    /// The id of the form that it opened.
    pub form: Option<String>,
    pub choices: Vec<Value>,
}

impl Reply {
    #[track_caller]
    pub fn shown(self) -> Shown {
        self.message.expect("the answer has no message")
    }

    #[track_caller]
    pub fn public(self) -> Shown {
        let shown = self.shown();
        assert!(!shown.private, "expected a public answer, not: {}", shown.text());
        shown
    }

    /// Checks that this is a private message that says `text`.
    #[track_caller]
    pub fn private(self, text: &str) -> Shown {
        let shown = self.shown();
        assert!(shown.private, "expected a private answer, not: {}", shown.text());
        shown.shows(text).clone()
    }
}

impl Discord {
    /// The same `number` is the same person.
    pub fn player(&self, number: u64, name: &str) -> Player {
        Player {
            discord: self.clone(),
            id: 700_000_000_000_000_000 + number * 7919,
            name: name.to_owned(),
            guild: Some(GUILD),
            channel: 100,
            install: Install::Server,
            permissions: 0,
            bot_permissions: BOT_PERMISSIONS,
            attachment_limit: 10 << 20,
            locale: "en-GB",
            alter: |_| {},
        }
    }
}

impl Player {
    pub fn at(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    pub fn in_guild(&self, guild: Option<u64>, channel: u64) -> Self {
        let mut player = self.at(channel);
        player.guild = guild;
        player
    }

    /// In a group, or with `guild` in a server that has not installed the application.
    pub fn on_own_account(&self, guild: Option<u64>, channel: u64) -> Self {
        Self {
            install: Install::Own,
            bot_permissions: GROUP_PERMISSIONS,
            ..self.in_guild(guild, channel)
        }
    }

    pub fn moderator(&self) -> Self {
        Self { permissions: MANAGE_SERVER | MANAGE_MESSAGES, ..self.clone() }
    }

    /// This person as the value of an option.
    pub fn user(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": "someone", "global_name": self.name })
    }

    /// Sends an interaction. The receiver gets its first answer, if there ever is one.
    fn send(&self, kind: u8, data: Value, pressed: Option<&Shown>) -> oneshot::Receiver<Reply> {
        let mut world = self.discord.world();
        let id = world.next_id();
        // About as long as a real one, since that is part of what a move costs.
        let token = format!("interaction-token-{id:x<180}");
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "channel_id": self.channel.to_string(), "token": token, "version": 1, "locale": self.locale,
            "channel": { "id": self.channel.to_string(), "type": u8::from(self.guild.is_none()) },
            "entitlements": [], "attachment_size_limit": self.attachment_limit,
            "app_permissions": self.bot_permissions.to_string(),
        });
        match self.guild {
            None => event["user"] = self.user(),
            Some(guild) => {
                event["guild_id"] = guild.to_string().into();
                event["member"] = json!({
                    "user": self.user(), "roles": [], "deaf": false, "mute": false, "flags": 0,
                    "permissions": self.permissions.to_string(),
                });
            }
        }
        let is_own = self.install != Install::Server;
        event["context"] = json!(if self.guild.is_some() { 0 } else { 1 + u8::from(is_own) });
        event["authorizing_integration_owners"] = if is_own {
            world.token_only_channels.insert(self.channel);
            json!({ "1": self.id.to_string() })
        } else {
            json!({ "0": self.guild.unwrap_or(0).to_string() })
        };
        if let Some(message) = pressed {
            event["message"] = message.payload();
        }
        (self.alter)(&mut event);
        let (waiter, reply) = oneshot::channel();
        let interaction = Interaction {
            id,
            kind,
            channel: self.channel,
            pressed: pressed.map(|message| message.id),
            sent: Instant::now(),
            answered: false,
            answer_lost: false,
            expired: false,
            follow_ups_left: is_own.then_some(5),
            is_forced_private: self.install == Install::OwnAndPrivate,
            original: None,
            waiter: Some(waiter),
        };
        if world.send(self.guild, Frame::Dispatch("INTERACTION_CREATE", event)) {
            world.interactions.insert(token, interaction);
        }
        reply
    }

    /// `name` may hold a subcommand, as in `manage clock`. An object in `options` is a user,
    /// or a role if it says whether it is `mentionable`.
    pub fn send_command(&self, name: &str, options: Value) -> oneshot::Receiver<Reply> {
        let mut users = Map::new();
        let mut roles = Map::new();
        let mut option = |(name, value): (&String, &Value)| match value {
            Value::Object(role) if role.contains_key("mentionable") => {
                roles.insert(role["id"].as_str().unwrap().to_owned(), value.clone());
                json!({ "name": name, "type": 8, "value": role["id"] })
            }
            Value::Object(user) => {
                users.insert(user["id"].as_str().unwrap().to_owned(), value.clone());
                json!({ "name": name, "type": 6, "value": user["id"] })
            }
            Value::Bool(_) => json!({ "name": name, "type": 5, "value": value }),
            Value::Number(_) => json!({ "name": name, "type": 4, "value": value }),
            _ => json!({ "name": name, "type": 3, "value": value }),
        };
        let options: Value = options.as_object().into_iter().flatten().map(&mut option).collect();
        let (name, options) = match name.split_once(' ') {
            Some((name, sub)) => (name, json!([{ "name": sub, "type": 1, "options": options }])),
            None => (name, options),
        };
        self.send(2, json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": { "users": users, "roles": roles } }), None)
    }

    pub fn send_id(&self, message: &Shown, id: &str) -> oneshot::Receiver<Reply> {
        self.send(3, json!({ "custom_id": id, "component_type": 2 }), Some(message))
    }

    /// Presses a button as it was on `message`, whatever that shows by now.
    #[track_caller]
    pub fn send_press(&self, message: &Shown, label: &str) -> oneshot::Receiver<Reply> {
        let id = message.button(label).unwrap_or_else(|| {
            panic!("no {label} among {:?} on:\n{}", message.buttons(), message.text())
        });
        self.send_id(message, id)
    }

    /// Picks the item whose label starts with `label` from one of a message's menus.
    pub async fn choose(&self, message: &Shown, label: &str) -> Reply {
        let items = message.menu_items();
        let (menu, _, value) = items
            .iter()
            .find(|item| item.1.starts_with(label))
            .unwrap_or_else(|| panic!("no {label} among {items:?}"));
        let data = json!({ "custom_id": menu, "component_type": 3, "values": [value] });
        self.filled(answer(self.send(3, data, Some(message))).await).await
    }

    /// The labels and values that are suggested while `option` is typed.
    pub async fn typing(&self, command: &str, option: &str, typed: &str) -> Vec<(String, Value)> {
        let mut options = json!([{ "name": option, "type": 3, "value": typed, "focused": true }]);
        let (name, sub) = command.split_once(' ').unwrap_or((command, ""));
        if !sub.is_empty() {
            options = json!([{ "name": sub, "type": 1, "options": options }]);
        }
        let choices = answer(self.send(
            4,
            json!({ "id": "1", "name": name, "type": 1, "options": options }),
            None,
        ))
        .await
        .choices;
        choices
            .iter()
            .map(|choice| (choice["name"].as_str().unwrap().to_owned(), choice["value"].clone()))
            .collect()
    }

    /// Presses the button whose id ends with `verb`, whatever the language.
    pub async fn tap(&self, message: &Shown, verb: &str) -> Reply {
        let id =
            message.verb(verb).unwrap_or_else(|| panic!("no {verb} among {:?}", message.buttons()));
        self.filled(answer(self.send_id(message, id)).await).await
    }

    pub fn send_form(&self, message: &Shown, form: &str, typed: &str) -> oneshot::Receiver<Reply> {
        let rows = json!([{ "type": 18, "id": 1, "component": { "type": 4, "id": 2, "custom_id": "move", "value": typed } }]);
        self.send(5, json!({ "custom_id": form, "components": rows }), Some(message))
    }

    pub async fn run(&self, name: &str) -> Reply {
        self.command(name, Value::Null).await
    }

    pub async fn command(&self, name: &str, options: Value) -> Reply {
        self.filled(answer(self.send_command(name, options)).await).await
    }

    pub async fn press(&self, message: &Shown, label: &str) -> Reply {
        self.filled(answer(self.send_press(message, label)).await).await
    }

    /// If `reply` is a placeholder, waits for what takes its place.
    pub async fn filled(&self, reply: Reply) -> Reply {
        let (5, Some(placeholder)) = (reply.kind, &reply.message) else { return reply };
        let filled = |world: &super::World| {
            let mut later = world.messages.range(placeholder.id..).map(|(_, message)| message);
            later
                .find(|message| message.channel == placeholder.channel)
                .filter(|message| !message.markup().is_empty())
                .cloned()
        };
        Reply { message: Some(self.discord.until("the deferred answer", filled).await), ..reply }
    }

    /// Presses a button on a board, and gives the board once it has changed.
    pub async fn play(&self, board: &Shown, label: &str) -> Shown {
        self.caught_up(board, self.press(board, label).await).await
    }

    /// The board after `reply`, which may only have acknowledged the press.
    pub async fn caught_up(&self, board: &Shown, reply: Reply) -> Shown {
        let shown = self.rewritten(board, reply).await;
        assert!(!shown.private, "expected a public answer, not: {}", shown.text());
        shown
    }

    /// As [`Player::caught_up`], for a message of any kind.
    pub async fn rewritten(&self, board: &Shown, reply: Reply) -> Shown {
        match reply {
            Reply { kind: 6, .. } => {
                let changed = |world: &super::World| {
                    world.messages.get(&board.id).filter(|now| now.body != board.body).cloned()
                };
                self.discord.until("the board to catch up", changed).await
            }
            reply => reply.shown(),
        }
    }
}

pub async fn answer(reply: oneshot::Receiver<Reply>) -> Reply {
    tokio::time::timeout(PATIENCE, reply)
        .await
        .expect("no answer came")
        .expect("the bot is not connected")
}
