//! A computer player at a match.

use super::{Style, asking_price, decide, expert};
use crate::Rng;
use crate::games::rails::rules::{Action, Decision, Game, Position};
use crate::games::rails::title::Title;
use crate::tabletop::{Bot, Entry, Level, Opponents, selfplay};

#[derive(Clone)]
pub enum Player {
    /// By rules of thumb alone.
    Styled(Style),
    Planning(Plan),
}

/// Gives the action for whoever must decide.
pub type Plan = fn(&Game, &mut Rng) -> Option<Action>;

impl Player {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Expert => Self::Planning(expert::decide),
            _ => Self::Styled(Style::of(level).clone()),
        }
    }
}

impl Bot<Position> for Player {
    fn new(level: Level, (): (), _: &Position) -> Self {
        Self::of(level)
    }

    fn decide(&mut self, position: &Position, rng: &mut Rng) -> Option<Decision> {
        let game = &position.game;
        match (&position.proposal, self) {
            (Some(purchase), _) => Some(answer(game, purchase)),
            (None, Self::Styled(style)) => decide(game, style, rng).map(Decision::Act),
            (None, Self::Planning(plan)) => plan(game, rng).map(Decision::Act),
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

    const STRONGEST: Level = Level::Expert;
}

/// Plays a game of a title to its end. A seat with no player moves at random. `see` gets each move as it is made,
/// with the position that it led to.
pub fn play_game(
    title: &'static Title,
    players: impl IntoIterator<Item = Option<Player>>,
    rng: &mut Rng,
    see: impl FnMut(&Entry<Position>, &Position),
) -> Option<Position> {
    let seated =
        |player: Option<Player>| player.map_or(selfplay::Player::Random, selfplay::Player::Bot);
    let mut players: Vec<_> = players.into_iter().map(seated).collect();
    let mut position = Position::nameless(title, players.len())?;
    // These rules never draw on it.
    let mut chance = Rng::new(0);
    selfplay::play_out(&mut position, &mut players, &mut chance, rng, see);
    Some(position)
}
