//! A problem's whole test set, laid out as a problem package's `data` folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::plan::{Plan, Seen};
use crate::test_file::TestFile;
use crate::{Error, Judge};

/// A problem with few sizes gets this many tests before those of each kind.
const LEAST_TESTS: u64 = 10;
const SAMPLE_CASES: usize = 2;
/// The seeds to try for a new test of a kind. If all give repeats, the set has that kind already.
const SEEDS_FOR_A_KIND: u64 = 20;

struct Named {
    /// The path within the folder, without an extension.
    name: PathBuf,
    test: Box<dyn TestFile>,
}

/// A sample, then every size from the smallest, then each kind alone.
fn choose(judge: Judge) -> Result<Vec<Named>, Error> {
    let (about, mut seen, mut secret) = (judge.about(), Seen::default(), Vec::new());
    let cases = about.most_cases.min(SAMPLE_CASES);
    let sample = judge.generator(0).size(Some(about.sizes.sample)).cases(Some(cases)).test()?;
    seen.insert(&sample.input());

    for test in Plan::through_every_size(judge, LEAST_TESTS)?.map(|planned| planned.test) {
        if seen.insert(&test.input()) {
            secret.push((format!("{}-{}", about.sizes.name, test.size()), test));
        }
    }
    for &kind in about.kinds {
        for seed in 0..SEEDS_FOR_A_KIND {
            let test = judge.generator(seed).kind(Some(kind)).test()?;
            if seen.insert(&test.input()) {
                secret.push((kind.into(), test));
                break;
            }
        }
    }

    let mut set = vec![Named { name: Path::new("sample").join("1"), test: sample }];
    for (number, (label, test)) in (1..).zip(secret) {
        set.push(Named { name: Path::new("secret").join(format!("{number:02}-{label}")), test });
    }
    Ok(set)
}

/// Writes the set, and returns the number of tests. On an error, it takes back what it wrote.
pub(crate) fn write(judge: Judge, folder: &Path) -> Result<usize, Error> {
    let set = choose(judge)?;
    let paths =
        |named: &Named| ["in", "ans"].map(|end| folder.join(named.name.with_extension(end)));
    if let Some(path) = set.iter().flat_map(paths).find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::Exists { path });
    }
    let mut written = Vec::new();
    for named in &set {
        let contents = [named.test.input().into_bytes(), named.test.answer()?];
        for (path, bytes) in paths(named).into_iter().zip(contents) {
            if let Err(cause) = write_new(&path, &bytes) {
                written.iter().for_each(|ours| _ = fs::remove_file(ours));
                return Err(Error::Write { path, cause });
            }
            written.push(path);
        }
    }
    Ok(set.len())
}

/// The file gets its name only when it is whole, and only if the name is still free.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // A temporary file's usual permissions would hide it from a judge that runs as another user.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    file.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}
