//! A review's chart as a PNG. It brings its own background, so it reads on either theme, and
//! its type is large enough to survive being shrunk to a phone's width.

use super::axes;
use crate::games::Unit;
use crate::games::review::Review;
use crate::model::Name;
use crate::rules::Seat;
use crate::view::chart::{Align, Canvas, Rgb};

const WIDTH: f32 = 800.0;
const LEFT: f32 = 112.0;
const RIGHT: f32 = WIDTH - 36.0;
const TOP: f32 = 92.0;
const BOTTOM: f32 = 440.0;
const LEGEND_ROW: f32 = 44.0;
const MARKER: f32 = 21.0;

const BACKGROUND: Rgb = (35, 39, 47);
const GRID: Rgb = (78, 84, 97);
const INK: Rgb = (240, 242, 245);
/// Okabe and Ito's colours, which stay apart for colour-blind readers, lightened for a dark ground.
const SEAT_COLOURS: [Rgb; 8] = [
    (86, 180, 233),
    (240, 170, 30),
    (40, 200, 150),
    (230, 140, 190),
    (240, 228, 66),
    (250, 110, 60),
    (130, 130, 255),
    (200, 200, 200),
];

/// Draws the curves of `seats`, with the mistakes numbered as the review lists them.
pub fn draw_chart(review: &Review, seats: &[Seat], names: &[Name]) -> Option<Vec<u8>> {
    let legend_rows = seats.len().div_ceil(2) as f32;
    let mut canvas =
        Canvas::new(WIDTH, BOTTOM + 40.0 + legend_rows * LEGEND_ROW, Some(BACKGROUND))?;
    let (top, last) = (axes::top(review), axes::steps(review).saturating_sub(1).max(1));
    let point = |seat: Seat, step: usize| {
        let share = (axes::value(review, seat, step)? / top) as f32;
        Some((LEFT + (RIGHT - LEFT) * step as f32 / last as f32, BOTTOM - (BOTTOM - TOP) * share))
    };

    let title = if review.unit == Unit::WinChance { "Win chance" } else { "Points" };
    canvas.text(&format!("{title} over the game"), (28.0, 40.0), 32.0, Align::Left, INK);
    for share in [0.0, 0.5, 1.0] {
        let y = BOTTOM - (BOTTOM - TOP) * share;
        canvas.line(&[(LEFT, y), (RIGHT, y)], 2.0, GRID);
        canvas.text(&axes::label(review, share.into()), (LEFT - 14.0, y), 28.0, Align::Right, INK);
    }
    for (index, (&seat, colour)) in seats.iter().zip(SEAT_COLOURS).enumerate() {
        let steps = (0..last).step_by(last.div_ceil(1000)).chain([last]);
        canvas.line(&steps.filter_map(|step| point(seat, step)).collect::<Vec<_>>(), 5.0, colour);

        let x = 28.0 + (index % 2) as f32 * WIDTH / 2.0;
        let y = BOTTOM + 52.0 + (index / 2) as f32 * LEGEND_ROW;
        let room = if seats.len() == 1 { WIDTH - 110.0 } else { WIDTH / 2.0 - 100.0 };
        let name = names.get(seat.index()).and_then(|name| canvas.fit(name.as_str(), 28.0, room));
        canvas.line(&[(x, y), (x + 36.0, y)], 8.0, colour);
        canvas.text(
            &name.unwrap_or(format!("Player {}", seat.0 + 1)),
            (x + 52.0, y),
            28.0,
            Align::Left,
            INK,
        );
    }
    let mut placed: Vec<(f32, f32)> = Vec::new();
    for mistake in &review.mistakes {
        let seat = if seats.contains(&mistake.seat) { mistake.seat } else { *seats.first()? };
        let (x, y) = point(seat, mistake.step)?;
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
        canvas.text(&format!("{number}"), centre, 30.0, Align::Centre, BACKGROUND);
    }
    canvas.png()
}
