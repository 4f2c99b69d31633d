//! A game as it is played at a table: with offers of trade, and dice of its own.

use serde::{Deserialize, Serialize};

use super::{Action, Game, Illegal, Luck, Move, Offer, Phase, Reply, Report, Seat, Talks, View};
use crate::Rng;
use crate::tabletop::{Entry, Place, Rules};

const FACES: u32 = 6;

/// Whatever a seat can be waited for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Play(Move),
    /// The seat on turn makes it to all the others.
    Offer(Offer),
    Reply(Reply),
    /// Ends the talks, by trading with this seat or with nobody.
    Close(Option<Seat>),
}

impl Decision {
    /// Whether it changes the game itself, and is not only talk.
    pub fn is_action(self) -> bool {
        matches!(self, Self::Play(_) | Self::Close(Some(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub game: Game,
    pub talks: Option<Talks>,
    /// The offers made this turn.
    pub offered: Vec<Offer>,
    /// The seats that have traded with the one on turn.
    #[serde(default)]
    pub traded_with: Vec<Seat>,
    /// What is left of the deck of 36 rolls, when that takes the place of dice.
    pub rolls: Option<Vec<(u8, u8)>>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            talks: None,
            offered: Vec::new(),
            traded_with: Vec::new(),
            rolls: None,
        }
    }

    pub fn with_deck_of_rolls(self) -> Self {
        Self {
            rolls: Some(Vec::new()),
            ..self
        }
    }

    /// What an entry that is about to be made does to the game itself.
    #[inline]
    pub fn action_of(&self, entry: &Entry<Self>) -> Option<Action> {
        let play = match entry.play {
            Decision::Play(play) => play,
            Decision::Close(Some(partner)) => self.trade_with(partner)?,
            Decision::Offer(_) | Decision::Reply(_) | Decision::Close(None) => return None,
        };
        Some(Action {
            seat: entry.seat,
            play,
            luck: entry.luck,
        })
    }

    /// The trade on the terms that a seat has replied with.
    fn trade_with(&self, partner: Seat) -> Option<Move> {
        let offer = self.talks?.terms_of(partner)?;
        Some(Move::Trade {
            with: partner,
            offer,
        })
    }

    /// Those who have yet to answer an offer.
    fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.talks
            .iter()
            .flat_map(|talks| talks.awaited(&self.game))
    }

    fn roll(&mut self, chance: &mut Rng) -> Luck {
        let dice = |throw: u32| (1 + (throw / FACES) as u8, 1 + (throw % FACES) as u8);
        if let Some(rolls) = self.rolls.as_mut().filter(|rolls| rolls.is_empty()) {
            rolls.extend((0..FACES * FACES).map(dice));
            chance.shuffle(rolls);
        }
        let drawn = self.rolls.as_mut().and_then(Vec::pop);
        let (one, other) = drawn.unwrap_or_else(|| dice(chance.below(FACES * FACES)));
        Luck::Dice(one, other)
    }

    fn check_play(&self, play: Move) -> Result<(), Illegal> {
        if self.talks.is_some() || matches!(play, Move::Trade { .. }) {
            return Err(Illegal::NotNow(
                "a trade needs an offer, and an offer needs an answer",
            ));
        }
        self.game.check_move(play)
    }

    fn check_offer(&self, offer: Offer) -> Result<(), Illegal> {
        if self.game.phase != Phase::Main || self.talks.is_some() {
            return Err(Illegal::NotNow(
                "an offer comes after the roll, and one at a time",
            ));
        }
        offer.check_as_opening(self.game[self.game.turn].hand)
    }

    /// A reply is held only to its own seat's cards: to check it against the maker's would give those away.
    fn check_reply(&self, seat: Seat, reply: Reply) -> Result<(), Illegal> {
        if !self.awaited().any(|awaited| awaited == seat) {
            return Err(Illegal::NotNow("there is no offer to answer"));
        }
        match reply {
            Reply::Terms(terms) => terms.reversed().check(self.game[seat].hand),
            Reply::Decline => Ok(()),
        }
    }

    fn check_close(&self, seat: Seat, partner: Option<Seat>) -> Result<(), Illegal> {
        if self.talks.is_none() || seat != self.game.turn {
            return Err(Illegal::NotNow("there is no offer to close"));
        }
        let Some(partner) = partner else {
            return Ok(());
        };
        self.game
            .check_move(self.trade_with(partner).ok_or(Illegal::WrongPartner)?)
    }

    /// The part of an entry that is only talk.
    #[inline]
    fn talk(&mut self, entry: &Entry<Self>) {
        match (entry.play, &mut self.talks) {
            (Decision::Play(Move::End), _) => {
                self.offered.clear();
                self.traded_with.clear();
            }
            (Decision::Offer(offer), talks) => {
                *talks = Some(Talks::about(offer));
                self.offered.push(offer);
            }
            (Decision::Reply(reply), Some(talks)) => {
                talks.replies[entry.seat.index()] = Some(reply)
            }
            (Decision::Close(partner), talks) => {
                *talks = None;
                self.traded_with.extend(partner);
            }
            (Decision::Play(_) | Decision::Reply(_), _) => {}
        }
    }
}

impl Place for Seat {
    fn index(self) -> usize {
        Seat::index(self)
    }
}

impl Rules for Table {
    type Seat = Seat;
    type Move = Decision;
    type Luck = Luck;
    type Illegal = Illegal;
    type View = View;
    type Report = Report;

