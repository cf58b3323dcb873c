//! Lines for a terminal that shows colour.

use crate::rules::{DiceSet, Face};
use crate::text::{Language, Markup, Name};

const YELLOW: &str = "\x1b[33m";
const CYAN: &str = "\x1b[36m";
/// A full reset would also end the bold round a name.
const USUAL_COLOUR: &str = "\x1b[39m";
const PIPS: [char; 6] = ['⚀', '⚁', '⚂', '⚃', '⚄', '⚅'];

pub struct Coloured(pub Language);

impl Markup for Coloured {
    const BOLD: (&'static str, &'static str) = ("\x1b[1m", "\x1b[22m");

    fn language(&self) -> Language {
        self.0
    }

    fn name(&self, name: &Name) -> String {
        format!("{CYAN}{}{USUAL_COLOUR}", name.isolated())
    }

    /// Each face has its digit beside it, since pips are tiny in most fonts.
    fn dice(&self, faces: &[Face]) -> String {
        let die = |face: &Face| format!("{}\u{A0}{face}", PIPS[usize::from(face.pips()) - 1]);
        let dice: Vec<String> = faces.iter().map(die).collect();
        format!("{YELLOW}{}{USUAL_COLOUR}", dice.join("  "))
    }

    fn set(&self, dice: &DiceSet) -> String {
        self.dice(dice.faces())
    }
}
