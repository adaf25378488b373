//! The peak of memory under traffic that GitHub did not sign.

use crate::memory;
use crate::sandbox::hooks::signature;
use crate::support::*;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const BODIES: usize = 40;
const BODY_BYTES: usize = 25_000_000;
/// More than the service keeps, and within this process's usual limit on open files.
const STALLED: usize = 900;
const BYTES_BEFORE_STALLING: usize = 60_000;
const PATIENCE: Duration = Duration::from_secs(15);

pub fn measure() {
    let false_signature = format!("x-hub-signature-256: {}\r\n", signature("another secret", b""));
    large_bodies("no signature", "");
    large_bodies("a false signature", &false_signature);
    stalled_connections(&false_signature);
}

fn large_bodies(kind: &str, headers: &str) {
    let (team, body) = (Team::new(), vec![b' '; BODY_BYTES]);
    let url = team.service().url.clone();
    std::thread::scope(|scope| {
        for _ in 0..BODIES {
            scope.spawn(|| {
                // An answer and a reset both end it.
                let _ = send(&url, headers, &body).read_exact(&mut [0]);
            });
        }
    });
    let peak = memory::peak(team.service().child.id());
    println!("Memory under {BODIES} bodies of 25 MB with {kind}: {peak:.0} MiB at the peak");
}

fn stalled_connections(headers: &str) {
    let (team, start) = (Team::new(), vec![b' '; BYTES_BEFORE_STALLING]);
    let url = team.service().url.clone();
    let _open: Vec<TcpStream> = (0..STALLED).map(|_| send(&url, headers, &start)).collect();
    let asked = Instant::now();
    let mut answer = [0; 12];
    send(&url, "", &[])
        .read_exact(&mut answer)
        .expect("a new connection is answered");
    let (waited, peak) = (asked.elapsed(), memory::peak(team.service().child.id()));
    println!("Memory under {STALLED} stalled connections: {peak:.0} MiB at the peak; a new one waited {waited:.1?}");
}

/// Announces a webhook of the largest size, and sends as much of `body` as the service takes.
fn send(url: &str, headers: &str, body: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).expect("the service listens");
    stream.set_read_timeout(Some(PATIENCE)).expect("it is not zero");
    stream.set_write_timeout(Some(PATIENCE)).expect("it is not zero");
    let head = format!("POST /webhook HTTP/1.1\r\nhost: x\r\ncontent-length: {BODY_BYTES}\r\n{headers}\r\n");
    let _ = stream.write_all(head.as_bytes()).and_then(|()| stream.write_all(body));
    stream
}