    fn has_secrets(&self) -> bool {
        true
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.game.seats()
    }

    fn may_act(&self) -> impl Iterator<Item = Seat> {
        let is_awaiting_replies = self.awaited().next().is_some();
        let actor = self.game.actor().filter(|_| !is_awaiting_replies);
        actor.into_iter().chain(self.awaited())
    }

    fn on_turn(&self) -> Option<Seat> {
        Some(self.game.turn)
    }

    /// Whoever makes an offer need not wait for every reply.
    fn can_interrupt(&self, decision: &Decision) -> bool {
        matches!(decision, Decision::Close(_)) && self.talks.is_some()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Decision> {
        match self.talks {
            Some(_) if seat == self.game.turn => vec![Decision::Close(None)],
            Some(_) => vec![Decision::Reply(Reply::Decline)],
            None => self
                .game
                .legal_moves()
                .into_iter()
                .map(Decision::Play)
                .collect(),
        }
    }

    /// Random play is a benchmark, so this allocates nothing. A forced move draws no number.
    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Option<Decision> {
        if self.talks.is_some() {
            return self.legal_moves(seat).pop();
        }
        let mut moves = super::Moves::new();
        self.game.list_moves(&mut moves);
        match moves[..] {
            [only] => Some(Decision::Play(only)),
            _ => rng.choose(&moves).copied().map(Decision::Play),
        }
    }

    fn check(&self, seat: Seat, decision: &Decision) -> Result<(), Illegal> {
        match *decision {
            Decision::Play(play) => self.check_play(play),
            Decision::Offer(offer) => self.check_offer(offer),
            Decision::Reply(reply) => self.check_reply(seat, reply),
            Decision::Close(partner) => self.check_close(seat, partner),
        }
    }

    #[inline]
    fn draw_luck(&mut self, decision: &Decision, chance: &mut Rng) -> Luck {
        let luck = match *decision {
            Decision::Play(Move::Roll) => Some(self.roll(chance)),
            Decision::Play(Move::Buy) => self.game.deck.draw(chance).map(Luck::Drawn),
            Decision::Play(Move::Robber {
                victim: Some(victim),
                ..
            }) => self.game[victim].hand.draw(chance).map(Luck::Stolen),
            _ => None,
        };
        luck.unwrap_or(Luck::None)
    }

    #[inline]
    fn apply(&mut self, entry: &Entry<Self>) {
        if let Some(action) = self.action_of(entry) {
            self.game.play(action.play, action.luck);
        }
        self.talk(entry);
    }

    fn reapply(&mut self, entry: &Entry<Self>) -> Result<(), Illegal> {
        if let Some(action) = self.action_of(entry) {
            self.game.apply(action)?;
        }
        self.talk(entry);
        Ok(())
    }

    /// Neither chance nor another seat may have had a part in it.
    fn can_take_back(&self, entry: &Entry<Self>) -> bool {
        let Decision::Play(play) = entry.play else {
            return false;
        };
        let is_building = matches!(play, Move::Road(_) | Move::Settlement(_) | Move::City(_));
        let is_own_affair = matches!(
            play,
            Move::Bank { .. } | Move::Knight | Move::RoadBuilding | Move::Plenty(_)
        );
        (is_building || is_own_affair) && self.game.actor() == Some(entry.seat)
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View::of(self, seat)
    }

    fn report(before: &Self, entry: &Entry<Self>, after: &Self, to: Option<Seat>) -> Report {
        Report::of(before, entry, after, to)
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }
}
