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
    pub action: A,
    pub is_current: bool,
}

/// One row under a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Controls<A> {
    Buttons(Vec<Button<A>>),
    /// The phrase shows while no item is current.
    Menu(Phrase, Vec<MenuItem<A>>),
}

impl<A> MenuItem<A> {
    pub fn new(label: impl Into<Line>, action: A) -> Self {
        Self { label: label.into(), action, is_current: false }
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
            Self::Menu(placeholder, items) => {
                let item = |item: MenuItem<A>| {
                    MenuItem::new(item.label, change(item.action)).current(item.is_current)
                };
                Controls::Menu(placeholder, items.into_iter().map(item).collect())
            }
        }
    }
}
