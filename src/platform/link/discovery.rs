//! Announcing a table by mDNS, and finding those that others announce. No secret is ever announced.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use quick_xml::escape::escape;

use super::lock;
use super::reach::machine_name;
use super::wire::tidy_name;

const KIND: &str = "_tiledeck._tcp";
const KIND_ON_THIS_NETWORK: &str = "_tiledeck._tcp.local.";
/// The package makes this, for the service to write. Where Avahi runs, a second responder is unreliable.
const AVAHI_FILE: &str = "/etc/avahi/services/tiledeck.service";
const AVAHI_SOCKET: &str = "/run/avahi-daemon/socket";
const MOST_TABLES: usize = 20;

/// It lasts until it is dropped.
pub enum Announcement {
    ByAvahi(File),
    ByOurselves(ServiceDaemon),
    /// The table can still be reached by its address.
    Failed,
}

impl Announcement {
    pub fn of(game: &str, address: SocketAddr) -> Self {
        if let Ok(file) = tell_avahi(game, address.port()) {
            return Self::ByAvahi(file);
        }
        let warn = |cause: &_| eprintln!("warning: the table is not announced: {cause}");
        announce(game, address)
            .inspect_err(warn)
            .map_or(Self::Failed, Self::ByOurselves)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // If either fails, others see a table that does not answer.
        match self {
            Self::ByAvahi(file) => drop(file.set_len(0)),
            Self::ByOurselves(daemon) => drop(daemon.shutdown()),
            Self::Failed => {}
        }
    }
}

/// Avahi reads the file whenever it is closed after writing. The one returned is for emptying it.
fn tell_avahi(game: &str, port: u16) -> io::Result<File> {
    std::fs::metadata(AVAHI_SOCKET)?;
    let open = || File::options().write(true).truncate(true).open(AVAHI_FILE);
    let kept = open()?;
    open()?.write_all(avahi_service(game, port).as_bytes())?;
    Ok(kept)
}

fn avahi_service(game: &str, port: u16) -> String {
    format!(
        "<service-group><name>{name}</name><service><type>{KIND}</type><port>{port}</port>\
         <txt-record>game={game}</txt-record></service></service-group>\n",
        name = escape(&machine_name()),
        game = escape(game),
    )
}

fn announce(game: &str, address: SocketAddr) -> mdns_sd::Result<ServiceDaemon> {
    let name = machine_name();
    // The machine's own name belongs to the system's responder.
    let host = format!("{name}-tiledeck.local.");
    let facts = [("game", game)];
    let service = if address.ip().is_unspecified() {
        ServiceInfo::new(
            KIND_ON_THIS_NETWORK,
            &name,
            &host,
            (),
            address.port(),
            &facts[..],
        )?
        .enable_addr_auto()
    } else {
        ServiceInfo::new(
            KIND_ON_THIS_NETWORK,
            &name,
            &host,
            address.ip(),
            address.port(),
            &facts[..],
        )?
    };
    let daemon = ServiceDaemon::new()?;
    daemon.register(service)?;
    Ok(daemon)
}

#[derive(Clone)]
pub struct Found {
    pub machine: String,
    pub game: String,
    pub address: SocketAddr,
}

impl Found {
    fn of(service: &ResolvedService) -> Option<Self> {
        let ip = service
            .get_addresses_v4()
            .into_iter()
            .min_by_key(|ip| (ip.is_loopback(), *ip))?;
        Some(Self {
            machine: tidy_name(&mdns_sd::instance_name_unescaped(service.get_fullname())),
            game: tidy_name(service.get_property_val_str("game")?),
            address: (ip, service.get_port()).into(),
        })
    }
}

/// A search for tables, which goes on until it is dropped.
pub struct Search {
    daemon: ServiceDaemon,
    /// By their full names.
    tables: Arc<Mutex<BTreeMap<String, Found>>>,
}

impl Search {
    pub fn start(on_change: impl Fn() + Send + 'static) -> mdns_sd::Result<Self> {
        let daemon = ServiceDaemon::new()?;
        let news = daemon.browse(KIND_ON_THIS_NETWORK)?;
        let search = Self {
            daemon,
            tables: Arc::default(),
        };
        let tables = Arc::clone(&search.tables);
        std::thread::spawn(move || {
            for event in news.iter() {
                let mut tables = lock(&tables);
                match event {
                    ServiceEvent::ServiceResolved(service) if tables.len() < MOST_TABLES => {
                        let name = service.get_fullname().to_owned();
                        tables.extend(Found::of(&service).map(|found| (name, found)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(tables.remove(&name)),
                    _ => continue,
                }
                on_change();
            }
        });
        Ok(search)
    }

    pub fn tables(&self) -> Vec<Found> {
        lock(&self.tables).values().cloned().collect()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // This fails only if it has ended already.
        let _ = self.daemon.shutdown();
    }
}

#[test]
fn a_games_title_stays_text_in_avahis_file() {
    let file = avahi_service("Cat & <Mouse>", 8474);
    assert!(
        file.contains("<port>8474</port><txt-record>game=Cat &amp; &lt;Mouse&gt;</txt-record>")
    );
}
