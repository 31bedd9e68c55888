//! The ways in which a job can end without being an error.

use anyhow::Result;
use hunch_clarify::Question;
use hunch_java::Problem;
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

/// Ends a job early. It travels as an error so that `?` carries it, and [`reply`] takes it out again.
#[derive(Debug)]
pub enum Interruption {
    Question(Question),
    CodeError(Vec<Problem>),
}

impl std::fmt::Display for Interruption {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Interruption::Question(question) => f.write_str(&question.text),
            Interruption::CodeError(problems) => {
                f.write_str("The code does not compile.")?;
                problems.iter().take(1).try_for_each(|p| write!(f, " {}, line {}: {}", p.file, p.line, p.message))
            }
        }
    }
}

impl std::error::Error for Interruption {}

/// Does a job, and turns an [`Interruption`] or a cancel into its reply.
pub fn reply<T>(job: impl FnOnce() -> Result<T>) -> Result<Reply<T>> {
    match job().map_err(anyhow::Error::downcast::<Interruption>) {
        Ok(value) => Ok(Reply::Done { value }),
        Err(Ok(Interruption::Question(question))) => Ok(Reply::Question { question }),
        Err(Ok(Interruption::CodeError(problems))) => Ok(Reply::CodeError { problems }),
        Err(Err(error)) if error.is::<Cancelled>() => Ok(Reply::Cancelled),
        Err(Err(error)) => Err(error),
    }
}
