//! What the properties of the objects that do something mean: actions, characters, items, events, choices and doors.

use super::class::Class;
use super::fit;
use super::props::{Props, id_of};
use super::routes::Routes;
use crate::games::quest::rules::{
    Action, Amount, Effects, MORNING, Mover, Need, Remark, Special, Trigger, minute_of,
};

const SPECIALS: [(&str, Option<Special>); 5] = [
    ("sleep", Some(Special::Sleep)),
    ("homework", Some(Special::Homework)),
    ("fetch", Some(Special::Fetch)),
    ("end", Some(Special::End)),
    ("nothing", None),
];
const TRIGGERS: [(&str, Trigger); 3] = [
    ("step", Trigger::Step),
    ("enter", Trigger::Enter),
    ("time", Trigger::Time(MORNING)),
];
const LARGEST_AMOUNT: i32 = 1000;

/// `bare` has the object's name and place. This adds what its class and its properties say.
pub fn read(class: Class, bare: Action, props: &mut Props, routes: &Routes) -> Action {
    let mut action = bare;
    match class {
        Class::Door => action.label = "Try door".into(),
        Class::Event => action.trigger = trigger(props),
        Class::Choice => action.trigger = Trigger::Choice,
        _ => {}
    }
    if class != Class::Event {
        action.label = label(class, &action, props);
    }
    if class != Class::Door {
        action.special = props.choice("do", &SPECIALS).flatten();
    }
    read_deed(&mut action, props);
    match class {
        Class::Door if action.otherwise.is_empty() => action.otherwise.push("It is locked.".into()),
        Class::Door => {}
        Class::Item => make_it_a_pickup(&mut action, props),
        _ => action.vanishes = props.truth("vanishes").unwrap_or(false),
    }
    if class == Class::Character {
        action.is_solid = true;
        action.roaming = routes.roaming(props);
    }
    action
}

fn label(class: Class, action: &Action, props: &mut Props) -> String {
    let usual = match class {
        Class::Door => &action.label,
        Class::Item => "Take",
        _ if action.name.is_empty() => "Look",
        _ => &action.name,
    };
    let label = props.text("label").unwrap_or(usual);
    let room = if class == Class::Choice {
        fit::CHOICE
    } else {
        fit::LABEL
    };
    props.check_text("its label", label, room);
    label.to_owned()
}

/// An event that names a time needs no `on`.
fn trigger(props: &mut Props) -> Trigger {
    let on = props.choice("on", &TRIGGERS);
    let at = props.parsed("at", "a time such as 14:30", minute_of);
    at.map(Trigger::Time).or(on).unwrap_or(Trigger::Step)
}

fn make_it_a_pickup(action: &mut Action, props: &mut Props) {
    action.vanishes = true;
    action.effects.gives.push(Amount {
        name: action.id.clone(),
        count: props.number("count").unwrap_or(1).max(1),
    });
}

/// What every class has: when it can be done, and what then happens.
fn read_deed(action: &mut Action, props: &mut Props) {
    action.say = props.pages("say");
    action.sound = props.sound("sound");
    action.otherwise = props.pages("otherwise");
    action.needs = props.condition("needs");
    action.daily = props.truth("daily").unwrap_or(false);
    action.once = props.truth("once").unwrap_or(false);
    action.minutes = props.number("minutes").unwrap_or(0).max(0);
    action.score = props.number("score").unwrap_or(0);
    action.changes = Need::ALL.map(|need| props.number(need.name()).unwrap_or(0));
    action.effects = effects(props);
    action.effects.meters.retain(|Amount { name, count }| {
        let need = Need::named(name);
        need.inspect(|&need| action.changes[need as usize] += count)
            .is_none()
    });
}

fn effects(props: &mut Props) -> Effects {
    let things = "items, each with any count: `key, coin 3`";
    let some = |text: &str| amount(text).filter(|amount| amount.count > 0);
    let well = |props: &mut Props| props.remark("went_well").map(Remark::good);
    let lost = |props: &mut Props| props.remark("lost").map(Remark::bad);
    Effects {
        sets: props.words("sets"),
        clears: props.words("clears"),
        gives: props.list("gives", things, some),
        takes: props.list("takes", things, some),
        meters: props.list("changes", "meters and amounts: `courage +10`", amount),
        postpones: props.list("postpones", "assignments and days: `essay +1`", amount),
        moves: props.list("moves", "who and where: `player to cellar`", movement),
        choices: props.words("choices"),
        remarks: well(props).into_iter().chain(lost(props)).collect(),
    }
}

/// `coin 3`, `3 coin`, or `coin` for one.
fn amount(text: &str) -> Option<Amount> {
    let counted = |name, count: &str| Some((name, count.parse::<i32>().ok()?));
    let after = text
        .rsplit_once(' ')
        .and_then(|(name, count)| counted(name, count));
    let before = text
        .split_once(' ')
        .and_then(|(count, name)| counted(name, count));
    let (name, count) = after.or(before).unwrap_or((text, 1));
    (-LARGEST_AMOUNT..=LARGEST_AMOUNT)
        .contains(&count)
        .then(|| Amount {
            name: id_of(name),
            count,
        })
}

fn movement(text: &str) -> Option<(Mover, String)> {
    let (who, place) = text.split_once(" to ")?;
    let mover = match who.trim() {
        "player" => Mover::Player,
        name => Mover::Character(name.to_owned()),
    };
    Some((mover, id_of(place)))
}
