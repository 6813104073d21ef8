//! A program in a pseudo-terminal, and how long its screen takes to settle.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::Outcome;

const QUIET: Duration = Duration::from_millis(10);

pub struct Session {
    pub started: Instant,
    pub process: u32,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
}

impl Session {
    pub fn start(program: &Path, arguments: &[&str], home: &Path, (cols, rows): (u16, u16)) -> Outcome<Self> {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let (mut output, keys) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env("MEXDRILL_HOME", home);
        command.env("LANG", "C.UTF-8");

        // Output is timed as it arrives, so that reading the screen costs neither side anything.
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                sender.send((Instant::now(), buffer[..length].to_vec())).ok()?;
            }
            Some(())
        });

        let (screen, started) = (vt100::Parser::new(rows, cols, 0), Instant::now());
        let child = pair.slave.spawn_command(command)?;
        let process = child.process_id().ok_or("no process id")?;
        Ok(Self { started, process, child, keys, chunks, screen, _master: pair.master })
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen.screen().contents().contains(text)
    }

    /// The milliseconds until the last output that changes a cell, once `ready` is on the screen and all is quiet.
    pub fn settled(&mut self, since: Instant, ready: &str) -> Outcome<f64> {
        let cells =
            |screen: &vt100::Parser| screen.screen().rows_formatted(0, screen.screen().size().1).collect::<Vec<_>>();
        let mut changed = None;
        std::thread::sleep(QUIET);
        loop {
            let is_shown = changed.is_some() && self.shows(ready);
            match (self.chunks.recv_timeout(if is_shown { QUIET } else { Duration::from_secs(10) }), changed) {
                (Ok((at, bytes)), _) => {
                    let before = cells(&self.screen);
                    self.screen.process(&bytes);
                    changed = if cells(&self.screen) == before { changed } else { Some(at) };
                }
                (Err(_), Some(at)) if is_shown => return Ok(at.duration_since(since).as_secs_f64() * 1e3),
                (Err(error), _) => return Err(format!("{error}:\n{}", self.screen.screen().contents()).into()),
            }
        }
    }

    /// Returns the milliseconds from the keys to the screen.
    pub fn press(&mut self, keys: &str, ready: &str) -> Outcome<f64> {
        let pressed = Instant::now();
        self.keys.write_all(keys.as_bytes())?;
        self.settled(pressed, ready)
    }

    /// The milliseconds that all of its threads spend on a CPU while it is left alone for so long.
    pub fn idle_millis(&self, idle: Duration) -> Outcome<f64> {
        std::thread::sleep(2 * QUIET);
        let before = self.busy_millis()?;
        std::thread::sleep(idle);
        Ok(self.busy_millis()? - before)
    }

    fn busy_millis(&self) -> Outcome<f64> {
        let mut nanos = 0.0;
        for task in fs::read_dir(format!("/proc/{}/task", self.process))? {
            let figures = fs::read_to_string(task?.path().join("schedstat"))?;
            nanos += figures.split(' ').next().unwrap_or_default().parse::<f64>()?;
        }
        Ok(nanos / 1e6)
    }

    pub fn end(mut self) -> Outcome<()> {
        self.child.kill()?;
        self.child.wait()?;
        Ok(())
    }
}
