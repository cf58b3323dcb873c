//! A review's chart, as a picture and as text.

mod axes;
mod canvas;
mod picture;
mod text;

pub use axes::Chart;
pub use canvas::{Align, Canvas, Rgb};
pub use picture::draw_chart;
pub use text::text_chart;
