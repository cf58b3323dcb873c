//! A review's chart as text, for the terminal.

use crate::games::Unit;
use crate::games::review::Review;
use crate::rules::Seat;

const WIDTH: usize = 60;
const HEIGHT: usize = 11;

/// Draws each seat in `seats` with its letter, and each mistake with its number.
pub fn text_chart(review: &Review, seats: &[Seat]) -> Vec<String> {
    let top = review.top();
    let last = review.steps().saturating_sub(1).max(1);
    let mut grid = vec![[' '; WIDTH]; HEIGHT];
    let mut mark = |seat: Seat, step: usize, column: usize, symbol: char| {
        if let Some(value) = review.value(seat, step) {
            let row = ((1.0 - value / top).clamp(0.0, 1.0) * (HEIGHT - 1) as f64).round() as usize;
            grid[row][column.min(WIDTH - 1)] = symbol;
        }
    };
    for (&seat, letter) in seats.iter().zip('a'..) {
        (0..WIDTH).for_each(|column| mark(seat, column * last / (WIDTH - 1), column, letter));
    }
    for (mistake, digit) in review.mistakes.iter().zip('1'..) {
        let seat = if seats.contains(&mistake.seat) { Some(&mistake.seat) } else { seats.first() };
        seat.into_iter()
            .for_each(|&seat| mark(seat, mistake.step, mistake.step * (WIDTH - 1) / last, digit));
    }
    let line = |(row, cells): (usize, &[char; WIDTH])| {
        let share = 1.0 - row as f64 / (HEIGHT - 1) as f64;
        let label = if row % 5 == 0 { review.label(share) } else { String::new() };
        format!("{label:>6} |{}", String::from_iter(cells).trim_end())
    };
    grid.iter().enumerate().map(line).collect()
}

/// The axes that both charts share.
impl Review {
    pub(super) fn steps(&self) -> usize {
        self.curves.first().map_or(0, Vec::len)
    }

    pub(super) fn value(&self, seat: Seat, step: usize) -> Option<f64> {
        self.curves.get(seat.index())?.get(step).copied()
    }

    /// The value at the top of the chart: certainty, or a round number of points.
    pub(super) fn top(&self) -> f64 {
        if self.unit == Unit::WinChance {
            return 1.0;
        }
        let highest = self.curves.iter().flatten().copied().fold(10.0, f64::max);
        let step = 2.0 * 10_f64.powf((highest / 2.0).log10().floor());
        (highest / step).ceil() * step
    }

    /// The label at this share of the chart's height.
    pub(super) fn label(&self, share: f64) -> String {
        match (self.unit, share * self.top()) {
            (Unit::WinChance, chance) => format!("{:.0}%", chance * 100.0),
            (Unit::Points, points) if points >= 10_000.0 => format!("{:.0}k", points / 1000.0),
            (Unit::Points, points) => format!("{points:.0}"),
        }
    }
}
