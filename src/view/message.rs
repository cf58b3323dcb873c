//! One message: what it says and offers.

use crate::model::UserId;
use crate::requests::Action;
use crate::text::{Block, Button, Controls, Line, Menu, MenuItem, Phrase, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Waiting,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attachment {
    /// A PNG, with what it shows in words and as a text figure.
    Picture {
        png: Vec<u8>,
        description: Line,
        figure: Vec<Line>,
    },
    Document {
        name: String,
        json: String,
    },
}

/// One message. With no title it is plain text, and not an embed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Stands above the embed, where a phone can tap a command.
    pub lead: Line,
    pub title: Line,
    pub tone: Tone,
    pub blocks: Vec<Block>,
    /// What the terminal adds, since it has no menus or buttons.
    pub in_terminal: Vec<Block>,
    pub footer: Line,
    pub controls: Vec<Controls<Action>>,
    /// Who is notified when the message is first posted.
    pub notify: Vec<UserId>,
    pub attachment: Option<Attachment>,
}

impl View {
    pub fn remark(line: impl Into<Line>) -> Self {
        Self::page(Line::Empty, vec![Block::text(line)])
    }

    pub fn page(title: impl Into<Line>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, ..Self::default() }
    }

    /// Adds a row, unless it is empty.
    #[must_use]
    pub fn with_buttons(mut self, buttons: Vec<Button<Action>>) -> Self {
        if !buttons.is_empty() {
            self.controls.push(Controls::Buttons(buttons));
        }
        self
    }

    #[must_use]
    pub fn with_menu(mut self, placeholder: Phrase, items: Vec<MenuItem<Action>>) -> Self {
        if !items.is_empty() {
            self.controls.push(Controls::Menu(Menu::new(placeholder, items)));
        }
        self
    }

    /// Takes the file off, and says that it is missing.
    pub fn drop_attachment(&mut self) {
        if self.attachment.take().is_some() {
            self.blocks.push(Block::Small(words::FILE_NOT_ATTACHED.into()));
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button<Action>> {
        self.controls.iter().flat_map(|row| {
            if let Controls::Buttons(buttons) = row { buttons.as_slice() } else { &[] }
        })
    }
}
