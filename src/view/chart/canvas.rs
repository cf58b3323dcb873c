//! Lines, discs and figures on a picture.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

/// As a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.63;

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
            self.pixels.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    /// A number such as `50%` or `12k`, with digits `height` tall and centred on the height of `at`.
    pub fn figure(&mut self, text: &str, (x, y): Point, height: f32, align: Align, colour: Rgb) {
        let Ok(font) = FontRef::try_from_slice(dejavu::sans::regular()) else { return };
        let font = font.as_scaled(height / DIGIT_HEIGHT);
        let width: f32 = text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum();
        let mut left = match align {
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        };
        for character in text.chars() {
            let mut glyph = font.scaled_glyph(character);
            glyph.position = point(left, y + height / 2.0);
            left += font.h_advance(glyph.id);
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|column, row, coverage| {
                    self.pixel((corner.x + column as f32, corner.y + row as f32), colour, coverage);
                });
            }
        }
    }

    fn pixel(&mut self, (x, y): Point, colour: Rgb, opacity: f32) {
        let mut paint = paint(colour);
        paint.shader.apply_opacity(opacity.min(1.0));
        if let Some(square) = Rect::from_xywh(x, y, 1.0, 1.0) {
            self.pixels.fill_rect(square, &paint, Transform::identity(), None);
        }
    }

    /// Not tiny-skia's own encoding, which tries every filter and takes longer than the drawing.
    pub fn png(self) -> Option<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.pixels.take_demultiplied()).ok()?;
        writer.finish().ok()?;
        Some(png)
    }
}
