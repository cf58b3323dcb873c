//! Which route a request is for, and whether the bot may call it.

use serde_json::json;

use super::{Call, Handled, Rejection, id};
use crate::standin::world::bot_user;
use crate::standin::{APPLICATION, World};

impl World {
    pub(super) fn route(&mut self, call: &Call) -> Handled {
        let parts: Vec<&str> = call.path.split('/').skip(1).collect();
        let socket = self.gateway_url.clone();
        if self.blocked_word.is_some_and(|word| call.body.to_string().contains(word)) {
            return Err(Rejection::Code(400, 200_000));
        }
        if let Some((status, code)) = self.refuses_uploads
            && !call.files.is_empty()
        {
            return Err(Rejection::Code(status, code));
        }
        match (call.method.as_str(), parts.as_slice()) {
            ("POST", ["interactions", interaction, token, "callback"]) => {
                self.callback(id(interaction)?, token, call)
            }
            (_, ["webhooks", application, token, rest @ ..]) if id(application)? == APPLICATION => {
                self.webhook(token, rest, call)
            }
            ("GET", ["gateway"]) => Ok(json!({ "url": socket })),
            _ if !call.authorized => Err(Rejection::Code(401, 0)),
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": socket, "shards": self.shards,
                "session_start_limit": { "total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1 },
            })),
            ("GET", ["users", "@me"]) => Ok(bot_user()),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.current_application()),
            ("PATCH", ["applications", "@me"]) if !self.is_public => {
                Err("a private application cannot have install settings".to_owned().into())
            }
            ("PATCH", ["applications", "@me"]) => {
                let params = &call.body["integration_types_config"]["0"]["oauth2_install_params"];
                let (Some(scopes), true) =
                    (params["scopes"].as_array(), params["permissions"].is_u64())
                else {
                    return Err("install settings need scopes and permissions".to_owned().into());
                };
                self.install_scopes = ["bot", "applications.commands"]
                    .into_iter()
                    .filter(|scope| scopes.contains(&json!(scope)))
                    .collect();
                self.allows_user_install = call.body["integration_types_config"]["1"].is_object();
                Ok(self.current_application())
            }
            (_, ["applications", application, rest @ ..]) if id(application)? == APPLICATION => {
                self.application(rest, call)
            }
            (_, ["channels", channel, "messages", rest @ ..]) => {
                self.channel(id(channel)?, rest, call)
            }
            _ => Err("no such route".to_owned().into()),
        }
    }
}
