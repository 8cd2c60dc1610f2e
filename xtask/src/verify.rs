//! The one test command.

use anyhow::Result;
use xshell::cmd;

use crate::project::{Project, shell};
use crate::{census, end_to_end, pictures, released};

pub fn run() -> Result<()> {
    let shell = shell()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(
        shell,
        "cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings"
    )
    .run()?;
    // Without the binary, nothing turns on a library's optional features.
    cmd!(shell, "cargo check --locked --workspace --exclude cli").run()?;
    let docs = cmd!(shell, "cargo doc --locked --workspace --no-deps --document-private-items");
    docs.env("RUSTDOCFLAGS", "--deny warnings").run()?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    let project = Project::built()?;
    end_to_end::run(&project)?;
    released::replay(&project)?;
    pictures::check(&project)?;
    census::check()?;
    println!("verify: all checks passed");
    Ok(())
}
