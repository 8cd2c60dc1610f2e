//! Builds the playground: the `web` crate as WebAssembly, inside one HTML file.

use std::env::{join_paths, split_paths};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use queentile_render::front_end::Document;
use serde_json::json;
use xshell::{Shell, cmd};

use crate::notices;

const TARGET: &str = "wasm32-unknown-unknown";
/// The variable that may name another toolchain's `bin` folder, for the module alone.
const TOOLCHAIN: &str = "QUEENTILE_WASM_TOOLCHAIN";
const SOURCE: &str = "crates/web/page";
/// Everything is built here, apart from the usual build, since the compiler may be another one.
const FOLDER: &str = "target/playground";
const MOST_BYTES: usize = 1_500_000;

/// Write the playground, as one HTML file
#[derive(clap::Args, Default)]
pub struct Args {
    /// Where to write it [default: target/playground/index.html]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    /// Returns where the page is.
    pub fn run(self, shell: &Shell) -> Result<PathBuf> {
        let page = page(shell, &compile(shell)?)?;
        ensure!(page.len() < MOST_BYTES, "the page has {} bytes, over {MOST_BYTES}", page.len());
        let usual = || shell.current_dir().join(FOLDER).join("index.html");
        let path = std::path::absolute(self.output.unwrap_or_else(usual))?;
        shell.write_file(&path, &page)?;
        println!("playground: wrote {} ({} KB)", path.display(), page.len() / 1000);
        Ok(path)
    }
}

/// Builds `web_bg.wasm` and its glue `web.js`, and returns their folder.
pub fn compile(shell: &Shell) -> Result<PathBuf> {
    build_module(shell)?;
    cmd!(
        shell,
        "cargo run --quiet --locked --manifest-path xtask/bindgen/Cargo.toml --target-dir {FOLDER}/bindgen --
             {FOLDER}/build/{TARGET}/release/web.wasm {FOLDER}/module"
    )
    .run()?;
    Ok(shell.current_dir().join(FOLDER).join("module"))
}

fn build_module(shell: &Shell) -> Result<()> {
    // Putting another toolchain on PATH for the whole task would rebuild this task and the command.
    let usual = shell.var_os("PATH").unwrap_or_default();
    let folders = shell.var_os(TOOLCHAIN).map(PathBuf::from).into_iter().chain(split_paths(&usual));
    let _path = shell.push_env("PATH", join_paths(folders)?);
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    ensure!(
        Path::new(&libraries).exists(),
        "this Rust lacks the {TARGET} target. Add it with `rustup target add {TARGET}`, \
         or set {TOOLCHAIN} to the `bin` folder of a toolchain that has it"
    );
    // Only this build needs a shared library, so the manifest does not ask for one.
    let build = cmd!(
        shell,
        "cargo rustc --locked --release --package web --crate-type cdylib --target {TARGET}
             --target-dir {FOLDER}/build"
    );
    Ok(build.run()?)
}

fn page(shell: &Shell, module: &Path) -> Result<String> {
    let source = |name: &str| shell.read_file(Path::new(SOURCE).join(name));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&shell.read_binary_file(module.join("web_bg.wasm"))?)?;
    let glue = shell.read_file(module.join("web.js"))?;
    let engine = json!({
        "gzip": BASE64_STANDARD.encode(gzip.finish()?),
        "script": glue.clone() + &source("worker.js")?,
    });
    let mut page = Document::new("queentile")
        .markup(&source("playground.html")?)
        .case_views()
        .cover_view()
        .style(&source("playground.css")?)
        .data("engine", &engine.to_string())
        .data("notices-text", &json!(notices::of(shell, "web", TARGET)?).to_string())
        .script(&glue);
    for path in shell.read_dir(SOURCE)? {
        let name = path.file_name().and_then(|name| name.to_str()).context("an odd file name")?;
        if name.ends_with(".js") && !["calls.js", "worker.js", "main.js"].contains(&name) {
            page = page.script(&source(name)?);
        }
    }
    // Only `main.js` acts as it loads, so the order of the others does not matter.
    Ok(page.script(&source("main.js")?).finish())
}
