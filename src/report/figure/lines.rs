//! The series of a line chart, with their spreads as bands or whiskers.

use plotters::prelude::{Color, DrawingBackend};

use super::canvas::{Canvas, Drawn, Place};
use super::chart::{Datum, Pixels, Series};
use super::style;

/// More markers than this on one line hide it.
const MOST_MARKERS: usize = 24;
/// Several bands of more than this mean height would cover one another.
const TALLEST_BANDS: f64 = 40.0;
/// How far the whiskers of one series stand beside those of the last.
const WHISKER_GAP: f64 = 3.0;

pub(super) fn draw<B: DrawingBackend>(
    all: &[Series],
    canvas: &Canvas<B>,
    pixels: Pixels,
) -> Drawn<B> {
    let stretches = || {
        all.iter().enumerate().flat_map(|(index, series)| {
            series.data.chunk_by(|_, next| !next.after_gap).map(move |stretch| (index, stretch))
        })
    };
    let has_whiskers = needs_whiskers(all, pixels);
    let aside = |index: usize, (x, y): Place| {
        let from_middle = index as f64 - (all.len() - 1) as f64 / 2.0;
        (if has_whiskers { x + WHISKER_GAP * from_middle } else { x }, y)
    };
    for (index, stretch) in stretches() {
        let ends: Vec<_> = stretch.iter().filter_map(|datum| ends(datum, pixels)).collect();
        if has_whiskers || ends.len() == 1 {
            for whisker in ends.iter().filter(|[low, high]| low != high) {
                canvas.line(&whisker.map(|end| aside(index, end)), style::colour(index), 0.75)?;
            }
        } else if !ends.is_empty() {
            let band = ends.iter().map(|end| end[0]).chain(ends.iter().rev().map(|end| end[1]));
            canvas.polygon(&band.collect::<Vec<_>>(), style::colour(index).mix(0.22))?;
        }
    }
    for (index, stretch) in stretches() {
        let place = |datum: &Datum| aside(index, pixels(datum.at, datum.value));
        let line: Vec<Place> = stretch.iter().map(place).collect();
        canvas.line(&line, style::colour(index), 1.5)?;
        let stride = all[index].data.len().div_ceil(MOST_MARKERS);
        for (datum, &place) in stretch.iter().zip(&line).step_by(stride) {
            canvas.marker(index, place, style::colour(index), datum.capped)?;
        }
    }
    Ok(())
}

fn ends(datum: &Datum, pixels: Pixels) -> Option<[Place; 2]> {
    datum.spread.map(|(low, high)| [pixels(datum.at, low), pixels(datum.at, high)])
}

fn needs_whiskers(all: &[Series], pixels: Pixels) -> bool {
    let spreads = all.iter().flat_map(|series| &series.data).filter_map(|d| ends(d, pixels));
    let heights: Vec<f64> = spreads.map(|[low, high]| low.1 - high.1).collect();
    all.len() > 1
        && all.iter().all(|series| series.data.len() <= MOST_MARKERS)
        && heights.iter().sum::<f64>() > TALLEST_BANDS * heights.len() as f64
}
