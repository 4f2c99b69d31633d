//! What the minutes of a day do, and the night.

use super::{Diary, Report, Week};
use crate::games::quest::rules::{Floor, Need, Room, Story, World};

const HOUR: i32 = 60;
pub const MORNING: i32 = 8 * HOUR;
/// Before this, going to bed is more likely a slip than a plan.
const EVENING: i32 = 21 * HOUR;
const DOGS_BEDTIME: i32 = 22 * HOUR;
pub const MIDNIGHT: i32 = 24 * HOUR;

/// Below this percentage a need of the dog's leads to messes.
const NEGLECTED: i32 = 12;
const MINUTES_TO_MESS: i32 = 100;
const MOST_MESSES: usize = 12;
const HAPPINESS_LOST_TO_A_MESS: i32 = 4;

const ENERGY_FOR_AN_HOURS_SLEEP: i32 = 7;
const HOURS_LOST_TO_A_BAD_NIGHT: i32 = 2;
/// The percent that every meter but energy loses.
const LOSS_OVERNIGHT: i32 = 10;

impl Week {
    pub fn is_early_for_bed(&self) -> bool {
        self.minute < EVENING
    }

    pub fn is_midnight(&self) -> bool {
        self.minute >= MIDNIGHT
    }

    /// The clock stops at midnight.
    pub fn pass(&mut self, minutes: i32, room: &Room, floor: &Floor, story: &Story) {
        if !story.has_clock() {
            return;
        }
        for _ in 0..minutes.min(MIDNIGHT - self.minute) {
            self.minute += 1;
            self.needs
                .pass_a_minute(self.minute, room.dog_walk, self.difficulty);
            self.memory.pass_a_minute(story);
            if story.has_homework() || story.has_dog() {
                self.happiness.add_minute(self.dogs_happiness());
                self.today.count_minute(self.needs.dogs_worst_need());
            }
            self.count_neglect(floor, story);
        }
    }

    fn dogs_happiness(&self) -> i32 {
        let upset = HAPPINESS_LOST_TO_A_MESS * self.messes.len() as i32;
        (self.needs.dogs_contentment() - upset).max(0)
    }

    fn count_neglect(&mut self, floor: &Floor, story: &Story) {
        if !story.has_dog() || self.needs.dogs_lowest_level() >= NEGLECTED {
            self.neglected_for = 0;
            return;
        }
        self.neglected_for += 1;
        if self.neglected_for >= MINUTES_TO_MESS && self.messes.len() < MOST_MESSES {
            self.neglected_for = 0;
            self.make_mess(floor);
        }
    }

    /// Beside the dog if there is clean floor, and otherwise under it.
    fn make_mess(&mut self, floor: &Floor) {
        let under_dog = self.dog.body.cell(floor);
        let mut places = under_dog.neighbours().into_iter().chain([under_dog]);
        let clean = places.find(|&cell| floor.is_clear(cell) && self.mess_at(cell).is_none());
        if let Some(cell) = clean {
            self.messes.push((self.room.clone(), cell));
        }
    }

    /// Ends the day, and begins the next.
    pub fn sleep(&mut self, room: usize, floor: &Floor, world: &World) -> Report {
        let report = self.end_day(&world.rooms[room], floor, &world.story);
        self.rest(&report);
        self.begin_day(world);
        report
    }

    fn end_day(&mut self, room: &Room, floor: &Floor, story: &Story) -> Report {
        let stayed_up = self.is_midnight();
        let was_woken = self.dog_is_wanting(story);
        let remarks = self.remarks_on_the_day(story);
        // Going to bed early does not excuse the rest of the dog's day.
        self.pass(DOGS_BEDTIME - self.minute, room, floor, story);
        let due = self.work_due_today(story);
        let mut report = Report {
            day: self.day,
            parts: std::mem::take(&mut self.parts_today),
            missed: due.iter().map(|work| self.parts_left(work)).sum(),
            dog: self.happiness.end_day(),
            messes: self.messes.len(),
            stayed_up,
            was_woken,
            remarks,
        };
        let of_the_night = self.remarks_on_the_night(&report, story);
        report.remarks.extend(of_the_night);
        report.remarks.sort_by_key(|remark| !remark.is_good);
        report
    }

    /// The earlier and quieter the night, the more energy it brings.
    fn rest(&mut self, night: &Report) {
        let hours_in_bed = (MIDNIGHT + MORNING - self.minute) / HOUR;
        let troubles = i32::from(night.stayed_up) + i32::from(night.was_woken);
        let hours_asleep = hours_in_bed - HOURS_LOST_TO_A_BAD_NIGHT * troubles;
        for need in Need::ALL {
            let change = match need {
                Need::Energy => hours_asleep * ENERGY_FOR_AN_HOURS_SLEEP,
                _ => -LOSS_OVERNIGHT,
            };
            self.needs.change(need, change);
        }
    }

    fn begin_day(&mut self, world: &World) {
        self.day += 1;
        self.minute = MORNING;
        self.done_today.clear();
        self.today = Diary::default();
        self.go_to_entrance(world);
    }
}
