//! Lines, discs and figures on a picture.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::glyphs;

/// In the units of the glyphs.
const LETTER_SPACING: f32 = 4.5;
const PEN_WIDTH: f32 = 2.2;

pub type Rgb = (u8, u8, u8);
pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Centre,
    Right,
}

pub struct Canvas {
    pixels: Pixmap,
}

fn paint((red, green, blue): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Canvas {
    /// With no background, the picture is transparent.
    pub fn new(width: f32, height: f32, background: Option<Rgb>) -> Option<Self> {
        let mut pixels = Pixmap::new(width as u32, height as u32)?;
        if let Some((red, green, blue)) = background {
            pixels.fill(Color::from_rgba8(red, green, blue, 255));
        }
        Some(Self { pixels })
    }

    /// A line through `points`, with round ends and corners.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let mut path = PathBuilder::new();
        for &(x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixels.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            let (rule, place) = (FillRule::Winding, Transform::identity());
            self.pixels.fill_path(&path, &paint(colour), rule, place, None);
        }
    }

    /// A number such as `50%` or `12k`, `height` tall and centred on the height of `at`.
    pub fn figure(&mut self, text: &str, at: Point, height: f32, align: Align, colour: Rgb) {
        let scale = height / glyphs::HEIGHT;
        let advance = (glyphs::WIDTH + LETTER_SPACING) * scale;
        let width = text.len() as f32 * advance - LETTER_SPACING * scale;
        let (mut left, top) = match align {
            Align::Centre => (at.0 - width / 2.0, at.1 - height / 2.0),
            Align::Right => (at.0 - width, at.1 - height / 2.0),
        };
        for character in text.chars() {
            for stroke in glyphs::strokes(character) {
                let placed = stroke.iter().map(|(x, y)| (left + x * scale, top + y * scale));
                self.line(&placed.collect::<Vec<_>>(), PEN_WIDTH * scale, colour);
            }
            left += advance;
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.pixels.encode_png().ok()
    }
}
