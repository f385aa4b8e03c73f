//! A loopback HTTP server that answers as told, fails as told, and remembers what it was asked.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::Value;

#[derive(Clone, Default)]
pub struct Answer {
    status: u16,
    body: Vec<u8>,
    headers: Vec<(String, String)>,
    delay: Duration,
    /// Close the connection after this much of the reply.
    cut_at: Option<fn(usize) -> usize>,
}

impl Answer {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status,
            body: body.into(),
            ..Self::default()
        }
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self::new(status, body.to_string())
    }

    pub fn dropped() -> Self {
        Self {
            cut_at: Some(|_| 0),
            ..Self::default()
        }
    }

    pub fn stalled() -> Self {
        Self::dropped().after(Duration::from_secs(60))
    }

    pub fn cut(self) -> Self {
        Self {
            cut_at: Some(|length| length - 3),
            ..self
        }
    }

    /// `None` unless it is a success with JSON.
    pub fn document(&self) -> Option<Value> {
        serde_json::from_slice(&self.body)
            .ok()
            .filter(|_| self.status == 200)
    }

    pub fn edited(self, change: impl Fn(&mut Value)) -> Self {
        let mut body = serde_json::from_slice(&self.body).unwrap();
        change(&mut body);
        Self {
            body: body.to_string().into(),
            ..self
        }
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    pub fn header(mut self, name: &str, value: impl ToString) -> Self {
        self.headers.push((name.to_owned(), value.to_string()));
        self
    }
}

impl From<Value> for Answer {
    fn from(body: Value) -> Self {
        Self::json(200, body)
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub target: String,
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
}

impl Request {
    pub fn path(&self) -> &str {
        self.target.split('?').next().unwrap()
    }

    pub fn query(&self, name: &str) -> Option<String> {
        let pairs = url::form_urlencoded::parse(self.target.split_once('?')?.1.as_bytes());
        pairs
            .into_iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    }
}

type Handler = Arc<dyn Fn(&Request) -> Answer + Send + Sync>;

type Tamperer = Arc<dyn Fn(Answer) -> Answer + Send + Sync>;

#[derive(Default)]
struct State {
    routes: HashMap<String, Handler>,
    once: HashMap<String, VecDeque<Answer>>,
    tampering: Option<(String, Tamperer)>,
    requests: Vec<Request>,
    connections: usize,
    in_flight: usize,
    most_in_flight: usize,
}

#[derive(Clone)]
pub struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let shared = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let server = shared.clone();
                server.state.lock().unwrap().connections += 1;
                thread::spawn(move || server.serve(stream));
            }
        });
        server
    }

    /// Answers `path`, whatever its query.
    pub fn set(&self, path: &str, answer: impl Into<Answer>) {
        let answer = answer.into();
        self.route(path, move |_| answer.clone());
    }

    pub fn route(&self, path: &str, handler: impl Fn(&Request) -> Answer + Send + Sync + 'static) {
        self.state
            .lock()
            .unwrap()
            .routes
            .insert(path.to_owned(), Arc::new(handler));
    }

    /// Gives this answer once, before the usual one.
    pub fn once(&self, path: &str, answer: impl Into<Answer>) {
        self.state
            .lock()
            .unwrap()
            .once
            .entry(path.to_owned())
            .or_default()
            .push_back(answer.into());
    }

    /// Changes the JSON that `path` answers with.
    pub fn edit(&self, path: &str, change: impl Fn(&mut Value) + Send + Sync + 'static) {
        let before = self.state.lock().unwrap().routes[path].clone();
        self.route(path, move |request| before(request).edited(&change));
    }

    /// Changes the answers for one path, or with a final `/` for all below it, until told to stop.
    pub fn tamper(&self, prefix: &str, change: impl Fn(Answer) -> Answer + Send + Sync + 'static) {
        self.state.lock().unwrap().tampering = Some((prefix.to_owned(), Arc::new(change)));
    }

    pub fn stop_tampering(&self) {
        self.state.lock().unwrap().tampering = None;
    }

    /// The requests so far whose path starts with `prefix`.
    pub fn requests(&self, prefix: &str) -> Vec<Request> {
        self.state
            .lock()
            .unwrap()
            .requests
            .iter()
            .filter(|request| request.path().starts_with(prefix))
            .cloned()
            .collect()
    }

    pub fn connections(&self) -> usize {
        self.state.lock().unwrap().connections
    }

    pub fn most_in_flight(&self) -> usize {
        self.state.lock().unwrap().most_in_flight
    }

    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        let mut reader = BufReader::new(stream.try_clone()?);
        loop {
            let answer = self.answer(read_request(&mut reader)?);
            let mut head = format!("HTTP/1.1 {} X\r\n", answer.status);
            let length = ("Content-Length".to_owned(), answer.body.len().to_string());
            let has_length = answer.headers.iter().any(|(name, _)| *name == length.0);
            for (name, value) in answer
                .headers
                .iter()
                .chain((!has_length).then_some(&length))
            {
                head += &format!("{name}: {value}\r\n");
            }
            let bytes = [head.as_bytes(), b"\r\n", &answer.body].concat();
            match answer.cut_at {
                Some(cut_at) => return stream.write_all(&bytes[..cut_at(bytes.len())]),
                None => stream.write_all(&bytes)?,
            }
        }
    }

    fn answer(&self, request: Request) -> Answer {
        let mut state = self.state.lock().unwrap();
        state.requests.push(request.clone());
        state.in_flight += 1;
        state.most_in_flight = state.most_in_flight.max(state.in_flight);
        let once = state
            .once
            .get_mut(request.path())
            .and_then(VecDeque::pop_front);
        let route = state.routes.get(request.path()).cloned();
        let tampering = state.tampering.clone();
        drop(state);

        let mut answer = once
            .or_else(|| Some(route?(&request)))
            .unwrap_or(Answer::new(404, "<!DOCTYPE html>Not found"));
        if let Some((prefix, tamper)) = tampering
            && is_under(request.path(), &prefix)
        {
            answer = tamper(answer);
        }
        thread::sleep(answer.delay);
        self.state.lock().unwrap().in_flight -= 1;
        answer
    }
}

fn is_under(path: &str, wanted: &str) -> bool {
    path == wanted || (wanted.ends_with('/') && path.starts_with(wanted))
}

fn read_request(reader: &mut impl BufRead) -> io::Result<Request> {
    let mut lines = reader.by_ref().lines();
    let first = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
    let mut words = first.split(' ').map(str::to_owned);
    let (method, target) = words
        .next()
        .zip(words.next())
        .ok_or(io::ErrorKind::InvalidData)?;
    let header = |line: String| {
        line.split_once(": ")
            .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
    };
    let headers: HashMap<_, _> = lines.map_while(Result::ok).map_while(header).collect();
    let mut body = Vec::new();
    reader
        .take(
            headers
                .get("content-length")
                .map_or(0, |length| length.parse().unwrap()),
        )
        .read_to_end(&mut body)?;
    Ok(Request {
        method,
        target,
        headers,
        body,
    })
}
