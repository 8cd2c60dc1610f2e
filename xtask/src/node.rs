//! The checks that run under Node, from `.ci`: the WebAssembly's answers, and the pages in browsers.

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, cmd};

use crate::playground;
use crate::project::Project;

/// Compares the answers of the solvers as WebAssembly with the command's.
pub fn wasm(project: &Project) -> Result<()> {
    let module = playground::compile(&project.shell)?;
    Ok(tests(project, ".ci/wasm")?.env("QUEENTILE_MODULE", module).run()?)
}

/// Drives the command's pages and the playground, and times the playground's answer to a move.
pub fn browser(project: &Project) -> Result<()> {
    ensure!(
        project.shell.path_exists(".ci/node_modules/playwright-core"),
        "playwright-core is missing: run `npm ci --prefix .ci`"
    );
    let page = playground::Args::default().run(&project.shell)?;
    tests(project, ".ci/browser")?.env("QUEENTILE_PLAYGROUND", &page).run()?;
    let bench = cmd!(project.shell, "node .ci/browser/bench.js").env("QUEENTILE_PLAYGROUND", page);
    let bench = bench.env("QUEENTILE", &project.binary);
    Ok(bench.run()?)
}

/// Node's test runner on each `*.test.js` of a folder.
fn tests<'a>(project: &'a Project, folder: &str) -> Result<Cmd<'a>> {
    cmd!(project.shell, "node --version").quiet().read().context("is `node` on PATH?")?;
    let mut files = project.shell.read_dir(folder)?;
    files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    let run =
        cmd!(project.shell, "node --test --test-concurrency 1 --test-reporter spec {files...}");
    Ok(run.env("QUEENTILE", &project.binary).quiet())
}
