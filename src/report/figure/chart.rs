//! Charts: lines with bands, bars, or dots in named rows.

use plotters::prelude::{ChartBuilder, Color, DrawingBackend};

use super::axis::{Axis, Ruler};
use super::canvas::{Canvas, Drawn, Place, Type, UNITS, units};
use super::legend::Legend;
use super::style::{self, FAINT, GREY};
use super::{Drawing, lines};

const WIDTH: f64 = 640.0;
const MARGIN: f64 = 14.0;
const TITLE: Type = Type { bold: true, ..Type::plain(15.0) };
const TICKS: Type = Type::plain(13.0);
const AXIS_TITLE: Type = Type::plain(14.0);
const TITLE_LINE: f64 = 20.0;
const BOTTOM: f64 = 50.0;
const LONGEST_ROW_NAME: f64 = 220.0;

pub(crate) enum Shape {
    /// With the title and scale of the bottom axis.
    Lines(Axis),
    Bars(Axis),
    /// A datum's `at` is the index of its row, and values run along the bottom.
    Rows(Vec<String>),
}

pub(crate) struct Chart {
    /// A line break sets a subtitle off.
    pub title: String,
    pub shape: Shape,
    pub values: Axis,
    pub series: Vec<Series>,
}

pub(crate) struct Series {
    pub name: String,
    pub data: Vec<Datum>,
}

#[derive(Clone, Copy)]
pub(crate) struct Datum {
    pub at: f64,
    pub value: f64,
    pub spread: Option<(f64, f64)>,
    /// The budget cut the value short.
    pub capped: bool,
    /// The point before this one has no value, so no line leads here.
    pub after_gap: bool,
}

impl Datum {
    pub fn new(at: f64, value: f64) -> Self {
        Self { at, value, spread: None, capped: false, after_gap: false }
    }
}

impl Drawing for Chart {
    fn size(&self) -> (i32, i32) {
        let plot = match &self.shape {
            Shape::Rows(names) => names.len() as f64 * self.row_height(),
            _ => 300.0,
        };
        (
            WIDTH as i32,
            (self.legend_top() + self.legend().height + 8.0 + plot + BOTTOM + 6.0) as i32,
        )
    }

    fn draw<B: DrawingBackend>(&self, canvas: &Canvas<B>) -> Drawn<B> {
        for (line, number) in self.title.lines().zip(0..) {
            let of = if number == 0 { TITLE } else { AXIS_TITLE };
            let place = (MARGIN, 21.0 + TITLE_LINE * f64::from(number));
            canvas.text(&of.fit(line, WIDTH - 2.0 * MARGIN), place, of)?;
        }
        let legend = self.legend();
        legend.draw(canvas, (MARGIN, self.legend_top()))?;

        let frame = self.frame();
        let widest = frame.left.labels().map(|label| TICKS.width(label)).fold(0.0, f64::max);
        let title_room = if frame.left_title.is_empty() { 0.0 } else { 26.0 };
        let mut plot = ChartBuilder::on(canvas.area())
            .margin_top(units(self.legend_top() + legend.height + 8.0))
            .margin_left(units(MARGIN - 4.0))
            .margin_right(units(2.0 * MARGIN))
            .margin_bottom(units(6.0))
            .x_label_area_size(units(BOTTOM))
            .y_label_area_size(units(widest + 12.0 + title_room))
            .build_cartesian_2d(frame.bottom.clone(), frame.left.clone())?;
        let mut mesh = plot.configure_mesh();
        if matches!(self.shape, Shape::Rows(_)) {
            mesh.disable_y_mesh();
        }
        mesh.bold_line_style(FAINT.stroke_width(3))
            .axis_style(GREY.stroke_width(4))
            .set_all_tick_mark_size(units(4.0))
            .label_style(TICKS.font())
            .axis_desc_style(AXIS_TITLE.font())
            .x_desc(frame.bottom_title)
            .y_desc(frame.left_title)
            .draw()?;

        let pixels = |x: f64, y: f64| {
            let (x, y) = plot.backend_coord(&(frame.bottom.position(x), frame.left.position(y)));
            (f64::from(x) / f64::from(UNITS), f64::from(y) / f64::from(UNITS))
        };
        match &self.shape {
            Shape::Lines(_) => lines::draw(&self.series, canvas, &pixels),
            Shape::Bars(_) => self.draw_bars(canvas, &pixels),
            Shape::Rows(names) => {
                let left = f64::from(plot.plotting_area().get_base_pixel().0) / f64::from(UNITS);
                for row in 1..names.len() {
                    let (_, y) = pixels(0.0, 0.5 - row as f64);
                    canvas.line(&[(left, y), (WIDTH - 2.0 * MARGIN, y)], FAINT, 0.75)?;
                }
                self.draw_dots(canvas, &pixels)
            }
        }
    }
}

