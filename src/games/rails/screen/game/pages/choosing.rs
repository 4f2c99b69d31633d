//! A menu of what can be done: the decision itself, or a step into it.

use super::haggling::Haggling;
use super::heading::{self, CHIP_WIDTH, chip};
use super::looking::Looking;
use super::{Confirming, Ledger, RailsScreens, Reply, Sight, Tab, act, placing, stake_of_a};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Actor, Game, Move, Round, Route, Step};
use crate::games::rails::screen::game::choices::{self, Choice, Then};
use crate::games::rails::screen::game::scene::{Scene, Subject, TRAIN_COLOURS};
use crate::games::rails::title::Zone;
use crate::gfx::widgets::{self, BAR, Menu, Row};
use crate::gfx::{Frame, Point, Rectangle, Style, palette, parts, rect};
use crate::grid::Direction;
use crate::tabletop::Wish;

const ROW_HEIGHT: i32 = 24;
const LIST_PADDING: i32 = 8;
/// How many rows show at once. An auction's notes are longer, and a map needs the room.
const ROWS: usize = 5;
const ROWS_IN_AUCTION: usize = 4;
const ROWS_UNDER_MAP: usize = 2;
const NOTE_HEIGHT_UNDER_MAP: i32 = 40;
const NOTE_MARGIN: i32 = 6;
/// The line that says what left and right show.
const SIGNPOST_HEIGHT: i32 = 14;
/// No player may hold more of a corporation, outside the orange zone.
const MOST_PERCENT: i32 = 60;

pub struct Choosing {
    choices: Vec<Choice>,
    menu: Menu,
    /// It is the decision itself, so there is nothing to go back to.
    is_root: bool,
    /// Decisions about the map are made under it.
    scene: Option<Scene>,
}

impl Choosing {
    pub fn for_decision(sight: &Sight) -> Self {
        let choices = choices::for_decision(&sight.view, &sight.story, sight.can_undo);
        let menu = Menu::at(likeliest_row(&choices, sight).unwrap_or(0));
        let subject = subject_of(&choices, &sight.view.game);
        let scene =
            subject.map(|subject| Scene::new(&sight.view.game, &subject, &sight.story.pictures));
        Self {
            choices,
            menu,
            is_root: true,
            scene,
        }
    }

    pub fn among_powers(sight: &Sight) -> Self {
        Self::among(choices::powers(&sight.view, &sight.seating.own))
    }

    fn among(choices: Vec<Choice>) -> Self {
        Self {
            choices,
            menu: Menu::default(),
            is_root: false,
            scene: None,
        }
    }

    fn selected(&self) -> &Choice {
        &self.choices[self.menu.selected()]
    }

    fn choose(&self, sight: &Sight) -> Reply {
        let Choice {
            label, note, then, ..
        } = self.selected().clone();
        match then {
            Then::Play(action) => act(action, sight),
            Then::Confirm(action) => Reply::open(Confirming::warning(&label, note, action, sight)),
            Then::Haggle(action, prices) => Reply::open(Haggling { action, prices }),
            Then::Choose(choices) => Reply::open(Self::among(choices)),
            Then::Place(actions) => placing::begin(actions, sight),
            Then::Undo => Reply::Wish(Wish::Undo),
        }
    }

    /// The figures that the selected row is about.
    fn ledger(&self, sight: &Sight) -> Ledger {
        let game = &sight.view.game;
        let corp = self.selected().corp;
        let tab = if corp.is_some() || game.operating().is_some() {
            Tab::Company
        } else if game.turn == 0 {
            Tab::Privates
        } else {
            Tab::Players
        };
        Ledger::new(tab, corp, sight)
    }

    fn b_label(&self) -> &'static str {
        if self.is_root { "Look" } else { "Back" }
    }

    fn list_height(&self, most_rows: usize) -> i32 {
        ROW_HEIGHT * self.choices.len().min(most_rows) as i32 + LIST_PADDING
    }

    fn draw_run(
        &self,
        frame: &mut Frame,
        area: Rectangle,
        scene: &Scene,
        routes: &[Route],
        sight: &Sight,
    ) {
        let game = &sight.view.game;
        let (left, top, width, height) = parts(area);
        scene.draw(
            frame,
            rect(left, top, width, height - BAR),
            &sight.story.pictures,
        );
        let pitch = width / routes.len().max(1) as i32;
        for ((place, route), colour) in (0..).zip(routes).zip(TRAIN_COLOURS) {
            let text = format_args!(
                "{}:¥{}",
                game.title[route.train.kind].id,
                game.earnings(route)
            );
            frame.text_in(
                text,
                rect(place * pitch, top + height - BAR, pitch, BAR),
                Style::body(colour).centered(),
            );
        }
        widgets::hint_bar(
            frame,
            &format!("Run {}", self.selected().value),
            self.b_label(),
        );
    }

    fn draw_under_map(&self, frame: &mut Frame, area: Rectangle, scene: &Scene, sight: &Sight) {
        let (left, top, width, height) = parts(area);
        let list_height = self.list_height(ROWS_UNDER_MAP);
        let map_height = height - list_height - NOTE_HEIGHT_UNDER_MAP;
        scene.draw(
            frame,
            rect(left, top, width, map_height),
            &sight.story.pictures,
        );
        self.draw_list_and_note(
            frame,
            rect(left, top + map_height, width, height - map_height),
            list_height,
            sight,
        );
    }

    fn draw_alone(&self, frame: &mut Frame, area: Rectangle, sight: &Sight) {
        let game = &sight.view.game;
        let (left, top, width, height) = parts(area);
        let list_height = self.list_height(if game.turn == 0 {
            ROWS_IN_AUCTION
        } else {
            ROWS
        });
        self.draw_list_and_note(
            frame,
            rect(left, top, width, height - SIGNPOST_HEIGHT - 1),
            list_height,
            sight,
        );
        draw_signposts(frame, top + height - SIGNPOST_HEIGHT, game);
    }

    fn draw_list_and_note(
        &self,
        frame: &mut Frame,
        area: Rectangle,
        list_height: i32,
        sight: &Sight,
    ) {
        let game = &sight.view.game;
        let (left, top, width, height) = parts(area);
        let list = rect(left, top, width, list_height);
        self.menu.draw_with(
            frame,
            list,
            ROW_HEIGHT,
            self.choices.iter(),
            |frame, choice, row, is_selected| {
                draw_row(frame, row, choice, is_selected, game);
            },
        );
        let forced_sale = why_shares_must_be_sold(game);
        let note = forced_sale.as_ref().unwrap_or(&self.selected().note);
        let below = rect(
            NOTE_MARGIN,
            top + list_height,
            width - 2 * NOTE_MARGIN,
            height - list_height,
        );
        widgets::fitted_paragraph(frame, note, below, palette::MIST);
        widgets::hint_bar(frame, "Choose", self.b_label());
    }
}

