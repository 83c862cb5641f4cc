//! A learner's running process, held to limits of time and output.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::interrupt::Interrupt;
use crate::lesson::exercise::RunError;

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// A solution may print this much for each case. It leaves room to print the longest chain once for each word.
const MOST_BYTES: usize = 4 << 20;
/// How often to look whether Ctrl+C was pressed, or the process has ended with its output still open.
const GLANCE: Duration = Duration::from_millis(20);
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
    pub fn start(command: &mut Command, interrupt: &Interrupt) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, printed) = mpsc::sync_channel(16);
        forward(child.stdout.take().expect("it is piped"), Stream::Output, sender.clone());
        forward(child.stderr.take().expect("it is piped"), Stream::Errors, sender);
        // Writing has its own thread, because a process that never reads would hold it up past the time limit.
        let (input, lines) = mpsc::channel::<String>();
        let mut pipe = child.stdin.take().expect("it is piped");
        std::thread::spawn(move || lines.iter().try_for_each(|line| pipe.write_all(line.as_bytes())));
        let (output, errors) = Default::default();
        Ok(Self { child, input: Some(input), printed, output, errors, interrupt: interrupt.clone() })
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
    pub fn wait<T>(&mut self, mut find: impl FnMut(&[u8]) -> Option<T>) -> io::Result<Waited<T>> {
        self.output.clear();
        self.errors.clear();
        let began = Instant::now();
        let mut searched = 0;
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
                Err(RecvTimeoutError::Timeout) => {
                    // Something that it started may keep the pipes open.
                    if self.child.try_wait()?.is_some() {
                        self.kill();
                    }
                }
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) => return Ok(Waited::Ended(status)),
                    None => std::thread::sleep(Duration::from_micros(200)),
                },
            }
            if self.interrupt.has_come() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if self.output.len() + self.errors.len() > MOST_BYTES {
                return Ok(Waited::Stopped(RunError::Flooded));
            } else if began.elapsed() > TIME_LIMIT {
                return Ok(Waited::Stopped(RunError::TimedOut));
            }
        }
    }

    pub fn last_line(&self) -> Option<String> {
        last_lines(&self.output, 1).pop()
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

/// The last lines that are not blank.
fn last_lines(bytes: &[u8], count: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines[lines.len().saturating_sub(count)..].iter().map(ToString::to_string).collect()
}
