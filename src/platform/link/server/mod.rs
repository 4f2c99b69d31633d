//! The HTTP server of a table and of the workshop. It runs on a thread of its own, for as long as it is kept.

mod allowance;
mod crowd;
mod guards;
pub mod reply;

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::oneshot;

pub use self::allowance::{Allowance, Allowances};
use self::crowd::Crowd;
use self::guards::Guards;
use self::reply::Response;
use super::reach::public_address;
use crate::console::Event;

const CONNECTIONS_A_SECOND: u32 = 400;
/// For sounds, and the workshop's files.
const MOST_HELPER_THREADS: usize = 3;
const HEADERS_WITHIN: Duration = Duration::from_secs(5);
const LARGEST_BUFFER: usize = 16 * 1024;
/// After a failure to accept, such as for want of file handles.
const BREATHER: Duration = Duration::from_millis(100);
const LOOK_AT_NETWORK_EVERY: Duration = Duration::from_secs(2);

pub type Request = hyper::Request<Incoming>;

/// What a server serves. It is asked only for requests that have passed the guards.
pub trait Site: Send + Sync + 'static {
    /// For one request and its answer. A WebSocket keeps its own time.
    const LONGEST_EXCHANGE: Duration;

    fn answer(&self, request: Request, from: IpAddr) -> impl Future<Output = Response> + Send;
}

pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// `names` are further names for this machine. `events` is told when the address to give out changes.
    pub fn start(
        listener: TcpListener,
        names: &[String],
        site: impl Site,
        events: Sender<Event>,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MOST_HELPER_THREADS)
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let service = Arc::new((Guards::new(names), site));
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    _ = stopped => {}
                    () = accept(listener, service) => {}
                    () = watch_network(address, events) => {}
                }
            });
            runtime.shutdown_background();
        });
        let running = Some((stop, thread));
        Ok(Self { address, running })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

/// It waits until the port is free again.
impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A panic there has been reported already, and has closed the port too.
            let _ = thread.join();
        }
    }
}

async fn accept<S: Site>(listener: tokio::net::TcpListener, service: Arc<(Guards, S)>) {
    let mut crowd = Crowd::default();
    let mut allowance = Allowance::new(CONNECTIONS_A_SECOND, CONNECTIONS_A_SECOND);
    loop {
        allowance.wait().await;
        match listener.accept().await {
            Ok((stream, from)) => {
                let exchange = exchange(stream, from.ip(), Arc::clone(&service));
                let task = tokio::spawn(tokio::time::timeout(S::LONGEST_EXCHANGE, exchange));
                crowd.add(from.ip(), task.abort_handle());
                // It gets to read its request before a flood behind it can push it out.
                tokio::task::yield_now().await;
            }
            Err(_) => tokio::time::sleep(BREATHER).await,
        }
    }
}

async fn exchange<S: Site>(stream: TcpStream, from: IpAddr, service: Arc<(Guards, S)>) {
    let (guards, site) = &*service;
    let answer = |request: Request| async move {
        let response = match guards.check(request.headers()) {
            Ok(()) => site.answer(request, from).await,
            Err(refusal) => reply::refusal(hyper::StatusCode::FORBIDDEN, refusal),
        };
        Ok::<_, Infallible>(response)
    };
    // Both fail only for a connection that has broken, and then there is nobody to tell.
    let _ = stream.set_nodelay(true);
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS_WITHIN)
        .max_buf_size(LARGEST_BUFFER)
        .serve_connection(TokioIo::new(stream), service_fn(answer))
        .with_upgrades()
        .await;
}

/// Wi-Fi often comes up after the console does.
async fn watch_network(listening: SocketAddr, events: Sender<Event>) {
    let mut known = public_address(listening);
    loop {
        tokio::time::sleep(LOOK_AT_NETWORK_EVERY).await;
        let found = public_address(listening);
        if std::mem::replace(&mut known, found) != found {
            // This fails only once the console has ended.
            let _ = events.send(Event::Redraw);
        }
    }
}
