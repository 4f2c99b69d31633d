//! One corporation's figures.

use super::{MARGIN, close_on_b, draw_scroll_arrows, page};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::rules::{Game, Holder};
use crate::games::rails::screen::game::choices::train_warning;
use crate::games::rails::screen::game::pages::heading::{CHIP_WIDTH, chip};
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::screen::game::story::Story;
use crate::games::rails::title::CorpId;
use crate::gfx::{Frame, Point, Style, palette, rect, widgets};

const CHIP: Point = Point::new(4, 24);
const NAME_LEFT: i32 = CHIP.x + CHIP_WIDTH + MARGIN;
const NAME_HEIGHT: i32 = 27;
/// At the right of the name.
const ARROWS_WIDTH: i32 = 14;
const FIGURES_TOP: i32 = 51;
const FIGURES_PITCH: usize = 20;
const WARNING_TOP: i32 = 192;
const WARNING_HEIGHT: i32 = 26;

pub struct Company(pub CorpId);

impl Page<RailsScreens> for Company {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-company"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        if let Input::Move(direction) = press.input {
            let (across, down) = direction.delta();
            let count = sight.view.game.title.corporations.len() as i32;
            self.0 = CorpId((self.0.index() as i32 + across + down).rem_euclid(count) as u8);
        }
        close_on_b(press)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let area = page(frame, "Company", &sight.view.game);
        draw(frame, &sight.view.game, &sight.story, self.0);
        draw_scroll_arrows(frame, area);
        widgets::hint_bar(frame, "", "Back");
    }
}

fn draw(frame: &mut Frame, game: &Game, story: &Story, corp: CorpId) {
    let width = frame.width();
    chip(frame, game.title, corp, CHIP);
    let name_area = rect(
        NAME_LEFT,
        CHIP.y - 1,
        width - NAME_LEFT - ARROWS_WIDTH,
        NAME_HEIGHT,
    );
    widgets::fitted_paragraph(frame, &game.title[corp].name, name_area, palette::WHITE);
    widgets::figures(
        frame,
        FIGURES_TOP,
        FIGURES_PITCH,
        figures(game, story, corp),
    );
    if let Some(warning) = train_warning(game, corp) {
        let area = rect(MARGIN, WARNING_TOP, width - 2 * MARGIN, WARNING_HEIGHT);
        frame.paragraph(&warning, area, Style::small(palette::ORANGE));
    }
}

fn figures(game: &Game, story: &Story, corp: CorpId) -> [(&'static str, String); 7] {
    let company = &game[corp];
    let president = company
        .president()
        .map_or("nobody", |seat| story.name(seat));
    let prices = match company.square {
        Some(_) => format!("¥{}, ¥{}", game.price(corp), company.par),
        None => "-".into(),
    };
    [
        ("President", president.to_owned()),
        ("Price, par", prices),
        (
            "Unsold, pool",
            format!(
                "{}%, {}%",
                company.percent(Holder::Ipo),
                company.percent(Holder::Pool)
            ),
        ),
        ("Cash", format!("¥{}", company.cash)),
        ("Trains", fleet(game, corp)),
        ("Last revenue", format!("¥{}", company.revenue)),
        ("Stations left", game.stations_left(corp).to_string()),
    ]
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
