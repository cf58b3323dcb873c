//! The axes that both charts share.

use crate::games::Unit;
use crate::games::review::{Misplay, Review};
use crate::rules::Seat;

pub(super) fn steps(review: &Review) -> usize {
    review.curves.first().map_or(0, Vec::len)
}

pub(super) fn value(review: &Review, seat: Seat, step: usize) -> Option<f64> {
    review.curves.get(seat.index())?.get(step).copied()
}

/// The value at the top of the chart: certainty, or a round number of points.
pub(super) fn top(review: &Review) -> f64 {
    if review.unit == Unit::WinChance {
        return 1.0;
    }
    let highest = review.curves.iter().flatten().copied().fold(10.0, f64::max);
    let step = 2.0 * 10_f64.powf((highest / 2.0).log10().floor());
    (highest / step).ceil() * step
}

/// The label at this share of the chart's height.
pub(super) fn label(review: &Review, share: f64) -> String {
    match (review.unit, share * top(review)) {
        (Unit::WinChance, chance) => format!("{:.0}%", chance * 100.0),
        (Unit::Points, points) if points >= 10_000.0 => format!("{:.0}k", points / 1000.0),
        (Unit::Points, points) => format!("{points:.0}"),
    }
}

/// The curve on which a misplay is marked: its own seat's if that is drawn, and else the first.
pub(super) fn curve_for(misplay: &Misplay, drawn: &[Seat]) -> Option<Seat> {
    if drawn.contains(&misplay.seat) { Some(misplay.seat) } else { drawn.first().copied() }
}
