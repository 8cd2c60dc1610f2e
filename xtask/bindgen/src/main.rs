//! `bindgen MODULE FOLDER` writes a WebAssembly module's JavaScript glue, and the module that the
//! glue loads. The `wasm-bindgen` command does the same, but builds a test server too.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: bindgen MODULE FOLDER") };
    // A worker made from text on a page opened from disk cannot be an ES module.
    Bindgen::new().input_path(module).no_modules(true)?.remove_name_section(true).generate(folder)
}
