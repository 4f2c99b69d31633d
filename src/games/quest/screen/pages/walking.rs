//! Walking about a room.

use super::{Reply, Sight, WeekScreens, Wish, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::rules::{InReach, Move};
use crate::gfx::{Frame, Label, widgets};

const LONGEST_LABEL: usize = 15;

pub struct Walking;

impl Page<WeekScreens> for Walking {
    fn name(&self, _: &Sight) -> &'static str {
        "quest"
    }

    /// The tap after the one that closes a speech would do the same thing again.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        let has_a_cost = |thing: InReach| thing.has_a_cost(sight.week());
        Stake::move_if(input == Input::A && in_reach(sight).is_some_and(has_a_cost))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            // Ticks move whoever holds a direction. This is for a tap that is over before the next one.
            Input::Move(way) if press.repeats == 0 => play(Move::Walk(way)),
            Input::Move(_) => Reply::Stay,
            Input::A => play(Move::Use),
            Input::B if sight.story().has_clock() => play(Move::OpenPlanner),
            Input::B => Reply::Wish(Wish::ListWorlds),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        Some(sight.playing.ticks_to_next_change(sight.world()))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let thing = in_reach(sight);
        let label = thing.as_ref().map_or("", InReach::label);
        let a_label = Label::of(format_args!("{label:.LONGEST_LABEL$}"));
        let b_label = if sight.story().has_clock() {
            "Planner"
        } else {
            "Worlds"
        };
        sight.draw_room(frame);
        widgets::hint_bar(frame, &a_label, b_label);
        sight.draw_top_bar(frame);
    }
}

fn in_reach<'a>(sight: &Sight<'a>) -> Option<InReach<'a>> {
    sight.playing.in_reach(sight.world())
}
