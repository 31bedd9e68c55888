//! Messages on a pipe: a four-byte big-endian length, then that much JSON.

use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};

const MAX_BYTES: usize = 64 << 20;

/// What a child sends: any number of events, then `Done` or `Error`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Frame<E, D> {
    Event(E),
    Done(D),
    Error(String),
}

pub fn write(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    if body.len() > MAX_BYTES {
        return Err(too_long());
    }
    to.write_all(&(body.len() as u32).to_be_bytes())?;
    to.write_all(&body)?;
    to.flush()
}

pub fn read(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    from.read_exact(&mut length)?;
    let length = u32::from_be_bytes(length) as usize;
    if length > MAX_BYTES {
        return Err(too_long());
    }
    let mut body = vec![0; length];
    from.read_exact(&mut body)?;
    Ok(body)
}

fn too_long() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "a message is over the limit of 64 MiB")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_and_any_cut_is_an_error() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let text: String = (0..random.usize(..40)).map(|_| random.char(..)).collect();
            let mut pipe = Vec::new();
            write(&mut pipe, &text).unwrap();
            let body = read(&mut pipe.as_slice()).unwrap();
            assert_eq!(serde_json::from_slice::<String>(&body).unwrap(), text);
            assert!(read(&mut &pipe[..random.usize(..pipe.len())]).is_err());
        }
    }

    #[test]
    fn stray_output_is_not_taken_for_a_length() {
        assert_eq!(read(&mut &b"Error occurred"[..]).unwrap_err().kind(), io::ErrorKind::InvalidData);
    }
}
