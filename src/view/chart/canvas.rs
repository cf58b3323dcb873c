//! Lines, discs and text on a picture. The font is built in, so no system font is needed.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

pub type Rgb = (u8, u8, u8);
pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Centre,
    Right,
}

pub struct Canvas {
    pixels: Pixmap,
    font: FontRef<'static>,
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
        Some(Self { pixels, font: FontRef::new(dejavu::sans::regular()).ok()? })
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
        self.fill(PathBuilder::from_circle(x, y, radius), colour, Transform::identity());
    }

    /// One line of text, centred on the height of `at`.
    pub fn text(&mut self, text: &str, at: Point, size: f32, align: Align, colour: Rgb) {
        let mut x = match align {
            Align::Centre => at.0 - self.width(text, size) / 2.0,
            Align::Right => at.0 - self.width(text, size),
        };
        for glyph in self.glyphs(text) {
            let mut outline = Outline(PathBuilder::new());
            _ = self
                .font
                .outline_glyphs()
                .get(glyph)
                .map(|g| g.draw(Size::new(size), &mut outline));
            let upright = Transform::from_row(1.0, 0.0, 0.0, -1.0, x, at.1 + 0.36 * size);
            self.fill(outline.0.finish(), colour, upright);
            x += self.advance(glyph, size);
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.pixels.encode_png().ok()
    }

    fn glyphs(&self, text: &str) -> Vec<GlyphId> {
        text.chars().filter_map(|c| self.font.charmap().map(c)).collect()
    }

    fn advance(&self, glyph: GlyphId, size: f32) -> f32 {
        let metrics = self.font.glyph_metrics(Size::new(size), LocationRef::default());
        metrics.advance_width(glyph).unwrap_or(0.0)
    }

    fn width(&self, text: &str, size: f32) -> f32 {
        self.glyphs(text).into_iter().map(|glyph| self.advance(glyph, size)).sum()
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb, transform: Transform) {
        if let Some(path) = path {
            self.pixels.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }
}

struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
