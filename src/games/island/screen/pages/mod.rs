//! The pages of a match, and which of them each moment calls for.

mod actions;
mod afford;
mod answer;
mod board;
mod cards;
mod catch_up;
mod cover;
mod deals;
mod info;
mod log;
mod looking;
mod obvious;
mod offer;
mod picker;
mod placer;
mod placing;
mod race;
mod rolls;
mod score;
mod seat_table;
mod suggestion;
mod swap;
mod victim;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::actions::Actions;
use self::afford::Afford;
use self::answer::Answer;
use self::board::{Board, Watching};
use self::cards::Cards;
use self::catch_up::CatchUp;
use self::cover::Cover;
use self::deals::Deals;
use self::info::{Info, Tab};
use self::looking::Looking;
use self::offer::Draft;
use self::picker::{Picker, Purpose};
use self::placer::{CloseViews, Placer};
use self::placing::{Piece, Placing};
use self::score::Score;
use self::suggestion::Suggestion;
use self::swap::{Partner, Swap};
use self::victim::Victim;
use super::advice::{self, Advice};
use super::chart::Spot;
use super::sounds;
use super::story::Story;
use super::tiles::livery;
use crate::Rng;
use crate::console::pages;
use crate::games::island::bot::Player;
use crate::games::island::rules::{
    self, Decision, Event, Land, Move, Phase, Report, Seat, Table, View,
};
use crate::gfx::Label;
use crate::gfx::widgets::Menu;
use crate::sound::Sound;
use crate::tabletop::{self, Dwell, PauseItem, Record, Rules, Screens, Seating, Wish};

pub struct IslandScreens;

type Sight = tabletop::Sight<IslandScreens>;
type Reply = pages::Reply<IslandScreens>;
type AnyPage = pages::AnyPage<IslandScreens>;

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    NewGame,
    /// Nothing has been placed yet, and the player would like a different island.
    AnotherBoard,
}

/// The page that a person was on, with its cursor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bookmark {
    Board,
    Actions(Menu),
    Cards(Menu),
    Place(Placing),
    Victim { to: Land, menu: Menu },
    Pick(Picker),
    Swap(Swap),
    Draft(Draft),
    Answer(Menu),
    Deals(Menu),
}

impl Bookmark {
    /// What the table needs of the seat that is looking.
    fn needed(view: &View) -> Self {
        let game = view.game();
        let place = |piece| Placing::best(game, piece).map_or(Self::Board, Self::Place);
        match game.phase {
            _ if view.talks.is_some() && view.seat == Some(game.turn) => {
                Self::Deals(Menu::default())
            }
            _ if view.talks.is_some() => Self::Answer(answer::ON_DECLINE),
            Phase::OpeningSettlement => place(Piece::Settlement),
            Phase::OpeningRoad(_) | Phase::FreeRoads(_) => place(Piece::Road),
            Phase::Robber => place(Piece::Robber),
            Phase::Discard => Self::Pick(Picker::new(view, Purpose::Discard)),
            Phase::Roll | Phase::Main | Phase::Won => Self::Board,
        }
    }

    fn page(self, sight: &Sight) -> AnyPage {
        match self {
            Self::Board => Box::new(Board::new(sight)),
            Self::Actions(menu) => Box::new(Actions(menu)),
            Self::Cards(menu) => Box::new(Cards(menu)),
            Self::Place(placing) => Box::new(Placer::new(placing, sight)),
            Self::Swap(swap) => Box::new(swap),
            Self::Victim { to, menu } => Box::new(Victim { land: to, menu }),
            Self::Pick(picker) => Box::new(picker),
            Self::Draft(draft) => Box::new(draft),
            Self::Answer(menu) => Box::new(Answer(menu)),
            Self::Deals(menu) => Box::new(Deals(menu)),
        }
    }
}

fn decide(decision: Decision) -> Reply {
    Reply::Wish(Wish::Play(decision))
}

fn play(play: Move) -> Reply {
    decide(Decision::Play(play))
}

fn show_players(sight: &Sight) -> Reply {
    Reply::open(Info::new(Tab::Players, sight))
}

/// How long a computer player's move stays on the screen.
fn dwell_of(event: &Event) -> Dwell {
    match event.decision {
        _ if event.is_last => Dwell::NONE,
        Decision::Play(Move::End) | Decision::Reply(_) => Dwell::NONE,
        Decision::Play(Move::Discard(_)) | Decision::Offer(_) | Decision::Close(None) => {
            Dwell::HALF_A_BEAT
        }
        Decision::Play(Move::Roll) => Dwell::A_BEAT_AND_A_HALF,
        _ => Dwell::beats(1),
    }
}

impl Screens for IslandScreens {
    type Rules = Table;
    type Story = Story;
    type Advice = Advice;
    type Bookmark = Bookmark;
    type Errand = Errand;
    type Preferences = CloseViews;

    const THINKING_SCREEN: &str = "island-waiting";
    const REFUSAL_SCREEN: &str = "island-refusal";
    const OPTIONS_SCREEN: &str = "island-options";

