//! Runs the user's program once, within limits, and leaves none of its processes behind.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;

const MOST_OUTPUT: u64 = 16 << 20;
const QUOTED_ERROR_BYTES: u64 = 400;
/// How long its pipes may stay open once it has gone, held by a process that escaped its group.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

pub enum Mishap {
    /// With the start of its standard error.
    Crash(ExitStatus, String),
    TimeOut(Duration),
    EndlessOutput,
    Unreadable(String),
    /// How many words it printed, and for how many cases.
    Miscounted(usize, usize),
    /// A line that it printed, and the answers that the judge has.
    Unexpected(String, String),
    /// The line that followed its last answer.
    Surplus(String),
}

impl Mishap {
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub fn in_words(&self) -> Text {
        match self {
            Self::Crash(status, errors) => msg!("stress-crash", status = status.to_string())
                .then_maybe(is_memory_fault(*status).then(|| msg!("stress-segfault")))
                .then_maybe((!errors.is_empty()).then(|| msg!("stress-errors", errors))),
            Self::TimeOut(time) => msg!("stress-time-out", seconds = time.as_secs()),
            Self::EndlessOutput => msg!("stress-endless", limit = MOST_OUTPUT >> 20),
            Self::Unreadable(word) => msg!("stress-unreadable", word = typed::excerpt(word)),
            Self::Unexpected(line, answers) => msg!("stress-unexpected", line = typed::excerpt(line), answers),
            Self::Surplus(line) => msg!("stress-surplus", line = typed::excerpt(line)),
            &Self::Miscounted(words, cases) if words < cases => msg!("stress-too-few", words, cases),
            &Self::Miscounted(words, cases) => msg!("stress-too-many", words, cases),
        }
    }
}

#[cfg(unix)]
fn is_memory_fault(status: ExitStatus) -> bool {
    use signal_hook::consts::SIGSEGV;
    // A shell reports its child's signal as 128 more.
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGSEGV) || status.code() == Some(128 + SIGSEGV)
}

#[cfg(not(unix))]
fn is_memory_fault(status: ExitStatus) -> bool {
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    const STACK_OVERFLOW: u32 = 0xC000_00FD;
    status.code().is_some_and(|code| [ACCESS_VIOLATION, STACK_OVERFLOW].contains(&(code as u32)))
}

/// Judges let the stack grow to the memory limit, and solutions count on that. The program inherits our limit.
#[cfg(unix)]
fn allow_large_stack() -> std::io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const STACK_BYTES: u64 = 256 << 20;
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    let wanted = maximum.map_or(STACK_BYTES, |maximum| maximum.min(STACK_BYTES));
    let current = current.map(|current| current.max(wanted));
    Ok(setrlimit(Resource::Stack, Rlimit { current, maximum })?)
}

#[derive(Clone)]
pub struct Program {
    words: Vec<String>,
    time_limit: Duration,
    signals: Signals,
}

#[derive(Clone)]
struct Signals {
    /// False while a program runs. A signal then waits until its processes are gone; otherwise it acts at once.
    is_idle: Arc<AtomicBool>,
    is_signalled: Arc<AtomicBool>,
}

/// Set where the terminal interface hears these signals itself, and stops the work through its budget.
static LEAVES_INTERRUPTS: AtomicBool = AtomicBool::new(false);

/// For a process that has to give the terminal back before it ends. It must come before any program is made.
pub fn leave_interrupts_to_the_caller() {
    LEAVES_INTERRUPTS.store(true, Ordering::SeqCst);
}

impl Signals {
    /// A handler cannot be taken back, so all programs share one.
    fn shared() -> Fallible<Self> {
        static SHARED: LazyLock<std::io::Result<Signals>> = LazyLock::new(Signals::register);
        SHARED.as_ref().cloned().map_err(|error| msg!("io-failed", reason = error.to_string()))
    }

    fn register() -> std::io::Result<Self> {
        let signals = Self { is_idle: Arc::new(AtomicBool::new(true)), is_signalled: Arc::default() };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let interrupts =
                [SIGINT, SIGTERM, SIGQUIT].into_iter().filter(|_| !LEAVES_INTERRUPTS.load(Ordering::SeqCst));
            for signal in interrupts.chain([SIGHUP]) {
                signal_hook::flag::register_conditional_default(signal, signals.is_idle.clone())?;
                signal_hook::flag::register(signal, signals.is_signalled.clone())?;
            }
        }
        Ok(signals)
    }
}

