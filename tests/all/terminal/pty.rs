//! The real program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

use crate::support::{ENGLISH, program, squeezed};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

type Spawned = (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>);

pub fn spawn(home: &Path, arguments: &str, variables: &[(&str, &str)]) -> Spawned {
    let mut command = CommandBuilder::new(program());
    command.cwd(home);
    command.args(arguments.split_whitespace());
    command.env("HOTSEAT_HOME", home);
    let usual = [("NO_COLOR", ""), ("HOTSEAT_PLAIN", ""), ("TERM", "xterm-256color")];
    usual.iter().chain(&ENGLISH).chain(variables).for_each(|(name, value)| command.env(name, value));
    spawn_command(command)
}

pub fn spawn_command(command: CommandBuilder) -> Spawned {
    let PtyPair { master, slave } = native_pty_system().openpty(PtySize::default()).unwrap();
    (master, slave.spawn_command(command).unwrap())
}

pub fn exit_code(child: &mut dyn Child) -> u32 {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        assert!(Instant::now() < deadline, "the program did not end");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    pub output: Vec<u8>,
}

impl Pty {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::watch(spawn(home, arguments, &[]))
    }

    pub fn watch(spawned: Spawned) -> Self {
        let mut pty = Self::attach(spawned);
        pty.sees("? menu");
        pty
    }

    /// Without waiting for the first frame.
    pub fn attach((master, child): Spawned) -> Self {
        let (sender, chunks) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        let keyboard = master.take_writer().unwrap();
        Self { master, child, keyboard, chunks, parser: vt100::Parser::default(), output: Vec::new() }
    }

    /// Waits for the program to ask where the cursor is, and says that it is in this column, counted from 1.
    pub fn answer_probe(&mut self, column: u16) -> &mut Self {
        while !self.output.ends_with(b"\x1b[6n") {
            assert!(self.read(PATIENCE), "no probe");
        }
        self.send(&format!("\x1b[1;{column}R"))
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Sends keys that leave no trace on the screen, and waits until the program has read them, where Linux tells that.
    pub fn send_until_read(&mut self, keys: &str) -> &mut Self {
        let counters = format!("/proc/{}/io", self.child.process_id().unwrap());
        let bytes_read = || {
            let counters = std::fs::read_to_string(&counters).ok()?;
            counters.lines().find_map(|line| line.strip_prefix("rchar: ")?.parse::<usize>().ok())
        };
        let wanted = bytes_read().map(|before| before + keys.len());
        self.send(keys).until_true("reading of the keys", || bytes_read() >= wanted)
    }

    /// Reads what comes within this time. Returns whether anything did.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(wait) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            assert!(self.read(PATIENCE), "no {what} in\n{}", self.parser.screen().contents());
        }
        self
    }

    /// For what does not show on the screen.
    pub fn until_true(&mut self, what: &str, holds: impl Fn() -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds() {
            assert!(Instant::now() < deadline, "no {what}");
            self.read(Duration::from_millis(5));
        }
        self
    }

    /// Whatever a terminal would make of it.
    pub fn until_written(&mut self, text: &str) -> &mut Self {
        while !String::from_utf8_lossy(&self.output).contains(text) {
            assert!(self.read(PATIENCE), "{text:?} was not written");
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| squeezed(&screen.rows(0, 200).collect::<Vec<_>>().join(" ")).contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    pub fn until_stopped(&mut self) -> &mut Self {
        let process = self.child.process_id().unwrap().to_string();
        let is_stopped = || match std::fs::read_to_string(format!("/proc/{process}/stat")) {
            Ok(stat) => stat.contains(") T "),
            Err(_) => Command::new("ps")
                .args(["-o", "state=", "-p", &process])
                .output()
                .unwrap()
                .stdout
                .contains(&b'T'),
        };
        self.until_true("stop", is_stopped)
    }

    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn exit_code(&mut self) -> u32 {
        exit_code(self.child.as_mut())
    }

    #[track_caller]
    pub fn is_given_back(&mut self) {
        self.until("normal screen", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor() && !has_mouse
        });
        assert!(!self.is_raw());
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
