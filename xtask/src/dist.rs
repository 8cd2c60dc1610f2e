//! The archive for people who have no Rust.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::project::Project;
use crate::{notices, playground};

/// `tar -a` picks the format by this ending. The `tar` that comes with Windows can write a zip file,
/// and Rust finds that one before any on PATH.
const ENDING: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// The archive's files that come from the repository. They keep their paths, so that the README's
/// examples and pictures work there too.
const COPIED: [&str; 6] = [
    "README.md",
    "LICENSE",
    "tests/data/trap.txt",
    "crates/render/pictures/cover.svg",
    "crates/render/pictures/queens.svg",
    "crates/web/pictures/playground.png",
];

/// The archive's files that the command writes, each with its arguments.
const PRINTED: [(&str, &str); 6] = [
    ("queentile.1", "man"),
    ("completions/queentile.bash", "completions bash"),
    ("completions/queentile.elv", "completions elvish"),
    ("completions/queentile.fish", "completions fish"),
    ("completions/_queentile.ps1", "completions powershell"),
    ("completions/_queentile", "completions zsh"),
];

/// The input and the output of the README's two classic examples.
const EXAMPLES: [(&str, &str); 2] = [
    (
        "2\n\n.q......\n...q....\n.....q..\n.......q\n..q.....\nq.......\n......q.\n.....q..\n\n\
         qqqqqqqq\n........\n........\n........\n........\n........\n........\n........\n",
        "Case 1: 1\nCase 2: 7",
    ),
    ("4\n0 1\n", "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5"),
];

/// Makes the archive in a temporary folder, and puts it into `target/dist` only if it works.
pub fn run(project: &Project) -> Result<()> {
    let (shell, scratch) = (&project.shell, project.scratch.path());
    let target = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("queentile-{}-{target}", env!("CARGO_PKG_VERSION"));
    let archive = format!("{name}.{ENDING}");

    fill(project, &target, &scratch.join(&name))?;
    let outside = Shell::new()?;
    outside.change_dir(scratch);
    cmd!(outside, "tar -a -c -f {archive} {name}").run()?;
    outside.remove_path(&name)?;
    cmd!(outside, "tar -x -f {archive}").run()?;
    outside.change_dir(&name);
    try_examples(&outside)?;

    let path = shell.create_dir(Path::new("target").join("dist"))?.join(&archive);
    shell.copy_file(scratch.join(&archive), &path)?;
    println!("dist: wrote {} ({} KB)", path.display(), path.metadata()?.len() / 1000);
    Ok(())
}

fn fill(project: &Project, target: &str, folder: &Path) -> Result<()> {
    let shell = &project.shell;
    shell.create_dir(folder)?;
    // This is the file that the task `browser` drives.
    shell.copy_file(playground::Args::default().run(shell)?, folder.join("playground.html"))?;
    shell.write_file(folder.join("NOTICES.txt"), notices::of(shell, "cli", target)?)?;
    shell.copy_file(&project.binary, folder)?;
    for file in COPIED {
        shell.write_file(folder.join(file), shell.read_binary_file(file)?)?;
    }
    for (file, arguments) in PRINTED {
        shell.write_file(folder.join(file), project.queentile(arguments).output()?.stdout)?;
    }
    Ok(())
}

/// `unpacked` is a shell in the folder that came out of the archive.
fn try_examples(unpacked: &Shell) -> Result<()> {
    let command = unpacked.current_dir().join(format!("queentile{EXE_SUFFIX}"));
    for (input, expected) in EXAMPLES {
        let answer = unpacked.cmd(&command).env_clear().stdin(input).read()?;
        ensure!(answer == expected, "on {input:?}, the unpacked command gave {answer:?}");
    }
    println!("dist: both classic examples run from the unpacked archive, with no environment");
    Ok(())
}
