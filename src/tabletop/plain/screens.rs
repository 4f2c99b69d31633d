//! What a plain game's own picture is framed with: whose turn it is, the cover, a hint and the result.

use std::cell::RefCell;
use std::marker::PhantomData;

use serde_json::{Value, json};

use super::bot::Sampler;
use super::position::{Position, Seat};
use super::{Answer, Plain};
use crate::console::pages::{AnyPage, Page, Press, Question, Reply, Stake};
use crate::gfx::widgets::{self, CONFETTI_TICKS};
use crate::gfx::{Frame, Label};
use crate::sound::Sound;
use crate::tabletop::{Bot, Dwell, PauseItem, Record, Rules, Screens, Seating, Wish};
use crate::{Input, Rng};

static MOVE: Sound = Sound::new("triangle 60% 45ms g4 d5 -");
static WIN: Sound = Sound::new("hold 45% 110ms c5 e5 g5 pluck c6 - - | triangle 220ms c4 g4 c4");
static LOSS: Sound = Sound::new("triangle 60% 160ms g4 e4 c4 - -");

const TICKS_A_CONFETTI_FRAME: u32 = 2;

pub struct PlainScreens<P>(PhantomData<P>);

type Sight<P> = crate::tabletop::Sight<PlainScreens<P>>;

/// The cursor is kept here because it outlasts the pages, which come and go with the turns.
pub struct Story<P: Plain> {
    cursor: RefCell<P::Cursor>,
    seat_names: Vec<String>,
}

/// The only errand.
pub struct NewGame;

impl<P: Plain> Screens for PlainScreens<P> {
    type Rules = Position<P>;
    type Story = Story<P>;
    type Advice = Option<P::Move>;
    type Bookmark = ();
    type Errand = NewGame;
    type Preferences = ();

    const THINKING_SCREEN: &str = "table-waiting";
    const REFUSAL_SCREEN: &str = "table-refusal";
    const OPTIONS_SCREEN: &str = "table-options";

    fn seat_name(seat: Seat, sight: &Sight<P>) -> Label {
        Label::of(
            sight
                .story
                .seat_names
                .get(seat.0)
                .map_or("?", String::as_str),
        )
    }

    fn summary(record: &Record<Position<P>>, sight: &Sight<P>, _: Option<()>) -> Value {
        let view = &sight.view;
        json!({
            "next": view.on_turn(),
            "winner": view.winner(),
            "viewer": sight.seating.looking,
            "actions": record.log().len(),
            "state": (!view.has_secrets()).then_some(&view.state),
        })
    }

    fn pause_items(sight: &Sight<P>, _: Option<()>) -> Vec<PauseItem<Self>> {
        let undo = PauseItem::new("Undo", |_| Reply::Wish(Wish::Undo));
        sight.can_undo.then_some(undo).into_iter().collect()
    }

    fn begin_story(opening: &Position<P>, _: &Seating<Seat>) -> (Story<P>, Dwell) {
        let story = Story {
            cursor: RefCell::default(),
            seat_names: opening.state.seat_names(),
        };
        (story, Dwell::NONE)
    }

    /// A computer player lets each move be seen before it makes its own.
    fn hear(_: &mut Story<P>, next: Option<Seat>, seating: &Seating<Seat>) -> Dwell {
        match next {
            Some(seat) if !seating.is_person(seat) => Dwell::HALF_A_BEAT,
            _ => Dwell::NONE,
        }
    }

