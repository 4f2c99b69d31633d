//! `tiledeck host` and `tiledeck join`, and the network options of the console itself.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use clap::{Args, ValueEnum};
use serde_json::json;
use tempfile::TempDir;

use super::{Options, Outcome, console, play, print_line, wrong_usage};
use crate::console::guests::BadSeats;
use crate::console::seats::{Level, Occupant, occupant_name};
use crate::console::{Cartridge, Console, Setup, live, saves};
use crate::files;
use crate::platform::link::script::{self, Guest};
use crate::platform::link::{self, Address, Reach, TableDoor};
use crate::platform::pi::board::Board;
use crate::platform::script::Script;

#[derive(Args)]
pub struct Network {
    /// Where to listen when a table or the workshop is opened; port 0 is any [default: 0.0.0.0:8474, and 8475 for the workshop]
    #[arg(long, global = true, value_name = "ADDR", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// A further name that browsers may know this machine by, such as a proxy's. It can be given more than once
    #[arg(long, global = true, value_name = "NAME")]
    allow_host: Vec<String>,
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok();
    let address = found.and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    address.ok_or_else(|| "it should be an address and a port, such as 0.0.0.0:8474".to_owned())
}

impl Network {
    pub fn reach(&self) -> Reach {
        Reach {
            address: self.listen,
            names: self.allow_host.clone(),
        }
    }
}

/// Gives a console with a screen its door, and *Join* and *Workshop* in its launcher.
pub fn link_up(setup: &mut Setup, reach: Reach) {
    let join = link::Join {
        reach,
        address: None,
        name: None,
    };
    link_up_with(setup, join);
}

fn link_up_with(setup: &mut Setup, join: link::Join) {
    let reach = join.reach.clone();
    setup.links.door = Some(Box::new(TableDoor::attended(reach.clone())));
    setup.links.apps.push(Box::new(join));
    #[cfg(feature = "workshop")]
    setup.links.apps.push(super::workshop::app(setup, reach));
}

#[derive(Args)]
#[command(
    after_help = "Example: tiledeck host --game island --seats guest,guest,hard --data-dir table"
)]
pub struct Host {
    /// Who takes each seat, separated by commas. A table that is resumed keeps its own [default: as at the last table]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    seats: Vec<Seat>,
    /// Start a new game with a new secret, even if the data folder has one in progress
    #[arg(long)]
    new: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Seat {
    Guest,
    Easy,
    Normal,
    Hard,
    /// Only in Rails
    Expert,
}

impl From<Seat> for Occupant {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Guest => Self::Guest,
            Seat::Easy => Self::Bot(Level::Easy),
            Seat::Normal => Self::Bot(Level::Normal),
            Seat::Hard => Self::Bot(Level::Hard),
            Seat::Expert => Self::Bot(Level::Expert),
        }
    }
}

impl Host {
    pub fn run(self, options: &Options, games: Vec<Cartridge>) -> Outcome {
        if !self.seats.is_empty() && !self.seats.contains(&Seat::Guest) {
            return Err(wrong_usage("at least one of the --seats must be a guest's"));
        }
        let data_dir = options.data_dir()?;
        std::fs::create_dir_all(&data_dir)
            .map_err(|cause| format!("cannot keep the table in {}: {cause}", data_dir.display()))?;
        let setup = options.setup(games, &data_dir, options.seed_or_random())?;
        #[cfg(unix)]
        crate::platform::quit_on_signals(setup.events.sender.clone())?;
        let mut console = Console::new(setup, Duration::ZERO);
        self.lay_table(&mut console)?;

        let (herald, heard) = mpsc::channel();
        let door = TableDoor::unattended(options.network.reach(), move |url| {
            drop(herald.send(url.to_owned()))
        });
        console.open_door(Box::new(door))?;
        print_line(&json!({ "url": heard.try_recv()? }))?;
        live::keep_running(console, |_| ());
        Ok(())
    }

    fn lay_table(&self, console: &mut Console) -> Outcome {
        let wanted: Vec<Occupant> = self.seats.iter().map(|&seat| seat.into()).collect();
        let seated = match console.lay_table(&wanted, self.new) {
            Ok(seated) => seated,
            Err(in_use @ BadSeats::InUse) => return Err(in_use.into()),
            Err(mistake) => return Err(wrong_usage(mistake)),
        };
        if !wanted.is_empty() && seated != wanted {
            let names: Vec<&str> = seated
                .into_iter()
                .map(|seat| occupant_name(Some(seat)))
                .collect();
            let names = names.join(",").to_lowercase();
            eprintln!(
                "note: the game in progress goes on with its own seats, {names}. Add --new to start another"
            );
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Join {
    /// The address that the host shows or prints
    url: String,
    /// Run a script in real time, with no screen; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// What the host sees you as [default: this machine's name]
    #[arg(long)]
    name: Option<String>,
}

impl Join {
    pub fn run(self, options: &Options, games: Vec<Cartridge>) -> Outcome {
        let address: Address = self.url.parse()?;
        if let Some(script) = &self.script {
            return self.run_script(script, address, options);
        }
        let join = link::Join {
            reach: options.network.reach(),
            address: Some(address),
            name: self.name,
        };
        console::run(options, games, |setup| {
            setup.links.opening_app = Some(setup.links.apps.len());
            link_up_with(setup, join);
        })
    }

    fn run_script(&self, path: &Path, address: Address, options: &Options) -> Outcome {
        let text = files::read_text(path, play::SCRIPT_MEGABYTES)?;
        let script = Script::parse(&files::name_of(path), &text)?;
        let board = options.board.as_deref().map(Board::load).transpose()?;
        let scratch = TempDir::with_prefix("tiledeck-")?;
        let data_dir = options.data_dir.as_deref().unwrap_or(scratch.path());
        let guest = Guest {
            name: self.name.clone().unwrap_or_else(link::machine_name),
            screen: board.map_or(super::options::SMALLER_SCREEN, |board| board.size),
            data_dir: data_dir.to_owned(),
        };
        let mut inputs = saves::kept_files(data_dir);
        inputs.push(path.to_owned());
        Ok(script::play(
            &script,
            address,
            guest,
            &inputs,
            &mut std::io::stdout().lock(),
        )?)
    }
}
