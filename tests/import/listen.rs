//! `kote import --listen`, on a port that the system picks.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use super::*;
use crate::support::Sandbox;

const EXTENSION: &str =
    "Origin: chrome-extension://abcdefghijklmnop\r\nContent-Type: application/json";

struct Listening {
    child: Child,
    stderr: BufReader<ChildStderr>,
    port: u16,
}

impl Listening {
    fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(&["import", "--listen", "--port", "0"]);
        let mut child = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap());
        let mut line = String::new();
        stderr.read_line(&mut line).unwrap();
        let digits = line
            .split("127.0.0.1:")
            .nth(1)
            .expect(&line)
            .chars()
            .take_while(char::is_ascii_digit);
        Self {
            child,
            stderr,
            port: digits.collect::<String>().parse().unwrap(),
        }
    }

    /// The status of the answer.
    fn send(&self, request: &str) -> u16 {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(!answer.to_lowercase().contains("access-control"));
        answer[9..12].parse().unwrap()
    }

    fn request(&self, headers: &str, body: &str) -> String {
        let (port, length) = (self.port, body.len());
        format!(
            "POST / HTTP/1.1\r\nHost: localhost:{port}\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
    }

    fn finish(&mut self) -> (Option<i32>, String) {
        let mut said = String::new();
        self.stderr.read_to_string(&mut said).unwrap();
        (self.child.wait().unwrap().code(), said)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn what_a_web_page_sends_is_refused_and_the_extension_is_received() {
    let sandbox = Sandbox::new();
    let mut kote = Listening::start(&sandbox);
    let good = kote.request(EXTENSION, COMPANION);
    let refused = [
        (
            good.replace("chrome-extension://abcdefghijklmnop", "https://page.test"),
            403,
        ),
        (
            good.replace(
                "chrome-extension://abcdefghijklmnop",
                "http://localhost:3000",
            ),
            403,
        ),
        (
            good.replace("chrome-extension://abcdefghijklmnop", "null"),
            403,
        ),
        (good.replace("Host: localhost", "Host: page.test"), 403),
        (good.replace("POST", "OPTIONS"), 403),
        (kote.request("Content-Type: text/plain", COMPANION), 403),
        (
            kote.request(EXTENSION, "")
                .replace("Length: 0", "Length: 99999999999"),
            413,
        ),
        (kote.request(EXTENSION, "{}"), 400),
        ("hello\r\n\r\n".to_owned(), 400),
    ];
    for (request, status) in &refused {
        assert_eq!(kote.send(request), *status, "{request}");
    }
    assert!(!sandbox.path("problems").exists());

    assert_eq!(kote.send(&good), 200);
    let (code, said) = kote.finish();
    assert_eq!(code, Some(0), "{said}");
    assert!(said.contains("https://page.test"), "{said}");
    assert_eq!(
        example(&sandbox, "baekjoon-90002", 1),
        ["2\n10 7\n", "17\n"]
    );
}

#[test]
fn one_bad_problem_of_a_contest_does_not_stop_the_rest() {
    let sandbox = Sandbox::new();
    let mut kote = Listening::start(&sandbox);
    let task = COMPANION.replace("\"size\": 1", "\"size\": 3");
    let interactive = task.replace("\"interactive\": false", "\"interactive\": true");
    for body in [task.clone(), interactive, task.replace("90002", "90004")] {
        assert_eq!(kote.send(&kote.request(EXTENSION, &body)), 200);
    }
    let (code, said) = kote.finish();
    assert_eq!(code, Some(2));
    assert!(said.contains("interactive"), "{said}");
    assert!(
        sandbox.path("problems/baekjoon-90002").exists()
            && sandbox.path("problems/baekjoon-90004").exists()
    );
}

#[test]
fn a_port_in_use_is_an_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    refuses(
        &Sandbox::new(),
        &["import", "--listen", "--port", &port],
        "cannot listen",
    );
}
