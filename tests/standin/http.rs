//! The REST side: routes, the rules for answering interactions, and injected faults.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use axum::body::to_bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::world::{Interaction, Logged, bot_user};
use super::{APPLICATION, Discord, Effect, Reply, Shown, TOKEN, World, limits, openapi};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const PRIVATE: u64 = 64;

#[derive(Default)]
struct Call {
    method: String,
    path: String,
    with_response: bool,
    with_localizations: bool,
    authorized: bool,
    body: Value,
    files: Vec<(String, Vec<u8>)>,
}

enum Rejection {
    /// An error that a correct bot can meet.
    Code(u16, u32),
    Malformed(String),
}

impl From<String> for Rejection {
    fn from(why: String) -> Self {
        Self::Malformed(why)
    }
}

type Handled = Result<Value, Rejection>;

/// `None` if the sender died half way.
async fn read(request: Request) -> Option<Call> {
    let headers = request.headers().clone();
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let query = request.uri().query().unwrap_or_default();
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().replacen("/api/v10", "", 1),
        with_response: query.contains("with_response=true"),
        with_localizations: query.contains("with_localizations=true"),
        authorized: header("authorization").strip_prefix("Bot ") == Some(TOKEN),
        ..Call::default()
    };
    if !header("content-type").starts_with("multipart/form-data") {
        call.body = serde_json::from_slice(&to_bytes(request.into_body(), usize::MAX).await.ok()?)
            .unwrap_or_default();
        return Some(call);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.file_name().map(str::to_owned), part.bytes().await.ok()?) {
            (Some(name), bytes) => call.files.push((name, bytes.to_vec())),
            (None, bytes) => call.body = serde_json::from_slice(&bytes).unwrap_or_default(),
        }
    }
    Some(call)
}

fn respond(status: u16, body: &Value) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        [("content-type", "application/json")],
        body.to_string(),
    )
        .into_response()
}

fn error(status: u16, code: u32) -> Response {
    respond(status, &json!({ "code": code, "message": "Rejected by the stand-in" }))
}

pub async fn handle(State(discord): State<Discord>, request: Request) -> Response {
    let Some(call) = read(request).await else { return error(400, 0) };
    let line = format!("{} {}", call.method, call.path);
    let (fault, thorough) = {
        let mut world = discord.world();
        world.request_count += 1;
        if world.thorough {
            world.requests.push(Logged { line: line.clone(), at: Instant::now() });
        }
        let fault =
            world.faults.iter_mut().find(|fault| fault.times > 0 && line.contains(&fault.matching));
        let effect = fault.map(|fault| {
            fault.times -= 1;
            fault.effect
        });
        (effect, world.thorough)
    };
    match fault {
        Some(Effect::Fail(status, code)) => return error(status, code),
        Some(Effect::Limit(wait)) => {
            return respond(
                429,
                &json!({ "message": "Slow down", "retry_after": wait.as_secs_f64(), "global": false }),
            );
        }
        Some(Effect::Ban(status, wait)) => {
            let wait = axum::response::AppendHeaders(wait.map(|seconds| ("retry-after", seconds)));
            return (StatusCode::from_u16(status).unwrap(), wait, "<html>Banned</html>")
                .into_response();
        }
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Effect::LoseAnswer | Effect::UseUp(_)) | None => {}
    }
    let valid =
        if thorough { openapi::check(&call.method, &call.path, &call.body) } else { Ok(()) };
    let mut world = discord.world();
    match valid.map_err(Rejection::from).and_then(|()| world.route(&call)) {
        Ok(_) if matches!(fault, Some(Effect::LoseAnswer)) => {
            let token =
                call.path.strip_suffix("/callback").and_then(|path| path.rsplit('/').next());
            token
                .and_then(|token| world.interactions.get_mut(token))
                .into_iter()
                .for_each(|sent| sent.answer_lost = true);
            error(502, 0)
        }
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => match fault {
            Some(Effect::UseUp(wait)) => {
                let limits = [
                    ("x-ratelimit-remaining", "0".to_owned()),
                    ("x-ratelimit-reset-after", wait.as_secs_f64().to_string()),
                ];
                (limits, respond(200, &body)).into_response()
            }
            _ => respond(200, &body),
        },
        Err(Rejection::Code(status, code)) => error(status, code),
        Err(Rejection::Malformed(why)) => {
            world.violations.push(format!("{line}: {why}"));
            error(400, 50035)
        }
    }
}

