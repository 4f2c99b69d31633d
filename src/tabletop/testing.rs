//! One match with several viewers, each on a screen of its own.

use super::{Match, Rules, Screens, Sight, Viewer};
use crate::Input;
use crate::console::input::Signal;
use crate::console::testing::Handset;
use crate::gfx::Color;

pub struct Party<S: Screens> {
    pub game: Match<S::Rules>,
    /// The bots' jobs run here.
    host: Handset,
    guests: Vec<(Viewer<S>, Handset)>,
}

impl<S: Screens> Party<S> {
    /// Each viewer has its seats, and its screen's width.
    pub fn new(mut game: Match<S::Rules>, viewers: &[(&[<S::Rules as Rules>::Seat], u32)]) -> Self {
        let mut guests = Vec::new();
        for &(seats, width) in viewers {
            let mut handset = Handset::new(width);
            let viewer = Viewer::new(
                seats.to_vec(),
                None,
                Default::default(),
                &mut game,
                &mut handset.context(),
            );
            guests.push((viewer, handset));
        }
        let mut party = Self {
            game,
            host: Handset::new(240),
            guests,
        };
        party.settle();
        party
    }

    pub fn press(&mut self, guest: usize, input: Input) {
        let (viewer, handset) = &mut self.guests[guest];
        viewer.press(
            input,
            &mut self.game,
            &mut handset.context_for(Signal::Press(input)),
        );
        self.settle();
    }

    pub fn needs_consent_to_undo(&self, seats: &[<S::Rules as Rules>::Seat]) -> bool {
        !self.game.losers_by_undo(seats).is_empty()
    }

    pub fn can_advise(&self, guest: usize) -> bool {
        self.guests[guest].0.can_advise(&self.game)
    }

    pub fn hint(&mut self, guest: usize) {
        let (viewer, handset) = &mut self.guests[guest];
        viewer.hint(&mut self.game, &mut handset.context_for(Signal::Hint));
        handset.wait_for_jobs();
        viewer.job_done(&mut self.game, &mut handset.context());
    }

    pub fn screen(&self, guest: usize) -> &'static str {
        self.guests[guest].0.screen_name()
    }

    pub fn sight(&self, guest: usize) -> &Sight<S> {
        self.guests[guest].0.sight()
    }

    pub fn pixels(&mut self, guest: usize) -> Vec<Color> {
        let (viewer, handset) = &mut self.guests[guest];
        handset
            .picture(|frame| viewer.draw(frame))
            .pixels()
            .to_vec()
    }

    /// Lets all news be read and all bots move, until only people can.
    fn settle(&mut self) {
        loop {
            for (viewer, handset) in &mut self.guests {
                viewer.follow(&mut self.game, &mut handset.context());
            }
            let moves = self.game.record().log().len();
            let pause = self.game.lingers_for();
            for (viewer, handset) in &mut self.guests {
                viewer.tick(pause, &mut self.game, &mut handset.context());
            }
            self.game.tick(pause);
            self.game.advance(&mut self.host.context());
            let has_thought = self.host.wait_for_jobs();
            if !has_thought && pause == 0 && moves == self.game.record().log().len() {
                return;
            }
        }
    }
}
