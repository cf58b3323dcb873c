//! What the solvers of two-seat matches share. Such a match depends only on the rounds left and
//! the lead, so one table serves every length.

use wide::f64x8;

use super::worth::LANES;

/// The longest match that is solved by win chance.
pub const SOLVED_ROUNDS: u32 = 10;

/// A seat's chance of winning for each lead that it may have. A draw is half a win.
#[derive(Clone, Debug)]
pub struct ChanceByLead {
    /// A larger lead than this cannot be lost.
    reach: i64,
    chances: Vec<f64>,
}

impl ChanceByLead {
    /// With nothing left to play.
    pub fn at_the_end() -> Self {
        Self { reach: 0, chances: vec![0.5] }
    }

    /// One step earlier in the match than `self`, where that step moves the lead by at most `swing`.
    /// `chances_from` gives the chances of a lead and of the next seven.
    pub fn earlier(&self, swing: i64, chances_from: impl Fn(i64) -> f64x8) -> Self {
        let reach = self.reach + swing;
        let leads = self.chances.len() + 2 * swing as usize;
        let mut chances = Vec::with_capacity(leads + LANES);
        for lead in (-reach..=reach).step_by(LANES) {
            chances.extend_from_slice(&chances_from(lead).to_array());
        }
        chances.truncate(leads);
        Self { reach, chances }
    }

    /// The same moment, as the other seat sees it.
    pub fn mirrored(mut self) -> Self {
        self.chances.reverse();
        for chance in &mut self.chances {
            *chance = 1.0 - *chance;
        }
        self
    }

    /// The mean of tables for the same leads, taken one at a time so that only two are in memory.
    pub fn mean(mut tables: impl Iterator<Item = Self>) -> Self {
        let mut mean = tables.next().unwrap_or_else(Self::at_the_end);
        let mut count = 1.0;
        for table in tables {
            count += 1.0;
            for (sum, chance) in mean.chances.iter_mut().zip(table.chances) {
                *sum += chance;
            }
        }
        for sum in &mut mean.chances {
            *sum /= count;
        }
        mean
    }

    pub fn at(&self, lead: i64) -> f64 {
        match usize::try_from(lead.saturating_add(self.reach)) {
            Ok(index) => self.chances.get(index).copied().unwrap_or(1.0),
            Err(_) => 0.0,
        }
    }

    /// The chances of this lead and of the next seven.
    #[inline(always)]
    pub fn eight_from(&self, lead: i64) -> f64x8 {
        let start = usize::try_from(lead + self.reach).ok();
        match start.and_then(|start| self.chances.get(start..)?.first_chunk()) {
            Some(&chances) => f64x8::from_array(chances),
            None => f64x8::from_array(std::array::from_fn(|lane| self.at(lead + lane as i64))),
        }
    }

    pub fn size(&self) -> usize {
        size_of_val(self.chances.as_slice())
    }
}