    fn seat_name(seat: Seat, _: &Sight) -> Label {
        Label::of(livery(seat).name)
    }

    fn summary(record: &Record<Table>, sight: &Sight, bookmark: Option<Bookmark>) -> Value {
        let game = sight.view.game();
        let cursor = match bookmark {
            Some(Bookmark::Place(placing)) => Spot::of(placing.play()),
            _ => None,
        };
        json!({
            "phase": game.phase.name(),
            "turn": game.turn,
            "next": record.position().may_act().next(),
            "winner": game.winner(),
            "points": game.seats().map(|seat| game.points(seat)).collect::<Vec<_>>(),
            "cards": game.seats().map(|seat| game[seat].hand.total()).collect::<Vec<_>>(),
            "viewer": sight.view.seat,
            "hand": sight.view.seat.map(|seat| game[seat].hand),
            "actions": record.log().iter().filter(|entry| entry.play.is_action()).count(),
            "cursor": cursor,
        })
    }

    fn pause_items(sight: &Sight, bookmark: Option<Bookmark>) -> Vec<PauseItem<Self>> {
        let other_view =
            |sight: &Sight| Reply::Wish(Wish::Prefer(sight.preferences.toggled(sight.view.game())));
        let view = match bookmark {
            Some(Bookmark::Place(_)) if sight.preferences.is_close(sight.view.game()) => {
                PauseItem::new("Whole island", other_view)
            }
            Some(Bookmark::Place(_)) => PauseItem::new("Close view", other_view),
            _ => PauseItem::new("Close view", |sight| Reply::open(Looking::new(sight))),
        };
        let log = PauseItem::new("Log and rolls", |sight| {
            Reply::open(Info::new(Tab::Log, sight))
        });
        vec![view, log]
    }

    fn begin_story(opening: &View, seating: &Seating<Seat>) -> (Story, Dwell) {
        (Story::new(seating.you(), opening), Dwell::NONE)
    }

    fn hear(story: &mut Story, report: Report, seating: &Seating<Seat>) -> Dwell {
        story.add(&report);
        if seating.is_person(report.event.seat) {
            Dwell::NONE
        } else {
            dwell_of(&report.event)
        }
    }

    fn sound_of(report: &Report) -> Option<&'static Sound> {
        sounds::of(report.event.decision)
    }

    fn closing_tune(has_won: bool) -> &'static Sound {
        if has_won { &sounds::WIN } else { &sounds::LOSS }
    }

    fn waiting(sight: &Sight, bookmark: Option<Bookmark>) -> AnyPage {
        match bookmark {
            _ if !Deals::is_due_early(sight) => Box::new(Watching::new(sight)),
            Some(Bookmark::Deals(menu)) => Box::new(Deals(menu)),
            _ => Box::new(Deals(Menu::default())),
        }
    }

    fn tells_who_is_awaited(sight: &Sight) -> bool {
        Deals::is_due_early(sight)
    }

    fn cover(seat: Seat, _: &Sight) -> AnyPage {
        Box::new(Cover(seat))
    }

    fn decision(sight: &Sight, bookmark: Option<Bookmark>) -> Vec<AnyPage> {
        let needed = Bookmark::needed(&sight.view);
        let marks = match bookmark {
            None | Some(Bookmark::Board) => vec![needed],
            Some(victim @ Bookmark::Victim { to, .. }) => {
                vec![Bookmark::Place(Placing::robber_at(to)), victim]
            }
            Some(same) if std::mem::discriminant(&same) == std::mem::discriminant(&needed) => {
                vec![same]
            }
            Some(further) => vec![needed, further],
        };
        let recap = CatchUp::new(sight).filter(|_| marks.len() == 1);
        let mut pages: Vec<_> = marks.into_iter().map(|mark| mark.page(sight)).collect();
        pages.extend(recap.map(|page| Box::new(page) as AnyPage));
        pages
    }

    /// A person is not troubled with an offer that they could not accept. Among several people, though, an
    /// answer that quick would tell the others what that one lacks.
    fn foregone_move(sight: &Sight) -> Option<Decision> {
        let view = &sight.view;
        let is_asked = view.seat != Some(view.game().turn);
        let cannot_pay = !view.hand().covers(view.talks?.offer.get);
        (sight.seating.is_solitary() && is_asked && cannot_pay)
            .then_some(Decision::Reply(rules::Reply::Decline))
    }

    fn ending(sight: &Sight) -> Vec<AnyPage> {
        vec![Self::waiting(sight, None), Box::new(Score::Points)]
    }

    fn advise(bot: &mut Player, view: &View, rng: &mut Rng) -> Advice {
        advice::advise(&bot.knowledge, view, rng)
    }

    fn resume_advice(rest: Advice, sight: &Sight) -> Option<Advice> {
        rest.resumed(&sight.view)
    }

    fn advice(advice: Advice, _: &Sight) -> AnyPage {
        Box::new(Suggestion(advice))
    }
}
