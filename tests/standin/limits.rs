//! Discord's documented limits, counted in UTF-16 units.

use std::collections::HashSet;

use serde_json::Value;

pub type Checked = Result<(), String>;

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn within(what: &str, size: usize, least: usize, most: usize) -> Checked {
    if (least..=most).contains(&size) {
        Ok(())
    } else {
        Err(format!("{what} has size {size}, not {least} to {most}"))
    }
}

/// A whole message, as it stands after a post or an edit.
pub fn message(body: &Value, files: usize) -> Checked {
    within("content", length(&body["content"]), 0, 2000)?;
    let embeds = items(&body["embeds"]);
    let rows = items(&body["components"]);
    within(
        "the message",
        length(&body["content"]) + embeds.len() + rows.len() + files,
        1,
        usize::MAX,
    )?;
    within("embeds", embeds.len(), 0, 10)?;
    let mut total = 0;
    for embed in embeds {
        within("fields", items(&embed["fields"]).len(), 0, 25)?;
        let fields = items(&embed["fields"])
            .iter()
            .flat_map(|field| [(&field["name"], 256), (&field["value"], 1024)]);
        let parts = [
            (&embed["title"], 256),
            (&embed["description"], 4096),
            (&embed["footer"]["text"], 2048),
            (&embed["author"]["name"], 256),
        ];
        for (text, most) in fields.chain(parts) {
            within("a part of an embed", length(text), 0, most)?;
            total += length(text);
        }
    }
    within("the embeds' text", total, 0, 6000)?;
    // Discord allows this, but a phone cannot tap it.
    if embeds.iter().any(|embed| embed.to_string().contains("</")) {
        return Err("an embed mentions a command".into());
    }
    within("rows", rows.len(), 0, 5)?;
    let mut ids = HashSet::new();
    for row in rows {
        within("a row", items(&row["components"]).len(), 1, 5)?;
        for button in items(&row["components"]) {
            if button["type"] == 3 {
                menu(button, items(&row["components"]).len())?;
            } else {
                let least = usize::from(button["emoji"].is_null() || button["label"].is_string());
                within("a label", length(&button["label"]), least, 80)?;
            }
            within("a custom_id", length(&button["custom_id"]), 1, 100)?;
            if !ids.insert(button["custom_id"].as_str()) {
                return Err(format!("custom_id {} is used twice", button["custom_id"]));
            }
        }
    }
    Ok(())
}

fn menu(menu: &Value, row_size: usize) -> Checked {
    within("a menu's row", row_size, 1, 1)?;
    within("a placeholder", length(&menu["placeholder"]), 0, 150)?;
    let options = items(&menu["options"]);
    within("a menu", options.len(), 1, 25)?;
    within(
        "a menu's defaults",
        options.iter().filter(|option| option["default"] == true).count(),
        0,
        1,
    )?;
    let values: HashSet<_> = options.iter().map(|option| option["value"].as_str()).collect();
    within("a menu's distinct values", values.len(), options.len(), options.len())?;
    options
        .iter()
        .try_for_each(|option| within("a description", length(&option["description"]), 0, 100))?;
    options
        .iter()
        .flat_map(|option| [&option["label"], &option["value"]])
        .try_for_each(|text| within("an item", length(text), 1, 100))
}

pub fn choices(list: &Value) -> Checked {
    within("choices", items(list).len(), 0, 25)?;
    items(list).iter().try_for_each(|choice| within("a choice", longest(choice, "name"), 1, 100))
}

/// Discord allows less care than this, but then a name could ping a whole server.
pub fn mentions(body: &Value) -> Checked {
    let allowed = &body["allowed_mentions"];
    let is_closed = allowed.is_object()
        && items(&allowed["parse"]).is_empty()
        && items(&allowed["roles"]).is_empty();
    // Only a post of the bot's own has a nonce, and may ping the one role that it begins with.
    let begins =
        |ping: String| body["content"].as_str().is_some_and(|text| text.starts_with(&ping));
    let pings_its_role = body["nonce"].is_string()
        && match (items(&allowed["parse"]), items(&allowed["roles"])) {
            ([], [role]) => begins(format!("<@&{}>", role.as_str().unwrap_or_default())),
            ([kind], []) => kind == "everyone" && begins("@everyone".into()),
            _ => false,
        };
    if is_closed || pings_its_role {
        Ok(())
    } else {
        Err("allowed_mentions is missing or open".into())
    }
}

pub fn modal(body: &Value) -> Checked {
    within("a title", length(&body["title"]), 1, 45)?;
    within("a custom_id", length(&body["custom_id"]), 1, 100)?;
    within("a form", items(&body["components"]).len(), 1, 5)?;
    // A text input in a row is deprecated, and has no label here.
    items(&body["components"])
        .iter()
        .try_for_each(|label| within("a label", length(&label["label"]), 1, 45))
}

pub fn commands(list: &Value) -> Checked {
    within("commands", items(list).len(), 0, 100)?;
    described(items(list))?;
    items(list)
        .iter()
        .try_for_each(|command| within("a command's text", text_size(command), 0, 8000))
}

/// A field's length in whichever language has it longest.
fn longest(item: &Value, field: &str) -> usize {
    let translations = item[format!("{field}_localizations")].as_object();
    let translations = translations.into_iter().flat_map(|all| all.values());
    translations.map(length).fold(length(&item[field]), usize::max)
}

fn text_size(item: &Value) -> usize {
    let inner = items(&item["options"]).iter().chain(items(&item["choices"]));
    longest(item, "name")
        + longest(item, "description")
        + length(&item["value"])
        + inner.map(text_size).sum::<usize>()
}

fn described(list: &[Value]) -> Checked {
    let mut names = HashSet::new();
    for item in list {
        let name = item["name"].as_str().unwrap_or_default();
        if !names.insert(name)
            || !name.chars().all(|c| c.is_lowercase() || c.is_numeric() || "-_".contains(c))
        {
            return Err(format!("the name {name:?} is repeated, or not lower case"));
        }
        within("a name", name.len(), 1, 32)?;
        within("a description", longest(item, "description"), 1, 100)?;
        choices(&item["choices"])?;
        let options = items(&item["options"]);
        within("options", options.len(), 0, 25)?;
        if !options.is_sorted_by_key(|option| option["required"] != true) {
            return Err("a required option follows an optional one".into());
        }
        described(options)?;
    }
    Ok(())
}

pub fn emoji(body: &Value) -> Checked {
    within("a name", length(&body["name"]), 2, 32)?;
    let image =
        body["image"].as_str().and_then(|image| image.strip_prefix("data:image/png;base64,"));
    within("an image", image.map_or(0, str::len) * 3 / 4, 1, 256 * 1024)
}
