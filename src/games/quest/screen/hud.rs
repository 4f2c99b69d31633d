//! The clock and the meters, the planner, and the summaries.

use crate::games::quest::rules::{Need, Report, Story, Week};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{
    Font, Frame, Label, Point, Rectangle, Style, Tile, palette, parts, rect, tile, wrap,
};

/// The room for the words of an ending, in pixels.
const ENDING_HEIGHT: i32 = 104;

static ICONS: [Tile; 5] = [
    tile!("quest/need_energy"),
    tile!("quest/need_food"),
    tile!("quest/need_dog_food"),
    tile!("quest/need_dog_walk"),
    tile!("quest/need_dog_play"),
];
pub static DOG_BARK: Tile = tile!("quest/dog_bark");
static DOG_BEG: Tile = tile!("quest/dog_beg");
static DOG_SIT: Tile = tile!("quest/dog_sit");
static DOG_SLEEP: Tile = tile!("quest/dog_sleep");

pub const NEED_NAMES: [&str; 5] = ["Energy", "Food", "Dog fed", "Walked", "Played"];

pub fn icon(need: Need) -> &'static Tile {
    &ICONS[need as usize]
}

fn day_name(day: i32) -> &'static str {
    [
        "Monday",
        "Tuesday",
        "Wednesday",
        "Thursday",
        "Friday",
        "Saturday",
        "Sunday",
    ][(day - 1).rem_euclid(7) as usize]
}

fn clock(week: &Week) -> Label {
    Label::of(format_args!(
        "{} {}:{:02}",
        &day_name(week.day)[..3],
        week.minute / 60,
        week.minute % 60 / 5 * 5
    ))
}

fn needs(story: &Story) -> impl Iterator<Item = Need> + use<> {
    Need::ALL
        .into_iter()
        .take(if story.dog.is_some() { 5 } else { 2 })
}

fn meter(frame: &mut Frame, area: Rectangle, percent: i32) {
    let (x, y, width, height) = parts(area);
    frame.fill(area, palette::BLACK);
    let color = if percent < 15 {
        palette::RED
    } else if percent < 35 {
        palette::ORANGE
    } else {
        palette::LIME
    };
    let filled = |length: i32| ((length - 2) * percent / 100).max(1);
    frame.fill(
        if width > height {
            rect(x + 1, y + 1, filled(width), height - 2)
        } else {
            rect(
                x + 1,
                y + height - 1 - filled(height),
                width - 2,
                filled(height),
            )
        },
        color,
    );
}

pub fn top_bar(frame: &mut Frame, week: &Week, story: &Story) {
    frame.fill(rect(0, 0, frame.width(), BAR), palette::NAVY);
    frame.text(clock(week), Point::new(4, 1), Style::body(palette::WHITE));
    let pitch = (frame.width() - 100) / 5;
    for (x, need) in (97..).step_by(pitch as usize).zip(needs(story)) {
        frame.tile(icon(need), Point::new(x, 0));
        meter(
            frame,
            if pitch < 40 {
                rect(x + 18, 1, 9, 18)
            } else {
                rect(x + 18, 5, pitch - 18, 10)
            },
            week.level(need),
        );
    }
}

pub fn planner(frame: &mut Frame, week: &Week, story: &Story) {
    let (_, top, width, _) = parts(widgets::page(frame, "Planner", clock(week)));
    for need in needs(story) {
        let (column, row) = if (need as i32) < 2 {
            (0, need as i32)
        } else {
            (1, need as i32 - 2)
        };
        let (x, y) = (column * width / 2, top + 2 + 18 * row);
        frame.tile(icon(need), Point::new(x, y - 1));
        frame.text(
            NEED_NAMES[need as usize],
            Point::new(x + 19, y + 3),
            Style::small(palette::MIST),
        );
        meter(
            frame,
            rect(x + 78, y + 4, width / 2 - 82, 10),
            week.level(need),
        );
    }
    frame.fill(rect(4, top + 59, width - 8, 1), palette::SLATE);
    let open = week.open_work(story);
    for (y, work) in (top + 62..)
        .step_by(19)
        .zip(&open)
        .take(if open.len() > 7 { 6 } else { 7 })
    {
        let (due, ink) = if work.due == week.day {
            ("today", palette::ORANGE)
        } else {
            (&day_name(work.due)[..3], palette::MIST)
        };
        let state = frame.text(
            format_args!("{}/{} {due:>5}", week.parts_done(work), work.parts),
            Point::new(width - 4, y + 4),
            Style::small(ink).right(),
        );
        let room = state.top_left.x - 8;
        frame.text_in(
            format_args!("{:.1$}", work.name, room as usize / 8),
            rect(4, y, room, 20),
            Style::body(palette::WHITE),
        );
    }
    match open.len() {
        0 => {
            _ = frame.text(
                "No homework is due",
                Point::new(width / 2, top + 110),
                Style::body(palette::LIME).centered(),
            )
        }
        8.. => {
            _ = frame.text(
                format_args!("and {} more", open.len() - 6),
                Point::new(4, top + 180),
                Style::small(palette::MIST),
            )
        }
        _ => {}
    }
    widgets::hint_bar(frame, "OK", "Back");
}

