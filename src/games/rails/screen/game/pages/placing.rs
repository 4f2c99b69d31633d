//! Choosing a hex, and then what to put on it.

use super::{RailsScreens, Reply, Sight, act, heading, stake_of_a};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Action, Actor, Game, Move};
use crate::games::rails::screen::game::scene::{Scene, Subject, with_piece_added};
use crate::games::rails::screen::viewport::between_bars;
use crate::games::rails::title::{HexId, Title};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, Label, Point, Rectangle, Size, Style, palette, parts, rect};
use crate::grid::Direction;

const SCREEN: &str = "rails-place";
/// At the right of the line under the map.
const COST_WIDTH: i32 = 52;
const ARROW_TAB: Size = Size::new(15, 20);
const ARROW_TAB_TOP: i32 = 100;
/// For up and down, a column to the side is as far as this many rows.
const COLUMN_WEIGHT: i32 = 3;

/// Opens the first page for placing one of `actions`. With one hex, or with stations, that is the second.
pub fn begin(mut actions: Vec<Action>, start: Option<HexId>, sight: &Sight) -> Reply {
    let game = &sight.view.game;
    actions.retain(|action| !repeats_a_rotation(action, game.title));
    let mut hexes: Vec<HexId> = actions
        .iter()
        .filter_map(|action| action.play.hex())
        .collect();
    let has_station = |&hex: &HexId| {
        game.operating()
            .is_some_and(|turn| game.board.stations(hex).has(turn.corp))
    };
    let own_city = hexes.iter().copied().find(has_station);
    let Some(hex) = start.or(own_city).or(hexes.first().copied()) else {
        return Reply::Stay;
    };
    hexes.sort_by_key(|&hex| game.title[hex].place);
    hexes.dedup();

    let mut scene = Scene::new(game, &Subject::Hex(hex), &sight.story.pictures);
    scene
        .view
        .follow(sight.story.pictures.game_box(), map_area(sight));
    let choosing = ChoosingHex {
        actions,
        hexes,
        hex,
        scene,
    };
    let is_station = |action: &Action| matches!(action.play, Move::Station(_));
    if choosing.hexes.len() == 1 || choosing.actions.iter().all(is_station) {
        let everywhere = choosing.actions.iter();
        Reply::open(choosing.offer(everywhere, sight))
    } else {
        Reply::open(choosing)
    }
}

/// A tile that looks the same turned round is offered only once.
fn repeats_a_rotation(action: &Action, title: &Title) -> bool {
    matches!(action.play, Move::Lay { laid, .. } if laid.rotation >= title[laid.tile].face.rotations())
}

/// Above one line of text.
fn map_area(sight: &Sight) -> Rectangle {
    let (left, top, width, height) = parts(between_bars(sight.screen));
    rect(left, top, width, height - BAR)
}

struct ChoosingHex {
    actions: Vec<Action>,
    /// Column by column.
    hexes: Vec<HexId>,
    hex: HexId,
    scene: Scene,
}

impl ChoosingHex {
    fn here(&self) -> impl Iterator<Item = &Action> {
        self.actions
            .iter()
            .filter(|action| action.play.hex() == Some(self.hex))
    }

    /// Left and right go column by column, so that every hex can be reached. Up and down go to the nearest.
    fn step(&mut self, direction: Direction, sight: &Sight) {
        let title = sight.view.game.title;
        self.hex = match direction {
            Direction::Left | Direction::Right => widgets::cycle(self.hex, direction, &self.hexes),
            Direction::Up | Direction::Down => {
                self.nearest_towards(direction, title).unwrap_or(self.hex)
            }
        };
        let game = &sight.view.game;
        let pictures = &sight.story.pictures;
        self.scene
            .point_at(self.hex, map_area(sight), game, pictures);
    }

    fn nearest_towards(&self, direction: Direction, title: &Title) -> Option<HexId> {
        let (_, down) = direction.delta();
        let offset =
            |hex: HexId| Point::from(title[hex].place) - Point::from(title[self.hex].place);
        let ahead = self
            .hexes
            .iter()
            .copied()
            .filter(|&hex| offset(hex).y * down > 0);
        ahead.min_by_key(|&hex| offset(hex).y.abs() + COLUMN_WEIGHT * offset(hex).x.abs())
    }

    fn offer<'a>(&self, actions: impl Iterator<Item = &'a Action>, sight: &Sight) -> ChoosingPiece {
        let game = &sight.view.game;
        let now = revenue(game);
        let with_gain = |action: &Action| {
            (
                action.clone(),
                revenue(&with_piece_added(game, action)) - now,
            )
        };
        let mut options: Vec<_> = actions.map(with_gain).collect();
        options.sort_by_key(|(action, gain)| (action.play.hex() != Some(self.hex), -gain));
        let mut choosing = ChoosingPiece {
            options,
            index: 0,
            scene: self.scene.clone(),
        };
        choosing.show(sight);
        choosing
    }
}

