//! The application's settings, emojis and commands.

use serde_json::{Value, json};

use super::{Call, Handled, Rejection, code, id};
use crate::standin::{APPLICATION, World, limits};

/// Discord gives back no field that is false or empty, and translations only on request.
fn trim_as_discord_does(value: &mut Value, is_localized: bool) {
    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| trim_as_discord_does(item, is_localized))
        }
        Value::Object(fields) => fields.retain(|name, field| {
            trim_as_discord_does(field, is_localized);
            ![json!(false), json!(null), json!([]), json!({})].contains(field)
                && (is_localized || !name.ends_with("_localizations"))
        }),
        _ => {}
    }
}

impl World {
    pub(super) fn current_application(&self) -> Value {
        let params = json!({ "scopes": self.install_scopes, "permissions": "0" });
        let mut installs = json!({ "0": { "oauth2_install_params": params } });
        if self.allows_user_install {
            installs["1"] = json!({});
        }
        json!({
            "id": APPLICATION.to_string(), "name": "Dicehall", "description": "", "icon": null,
            "bot_public": self.is_public, "bot_require_code_grant": self.needs_code_grant,
            "verify_key": "00",
            "interactions_endpoint_url": self.endpoint_url,
            "integration_types_config": installs,
        })
    }

    pub(super) fn application(&mut self, path: &[&str], call: &Call) -> Handled {
        let scope = match (call.method.as_str(), path) {
            ("GET", ["emojis"]) => return Ok(json!({ "items": self.emojis })),
            ("POST", ["emojis"]) => {
                limits::emoji(&call.body)?;
                if self.emojis.iter().any(|emoji| emoji["name"] == call.body["name"]) {
                    return Err("that emoji exists already".to_owned().into());
                }
                let emoji = json!({ "id": self.next_id().to_string(), "name": call.body["name"], "image": call.body["image"] });
                self.emojis.push(emoji.clone());
                return Ok(emoji);
            }
            (_, ["commands"]) => None,
            (_, ["guilds", guild, "commands"]) if self.guilds.contains(&id(guild)?) => {
                Some(id(guild)?)
            }
            _ => return Err(code(50001)),
        };
        if call.method == "PUT" {
            limits::commands(&call.body)?;
            let is_for_people = |command: &Value| {
                command["integration_types"]
                    .as_array()
                    .is_some_and(|types| types.contains(&json!(1)))
            };
            if !self.allows_user_install
                && call.body.as_array().into_iter().flatten().any(is_for_people)
            {
                return Err("the application allows no user install".to_owned().into());
            }
            let has_entry_point =
                |list: &Vec<Value>| list.iter().any(|command| command["type"] == 4);
            if self.commands.get(&scope).is_some_and(has_entry_point)
                && !call.body.as_array().is_some_and(has_entry_point)
            {
                return Err(Rejection::Code(400, 50240));
            }
            let mut commands = call.body.as_array().cloned().unwrap_or_default();
            for command in commands.iter_mut().filter_map(Value::as_object_mut) {
                // These are Discord's to set, and it ignores them in a request.
                command.retain(|field, _| !["id", "application_id", "version"].contains(&&**field));
            }
            self.commands.insert(scope, commands);
        }
        let mut commands = self.commands.get(&scope).cloned().unwrap_or_default();
        for (id, command) in (1..).zip(&mut commands) {
            trim_as_discord_does(command, call.method == "PUT" || call.with_localizations);
            command["id"] = json!(format!("{id}"));
            command["application_id"] = json!(APPLICATION.to_string());
            command["version"] = json!("1");
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
        }
        Ok(commands.into())
    }
}
