//! What a table's site and the workshop's have in common: a screen, a pad and sounds.

use std::io::Cursor;

use http_body_util::{BodyExt, Limited};
use hyper::StatusCode;
use hyper_tungstenite::HyperWebsocket;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::server::Request;
use super::server::reply::{self, Response};
use crate::sound::{Cue, Mixer, Sound};

pub const SCRIPT: &str = "text/javascript; charset=utf-8";
pub const STYLE: &str = "text/css; charset=utf-8";

/// Of those that a browser sends.
const LARGEST_MESSAGE: usize = 1024;
const LARGEST_NOTATION: usize = 16 * 1024;
const SAMPLE_RATE: u32 = 24_000;
const LONGEST_SOUND_SECONDS: u32 = 8;

/// The files under `/page/` that both sites use. They hold nothing private.
pub fn shared_file(name: &str) -> Option<Response> {
    let (kind, text) = match name {
        "screen.js" => (SCRIPT, include_str!("page/screen.js")),
        "pad.js" => (SCRIPT, include_str!("page/pad.js")),
        "line.js" => (SCRIPT, include_str!("page/line.js")),
        "speaker.js" => (SCRIPT, include_str!("page/speaker.js")),
        "pad.css" => (STYLE, include_str!("page/pad.css")),
        "icon.png" => {
            let icon: &[u8] = include_bytes!("../../../assets/console/logo.png");
            return Some(reply::content("image/png", icon));
        }
        _ => return None,
    };
    Some(reply::content(kind, text))
}

/// The parts of a request's path.
pub fn path_of(request: &Request) -> Vec<String> {
    let parts = request
        .uri()
        .path()
        .split('/')
        .filter(|part| !part.is_empty());
    let decoded = |part| {
        percent_encoding::percent_decode_str(part)
            .decode_utf8_lossy()
            .into_owned()
    };
    parts.map(decoded).collect()
}

pub fn query_of<T: serde::de::DeserializeOwned>(request: &Request) -> Option<T> {
    serde_urlencoded::from_str(request.uri().query().unwrap_or_default()).ok()
}

/// `None` if it is longer than `most` bytes, or is cut short.
pub async fn body_of(request: Request, most: usize) -> Option<Vec<u8>> {
    let body = Limited::new(request.into_body(), most)
        .collect()
        .await
        .ok()?;
    Some(body.to_bytes().into())
}

/// Agrees to a WebSocket, and has `talk` run beside the server.
pub fn upgrade<Talk: Future<Output = ()> + Send + 'static>(
    request: Request,
    talk: impl FnOnce(HyperWebsocket) -> Talk,
) -> Response {
    let limits = WebSocketConfig::default()
        .read_buffer_size(4 * LARGEST_MESSAGE)
        .write_buffer_size(0)
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    match hyper_tungstenite::upgrade(request, Some(limits)) {
        Ok((response, socket)) => {
            tokio::spawn(talk(socket));
            response
        }
        Err(cause) => reply::refusal(StatusCode::BAD_REQUEST, cause.to_string()),
    }
}

/// The notation in a request's body, as a WAV file. A page then needs no synthesiser, and sounds as the handheld does.
pub async fn sound(request: Request) -> Response {
    let Some(notation) = body_of(request, LARGEST_NOTATION).await else {
        return reply::refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            "That is too long for a sound.",
        );
    };
    let sound = match String::from_utf8_lossy(&notation).parse::<Sound>() {
        Ok(sound) => sound,
        Err(mistake) => return reply::refusal(StatusCode::BAD_REQUEST, mistake.to_string()),
    };
    match tokio::task::spawn_blocking(move || wav_of(&sound)).await {
        Ok(Ok(wav)) => reply::content("audio/wav", wav),
        _ => reply::refusal(
            StatusCode::INTERNAL_SERVER_ERROR,
            "The sound could not be made.",
        ),
    }
}

fn wav_of(sound: &Sound) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut file, format)?;
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.obey(Cue::Effect(sound.tune().clone()));
    while !mixer.is_quiet() && wav.duration() < LONGEST_SOUND_SECONDS * SAMPLE_RATE {
        wav.write_sample(mixer.next_sample())?;
    }
    wav.finalize()?;
    Ok(file.into_inner())
}
