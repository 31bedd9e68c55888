//! The ways in which a job can end without being an error.

use anyhow::{Result, bail};
use hunch_clarify::Question;
use hunch_language::{Problem, Problems};
use hunch_system::Cancelled;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reply<T> {
    Done { value: T },
    Question { question: Question },
    CodeError { problems: Vec<Problem> },
    Cancelled,
}

/// The value of a step, or else returns its [`Question`] or its [`Problems`] as the job's reply.
#[macro_export]
macro_rules! or_reply {
    ($step:expr) => {
        match $step {
            Ok(value) => value,
            Err(early) => return Ok($crate::Reply::from(early)),
        }
    };
}

impl<T> Reply<T> {
    pub fn done(value: T) -> Reply<T> {
        Reply::Done { value }
    }

    /// Cancelling is the one thing that unwinds. Whoever started the job turns it back into a reply.
    pub fn or_cancelled(ended: Result<Reply<T>>) -> Result<Reply<T>> {
        ended.or_else(|error| if error.is::<Cancelled>() { Ok(Reply::Cancelled) } else { Err(error) })
    }

    /// Goes on with a job that is done so far.
    pub fn then<U>(self, next: impl FnOnce(T) -> Result<U>) -> Result<Reply<U>> {
        Ok(match self {
            Reply::Done { value } => Reply::done(next(value)?),
            Reply::Question { question } => Reply::Question { question },
            Reply::CodeError { problems } => Reply::CodeError { problems },
            Reply::Cancelled => Reply::Cancelled,
        })
    }

    /// For a caller with nobody to ask, and nowhere to show the compiler's errors.
    pub fn value(self) -> Result<T> {
        match self {
            Reply::Done { value } => Ok(value),
            Reply::Question { question } => bail!(question.text),
            Reply::CodeError { problems } => Err(Problems(problems).into()),
            Reply::Cancelled => Err(Cancelled.into()),
        }
    }
}

impl<T> From<Question> for Reply<T> {
    fn from(question: Question) -> Reply<T> {
        Reply::Question { question }
    }
}

impl<T> From<Problems> for Reply<T> {
    fn from(problems: Problems) -> Reply<T> {
        Reply::CodeError { problems: problems.0 }
    }
}
