//! What holding menu says.

use super::menus::Menus;
use super::pages::Sight;
use crate::console::pages::Question;
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Advice, Goal, Need, Worry};

/// With where it points. `None` if the world has nothing to advise.
pub fn page(sight: &Sight) -> Option<(Question<Menus>, Option<Goal>)> {
    let advice = Advice::on(sight.playing, sight.world())?;
    let mut text = worry(advice.worry, sight);
    if let Some(way) = way(advice, sight) {
        text = format!("{text}\n{way}");
    }
    let title = if sight.story().has_clock() {
        "Most urgent"
    } else {
        "What next?"
    };
    let page = Question::notice("quest-hint", title, text).on_empty_page("Hint");
    Some((page, advice.goal(sight.playing, sight.world())))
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

/// The room, and what to do there.
fn way(advice: Advice, sight: &Sight) -> Option<String> {
    let there = advice.room?;
    let mut steps = Vec::new();
    if there != sight.playing.room {
        steps.push(cut(&sight.world().rooms[there].title));
    }
    // A maker's hint says as much as it should give away.
    if !matches!(advice.worry, Worry::Hint(_)) {
        steps.extend(advice.action.map(|action| cut(&action.label)));
    }
    if steps.is_empty() {
        return Some("Follow the arrow.".into());
    }
    Some(format!("Follow the arrow: {}.", steps.join(", ")))
}

fn cut(name: &str) -> String {
    name.chars().take(fit::TITLE).collect()
}
