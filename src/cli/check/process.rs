//! A learner's running process, held to limits of time and output.

use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::interrupt::Interrupt;
use crate::lesson::exercise::RunError;

pub const CASE_LIMIT: Duration = Duration::from_secs(5);
pub const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// A solution may print this much for each case. It leaves room to print the longest chain once for each word.
const MOST_BYTES: usize = 4 << 20;
/// How often to look whether Ctrl+C was pressed, or the process has ended with its output still open.
const GLANCE: Duration = Duration::from_millis(20);
/// No glance counts for more than this, so that the time in which the check was suspended is not the solution's.
const LONGEST_GLANCE: Duration = Duration::from_millis(200);
/// A process that has ended gets this many glances for its last output, if another holds its pipes open.
const LAST_GLANCES: u32 = 10;
const LAST_WORDS: usize = 4;

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// How a wait for a process ended.
pub enum Waited<T> {
    Found(T),
    Ended(ExitStatus),
    Stopped(RunError),
}

/// Dropping it kills the process, and on Unix all that the process started.
pub struct Process {
    child: Child,
    input: Option<Sender<String>>,
    /// The reading end of its input, which shows what it has left unread.
    unread: PipeReader,
    printed: Receiver<(Stream, Vec<u8>)>,
    /// What was printed during the latest wait.
    output: Vec<u8>,
    errors: Vec<u8>,
    interrupt: Interrupt,
}

fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

impl Process {
    pub fn start(mut command: Command, interrupt: &Interrupt) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (unread, mut pipe) = io::pipe()?;
        let mut child =
            command.stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, printed) = mpsc::sync_channel(16);
        forward(child.stdout.take().expect("it is piped"), Stream::Output, sender.clone());
        forward(child.stderr.take().expect("it is piped"), Stream::Errors, sender);
        // Writing has its own thread, because a process that never reads would hold it up past the time limit.
        let (input, lines) = mpsc::channel::<String>();
        std::thread::spawn(move || lines.iter().try_for_each(|line| pipe.write_all(line.as_bytes())));
        let (output, errors) = Default::default();
        Ok(Self { child, input: Some(input), unread, printed, output, errors, interrupt: interrupt.clone() })
    }

    /// Sends a line. If the process has ended, the next wait says so.
    pub fn send(&self, line: impl std::fmt::Display) {
        if let Some(input) = &self.input {
            let _ = input.send(format!("{line}\n"));
        }
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Waits until `find` finds something in a new line of output, or the process ends or passes a limit.
    pub fn wait<T>(
        &mut self,
        limit: Duration,
        mut find: impl FnMut(&[u8]) -> Option<T>,
    ) -> io::Result<Waited<T>> {
        self.output.clear();
        self.errors.clear();
        let (mut spent, mut searched, mut glances_since_end) = (Duration::ZERO, 0, 0);
        let mut last_glance = Instant::now();
        loop {
            match self.printed.recv_timeout(GLANCE) {
                Ok((Stream::Errors, bytes)) => self.errors.extend(bytes),
                Ok((Stream::Output, bytes)) => {
                    let is_line_end = |byte: &u8| *byte == b'\n';
                    let whole =
                        bytes.iter().rposition(is_line_end).map_or(searched, |end| self.output.len() + end);
                    self.output.extend(bytes);
                    if let Some(found) = self.output[searched..whole].split(is_line_end).find_map(&mut find) {
                        return Ok(Waited::Found(found));
                    }
                    searched = whole;
                }
                Err(RecvTimeoutError::Timeout) => match self.child.try_wait()? {
                    Some(status) if glances_since_end == LAST_GLANCES => return Ok(Waited::Ended(status)),
                    Some(_) => {
                        self.kill();
                        glances_since_end += 1;
                    }
                    None => {}
                },
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) => return Ok(Waited::Ended(status)),
                    None => std::thread::sleep(Duration::from_micros(200)),
                },
            }
            let glance = std::mem::replace(&mut last_glance, Instant::now());
            spent += (last_glance - glance).min(LONGEST_GLANCE);
            if self.interrupt.has_come() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if self.output.len() + self.errors.len() > MOST_BYTES {
                return Ok(Waited::Stopped(RunError::Flooded));
            } else if spent > limit {
                return Ok(Waited::Stopped(RunError::TimedOut));
            }
        }
    }

    pub fn last_line(&self) -> Option<String> {
        last_lines(&self.output, 1).pop()
    }

    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors).into_owned()
    }

    /// Returns the input that it never took. Call it after `end_input`.
    pub fn unread(&self) -> io::Result<String> {
        io::read_to_string(&self.unread)
    }

    /// Describes an end that came too early, or with an error.
    pub fn exited(&self, status: ExitStatus) -> RunError {
        RunError::Exited { code: status.code(), line: None, last_words: last_lines(&self.errors, LAST_WORDS) }
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

/// Makes us the parent of each process that leaves its group and outlives its own parent. Dropping it kills those.
/// Only Linux has the means.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
            let killed = |entry: std::fs::DirEntry| {
                let status = std::fs::read(entry.path().join("status")).ok()?;
                let parent = format!("\nPPid:\t{}\n", std::process::id());
                let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
                String::from_utf8_lossy(&status)
                    .contains(&parent)
                    .then(|| kill_process(pid, Signal::KILL))?
                    .ok()?;
                waitpid(Some(pid), WaitOptions::empty()).ok()
            };
            // The children of one that is killed become ours in turn.
            while std::fs::read_dir("/proc").is_ok_and(|all| all.flatten().filter_map(killed).count() > 0) {}
        }
    }
}

/// The last lines that are not blank.
fn last_lines(bytes: &[u8], count: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines[lines.len().saturating_sub(count)..].iter().map(ToString::to_string).collect()
}
