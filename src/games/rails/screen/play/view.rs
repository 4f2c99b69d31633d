//! Drawing a game.

use super::ledger::chip;
use super::offers::{Offer, Then, price_of};
use super::placing::{Placing, hex_of};
use super::scene::{Scene, TRAIN_COLOURS};
use super::story::{name, words};
use super::{Live, Play, Prompt, Sheet, score};
use crate::games::rails::boxes::Pictures;
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Actor, Game, Move, Round, Step};
use crate::games::rails::screen::viewport::describe_cursor;
use crate::games::rails::title::Zone;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, parts, rect};
use crate::grid::Direction;

/// Why the player on turn must sell.
fn excess(game: &Game) -> String {
    let seat = game
        .waiting_for()
        .and_then(|(actor, _)| game.seat_of(actor))
        .unwrap_or_default();
    let (held, limit) = (game.certificates(seat), game.certificate_limit());
    match game
        .title
        .corp_ids()
        .find(|&corp| game[corp].held(seat) > 60 && game.zone(corp) != Zone::Orange)
    {
        Some(corp) if held <= limit => {
            format!("You must sell {} down to 60%.", game.title[corp].id)
        }
        _ => format!("You must sell: you have {held} certificates, and the limit is {limit}."),
    }
}

impl Play {
    pub fn draw(&self, frame: &mut Frame, pictures: &Pictures) {
        let Some(live) = &self.live else { return };
        match (&live.sheet, live.prompts.last()) {
            (Some(Sheet::Ledger(ledger)), _) => ledger.draw(frame, &self.record, &live.story),
            (Some(Sheet::Looking(view)), _) => {
                let area = widgets::page(frame, describe_cursor(*view).unwrap_or_default(), "");
                let projection = live.scene.draw_through(*view, frame, area, pictures);
                frame.clipped_to(area, |frame| {
                    projection.outline(
                        frame,
                        pictures.kit().lattice(view.surface),
                        view.cursor,
                        palette::RED,
                    )
                });
                widgets::hint_bar(frame, "Zoom", "Back");
            }
            (None, Some(prompt)) => self.draw_prompt(frame, prompt, &live.scene, pictures),
            (None, None) if self.is_over() => score::draw(frame, &self.record, &live.story),
            (None, None) => self.draw_news(frame, live, pictures),
        }
    }

    /// Who must decide what, and their cash.
    fn heading(&self, frame: &mut Frame) -> Rectangle {
        let (game, setup) = (self.record.game(), &self.record.setup);
        let Some((actor, step)) = game.waiting_for() else {
            return widgets::page(frame, "Game over", "");
        };
        let seat = game.seat_of(actor).unwrap_or_default();
        let task = [
            "Auction",
            "Shares",
            "Track",
            "Station",
            "Run",
            "Dividend",
            "Trains",
            "Privates",
            "Discard",
            "Free tile",
        ][step as usize];
        let cash = if let Actor::Corp(corp) = actor {
            game[corp].cash
        } else {
            game.free_cash(seat)
        };
        let title = match (actor, self.is_shared()) {
            (Actor::Corp(_), true) => Label::of(format_args!("   {}: {task}", name(setup, seat))),
            (Actor::Corp(_), false) => Label::of(format_args!("   {task}")),
            (_, true) => Label::of(format_args!("{}: {task}", name(setup, seat))),
            (_, false) if step == Step::Shares => Label::of(format_args!(
                "{task} {}/{}",
                game.certificates(seat),
                game.certificate_limit()
            )),
            (_, false) => Label::of(task),
        };
        let area = widgets::page(frame, title, format_args!("¥{cash}"));
        if let Actor::Corp(corp) = actor {
            chip(frame, game.title, corp, Point::zero());
        }
        area
    }

    fn draw_news(&self, frame: &mut Frame, live: &Live, pictures: &Pictures) {
        let game = self.record.game();
        widgets::page(
            frame,
            &live.news.round,
            if game.bank_broken {
                Label::of("Last set!")
            } else {
                Label::of(format_args!("Phase {}", game.era().id))
            },
        );
        let area = widgets::caption(frame, &live.news.text, palette::STEEL);
        let projection = live.scene.draw(frame, area, pictures);
        if live.news.points {
            let view = live.scene.view;
            frame.clipped_to(area, |frame| {
                projection.outline(
                    frame,
                    pictures.kit().lattice(view.surface),
                    view.cursor,
                    palette::RED,
                )
            });
        }
        widgets::hint_bar(frame, "Skip", "Log");
        live.thinking
            .iter()
            .filter(|_| live.pause == 0)
            .for_each(|thinking| thinking.draw(frame, "Thinking"));
    }

