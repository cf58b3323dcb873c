//! A review's chart as text, for the terminal.

use super::axes::Chart;
use crate::rules::Seat;

/// With its labels, the chart fits a terminal of 60 columns.
const WIDTH: usize = 50;
const HEIGHT: usize = 11;

/// Draws each curve with its letter, and each misplay with its number.
pub fn text_chart(chart: &Chart<'_>) -> Vec<String> {
    let top = chart.top();
    let last = chart.last();
    let mut grid = vec![[' '; WIDTH]; HEIGHT];
    let mut mark = |seat: Seat, step: usize, column: usize, symbol: char| {
        if let Some(value) = chart.value(seat, step) {
            let row = ((1.0 - value / top).clamp(0.0, 1.0) * (HEIGHT - 1) as f64).round() as usize;
            grid[row][column.min(WIDTH - 1)] = symbol;
        }
    };
    // Where curves meet, the first seat's shows, which against the Computer is the player's.
    let lettered: Vec<_> = chart.seats.iter().zip('a'..).collect();
    for (&seat, letter) in lettered.into_iter().rev() {
        for column in 0..WIDTH {
            mark(seat, column * last / (WIDTH - 1), column, letter);
        }
    }
    for (misplay, digit) in chart.marked.iter().zip('1'..) {
        let step = misplay.entry + 1;
        mark(misplay.seat, step, step * (WIDTH - 1) / last, digit);
    }
    let line = |(row, cells): (usize, &[char; WIDTH])| {
        let share = 1.0 - row as f64 / (HEIGHT - 1) as f64;
        let label = if row % 5 == 0 { chart.label(share) } else { String::new() };
        format!("{label:>6} |{}", String::from_iter(cells).trim_end())
    };
    grid.iter().enumerate().map(line).collect()
}
