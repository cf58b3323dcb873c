//! The buttons on offer between games, which are pressed by typing their labels.

use super::print::Printer;
use crate::requests::{Action, EndedVerb, Verb};
use crate::text::unicode::{ascii_digits, fold};
use crate::text::{Button, Line, Style, say, words};
use crate::view::View;

#[derive(Default)]
pub struct Offers {
    /// Those of the last page or finished game.
    page: Vec<Button<Action>>,
    /// The last game's Rematch, which outlasts the pages opened since.
    rematch: Option<Button<Action>>,
}

impl Offers {
    pub fn set_page(&mut self, view: &View) {
        // A game is started by its command here, which is the same word.
        let is_typeable =
            |button: &&Button<Action>| button.enabled && !matches!(button.action, Action::Play(_));
        self.page = view.buttons().filter(is_typeable).cloned().collect();
    }

    pub fn clear_page(&mut self) {
        self.page.clear();
    }

    pub fn set_rematch(&mut self, board: &View) {
        let is_rematch = |button: &&Button<Action>| {
            matches!(button.action, Action::Game { verb: Verb::Ended(EndedVerb::Rematch), .. })
        };
        self.rematch = board.buttons().find(is_rematch).cloned();
    }

    /// Whether the page asks before doing something that cannot be undone.
    pub fn is_confirming(&self) -> bool {
        self.page.iter().any(|button| button.style == Style::Danger)
    }

    pub fn prompt(&self, printer: Printer) -> Line {
        let mut offered: Vec<&Button<Action>> = self.page.iter().collect();
        if let Some(rematch) = &self.rematch
            && !self.page.contains(rematch)
            && !self.is_confirming()
        {
            offered.push(rematch);
        }
        let key = |button: &Button<Action>| {
            Line::verbatim(format!("'{}'", first_word(&printer.text(button.label.clone()))))
        };
        match offered.first() {
            None => words::ASK_NEXT.into(),
            Some(Button { action: Action::Reroll { .. }, .. }) => words::ASK_NEXT_OR_DIE.into(),
            Some(_) => say!(AskNextOr, keys = Line::list(offered.into_iter().map(key))),
        }
    }

    /// The button whose label, or its first word, was typed. English works in every language.
    pub fn labelled(&self, line: &str, printer: Printer) -> Option<Action> {
        let typed = fold(line);
        let is_typed = |button: &&Button<Action>| {
            [printer, Printer::default()].into_iter().any(|printer| {
                let label = printer.text(button.label.clone());
                fold(&label) == typed || fold(&first_word(&label)) == typed
            })
        };
        let found = match typed.as_str() {
            "" => None,
            "y" | "yes" if self.is_confirming() => self.page.first(),
            "n" | "no" if self.is_confirming() => self.page.last(),
            _ => self.page.iter().chain(&self.rematch).find(is_typed),
        };
        found.map(|button| button.action.clone())
    }

    /// After `/roll`, a die is thrown again by typing its position.
    pub fn nth_die(&self, line: &str) -> Option<Action> {
        let position: usize = ascii_digits(line).parse().ok()?;
        let action = &self.page.get(position.checked_sub(1)?)?.action;
        matches!(action, Action::Reroll { .. }).then(|| action.clone())
    }
}

fn first_word(label: &str) -> String {
    label.split(' ').next().unwrap_or_default().to_lowercase()
}
