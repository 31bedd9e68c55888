//! A web server on the loopback address, for the tests of whatever downloads.

use sha2::{Digest, Sha256};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;

pub struct Server {
    pub address: String,
    starts: mpsc::Receiver<usize>,
}

impl Server {
    /// Serves each file at any path that ends in its name, and hangs up after `per_request` bytes.
    pub fn of(files: &[(&str, &[u8])], per_request: usize) -> Server {
        let files: Vec<_> = files.iter().map(|(name, bytes)| (format!("{name} HTTP"), bytes.to_vec())).collect();
        let (listener, (started, starts)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let address = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let range = head.iter().find_map(|line| line.strip_prefix("range: bytes=")?.split('-').next());
                let from = range.map_or(0, |from| from.parse().unwrap());
                let (status, rest) = match files.iter().find(|(name, _)| head[0].contains(name)) {
                    None => (404, &[][..]),
                    Some((_, bytes)) if from >= bytes.len() => (416, &[][..]),
                    Some((_, bytes)) => (if range.is_some() { 206 } else { 200 }, &bytes[from..]),
                };
                write!(stream, "HTTP/1.1 {status} \r\ncontent-length: {}\r\nconnection: close\r\n\r\n", rest.len())
                    .unwrap();
                if head[0].starts_with("GET") && status < 300 {
                    started.send(from).unwrap();
                    stream.write_all(&rest[..rest.len().min(per_request)]).unwrap();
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
