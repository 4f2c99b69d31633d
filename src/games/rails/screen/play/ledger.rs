//! The pages of figures: the log, the trains, the privates, the holdings and each company.

use super::offers::{describe_power, train_warning};
use super::story::{Story, name, short_names};
use crate::games::rails::art::livery;
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Game, Holder, Owner, Record, Seat};
use crate::games::rails::title::{CorpId, Title};
use crate::gfx::widgets::{self, cycle};
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, rect, wrap};
use crate::grid::Direction;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Log,
    Privates,
    Trains,
    Players,
    Company,
}

/// The log is one press from a company, and so are the players.
const TABS: [Tab; 5] = [
    Tab::Log,
    Tab::Privates,
    Tab::Trains,
    Tab::Players,
    Tab::Company,
];

pub struct Ledger {
    pub tab: Tab,
    pub corp: CorpId,
    /// How many of the log's latest lines are scrolled out of sight.
    pub back: usize,
}

/// A corporation's letters on its colour, 28 wide and 18 high.
pub fn chip(frame: &mut Frame, title: &Title, corp: CorpId, at: Point) {
    frame.fill_rounded(rect(at.x, at.y + 1, 28, 18), livery(title, corp));
    frame.paint_line(
        &title[corp].id,
        at + Point::new(4, 0),
        Style::body(palette::WHITE),
    );
}

fn fleet(game: &Game, corp: CorpId) -> String {
    let names: Vec<_> = game[corp]
        .trains
        .iter()
        .map(|train| game.title[train.kind].id.as_str())
        .collect();
    if names.is_empty() {
        "none".into()
    } else {
        names.join(" ")
    }
}

impl Ledger {
    pub fn step(&mut self, direction: Direction, title: &Title, story: &Story) {
        match (direction.delta(), self.tab) {
            ((0, y), Tab::Log) => {
                self.back = self
                    .back
                    .saturating_add_signed(-y as isize)
                    .min(story.lines.len().saturating_sub(1))
            }
            ((0, y), _) => {
                self.corp = CorpId(
                    (i32::from(self.corp.0) + y).rem_euclid(title.corporations.len() as i32) as u8,
                )
            }
            _ => self.tab = cycle(self.tab, direction, &TABS),
        }
    }

    pub fn name(&self) -> &'static str {
        [
            "rails-log",
            "rails-privates",
            "rails-trains",
            "rails-players",
            "rails-company",
        ][self.tab as usize]
    }

    pub fn draw(&self, frame: &mut Frame, record: &Record, story: &Story) {
        let game = record.game();
        let heading = ["Log", "Privates", "Trains", "Players", "Company"];
        let detail = if self.tab == Tab::Log {
            Label::of(round_name(game))
        } else {
            Label::of(format_args!("Bank ¥{}", game.bank))
        };
        let area = widgets::page(frame, heading[self.tab as usize], detail);
        match self.tab {
            Tab::Log => draw_log(
                frame,
                area,
                &story.lines[..story.lines.len().saturating_sub(self.back)],
            ),
            Tab::Privates => draw_privates(frame, record),
            Tab::Trains => draw_trains(frame, game),
            Tab::Players => draw_players(frame, record),
            Tab::Company => draw_company(frame, record, self.corp),
        }
        widgets::hint_bar(
            frame,
            heading[cycle(self.tab, Direction::Right, &TABS) as usize],
            "Back",
        );
        if matches!(self.tab, Tab::Log | Tab::Company) {
            for (y, direction) in [(26, Direction::Up), (36, Direction::Down)] {
                widgets::arrow(
                    frame,
                    Point::new(frame.width() - 6, y),
                    direction,
                    palette::STEEL,
                );
            }
        }
    }
}

fn draw_log(frame: &mut Frame, area: Rectangle, lines: &[String]) {
    let (width, mut bottom) = (
        frame.width() - 18,
        area.top_left.y + area.size.height as i32,
    );
    for (line, ink) in lines
        .iter()
        .rev()
        .zip([palette::WHITE, palette::MIST].into_iter().cycle())
    {
        let height = 20 * wrap(line, width / 10).count() as i32;
        bottom -= height;
        if bottom < area.top_left.y {
            break;
        }
        frame.paragraph(
            line,
            rect(6, bottom, width, height),
            Style::body(if line.contains(" round ") {
                palette::GOLD
            } else {
                ink
            }),
        );
    }
}

fn draw_privates(frame: &mut Frame, record: &Record) {
    let (game, mut y) = (record.game(), 22);
    for private in game.title.private_ids() {
        let owner = match game.owner(private) {
            Owner::Nobody => continue,
            Owner::Bank => Label::of(format_args!("¥{}", game.value(private))),
            Owner::Player(seat) => name(&record.setup, seat),
            Owner::Corp(corp) => Label::of(&game.title[corp].id),
        };
        let heading = format_args!("{}, pays ¥{}", game.title[private].id, game.income(private));
        frame.text(heading, Point::new(6, y), Style::small(palette::WHITE));
        frame.text(
            owner,
            Point::new(frame.width() - 6, y),
            Style::small(palette::GOLD).right(),
        );
        let about = Some(describe_power(game, private))
            .filter(|power| !power.is_empty())
            .unwrap_or(game.title[private].name.clone());
        frame.text(
            about.trim(),
            Point::new(6, y + 13),
            Style::small(palette::MIST),
        );
        y += 28;
    }
    if y == 22 {
        frame.text(
            "They have all closed.",
            Point::new(6, 30),
            Style::body(palette::MIST),
        );
    }
}

