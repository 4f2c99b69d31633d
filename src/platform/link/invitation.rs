//! Showing people the way here: a QR code and an address, or first a network to reach them by.

use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use qrcodegen::{QrCode, QrCodeEcc};

use super::hotspot::{Hotspot, Standing};
use super::reach::public_address;
use crate::console::Event;
use crate::gfx::{Frame, Point, Rectangle, Style, palette, rect, widgets};

/// The white square. A usual code has 29 modules, and they are then half a millimetre wide.
const CODE_SIDE: i32 = 175;
const CODE_TOP: i32 = 3;
const QUIET_MODULES: i32 = 3;
const FIRST_LINE_TOP: i32 = 180;
const SECOND_LINE_TOP: i32 = 203;
const ASIDE_MARGIN: i32 = 3;
const LONGEST_FAULT: usize = 150;

#[derive(Clone)]
pub struct Invitation {
    listening: SocketAddr,
    secret: String,
    hotspot: Arc<Hotspot>,
    events: Sender<Event>,
    /// The host has gone on from the hotspot's own code.
    has_shown_wifi: bool,
    /// The latest code and its text. Making one takes a Pi Zero longer than a frame.
    code: RefCell<Option<(String, QrCode)>>,
}

/// What must be shown.
enum Step {
    NoNetwork(Option<String>),
    Starting,
    JoinWifi { name: String, password: String },
    Come(SocketAddr),
}

impl Invitation {
    pub fn new(listening: SocketAddr, secret: &str, events: Sender<Event>) -> Self {
        Self {
            listening,
            secret: secret.to_owned(),
            hotspot: Hotspot::shared(),
            events,
            has_shown_wifi: false,
            code: RefCell::default(),
        }
    }

    fn url_at(&self, address: SocketAddr) -> String {
        format!("http://{address}/{}", self.secret)
    }

    /// With no network, it is one that works on this machine.
    pub fn url_or_local(&self) -> String {
        let local = (Ipv4Addr::LOCALHOST, self.listening.port()).into();
        self.url_at(public_address(self.listening).unwrap_or(local))
    }

    fn step(&self) -> Step {
        match (self.hotspot.standing(), public_address(self.listening)) {
            (Standing::Starting, _) => Step::Starting,
            (Standing::On { name, password }, _) if !self.has_shown_wifi => {
                Step::JoinWifi { name, password }
            }
            (_, Some(address)) => Step::Come(address),
            (Standing::Failed(fault), None) => Step::NoNetwork(Some(fault)),
            (_, None) => Step::NoNetwork(None),
        }
    }

    /// Takes a press of A if there is a step before the address. Returns whether there was.
    pub fn go_on(&mut self) -> bool {
        match self.step() {
            Step::NoNetwork(_) => self.hotspot.start(self.events.clone()),
            Step::Starting => {}
            Step::JoinWifi { .. } => self.has_shown_wifi = true,
            Step::Come(_) => return false,
        }
        true
    }

    /// Draws the whole screen. `hints` are for A, once the address shows, and for B. Returns the room beside the
    /// address's code, if that is what shows.
    pub fn draw(&self, frame: &mut Frame, title: &str, hints: (&str, &str)) -> Option<Rectangle> {
        let (a_label, b_label) = hints;
        let mut notice = |heading, message: &str, a_label| {
            widgets::page(frame, title, "");
            widgets::dialog(frame, heading, message);
            widgets::hint_bar(frame, a_label, b_label);
            None
        };
        match self.step() {
            Step::NoNetwork(None) => notice(
                "No Wi-Fi",
                "The handheld can make a network of its own.",
                "Hotspot",
            ),
            Step::NoNetwork(Some(fault)) => notice(
                "No hotspot",
                &format!("{fault:.LONGEST_FAULT$}"),
                "Try again",
            ),
            Step::Starting => notice("Hotspot", "Starting…", ""),
            Step::JoinWifi { name, password } => {
                let code = format!("WIFI:T:WPA;S:{name};P:{password};;");
                let left = (frame.width() - CODE_SIDE) / 2;
                self.draw_code(
                    frame,
                    left,
                    &code,
                    &format!("Wi-Fi: {name}"),
                    &format!("Password: {password}"),
                );
                widgets::hint_bar(frame, "Next", b_label);
                None
            }
            Step::Come(address) => {
                let advice = "Scan, or type it in a browser";
                self.draw_code(
                    frame,
                    0,
                    &self.url_at(address),
                    &address.to_string(),
                    advice,
                );
                widgets::hint_bar(frame, a_label, b_label);
                let left = CODE_SIDE + ASIDE_MARGIN;
                Some(rect(left, CODE_TOP, frame.width() - left, CODE_SIDE))
            }
        }
    }

    fn draw_code(
        &self,
        frame: &mut Frame,
        left: i32,
        text: &str,
        first_line: &str,
        second_line: &str,
    ) {
        let mut kept = self.code.borrow_mut();
        if kept.as_ref().is_none_or(|(known, _)| known != text) {
            let code = QrCode::encode_text(text, QrCodeEcc::Low).ok();
            *kept = code.map(|code| (text.to_owned(), code));
        }
        frame.fill(rect(left, CODE_TOP, CODE_SIDE, CODE_SIDE), palette::WHITE);
        if let Some((_, code)) = &*kept {
            draw_modules(frame, code, Point::new(left, CODE_TOP));
        }
        let width = frame.width();
        let style = Style::body(palette::GOLD)
            .centered()
            .fitted(first_line, width);
        frame.text_in(first_line, rect(0, FIRST_LINE_TOP, width, 22), style);
        let middle = Point::new(width / 2, SECOND_LINE_TOP);
        frame.text(second_line, middle, Style::small(palette::MIST).centered());
    }
}

fn draw_modules(frame: &mut Frame, code: &QrCode, corner: Point) {
    let side = CODE_SIDE / (code.size() + 2 * QUIET_MODULES);
    let margin = (CODE_SIDE - side * code.size()) / 2;
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let at = corner + Point::new(margin + x * side, margin + y * side);
            frame.fill(rect(at.x, at.y, side, side), palette::BLACK);
        }
    }
}
