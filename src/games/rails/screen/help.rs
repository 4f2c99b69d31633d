//! *How to play*.

use crate::console::HelpPage;

pub const PAGES: &[HelpPage] = &[
    HelpPage::new(
        "The aim",
        "You are an investor. Buy shares in railways, and run those in which you hold the most. The richest player wins: cash, shares and privates all count.",
    ),
    HelpPage::new(
        "Learn by playing",
        "Choose New game in the pause menu, and set Rules to Guided. It explains each idea when it first matters.",
    ),
    HelpPage::new(
        "Buttons",
        "A chooses. Left shows the map, right the market, and B the companies, trains and tiles. Hold menu for Expert's hint.",
    ),
    HelpPage::new(
        "The auction",
        "Privates pay a fixed income. Buy the cheapest, or bid on another. Keep ¥325 if you can: that floats a railway.",
    ),
    HelpPage::new(
        "Stock rounds",
        "On each turn, buy one share and sell any, up to 60% and a limit of certificates. A railway floats when half of it is sold, and gets ten times its starting price.",
    ),
    HelpPage::new(
        "Operating rounds",
        "Each railway lays a tile, may open a station, runs its trains, pays or keeps the revenue, and buys trains. Paying raises its price.",
    ),
    HelpPage::new(
        "Trains",
        "A 3-train visits three stops. The first 4 rusts the 2s, the first 6 the 3s, and the first D the 4s. A railway must have a train, even if its president pays.",
    ),
    HelpPage::new(
        "The end",
        "The game ends when the bank runs out of money, or when a president cannot pay for a train.",
    ),
    HelpPage::new(
        "The free table",
        "It has pieces and no rules, and opens BOARD18's boxes and sessions. Start one under Tables and games, in the pause menu.",
    ),
    HelpPage::new(
        "Credit",
        "This is an unofficial implementation of 1889, which Yasutaka Ikeda designed.",
    ),
];
