//! The buttons on offer between games, which are pressed by typing their labels.

use super::print::Printer;
use crate::requests::{Action, DayVerb, EndedVerb, PuzzleVerb, RetryVerb, Verb};
use crate::text::unicode::{ascii_digits, fold};
use crate::text::{Button, Line, Style, say, words};
use crate::view::View;

#[derive(Default)]
pub struct Offers {
    /// Those of the last page or finished game.
    page: Vec<Button<Action>>,
    /// The last game's Rematch or the daily's Yesterday, which outlasts the pages opened since.
    lasting: Option<Button<Action>>,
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

    pub fn set_lasting(&mut self, board: &View) {
        let lasts = |button: &&Button<Action>| {
            matches!(
                button.action,
                Action::Game { verb: Verb::Ended(EndedVerb::Rematch), .. }
                    | Action::Day(_, DayVerb::Yesterday)
            )
        };
        self.lasting = board.buttons().find(lasts).cloned();
    }

    /// Whether the page asks before doing something that cannot be undone.
    pub fn is_confirming(&self) -> bool {
        self.page.iter().any(|button| button.style == Style::Danger)
    }

    /// Whether the page is a question that waits for its answer.
    pub fn is_asking(&self) -> bool {
        self.answers() > 0
    }

    fn answers(&self) -> usize {
        self.page.iter().filter(|button| is_answer(&button.action)).count()
    }

    /// What leads on to a puzzle. Text scrolls, so there is no need to wait for it to be pressed.
    pub fn onward(&self) -> Option<Action> {
        let mut actions = self.page.iter().map(|button| &button.action);
        actions.find(|action| leads_on(action)).cloned()
    }

    pub fn prompt(&self, printer: Printer) -> Line {
        let mut offered: Vec<&Button<Action>> = self.page.iter().collect();
        if let Some(lasting) = &self.lasting
            && !self.page.contains(lasting)
            && !self.is_confirming()
        {
            offered.push(lasting);
        }
        let key = |button: &Button<Action>| {
            Line::verbatim(format!("'{}'", first_word(&printer.text(button.label.clone()))))
        };
        match offered.first() {
            None => words::ASK_NEXT.into(),
            Some(Button { action: Action::Reroll { .. }, .. }) => words::ASK_NEXT_OR_DIE.into(),
            Some(_) if self.is_asking() => say!(AskAnswer, count = self.answers()),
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
            _ => {
                // Two answers can have one label, so answers go by their numbers.
                let labelled = self.page.iter().filter(|button| !is_answer(&button.action));
                labelled.chain(&self.lasting).find(is_typed)
            }
        };
        found.map(|button| button.action.clone())
    }

    /// A die of `/roll`, or the answer to a question, by its number.
    pub fn numbered(&self, line: &str) -> Option<Action> {
        let position: usize = ascii_digits(line).parse().ok()?;
        let action = &self.page.get(position.checked_sub(1)?)?.action;
        (is_answer(action) || matches!(action, Action::Reroll { .. })).then(|| action.clone())
    }
}

fn is_answer(action: &Action) -> bool {
    matches!(
        action,
        Action::Game { verb: Verb::Retry(RetryVerb::Answer(..)), .. }
            | Action::Puzzle(_, PuzzleVerb::Answer(..))
            | Action::Day(_, DayVerb::Answer(..))
    )
}

fn leads_on(action: &Action) -> bool {
    matches!(
        action,
        Action::Puzzle(_, PuzzleVerb::Next) | Action::Day(_, DayVerb::Play | DayVerb::Next)
    )
}

fn first_word(label: &str) -> String {
    label.split(' ').next().unwrap_or_default().to_lowercase()
}
