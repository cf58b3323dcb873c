//! What a chart shows, and the axes that its picture and its text share.

use crate::games::Unit;
use crate::games::review::{Misplay, Review};
use crate::rules::Seat;

/// More cannot be told apart on a phone.
const MOST_CURVES: usize = 4;

pub struct Chart<'a> {
    pub review: &'a Review,
    /// Those whose curves are drawn.
    pub seats: Vec<Seat>,
    /// Numbered from 1, each on its own seat's curve.
    pub marked: Vec<&'a Misplay>,
}

impl<'a> Chart<'a> {
    /// One seat's win chance is the other's mirrored, so `subject`'s curve says it all.
    pub fn of(review: &'a Review, subject: Seat) -> Self {
        let seats = match review.unit {
            Unit::WinChance => vec![subject],
            Unit::Points => subject_and_leaders(review, subject),
        };
        Self { review, seats, marked: Vec::new() }
    }

    /// The last step, which is 1 at least.
    pub(super) fn last(&self) -> usize {
        self.review.curves.first().map_or(0, Vec::len).saturating_sub(1).max(1)
    }

    pub(super) fn value(&self, seat: Seat, step: usize) -> Option<f64> {
        self.review.curves.get(seat.index())?.get(step).copied()
    }

    /// The value at the top of the chart: certainty, or a round number of points.
    pub(super) fn top(&self) -> f64 {
        if self.review.unit == Unit::WinChance {
            return 1.0;
        }
        let highest = self.review.curves.iter().flatten().copied().fold(10.0, f64::max);
        let step = 2.0 * 10_f64.powf((highest / 2.0).log10().floor());
        (highest / step).ceil() * step
    }

    /// The label at this share of the chart's height.
    pub(super) fn label(&self, share: f64) -> String {
        match (self.review.unit, share * self.top()) {
            (Unit::WinChance, chance) => format!("{:.0}%", chance * 100.0),
            (Unit::Points, points) if points >= 10_000.0 => format!("{:.0}k", points / 1000.0),
            (Unit::Points, points) => format!("{points:.0}"),
        }
    }
}

/// In seat order.
fn subject_and_leaders(review: &Review, subject: Seat) -> Vec<Seat> {
    let total = |seat: Seat| review.curves[seat.index()].last().copied().unwrap_or(0.0);
    let mut seats: Vec<Seat> = review.ledgers.iter().map(|ledger| ledger.seat).collect();
    seats.retain(|&seat| seat != subject);
    seats.sort_by(|&a, &b| total(b).total_cmp(&total(a)));
    seats.truncate(MOST_CURVES - 1);
    seats.push(subject);
    seats.sort();
    seats
}
