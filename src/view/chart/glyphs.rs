//! The twelve characters of a chart's labels, as pen strokes, so that no font is needed.

use super::canvas::Point;

/// Every glyph fits a box of this size, with y running down.
pub const WIDTH: f32 = 10.0;
pub const HEIGHT: f32 = 16.0;

/// Part of an ellipse, in degrees clockwise from three o'clock.
fn arc((x, y): Point, (across, down): Point, from: u16, to: u16) -> Vec<Point> {
    let point = |degrees| {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        (x + across * cos, y + down * sin)
    };
    (from..=to).step_by(5).map(point).collect()
}

fn oval(centre: Point, radii: Point) -> Vec<Point> {
    arc(centre, radii, 0, 360)
}

/// The strokes of a digit, `%` or `k`. Any other character has none.
pub fn strokes(character: char) -> Vec<Vec<Point>> {
    match character {
        '0' => vec![oval((5.0, 8.0), (4.5, 8.0))],
        '1' => vec![vec![(2.0, 3.0), (6.0, 0.0), (6.0, 16.0)]],
        '2' => {
            vec![[arc((5.0, 4.3), (4.3, 4.3), 195, 400), vec![(0.5, 16.0), (9.5, 16.0)]].concat()]
        }
        '3' => vec![arc((4.7, 3.8), (4.1, 3.8), 205, 450), arc((4.7, 11.8), (4.7, 4.2), 270, 515)],
        '4' => vec![vec![(7.5, 16.0), (7.5, 0.0), (0.0, 11.5), (10.0, 11.5)]],
        '5' => {
            vec![[vec![(8.7, 0.0), (1.9, 0.0)], arc((4.6, 11.0), (4.9, 5.0), 225, 505)].concat()]
        }
        '6' => vec![oval((5.0, 11.2), (4.5, 4.8)), arc((6.8, 10.0), (6.3, 10.0), 175, 280)],
        '7' => vec![vec![(0.5, 0.0), (9.5, 0.0), (3.5, 16.0)]],
        '8' => vec![oval((5.0, 3.7), (3.9, 3.7)), oval((5.0, 11.7), (4.6, 4.3))],
        '9' => vec![oval((5.0, 4.8), (4.5, 4.8)), arc((3.2, 6.0), (6.3, 10.0), 355, 460)],
        '%' => vec![
            oval((2.0, 3.0), (2.2, 2.8)),
            vec![(10.0, 1.5), (1.0, 14.5)],
            oval((9.0, 13.0), (2.2, 2.8)),
        ],
        'k' => vec![vec![(1.5, 0.0), (1.5, 16.0)], vec![(8.0, 5.0), (2.0, 10.3), (8.5, 16.0)]],
        _ => Vec::new(),
    }
}