/// For the corporation on turn. With no train, it counts the next in the bank.
fn revenue(game: &Game) -> i32 {
    let Some(turn) = game.operating() else {
        return 0;
    };
    let owned = &game[turn.corp].trains;
    let stand_in = game.bank_trains().next().filter(|_| owned.is_empty());
    let kinds = owned
        .iter()
        .copied()
        .chain(stand_in)
        .map(|train| train.kind);
    game.board.best_revenue(turn.corp, kinds, game.phase)
}

impl Page<RailsScreens> for ChoosingHex {
    fn name(&self, _: &Sight) -> &'static str {
        SCREEN
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.step(direction, sight);
                Reply::Stay
            }
            Input::A => Reply::open(self.offer(self.here(), sight)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let title = sight.view.game.title;
        let pictures = &sight.story.pictures;
        heading::draw(frame, sight);
        let projection = self.scene.draw(frame, map_area(sight), pictures);
        for &hex in &self.hexes {
            projection.outline(
                frame,
                &pictures.game_box().map,
                title[hex].place.into(),
                palette::WHITE,
            );
        }
        self.scene
            .view
            .draw_cursor(frame, projection, pictures.game_box(), palette::RED);
        if let Some(action) = self.here().next() {
            draw_line(
                frame,
                self.scene.view.named_place_in(title),
                Style::body(palette::WHITE),
                action,
                sight,
            );
        }
        widgets::hint_bar(frame, "Here", "Back");
    }
}

struct ChoosingPiece {
    /// What can be placed, each with the change in revenue, the best first.
    options: Vec<(Action, i32)>,
    index: usize,
    scene: Scene,
}

impl ChoosingPiece {
    fn action(&self) -> &Action {
        &self.options[self.index].0
    }

    fn show(&mut self, sight: &Sight) {
        let game = &sight.view.game;
        let pictures = &sight.story.pictures;
        let action = &self.options[self.index].0;
        self.scene.show(&with_piece_added(game, action), pictures);
        if let Some(hex) = action.play.hex() {
            self.scene.point_at(hex, map_area(sight), game, pictures);
        }
    }
}

impl Page<RailsScreens> for ChoosingPiece {
    fn name(&self, _: &Sight) -> &'static str {
        SCREEN
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                let (across, down) = direction.delta();
                self.index = (self.index as i32 + across + down)
                    .rem_euclid(self.options.len() as i32) as usize;
                self.show(sight);
                Reply::Stay
            }
            Input::A => act(self.action().clone(), sight),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let (action, gain) = &self.options[self.index];
        heading::draw(frame, sight);
        self.scene
            .draw_with_cursor(frame, map_area(sight), &sight.story.pictures);
        let text = Label::of(format_args!(
            "{}/{} Revenue {gain:+}",
            self.index + 1,
            self.options.len()
        ));
        let ink = if *gain > 0 {
            palette::LIME
        } else {
            palette::WHITE
        };
        draw_line(frame, text, Style::body(ink), action, sight);
        if self.options.len() > 1 {
            draw_arrow_tab(frame, 0, Direction::Left);
            draw_arrow_tab(
                frame,
                frame.width() - ARROW_TAB.width as i32,
                Direction::Right,
            );
        }
        widgets::hint_bar(frame, "Place", "Back");
    }
}

fn cost(action: &Action, game: &Game) -> i32 {
    match (action.by, &action.play) {
        (Actor::Corp(corp), &Move::Lay { hex, .. }) => game.lay_cost(corp, hex),
        (Actor::Corp(_), Move::Station(_)) => game.title.station_price,
        // A private's tile costs nothing.
        _ => 0,
    }
}

/// Under the map, with what the action costs.
fn draw_line(frame: &mut Frame, text: Label, style: Style, action: &Action, sight: &Sight) {
    let (_, map_top, width, map_height) = parts(map_area(sight));
    let top = map_top + map_height;
    let price = match cost(action, &sight.view.game) {
        0 => Label::of("Free"),
        cost => Label::of(format_args!("¥{cost}")),
    };
    frame.text(
        price,
        Point::new(width - 4, top),
        Style::body(palette::GOLD).right(),
    );
    frame.text_in(text, rect(4, top, width - 4 - COST_WIDTH, BAR), style);
}

fn draw_arrow_tab(frame: &mut Frame, left: i32, direction: Direction) {
    let tab = Rectangle::new(Point::new(left, ARROW_TAB_TOP), ARROW_TAB);
    frame.fill_rounded(tab, palette::NAVY);
    widgets::arrow(
        frame,
        tab.top_left + ARROW_TAB / 2,
        direction,
        palette::GOLD,
    );
}
