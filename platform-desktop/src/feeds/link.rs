//! A source of lines, read on its own thread, and opened again whenever it is lost.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use trip::Report;

/// How long a read may block, and the pause between attempts to connect.
pub const PATIENCE: Duration = Duration::from_millis(500);
/// Reports that may wait for the game. Beyond that the thread waits, and memory stays flat.
const BACKLOG: usize = 4096;
/// Longer lines are noise, and are cut.
const MAX_LINE: u64 = 16 << 10;

/// The game's end of a reading thread. The thread stops soon after this is dropped.
pub struct Link {
    reports: Receiver<Report>,
    _open: Arc<()>,
}

/// The thread's end.
pub struct Outlet {
    reports: SyncSender<Report>,
    open: Weak<()>,
}

impl Link {
    pub fn new() -> (Self, Outlet) {
        let (sender, reports) = mpsc::sync_channel(BACKLOG);
        let open = Arc::new(());
        let outlet = Outlet { reports: sender, open: Arc::downgrade(&open) };
        (Self { reports, _open: open }, outlet)
    }

    /// Connects at once, so that a wrong address is an error, and then keeps the connection up.
    pub fn keep_up<S: Read + Send + 'static>(
        connect: impl Fn() -> io::Result<S> + Send + 'static,
        mut decode: impl FnMut(&str) -> Option<Report> + Send + 'static,
    ) -> io::Result<Self> {
        let first = connect()?;
        let (link, outlet) = Self::new();
        thread::spawn(move || {
            outlet.pass_lines(first, &mut decode);
            while outlet.pause() {
                if let Ok(source) = connect() {
                    outlet.pass_lines(source, &mut decode);
                }
            }
        });
        Ok(link)
    }

    pub fn poll(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

impl Outlet {
    /// Passes on what the lines say, until the source ends or the game stops listening.
    pub fn pass_lines(&self, source: impl Read, mut decode: impl FnMut(&str) -> Option<Report>) {
        let (mut source, mut line) = (BufReader::new(source), Vec::new());
        while self.is_open() {
            match source.by_ref().take(MAX_LINE - line.len() as u64).read_until(b'\n', &mut line) {
                Ok(0) if line.is_empty() => return,
                Ok(_) => {
                    self.pass(decode(&String::from_utf8_lossy(&line)));
                    line.clear();
                }
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {}
                Err(_) => return,
            }
        }
    }

    pub fn pass(&self, report: Option<Report>) {
        if let Some(report) = report {
            // It fails only once the game has stopped listening, which `is_open` tells too.
            self.reports.send(report).ok();
        }
    }

    /// Waits a moment, and tells whether the game still listens.
    pub fn pause(&self) -> bool {
        thread::sleep(PATIENCE);
        self.is_open()
    }

    fn is_open(&self) -> bool {
        self.open.strong_count() > 0
    }
}
