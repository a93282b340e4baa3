//! The `manuals` command of both programs: man pages and completions, made from their `--help`.

use std::io;
use std::path::PathBuf;

use clap::{Args, Command};
use clap_complete::{Generator, Shell};

/// Where each shell looks for completions, within a `share` folder.
const SHELLS: [(Shell, &str); 4] = [
    (Shell::Bash, "bash-completion/completions"),
    (Shell::Fish, "fish/vendor_completions.d"),
    (Shell::Zsh, "zsh/site-functions"),
    (Shell::PowerShell, "powershell/completions"),
];

/// Writes man pages, and completions for bash, fish, zsh and PowerShell
#[derive(Args)]
pub struct Manuals {
    /// A folder such as ~/.local/share
    folder: PathBuf,
}

impl Manuals {
    /// Writes those of `program` and of each of its commands.
    pub fn write(&self, mut program: Command) -> io::Result<()> {
        let name = program.get_name().to_owned();
        self.fill("man/man1", |folder| clap_mangen::generate_to(program.clone(), folder))?;
        SHELLS.iter().try_for_each(|&(shell, place)| {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut program, &name, &mut script);
            // The bash generator spells a hyphen in the program's name in two ways, and so its
            // script would complete nothing after a command.
            let script = String::from_utf8_lossy(&script)
                .replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"));
            self.fill(place, |folder| std::fs::write(folder.join(shell.file_name(&name)), script))
        })
    }

    fn fill(&self, place: &str, write: impl FnOnce(&PathBuf) -> io::Result<()>) -> io::Result<()> {
        let folder = self.folder.join(place);
        let written = std::fs::create_dir_all(&folder).and_then(|()| write(&folder));
        written.map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))
    }
}
