//! The binary in a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use nix::pty::{Winsize, openpty};

use super::User;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
}

impl Terminal {
    pub fn start(user: &User, line: &str, columns: u16) -> Self {
        let pty = openpty(
            &Winsize {
                ws_row: 24,
                ws_col: columns,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
            None,
        )
        .unwrap();
        // The copies are closed on exec; the originals would leak into other tests' children and
        // stay open there.
        let [mut screen, keyboard, slave] =
            [&pty.master, &pty.master, &pty.slave].map(|fd| File::from(fd.try_clone().unwrap()));
        drop(pty);
        let mut command = user.command(line);
        if command.get_envs().all(|(name, _)| name != "TERM") {
            command.env("TERM", "xterm-256color");
        }
        let child = command
            .stdin(slave.try_clone().unwrap())
            .stdout(slave.try_clone().unwrap())
            .stderr(slave)
            .spawn()
            .unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            child,
            keyboard,
            output,
            seen: Vec::new(),
        }
    }

    fn screen(&self) -> String {
        String::from_utf8_lossy(&self.seen).replace("\r\n", "\n")
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !plain(&self.screen()).contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.seen.extend(bytes),
                Err(_) => panic!("no `{text}` in:\n{}", self.screen()),
            }
        }
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        // A prompt is printed just before the terminal is set up to read its answer.
        std::thread::sleep(Duration::from_millis(200));
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The exit code, and all that was written, escape codes included.
    pub fn finish(&mut self) -> (Option<i32>, String) {
        for _ in 0..PATIENCE.as_millis() / 100 {
            let status = self.child.try_wait().unwrap();
            loop {
                match (self.output.recv_timeout(Duration::from_millis(100)), status) {
                    (Ok(bytes), _) => self.seen.extend(bytes),
                    (Err(_), Some(status)) => return (status.code(), self.screen()),
                    (Err(RecvTimeoutError::Disconnected), None) => {
                        return (self.child.wait().unwrap().code(), self.screen());
                    }
                    (Err(RecvTimeoutError::Timeout), None) => break,
                }
            }
        }
        panic!("still running:\n{}", self.screen());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn plain(screen: &str) -> String {
    anstream::adapter::strip_str(screen).to_string()
}
