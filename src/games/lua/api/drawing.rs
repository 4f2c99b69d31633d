//! The functions that draw. Each pays for the pixels that it may touch.

use embedded_graphics::Drawable;
use embedded_graphics::primitives::{Circle, Line, Primitive, PrimitiveStyle};
use mlua::{Error, FromLua, FromLuaMulti, Lua, LuaString, Result, Value};

use super::{Maker, Outside, label_of, text_of};
use crate::files::quote;
use crate::gfx::{Color, Font, Frame, Label, Point, Style, area_in_sheet, palette, rect, widgets};

/// Whatever lies further out is brought in to here, so that no sum can overflow.
const FARTHEST: f64 = 4000.0;
const PIXELS_AN_INSTRUCTION: u64 = 32;
/// A whole screen.
const MOST_PIXELS: u64 = 320 * 240;
const OUTLINE: i32 = 2;

/// A position or a length. Fractions are rounded down.
struct Pixels(i32);

impl FromLua for Pixels {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        Ok(Self(
            f64::from_lua(value, lua)?
                .floor()
                .clamp(-FARTHEST, FARTHEST) as i32,
        ))
    }
}

/// A name from the palette, or a number such as 0xffcc33. Without one it is white.
struct Ink(Color);

impl FromLua for Ink {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let Value::String(name) = &value else {
            return Ok(Self(
                Option::<u32>::from_lua(value, lua)?.map_or(palette::WHITE, palette::rgb),
            ));
        };
        let bytes = name.as_bytes();
        let found = palette::NAMED
            .iter()
            .find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(&bytes));
        let unknown = || {
            Error::runtime(format!(
                "there is no colour {}. Try red, orange, gold, green, blue, purple or white",
                quote(&text_of(name))
            ))
        };
        found.map(|&(_, color)| Self(color)).ok_or_else(unknown)
    }
}

/// A string, a number or a truth. Without one it is empty.
struct Words(Label);

impl FromLua for Words {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        Ok(Self(match value {
            Value::Nil => Label::default(),
            Value::Boolean(truth) => Label::of(truth),
            // Lua would write 10 / 2 as 5.0.
            Value::Number(number) if number.fract() == 0.0 => Label::of(number),
            other => label_of(&LuaString::from_lua(other, lua)?),
        }))
    }
}

struct Lettering(Font);

impl FromLua for Lettering {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let size = Option::<LuaString>::from_lua(value, lua)?;
        match size.as_ref().map(text_of).as_deref() {
            Some("small") => Ok(Self(Font::Small)),
            None | Some("normal") => Ok(Self(Font::Body)),
            Some("big") => Ok(Self(Font::Huge)),
            Some(_) => Err(Error::runtime(
                "the sizes are \"small\", \"normal\" and \"big\"",
            )),
        }
    }
}

impl Maker<'_> {
    /// `draw` returns about how many pixels it worked on.
    fn add_drawing<A: FromLuaMulti + 'static>(
        &self,
        name: &'static str,
        draw: fn(&mut Frame, &Outside, A) -> Result<u64>,
    ) -> Result<()> {
        self.add(name, move |outside, arguments| {
            let too_early =
                || Error::runtime(format!("{name} can only be used while drawing, in draw()"));
            let pixels = draw(
                outside.frame.borrow_mut().as_mut().ok_or_else(too_early)?,
                outside,
                arguments,
            )?;
            outside.meter.spend(pixels / PIXELS_AN_INSTRUCTION)
        })
    }
}

type Area = (Pixels, Pixels, Pixels, Pixels, Ink);
type Writing = (Words, Pixels, Pixels, Ink, Lettering);

