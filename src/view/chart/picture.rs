//! A review's chart as a PNG. It brings its own background, so it reads on either theme, and
//! its type is large enough to survive being shrunk to a phone's width.

use super::axes::Chart;
use crate::rules::Seat;
use crate::view::chart::{Align, Canvas, Rgb};

const WIDTH: f32 = 800.0;
const LEFT: f32 = 112.0;
const RIGHT: f32 = WIDTH - 36.0;
const TOP: f32 = 28.0;
const BOTTOM: f32 = 226.0;
const MARKER: f32 = 21.0;

const BACKGROUND: Rgb = (35, 39, 47);
const GRID: Rgb = (78, 84, 97);
const INK: Rgb = (240, 242, 245);
/// The colours of the seats' emojis, lightened for a dark ground.
const SEAT_COLOURS: [Rgb; 8] = [
    (85, 172, 238),
    (240, 80, 95),
    (120, 190, 89),
    (253, 215, 88),
    (170, 142, 214),
    (244, 144, 12),
    (193, 115, 85),
    (230, 231, 232),
];

/// Draws the curves, with the misplays numbered as the review lists them.
///
/// It holds no words or names: those are in the message, in the reader's language and font.
pub fn draw_chart(chart: &Chart<'_>) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, BOTTOM + TOP, Some(BACKGROUND))?;
    let top = chart.top();
    let last = chart.last();
    let point = |seat: Seat, step: usize| {
        let share = (chart.value(seat, step)? / top) as f32;
        Some((LEFT + (RIGHT - LEFT) * step as f32 / last as f32, BOTTOM - (BOTTOM - TOP) * share))
    };

    for share in [0.0, 0.5, 1.0] {
        let y = BOTTOM - (BOTTOM - TOP) * share;
        canvas.line(&[(LEFT, y), (RIGHT, y)], 2.0, GRID);
        canvas.figure(&chart.label(share.into()), (LEFT - 16.0, y), 20.0, Align::Right, INK);
    }
    for &seat in &chart.seats {
        let colour = SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()];
        let steps = (0..last).step_by(last.div_ceil(1000)).chain([last]);
        canvas.line(&steps.filter_map(|step| point(seat, step)).collect::<Vec<_>>(), 5.0, colour);
    }

    let mut placed: Vec<(f32, f32)> = Vec::new();
    for misplay in &chart.marked {
        let (x, y) = point(misplay.seat, misplay.entry + 1)?;
        // Each marker stands clear of the curve, and of the markers before it.
        let away = if y < (TOP + BOTTOM) / 2.0 { 2.3 * MARKER } else { -2.3 * MARKER };
        let is_free = |&y: &f32| placed.iter().all(|at| (at.0 - x).hypot(at.1 - y) > 2.1 * MARKER);
        let centre = (x, (1..=4).map(|n| y + away * n as f32).find(is_free).unwrap_or(y));
        canvas.line(&[(x, y), centre], 2.0, INK);
        canvas.disc((x, y), 7.0, INK);
        placed.push(centre);
    }
    for (number, &centre) in (1..).zip(&placed) {
        canvas.disc(centre, MARKER, INK);
        canvas.figure(&format!("{number}"), centre, 21.0, Align::Centre, BACKGROUND);
    }
    canvas.png()
}
