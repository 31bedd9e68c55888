//! Why one attempt failed, and whether another could do better.

use reqwest::StatusCode;
use std::error::Error;
use std::time::Duration;

#[derive(Debug)]
pub struct Failure {
    pub(crate) cause: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// The connection could not be made, or broke.
    Broken,
    /// Nothing came for too long.
    Silent,
    /// With how long the server asked to be left alone.
    Busy(Option<Duration>),
    /// The same request would get the same answer.
    Refused,
}

impl Failure {
    pub(crate) fn new(cause: &str, kind: Kind) -> Failure {
        Failure { cause: cause.into(), kind }
    }

    /// An HTTP client's own message says only that a request failed. The reason is at the bottom of its chain.
    pub fn of(error: &(dyn Error + 'static)) -> Failure {
        let chain = std::iter::successors(Some(error), |&error| error.source());
        Failure::new(&chain.last().unwrap_or(error).to_string(), Kind::Broken)
    }

    pub fn of_status(status: StatusCode, retry_after: Option<Duration>) -> Failure {
        let passes =
            status.is_server_error() || matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
        Failure::new(
            &format!("the server answered {status}"),
            if passes { Kind::Busy(retry_after) } else { Kind::Refused },
        )
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        Failure::of(&error)
    }
}
