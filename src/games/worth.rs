//! What a position is worth to a solver: one figure, or several that are worked out side by side.
//!
//! The compiler does not vectorise when it optimises for size, so the solvers spell that out.

use std::ops::{Add, Div, Mul};

use wide::f64x8;

/// How many figures an [`f64x8`] holds.
pub const LANES: usize = 8;

/// A figure, or a vector of them. `from` is slow for a vector, so call it outside a loop.
pub trait Worth:
    Copy + Default + From<f64> + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn larger(self, other: Self) -> Self;
}

impl Worth for f64 {
    fn larger(self, other: Self) -> Self {
        self.max(other)
    }
}

impl Worth for f64x8 {
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.fast_max(other)
    }
}
