//! A proxy that speaks SOCKS5 and HTTP's CONNECT. Whatever host it is asked for, it connects to
//! that port on loopback, so a name that resolves nowhere is reached only through it.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use base64::prelude::{BASE64_STANDARD, Engine};

const SOCKS_VERSION: u8 = 5;
const NO_PASSWORD: u8 = 0;
const WITH_PASSWORD: u8 = 2;
const IPV4_ADDRESS: u8 = 1;

pub struct LoopbackProxy {
    pub address: String,
    tunnels: Arc<Mutex<Vec<String>>>,
}

/// What a client has asked for.
struct TunnelRequest {
    credentials: String,
    host: String,
    port: u16,
}

impl LoopbackProxy {
    pub fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap().to_string(),
            tunnels: Arc::default(),
        };

        let tunnels = proxy.tunnels.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let tunnels = tunnels.clone();
                thread::spawn(move || serve(client, &tunnels));
            }
        });
        proxy
    }

    /// Each one that was asked for, as `user:password@host`.
    pub fn tunnels(&self) -> Vec<String> {
        self.tunnels.lock().unwrap().clone()
    }
}

fn serve(mut client: TcpStream, tunnels: &Mutex<Vec<String>>) -> io::Result<()> {
    let wanted = match take(&mut client, 1)?[0] {
        SOCKS_VERSION => greet_socks(&mut client)?,
        _ => greet_http(&mut client)?,
    };
    let tunnel = format!("{}@{}", wanted.credentials, wanted.host);
    tunnels.lock().unwrap().push(tunnel);

    let server = TcpStream::connect((Ipv4Addr::LOCALHOST, wanted.port))?;
    let (from, to) = (client.try_clone()?, server.try_clone()?);
    thread::spawn(move || relay(from, to));
    relay(server, client)
}

fn relay(mut from: TcpStream, mut to: TcpStream) -> io::Result<()> {
    to.set_nodelay(true)?;
    io::copy(&mut from, &mut to)?;
    to.shutdown(Shutdown::Write)
}

fn take(client: &mut TcpStream, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; count];
    client.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// A length, and then that many bytes.
fn take_counted(client: &mut TcpStream) -> io::Result<String> {
    let length = take(client, 1)?[0];
    Ok(String::from_utf8(take(client, length.into())?).unwrap())
}

fn greet_socks(client: &mut TcpStream) -> io::Result<TunnelRequest> {
    let mut credentials = String::new();
    if take_counted(client)?.as_bytes().contains(&WITH_PASSWORD) {
        client.write_all(&[SOCKS_VERSION, WITH_PASSWORD])?;
        take(client, 1)?;
        credentials = format!("{}:{}", take_counted(client)?, take_counted(client)?);
        client.write_all(&[1, 0])?;
    } else {
        client.write_all(&[SOCKS_VERSION, NO_PASSWORD])?;
    }

    let host = match take(client, 4)?[3] {
        IPV4_ADDRESS => Ipv4Addr::from_octets(take(client, 4)?.try_into().unwrap()).to_string(),
        _ => take_counted(client)?,
    };
    let port = u16::from_be_bytes(take(client, 2)?.try_into().unwrap());

    client.write_all(&[SOCKS_VERSION, 0, 0, IPV4_ADDRESS, 0, 0, 0, 0, 0, 0])?;
    Ok(TunnelRequest {
        credentials,
        host,
        port,
    })
}

fn greet_http(client: &mut TcpStream) -> io::Result<TunnelRequest> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(take(client, 1)?[0].into());
    }

    let target = head.split(' ').nth(1).unwrap();
    let (host, port) = target.rsplit_once(':').unwrap();
    let encoded = head.lines().find_map(|line| line.split_once(": Basic "));
    let credentials = BASE64_STANDARD.decode(encoded.unwrap_or_default().1);

    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
    Ok(TunnelRequest {
        credentials: String::from_utf8(credentials.unwrap()).unwrap(),
        host: host.to_owned(),
        port: port.parse().unwrap(),
    })
}
