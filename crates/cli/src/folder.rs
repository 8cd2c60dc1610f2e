//! The files of a folder that a class has handed in.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::report;

/// What Windows puts in a folder by itself.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];

/// The files to mark, in the order in which a person would list them. `output` is not among them.
pub fn files(folder: &Path, output: Option<&Path>) -> Result<Vec<PathBuf>, Failure> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let all: io::Result<Vec<PathBuf>> = list();
    let mut files =
        all.map_err(|error| Failure::bad(format!("cannot open {}: {error}", folder.display())))?;
    files.sort_by_cached_key(|path| (sort_key(&name(path)), path.clone()));
    let output = output.and_then(|path| path.canonicalize().ok());
    let is_other = |path: &mut PathBuf| {
        let name = name(path).to_lowercase();
        // A broken link stays, and is marked as unreadable.
        name.starts_with('.')
            || SYSTEM_FILES.contains(&name.as_str())
            || path.exists() && !path.is_file()
            || output.is_some() && path.canonicalize().ok() == output
    };
    let others: Vec<String> = files.extract_if(.., is_other).map(|path| name(&path)).collect();
    if !others.is_empty() {
        report::note(&format!(
            "folders, hidden files, the system's files and the output are not marked: {}",
            others.join(", ")
        ));
    }
    match files.is_empty() {
        true => Err(Failure::bad(format!("the folder {} has no file to mark", folder.display()))),
        false => Ok(files),
    }
}

/// Whether the file has only white space, perhaps in UTF-16 or after a byte-order mark.
pub fn is_empty(path: &Path) -> bool {
    let is_blank = |byte: u8| byte <= b' ' || b"\xef\xbb\xbf\xff\xfe".contains(&byte);
    File::open(path).is_ok_and(|file| BufReader::new(file).bytes().all(|it| it.is_ok_and(is_blank)))
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `name` in small letters, with all its numbers of one length, so that 2 comes before 10.
fn sort_key(name: &str) -> String {
    let chars: Vec<char> = name.to_lowercase().chars().collect();
    let pieces = chars.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let padded = |piece: &[char]| match String::from_iter(piece) {
        number if piece[0].is_ascii_digit() => format!("{number:0>20}"),
        letter => letter,
    };
    pieces.map(padded).collect()
}
