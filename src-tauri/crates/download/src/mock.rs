//! A web server on the loopback address, for the tests of whatever downloads.

use sha2::{Digest, Sha256};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;

/// What poor Wi-Fi or a busy server does to one request.
#[derive(Clone, Copy)]
pub enum Fault {
    /// Sends this many bytes, and then nothing.
    Stall(usize),
    /// Hangs up without an answer.
    Drop,
    /// Answers 429, perhaps with the seconds to wait.
    Busy(Option<u64>),
}

pub struct Server {
    pub address: String,
    starts: mpsc::Receiver<usize>,
}

impl Server {
    /// Serves each file at any path that ends in its name, and hangs up after `per_request` bytes.
    pub fn of(files: &[(&str, &[u8])], per_request: usize) -> Server {
        Server::faulty(files, per_request, &[])
    }

    /// The first requests meet these faults, one each.
    pub fn faulty(files: &[(&str, &[u8])], per_request: usize, faults: &[Fault]) -> Server {
        let (mut faults, mut stalled) = (Vec::from(faults).into_iter(), Vec::new());
        let files: Vec<_> = files.iter().map(|(name, bytes)| (format!("{name} HTTP"), bytes.to_vec())).collect();
        let (listener, (started, starts)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let address = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let fault = faults.next();
                if let Some(Fault::Busy(seconds)) = fault {
                    let wait = seconds.map(|seconds| format!("retry-after: {seconds}\r\n")).unwrap_or_default();
                    let _ = write!(stream, "HTTP/1.1 429 \r\n{wait}content-length: 0\r\nconnection: close\r\n\r\n");
                }
                if head.is_empty() || matches!(fault, Some(Fault::Drop | Fault::Busy(_))) {
                    continue;
                }
                let range = head.iter().find_map(|line| line.strip_prefix("range: bytes=")?.split('-').next());
                let from = range.map_or(0, |from| from.parse().unwrap());
                let (status, rest) = match files.iter().find(|(name, _)| head[0].contains(name)) {
                    None => (404, &[][..]),
                    Some((_, bytes)) if from >= bytes.len() => (416, &[][..]),
                    Some((_, bytes)) => (if range.is_some() { 206 } else { 200 }, &bytes[from..]),
                };
                let length = rest.len();
                let _ = write!(stream, "HTTP/1.1 {status} \r\ncontent-length: {length}\r\nconnection: close\r\n\r\n");
                if head[0].starts_with("GET") && status < 300 {
                    let _ = started.send(from);
                    if let Some(Fault::Stall(bytes)) = fault {
                        let _ = stream.write_all(&rest[..bytes]);
                        stalled.push(stream);
                        continue;
                    }
                    let _ = stream.write_all(&rest[..length.min(per_request)]);
                    // The client must read these bytes before it sees the end.
                    std::thread::sleep(std::time::Duration::from_millis(50));
                }
            }
        });
        Server { address, starts }
    }

    /// The first byte of each download so far.
    pub fn starts(&self) -> Vec<usize> {
        self.starts.try_iter().collect()
    }
}

pub fn checksum(bytes: &[u8]) -> String {
    hunch_system::hex(&Sha256::digest(bytes))
}
