//! A pseudo-terminal with the real binary in it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mexdrill");
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub screen: vt100::Parser,
    /// Every byte so far.
    pub raw: Vec<u8>,
    modes_before: String,
    _home: Option<tempfile::TempDir>,
}

impl Terminal {
    /// With a home of its own.
    pub fn start(arguments: &[&str], locale: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let terminal = Self::run(
            &[&[BINARY], arguments].concat(),
            &[("LANG", locale), ("MEXDRILL_HOME", home.path().to_str().unwrap())],
        );
        Self { _home: Some(home), ..terminal }
    }

    pub fn at_home(home: &Path, arguments: &str) -> Self {
        Self::run(
            &[BINARY].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>(),
            &[("MEXDRILL_HOME", home.to_str().unwrap())],
        )
    }

    pub fn run(words: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(words[0]);
        command.args(&words[1..]);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env_clear();
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            child,
            master: pair.master,
            keys,
            output,
            screen: vt100::Parser::new(24, 80, 0),
            raw: Vec::new(),
            modes_before,
            _home: None,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> String {
        // A ticking clock is output too, so a silence alone would never end the wait.
        let deadline = Instant::now() + LONGEST_WAIT;
        while !is_ready(self.screen.screen()) {
            let patience = PATIENCE.min(deadline.saturating_duration_since(Instant::now()));
            let Ok(bytes) = self.output.recv_timeout(patience) else {
                panic!("stuck at\n{}", self.screen.screen().contents())
            };
            self.screen.process(&bytes);
            self.raw.extend(bytes);
        }
        self.screen.screen().contents()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn has_its_modes_back(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.modes_before
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status and what is left on it.
    pub fn finish(mut self) -> (u32, String) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&bytes);
        }
        let screen = self.screen.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(self.has_its_modes_back());
        (self.child.wait().unwrap().exit_code(), screen.contents())
    }
}