pub fn report(frame: &mut Frame, report: &Report) {
    let (_, top, width, _) = parts(widgets::page(
        frame,
        format_args!("{} night", day_name(report.day)),
        "",
    ));
    frame.fill(rect(0, top, width, 56), palette::OCEAN);
    frame.tile_scaled(
        if report.was_woken {
            &DOG_BARK
        } else {
            &DOG_SLEEP
        },
        Point::new(width / 2 - 30, top - 6),
        3,
    );
    let lines = [
        ("Parts done", Label::of(report.parts)),
        ("Parts missed", Label::of(report.missed)),
        (
            "Dog's happiness",
            Label::of(format_args!("{}%", report.dog)),
        ),
        ("Messes left", Label::of(report.messes)),
    ];
    widgets::figures(frame, top + 62, 21, lines);
    let night = match (report.was_woken, report.stayed_up) {
        (true, _) => "The dog wants something, all night.",
        (false, true) => "You fall asleep where you stand.",
        (false, false) => "Everyone sleeps well.",
    };
    frame.paragraph(
        night,
        rect(4, top + 154, width - 8, 42),
        Style::body(palette::GOLD).centered(),
    );
    widgets::hint_bar(frame, "Next", "");
}

/// The ending's words, in at least one page. The pages are the same on either width of screen.
pub fn ending_pages(week: &Week, story: &Story) -> Vec<String> {
    const NARROWEST: i32 = 228;
    let text = week.ending(story).map_or("", |ending| &ending.say);
    let lines_in = |font: Font| wrap(text, NARROWEST / font.width());
    let lines_a_page = |font: Font| (ENDING_HEIGHT / font.height()) as usize;
    if lines_in(Font::Small).count() <= lines_a_page(Font::Small) {
        return vec![text.to_owned()];
    }
    let lines: Vec<&str> = lines_in(Font::Body).collect();
    lines
        .chunks(lines_a_page(Font::Body))
        .map(|page| page.join(" "))
        .collect()
}

pub fn ending(frame: &mut Frame, week: &Week, story: &Story, page: usize, best: i32) {
    let (ending, (homework, dog), score) =
        (week.ending(story), week.marks(story), week.score(story));
    let (_, top, width, _) = parts(widgets::page(
        frame,
        format_args!("{:.26}", ending.map_or("The end", |ending| &ending.name)),
        "",
    ));
    frame.tile_scaled(
        if dog >= 60 { &DOG_BEG } else { &DOG_SIT },
        Point::new(width - 44, top + 116),
        2,
    );
    let pages = ending_pages(week, story);
    // An edit may have shortened it.
    let page = page.min(pages.len() - 1);
    widgets::fitted_paragraph(
        frame,
        &pages[page],
        rect(6, top + 6, width - 12, ENDING_HEIGHT),
        palette::WHITE,
    );
    frame.text(
        format_args!("Homework {homework}%"),
        Point::new(10, top + 114),
        Style::body(palette::MIST),
    );
    frame.text(
        format_args!("Dog {dog}%"),
        Point::new(10, top + 135),
        Style::body(palette::MIST),
    );
    widgets::figures(
        frame,
        top + 156,
        21,
        [
            ("Score", Label::of(score)),
            (
                if score >= best { "A new best!" } else { "Best" },
                Label::of(best),
            ),
        ],
    );
    widgets::hint_bar(
        frame,
        if page + 1 < pages.len() {
            "Next"
        } else {
            "New week"
        },
        "Worlds",
    );
}
