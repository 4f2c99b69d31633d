//! *How to play*: enough for someone who has never seen the game.

use super::chart::SEA;
use super::phrase::{self, Cards};
use super::tiles::{self, livery};
use crate::console::HelpPage;
use crate::games::island::rules::{Purchase, Resource, Seat};
use crate::gfx::{Frame, Point, Rectangle, Style, TILE, Tile, palette, parts, rect};

pub const PAGES: &[HelpPage] = &[
    HelpPage::new(
        "The aim",
        "Be first to 10 points. A settlement is 1 and a city 2. Each of the two awards is 2.",
    )
    .with_picture(|frame, area| {
        let red = livery(Seat::ALL[0]);
        gallery(
            frame,
            area,
            &[(&red.settlement, "1"), (&red.city, "2"), (&tiles::LONGEST_ROAD, "2"), (&tiles::ARMY, "2")],
        );
    }),
    HelpPage::new(
        "Whose is it?",
        "Each seat has a colour and a shape. A settlement is solid. A city is larger, with a white middle.",
    )
    .with_picture(seats),
    HelpPage::new(
        "Resources",
        "Roll each turn. Tiles with that number pay 1 to a settlement on a corner, 2 to a city.",
    )
    .with_picture(|frame, area| {
        gallery(frame, area, &Resource::ALL.map(|resource| (tiles::resource(resource), resource.name())))
    }),
    HelpPage::new(
        "The opening",
        "Each seat places two settlements for free, each with a road.\n\nLook for many dots under the numbers: each dot is one roll in 36. Your second site pays out at once.",
    ),
    HelpPage::new(
        "Building",
        "Roads join your own. Settle on your road, not next to any building. A city replaces a settlement.",
    )
    .with_picture(prices),
    HelpPage::new(
        "Trading",
        "The bank takes 4 of a kind for any 1. Or make an offer. Leave one side blank to ask for terms.\n\nChoose what you cannot afford, to see a trade for it.",
    ),
    HelpPage::new(
        "Ports",
        "A port is a sign at sea, with brown piers to two corners.\n\nBuild on either, and the bank takes 3 of a kind if the sign has a 3, or 2 of the kind in its picture.",
    ),
    HelpPage::new(
        "A 7",
        "Hands of 8 or more lose half. Move the robber to take a card. Its tile is purple, and pays nothing.",
    )
    .with_picture(|frame, area| gallery(frame, area, &[(&tiles::ROBBER, "robber")])),
    HelpPage::new(
        "Cards",
        "Play one card a turn, but not on the turn that you buy it.\n\nA knight moves the robber, even before you roll. A point card counts by itself, in secret.",
    ),
    HelpPage::new(
        "More cards",
        "Road Building lays two free roads.\n\nYear of Plenty takes any two resources.\n\nMonopoly takes all of one kind from the other seats.",
    ),
    HelpPage::new(
        "Pieces",
        "You have 15 roads, 5 settlements and 4 cities. A city hands its settlement back.\n\nNew game in the pause menu sets who plays, and how well.",
    ),
    HelpPage::new(
        "Awards",
        "The longest unbroken road, of 5 or more, is Longest Road. The most knights played, 3 or more, is Largest Army.\n\nTo take one you must beat its holder.",
    ),
    HelpPage::new(
        "The screen",
        "A badge has a seat's points, resources and cards.\n\nA does the obvious thing and B lists the rest.",
    ),
    HelpPage::new(
        "The pad",
        "Up: a close look.\nDown: players and log.\nLeft: the bank.\nRight: offer a swap.\n\nWhile you place, the pause menu changes the view.",
    ),
];

fn gallery(frame: &mut Frame, area: Rectangle, pictures: &[(&Tile, &str)]) {
    let (_, top, width, height) = parts(area);
    frame.fill(rect(0, top, width, height), palette::SLATE);
    for (index, (tile, caption)) in (0..).zip(pictures) {
        let x = width * (2 * index + 1) / (2 * pictures.len() as i32);
        frame.tile_scaled(tile, Point::new(x - TILE, top + 4), 2);
        frame.text(
            caption,
            Point::new(x, top + 2 * TILE + 8),
            Style::small(palette::WHITE).centered(),
        );
    }
}

fn seats(frame: &mut Frame, area: Rectangle) {
    const PAIR_APART: i32 = 11;
    let (_, top, width, height) = parts(area);
    frame.fill(rect(0, top, width, height), SEA);
    for (index, seat) in (0..).zip(Seat::ALL) {
        let livery = livery(seat);
        let middle = Point::new(width * (2 * index + 1) / 8, top + TILE);
        tiles::stamp(
            frame,
            &livery.settlement,
            middle - Point::new(PAIR_APART, 0),
        );
        tiles::stamp(frame, &livery.city, middle + Point::new(PAIR_APART, 0));
        let below = middle + Point::new(0, 16);
        frame.text(livery.name, below, Style::body(palette::NAVY).centered());
    }
}

fn prices(frame: &mut Frame, area: Rectangle) {
    const NAMES: [&str; 4] = ["Road", "Settlement", "City", "Card"];
    const LINE_WIDTH: i32 = 192;
    const LINE_HEIGHT: i32 = 16;
    let (_, top, width, height) = parts(area);
    frame.fill(rect(0, top, width, height), palette::SLATE);
    for (row, (purchase, name)) in (0..).zip(Purchase::ALL.into_iter().zip(NAMES)) {
        let line = rect(
            (width - LINE_WIDTH) / 2,
            top + 1 + LINE_HEIGHT * row,
            LINE_WIDTH,
            LINE_HEIGHT,
        );
        phrase::draw(
            frame,
            format_args!("{name:<11}{}", Cards(purchase.cost())),
            line,
            palette::WHITE,
        );
    }
}
