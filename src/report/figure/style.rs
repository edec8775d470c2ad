//! Colours and markers that colour-blind readers and a grey print can tell apart.

use plotters::style::RGBColor;

pub(super) const INK: RGBColor = RGBColor(0x1F, 0x23, 0x28);
pub(super) const GREY: RGBColor = RGBColor(0x6E, 0x77, 0x81);
pub(super) const FAINT: RGBColor = RGBColor(0xE1, 0xE4, 0xE8);

/// Okabe and Ito's palette, with its yellow darkened to show on white.
const PALETTE: [RGBColor; 8] = [
    RGBColor(0x00, 0x72, 0xB2),
    RGBColor(0xD5, 0x5E, 0x00),
    RGBColor(0x00, 0x9E, 0x73),
    RGBColor(0xCC, 0x79, 0xA7),
    RGBColor(0x33, 0x33, 0x33),
    RGBColor(0xE6, 0x9F, 0x00),
    RGBColor(0x56, 0xB4, 0xE9),
    RGBColor(0x99, 0x8F, 0x1A),
];

/// Corners, first corner's angle in turns, and radius: disc, square, triangle, diamond, and wedge.
const MARKERS: [(u32, f64, f64); 5] =
    [(12, 0.0, 1.0), (4, 0.125, 1.25), (3, 0.75, 1.4), (4, 0.0, 1.3), (3, 0.25, 1.4)];

pub(super) fn colour(series: usize) -> RGBColor {
    PALETTE[series % PALETTE.len()]
}

pub(super) fn marker_corners(series: usize, (x, y): (f64, f64), radius: f64) -> Vec<(f64, f64)> {
    let (corners, start, stretch) = MARKERS[series % MARKERS.len()];
    let corner = |n| {
        let angle = (start + f64::from(n) / f64::from(corners)) * std::f64::consts::TAU;
        (x + radius * stretch * angle.cos(), y + radius * stretch * angle.sin())
    };
    (0..corners).map(corner).collect()
}
