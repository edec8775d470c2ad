//! One vertex of a board's graph, with an edge to each of its neighbours.

use plotters::prelude::{DrawingBackend, RGBColor, WHITE};

use super::Drawing;
use super::board::Squares;
use super::canvas::{Canvas, Drawn, Place, Type};
use super::legend::Legend;
use super::style::{self, FAINT, GREY, INK};
use crate::sudoku::Layout;

const WIDTH: f64 = 440.0;
const MARGIN: f64 = 12.0;
const BORDER: RGBColor = RGBColor(0xB8, 0xBF, 0xC7);

/// On larger boards a vertex is too small to carry its number.
const LARGEST_NUMBERED: usize = 12;

pub(crate) struct Neighbourhood<'a> {
    pub layout: &'a Layout,
    pub vertex: usize,
    /// The neighbours in groups, each with its entry in the legend.
    pub groups: Vec<(String, &'a [usize])>,
}

impl Neighbourhood<'_> {
    fn legend(&self) -> Legend {
        let entries = self.groups.iter().enumerate();
        Legend::new(
            entries.map(|(group, (name, _))| (Some(group), name.as_str())),
            WIDTH - 2.0 * MARGIN,
        )
        .with_discs()
    }
}

impl Drawing for Neighbourhood<'_> {
    fn size(&self) -> (i32, i32) {
        (WIDTH as i32, (WIDTH + self.legend().height + MARGIN / 2.0) as i32)
    }

    fn draw<B: DrawingBackend>(&self, canvas: &Canvas<B>) -> Drawn<B> {
        let legend = self.legend();
        legend.draw(canvas, (MARGIN, MARGIN / 2.0))?;
        let side = (WIDTH - 2.0 * MARGIN) / self.layout.size() as f64;
        let origin = (MARGIN, 1.5 * MARGIN + legend.height);
        let squares = Squares { layout: self.layout, side, origin };
        squares.draw_borders(canvas, BORDER)?;

        let centre = |cell| squares.place(cell, 0.5, 0.5);
        let mut colours = vec![None; self.layout.cell_count()];
        colours[self.vertex] = Some(INK);
        for (group, (_, neighbours)) in self.groups.iter().enumerate() {
            for &neighbour in *neighbours {
                colours[neighbour] = Some(style::colour(group));
                let edge = arc(centre(self.vertex), centre(neighbour), side);
                canvas.line(&edge, style::colour(group), (side / 36.0).max(0.5))?;
            }
        }
        for (cell, colour) in colours.into_iter().enumerate() {
            canvas.disc(centre(cell), 0.26 * side, colour.unwrap_or(FAINT))?;
            if self.layout.size() <= LARGEST_NUMBERED {
                let plain = Type { colour: GREY, ..Type::centred(0.23 * side) };
                let of = colour.map_or(plain, |_| Type { bold: true, colour: WHITE, ..plain });
                canvas.text(&(cell + 1).to_string(), squares.place(cell, 0.5, 0.515), of)?;
            }
        }
        Ok(())
    }
}

/// An edge, bowed so that it passes beside the vertices that lie between its ends.
fn arc(from: Place, to: Place, side: f64) -> Vec<Place> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy);
    let bow = if length < 1.5 * side { 0.0 } else { 0.3 * side + 0.07 * length };
    let place = |step: i32| {
        let along = f64::from(step) / 20.0;
        let aside = 4.0 * along * (1.0 - along) * bow / length;
        (from.0 + along * dx + aside * dy, from.1 + along * dy - aside * dx)
    };
    (0..=20).map(place).collect()
}
