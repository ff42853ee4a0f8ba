//! `view`: a log in a terminal browser.

use anyhow::{Result, ensure};
use clap::Args;

use crate::console::Console;
use crate::flags::{FilterFlags, InputFlags};
use crate::session::Session;
use crate::view::{self, Presenter};

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef view --header walk,mv samples/session.plog")]
pub(crate) struct View {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    filter: FilterFlags,
}

impl View {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        ensure!(
            console.on_terminal,
            "view needs a terminal, and the output is not one: use decode for a pipe or a file"
        );
        ensure!(
            !self.input.files.waits_for_typing(),
            "expected a log to view: name a file, or pipe one in"
        );
        let input = self.input.input(session);
        let presenter =
            Presenter { input, palette: console.data_palette, tree: session.tree.clone() };
        let (failures, warnings) = view::run(self.input.files, presenter, self.filter.filter())?;
        console.failed = failures > 0;
        console.warn(warnings);
        Ok(())
    }
}
