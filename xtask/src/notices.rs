//! The copyright notices and licence texts that must go with the command or the playground.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use xshell::{Shell, cmd};

/// Holds `NAME.txt` for each crate whose package lacks a text that its licences ask for.
const ADDED: &str = "xtask/licences";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// `None` for our own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// The notices of all that is linked into `package` for `target`. Each text stands once, below the
/// crates that have it.
pub fn of(shell: &Shell, package: &str, target: &str) -> Result<String> {
    let standard = shell.read_file(format!("{ADDED}/std.txt"))?;
    let mut crates_by_text =
        BTreeMap::from([(standard.trim().to_owned(), vec!["Rust's standard library".to_owned()])]);
    for linked in linked_into(shell, package, target)? {
        let licence = linked.license.as_deref().unwrap_or("see below");
        let heading = format!("{} v{} ({licence})", linked.name, linked.version);
        for text in texts(shell, &linked)? {
            crates_by_text.entry(text).or_default().push(heading.clone());
        }
    }
    let notice =
        |(text, crates): (&String, &Vec<String>)| format!("{}\n\n{text}\n", crates.join("\n"));
    Ok(crates_by_text.iter().map(notice).sorted().join("\n* * *\n\n"))
}

/// `cargo metadata` knows where each crate is, but only `cargo tree` knows which are linked.
fn linked_into(shell: &Shell, package: &str, target: &str) -> Result<Vec<Package>> {
    let tree = cmd!(
        shell,
        "cargo tree --locked --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    )
    .read()?;
    let metadata =
        cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {target}");
    let Metadata { mut packages } = serde_json::from_str(&metadata.read()?)?;
    packages.retain(|Package { name, version, .. }| {
        let words = [name, &format!("v{version}")];
        tree.lines().any(|line| line.split(' ').take(2).eq(words))
    });
    Ok(packages)
}

/// The texts of a crate's licence files, and of the one that we add for it.
fn texts(shell: &Shell, package: &Package) -> Result<Vec<String>> {
    let mut files = match package.source {
        Some(_) => shell.read_dir(package.manifest_path.with_file_name(""))?,
        // Our crates have only links to this file, and on Windows Git does not make links.
        None => shell.read_dir(".")?,
    };
    files.retain(|path| is_licence(path));
    let added = PathBuf::from(format!("{ADDED}/{}.txt", package.name));
    if shell.path_exists(&added) {
        files.push(added.clone());
    }
    ensure!(
        !files.is_empty(),
        "{} v{} has no licence file: copy its copyright lines and its licence into {}",
        package.name,
        package.version,
        added.display()
    );
    files.iter().map(|path| Ok(shell.read_file(path)?.trim().replace('\r', ""))).collect()
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) && path.is_file()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::shell;

    /// This starts cargo, which Wine does not have. It covers the Windows binary from elsewhere.
    #[test]
    #[cfg(unix)]
    fn minisat_is_in_every_set_and_the_font_is_in_the_commands() {
        for (package, target) in [
            ("cli", "x86_64-unknown-linux-gnu"),
            ("cli", "aarch64-apple-darwin"),
            ("cli", "x86_64-pc-windows-msvc"),
            ("web", "wasm32-unknown-unknown"),
        ] {
            let notices = of(&shell().unwrap(), package, target).unwrap();
            let batsat = notices.split("* * *").find(|it| it.contains("batsat v")).unwrap();
            for line in [
                "Copyright (c) 2003-2006, Niklas Een, Niklas Sorensson (MiniSat)",
                "Copyright (c) 2007-2010, Niklas Sorensson (MiniSat)",
                "Permission is hereby granted",
            ] {
                assert!(batsat.contains(line), "{target}: {line}");
            }
            for line in ["Copyright 2022 The Noto Project Authors", "SIL OPEN FONT LICENSE"] {
                assert_eq!(notices.contains(line), package == "cli", "{target}: {line}");
            }
            assert!(notices.contains("The Rust Project Developers"), "{target}");
            assert!(notices.contains(include_str!("../../LICENSE").trim()), "{target}");
            assert!(!notices.contains("proptest v"), "{target}");
        }
    }

    #[test]
    fn a_crate_with_no_text_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let package = Package {
            name: "bare".into(),
            version: "1.0.0".into(),
            license: Some("MIT".into()),
            source: Some("registry".into()),
            manifest_path: folder.path().join("Cargo.toml"),
        };
        let error = texts(&shell().unwrap(), &package).unwrap_err().to_string();
        assert!(error.starts_with("bare v1.0.0") && error.ends_with("licences/bare.txt"));

        std::fs::write(folder.path().join("license-mit"), "Its\r\ntext\r\n").unwrap();
        assert_eq!(texts(&shell().unwrap(), &package).unwrap(), ["Its\ntext"]);
    }
}
