//! The guests at a sitting. Each is one more viewer, with a context of its own.

use serde_json::Value;

use super::{Presence, Sitting};
use crate::Context;
use crate::console::guests::{Glance, GuestBook, GuestCall, Table, TableCall};
use crate::gfx::{Frame, Label};
use crate::tabletop::{Match, Occupant, Place, Rules, Screens, Viewer};

impl<S: Screens> Sitting<S> {
    /// Nobody holds the others up by looking at something.
    pub(super) fn move_on_together(&mut self, cx: &mut Context) {
        self.seat_guests(cx);
        self.game.away = self.absentees(cx);
        self.follow_everywhere(cx);
        loop {
            if self.is_everyone_skipping(cx) {
                self.game.skip();
            }
            self.game.advance(cx);
            let moves = self.game.record().log().len();
            self.follow_everywhere(cx);
            let has_viewer_moved = self.game.record().log().len() > moves;
            if !has_viewer_moved {
                break;
            }
        }
    }

    /// Gives a viewer to each guest's seat that has a screen.
    fn seat_guests(&mut self, cx: &mut Context) {
        for seat in self.game.record().position().seats() {
            let index = seat.index();
            let screen = cx.at_guest(index, |cx| cx.screen());
            let screen = screen.filter(|_| self.game.occupants()[index] == Occupant::Guest);
            if screen == self.guests.get(&index).map(|viewer| viewer.sight().screen) {
                continue;
            }
            let bookmark = self
                .guests
                .remove(&index)
                .and_then(|viewer| viewer.bookmark());
            let sit_down = |cx: &mut Context| {
                Viewer::new(vec![seat], bookmark, Default::default(), &mut self.game, cx)
            };
            if let Some(viewer) = screen.and_then(|_| cx.at_guest(index, sit_down)) {
                self.guests.insert(index, viewer);
            }
        }
    }

    fn absentees(&self, cx: &Context) -> Vec<<S::Rules as Rules>::Seat> {
        let mut people = self.game.people();
        people.retain(|seat| {
            let is_guest = self.game.occupants()[seat.index()] == Occupant::Guest;
            is_guest && cx.guest_presence(seat.index()) != Some(true)
        });
        people
    }

    fn follow_everywhere(&mut self, cx: &mut Context) {
        if let Presence::Seated(viewer) = &mut self.presence {
            viewer.follow(&mut self.game, cx);
        }
        for (&seat, viewer) in &mut self.guests {
            cx.at_guest(seat, |cx| viewer.follow(&mut self.game, cx));
        }
    }

    /// Only those who play and are there have a say.
    fn is_everyone_skipping(&self, cx: &Context) -> bool {
        let host = self
            .viewer()
            .filter(|viewer| !viewer.sight().seating.own.is_empty());
        let present = self
            .guests
            .iter()
            .filter(|&(&seat, _)| cx.guest_presence(seat) == Some(true));
        let mut voters = present.map(|(_, viewer)| viewer).chain(host).peekable();
        voters.peek().is_some() && voters.all(Viewer::is_skipping)
    }

    fn tick_together(&mut self, elapsed: u32, cx: &mut Context) {
        for (&seat, viewer) in &mut self.guests {
            let is_watched = cx.guest_presence(seat) == Some(true);
            cx.at_guest(seat, |cx| {
                if is_watched {
                    viewer.tick(elapsed, &mut self.game, cx);
                } else {
                    viewer.tick_unwatched(elapsed, &mut self.game, cx);
                }
            });
        }
        self.game.tick(elapsed);
    }

    fn tell_of_jobs(&mut self, cx: &mut Context) {
        for (&seat, viewer) in &mut self.guests {
            cx.at_guest(seat, |cx| viewer.job_done(&mut self.game, cx));
        }
    }
}

fn obey_guest<S: Screens>(
    viewer: &mut Viewer<S>,
    call: GuestCall,
    game: &mut Match<S::Rules>,
    cx: &mut Context,
) {
    match call {
        // Errands are the host's, and no page offers one to a guest.
        GuestCall::Press(input) => drop(viewer.press(input, game, cx)),
        GuestCall::Hint => viewer.hint(game, cx),
        GuestCall::PauseItem(label) => viewer.choose(label, game, cx),
    }
}

impl<S: Screens> Table for Sitting<S> {
    fn occupants(&self) -> &[Occupant] {
        self.game.occupants()
    }

    fn seat_name(&self, seat: usize) -> Label {
        let seat = self.game.record().position().seats().nth(seat);
        let name = |(seat, viewer): (_, &Viewer<S>)| S::seat_name(seat, viewer.sight());
        seat.zip(self.viewer()).map(name).unwrap_or_default()
    }

    fn book(&self) -> &GuestBook {
        &self.game.guests
    }

    fn book_mut(&mut self) -> &mut GuestBook {
        &mut self.game.guests
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn is_in_progress(&self) -> bool {
        self.game.is_in_progress()
    }

    fn is_waiting_for_host(&self) -> bool {
        self.viewer()
            .is_some_and(|viewer| viewer.glance().has_decision)
    }

    fn call(&mut self, call: TableCall, cx: &mut Context) {
        match call {
            TableCall::Guest(seat, call) => {
                if let Some(viewer) = self.guests.get_mut(&seat) {
                    cx.at_guest(seat, |cx| obey_guest(viewer, call, &mut self.game, cx));
                }
            }
            // The host may have begun a match with no guests, which keeps its own time.
            TableCall::Tick(_) if !self.game.has_guests() => return,
            TableCall::Tick(elapsed) => self.tick_together(elapsed, cx),
            TableCall::Refresh => self.tell_of_jobs(cx),
            TableCall::GiveToBot(seat, level) => {
                self.game.give_to_bot(seat, level);
                self.guests.remove(&seat);
                cx.save_soon();
            }
        }
        self.move_on(cx);
    }

    fn next_table_tick(&self) -> Option<u32> {
        let of_match = self.game.next_tick().filter(|_| self.game.has_guests());
        let of_guests = self.guests.values().filter_map(Viewer::next_tick);
        of_guests.chain(of_match).min()
    }

    fn glance(&self, seat: usize) -> Option<Glance> {
        self.guests.get(&seat).map(Viewer::glance)
    }

    fn draw_for(&self, seat: usize, frame: &mut Frame) {
        if let Some(viewer) = self.guests.get(&seat) {
            viewer.draw(frame);
        }
    }

    fn summary_for(&self, seat: usize) -> Value {
        let summary = self
            .guests
            .get(&seat)
            .map(|viewer| viewer.summary(&self.game));
        summary.unwrap_or_default()
    }

    fn pause_items_for(&self, seat: usize) -> Vec<&'static str> {
        self.labels_for(self.guests.get(&seat))
    }
}
