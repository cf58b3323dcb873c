//! What an interaction asks for, read from its `data`.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::users::{Member, User};
use crate::model::daily::PickedRole;
use crate::model::{GuildId, Mistake, Person, Refusal, RoleId, UserId};
use crate::requests::commands::{self, Account, Invocation, OptionValue, Suggestion};
use crate::requests::{Action, Request};
use crate::text::Name;
use crate::view::{View, pages};

const SUBCOMMAND_OPTION: u8 = 1;
const USER_OPTION: u8 = 6;
const ROLE_OPTION: u8 = 8;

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

#[derive(Default, Deserialize)]
pub struct Data {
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
    roles: Option<HashMap<String, ResolvedRole>>,
}

#[derive(Deserialize)]
struct ResolvedRole {
    mentionable: Option<bool>,
}

/// What a command's options mean for this bot, where it was typed.
#[derive(Clone, Copy)]
pub struct Context {
    pub bot: UserId,
    pub guild: Option<GuildId>,
    pub may_ping_any_role: bool,
}

impl Data {
    pub fn command(&self, context: Context, caller: UserId) -> Asked {
        match commands::parse(&self.invocation(context), caller) {
            Ok(command) => Asked::Request(Request::Command(command)),
            Err(bad) => Asked::Refused(View::remark(pages::bad_command(&bad)).into()),
        }
    }

    /// The value of a menu's item is the id that a button would have.
    fn action(&self) -> Option<Action> {
        let chosen = self.values.iter().flatten().next();
        chosen.or(self.custom_id.as_ref())?.parse().ok()
    }

    pub fn press(&self) -> Asked {
        match self.action() {
            Some(action) => Asked::Request(Request::Press(action)),
            None => Asked::refused(Mistake::UnknownButton),
        }
    }

    pub fn submission(&self) -> Asked {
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

    pub fn typing(&self, context: Context) -> Option<(Suggestion, String)> {
        let (_, options) = self.options();
        let focused = options.iter().find(|option| option.focused == Some(true))?;
        let command = commands::find(&self.invocation(context)).ok()?;
        let spec = command.options.iter().find(|option| option.name == focused.name)?;
        let typed = match &focused.value {
            Some(Value::String(text)) => text.clone(),
            other => other.as_ref().map(Value::to_string).unwrap_or_default(),
        };
        Some((spec.suggests?, typed))
    }

    fn invocation(&self, context: Context) -> Invocation {
        let (subcommand, options) = self.options();
        Invocation {
            name: self.name.clone().unwrap_or_default(),
            subcommand: subcommand.map(|sub| sub.name.clone()),
            options: options
                .iter()
                .map(|option| (option.name.clone(), self.value_of(option, context)))
                .collect(),
        }
    }

    fn value_of(&self, option: &CommandOption, context: Context) -> OptionValue {
        let value = match &option.value {
            Some(Value::String(id)) if option.r#type == USER_OPTION => self.user(id, context),
            Some(Value::String(id)) if option.r#type == ROLE_OPTION => self.role(id, context),
            Some(Value::String(word)) => Some(OptionValue::Word(word.clone())),
            Some(Value::Bool(flag)) => Some(OptionValue::Flag(*flag)),
            other => other.as_ref().and_then(Value::as_i64).map(OptionValue::Number),
        };
        // No option has another type, so the parser will refuse this by name.
        value.unwrap_or(OptionValue::Word(String::new()))
    }

    fn role(&self, id: &str, context: Context) -> Option<OptionValue> {
        let resolved = self.resolved.as_ref().and_then(|resolved| resolved.roles.as_ref()?.get(id));
        let id: RoleId = id.parse().ok()?;
        let is_everyone = context.guild == Some(GuildId(id.0));
        let is_open = !is_everyone && resolved.is_some_and(|role| role.mentionable == Some(true));
        Some(OptionValue::Role(PickedRole {
            id,
            can_be_pinged: is_open || context.may_ping_any_role,
        }))
    }

    fn user(&self, id: &str, context: Context) -> Option<OptionValue> {
        let resolved = self.resolved.as_ref();
        let user = resolved.and_then(|resolved| resolved.users.as_ref()?.get(id));
        let person = match user {
            // A nickname belongs to a server that has the commands.
            Some(user) if context.guild.is_none() => user.person(None),
            Some(user) => {
                user.person(resolved.and_then(|resolved| resolved.members.as_ref()?.get(id)))
            }
            None => Person { id: id.parse().ok()?, name: Name::new("") },
        };
        let account = match user.and_then(|user| user.bot) {
            _ if person.id == context.bot => Account::ThisBot,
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
