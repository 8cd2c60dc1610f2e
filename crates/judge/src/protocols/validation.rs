//! Checks a test file strictly, and gives the result in the forms that judging systems read.

use std::io::Read;

use queentile_board::read::ReadError;

use super::{JURY_FAULT, KATTIS_NO, KATTIS_YES};
use crate::Judge;
use crate::input::Input;
use crate::test_file::TestFile;
use crate::words::place_of;

/// No valid test file comes near this many bytes.
const LONGEST_TEST: u64 = 1 << 20;

/// A validator's findings about one test file, in the forms that judging systems read.
///
/// ```
/// use queentile_judge::{Judge, Validation};
///
/// let judge = Judge::named("boj-9663").unwrap();
/// let largest = Validation::new(judge, &b"14\n"[..])?;
/// assert_eq!((largest.testlib_status(), largest.kattis_status()), (0, 42));
/// assert!(largest.overview_log().unwrap().starts_with("\"n\": max-value-hit\n"));
///
/// let too_large = Validation::new(judge, &b"15\n"[..])?;
/// assert_eq!(too_large.fault().unwrap().message(), "n must be from 1 to 14");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Validation(Result<Valid, ReadError>);

#[derive(Debug)]
struct Valid {
    bytes: Vec<u8>,
    /// In order of name.
    variables: Vec<Variable>,
}

/// A quantity with limits, and the values that it has in the file.
#[derive(Debug)]
struct Variable {
    name: &'static str,
    least: u32,
    most: u32,
    values: Vec<u32>,
}

impl Validation {
    /// Checks `input` as [`Judge::validate`] does, at the same cost.
    ///
    /// # Errors
    /// If `input` cannot be read, which says nothing about the test.
    pub fn new(judge: Judge, input: impl Read) -> std::io::Result<Self> {
        let mut bytes = Vec::new();
        input.take(LONGEST_TEST).read_to_end(&mut bytes)?;
        let test = read_exactly(judge, &bytes);
        Ok(Self(test.map(|test| Valid { bytes, variables: variables(judge, &test.sizes()) })))
    }

    /// The first departure from the problem's limits or exact form.
    pub fn fault(&self) -> Option<&ReadError> {
        self.0.as_ref().err()
    }

    pub(crate) fn into_result(self) -> Result<(), ReadError> {
        self.0.map(drop)
    }

    /// The exit status of a testlib validator: 0 if the test is valid, or else 3.
    pub fn testlib_status(&self) -> u8 {
        if self.0.is_ok() { 0 } else { JURY_FAULT }
    }

    /// The exit status of a Kattis input validator: 42 if the test is valid, or else 43.
    pub fn kattis_status(&self) -> u8 {
        if self.0.is_ok() { KATTIS_YES } else { KATTIS_NO }
    }

    /// For a valid test, testlib's overview log: whether the size and the number of cases, `t`,
    /// reach their limits. From it a judging system warns of a limit that no test reaches.
    pub fn overview_log(&self) -> Option<String> {
        let (mut hits, mut bounds, mut names) = (String::new(), String::new(), String::new());
        for Variable { name, least, most, values } in &self.0.as_ref().ok()?.variables {
            let low = if values.contains(least) { " min-value-hit" } else { "" };
            let high = if values.contains(most) { " max-value-hit" } else { "" };
            hits += &format!("\"{name}\":{low}{high}\n");
            bounds += &format!("constant-bounds \"{name}\": {least} {most}\n");
            names += &format!("variable \"{name}\"\n");
        }
        Some(hits + &bounds + &names)
    }

    /// For a valid test, testlib's markup file. No cases are marked in it.
    pub fn markup(&self) -> Option<Vec<u8>> {
        // The format escapes `\` and `!`, which no valid test holds.
        Some([b"MU\xf3\x01", &self.0.as_ref().ok()?.bytes[..]].concat())
    }
}

fn variables(judge: Judge, sizes_of_cases: &[u32]) -> Vec<Variable> {
    let (sizes, most_cases) = (judge.about().sizes, judge.about().most_cases as u32);
    let values = sizes_of_cases.to_vec();
    let count =
        Variable { name: "t", least: 1, most: most_cases, values: vec![values.len() as u32] };
    let size = Variable { name: sizes.name, least: sizes.least, most: sizes.most, values };
    [size, count].into_iter().filter(|variable| variable.least < variable.most).collect()
}

/// A file is valid if it is exactly what we would write for the cases that it holds.
fn read_exactly(judge: Judge, bytes: &[u8]) -> Result<Box<dyn TestFile>, ReadError> {
    let (about, text) = (judge.about(), String::from_utf8_lossy(bytes));
    let error_at = |at: usize, message: &str| ReadError::new(place_of(&text, at), message);
    if bytes.len() as u64 == LONGEST_TEST {
        return Err(error_at(0, "the file is far longer than any valid test"));
    }
    let test = judge.kit.read(Input::new(&mut &bytes[..]), true, judge.rules)?;
    let (count, limit) = (test.case_count(), about.most_cases);
    if count > limit {
        return Err(error_at(0, &format!("the file has {count} cases, but the limit is {limit}")));
    }
    let exact = test.input();
    if exact == text {
        return Ok(test);
    }
    // The exact form is ASCII, so what the two share ends between characters.
    let at = exact.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
    let next = |text: &str| {
        text[at..].chars().next().map_or("the end of the file".into(), |c| format!("{c:?}"))
    };
    let message = format!("expected {}, but found {}", next(&exact), next(&text));
    Err(error_at(at, &message).with_help(format!("the exact form is: {}", about.input)))
}
