//! The subcommands, one to a file.

mod check;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Validate the built-in content, or a pack laid over it
    Check(check::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Check(args) => check::run(args),
        }
    }
}
