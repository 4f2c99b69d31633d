//! The trades and cards that would pay for something.

use super::{Bookmark, IslandScreens, Piece, Placing, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Decision, Funding, Game, Hand, Move, Offer, Purchase};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::{Cards, noun};
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu};
use crate::tabletop::Wish;

pub struct Afford {
    purchase: Purchase,
    /// There is at least one.
    ways: Vec<Way>,
    menu: Menu,
}

enum Way {
    Sure(Funding),
    Offer(Offer),
}

impl Way {
    fn lines(&self) -> [String; 2] {
        let exchange = |terms: Offer| format!("{} for {}", Cards(terms.give), Cards(terms.get));
        let funding = match self {
            Self::Sure(funding) => funding,
            Self::Offer(offer) => return ["Offer the others".into(), exchange(*offer)],
        };
        let banked = funding.with_bank();
        let Some((card, gain)) = funding.card else {
            return ["Trade with the bank".into(), exchange(banked)];
        };
        let name = match card {
            Move::Monopoly(_) => "Monopoly",
            _ => "Plenty",
        };
        if banked.give.is_empty() {
            [format!("Play {name}"), format!("Take {}", Cards(gain))]
        } else {
            let first = format!("{name} for {}", Cards(gain));
            [first, format!("Bank {}", exchange(banked))]
        }
    }
}

impl Afford {
    /// `None` if there is no way.
    pub fn new(game: &Game, purchase: Purchase) -> Option<Self> {
        let sure = game.fundings(purchase).into_iter().map(Way::Sure);
        let offer = game.offer_to_fund(purchase).map(Way::Offer);
        let ways: Vec<_> = sure.chain(offer).collect();
        (!ways.is_empty()).then_some(Self {
            purchase,
            ways,
            menu: Menu::default(),
        })
    }

    fn selected(&self) -> &Way {
        &self.ways[self.menu.selected()]
    }

    /// A card is bought at once, and a piece is next to be placed.
    fn pay(&self, funding: &Funding, game: &Game) -> Reply {
        let mut decisions: Vec<_> = funding.moves().map(Decision::Play).collect();
        let placing = Piece::of(self.purchase).and_then(|piece| Placing::best(game, piece));
        Reply::Wish(match placing {
            Some(placing) => Wish::PlayThen(decisions, Bookmark::Place(placing)),
            None => {
                decisions.push(Decision::Play(Move::Buy));
                Wish::PlayAll(decisions)
            }
        })
    }
}

impl Page<IslandScreens> for Afford {
    fn name(&self, _: &Sight) -> &'static str {
        "island-afford"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        let is_bank_alone = matches!(self.selected(), Way::Sure(Funding { card: None, .. }));
        let can_be_undone = is_bank_alone && self.purchase != Purchase::Card;
        Stake::move_if(input == Input::A && !can_be_undone)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match (press.input, self.selected()) {
            (Input::A, Way::Sure(funding)) => self.pay(funding, sight.view.game()),
            (Input::A, Way::Offer(offer)) => decide(Decision::Offer(*offer)),
            (Input::B, _) => Reply::Close,
            (Input::Move(direction), _) => {
                self.menu.step(direction, self.ways.len());
                Reply::Stay
            }
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        panels::hand(frame, &sight.view, Hand::EMPTY);
        panels::headline(frame, format_args!("To pay for {}", noun(self.purchase)));
        let draw_row = |frame: &mut Frame, way: &Way, area, is_selected| {
            let [title, detail] = way.lines();
            panels::tall_row(frame, area, None, [&title, &detail], is_selected);
        };
        let room = panels::room(frame);
        let ways = self.ways.iter();
        self.menu
            .draw_with(frame, room, panels::TALL_ROW, ways, draw_row);
        let a_label = match self.selected() {
            Way::Offer(_) => "Offer",
            Way::Sure(_) if self.purchase == Purchase::Card => "Buy",
            Way::Sure(_) => "Do it",
        };
        widgets::hint_bar(frame, a_label, "Back");
    }
}