    fn draw_prompt(&self, frame: &mut Frame, prompt: &Prompt, scene: &Scene, pictures: &Pictures) {
        let (game, area) = (self.record.game(), self.heading(frame));
        match prompt {
            Prompt::Menu(offers, menu) if matches!(offers[0].then, Then::SetSpeed(_)) => {
                let area = widgets::page(frame, "Computer players", "Speed");
                menu.draw(
                    frame,
                    area,
                    offers.iter().map(|offer| Row::new(&offer.label)),
                );
                widgets::hint_bar(frame, "Choose", "Back");
            }
            Prompt::Menu(offers, menu) => self.draw_menu(frame, offers, *menu, scene, pictures),
            Prompt::Place(placing) => self.draw_placing(frame, placing, scene, pictures),
            Prompt::Haggle(action, range) => {
                let (verb, _, what) = words(game, action);
                frame.paragraph(
                    &format!("{verb} {what}"),
                    rect(8, 30, frame.width() - 16, 60),
                    Style::body(palette::WHITE).centered(),
                );
                let middle = frame.width() / 2;
                frame.text(
                    price_of(action),
                    Point::new(middle, 104),
                    Style::new(Font::Huge, palette::GOLD).centered(),
                );
                widgets::arrow(
                    frame,
                    Point::new(middle - 70, 124),
                    Direction::Left,
                    palette::MIST,
                );
                widgets::arrow(
                    frame,
                    Point::new(middle + 70, 124),
                    Direction::Right,
                    palette::MIST,
                );
                frame.text(
                    format_args!("¥{} to ¥{}", range.start(), range.end()),
                    Point::new(middle, 160),
                    Style::body(palette::MIST).centered(),
                );
                frame.text(
                    "Up and down step by 10",
                    Point::new(middle, 196),
                    Style::small(palette::STEEL).centered(),
                );
                widgets::hint_bar(frame, verb, "Back");
            }
            Prompt::Ask {
                title,
                text,
                yes,
                action,
            } => {
                if action.as_ref().and_then(hex_of).is_some() {
                    let area = widgets::caption(frame, text, palette::GOLD);
                    let projection = scene.draw(frame, area, pictures);
                    frame.clipped_to(area, |frame| {
                        projection.outline(
                            frame,
                            &pictures.kit().map,
                            scene.view.cursor,
                            palette::RED,
                        )
                    });
                } else {
                    widgets::dialog(frame, title, text);
                }
                widgets::hint_bar(
                    frame,
                    yes,
                    if action.is_none() {
                        ""
                    } else if *yes == "Do it" {
                        "Close"
                    } else {
                        "No"
                    },
                );
            }
            Prompt::Pondering(thinking) => {
                scene.draw(frame, area, pictures);
                thinking.draw(frame, "Thinking");
            }
        }
    }

