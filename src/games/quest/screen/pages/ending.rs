//! How the week ended, a page at a time.

use std::collections::BTreeSet;

use super::{Reply, Sight, WeekScreens, Wish};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Marks, Story};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Font, Frame, Label, Point, Style, Tile, palette, rect, tile, wrap};

const MARGIN: i32 = 6;
/// Above the marks, or in a world that has none, above the scores.
const WORDS_HEIGHT: i32 = 104;
const WORDS_HEIGHT_WITHOUT_MARKS: i32 = 144;
/// The width of the words on the smaller screen.
const NARROWEST: i32 = 240 - 2 * MARGIN;
const HOMEWORK_MARK: Point = Point::new(10, BAR + 114);
const DOG_MARK: Point = Point::new(10, BAR + 135);
const DOG_FROM_RIGHT: i32 = 44;
const DOG_TOP: i32 = BAR + 116;
const DOG_SCALE: i32 = 2;
const SCORES_TOP: i32 = BAR + 156;
const SCORE_PITCH: usize = 21;
/// From this mark on, the dog is drawn up on its hind legs.
const HAPPY: i32 = 60;

static DOG_BEG: Tile = tile!("quest/dog_beg");
static DOG_SIT: Tile = tile!("quest/dog_sit");

#[derive(Default)]
pub struct Ending {
    page: usize,
}

impl Ending {
    fn is_on_last_page(&self, sight: &Sight) -> bool {
        self.page + 1 >= pages(sight).len()
    }
}

impl Page<WeekScreens> for Ending {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-ending"
    }

    /// Taps that were meant for the report must not skip the ending, nor those for its pages begin a new week.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        Stake::move_if(match input {
            Input::A => self.page == 0 || self.is_on_last_page(sight),
            Input::B => true,
            Input::Move(_) => false,
        })
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if self.is_on_last_page(sight) => Reply::Wish(Wish::NewWeek),
            // Each is a new page, so that the last is guarded however long the others took.
            Input::A => Reply::replace(Self {
                page: self.page + 1,
            }),
            Input::B => Reply::Wish(Wish::ListWorlds),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let ending = sight.week().ending(sight.story());
        let title = ending.map_or("The end", |ending| &ending.name);
        let marks = sight.week().marks(sight.story());
        let pages = pages(sight);
        let last = pages.len() - 1;
        let story = sight.story();
        widgets::page(frame, format_args!("{title:.0$}", fit::TITLE), "");
        if story.has_dog_to_keep() {
            draw_dog(frame, marks);
        }
        // An edit may have shortened it.
        draw_words(frame, &pages[self.page.min(last)], story);
        if story.has_homework() {
            let mark = format_args!("Homework {}%", marks.homework);
            frame.text(mark, HOMEWORK_MARK, Style::body(palette::MIST));
        }
        draw_scores(frame, sight);
        let a_label = match story.has_homework() {
            _ if self.page < last => "Next",
            true => "New week",
            false => "Again",
        };
        widgets::hint_bar(frame, a_label, "Worlds");
    }
}

/// The ending's words, in at least one page. The pages are the same on either width of screen.
fn pages(sight: &Sight) -> Vec<String> {
    let ending = sight.week().ending(sight.story());
    let text = ending.map_or("", |ending| &ending.say);
    let lines_in = |font: Font| wrap(text, NARROWEST / font.width());
    let lines_a_page = |font: Font| (words_height(sight.story()) / font.height()) as usize;
    let fits = |font| lines_in(font).count() <= lines_a_page(font);
    if fits(Font::Body) || has_marks(sight.story()) && fits(Font::Small) {
        return vec![text.to_owned()];
    }
    let lines: Vec<&str> = lines_in(Font::Body).collect();
    let pages = lines.chunks(lines_a_page(Font::Body));
    pages.map(|page| page.join(" ")).collect()
}

fn draw_dog(frame: &mut Frame, marks: Marks) {
    let dog = if marks.dog >= HAPPY {
        &DOG_BEG
    } else {
        &DOG_SIT
    };
    let corner = Point::new(frame.width() - DOG_FROM_RIGHT, DOG_TOP);
    frame.tile_scaled(dog, corner, DOG_SCALE);
    frame.text(
        format_args!("Dog {}%", marks.dog),
        DOG_MARK,
        Style::body(palette::MIST),
    );
}

fn has_marks(story: &Story) -> bool {
    story.has_homework() || story.has_dog_to_keep()
}

fn words_height(story: &Story) -> i32 {
    if has_marks(story) {
        WORDS_HEIGHT
    } else {
        WORDS_HEIGHT_WITHOUT_MARKS
    }
}

fn draw_words(frame: &mut Frame, words: &str, story: &Story) {
    let area = rect(
        MARGIN,
        BAR + MARGIN,
        frame.width() - 2 * MARGIN,
        words_height(story),
    );
    widgets::fitted_paragraph(frame, words, area, palette::WHITE);
}

fn draw_scores(frame: &mut Frame, sight: &Sight) {
    let story = sight.story();
    let score = sight.week().score(story);
    let best = sight.best_score;
    let endings: BTreeSet<&String> = story.endings.iter().map(|ending| &ending.name).collect();
    let mut figures = Vec::new();
    if has_marks(story) || score != 0 || best != 0 {
        figures.push(("Score", Label::of(score)));
    }
    if !has_marks(story) && endings.len() > 1 {
        let found = sight.endings_found.min(endings.len());
        figures.push((
            "Endings",
            Label::of(format_args!("{found} of {}", endings.len())),
        ));
    } else if !figures.is_empty() {
        let label = if score >= best { "A new best!" } else { "Best" };
        figures.push((label, Label::of(best)));
    }
    widgets::figures(frame, SCORES_TOP, SCORE_PITCH, figures);
}
