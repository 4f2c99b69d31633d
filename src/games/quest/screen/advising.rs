//! What holding menu says.

use super::menus::Menus;
use super::pages::Sight;
use crate::console::pages::Question;
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Advice, Need, Worry};

/// `None` if the world has nothing to advise.
pub fn page(sight: &Sight) -> Option<Question<Menus>> {
    let advice = Advice::on(sight.playing, sight.world())?;
    let mut text = worry(advice.worry, sight);
    if let Some(way) = way(advice, sight) {
        text = format!("{text}\n{way}");
    }
    Some(Question::notice("quest-hint", "Most urgent", text).on_empty_page("Hint"))
}

fn worry(worry: Worry, sight: &Sight) -> String {
    let week = sight.week();
    let dog = cut(sight.story().dog.as_deref().unwrap_or_default());
    match worry {
        Worry::Hint(hint) => hint.say.clone(),
        Worry::Mess => format!("A mess is upsetting {dog}. Clean it up."),
        Worry::Need(need) if Need::OF_DOG.contains(&need) => {
            format!("{dog} could do with {}.", need.want())
        }
        Worry::Need(need) => format!("You could do with {}.", need.want()),
        Worry::Homework(work) => {
            let due = match week.due_day(work) {
                day if day == week.day => "tonight",
                day => super::hud::day_name(day),
            };
            format!(
                "{} is due {due}, with {} to go.",
                cut(&work.name),
                week.parts_left(work)
            )
        }
        Worry::Bed => "Nothing is pressing. An early night brings energy.".into(),
    }
}

/// The room, the next on the way to it, and what to do there.
fn way(advice: Advice, sight: &Sight) -> Option<String> {
    let (world, here, there) = (sight.world(), sight.playing.room, advice.room?);
    let title = |room: usize| cut(&world.rooms[room].title);
    let door = world.first_door(here, there, sight.week().facts(sight.story()));
    let mut way = match door.and_then(|door| world.room_named(&door.to)) {
        _ if there == here => "It is right here".to_owned(),
        Some(next) if next != there => {
            format!("Go to: {}, by way of {}", title(there), title(next))
        }
        _ => format!("Go to: {}", title(there)),
    };
    // A maker's hint says as much as it should give away.
    if let Some(action) = advice
        .action
        .filter(|_| !matches!(advice.worry, Worry::Hint(_)))
    {
        way = format!("{way}. {}", cut(&action.label));
    }
    Some(way + ".")
}

fn cut(name: &str) -> String {
    name.chars().take(fit::TITLE).collect()
}
