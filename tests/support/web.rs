//! The real `kote web`, and a client that speaks plain HTTP to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use super::Sandbox;

pub struct Served {
    pub child: Child,
    /// `127.0.0.1:PORT`.
    pub host: String,
    /// `/SECRET/`.
    pub base: String,
    pub locale: &'static str,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// The lines of a call's answer.
#[derive(Debug)]
pub struct Notices(pub Vec<Value>);

impl Served {
    pub fn new(sandbox: &Sandbox) -> Self {
        Self::by(sandbox.command(&["web", "--port", "0", "--no-open"]))
    }

    pub fn by(mut command: Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let address = address.trim().strip_prefix("http://").unwrap();
        let (host, base) = address.split_at(address.find('/').unwrap());
        Self {
            child,
            host: host.into(),
            base: base.into(),
            locale: "en",
        }
    }

    /// HTTP/1.0, so that the answer has no chunks and ends with the connection.
    pub fn send(&self, method_and_path: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers: String = headers.iter().map(|it| format!("{it}\r\n")).collect();
        let request = format!("{method_and_path} HTTP/1.0\r\n{headers}\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn ask(&self, method_and_path: &str, headers: &[&str], body: &str) -> Reply {
        Reply::read(self.send(method_and_path, headers, body))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask(
            &format!("GET {}{path}", self.base),
            &[&format!("Host: {}", self.host)],
            "",
        )
    }

    /// Starts a call, which is cancelled when the stream is dropped.
    pub fn begin(&self, name: &str, arguments: &Value) -> TcpStream {
        let body = arguments.to_string();
        let headers = [
            &format!("Host: {}", self.host),
            &format!("Content-Length: {}", body.len()),
            &format!("Kote-Locale: {}", self.locale),
            "Content-Type: application/json",
        ];
        self.send(&format!("POST {}api/{name}", self.base), &headers, &body)
    }

    #[track_caller]
    pub fn call(&self, name: &str, arguments: Value) -> Notices {
        let reply = Reply::read(self.begin(name, &arguments));
        assert_eq!(reply.status, 200, "{}", reply.body);
        Notices(
            reply
                .body
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect(),
        )
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut whole = String::new();
        stream.read_to_string(&mut whole).unwrap();
        let (head, body) = whole.split_once("\r\n\r\n").unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            head: head.into(),
            body: body.into(),
        }
    }
}

impl Notices {
    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.0
            .iter()
            .filter_map(|notice| notice.get(kind))
            .collect()
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> &Value {
        self.all(kind)
            .pop()
            .unwrap_or_else(|| panic!("no {kind} in {self:#?}"))
    }

    /// The cause of the error that ended the call.
    #[track_caller]
    pub fn error(&self) -> &str {
        self.last("error")["cause"].as_str().unwrap()
    }
}