pub fn install(maker: &Maker) -> Result<()> {
    maker.add_drawing("clear", clear)?;
    maker.add_drawing("rect", filled)?;
    maker.add_drawing("outline", outline)?;
    maker.add_drawing("line", line)?;
    maker.add_drawing("circle", circle)?;
    maker.add_drawing("tile", tile)?;
    maker.add_drawing("text", |frame, _, writing| {
        write(frame, writing, |style| style)
    })?;
    maker.add_drawing("centered", |frame, _, writing| {
        write(frame, writing, Style::centered)
    })?;
    maker.add_drawing("title_bar", |frame, _, (Words(title), Words(detail))| {
        widgets::title_bar(frame, title, detail);
        Ok(MOST_PIXELS)
    })?;
    maker.add_drawing("hint_bar", |frame, _, (Words(a), Words(b))| {
        widgets::hint_bar(frame, &a, &b);
        Ok(MOST_PIXELS)
    })?;
    maker.add_drawing(
        "dialog",
        |frame, _, (Words(title), message): (_, Option<LuaString>)| {
            widgets::dialog(
                frame,
                &title,
                &message.as_ref().map(text_of).unwrap_or_default(),
            );
            Ok(MOST_PIXELS)
        },
    )
}

fn clear(frame: &mut Frame, _: &Outside, color: Option<Ink>) -> Result<u64> {
    frame.fill(
        frame.area(),
        color.map_or(palette::NIGHT, |Ink(color)| color),
    );
    Ok(MOST_PIXELS)
}

fn filled(frame: &mut Frame, _: &Outside, (x, y, width, height, Ink(color)): Area) -> Result<u64> {
    let area = frame.visible(rect(x.0, y.0, width.0, height.0));
    frame.fill(area, color);
    Ok(u64::from(area.size.width * area.size.height))
}

fn outline(frame: &mut Frame, _: &Outside, (x, y, width, height, Ink(color)): Area) -> Result<u64> {
    frame.outline(rect(x.0, y.0, width.0, height.0), OUTLINE, color);
    Ok(MOST_PIXELS / 32)
}

fn line(frame: &mut Frame, _: &Outside, (x, y, other_x, other_y, Ink(color)): Area) -> Result<u64> {
    let line = Line::new(Point::new(x.0, y.0), Point::new(other_x.0, other_y.0));
    let Ok(()) = line
        .into_styled(PrimitiveStyle::with_stroke(color, 1))
        .draw(frame);
    Ok(PIXELS_AN_INSTRUCTION * u64::from(x.0.abs_diff(other_x.0) + y.0.abs_diff(other_y.0)))
}

fn circle(
    frame: &mut Frame,
    _: &Outside,
    (x, y, radius, Ink(color)): (Pixels, Pixels, Pixels, Ink),
) -> Result<u64> {
    let across = u32::try_from(2 * radius.0 + 1).unwrap_or(0);
    let circle = Circle::with_center(Point::new(x.0, y.0), across);
    let Ok(()) = circle
        .into_styled(PrimitiveStyle::with_fill(color))
        .draw(frame);
    Ok(u64::from(across * across))
}

fn tile(
    frame: &mut Frame,
    outside: &Outside,
    (name, x, y, number): (LuaString, Pixels, Pixels, Option<u32>),
) -> Result<u64> {
    let (picture, size) = outside
        .program
        .picture(&text_of(&name))
        .map_err(Error::runtime)?;
    let at = Point::new(x.0, y.0);
    match number {
        None => frame.picture(picture, at),
        Some(number) => {
            let part = number
                .checked_sub(1)
                .and_then(|place| area_in_sheet(*size, place));
            let part =
                part.ok_or_else(|| Error::runtime(format!("that sheet has no tile {number}")))?;
            let window = crate::gfx::Rectangle::new(at, part.size);
            frame.clipped_to(window, |frame| frame.picture(picture, at - part.top_left));
        }
    }
    Ok(u64::from(size.width * size.height).min(MOST_PIXELS))
}

fn write(
    frame: &mut Frame,
    (Words(words), x, y, Ink(color), Lettering(font)): Writing,
    align: fn(Style) -> Style,
) -> Result<u64> {
    let area = frame.text(words, Point::new(x.0, y.0), align(Style::new(font, color)));
    // A script's transcript compares each string with all before it, so none is cheap.
    Ok(MOST_PIXELS + u64::from(area.size.width * area.size.height))
}
