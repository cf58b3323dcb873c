//! Every set of up to five dice that can be held.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::DICE;
use crate::rules::Face;
use crate::rules::scoring::FaceCounts;

/// Few, since order does not matter.
pub const HOLD_COUNT: usize = 462;

/// A hold is named by its index. Fewer dice come first, so index 0 holds nothing.
pub struct Holds {
    pub faces: Vec<FaceCounts>,
    /// For each hold of fewer than five dice, the hold with one more die of each face.
    pub larger: Vec<[usize; 6]>,
    /// For each hold, those with one die fewer.
    pub smaller: Vec<Vec<usize>>,
    indices: HashMap<FaceCounts, usize>,
}

pub static HOLDS: LazyLock<Holds> = LazyLock::new(|| {
    let mut holds = Holds {
        faces: Vec::new(),
        larger: Vec::new(),
        smaller: Vec::new(),
        indices: HashMap::new(),
    };
    holds.add(FaceCounts::default());
    for _ in 0..DICE {
        for hold in holds.larger.len()..holds.faces.len() {
            let larger = Face::ALL.map(|face| holds.add(holds.faces[hold].with(face)));
            for index in larger {
                holds.smaller[index].push(hold);
            }
            holds.larger.push(larger);
        }
    }
    holds
});

impl Holds {
    fn add(&mut self, faces: FaceCounts) -> usize {
        *self.indices.entry(faces).or_insert_with(|| {
            self.faces.push(faces);
            self.smaller.push(Vec::new());
            self.faces.len() - 1
        })
    }

    /// `None` for more than five dice.
    pub fn index(&self, held: &[Face]) -> Option<usize> {
        self.indices.get(&FaceCounts::of(held)).copied()
    }

    /// The holds of all five dice.
    pub fn hands(&self) -> Range<usize> {
        self.larger.len()..self.faces.len()
    }
}
