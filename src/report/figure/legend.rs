//! The legend, which flows in lines above a picture.

use plotters::prelude::DrawingBackend;

use super::canvas::{Canvas, Drawn, Place, Type};
use super::style::{self, GREY};

const TEXT: Type = Type::plain(13.0);
const LINE_HEIGHT: f64 = 20.0;
const KEY_WIDTH: f64 = 16.0;
const GAP: f64 = 16.0;

pub(super) struct Legend {
    /// The series that each entry stands for, or `None` for the hollow marker.
    entries: Vec<(Option<usize>, String, Place)>,
    has_shapes: bool,
    pub height: f64,
}

impl Legend {
    pub fn new<'a>(entries: impl Iterator<Item = (Option<usize>, &'a str)>, width: f64) -> Self {
        let mut legend = Self { entries: Vec::new(), has_shapes: true, height: 0.0 };
        let mut x = width;
        for (series, name) in entries {
            let name = TEXT.fit(name, width - KEY_WIDTH);
            let length = KEY_WIDTH + TEXT.width(&name);
            if x + length > width {
                x = 0.0;
                legend.height += LINE_HEIGHT;
            }
            legend.entries.push((series, name, (x, legend.height - LINE_HEIGHT / 2.0)));
            x += length + GAP;
        }
        legend
    }

    /// For a picture in which only colour tells the series apart.
    pub fn with_discs(self) -> Self {
        Self { has_shapes: false, ..self }
    }

    pub fn draw<B: DrawingBackend>(&self, canvas: &Canvas<B>, (left, top): Place) -> Drawn<B> {
        for (series, name, (x, y)) in &self.entries {
            let colour = series.map_or(GREY, style::colour);
            canvas.marker(
                series.filter(|_| self.has_shapes).unwrap_or(0),
                (left + x + 5.0, top + y),
                colour,
                series.is_none(),
            )?;
            canvas.text(name, (left + x + KEY_WIDTH, top + y), TEXT)?;
        }
        Ok(())
    }
}
