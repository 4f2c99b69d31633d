//! Choosing a place on the island, with a cursor that jumps between the legal ones.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::board::{Chart, Spot};
use super::phrase::icon;
use super::prompt::{Prompt, Step};
use super::tiles::livery;
use crate::Input;
use crate::games::island::rules::*;
use crate::gfx::widgets::Menu;
use crate::gfx::{Frame, Label};
use crate::grid::jump;

/// The move under the cursor. The robber's has no victim yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placing(Move);

/// Every legal place for a purchase, or with `None` for the robber.
fn choices(game: &Game, purchase: Option<Purchase>) -> Moves {
    let mut moves = Moves::new();
    match purchase {
        Some(purchase) => game.list_purchases(purchase, &mut moves),
        None => moves.extend(
            game.robber_lands()
                .iter()
                .map(|to| Move::Robber { to, victim: None }),
        ),
    }
    moves
}

impl Placing {
    pub fn at(play: Move) -> Self {
        Self(play)
    }

    /// Starts on the place that looks richest, which is often the one that is wanted.
    pub fn prompt(table: &Table, purchase: Option<Purchase>) -> Prompt {
        let game = table.game();
        let (free, income) = (game.free_sites(), |site| {
            game.island.income(site).total() as i32
        });
        let appeal = |play: &Move| match *play {
            Move::Settlement(site) | Move::City(site) => income(site),
            Move::Road(lane) => {
                let best = |sites: Sites| (sites & free).iter().map(income).max().unwrap_or(0);
                let far_end = lane.ends() - game.reach(game.turn);
                (2 * best(far_end)).max(best(far_end.neighbours()))
            }
            Move::Robber { to, .. } => {
                let stake = |seat: Seat| {
                    i32::from(
                        (game[seat].buildings() & to.sites()).len()
                            + (game[seat].cities & to.sites()).len(),
                    )
                };
                (game.rivals(game.turn).map(stake).sum::<i32>() - 4 * stake(game.turn))
                    * game.island.land(to).map_or(0, |land| pips(land.1).into())
            }
            _ => 0,
        };
        choices(game, purchase)
            .into_iter()
            .max_by_key(appeal)
            .map_or(Prompt::Board, |play| Prompt::Place(Self(play)))
    }

    pub fn play(self) -> Move {
        self.0
    }

    pub fn press(&mut self, input: Input, game: &Game, screen_width: i32) -> Step {
        match (input, self.0) {
            (Input::Move(direction), _) => {
                let (chart, choices) = (
                    Chart::for_width(screen_width),
                    choices(game, self.0.purchase()),
                );
                let point =
                    |&play: &Move| Spot::of(play).map_or(chart.center, |spot| chart.point(spot));
                self.0 = jump(point(&self.0), direction, choices.iter().map(point))
                    .map_or(self.0, |index| choices[index]);
                Step::Stay
            }
            (Input::A, Move::Robber { to, .. }) if game.victims(to).count() > 1 => {
                Step::Ask(Prompt::Victim {
                    to,
                    menu: Menu::default(),
                })
            }
            (Input::A, Move::Robber { to, .. }) => Move::Robber {
                to,
                victim: game.victims(to).next(),
            }
            .into(),
            (Input::A, play) => play.into(),
            (Input::B, _) => Step::Back,
        }
    }

    pub fn draw(self, frame: &mut Frame, game: &Game, chart: Chart) {
        choices(game, self.0.purchase())
            .into_iter()
            .filter(|&play| play != self.0)
            .filter_map(Spot::of)
            .for_each(|spot| chart.draw_dot(frame, spot));
        chart.draw_preview(frame, self.0, game.turn);
    }

    pub fn verb(self, game: &Game) -> &'static str {
        match self.0 {
            // The first thing that anyone sees says which colour they are.
            Move::Settlement(_) if game.buildings().is_empty() => "Settle Red",
            Move::Settlement(_) => "Settle",
            Move::Robber { .. } => "Robber",
            Move::City(_) => "City",
            _ => "Road",
        }
    }

    /// What the place under the cursor yields, or whom the robber would hit there.
    pub fn headline(self, game: &Game) -> Label {
        let mut text = Label::default();
        // A label that runs out of room is merely cut short.
        let _ = match self.0 {
            Move::Settlement(site) | Move::City(site) => {
                let yields = game
                    .island
                    .yields(site)
                    .try_for_each(|(resource, number)| write!(text, "{number}{} ", icon(resource)));
                yields
                    .and(write!(text, "{}/36", game.island.income(site).total()))
                    .and(match game.island.port_at(site) {
                        Some(Port {
                            resource: Some(resource),
                            ..
                        }) => write!(text, " 2:1{}", icon(resource)),
                        Some(_) => write!(text, " 3:1"),
                        None => Ok(()),
                    })
            }
            Move::Robber { to, .. } => {
                let mut hit = game
                    .seats()
                    .filter(|&seat| !(game[seat].buildings() & to.sites()).is_empty())
                    .peekable();
                let start = if hit.peek().is_some() {
                    "Blocks"
                } else {
                    "Blocks nobody"
                };
                text.write_str(start)
                    .and(hit.try_for_each(|seat| write!(text, " {}", livery(seat).name)))
            }
            _ if game.phase == Phase::FreeRoads(2) => text.write_str("Two free roads"),
            _ => text.write_str(if game.phase == Phase::Main {
                "Place a road"
            } else {
                "Place a free road"
            }),
        };
        text
    }
}
