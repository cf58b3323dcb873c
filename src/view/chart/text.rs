//! A review's chart as text, for the terminal.

use super::axes;
use crate::games::review::Review;
use crate::rules::Seat;

/// With its labels, the chart fits a terminal of 60 columns.
const WIDTH: usize = 50;
const HEIGHT: usize = 11;

/// Draws each seat in `seats` with its letter, and each misplay with its number.
pub fn text_chart(review: &Review, seats: &[Seat]) -> Vec<String> {
    let top = axes::top(review);
    let last = axes::steps(review).saturating_sub(1).max(1);
    let mut grid = vec![[' '; WIDTH]; HEIGHT];
    let mut mark = |seat: Seat, step: usize, column: usize, symbol: char| {
        if let Some(value) = axes::value(review, seat, step) {
            let row = ((1.0 - value / top).clamp(0.0, 1.0) * (HEIGHT - 1) as f64).round() as usize;
            grid[row][column.min(WIDTH - 1)] = symbol;
        }
    };
    // Where curves meet, the first seat's shows, which against the Computer is the player's.
    let lettered: Vec<_> = seats.iter().zip('a'..).collect();
    for (&seat, letter) in lettered.into_iter().rev() {
        for column in 0..WIDTH {
            mark(seat, column * last / (WIDTH - 1), column, letter);
        }
    }
    for (misplay, digit) in review.misplays.iter().zip('1'..) {
        if let Some(seat) = axes::curve_for(misplay, seats) {
            mark(seat, misplay.step, misplay.step * (WIDTH - 1) / last, digit);
        }
    }
    let line = |(row, cells): (usize, &[char; WIDTH])| {
        let share = 1.0 - row as f64 / (HEIGHT - 1) as f64;
        let label = if row % 5 == 0 { axes::label(review, share) } else { String::new() };
        format!("{label:>6} |{}", String::from_iter(cells).trim_end())
    };
    grid.iter().enumerate().map(line).collect()
}
