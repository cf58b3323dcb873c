use std::sync::Arc;

use super::unicode::{is_invisible, is_right_to_left, printable};

/// A display name: short, and free of characters that steer a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    const LONGEST: usize = 32;

    pub fn new(raw: &str) -> Self {
        Self(printable(raw).trim().chars().take(Self::LONGEST).collect::<String>().into())
    }

    /// Whether it shows as nothing at all.
    pub fn is_blank(&self) -> bool {
        self.0.chars().all(is_invisible)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, in isolation marks if it would otherwise reorder the numbers beside it.
    pub fn isolated(&self) -> String {
        if self.0.chars().any(is_right_to_left) {
            format!("\u{2068}{}\u{2069}", self.0)
        } else {
            self.0.to_string()
        }
    }
}
