//! Words that stand for one value: a number, the name of a square, `true` or `false`.

pub(crate) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits that `text` starts with, and the rest.
pub(crate) fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

pub(crate) fn has_exponent(word: &str) -> bool {
    word.contains(['e', 'E'])
}

/// The value of `7`, `-1`, `7.0` or `7.000e+00`. A number that is too large becomes the largest.
pub(crate) fn whole(word: &str) -> Option<i64> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some((digit - b'0').into());
    }
    let magnitude = word.strip_prefix(['-', '−']).unwrap_or(word);
    let sign = if magnitude.len() < word.len() { -1 } else { 1 };
    match leading_digits(magnitude) {
        ("", _) => None,
        (digits, "") => Some(sign * digits.parse().unwrap_or(i64::MAX)),
        // `1.000` is a thousand in much of the world.
        (_, rest) if rest.starts_with('.') && rest.len() != 4 || has_exponent(rest) => {
            let value: f64 = magnitude.parse().ok()?;
            (value.fract() == 0.0).then_some(sign * value as i64)
        }
        _ => None,
    }
}

/// As [`whole`], where `1.000` cannot be a thousand.
pub(crate) fn whole_float(word: &str) -> Option<i64> {
    whole(word.trim_end_matches('0').strip_suffix('.').unwrap_or(word))
}

/// The digit for one square that numpy or a spreadsheet wrote as `1.0`, `0.00E+00` or `TRUE`.
pub(crate) fn spelt_digit(word: &str) -> Option<&'static str> {
    let value = match word.as_bytes() {
        [b'0' | b'1', b'.' | b'e' | b'E', ..] => whole_float(word)?,
        b"true" | b"True" | b"TRUE" => 1,
        b"false" | b"False" | b"FALSE" => 0,
        _ => return None,
    };
    ["0", "1"].get(value as usize).copied()
}

pub(crate) fn is_null(word: &str) -> bool {
    matches!(word, "null" | "None")
}

/// A square as chess players name it. Rank 1 is the bottom row.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub col: u32,
    pub rank: u32,
}

/// The square that a word such as `e7` or `Qe7` names.
#[inline]
pub(crate) fn name(word: &str) -> Option<Name> {
    // The three bytes are those of `♛` and `♕`.
    let ([b'Q', file @ b'A'..=b'z', rank @ ..]
    | [0xe2, 0x99, 0x9b | 0x95, file, rank @ ..]
    | [file, rank @ ..]) = word.as_bytes()
    else {
        return None;
    };
    (file.is_ascii_alphabetic() && (1..10).contains(&rank.len())).then_some(())?;
    let rank =
        rank.iter().try_fold(0, |rank, &it| Some(10 * rank + char::from(it).to_digit(10)?))?;
    Some(Name { col: (file.to_ascii_lowercase() - b'a').into(), rank })
}
