//! The README's pictures, which the product draws itself.

use anyhow::{Result, ensure};

use crate::project::Project;

const PICTURES: [(&str, &str); 2] = [
    ("crates/render/pictures/queens.svg", "moves tests/data/trap.txt --format svg"),
    ("crates/render/pictures/cover.svg", "tile 8 --hole 2,5 --format svg"),
];

pub fn write(project: &Project) -> Result<()> {
    for (path, arguments) in PICTURES {
        project.shell.write_file(path, project.queentile(arguments).output()?.stdout)?;
    }
    Ok(())
}

pub fn check(project: &Project) -> Result<()> {
    for (path, arguments) in PICTURES {
        let is_fresh =
            project.shell.read_binary_file(path)? == project.queentile(arguments).output()?.stdout;
        ensure!(is_fresh, "{path} is stale: run `cargo xtask pictures`");
    }
    Ok(())
}
