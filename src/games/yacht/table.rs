//! The mean points still to come at the start of a turn, for every stage of a sheet.
//!
//! A turn's choices are the same whatever the upper sum, so eight sums are solved side by side in
//! one vector.

use wide::f64x8;

use super::hands::in_best_box;
use super::sheet::{BONUS_AT, Category, Stage};
use crate::games::five_dice::{HOLD_COUNT, opening_worth};
use crate::games::worth::LANES;

const UPPER_SUMS: usize = BONUS_AT as usize + 1;
const FULL_SHEET: u16 = (1 << Category::ALL.len()) - 1;

#[derive(Clone, Debug)]
pub struct Table {
    /// By the filled boxes, and then by the upper sum.
    to_come: Vec<[f64; UPPER_SUMS]>,
}

impl Table {
    pub fn solve() -> Self {
        let mut table = Self { to_come: vec![[0.0; UPPER_SUMS]; usize::from(FULL_SHEET) + 1] };
        // Filling a box sets a bit, so every later stage is solved by the time that it is needed.
        for filled in (0..FULL_SHEET).rev() {
            table.to_come[usize::from(filled)] = table.solve_row(filled);
        }
        table
    }

    pub fn size(&self) -> usize {
        size_of_val(self.to_come.as_slice())
    }

    pub fn to_come(&self, stage: Stage) -> f64 {
        self.to_come[usize::from(stage.filled)][stage.upper as usize]
    }

    /// The points still to come if `score` goes into this box, itself included.
    pub fn after_scoring(&self, stage: Stage, category: Category, score: u32) -> f64 {
        f64::from(stage.gain(category, score)) + self.to_come(stage.after(category, score))
    }

    /// A bonus that is out of reach is the same as one that is earned, so those sums are solved
    /// once. Sums that the filled boxes cannot hold are not solved at all.
    fn solve_row(&self, filled: u16) -> [f64; UPPER_SUMS] {
        let settled = Stage { filled, upper: BONUS_AT };
        let possible =
            (0..=settled.most_upper().min(BONUS_AT)).map(|upper| Stage { filled, upper });
        let mut stages = vec![settled];
        stages.extend(possible.filter(|stage| stage.has_bonus_to_play_for()));

        let mut row = [0.0; UPPER_SUMS];
        for group in stages.chunks(LANES) {
            let lanes = std::array::from_fn(|lane| group.get(lane).copied().unwrap_or(settled));
            for (stage, mean) in group.iter().zip(self.solve_turns(lanes).to_array()) {
                if *stage == settled {
                    row.fill(mean);
                }
                row[stage.upper as usize] = mean;
            }
        }
        row
    }

    /// One turn from each of these stages, which have the same open boxes.
    fn solve_turns(&self, stages: [Stage; LANES]) -> f64x8 {
        let hands = in_best_box(stages[0], f64x8::ZERO, |category, score| {
            let mut lanes = [0.0; LANES];
            for (lane, &stage) in lanes.iter_mut().zip(&stages) {
                *lane = self.after_scoring(stage, category, score);
            }
            f64x8::from_array(lanes)
        });
        opening_worth(&mut [f64x8::ZERO; HOLD_COUNT], hands.into_iter())
    }
}