fn draw_trains(frame: &mut Frame, game: &Game) {
    let (title, pitch) = (game.title, (frame.width() - 12) / 4);
    let mut row = |y, cells: [&dyn std::fmt::Display; 4], style: Style| {
        (1..).zip(cells).for_each(|(column, cell)| {
            _ = frame.text(cell, Point::new(pitch * column, y), style.right())
        });
    };
    row(
        24,
        [&"Train", &"Price", &"Left", &"Rusts"],
        Style::small(palette::STEEL),
    );
    for (y, kind) in (40..).step_by(22).zip(title.train_kinds()) {
        let pooled = game
            .pool_trains
            .iter()
            .filter(|train| train.kind == kind)
            .count();
        let left = game.trains_left(kind).map_or(Label::of("many"), |left| {
            Label::of(usize::from(left) + pooled)
        });
        let ink = if game.trains_on_sale().any(|train| train.kind == kind) {
            palette::GOLD
        } else {
            palette::MIST
        };
        row(
            y,
            [
                &title[kind].id,
                &title[kind].price,
                &left,
                &title[kind].rusts.as_deref().unwrap_or("-"),
            ],
            Style::body(ink),
        );
    }
    let era = game.era();
    let limits = format!(
        "Phase {}: {} trains each, tiles to {:?}.",
        era.id, era.limit, era.tiles
    );
    frame.paragraph(
        &limits,
        rect(6, 176, frame.width() - 12, 40),
        Style::body(palette::WHITE),
    );
}

fn draw_players(frame: &mut Frame, record: &Record) {
    let (game, left) = (record.game(), 42);
    let pitch = (frame.width() - left) / game.seats().count() as i32;
    let font = if pitch >= 48 { Font::Body } else { Font::Small };
    let row = |frame: &mut Frame, y: i32, cell: &dyn Fn(Seat) -> (Label, Style)| {
        for seat in game.seats() {
            let (text, style) = cell(seat);
            frame.text_in(
                text,
                rect(left + pitch * i32::from(seat.0), y, pitch, 20),
                style.centered(),
            );
        }
    };
    // Half a letter's width keeps neighbours apart.
    let names = short_names(&record.setup, ((pitch - 4) / Font::Small.width()) as usize);
    row(frame, 20, &|seat| {
        (
            names[seat.index()].clone(),
            Style::small(if seat == game.priority {
                palette::GOLD
            } else {
                palette::MIST
            }),
        )
    });
    let money = |amount: i32| {
        if amount > 9999 {
            Label::of(format_args!("{}k", amount / 1000))
        } else {
            Label::of(amount)
        }
    };
    for (y, label, amount) in [
        (40, "Cash", Game::cash as fn(&Game, Seat) -> i32),
        (60, "Worth", Game::worth),
    ] {
        frame.text(label, Point::new(1, y + 4), Style::small(palette::STEEL));
        row(frame, y, &|seat| {
            (money(amount(game, seat)), Style::new(font, palette::WHITE))
        });
    }
    for (y, corp) in (80..).step_by(20).zip(game.market_order()) {
        chip(frame, game.title, corp, Point::new(4, y));
        row(
            frame,
            y,
            &|seat| match (game[corp].held(seat), game[corp].president() == Some(seat)) {
                (0, _) => (Label::of("-"), Style::new(font, palette::SLATE)),
                (held, leads) => (
                    Label::of(format_args!("{held}%")),
                    Style::new(font, if leads { palette::GOLD } else { palette::MIST }),
                ),
            },
        );
    }
}

fn draw_company(frame: &mut Frame, record: &Record, corp: CorpId) {
    let (game, width) = (record.game(), frame.width());
    let (spec, state) = (&game.title[corp], &game[corp]);
    chip(frame, game.title, corp, Point::new(4, 24));
    widgets::fitted_paragraph(
        frame,
        &spec.name,
        rect(38, 23, width - 52, 27),
        palette::WHITE,
    );
    let rows = [
        (
            "President",
            state.president().map_or("nobody".into(), |seat| {
                name(&record.setup, seat).to_string()
            }),
        ),
        (
            "Price, par",
            if state.square.is_some() {
                format!("¥{}, ¥{}", game.price(corp), state.par)
            } else {
                "-".into()
            },
        ),
        (
            "Unsold, pool",
            format!(
                "{}%, {}%",
                state.percent(Holder::Ipo),
                state.percent(Holder::Pool)
            ),
        ),
        ("Cash", format!("¥{}", state.cash)),
        ("Trains", fleet(game, corp)),
        ("Last revenue", format!("¥{}", state.revenue)),
        ("Stations left", game.stations_left(corp).to_string()),
    ];
    widgets::figures(frame, 51, 20, rows);
    frame.paragraph(
        &train_warning(game, corp).unwrap_or_default(),
        rect(6, 192, width - 12, 26),
        Style::small(palette::ORANGE),
    );
}
