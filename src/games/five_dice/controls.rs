//! Tapping dice to hold them, and then Reroll to throw the rest.

use super::{Cup, DICE, Positions};
use crate::games::{BadTap, Draft, Names, Tap, Tapped};
use crate::rules::{DiceSet, Face, Illegal, Seat};
use crate::text::{Button, Controls, Line, Phrase, Style, say, words};

/// The word of the button that throws whatever is not held.
const THROW_THE_REST: &str = "rest";
/// Set in a draft beside its dice, since an empty one would otherwise mean that all are held.
const IS_TAPPED: u8 = DICE;

/// Which dice the mover holds. Until they tap one, those held for the last throw stay held.
///
/// A draft lists the dice to throw, and not the held ones, since that is what stored drafts mean.
#[derive(Clone, Copy, Debug)]
pub struct Holding<'a> {
    cup: &'a Cup,
    draft: Draft,
}

impl<'a> Holding<'a> {
    pub fn new(cup: &'a Cup, draft: Draft) -> Self {
        Self { cup, draft }
    }

    fn can_reroll(self) -> bool {
        self.cup.hand().is_some() && self.cup.rerolls_left > 0
    }

    fn is_held(self, index: u8) -> bool {
        if self.draft.is_empty() {
            self.cup.last_reroll.is_some_and(|thrown| !thrown.has(index))
        } else {
            !self.draft.has(index)
        }
    }

    /// `None` while all five are held.
    fn to_throw(self) -> Option<Positions> {
        Positions::of((0..DICE).filter(|&index| !self.is_held(index))).ok()
    }

    /// Whether the mover has tapped their way to holding some of the dice, but not all.
    pub fn is_choosing_a_reroll(self) -> bool {
        let holds_some = (0..DICE).any(|index| self.is_held(index));
        holds_some && self.to_throw().is_some_and(|thrown| Some(thrown) != self.cup.last_reroll)
    }

    /// What `mover` can do with the dice as they are held. `untouched` is for when none is.
    pub fn prompt(self, untouched: Phrase, mover: Seat, names: &Names) -> Line {
        let count = self.to_throw().map_or(0, |thrown| thrown.indices().count());
        let prompt = match count {
            _ if !self.can_reroll() || count == usize::from(DICE) => untouched.into(),
            0 => words::HOLD_ALL.into(),
            _ => say!(HoldSome, count),
        };
        if names.is_you(mover) {
            prompt
        } else {
            Line::dotted([names.name(mover).strong(), prompt])
        }
    }

    /// The dice are there before they are thrown too, so that the other buttons hold still.
    pub fn dice_row(self, shown: &DiceSet) -> Controls<Tap> {
        let die = |(index, &face): (u8, &Face)| {
            let is_held = self.can_reroll() && self.is_held(index);
            let style = if is_held { Style::Chosen } else { Style::Plain };
            Button::new(Line::Empty, style, Tap::Hold(index))
                .with_die(face)
                .enabled(self.can_reroll())
        };
        Controls::Buttons((0..).zip(shown.faces()).map(die).collect())
    }

    /// Roll, which makes the move `roll`, and after that Reroll.
    pub fn throw_button(self, roll: impl ToString) -> Button<Tap> {
        if self.cup.hand().is_none() {
            return Button::new(words::BUTTON_ROLL, Style::Main, Tap::of(roll));
        }
        Button::new(words::BUTTON_REROLL_REST, Style::Main, Tap::UsePicks(THROW_THE_REST.into()))
            .enabled(self.can_reroll() && self.to_throw().is_some())
    }

    /// What a tap on a die or on Reroll does, in a game whose reroll is the move `reroll`.
    pub fn tap<M>(self, tap: &Tap, reroll: fn(Positions) -> M) -> Result<Tapped<M>, BadTap> {
        match tap {
            Tap::Hold(index) if *index < DICE && self.can_reroll() => {
                let to_throw = (0..DICE).filter(|&die| !self.is_held(die));
                let bits = to_throw.chain([IS_TAPPED, *index]);
                Ok(Tapped::Draft(bits.fold(Draft::default(), Draft::toggled)))
            }
            Tap::Hold(index) if *index < DICE => Ok(Tapped::Nothing),
            Tap::UsePicks(word) if word == THROW_THE_REST => {
                Ok(Tapped::Move(reroll(self.to_throw().ok_or(Illegal::NothingPicked)?)))
            }
            _ => Err(BadTap::Unknown),
        }
    }
}
