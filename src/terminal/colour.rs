//! Lines for a terminal that shows colour.

use std::cell::Cell;
use std::fmt::Write;

use crate::rules::{DiceSet, Face};
use crate::text::{Language, Markup, Name};

const BOLD: &str = "\x1b[1m";
const NOT_BOLD: &str = "\x1b[22m";
const YELLOW: &str = "\x1b[33m";
const CYAN: &str = "\x1b[36m";
const USUAL_COLOUR: &str = "\x1b[39m";
const PIPS: [char; 6] = ['⚀', '⚁', '⚂', '⚃', '⚄', '⚅'];

pub struct Coloured {
    language: Language,
    is_bold: Cell<bool>,
}

impl Coloured {
    pub fn new(language: Language) -> Self {
        Self { language, is_bold: Cell::new(false) }
    }
}

impl Markup for Coloured {
    fn language(&self) -> Language {
        self.language
    }

    fn text(&self, text: &str, out: &mut String) {
        for (index, part) in text.split("**").enumerate() {
            if index > 0 {
                out.push_str(if self.is_bold.replace(!self.is_bold.get()) {
                    NOT_BOLD
                } else {
                    BOLD
                });
            }
            out.extend(part.split('`'));
        }
    }

    fn name(&self, name: &Name, out: &mut String) {
        _ = write!(out, "{CYAN}{}{USUAL_COLOUR}", name.isolated());
    }

    /// Each face has its digit beside it, since pips are tiny in most fonts.
    fn dice(&self, faces: &[Face], out: &mut String) {
        let die = |face: &Face| format!("{}\u{A0}{face}", PIPS[usize::from(face.pips()) - 1]);
        _ = write!(
            out,
            "{YELLOW}{}{USUAL_COLOUR}",
            faces.iter().map(die).collect::<Vec<_>>().join("  ")
        );
    }

    fn set(&self, dice: &DiceSet, out: &mut String) {
        self.dice(dice.faces(), out);
    }
}