/// Kills the child and all that it started, however the run ends.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.id().to_string()]).output();
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The first bytes of a pipe, as they come. A detached child may hold it open long after the answers are complete.
struct Gathered {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Gathered {
    /// With `drains`, the rest is read too, so that the writer never blocks.
    fn from(pipe: Option<impl Read + Send + 'static>, most: u64, drains: bool) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut start = pipe?.take(most);
            let mut chunk = [0; 1 << 14];
            while let length @ 1.. = start.read(&mut chunk).ok()? {
                sender.send(chunk[..length].to_vec()).ok()?;
            }
            drop(sender);
            drains.then(|| std::io::copy(start.get_mut(), &mut std::io::sink()))
        });
        Self { chunks, bytes: Vec::new() }
    }

    fn so_far(&mut self) -> &[u8] {
        self.bytes.extend(self.chunks.try_iter().flatten());
        &self.bytes
    }

    /// Once the program has gone.
    fn finish(mut self) -> Vec<u8> {
        let deadline = Instant::now() + PIPE_PATIENCE;
        while let Ok(chunk) = self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            self.bytes.extend(chunk);
        }
        self.bytes
    }
}

impl Program {
    pub fn new(words: &[String], time_limit: Duration) -> Fallible<Self> {
        #[cfg(unix)]
        allow_large_stack().map_err(|error| msg!("io-failed", reason = error.to_string()))?;
        Ok(Self { words: words.to_vec(), time_limit, signals: Signals::shared()? })
    }

    /// What it printed. The outer error is for a program that cannot be started, or a run that the user stopped.
    pub fn run(&self, input: String, budget: &Budget) -> Fallible<Result<String, Mishap>> {
        self.signals.is_idle.store(false, Ordering::SeqCst);
        let result = self.start().and_then(|group| self.watch(group, input, budget));
        self.signals.is_idle.store(true, Ordering::SeqCst);
        if self.signals.is_signalled.swap(false, Ordering::SeqCst) { Err(msg!("work-stopped")) } else { result }
    }

    fn start(&self) -> Fallible<Group> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
            .spawn()
            .map(Group)
            .map_err(|error| msg!("stress-not-started", program = &self.words[0], reason = error.to_string()))
    }

    fn watch(&self, mut group: Group, input: String, budget: &Budget) -> Fallible<Result<String, Mishap>> {
        let (pipe, started) = (group.0.stdin.take(), Instant::now());
        // A program may end without reading it all, which its answers will show.
        thread::spawn(move || pipe.map(|mut pipe| pipe.write_all(input.as_bytes())));
        let mut output = Gathered::from(group.0.stdout.take(), MOST_OUTPUT, false);
        let errors = Gathered::from(group.0.stderr.take(), QUOTED_ERROR_BYTES, true);
        let is_endless = |bytes: &[u8]| bytes.len() as u64 == MOST_OUTPUT;
        let status = loop {
            match group.0.try_wait().map_err(|error| msg!("io-failed", reason = error.to_string()))? {
                Some(status) => break status,
                None if is_endless(output.so_far()) => return Ok(Err(Mishap::EndlessOutput)),
                None if started.elapsed() > self.time_limit || self.signals.is_signalled.load(Ordering::SeqCst) => {
                    return Ok(Err(Mishap::TimeOut(self.time_limit)));
                }
                None => thread::sleep(Duration::from_millis(1)),
            }
            budget.pulse()?;
        };
        drop(group);
        // A program that was written on Chinese Windows prints GBK. One that has gone wrong may print anything.
        let text = |bytes: &[u8]| {
            typed::decode(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), |(text, _)| text).trim().to_owned()
        };
        Ok(match output.finish() {
            bytes if is_endless(&bytes) => Err(Mishap::EndlessOutput),
            bytes if status.success() => Ok(text(&bytes)),
            _ => Err(Mishap::Crash(status, text(&errors.finish()))),
        })
    }
}
