//! The REST side: reads each request, injects faults, and writes the response.

mod application;
mod interactions;
mod messages;
mod routes;

use std::time::Instant;

use axum::body::to_bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::world::Logged;
use super::{Discord, Effect, TOKEN, openapi};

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