/// After buying a share, ending the turn. On the next turn, the corporation that was bought.
fn likeliest_row(choices: &[Choice], sight: &Sight) -> Option<usize> {
    let game = &sight.view.game;
    let player = Actor::Player(game.seat_of(game.waiting_for()?.0)?);
    let purchases = &sight.story.purchases;
    if purchases
        .last()
        .is_some_and(|&(actor, bought)| actor == player && bought.is_some())
    {
        return choices
            .iter()
            .position(|choice| choice.play() == Some(&Move::Pass));
    }
    // That turn was a purchase and a pass at most.
    let mut last_turn = purchases
        .iter()
        .rev()
        .filter(|&&(actor, _)| actor == player)
        .take(2);
    let bought = last_turn.find_map(|&(_, bought)| bought)?;
    choices
        .iter()
        .position(|choice| choice.corp == Some(bought))
}

/// What the map shows with a decision, if it is shown.
fn subject_of(choices: &[Choice], game: &Game) -> Option<Subject> {
    let turn = game.operating()?;
    let home = Subject::Hex(game.title[turn.corp].home);
    match game.waiting_for()?.1 {
        Step::Run => choices.iter().find_map(|choice| match choice.play() {
            Some(Move::Run(routes)) => Some(Subject::Routes(routes.clone())),
            _ => None,
        }),
        Step::FreeTile => {
            let (private, _) = turn.free_tile?;
            let city = game.title[private].blocks;
            Some(city.map_or(home, Subject::Hex))
        }
        Step::Track | Step::Token => Some(home),
        _ => None,
    }
}

fn why_shares_must_be_sold(game: &Game) -> Option<String> {
    let Round::Stock(stock) = &game.round else {
        return None;
    };
    if !stock.must_sell(game) {
        return None;
    }
    let seat = game.seat_of(game.waiting_for()?.0)?;
    let held = game.certificates(seat);
    let limit = game.certificate_limit();
    let is_overheld =
        |&corp: &_| game.zone(corp) != Zone::Orange && game[corp].held(seat) > MOST_PERCENT;
    Some(match game.title.corp_ids().find(is_overheld) {
        Some(corp) if held <= limit => {
            format!(
                "You must sell {} down to {MOST_PERCENT}%.",
                game.title[corp].id
            )
        }
        _ => format!("You must sell: you have {held} certificates, and the limit is {limit}."),
    })
}

fn draw_row(frame: &mut Frame, row: Rectangle, choice: &Choice, is_selected: bool, game: &Game) {
    let (left, top, width, height) = parts(row);
    let indent = if choice.corp.is_some() {
        CHIP_WIDTH + 2
    } else {
        0
    };
    Row::new(&choice.label).value(&choice.value).draw(
        frame,
        rect(left + indent, top, width - indent, height),
        is_selected,
    );
    if let Some(corp) = choice.corp {
        chip(frame, game.title, corp, Point::new(left, top + 2));
    }
}

fn draw_signposts(frame: &mut Frame, top: i32, game: &Game) {
    let width = frame.width();
    let style = Style::small(palette::STEEL);
    if game.bank_broken {
        // It is off centre, because "Market" is longer than "Map".
        frame.text(
            "Last set!",
            Point::new(width / 2 - 12, top),
            Style::small(palette::ORANGE).centered(),
        );
    }
    widgets::arrow(
        frame,
        Point::new(5, top + 6),
        Direction::Left,
        palette::STEEL,
    );
    frame.text("Map", Point::new(12, top), style);
    widgets::arrow(
        frame,
        Point::new(width - 6, top + 6),
        Direction::Right,
        palette::STEEL,
    );
    frame.text("Market", Point::new(width - 13, top), style.right());
}

impl Page<RailsScreens> for Choosing {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-choice"
    }

    /// Even a row that only opens a page counts, as further taps would go on from there.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(side @ (Direction::Left | Direction::Right)) => {
                Reply::open(Looking::to(side, self.selected().corp, sight))
            }
            Input::Move(direction) => {
                self.menu.step(direction, self.choices.len());
                Reply::Stay
            }
            Input::A => self.choose(sight),
            Input::B if self.is_root => Reply::open(self.ledger(sight)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let area = heading::draw(frame, sight);
        let is_run = matches!(sight.view.game.waiting_for(), Some((_, Step::Run)));
        match (&self.scene, self.selected().play()) {
            (Some(scene), Some(Move::Run(routes))) => {
                self.draw_run(frame, area, scene, routes, sight)
            }
            (Some(scene), _) if !is_run => self.draw_under_map(frame, area, scene, sight),
            _ => self.draw_alone(frame, area, sight),
        }
    }
}
