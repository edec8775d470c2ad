//! Plotters' bitmap back end, with letters set as the SVG back end sets them.
//!
//! Its own text drops each glyph's side bearing and sits too high, which shows in print.

use ab_glyph::{Font, FontRef, ScaleFont};
use plotters::prelude::BitMapBackend;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontStyle, FontTransform,
};

use super::canvas::{LINE_HEIGHT, font_bytes};

pub(super) struct Raster<'a>(pub BitMapBackend<'a>);

type Failure<'a> = <BitMapBackend<'a> as DrawingBackend>::ErrorType;
type Drawn<'a> = Result<(), DrawingErrorKind<Failure<'a>>>;

impl<'a> DrawingBackend for Raster<'a> {
    type ErrorType = Failure<'a>;

    fn get_size(&self) -> (u32, u32) {
        self.0.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawn<'a> {
        self.0.ensure_prepared()
    }

    fn present(&mut self) -> Drawn<'a> {
        self.0.present()
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn<'a> {
        self.0.draw_pixel(point, colour)
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn<'a> {
        self.0.draw_line(from, to, style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn<'a> {
        self.0.draw_rect(from, to, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        at: BackendCoord,
    ) -> Drawn<'a> {
        let face = FontRef::try_from_slice(font_bytes(matches!(style.style(), FontStyle::Bold)))
            .map_err(|error| DrawingErrorKind::FontError(Box::new(error)))?;
        let em = (style.size() / LINE_HEIGHT) as f32;
        let font = face.as_scaled(em * face.height_unscaled() / face.units_per_em().unwrap_or(1.0));
        let width: f32 = text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum();
        let mut pen = match style.anchor().h_pos {
            HPos::Left => 0.0,
            HPos::Center => -width / 2.0,
            HPos::Right => -width,
        };
        let baseline = em
            * match style.anchor().v_pos {
                VPos::Top => 0.76,
                VPos::Center => 0.3,
                VPos::Bottom => -0.27,
            };
        let turn: FontTransform = style.transform();
        let mut drawn = Ok(());
        for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
            let outline =
                face.outline_glyph(glyph.with_scale_and_position(font.scale, (pen, baseline)));
            pen += font.h_advance(glyph);
            let Some(outline) = outline else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = turn.transform(corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                let colour = BackendColor { alpha: f64::from(cover.min(1.0)), ..style.color() };
                if drawn.is_ok() {
                    drawn = self.0.draw_pixel((at.0 + x, at.1 + y), colour);
                }
            });
        }
        drawn
    }
}
