//! A computer player at a match.

use super::{Style, asking_price, decide};
use crate::Rng;
use crate::games::rails::rules::{Action, Decision, Game, Position};
use crate::games::rails::title::Title;
use crate::tabletop::{Bot, Level, Opponents, selfplay};

pub struct Player {
    pub style: Style,
}

impl Bot<Position> for Player {
    fn new(level: Level, (): (), _: &Position) -> Self {
        Self {
            style: Style::of(level).clone(),
        }
    }

    fn decide(&mut self, position: &Position, rng: &mut Rng) -> Option<Decision> {
        match &position.proposal {
            Some(purchase) => Some(answer(&position.game, purchase)),
            None => decide(&position.game, &self.style, rng).map(Decision::Act),
        }
    }
}

fn answer(game: &Game, purchase: &Action) -> Decision {
    if purchase.play.price() >= asking_price(game, purchase) {
        Decision::Act(purchase.clone())
    } else {
        Decision::Refuse
    }
}

impl Opponents for Position {
    type Bot = Player;
    type Manners = ();
}

/// Plays a game of a title to its end, with a style for each seat. `see` hears of each move as it is made.
pub fn play_game(
    title: &'static Title,
    styles: &[Option<Style>],
    rng: &mut Rng,
    mut see: impl FnMut(),
) -> Option<Position> {
    let player = |style: &Option<Style>| match style.clone() {
        Some(style) => selfplay::Player::Bot(Player { style }),
        None => selfplay::Player::Random,
    };
    let mut players: Vec<_> = styles.iter().map(player).collect();
    let mut position = Position::nameless(title, styles.len())?;
    // These rules never draw on it.
    let mut chance = Rng::new(0);
    selfplay::play_out(&mut position, &mut players, &mut chance, rng, |_, _| see());
    Some(position)
}
