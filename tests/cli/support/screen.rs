//! The binary on an emulated screen, for what redraws itself or is taken away from its terminal.
//!
//! The terminal does not control the process, so closing it sends no SIGHUP. That is how a program
//! fares under a parent that traps the signal.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::AsFd;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;

const PATIENCE: Duration = Duration::from_secs(60);

/// A child that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    pub fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_until("it ends", || self.has_ended());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn extent(cells: u16) -> NonZeroU16 {
    cells.try_into().unwrap()
}

pub struct Screen {
    process: Process,
    master: File,
    slave: File,
    parser: vt100::Parser,
}

impl Screen {
    pub fn start(mut command: Command, columns: u16, rows: u16) -> Self {
        let size = Winsize {
            ws_row: rows,
            ws_col: columns,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        // The copies are closed on exec; the originals would leak into other tests' children.
        let pty = openpty(&size, None).unwrap();
        let [master, slave] = [pty.master, pty.slave].map(|fd| File::from(fd.try_clone().unwrap()));

        let stream = || slave.try_clone().unwrap();
        command.env("TERM", "xterm-256color");
        command.stdin(stream()).stdout(stream()).stderr(stream());
        Self {
            process: Process(command.spawn().unwrap()),
            parser: vt100::Parser::new(extent(rows), extent(columns), 0),
            master,
            slave,
        }
    }

    /// Takes in whatever has been written so far.
    fn catch_up(&mut self) {
        let mut buffer = [0; 16_384];
        while poll(
            &mut [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)],
            0_u8,
        ) == Ok(1)
        {
            let count = self.master.read(&mut buffer).unwrap();
            self.parser.process(&buffer[..count]);
        }
    }

    pub fn text(&self) -> String {
        let (_, columns) = self.parser.screen().size();
        let rows: Vec<_> = self.parser.screen().rows(0, columns.get()).collect();
        rows.join("\n")
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        loop {
            self.catch_up();
            if is_met(self) {
                return self;
            }
            assert!(started.elapsed() < PATIENCE, "not {what}:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("`{text}`"), |it| it.text().contains(text))
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("rid of `{text}`"), |it| !it.text().contains(text))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.process.signal(signal);
        self
    }

    pub fn wake(&self) {
        self.process.signal(Signal::SIGCONT);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let mut stty = Command::new("stty");
        stty.args(["cols", &columns.to_string(), "rows", &rows.to_string()]);
        let status = stty.stdin(self.slave.try_clone().unwrap()).status();
        assert!(status.unwrap().success());

        self.parser
            .screen_mut()
            .set_size(extent(rows), extent(columns));
        self.signal(Signal::SIGWINCH)
    }

    pub fn echoes(&self) -> bool {
        let flags = tcgetattr(&self.slave).unwrap().local_flags;
        flags.contains(LocalFlags::ECHO | LocalFlags::ICANON)
    }

    pub fn has_colour(&self) -> bool {
        let screen = self.parser.screen();
        let (rows, columns) = screen.size();
        let (rows, columns) = (rows.get(), columns.get());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut cells = cells.filter_map(|(row, column)| screen.cell(row, column));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        wait_until("it ends", || {
            self.catch_up();
            self.process.has_ended()
        });
        self.catch_up();

        let screen = self.parser.screen();
        assert!(self.echoes(), "echo is off");
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        self.process.wait()
    }

    /// Closes the terminal, and waits for the end.
    #[track_caller]
    pub fn close(mut self) -> ExitStatus {
        drop((self.master, self.slave));
        self.process.wait()
    }
}
