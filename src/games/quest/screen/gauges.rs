//! The picture, the name and the level of a need, a meter or an item.

use super::pages::Sight;
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Gauge, Need, WANTING};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, TILE, Tile, palette, parts, rect, tile};

/// Below this percentage a meter is red.
const DESPERATE: i32 = 15;
pub const METER_HEIGHT: i32 = 10;

static ENERGY: Tile = tile!("quest/need_energy");
static FOOD: Tile = tile!("quest/need_food");
static DOG_FOOD: Tile = tile!("quest/need_dog_food");
static DOG_WALK: Tile = tile!("quest/need_dog_walk");
static DOG_PLAY: Tile = tile!("quest/need_dog_play");

pub fn icon(need: Need) -> &'static Tile {
    match need {
        Need::Energy => &ENERGY,
        Need::Food => &FOOD,
        Need::DogFood => &DOG_FOOD,
        Need::DogWalk => &DOG_WALK,
        Need::DogPlay => &DOG_PLAY,
    }
}

pub fn name_of(need: Need) -> &'static str {
    match need {
        Need::Energy => "Energy",
        Need::Food => "Food",
        Need::DogFood => "Dog fed",
        Need::DogWalk => "Dog walked",
        Need::DogPlay => "Dog played",
    }
}

/// The built-in ones that matter in the world, and then its own.
pub fn meters(sight: &Sight) -> impl Iterator<Item = Gauge> {
    let story = sight.story();
    let own = story
        .meters
        .iter()
        .map(|meter| Gauge::Meter(meter.id.clone()));
    Need::in_story(story).map(Gauge::Need).chain(own)
}

pub fn name(gauge: &Gauge, sight: &Sight) -> Label {
    let story = sight.story();
    let name = match gauge {
        Gauge::Need(need) => name_of(*need),
        Gauge::Meter(id) => story.meter(id).map_or(id, |meter| &meter.name),
        Gauge::Item(id) => story.items.get(id).map_or(id, |item| &item.name),
    };
    Label::of(format_args!("{name:.0$}", fit::NAME))
}

pub fn level(gauge: &Gauge, sight: &Sight) -> i32 {
    let week = sight.week();
    match gauge {
        Gauge::Need(need) => week.needs.level(*need),
        Gauge::Meter(id) => sight
            .story()
            .meter(id)
            .map_or(0, |meter| week.memory.level(meter)),
        Gauge::Item(id) => week.memory.count(id),
    }
}

/// One that has no picture gets a dot.
pub fn draw_icon(frame: &mut Frame, gauge: &Gauge, corner: Point, sight: &Sight) {
    let picture = match gauge {
        Gauge::Need(need) => return frame.tile(icon(*need), corner),
        Gauge::Meter(id) | Gauge::Item(id) => sight.loaded.icon(id),
    };
    match picture {
        Some(picture) => frame.picture(picture, corner),
        None => frame.fill_rounded(
            rect(corner.x, corner.y, TILE, TILE).offset(-6),
            palette::GOLD,
        ),
    }
}

/// A wide one fills from the left, and a tall one from the bottom.
pub fn draw_meter(frame: &mut Frame, gauge: &Gauge, area: Rectangle, sight: &Sight) {
    let percent = level(gauge, sight);
    let (left, top, width, height) = parts(area.offset(-1));
    let share_of = |length: i32| (length * percent / 100).max(1);
    let filled = if width > height {
        rect(left, top, share_of(width), height)
    } else {
        rect(
            left,
            top + height - share_of(height),
            width,
            share_of(height),
        )
    };
    frame.fill(area, palette::BLACK);
    frame.fill(filled, colour(gauge, percent));
}

/// The student's are green and the dog's blue, until they run low. Only its maker knows if another is better full.
fn colour(gauge: &Gauge, percent: i32) -> Color {
    match (gauge, percent) {
        (Gauge::Need(_), ..DESPERATE) => palette::RED,
        (Gauge::Need(_), DESPERATE..WANTING) => palette::ORANGE,
        (Gauge::Need(need), _) if Need::OF_STUDENT.contains(need) => palette::LIME,
        (Gauge::Need(_), _) => palette::SKY,
        _ => palette::GOLD,
    }
}
