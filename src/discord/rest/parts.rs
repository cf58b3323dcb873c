//! A view's embed, controls and file, in serenity's builders.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateEmbed, CreateEmbedFooter,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, ReactionType,
};
use tokio::task::spawn_blocking;

use super::markdown::{DESCRIPTION_LIMIT, Markdown};
use crate::requests::Action;
use crate::text::{Button, Controls, Line, MenuItem, Style};
use crate::view::{Attachment, Tone, View};

const CHART: &str = "chart.png";
const TITLE_LIMIT: usize = 256;
const LABEL_LIMIT: usize = 80;
pub const MENU_LIMIT: usize = 100;

pub fn embed(view: &View, markdown: Markdown<'_>) -> CreateEmbed {
    let colour: u32 = match view.tone {
        Tone::Neutral => 0x80848E,
        Tone::Waiting => 0x23A559,
        Tone::Playing => 0x5865F2,
        Tone::Won => 0xF0B232,
        Tone::Lost => 0xDA373C,
    };
    let mut embed = CreateEmbed::new()
        .title(markdown.label(&view.title, TITLE_LIMIT))
        .colour(colour)
        .description(markdown.blocks(&view.blocks, DESCRIPTION_LIMIT));
    if view.footer != Line::Empty {
        embed = embed.footer(CreateEmbedFooter::new(markdown.label(&view.footer, TITLE_LIMIT)));
    }
    if let Some(Attachment::Picture { .. }) = view.attachment {
        embed = embed.attachment(CHART);
    }
    embed
}

pub fn rows(view: &View, markdown: Markdown<'_>) -> Vec<CreateActionRow> {
    let row = |(index, controls): (usize, &Controls<Action>)| match controls {
        Controls::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|each| button(each, markdown)).collect())
        }
        Controls::Menu(menu) => {
            let options = menu.items().iter().map(|item| menu_item(item, markdown)).collect();
            let kind = CreateSelectMenuKind::String { options };
            let select = CreateSelectMenu::new(format!("menu:{index}"), kind)
                .placeholder(markdown.label(&Line::from(menu.placeholder), MENU_LIMIT))
                .disabled(!menu.enabled);
            CreateActionRow::SelectMenu(select)
        }
    };
    view.controls.iter().enumerate().map(row).collect()
}

fn button(button: &Button<Action>, markdown: Markdown<'_>) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Chosen => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let made = CreateButton::new(button.action.to_string()).style(style).disabled(!button.enabled);
    let label = markdown.label(&button.label, LABEL_LIMIT);
    let Some(face) = button.die else { return made.label(label) };
    let Some(id) = markdown.emoji(face) else {
        return made.label(format!("{label} {face}").trim_start());
    };
    let die = ReactionType::Custom { animated: false, id, name: Some(format!("die{face}")) };
    if label.is_empty() { made.emoji(die) } else { made.emoji(die).label(label) }
}

/// An item's value is the id that a button would have, so a menu needs no meaning of its own.
fn menu_item(item: &MenuItem<Action>, markdown: Markdown<'_>) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(
        markdown.label(&item.label, MENU_LIMIT),
        item.action.to_string(),
    )
    .default_selection(item.is_current);
    match &item.about {
        Line::Empty => option,
        about => option.description(markdown.label(about, MENU_LIMIT)),
    }
}

/// Compresses a document that is over `limit` bytes. `None` if even that is too large.
pub async fn file(
    attachment: &Attachment,
    markdown: Markdown<'_>,
    limit: usize,
) -> Option<CreateAttachment> {
    let file = match attachment {
        Attachment::Picture { png, description, .. } => {
            CreateAttachment::bytes(png.as_slice(), CHART)
                .description(markdown.label(description, TITLE_LIMIT))
        }
        Attachment::Document { name, json } if json.len() <= limit => {
            CreateAttachment::bytes(json.as_bytes(), name)
        }
        Attachment::Document { name, json } => {
            // On another thread, since every game would wait for it on this one.
            let json = json.clone();
            let zipped = spawn_blocking(move || gzip(&json)).await.ok()?.ok()?;
            CreateAttachment::bytes(zipped, format!("{name}.gz"))
        }
    };
    (file.data.len() <= limit).then_some(file)
}

fn gzip(text: &str) -> io::Result<Vec<u8>> {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::fast());
    zipper.write_all(text.as_bytes())?;
    zipper.finish()
}
