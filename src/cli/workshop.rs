//! `tiledeck workshop`, and *Workshop* in the launcher.

use std::sync::Arc;

use serde_json::json;

use super::{Options, Outcome, library_of, print_line};
use crate::console::app::App;
use crate::console::{Cartridge, Event, Setup};
use crate::platform::link::Reach;
use crate::platform::workshop::{Bench, Switch, Workshop};

fn bench(games: &[Cartridge], data_dir: &std::path::Path, seed: u64) -> Bench {
    let library = library_of(games, data_dir);
    let built_in = games
        .iter()
        .copied()
        .filter(|game| !game.is_found)
        .collect();
    Bench::new(library.clone(), built_in, Arc::new(library), seed)
}

/// It listens on the port after the table's.
pub fn app(setup: &Setup, mut reach: Reach) -> Box<dyn App> {
    if let Some(address) = reach.address.as_mut().filter(|address| address.port() != 0) {
        address.set_port(address.port().wrapping_add(1));
    }
    Box::new(Switch::new(
        bench(&setup.games, setup.store.data_dir(), setup.seed),
        reach,
    ))
}

/// It does not take the data folder, so a console can run beside it.
pub fn run(options: &Options, games: Vec<Cartridge>) -> Outcome {
    let bench = bench(&games, &options.data_dir()?, options.seed_or_random());
    let (events, heard) = std::sync::mpsc::channel();
    #[cfg(unix)]
    crate::platform::quit_on_signals(events.clone())?;
    let workshop = Workshop::open(Arc::new(bench), &options.network.reach(), None, events)?;
    print_line(&json!({ "url": workshop.invitation.url_or_local() }))?;
    heard.iter().find(|event| matches!(event, Event::Quit));
    Ok(())
}
