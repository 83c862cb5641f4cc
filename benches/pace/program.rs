//! A program in a pseudo-terminal, and what it costs. Memory and CPU are read from Linux's `/proc`.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub struct Program {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// When each piece of output came, and its size.
    output: Receiver<(Instant, usize)>,
    terminal: Box<dyn MasterPty + Send>,
    pub first_frame_ms: f64,
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

pub fn peak_mib(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

impl Program {
    pub fn start(program: &str, arguments: &str, home: &Path) -> Self {
        Self::start_at((80, 24), program, arguments, home)
    }

    pub fn start_at((cols, rows): (u16, u16), program: &str, arguments: &str, home: &Path) -> Self {
        let pair = native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env("HOTSEAT_HOME", home);
        let (sender, output) = mpsc::channel();
        let mut screen = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut piece = vec![0; 1 << 16];
            while let Ok(size @ 1..) = screen.read(&mut piece) {
                let _ = sender.send((Instant::now(), size));
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut program = Self { child, keyboard, output, terminal: pair.master, first_frame_ms: 0.0 };
        program.first_frame_ms = milliseconds(program.settle(Duration::from_millis(50)) - started);
        program
    }

    /// Waits for output, then for it to stop. Returns when the last of it came.
    fn settle(&mut self, quiet: Duration) -> Instant {
        let first = self.output.recv_timeout(Duration::from_secs(10)).expect("the program draws");
        std::iter::from_fn(|| self.output.recv_timeout(quiet).ok()).last().unwrap_or(first).0
    }

    pub fn play(&mut self, lines: &[String]) {
        for line in lines {
            self.keyboard.write_all(format!("{line}\r").as_bytes()).unwrap();
            self.settle(Duration::from_millis(1));
        }
        // Lets the disk be synced before anything is timed.
        self.idle(Duration::from_secs(1));
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) {
        self.terminal.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self.idle(Duration::from_millis(300));
    }

    /// The share of a core that it takes after this key, in a window of this size, and its pieces of output a second.
    pub fn load_after(&mut self, key: u8, size: (u16, u16)) -> (f64, f64) {
        const TIME: Duration = Duration::from_secs(5);
        self.resize(size);
        self.keyboard.write_all(&[key]).unwrap();
        let before = self.cpu_ms();
        std::thread::sleep(TIME);
        (
            (self.cpu_ms() - before) / milliseconds(TIME),
            self.output.try_iter().count() as f64 / TIME.as_secs_f64(),
        )
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The time until the key's first frame, without any motion that follows.
    pub fn first_answer_ms(&mut self, key: &str) -> f64 {
        self.idle(Duration::from_millis(30));
        let pressed = Instant::now();
        self.send(key);
        milliseconds(
            self.output.recv_timeout(Duration::from_secs(10)).expect("the program draws").0 - pressed,
        )
    }

    pub fn key_ms(&mut self, key: &str) -> f64 {
        let pressed = Instant::now();
        self.keyboard.write_all(key.as_bytes()).unwrap();
        milliseconds(self.settle(Duration::from_millis(6)) - pressed)
    }

    /// The bytes written and the milliseconds of CPU used while no key is pressed.
    pub fn idle(&mut self, time: Duration) -> (usize, f64) {
        let before = self.cpu_ms();
        std::thread::sleep(time);
        (self.output.try_iter().map(|(_, size)| size).sum(), self.cpu_ms() - before)
    }

    fn cpu_ms(&self) -> f64 {
        let Ok(threads) = std::fs::read_dir(format!("/proc/{}/task", self.id())) else { return f64::NAN };
        let stats =
            threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        stats.filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e6
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap_or_default()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
