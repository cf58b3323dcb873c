//! Validates request bodies against Discord's OpenAPI file, when `DISCORD_OPENAPI` names it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::limits::Checked;

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI")?;
    Some(
        serde_json::from_slice(&std::fs::read(path).expect("DISCORD_OPENAPI names no file"))
            .unwrap(),
    )
});
static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);

/// The most literal path in the file that fits this one.
fn template<'a>(spec: &'a Value, path: &str) -> Option<&'a String> {
    let fits = |template: &&String| {
        template.split('/').count() == path.split('/').count()
            && template
                .split('/')
                .zip(path.split('/'))
                .all(|(part, given)| part == given || part.starts_with('{'))
    };
    spec["paths"]
        .as_object()?
        .keys()
        .filter(fits)
        .min_by_key(|template| template.matches('{').count())
}

/// The file types two fields otherwise than Discord's documentation does.
fn as_the_file_has_it(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(as_the_file_has_it),
        Value::Object(fields) => {
            if let Some(permissions @ Value::String(_)) =
                fields.get_mut("default_member_permissions")
            {
                *permissions = permissions.as_str().unwrap().parse::<u64>().unwrap().into();
            }
            for attachment in
                fields.get_mut("attachments").and_then(Value::as_array_mut).into_iter().flatten()
            {
                attachment["id"] = attachment["id"].to_string().into();
            }
            fields.get_mut("data").into_iter().for_each(as_the_file_has_it);
        }
        _ => {}
    }
}

fn validator(spec: &Value, method: &str, path: &str) -> Option<Arc<Validator>> {
    let template = template(spec, path)?;
    let schema = spec["paths"][template][method.to_lowercase()]["requestBody"]["content"]["application/json"].get("schema")?;
    let build = || {
        Arc::new(
            jsonschema::draft202012::new(
                &json!({ "allOf": [schema], "components": spec["components"] }),
            )
            .unwrap(),
        )
    };
    Some(
        VALIDATORS
            .lock()
            .unwrap()
            .entry(format!("{method} {template}"))
            .or_insert_with(build)
            .clone(),
    )
}

/// Builds the validators ahead, so that no answer's three seconds are spent on it.
pub fn prepare() {
    for (method, path) in
        [("POST", "/interactions/1/t/callback"), ("PATCH", "/webhooks/1/t/messages/@original")]
    {
        SPEC.as_ref().map(|spec| validator(spec, method, path));
    }
}

pub fn check(method: &str, path: &str, body: &Value) -> Checked {
    if body.is_null() {
        return Ok(());
    }
    let Some(spec) = SPEC.as_ref() else { return Ok(()) };
    let validator = validator(spec, method, path).ok_or("the OpenAPI file has no such request")?;
    let mut body = body.clone();
    as_the_file_has_it(&mut body);
    validator.validate(&body).map_err(|error| format!("OpenAPI: {error}"))
}