fn id(text: &str) -> Result<u64, Rejection> {
    text.parse().map_err(|_| format!("{text} is no id").into())
}

fn code(code: u32) -> Rejection {
    Rejection::Code(if code < 20_000 { 404 } else { 403 }, code)
}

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

/// A new message of this interaction's, made private if it must be.
fn as_allowed<'a>(body: &'a Value, interaction: &Interaction) -> Cow<'a, Value> {
    let mut body = Cow::Borrowed(body);
    if interaction.is_forced_private {
        body.to_mut()["flags"] = PRIVATE.into();
    }
    body
}

impl World {
    fn route(&mut self, call: &Call) -> Handled {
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

    fn current_application(&self) -> Value {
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

    fn application(&mut self, path: &[&str], call: &Call) -> Handled {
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

    fn channel(&mut self, channel: u64, path: &[&str], call: &Call) -> Handled {
        if self.token_only_channels.contains(&channel) {
            return Err("the bot has only tokens here".to_owned().into());
        }
        if let Some(&shut) = self.shut_channels.get(&channel) {
            return Err(code(shut));
        }
        if let [message] = path {
            let public = self
                .messages
                .get(&id(message)?)
                .filter(|message| message.channel == channel && !message.private);
            return self.on_message(public.ok_or(code(10008))?.id, call);
        }
        let nonce =
            if call.body["enforce_nonce"] == true { call.body["nonce"].as_str() } else { None };
        if let Some(earlier) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(earlier.payload());
        }
        let message = self.create(channel, &call.body, call)?;
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
        Ok(message.payload())
    }

    fn webhook(&mut self, token: &str, path: &[&str], call: &Call) -> Handled {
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

    fn on_message(&mut self, message: u64, call: &Call) -> Handled {
        match call.method.as_str() {
            "PATCH" => Ok(self.edit(message, &call.body, call)?.payload()),
            "DELETE" => self.messages.remove(&message).map(|_| Value::Null).ok_or(code(10008)),
            _ => self.messages.get(&message).map(Shown::payload).ok_or(code(10008)),
        }
    }

    fn create(&mut self, channel: u64, body: &Value, call: &Call) -> Result<Shown, Rejection> {
        limits::message(body, call.files.len())?;
        limits::mentions(body)?;
        Ok(self.place(channel, body, call.files.clone()))
    }

    fn place(&mut self, channel: u64, body: &Value, files: Vec<(String, Vec<u8>)>) -> Shown {
        let private = body["flags"].as_u64().is_some_and(|flags| flags & PRIVATE != 0);
        let message =
            Shown { id: self.next_id(), channel, private, body: body.clone().into(), files };
        self.messages.insert(message.id, message.clone());
        message
    }

    /// Whatever an edit leaves out stays as it was.
    fn edit(&mut self, message: u64, body: &Value, call: &Call) -> Result<Shown, Rejection> {
        let mut edited = self.messages.get(&message).ok_or(code(10008))?.clone();
        let mut parts = body.as_object().cloned().unwrap_or_default();
        for (part, old) in edited.body.as_object().into_iter().flatten() {
            parts.entry(part).or_insert_with(|| old.clone());
        }
        edited.body = Value::from(parts).into();
        if body.get("attachments").is_some() {
            edited.files.clear();
        }
        edited.files.extend(call.files.clone());
        limits::message(&edited.body, edited.files.len())?;
        limits::mentions(body)?;
        self.messages.insert(message, edited.clone());
        Ok(edited)
    }

    fn callback(&mut self, id: u64, token: &str, call: &Call) -> Handled {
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
}
