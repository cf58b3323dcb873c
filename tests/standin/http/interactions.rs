//! The rules for answering an interaction, and for using its token afterwards.

use std::borrow::Cow;
use std::time::Duration;

use serde_json::{Value, json};

use super::messages::PRIVATE;
use super::{Call, Handled, Rejection, code, id};
use crate::standin::world::Interaction;
use crate::standin::{Reply, World, limits};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

/// A new message of this interaction's, made private if it must be.
fn as_allowed<'a>(body: &'a Value, interaction: &Interaction) -> Cow<'a, Value> {
    let mut body = Cow::Borrowed(body);
    if interaction.is_forced_private {
        body.to_mut()["flags"] = PRIVATE.into();
    }
    body
}

impl World {
    pub(super) fn callback(&mut self, id: u64, token: &str, call: &Call) -> Handled {
        let interaction = self
            .interactions
            .get(token)
            .filter(|interaction| interaction.id == id)
            .ok_or(code(10062))?;
        if interaction.answered {
            if !interaction.answer_lost {
                self.violations.push("an interaction was answered twice".into());
            }
            return Err(Rejection::Code(400, 40060));
        }
        if interaction.sent.elapsed() > FIRST_ANSWER {
            return Err(code(10062));
        }
        if !call.files.is_empty() {
            return Err("an upload can take too long for a first answer".to_owned().into());
        }
        let kind = call.body["type"].as_u64().unwrap_or(0);
        let data = &*as_allowed(&call.body["data"], interaction);
        let channel = interaction.channel;
        let message = match (kind, interaction.pressed) {
            (8, _) if interaction.kind == 4 => limits::choices(&data["choices"]).map(|()| None)?,
            _ if interaction.kind == 4 => {
                return Err("an option being typed takes only choices".to_owned().into());
            }
            (4, _) => Some(self.create(channel, data, call)?),
            (5, _) => Some(self.place(channel, &json!({ "flags": data["flags"] }), Vec::new())),
            (6, Some(pressed)) => self.messages.get(&pressed).cloned(),
            (7, Some(pressed)) => Some(self.edit(pressed, &call.body["data"], call)?),
            (9, _) if interaction.kind != 5 => limits::modal(data).map(|()| None)?,
            _ => return Err(format!("callback type {kind} is not allowed here").into()),
        };
        let wanted =
            if call.with_response && self.offers_responses { message.as_ref() } else { None };
        let response = wanted.map(|message| {
            json!({
                "interaction": { "response_message_ephemeral": message.private },
                "resource": { "type": kind, "message": message.payload() },
            })
        });
        let interaction = self.interactions.get_mut(token).unwrap();
        interaction.answered = true;
        interaction.original = message.as_ref().map(|message| message.id);
        let took = interaction.sent.elapsed();
        if let Some(waiter) = interaction.waiter.take() {
            drop(waiter.send(Reply {
                kind,
                took,
                form: data["custom_id"].as_str().map(str::to_owned),
                choices: data["choices"].as_array().cloned().unwrap_or_default(),
                message,
            }));
        }
        if !self.thorough {
            self.interactions.remove(token);
        }
        Ok(response.unwrap_or_default())
    }

    pub(super) fn webhook(&mut self, token: &str, path: &[&str], call: &Call) -> Handled {
        let interaction = self
            .interactions
            .get(token)
            .filter(|interaction| interaction.answered)
            .ok_or(code(10015))?;
        if interaction.expired || interaction.sent.elapsed() > TOKEN_LIFE {
            return Err(Rejection::Code(401, 50027));
        }
        let channel = interaction.channel;
        let original = interaction.original;
        // A token works without access to its channel, but not in a channel that is gone or shut.
        if let Some(&shut) =
            self.shut_channels.get(&channel).filter(|shut| ![50001, 50013].contains(shut))
        {
            return Err(code(shut));
        }
        match path {
            [] => {
                let interaction = self.interactions.get_mut(token).unwrap();
                if let Some(left) = &mut interaction.follow_ups_left {
                    *left = left.checked_sub(1).ok_or(Rejection::Code(400, 40094))?;
                }
                let body = as_allowed(&call.body, interaction);
                Ok(self.create(channel, &body, call)?.payload())
            }
            ["messages", "@original"] => self.on_message(original.ok_or(code(10008))?, call),
            ["messages", message] => self.on_message(id(message)?, call),
            _ => Err("no such route".to_owned().into()),
        }
    }
}
