//! Plays a script as a guest, in real time.

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;

pub use super::client::Guest;
use super::client::{Address, Client, News, Standing};
use super::wire::Word;
use crate::console::input::Buttons;
use crate::console::{Button, PRESS_DOWN, PRESS_UP};
use crate::platform::script::{PlayError, Script, Step, shoot};

/// For a table that has never answered, which is most likely a wrong address.
const FIRST_PATIENCE: Duration = Duration::from_secs(5);
/// For a host to come back, or to answer a knock.
const PATIENCE: Duration = Duration::from_secs(60);
/// A script of nothing but questions must not look like a flood.
const BETWEEN_QUESTIONS: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("cannot reach a table at {machine}: {cause}")]
    Unreachable { machine: String, cause: String },
    #[error("the table at {machine} says: {reason}")]
    SentAway { machine: String, reason: String },
    #[error(transparent)]
    Play(#[from] PlayError),
}

/// No picture is written over one of the `inputs`.
pub fn play(
    script: &Script,
    address: Address,
    guest: Guest,
    inputs: &[PathBuf],
    out: &mut impl Write,
) -> Result<(), JoinError> {
    let mut player = Player::sit_down(address, guest)?;
    for (line, step) in script.steps() {
        match step {
            Step::Press(buttons) => {
                for button in buttons {
                    player.hold(button, PRESS_DOWN)?;
                }
            }
            Step::Hold(button, time) => player.hold(button, time)?,
            Step::Wait(time) => std::thread::sleep(time),
            Step::Shot(path) => {
                player.state()?;
                let frame = player.client.seen().frame.clone();
                shoot(&frame, path, inputs).map_err(|cause| PlayError::Shot { line, cause })?;
            }
            Step::State => writeln!(out, "{}", player.state()?).map_err(PlayError::Output)?,
        }
    }
    // The answer shows that every press has arrived. A script may also end by leaving the table.
    match player.state() {
        Ok(_) | Err(JoinError::SentAway { .. }) => Ok(()),
        Err(error) => Err(error),
    }
}

struct Player {
    client: Client,
    machine: String,
    /// `Some` is an answer, and `None` a change of standing or picture.
    news: Receiver<Option<Value>>,
    buttons: Buttons,
    start: Instant,
}

impl Player {
    fn sit_down(address: Address, guest: Guest) -> Result<Self, JoinError> {
        let (sender, news) = channel();
        let tell = move |news| match news {
            News::State(state) => drop(sender.send(Some(state))),
            News::Changed => drop(sender.send(None)),
            News::YourTurn | News::Sound(_) => {}
        };
        let player = Self {
            machine: address.machine.clone(),
            client: Client::start(address, guest, tell),
            news,
            buttons: Buttons::new(Duration::ZERO),
            start: Instant::now(),
        };
        player.wait_for_seat(FIRST_PATIENCE)?;
        player.state()?;
        Ok(player)
    }

    fn wait_for_seat(&self, patience: Duration) -> Result<(), JoinError> {
        let began = Instant::now();
        let machine = self.machine.clone();
        loop {
            let standing = self.client.seen().standing.clone();
            let patience = if standing == Standing::Knocking {
                PATIENCE
            } else {
                patience
            };
            let cause = match standing {
                Standing::Seated => return Ok(()),
                Standing::SentAway(reason) => return Err(JoinError::SentAway { machine, reason }),
                Standing::Seeking(cause) => cause.unwrap_or_else(|| "no answer".into()),
                Standing::Knocking => "nobody has answered the knock".into(),
            };
            let Some(time_left) = patience.checked_sub(began.elapsed()) else {
                return Err(JoinError::Unreachable { machine, cause });
            };
            // Whatever comes, or if nothing does, the standing is looked at again.
            let _ = self.news.recv_timeout(time_left);
        }
    }

    /// Once it has come, the picture is as new as it is. It is asked for again if the line breaks.
    fn state(&self) -> Result<Value, JoinError> {
        loop {
            std::thread::sleep(BETWEEN_QUESTIONS);
            self.wait_for_seat(PATIENCE)?;
            self.news.try_iter().for_each(drop);
            self.client.say(Word::Ask);
            while self.client.seen().standing == Standing::Seated {
                match self.news.recv_timeout(PATIENCE) {
                    Ok(Some(state)) => return Ok(state),
                    Ok(None) => {}
                    Err(_) => break,
                }
            }
        }
    }

    fn hold(&mut self, button: Button, time: Duration) -> Result<(), JoinError> {
        self.wait_for_seat(PATIENCE)?;
        let pressed_at = self.start.elapsed();
        if let Some(signal) = self.buttons.close(button.into(), pressed_at) {
            self.client.say(Word::press(signal, 0));
        }
        self.wait_until(pressed_at + time);
        self.buttons.open(button.into(), pressed_at + time);
        self.wait_until(pressed_at + time + PRESS_UP);
        Ok(())
    }

    /// Sends the repeats and holds that fall due on the way.
    fn wait_until(&mut self, end: Duration) {
        while let Some(due) = self.buttons.next_due().filter(|&due| due <= end) {
            std::thread::sleep(due.saturating_sub(self.start.elapsed()));
            if let Some(signal) = self.buttons.fire(due) {
                self.client.say(Word::press(signal, self.buttons.repeats()));
            }
        }
        std::thread::sleep(end.saturating_sub(self.start.elapsed()));
    }
}
