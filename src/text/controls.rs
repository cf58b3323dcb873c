//! Buttons and menus. `A` is what pressing one asks for.

use super::{Line, Phrase};
use crate::rules::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Chosen,
    Danger,
}

/// Something to press.
#[derive(Clone, Debug, PartialEq)]
pub struct Button<A> {
    pub label: Line,
    /// Shown as a picture, or else as a digit after the label.
    pub die: Option<Face>,
    pub style: Style,
    pub enabled: bool,
    pub action: A,
}

impl<A> Button<A> {
    pub fn new(label: impl Into<Line>, style: Style, action: A) -> Self {
        Self { label: label.into(), die: None, style, enabled: true, action }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    #[must_use]
    pub fn with_die(self, face: Face) -> Self {
        Self { die: Some(face), ..self }
    }

    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Button<B> {
        let Self { label, die, style, enabled, action } = self;
        Button { label, die, style, enabled, action: change(action) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem<A> {
    pub label: Line,
    /// Smaller, under the label.
    pub about: Line,
    pub action: A,
    pub is_current: bool,
}

/// One row under a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Controls<A> {
    Buttons(Vec<Button<A>>),
    Menu(Menu<A>),
}

/// The most that Discord allows in a menu.
pub const MOST_MENU_ITEMS: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Menu<A> {
    /// Shows while no item is current.
    pub placeholder: Phrase,
    pub enabled: bool,
    items: Vec<MenuItem<A>>,
}

impl<A> Menu<A> {
    /// Takes the first [`MOST_MENU_ITEMS`], since one more would fail the whole message.
    pub fn new(placeholder: Phrase, items: impl IntoIterator<Item = MenuItem<A>>) -> Self {
        Self {
            placeholder,
            enabled: true,
            items: items.into_iter().take(MOST_MENU_ITEMS).collect(),
        }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn items(&self) -> &[MenuItem<A>] {
        &self.items
    }
}

impl<A> MenuItem<A> {
    pub fn new(label: impl Into<Line>, action: A) -> Self {
        Self { label: label.into(), about: Line::Empty, action, is_current: false }
    }

    #[must_use]
    pub fn about(self, about: Line) -> Self {
        Self { about, ..self }
    }

    #[must_use]
    pub fn current(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }
}

impl<A> Controls<A> {
    pub fn map<B>(self, change: impl Fn(A) -> B) -> Controls<B> {
        match self {
            Self::Buttons(buttons) => {
                Controls::Buttons(buttons.into_iter().map(|button| button.map(&change)).collect())
            }
            Self::Menu(Menu { placeholder, enabled, items }) => {
                let item = |MenuItem { label, about, action, is_current }| MenuItem {
                    label,
                    about,
                    action: change(action),
                    is_current,
                };
                Controls::Menu(Menu::new(placeholder, items.into_iter().map(item)).enabled(enabled))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::words;

    #[test]
    fn a_menu_keeps_only_as_many_items_as_discord_takes() {
        let menu = Menu::new(words::MENU_GAME, (1..=26).map(|n| MenuItem::new("·", n)));
        assert_eq!(menu.items().last().map(|item| item.action), Some(25));
    }
}
