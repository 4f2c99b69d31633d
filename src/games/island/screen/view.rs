//! Putting each of Island's screens together.

use super::board::{Chart, Spot};
use super::prompt::Prompt;
use super::tiles::livery;
use super::{IslandGame, Sheet, actions, info, panels, trading};
use crate::games::island::bot::Decision;
use crate::games::island::rules::*;
use crate::gfx::widgets::{self, CONFETTI_TICKS, content_area};
use crate::gfx::{Font, Frame, Point, Style, palette, parts};
use crate::grid::Direction;

impl IslandGame {
    pub(super) fn draw_screen(&self, frame: &mut Frame) {
        let game = self.table.game();
        match &self.sheet {
            None => self.draw_play(frame),
            Some(Sheet::Setup(choices, menu)) => choices.draw(frame, *menu),
            Some(Sheet::Preview(_, table)) => draw_preview(frame, table.game()),
            Some(Sheet::Manners(menu)) => self.manners.draw(frame, *menu),
            Some(Sheet::Info(info)) => info.draw(frame, &self.table),
            Some(Sheet::Pondering(thinking)) => {
                self.draw_play(frame);
                thinking.draw(frame, "Thinking");
            }
            Some(Sheet::Advice(advice)) => {
                let play = if let Decision::Play(play) = advice.decision {
                    Some(play)
                } else {
                    None
                };
                panels::headline(frame, "Hard suggests", None);
                draw_captioned(frame, game, &advice.reason, play);
                widgets::hint_bar(frame, "Do it", "Close");
            }
            Some(Sheet::Refusal(message)) => {
                self.draw_play(frame);
                widgets::dialog(frame, "Not allowed", message);
                widgets::hint_bar(frame, "OK", "Back");
            }
            Some(Sheet::Score) => {
                info::draw_score(frame, game, self.narrator());
                if self.flow.news.age < CONFETTI_TICKS {
                    widgets::confetti(frame, self.flow.news.age);
                }
            }
        }
    }

    fn draw_play(&self, frame: &mut Frame) {
        let (game, news) = (self.table.game(), &self.flow.news);
        if let Some(seat) = self.covered_for() {
            return self.draw_cover(frame, seat);
        }
        if self.person_to_act().is_none() {
            self.draw_table(frame, true);
            panels::headline(
                frame,
                &news.headline,
                news.dice.filter(|_| news.headline.len() < 20),
            );
            widgets::hint_bar(
                frame,
                if game.winner().is_some() {
                    "Score"
                } else {
                    "Skip"
                },
                "Players",
            );
            return self
                .flow
                .thinking
                .iter()
                .filter(|_| self.flow.pause == 0)
                .for_each(|thinking| thinking.draw(frame, "Thinking"));
        }
        if !matches!(
            self.prompt,
            Prompt::Board | Prompt::Place(_) | Prompt::Victim { .. }
        ) {
            panels::hand(frame, game, self.flow.viewer, Hand::EMPTY);
        }
        match self.prompt {
            Prompt::Board => {
                self.draw_table(frame, true);
                panels::headline(
                    frame,
                    &news.headline,
                    news.dice.filter(|_| news.headline.len() < 20),
                );
                match actions::obvious(game) {
                    actions::Item::Roll => widgets::hint_bar(frame, "Roll", "Cards"),
                    actions::Item::End => widgets::hint_bar(frame, "End turn", "More"),
                    _ => widgets::hint_bar(frame, "Build", "More"),
                }
            }
            Prompt::Place(placing) => {
                self.draw_table(frame, false);
                frame.clipped_to(content_area(frame), |frame| {
                    placing.draw(frame, game, Chart::for_width(frame.width()))
                });
                let is_after_seven = game.phase == Phase::Robber && news.dice.is_some();
                panels::headline(
                    frame,
                    placing.headline(game),
                    news.dice.filter(|_| is_after_seven),
                );
                widgets::hint_bar(frame, placing.verb(game), self.back_label());
            }
            Prompt::Victim { to, menu } => {
                self.draw_table(frame, false);
                actions::draw_victims(frame, menu, game, to);
            }
            Prompt::Actions(menu) => actions::draw(frame, menu, &self.table),
            Prompt::Cards(menu) => actions::draw_cards(frame, menu, game),
            Prompt::Pick(picker) => picker.draw(frame, game),
            Prompt::Draft(draft) => draft.draw(frame, &self.table),
            Prompt::Answer(menu) => trading::draw_answer(frame, menu, &self.table),
            Prompt::Deals(menu) => trading::draw_deals(frame, menu, &self.table),
        }
    }

