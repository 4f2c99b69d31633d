//! A match at which every person shares the handheld. This is what a game keeps and saves.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Match, Screens, Sight, Viewer, Wish};
use crate::console::pages::Page;
use crate::gfx::Frame;
use crate::{Context, Input};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sitting<S: Screens> {
    #[serde(rename = "match")]
    game: Match<S::Rules>,
    #[serde(rename = "bookmark")]
    presence: Presence<S>,
    #[serde(default)]
    preferences: S::Preferences,
}

/// Of a viewer, only its bookmark is saved.
enum Presence<S: Screens> {
    Away(Option<S::Bookmark>),
    Seated(Box<Viewer<S>>),
}

impl<S: Screens> Presence<S> {
    fn bookmark(&self) -> Option<S::Bookmark> {
        match self {
            Self::Away(bookmark) => bookmark.clone(),
            Self::Seated(viewer) => viewer.bookmark(),
        }
    }
}

impl<S: Screens> Serialize for Presence<S> {
    fn serialize<O: Serializer>(&self, output: O) -> Result<O::Ok, O::Error> {
        self.bookmark().serialize(output)
    }
}

impl<'de, S: Screens> Deserialize<'de> for Presence<S> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Option::deserialize(input).map(Self::Away)
    }
}

impl<S: Screens> Sitting<S> {
    /// Nothing happens until it is [taken up](Self::take_up).
    pub fn new(game: Match<S::Rules>, bookmark: Option<S::Bookmark>) -> Self {
        Self {
            game,
            presence: Presence::Away(bookmark),
            preferences: S::Preferences::default(),
        }
    }

    /// Puts another match in this one's place, to be taken up in turn.
    pub fn begin(&mut self, game: Match<S::Rules>) {
        self.game = game;
        self.presence = Presence::Away(None);
    }

    pub fn preferences(&self) -> S::Preferences {
        self.preferences
    }

    pub fn prefer(&mut self, preferences: S::Preferences) {
        self.preferences = preferences;
        if let Presence::Seated(viewer) = &mut self.presence {
            viewer.prefer(preferences);
        }
    }

    /// Puts the match on the screen, and sets its bots going.
    pub fn take_up(&mut self, cx: &mut Context) {
        let viewer = Viewer::new(
            self.game.people(),
            self.bookmark(),
            self.preferences,
            &mut self.game,
            cx,
        );
        self.presence = Presence::Seated(Box::new(viewer));
        self.move_on(cx);
    }

    /// Lets go of all that is needed only on the screen.
    pub fn put_down(&mut self) {
        self.game.stop();
        self.presence = Presence::Away(self.bookmark());
    }

    pub fn game(&self) -> &Match<S::Rules> {
        &self.game
    }

    /// However it ends from here on, it is not counted.
    pub fn leave_out_of_records(&mut self) {
        self.game.leave_out_of_records();
    }

    pub fn bookmark(&self) -> Option<S::Bookmark> {
        self.presence.bookmark()
    }

    pub fn sight(&self) -> Option<&Sight<S>> {
        self.viewer().map(Viewer::sight)
    }

    pub fn screen_name(&self) -> &'static str {
        self.viewer()
            .map_or(S::THINKING_SCREEN, Viewer::screen_name)
    }

    pub fn can_advise(&self) -> bool {
        self.viewer()
            .is_some_and(|viewer| viewer.can_advise(&self.game))
    }

    pub fn press(&mut self, input: Input, cx: &mut Context) -> Option<S::Errand> {
        self.with_viewer(cx, |viewer, game, cx| viewer.press(input, game, cx))?
    }

    /// Does what a page could have asked for.
    pub fn grant(&mut self, wish: Wish<S>, cx: &mut Context) {
        self.with_viewer(cx, |viewer, game, cx| viewer.grant(wish, game, cx));
    }

    pub fn open<P: Page<S> + 'static>(
        &mut self,
        page: impl FnOnce(&Sight<S>) -> P,
        cx: &mut Context,
    ) {
        self.with_viewer(cx, |viewer, _, cx| viewer.open(page(viewer.sight()), cx));
    }

    /// Closes whatever the player is only looking at.
    pub fn close_extras(&mut self, cx: &mut Context) {
        self.with_viewer(cx, |viewer, _, cx| viewer.close_extras(cx));
    }

    pub fn hint(&mut self, cx: &mut Context) {
        self.with_viewer(cx, Viewer::hint);
    }

    pub fn job_done(&mut self, cx: &mut Context) {
        self.with_viewer(cx, Viewer::job_done);
    }

    pub fn next_tick(&self) -> Option<u32> {
        let viewer = self.viewer()?;
        let of_match = self.game.next_tick().filter(|_| !viewer.is_looking_away());
        viewer.next_tick().into_iter().chain(of_match).min()
    }

    pub fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        self.with_viewer(cx, |viewer, game, cx| {
            viewer.tick(elapsed, game, cx);
            if !viewer.is_looking_away() {
                game.tick(elapsed);
            }
        });
    }

    pub fn draw(&self, frame: &mut Frame) {
        if let Some(viewer) = self.viewer() {
            viewer.draw(frame);
        }
    }

    fn viewer(&self) -> Option<&Viewer<S>> {
        match &self.presence {
            Presence::Away(_) => None,
            Presence::Seated(viewer) => Some(viewer),
        }
    }

    /// Has the viewer do something, and then lets the game move on.
    fn with_viewer<T>(
        &mut self,
        cx: &mut Context,
        act: impl FnOnce(&mut Viewer<S>, &mut Match<S::Rules>, &mut Context) -> T,
    ) -> Option<T> {
        let Presence::Seated(viewer) = &mut self.presence else {
            return None;
        };
        let outcome = act(viewer, &mut self.game, cx);
        self.move_on(cx);
        Some(outcome)
    }

    /// With nobody else at the table, the game waits while the player looks something up.
    fn move_on(&mut self, cx: &mut Context) {
        let Presence::Seated(viewer) = &mut self.presence else {
            return;
        };
        while !viewer.is_looking_away() {
            self.game.advance(cx);
            let moves = self.game.record().log().len();
            viewer.follow(&mut self.game, cx);
            let has_viewer_moved = self.game.record().log().len() > moves;
            if !has_viewer_moved {
                break;
            }
        }
    }
}
