//! Walking about a room.

use super::{Reply, Sight, WeekScreens, Wish, bag, planner, play};
use crate::Input;
use crate::TICKS_PER_SECOND;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{InReach, Move, Story};
use crate::games::quest::screen::{hud, stage};
use crate::gfx::{Frame, Label, widgets};

const MILLISECONDS: u32 = 1000;

pub struct Walking;

impl Page<WeekScreens> for Walking {
    fn name(&self, _: &Sight) -> &'static str {
        "quest"
    }

    /// The tap after the one that closes a speech would do the same thing again.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        let has_a_cost = |thing: InReach| thing.has_a_cost(sight.week().facts(sight.story()));
        Stake::move_if(input == Input::A && in_reach(sight).is_some_and(has_a_cost))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            // Ticks move whoever holds a direction. This is for a tap that is over before the next one.
            Input::Move(way) if press.repeats == 0 => play(Move::Walk(way)),
            Input::Move(_) => Reply::Stay,
            Input::A => play(Move::Use),
            Input::B if what_b_opens(sight.story()).is_some() => play(Move::OpenPlanner),
            Input::B => Reply::Wish(Wish::ListWorlds),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        let playing = sight.playing;
        let to_a_change = playing.ticks_to_next_change(sight.world())?;
        let scene = &sight.loaded.scenes[playing.room];
        let to_a_frame = scene.milliseconds_to_next_frame(stage::milliseconds(playing));
        let in_ticks = |time: u32| time.saturating_mul(TICKS_PER_SECOND).div_ceil(MILLISECONDS);
        Some(to_a_frame.map_or(u32::MAX, in_ticks).min(to_a_change))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let thing = in_reach(sight);
        let label = thing.as_ref().map_or("", InReach::label);
        let a_label = Label::of(format_args!("{label:.0$}", fit::LABEL));
        let b_label = what_b_opens(sight.story()).unwrap_or("Worlds");
        sight.draw_room(frame);
        widgets::hint_bar(frame, &a_label, b_label);
        sight.draw_top_bar(frame);
        hud::tags(frame, sight);
    }
}

fn in_reach<'a>(sight: &Sight<'a>) -> Option<InReach<'a>> {
    sight.playing.in_reach(sight.world())
}

fn what_b_opens(story: &Story) -> Option<&'static str> {
    let planner = planner::is_in(story).then_some("Planner");
    planner.or(bag::is_in(story).then_some("Bag"))
}
