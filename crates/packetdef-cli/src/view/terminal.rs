//! Taking the terminal, and giving it back however the command ends.

use anyhow::{Context, Result};
use ratatui::DefaultTerminal;

/// Runs `browse` on the alternate screen. Ratatui's panic hook restores the terminal on a panic.
pub(super) fn borrow<T>(browse: impl FnOnce(&mut DefaultTerminal) -> Result<T>) -> Result<T> {
    #[cfg(unix)]
    restore_on_signals()?;
    let terminal = ratatui::try_init().context("cannot use the terminal");
    let result = terminal.and_then(|mut terminal| browse(&mut terminal));
    let restored = ratatui::try_restore().context("cannot restore the terminal");
    result.and_then(|value| restored.map(|()| value))
}

/// A thread of its own does it, so that it happens even while the browser is busy.
#[cfg(unix)]
fn restore_on_signals() -> std::io::Result<()> {
    use ratatui::crossterm::{cursor, execute};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock keeps a frame from being drawn on the restored screen.
            let mut screen = std::io::stdout().lock();
            // After a hang-up there may be no terminal left to restore.
            let _ = ratatui::try_restore();
            let _ = execute!(screen, cursor::Show);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
