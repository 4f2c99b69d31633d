//! Where the console listens, and by which address others find it there.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

/// Those of containers and virtual machines, which no phone can reach.
const INNER_NETWORKS: [&str; 4] = ["docker", "br-", "virbr", "veth"];

#[derive(Clone, Default)]
pub struct Reach {
    /// `None` is every network, on the usual port if that is free.
    pub address: Option<SocketAddr>,
    /// Further names that browsers may know this machine by.
    pub names: Vec<String>,
}

impl Reach {
    /// For a script, which must neither announce nor look for anything.
    pub fn this_machine() -> Self {
        Self {
            address: Some((Ipv4Addr::LOCALHOST, 0).into()),
            names: Vec::new(),
        }
    }

    pub fn is_local(&self) -> bool {
        self.address
            .is_some_and(|address| address.ip().is_loopback())
    }

    /// Where the port is ours to choose, `last_port` is tried first, so that pages that are open find us again.
    pub fn listen(&self, usual_port: u16, last_port: u16) -> Result<TcpListener, String> {
        let everywhere = IpAddr::from(Ipv4Addr::UNSPECIFIED);
        let (ip, ports) = match self.address {
            Some(address) if address.port() != 0 => (address.ip(), vec![address.port()]),
            Some(address) => (address.ip(), vec![last_port, 0]),
            None if last_port == 0 => (everywhere, vec![usual_port, 0]),
            None => (everywhere, vec![last_port, usual_port, 0]),
        };
        let choices: Vec<SocketAddr> = ports.iter().map(|&port| (ip, port).into()).collect();
        let refusal = |cause: io::Error| format!("cannot listen on {}: {cause}", choices[0]);
        TcpListener::bind(choices.as_slice()).map_err(refusal)
    }
}

/// The address to give out for a listener. `None` while this machine is on no network.
pub fn public_address(listening: SocketAddr) -> Option<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return Some(listening);
    }
    let is_usable = |interface: &if_addrs::Interface| {
        let is_inner = INNER_NETWORKS
            .iter()
            .any(|name| interface.name.starts_with(name));
        interface.ip().is_ipv4()
            && !interface.is_loopback()
            && !interface.is_link_local()
            && !is_inner
    };
    let usable = if_addrs::get_if_addrs().ok()?.into_iter().filter(is_usable);
    let wireless_first = usable.min_by_key(|interface| !interface.name.starts_with("wl"))?;
    Some((wireless_first.ip(), listening.port()).into())
}

/// This machine's name, without any domain.
pub fn machine_name() -> String {
    let name = gethostname::gethostname().to_string_lossy().to_lowercase();
    name.split('.').next().unwrap_or_default().to_owned()
}
