//! Sound on Linux, by feeding `aplay`. It has a thread of its own, so no fault of the player's can hold a game up.

use std::io::{self, ErrorKind, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use rustix::pipe::fcntl_setpipe_size;

use crate::console::Cues;
use crate::sound::{Cue, Mixer, SAMPLE_RATE};

/// The PWM driver's shortest. The pipe and the player each hold one, and the card five: 70 ms in all.
const PERIOD: Duration = Duration::from_millis(10);
const PERIODS_IN_CARD: u32 = 5;
const FRAMES_IN_PERIOD: usize = SAMPLE_RATE as usize / 100;
/// The same 16 bits for each side.
const BYTES_IN_FRAME: usize = 4;
/// A pipe of one page has room only when it is empty, so each period is mixed at the last moment.
const PIPE_BYTES: usize = 4096;
/// A player that reads whatever it is given is still kept no further ahead than this.
const LONGEST_LEAD: Duration = Duration::from_millis(60);
/// A card's clock may run a little faster than ours.
const CLOCK_TOLERANCE: Duration = Duration::from_micros(10);

/// Starting a player takes a Pi a while and can pop, so it is kept between one press and the next.
const CLOSE_AFTER_QUIET: Duration = Duration::from_millis(1500);
const STUCK_AFTER: Duration = Duration::from_secs(2);
const REST_AFTER_FAILURE: Duration = Duration::from_secs(3);
const PERIODS_TO_DRAIN: u32 = 15;

/// Plays on the ALSA card of this name, or on the default one, for as long as the result is kept.
pub fn start(card: Option<String>) -> Cues {
    let (sender, cues) = mpsc::channel();
    let feeder = Feeder {
        card,
        cues,
        mixer: Mixer::new(SAMPLE_RATE),
    };
    std::thread::spawn(move || feeder.run());
    sender
}

struct Feeder {
    card: Option<String>,
    cues: Receiver<(Duration, Cue)>,
    mixer: Mixer,
}

impl Feeder {
    /// After a failure, the next cue tries again. Only the first is reported.
    fn run(mut self) {
        let mut has_warned = false;
        while let Ok((_, cue)) = self.cues.recv() {
            self.mixer.obey(cue);
            if self.mixer.is_quiet() {
                continue;
            }
            if let Err(cause) = self.play_until_quiet() {
                if !std::mem::replace(&mut has_warned, true) {
                    let _ = writeln!(
                        io::stderr(),
                        "warning: there is no sound: {}",
                        explain(&cause)
                    );
                }
                std::thread::sleep(REST_AFTER_FAILURE);
                self.take_cues();
                self.mixer.forget_effects();
            }
        }
    }

    fn play_until_quiet(&mut self) -> io::Result<()> {
        let mut player = Player::start(self.card.as_deref())?;
        let mut quiet_for = Duration::ZERO;
        while quiet_for < CLOSE_AFTER_QUIET {
            player.wait_for_room()?;
            if !self.take_cues() {
                break;
            }
            quiet_for = if self.mixer.is_quiet() {
                quiet_for + PERIOD
            } else {
                Duration::ZERO
            };
            player.feed(&mut self.mixer)?;
        }
        Ok(())
    }

    /// Returns whether the console is still there.
    fn take_cues(&mut self) -> bool {
        loop {
            match self.cues.try_recv() {
                Ok((_, cue)) => self.mixer.obey(cue),
                Err(end) => return end == TryRecvError::Empty,
            }
        }
    }
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::NotFound => "aplay is missing. Run `sudo apt install alsa-utils`".into(),
        ErrorKind::BrokenPipe => "aplay stopped. `aplay -l` lists the cards that it can use".into(),
        ErrorKind::TimedOut => "aplay is stuck".into(),
        _ => format!("aplay cannot be used: {cause}"),
    }
}

struct Player {
    /// It comes first, so that it is closed before the process is waited for.
    pipe: ChildStdin,
    _process: Process,
    /// When all that it has been given would have been played.
    horizon: Instant,
}

impl Player {
    fn start(card: Option<&str>) -> io::Result<Self> {
        let mut command = Command::new("aplay");
        command.args(["-q", "-t", "raw", "-f", "S16_LE", "-c", "2"]);
        command.args(["-r", &SAMPLE_RATE.to_string()]);
        command.args(["-F", &PERIOD.as_micros().to_string()]);
        command.args(["-B", &(PERIOD * PERIODS_IN_CARD).as_micros().to_string()]);
        if let Some(card) = card {
            command.args(["-D", &format!("plughw:{card}")]);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut process = Process(command.spawn()?);
        let pipe = process.0.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        fcntl_setfl(&pipe, OFlags::NONBLOCK)?;
        fcntl_setpipe_size(&pipe, PIPE_BYTES)?;
        Ok(Self {
            pipe,
            _process: process,
            horizon: Instant::now(),
        })
    }

    fn wait_for_room(&self) -> io::Result<()> {
        let lead = self.horizon.saturating_duration_since(Instant::now());
        std::thread::sleep(lead.saturating_sub(LONGEST_LEAD));
        let patience = Timespec::try_from(STUCK_AFTER).map_err(io::Error::other)?;
        let wait = || {
            poll(
                &mut [PollFd::new(&self.pipe, PollFlags::OUT)],
                Some(&patience),
            )
        };
        match rustix::io::retry_on_intr(wait)? {
            0 => Err(ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }

    fn feed(&mut self, mixer: &mut Mixer) -> io::Result<()> {
        let mut frames = [[0; BYTES_IN_FRAME]; FRAMES_IN_PERIOD];
        for frame in &mut frames {
            let [low, high] = mixer.next_sample().to_le_bytes();
            *frame = [low, high, low, high];
        }
        self.horizon = self.horizon.max(Instant::now()) + PERIOD - CLOCK_TOLERANCE;
        self.pipe.write_all(frames.as_flattened())
    }
}

/// Once dropped it has a moment to end by itself. The card is free before another is started.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        for _ in 0..PERIODS_TO_DRAIN {
            if !matches!(self.0.try_wait(), Ok(None)) {
                return;
            }
            std::thread::sleep(PERIOD);
        }
        // Either fails only if it has ended after all.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