struct Frame<'a> {
    bottom: Ruler,
    bottom_title: &'a str,
    left: Ruler,
    left_title: &'a str,
}

pub(super) type Pixels<'a> = &'a dyn Fn(f64, f64) -> Place;

impl Chart {
    fn data(&self) -> impl Iterator<Item = &Datum> {
        self.series.iter().flat_map(|series| &series.data)
    }

    fn legend_top(&self) -> f64 {
        16.0 + TITLE_LINE * self.title.lines().count().max(1) as f64
    }

    fn legend(&self) -> Legend {
        let named = self.series.iter().enumerate().filter(|(_, series)| !series.name.is_empty());
        let capped =
            self.data().any(|datum| datum.capped).then_some((None, "stopped by the budget"));
        let entries = named.map(|(index, series)| (Some(index), series.name.as_str()));
        Legend::new(entries.chain(capped), WIDTH - 2.0 * MARGIN)
    }

    fn row_height(&self) -> f64 {
        (14.0 + 8.0 * self.series.len() as f64).max(30.0)
    }

    fn frame(&self) -> Frame<'_> {
        let ends = |datum: &Datum| {
            let (low, high) = datum.spread.unwrap_or((datum.value, datum.value));
            [low, datum.value, high]
        };
        let values = Ruler::fit(self.values.scale, &self.data().flat_map(ends).collect::<Vec<_>>());
        match &self.shape {
            Shape::Rows(names) => Frame {
                bottom: values,
                bottom_title: &self.values.title,
                left: Ruler::of_rows(
                    names.iter().map(|n| TICKS.fit(n, LONGEST_ROW_NAME)).collect(),
                ),
                left_title: "",
            },
            Shape::Lines(axis) | Shape::Bars(axis) => {
                let reach = if matches!(self.shape, Shape::Bars(_)) { 1.0 } else { 0.0 };
                let places: Vec<f64> =
                    self.data().flat_map(|d| [d.at - reach, d.at + reach]).collect();
                Frame {
                    bottom: Ruler::fit(axis.scale, &places),
                    bottom_title: &axis.title,
                    left: values,
                    left_title: &self.values.title,
                }
            }
        }
    }

    fn draw_bars<B: DrawingBackend>(&self, canvas: &Canvas<B>, pixels: Pixels) -> Drawn<B> {
        self.data().try_for_each(|datum| {
            let corners = [pixels(datum.at - 0.42, datum.value), pixels(datum.at + 0.42, 0.0)];
            canvas.rectangle(corners, style::colour(0))
        })
    }

    fn draw_dots<B: DrawingBackend>(&self, canvas: &Canvas<B>, pixels: Pixels) -> Drawn<B> {
        for (index, series) in self.series.iter().enumerate() {
            let drop = 8.0 * (index as f64 - (self.series.len() - 1) as f64 / 2.0);
            for datum in &series.data {
                let place = |value| {
                    let (x, y) = pixels(value, -datum.at);
                    (x, y + drop)
                };
                if let Some((low, high)) = datum.spread.filter(|(low, high)| low < high) {
                    canvas.line(&[place(low), place(high)], style::colour(index), 1.5)?;
                }
                canvas.marker(index, place(datum.value), style::colour(index), datum.capped)?;
            }
        }
        Ok(())
    }
}
