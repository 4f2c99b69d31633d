//! A match with its viewers: the handheld, and any guests. This is what a game keeps and saves.

mod guests;

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::options::OptionsPage;
use super::{Match, Screens, Viewer};
use crate::console::guests::Table;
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
    /// By seat.
    #[serde(skip)]
    guests: BTreeMap<usize, Viewer<S>>,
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
            guests: BTreeMap::new(),
        }
    }

    /// Puts another match in this one's place, to be taken up in turn.
    pub fn begin(&mut self, game: Match<S::Rules>) {
        self.game = game;
        self.presence = Presence::Away(None);
        self.guests.clear();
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
            self.game.hosts(),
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
        self.guests.clear();
    }

    /// For the console to seat guests at, while it is taken up.
    pub fn as_table(&self) -> Option<&dyn Table> {
        self.viewer().is_some().then_some(self)
    }

    pub fn as_table_mut(&mut self) -> Option<&mut dyn Table> {
        self.viewer().is_some().then_some(self)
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

    pub fn screen_name(&self) -> &'static str {
        self.viewer()
            .map_or(S::THINKING_SCREEN, Viewer::screen_name)
    }

    pub fn summary(&self) -> serde_json::Value {
        let summary = self.viewer().map(|viewer| viewer.summary(&self.game));
        summary.unwrap_or_default()
    }

    pub fn pause_items(&self) -> Vec<&'static str> {
        self.labels_for(self.viewer())
    }

    fn labels_for(&self, viewer: Option<&Viewer<S>>) -> Vec<&'static str> {
        let items = viewer
            .into_iter()
            .flat_map(|viewer| viewer.pause_items(&self.game));
        items.map(|item| item.label).collect()
    }

    pub fn pause_item(&mut self, label: &str, cx: &mut Context) {
        self.with_viewer(cx, |viewer, game, cx| viewer.choose(label, game, cx));
    }

    pub fn press(&mut self, input: Input, cx: &mut Context) -> Option<S::Errand> {
        self.with_viewer(cx, |viewer, game, cx| viewer.press(input, game, cx))?
    }

    /// The page on how the computer players behave, which is for the host alone.
    pub fn show_options(&mut self, cx: &mut Context) {
        self.with_viewer(cx, |viewer, _, cx| {
            viewer.close_extras(cx);
            viewer.open(OptionsPage::default(), cx);
        });
    }

    pub fn hint(&mut self, cx: &mut Context) {
        self.with_viewer(cx, Viewer::hint);
    }

    pub fn job_done(&mut self, cx: &mut Context) {
        self.with_viewer(cx, Viewer::job_done);
    }

    pub fn next_tick(&self) -> Option<u32> {
        let viewer = self.viewer()?;
        let sets_pace = !self.game.has_guests() && !viewer.is_looking_away();
        let of_match = self.game.next_tick().filter(|_| sets_pace);
        viewer.next_tick().into_iter().chain(of_match).min()
    }

    /// With guests, the match's own time comes through [`Table`], so that it goes on while the host pauses.
    pub fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        self.with_viewer(cx, |viewer, game, cx| {
            viewer.tick(elapsed, game, cx);
            if !game.has_guests() && !viewer.is_looking_away() {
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
        self.preferences = viewer.sight().preferences;
        self.move_on(cx);
        Some(outcome)
    }

    /// With nobody else at the table, the game waits while the player looks something up.
    fn move_on(&mut self, cx: &mut Context) {
        if self.game.has_guests() {
            return self.move_on_together(cx);
        }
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