    fn draw_menu(
        &self,
        frame: &mut Frame,
        offers: &[Offer],
        menu: Menu,
        scene: &Scene,
        pictures: &Pictures,
    ) {
        let (game, width, offer) = (self.record.game(), frame.width(), &offers[menu.selected()]);
        let back = if self.is_at_root() { "Look" } else { "Back" };
        if let Then::Play(action) = &offer.then
            && let Move::Run(routes) = &action.play
        {
            scene.draw(frame, rect(0, 20, width, 180), pictures);
            let pitch = width / routes.len().max(1) as i32;
            for ((place, route), colour) in (0..).zip(routes).zip(TRAIN_COLOURS) {
                let text = format_args!(
                    "{}:¥{}",
                    game.title[route.train.kind].id,
                    game.earnings(route)
                );
                frame.text_in(
                    text,
                    rect(place * pitch, 200, pitch, 20),
                    Style::body(colour).centered(),
                );
            }
            return widgets::hint_bar(frame, &format!("Run {}", offer.value), back);
        }
        // Decisions about the map are made under it.
        let on_map = matches!(
            game.waiting_for(),
            Some((_, Step::Track | Step::Token | Step::FreeTile))
        ) && back == "Look";
        let (rows, note_height) = if on_map {
            (offers.len().min(2) as i32, 40)
        } else {
            (
                offers.len().min(if game.turn == 0 { 4 } else { 5 }) as i32,
                0,
            )
        };
        let list_height = 24 * rows + 8;
        let top = if on_map {
            220 - note_height - list_height
        } else {
            20
        };
        if on_map {
            scene.draw(frame, rect(0, 20, width, top - 20), pictures);
        }
        menu.draw_with(
            frame,
            rect(0, top, width, list_height),
            24,
            offers.iter(),
            |frame, offer, area, selected| {
                let (x, y, width, height) = parts(area);
                let indent = if offer.corp.is_some() { 30 } else { 0 };
                Row::new(&offer.label).value(&offer.value).draw(
                    frame,
                    rect(x + indent, y, width - indent, height),
                    selected,
                );
                offer
                    .corp
                    .into_iter()
                    .for_each(|corp| chip(frame, game.title, corp, Point::new(x, y + 2)));
            },
        );
        let below = top + list_height;
        let is_forced = matches!(&game.round, Round::Stock(stock) if game.must_sell(stock));
        let excess = is_forced.then(|| excess(game));
        let note = excess.as_ref().unwrap_or(&offer.note);
        widgets::fitted_paragraph(
            frame,
            note,
            rect(
                6,
                below,
                width - 12,
                if !on_map { 205 } else { 220 } - below,
            ),
            palette::MIST,
        );
        if !on_map {
            if game.bank_broken {
                frame.text(
                    "Last set!",
                    Point::new(width / 2 - 12, 206),
                    Style::small(palette::ORANGE).centered(),
                );
            }
            for (x, text, style, side) in [
                (5, "Map", Style::small(palette::STEEL), Direction::Left),
                (
                    width - 6,
                    "Market",
                    Style::small(palette::STEEL).right(),
                    Direction::Right,
                ),
            ] {
                widgets::arrow(frame, Point::new(x, 212), side, palette::STEEL);
                frame.text(text, Point::new(x - 7 * side.delta().0, 206), style);
            }
        }
        widgets::hint_bar(frame, "Choose", back);
    }

    fn draw_placing(
        &self,
        frame: &mut Frame,
        placing: &Placing,
        scene: &Scene,
        pictures: &Pictures,
    ) {
        let (game, width) = (self.record.game(), frame.width());
        let area = rect(0, 20, width, 180);
        let (projection, lattice) = (scene.draw(frame, area, pictures), &pictures.kit().map);
        frame.clipped_to(area, |frame| {
            for hex in placing.hexes().filter(|_| placing.shown().is_none()) {
                projection.outline(frame, lattice, game.title[hex].place.into(), palette::WHITE);
            }
            projection.outline(frame, lattice, scene.view.cursor, palette::RED);
        });
        let cost = match game.waiting_for() {
            _ if placing.is_free() => 0,
            Some((_, Step::Token)) => game.title.station_price,
            Some((Actor::Corp(corp), _)) => game.lay_cost(corp, placing.hex),
            _ => 0,
        };
        let cost = if cost == 0 {
            Label::of("Free")
        } else {
            Label::of(format_args!("¥{cost}"))
        };
        frame.text(
            cost,
            Point::new(width - 4, 200),
            Style::body(palette::GOLD).right(),
        );
        let line = rect(4, 200, width - 56, 20);
        match placing.shown() {
            Some((_, gain, number, count)) => {
                let ink = if gain > 0 {
                    palette::LIME
                } else {
                    palette::WHITE
                };
                frame.text_in(
                    format_args!("{number}/{count} Revenue {gain:+}"),
                    line,
                    Style::body(ink),
                );
                for (x, direction) in [(7, Direction::Left), (width - 8, Direction::Right)]
                    .into_iter()
                    .filter(|_| count > 1)
                {
                    frame.fill_rounded(rect(x - 7, 100, 15, 20), palette::NAVY);
                    widgets::arrow(frame, Point::new(x, 110), direction, palette::GOLD);
                }
                widgets::hint_bar(frame, "Place", "Back");
            }
            None => {
                frame.text_in(
                    describe_cursor(scene.view).unwrap_or_default(),
                    line,
                    Style::body(palette::WHITE),
                );
                widgets::hint_bar(frame, "Here", "Back");
            }
        }
    }

    pub fn summary(&self) -> serde_json::Value {
        let game = self.record.game();
        serde_json::json!({
            "game": self.name,
            "round": round_name(game),
            "phase": game.era().id,
            "step": game.waiting_for().map(|(_, step)| step),
            "next": game.waiting_for().and_then(|(actor, _)| game.seat_of(actor)),
            "cash": game.seats().map(|seat| game.cash(seat)).collect::<Vec<_>>(),
            "worth": game.seats().map(|seat| game.worth(seat)).collect::<Vec<_>>(),
            "actions": self.record.actions().len(),
        })
    }
}