    fn back_label(&self) -> &'static str {
        match self.table.game().phase {
            Phase::Main => "Back",
            _ if self.table.can_undo() => "Undo",
            _ if self.table.history().is_empty() => "New board",
            _ => "Players",
        }
    }

    /// The island with the badges and the hand round it.
    fn draw_table(&self, frame: &mut Frame, with_news: bool) {
        let (game, news, viewer, chart) = (
            self.table.game(),
            &self.flow.news,
            self.flow.viewer,
            Chart::for_width(frame.width()),
        );
        let gain = |seat: Seat| {
            if with_news {
                news.gains[seat.index()]
            } else {
                Hand::EMPTY
            }
        };
        frame.fill(content_area(frame), palette::OCEAN);
        for seat in game.seats() {
            let is_open = viewer == Some(seat) || game.winner().is_some();
            panels::badge(
                frame,
                game,
                seat,
                if is_open {
                    game.points(seat)
                } else {
                    game.shown_points(seat)
                },
                gain(seat),
            );
        }
        chart.draw(frame, game, news.lit().filter(|_| with_news));
        if let Some(spot) = news
            .play
            .and_then(Spot::of)
            .filter(|_| with_news && self.flow.pause > 0)
        {
            chart.draw_ring(frame, spot, palette::WHITE);
        }
        panels::hand(frame, game, viewer, viewer.map_or(Hand::EMPTY, gain));
    }

    fn draw_cover(&self, frame: &mut Frame, seat: Seat) {
        let (game, middle) = (self.table.game(), frame.width() / 2);
        frame.text(
            "Pass to",
            Point::new(middle, 24),
            Style::body(palette::MIST).centered(),
        );
        frame.text(
            livery(seat).name,
            Point::new(middle, 46),
            Style::new(Font::Huge, palette::WHITE).centered(),
        );
        frame.fill_rounded(crate::gfx::rect(middle - 36, 94, 72, 72), palette::OCEAN);
        frame.tile_scaled(&livery(seat).city, Point::new(middle - 40, 90), 4);
        let purpose = match self.prompt {
            Prompt::Answer(_) => "to answer an offer",
            Prompt::Deals(_) => "to hear the answers",
            _ if game.turn != seat && game.phase == Phase::Main => "to answer an offer",
            _ if game.phase == Phase::Discard => "to discard",
            _ => "for their turn",
        };
        frame.text(
            purpose,
            Point::new(middle, 180),
            Style::body(palette::MIST).centered(),
        );
        widgets::hint_bar(frame, "Show hand", "Players");
    }
}

fn draw_preview(frame: &mut Frame, game: &Game) {
    let (mut chart, width) = (Chart::for_width(frame.width()), frame.width());
    chart.center = Point::new(width / 2, 120);
    frame.fill(content_area(frame), palette::OCEAN);
    chart.draw(frame, game, None);
    panels::headline(frame, "", None);
    frame.text(
        "Another board",
        Point::new(width / 2, 0),
        Style::body(palette::WHITE).centered(),
    );
    widgets::arrow(
        frame,
        Point::new(width / 2 - 76, 10),
        Direction::Left,
        palette::GOLD,
    );
    widgets::arrow(
        frame,
        Point::new(width / 2 + 76, 10),
        Direction::Right,
        palette::GOLD,
    );
    widgets::hint_bar(frame, "Start", "Back");
}

/// A sentence, with as much of the island as fits above it, moved to show the place of `play`.
fn draw_captioned(frame: &mut Frame, game: &Game, text: &str, play: Option<Move>) {
    let (view, mut chart) = (
        widgets::caption(frame, text, palette::GOLD),
        Chart::for_width(frame.width()),
    );
    let (_, top, width, height) = parts(view);
    let below_middle = play
        .and_then(Spot::of)
        .map_or(0, |spot| chart.point(spot).y - chart.center.y);
    let slack = (96 - height / 2).max(0);
    chart.center = Point::new(
        width / 2,
        top + height / 2 - below_middle.clamp(-slack, slack),
    );
    frame.clipped_to(view, |frame| {
        frame.fill(view, palette::OCEAN);
        chart.draw(frame, game, None);
        play.into_iter()
            .for_each(|play| chart.draw_preview(frame, play, game.turn));
    });
}