    fn sound_of(_: &Option<Seat>) -> Option<&'static Sound> {
        Some(&MOVE)
    }

    fn closing_tune(has_won: bool) -> &'static Sound {
        if has_won { &WIN } else { &LOSS }
    }

    fn waiting(_: &Sight<P>, _: Option<Self::Bookmark>) -> AnyPage<Self> {
        Box::new(Board::Waiting)
    }

    fn cover(seat: Seat, _: &Sight<P>) -> AnyPage<Self> {
        Box::new(Cover(seat))
    }

    fn decision(_: &Sight<P>, _: Option<()>) -> Vec<AnyPage<Self>> {
        vec![Box::new(Board::Deciding)]
    }

    fn ending(_: &Sight<P>) -> Vec<AnyPage<Self>> {
        vec![Box::new(Board::Over)]
    }

    fn advise(bot: &mut Sampler, view: &Position<P>, rng: &mut Rng) -> Option<P::Move> {
        bot.decide(view, rng)
    }

    fn advice(play: Option<P::Move>, sight: &Sight<P>) -> AnyPage<Self> {
        let Some(play) = play else {
            return Box::new(Question::notice(
                Self::REFUSAL_SCREEN,
                "No hint",
                "There is no move to make.",
            ));
        };
        sight
            .view
            .state
            .suggest(&mut sight.story.cursor.borrow_mut(), &play);
        Box::new(Suggestion(play))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Board {
    Deciding,
    Waiting,
    Over,
}

impl<P: Plain> Page<PlainScreens<P>> for Board {
    fn name(&self, sight: &Sight<P>) -> &'static str {
        sight.view.state.screen_name()
    }

    fn stake(&self, input: Input, _: &Sight<P>) -> Stake {
        Stake::move_if(input == Input::A && *self != Self::Waiting)
    }

    fn press(&mut self, press: Press, sight: &Sight<P>) -> Reply<PlainScreens<P>> {
        match (*self, press.input) {
            (Self::Over, Input::A) if sight.seating.is_guest() => return Reply::Stay,
            (Self::Over, Input::A) => return Reply::Wish(Wish::Errand(NewGame)),
            (Self::Waiting, Input::A) => return Reply::Wish(Wish::Skip),
            _ => {}
        }
        let state = &sight.view.state;
        match state.press(&mut sight.story.cursor.borrow_mut(), press.input) {
            Answer::Stay => Reply::Stay,
            Answer::NewPage => Reply::replace(*self),
            Answer::Play(play) if *self == Self::Deciding && state.moves().contains(&play) => {
                Reply::Wish(Wish::Play(play))
            }
            Answer::Play(_) => Reply::Refuse,
        }
    }

    fn next_tick(&self, sight: &Sight<P>) -> Option<u32> {
        is_celebrating(sight)
            .then_some(TICKS_A_CONFETTI_FRAME - sight.news_age % TICKS_A_CONFETTI_FRAME)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight<P>) {
        draw_game(frame, sight, headline(sight));
        match self {
            Self::Deciding => {}
            Self::Waiting => widgets::hint_bar(frame, if sight.can_skip { "Skip" } else { "" }, ""),
            Self::Over if sight.seating.is_guest() => widgets::hint_bar(frame, "", ""),
            Self::Over => widgets::hint_bar(frame, "New game", ""),
        }
        if is_celebrating(sight) {
            widgets::confetti(frame, sight.news_age);
        }
    }
}

fn is_celebrating<P: Plain>(sight: &Sight<P>) -> bool {
    let has_won = |winner| sight.seating.is_own(winner);
    sight.news_age < CONFETTI_TICKS && sight.view.winner().is_some_and(has_won)
}

fn headline<P: Plain>(sight: &Sight<P>) -> Label {
    let name = |seat| PlainScreens::seat_name(seat, sight);
    let you = sight.seating.you();
    match (sight.view.on_turn(), sight.view.winner()) {
        (Some(seat), _) if you == Some(seat) => {
            Label::of(format_args!("Your turn, {}", name(seat)))
        }
        (Some(seat), _) => Label::of(format_args!("{} to play", name(seat))),
        (None, Some(seat)) if you == Some(seat) => Label::of("You win!"),
        (None, Some(seat)) => Label::of(format_args!("{} wins", name(seat))),
        (None, None) => Label::of("A draw"),
    }
}

fn draw_game<P: Plain>(frame: &mut Frame, sight: &Sight<P>, headline: Label) {
    let you = sight.seating.looking.map(|seat| seat.0);
    sight
        .view
        .state
        .draw(&sight.story.cursor.borrow(), frame, you);
    widgets::title_bar(frame, headline, "");
}

struct Suggestion<Move>(Move);

impl<P: Plain> Page<PlainScreens<P>> for Suggestion<P::Move> {
    fn name(&self, _: &Sight<P>) -> &'static str {
        "table-hint"
    }

    fn press(&mut self, press: Press, _: &Sight<P>) -> Reply<PlainScreens<P>> {
        match press.input {
            Input::A => Reply::CloseWith(Wish::Play(self.0.clone())),
            Input::B | Input::Move(_) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight<P>) {
        draw_game(frame, sight, Label::of("Hard would play this"));
        widgets::hint_bar(frame, "Play it", "Back");
    }
}

/// While the screen is passed on.
struct Cover(Seat);

impl<P: Plain> Page<PlainScreens<P>> for Cover {
    fn name(&self, _: &Sight<P>) -> &'static str {
        "table-cover"
    }

    fn stake(&self, input: Input, _: &Sight<P>) -> Stake {
        match input {
            Input::A => Stake::Secret,
            Input::B | Input::Move(_) => Stake::Nothing,
        }
    }

    fn press(&mut self, press: Press, _: &Sight<P>) -> Reply<PlainScreens<P>> {
        match press.input {
            Input::A => Reply::Wish(Wish::Uncover),
            Input::B | Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight<P>) {
        widgets::dialog(frame, "Pass to", &PlainScreens::seat_name(self.0, sight));
        widgets::hint_bar(frame, "Show", "");
    }
}
