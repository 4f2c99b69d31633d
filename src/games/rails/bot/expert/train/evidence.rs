//! What whole games among Hards show.

use crate::Rng;
use crate::games::rails::bot::expert::sketch::Runs;
use crate::games::rails::bot::{Style, decide};
use crate::games::rails::rules::{Event, Game, Move};
use crate::games::rails::title::{CorpId, Title, TrainKind};
use crate::tabletop::Level;

/// The games take these in turn.
const SEAT_COUNTS: [usize; 8] = [4, 3, 4, 5, 4, 2, 4, 6];
/// The habits are learnt from the starts of the stock rounds up to this one.
const LAST_OPENING: u8 = 3;

/// One company, from the start of a turn to the start of its next.
pub struct Stride {
    pub corp: CorpId,
    pub phase: TrainKind,
    pub before: Runs,
    pub after: Runs,
    /// On its tile and its station.
    pub spent: i32,
}

#[derive(Default)]
pub struct Evidence {
    pub strides: Vec<Stride>,
    pub openings: Vec<Game>,
}

/// It differs for each turn of each company.
fn turn_of(game: &Game) -> Option<(CorpId, u8, u8)> {
    game.operating()
        .map(|turn| (turn.corp, game.turn, turn.number))
}

impl Evidence {
    pub fn gather(title: &'static Title, games: usize, rng: &mut Rng) -> Option<Self> {
        let mut evidence = Self::default();
        for &seats in SEAT_COUNTS.iter().cycle().take(games) {
            evidence.watch(Game::new(title, seats, None)?, rng)?;
        }
        Some(evidence)
    }

    fn watch(&mut self, mut game: Game, rng: &mut Rng) -> Option<()> {
        let mut begun: Vec<Option<Stride>> = game.title.corp_ids().map(|_| None).collect();
        while let Some(action) = decide(&game, Style::of(Level::Hard), rng) {
            let before = game.clone();
            game.play(&action).ok()?;
            if let (Some(turn), Move::Lay { .. } | Move::Station(_)) =
                (before.operating(), &action.play)
            {
                let stride = begun[turn.corp.index()].as_mut()?;
                stride.spent += before[turn.corp].cash - game[turn.corp].cash;
            }
            let opens = |event: &Event| matches!(event, Event::StockRound(..=LAST_OPENING));
            if game.news.iter().any(opens) {
                self.openings.push(game.clone());
            }
            if let Some((corp, ..)) = turn_of(&game).filter(|&turn| Some(turn) != turn_of(&before))
            {
                self.begin_stride(&game, corp, &mut begun[corp.index()]);
            }
        }
        Some(())
    }

    /// That ends the company's last one.
    fn begin_stride(&mut self, game: &Game, corp: CorpId, latest: &mut Option<Stride>) {
        let runs = Runs::measure(game, corp);
        let next = Stride {
            corp,
            phase: game.phase,
            before: runs,
            after: runs,
            spent: 0,
        };
        if let Some(last) = latest.replace(next) {
            self.strides.push(Stride {
                after: runs,
                ..last
            });
        }
    }
}
