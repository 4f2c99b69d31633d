//! Why the workshop did not do something, as the page shows it.

use hyper::StatusCode;

use crate::files::library::LibraryError;
use crate::platform::link::server::reply::{self, Response};

pub type Outcome<T = Response> = Result<T, Refusal>;

pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn because(reason: impl ToString) -> Self {
        Self(StatusCode::BAD_REQUEST, reason.to_string())
    }

    pub fn not_found() -> Self {
        Self(StatusCode::NOT_FOUND, "There is no such thing here.".into())
    }

    pub fn too_large(megabytes: u64) -> Self {
        Self(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("That is larger than the limit of {megabytes} MB."),
        )
    }

    pub fn into_response(self) -> Response {
        reply::refusal(self.0, self.1)
    }
}

impl From<LibraryError> for Refusal {
    fn from(error: LibraryError) -> Self {
        let status = match error {
            LibraryError::NoSuchGame { .. } => StatusCode::NOT_FOUND,
            LibraryError::Unwritable { .. } => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, error.to_string())
    }
}

impl From<std::io::Error> for Refusal {
    fn from(cause: std::io::Error) -> Self {
        Self(
            StatusCode::INTERNAL_SERVER_ERROR,
            format!("The data folder cannot be used: {cause}"),
        )
    }
}

pub fn json(value: serde_json::Value) -> Outcome {
    Ok(reply::content("application/json", value.to_string()))
}

pub fn done() -> Outcome {
    json(serde_json::json!({}))
}
