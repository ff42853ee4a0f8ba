//! A bar on standard error while a long input is read.
//!
//! A process has one terminal, so it has one bar, which the console moves out of its way.

use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A shorter run shows no bar.
const DELAY: Duration = Duration::from_millis(500);

/// The bar, from the start of the input until it is dismissed.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn current() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The reading of all inputs. Dropping it wipes the bar.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// Starts out hidden. A pipe has no `total` of bytes.
    pub(crate) fn start(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        *current() = Some(bar.clone());
        Self(bar)
    }

    /// Counts what is read from `input`.
    pub(crate) fn watch<R: Read>(&self, input: R) -> impl Read + use<R> {
        self.0.wrap_read(input)
    }

    /// Shows the bar if the run has become long. indicatif draws on nothing but a terminal.
    pub(crate) fn reveal(&self) {
        if self.0.elapsed() >= DELAY && self.0.is_hidden() && current().is_some() {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        dismiss();
    }
}

/// Wipes the bar for the rest of the input.
pub(crate) fn dismiss() {
    if let Some(bar) = current().take() {
        bar.finish_and_clear();
        bar.set_draw_target(ProgressDrawTarget::hidden());
    }
}

/// Wipes the bar while `write` prints whole lines, and draws it again below them.
pub(crate) fn above<T>(write: impl FnOnce() -> T) -> T {
    match &*current() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Whether standard output may end up on the terminal, as it does through a pipe to `jq`.
pub(crate) fn output_may_be_seen() -> bool {
    #[cfg(unix)]
    {
        use std::io::{self, IsTerminal};
        use std::os::fd::AsFd;
        use std::os::unix::fs::FileTypeExt;

        let output = io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from);
        let kind = output.and_then(|file| file.metadata()).map(|facts| facts.file_type());
        io::stdout().is_terminal() || !kind.is_ok_and(|it| it.is_file() || it.is_char_device())
    }
    #[cfg(not(unix))]
    true
}
