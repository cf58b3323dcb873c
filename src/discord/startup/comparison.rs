//! Whether the commands that Discord has are the ones that would be sent.

use serde_json::{Map, Value};

/// A command leaves this out if anyone may use it.
const PERMISSIONS: &str = "default_member_permissions";

/// Discord adds fields of its own, and promises no order. A doubt only costs one request.
pub fn is_same_list(registered: &[Value], wanted: &[Value]) -> bool {
    registered.len() == wanted.len()
        && wanted.iter().all(|wanted| registered.iter().any(|each| is_same_command(each, wanted)))
}

fn is_same_command(registered: &Value, wanted: &Value) -> bool {
    let sent = wanted.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
    sent.chain([PERMISSIONS])
        .all(|field| without_defaults(&registered[field]) == without_defaults(&wanted[field]))
}

/// Discord leaves out, or gives as null, whatever is false or empty.
fn without_defaults(value: &Value) -> Option<Value> {
    match value {
        Value::Null | Value::Bool(false) => None,
        Value::Array(items) if items.is_empty() => None,
        Value::Array(items) => Some(items.iter().map(without_defaults).collect()),
        Value::Object(fields) => {
            let kept: Map<String, Value> = fields
                .iter()
                .filter_map(|(name, value)| Some((name.clone(), without_defaults(value)?)))
                .collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        other => Some(other.clone()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_discord_adds_or_leaves_out_is_no_change() {
        let wanted = [json!({
            "name": "roll", "name_localizations": {}, "description_localizations": { "de": "Würfeln" },
            "options": [{ "name": "count", "required": false, "choices": [], "min_value": 1 }],
        })];
        let registered = json!({
            "id": "1", "type": 1, "name": "roll", "name_localizations": null, PERMISSIONS: null,
            "description_localizations": { "de": "Würfeln" },
            "options": [{ "name": "count", "min_value": 1 }],
        });
        assert!(is_same_list(std::slice::from_ref(&registered), &wanted));
        assert!(!is_same_list(&[registered.clone(), json!({ "name": "old" })], &wanted));
        for (pointer, value) in [
            ("/description_localizations/de", json!("Werfen")),
            ("/options/0/min_value", json!(0)),
            ("/options", json!([])),
            ("/default_member_permissions", json!("32")),
        ] {
            let mut changed = registered.clone();
            *changed.pointer_mut(pointer).unwrap() = value;
            assert!(!is_same_list(&[changed], &wanted), "{pointer}");
        }
    }
}
