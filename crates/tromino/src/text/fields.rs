//! Writes a row's numbers as text, one *run* ([`NumberRun`]) at a time.
//!
//! A *field* is one number with its padding and the byte after it. The plain way formats each
//! field by itself. But the numbers of a run are close together, so nearly always their fields
//! differ only in the last four digits, the *ending*. Then vectors write eight fields at once:
//!
//! ```text
//! round = the run's leftmost number, with an ending of 0000
//! background = eight copies of its field         often the same as for the run before
//! for each eight offsets:
//!     endings = first - round + offsets          one in each 32-bit lane
//!     digits  = each lane as four bytes, from 0 to 9
//!     text    = background | digits, shuffled to the places of the zeros
//! if an ending was not from 0 to 9999, write the run again the plain way
//! ```
//!
//! With first = 1234500 and offsets that start 2, 13, in a width of 8 with commas:
//!
//! ```text
//! endings      4502, 4513, ...
//! digits       2 0 5 4, 3 1 5 4, ...             lowest first
//! shuffled     ....4502.....4513. ...            a dot is a zero byte
//! background   _1230000,_1230000, ...            an underscore is a space
//! text         _1234502,_1234513, ...
//! ```
//!
//! An ending below 10000 changes no other digit, and the ASCII code of digit d is `b'0' | d`. So
//! every field is the same as in the plain way.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u32x8};

use super::digits::{GROUP, ROOM, put};
use crate::run::NumberRun;

const LANES: usize = 8;
const VECTOR: usize = 32;
/// The vectors of text that eight fields may fill.
const VECTORS: usize = 3;
const LONGEST_FIELD: usize = VECTORS * VECTOR / LANES;
/// The most bytes past the end of its text that [`Fields::write`] may touch.
pub(super) const SLACK: usize = VECTORS * VECTOR;

/// For each byte of the text of eight fields, where it comes from.
#[derive(Clone, Copy)]
struct Shuffles {
    /// Its index in a field.
    field: [[u8; VECTOR]; VECTORS],
    /// Its index among the digits, or [`NO_DIGIT`].
    digit: [[u8; VECTOR]; VECTORS],
}

/// An index out of range, which a shuffle turns into a zero byte.
const NO_DIGIT: u8 = u8::MAX;

/// The shuffles for each length of field that has room for an ending.
static SHUFFLES: [Option<Shuffles>; LONGEST_FIELD + 1] = {
    let mut table = [None; LONGEST_FIELD + 1];
    let mut length = 5;
    while length <= LONGEST_FIELD {
        let mut shuffles =
            Shuffles { field: [[0; VECTOR]; VECTORS], digit: [[NO_DIGIT; VECTOR]; VECTORS] };
        let mut byte = 0;
        while byte < LANES * length {
            let (lane, place) = (byte / length, byte % length);
            shuffles.field[byte / VECTOR][byte % VECTOR] = place as u8;
            if let Some(power @ 0..4) = (length - 2).checked_sub(place) {
                shuffles.digit[byte / VECTOR][byte % VECTOR] = (4 * lane + power) as u8;
            }
            byte += 1;
        }
        table[length] = Some(shuffles);
        length += 1;
    }
    table
};

/// How to write numbers: right-aligned in at least `width` bytes, each with one byte after it.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub width: usize,
    pub after: u8,
}

impl Fields {
    /// Writes the runs at the start of `text`, and returns the bytes used.
    #[inline]
    pub fn write(self, level: Level, runs: &[NumberRun<'_>], text: &mut [u8]) -> usize {
        match runs {
            // A row of a narrow board is not worth setting up the vectors for.
            [run] if run.offsets.len() < LANES => self.write_each(run.first, run.offsets, text),
            _ => dispatch!(level, simd => self.write_runs(simd, runs, text)),
        }
    }

    #[inline(always)]
    fn write_runs<S: Simd>(self, simd: S, runs: &[NumberRun<'_>], text: &mut [u8]) -> usize {
        let (mut template, mut used) = (None::<Template<S>>, 0);
        for &NumberRun { first, offsets } in runs {
            let (eights, mut plain) = offsets.as_chunks();
            if !eights.is_empty() {
                let number = first + u64::from(offsets[0]);
                if template.as_ref().is_none_or(|known| number.wrapping_sub(known.round) >= GROUP) {
                    template = Template::new(simd, self, number);
                }
                if let Some(template) = &template
                    && let Some(bytes) = template.write(simd, first, eights, &mut text[used..])
                {
                    used += bytes;
                } else {
                    plain = offsets;
                }
            }
            if !plain.is_empty() {
                used += self.write_each(first, plain, &mut text[used..]);
            }
        }
        used
    }

    /// The plain way.
    #[inline(never)]
    fn write_each(self, first: u64, offsets: &[u32], text: &mut [u8]) -> usize {
        let mut used = 0;
        for &offset in offsets {
            used += put(&mut text[used..], first + u64::from(offset), self.width, self.after);
        }
        used
    }
}

/// What the fields of the [`GROUP`] numbers from `round` have in common.
struct Template<S: Simd> {
    round: u64,
    /// The bytes in a field.
    length: usize,
    background: [u8x32<S>; VECTORS],
    shuffles: &'static Shuffles,
}

impl<S: Simd> Template<S> {
    /// The template for `number`, unless its ending is not led by zeros or its field is too long.
    #[inline(always)]
    fn new(simd: S, fields: Fields, number: u64) -> Option<Self> {
        let round = Some(number - number % GROUP).filter(|&round| round > 0)?;
        let mut field = [0; ROOM];
        let length = put(&mut field, round, fields.width, fields.after);
        let shuffles = SHUFFLES.get(length)?.as_ref()?;
        let field = u8x32::block_splat(u8x16::from_slice(simd, &field[..16]));
        let mut background = [field; VECTORS];
        for (vector, places) in background.iter_mut().zip(&shuffles.field) {
            *vector = field.swizzle_dyn_within_blocks(*places);
        }
        Some(Self { round, length, background, shuffles })
    }

    /// Returns the bytes used, or `None` if a number is of another group and the text is wrong.
    #[inline(always)]
    fn write(
        &self,
        simd: S,
        first: u64,
        eights: &[[u32; LANES]],
        text: &mut [u8],
    ) -> Option<usize> {
        let (mut used, mut largest) = (0, u32x8::splat(simd, 0));
        for offsets in eights {
            // A number below `round` wraps to a vast ending.
            let endings = u32x8::from_slice(simd, offsets) + first.wrapping_sub(self.round) as u32;
            largest = largest.max(endings);
            let digits = digits(endings);
            let room = &mut text[used..used + SLACK];
            for index in 0..VECTORS {
                let shuffled = digits.swizzle_dyn_precise(self.shuffles.digit[index]);
                (self.background[index] | shuffled)
                    .store_slice(&mut room[index * VECTOR..][..VECTOR]);
            }
            used += LANES * self.length;
        }
        (!largest.simd_ge(GROUP as u32).any_true()).then_some(used)
    }
}

/// Each lane, if it is below 10,000, as four bytes from 0 to 9, with the units first.
#[inline(always)]
fn digits<S: Simd>(numbers: u32x8<S>) -> u8x32<S> {
    // Times 5243 / 2^19 divides by 100, exactly in this range. Each hundred then moves from the low
    // half of the lane to the high half.
    let hundreds = (numbers * 5243) >> 19;
    let pairs = numbers + hundreds * ((1 << 16) - 100);
    // Times 103 / 2^10 divides by 10, in both halves at once. Each ten moves up a byte.
    let tens = ((pairs * 103) >> 10) & 0x000F_000F;
    (pairs + tens * ((1 << 8) - 10)).to_bytes()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(1000))]

        #[test]
        fn both_ways_equal_the_standard_formatter(
            firsts in prop::collection::vec((0u32..=18, 0u64..30_000), 1..6),
            offsets in prop::collection::vec(0u32..2000, 1..40),
            width in 1usize..=19,
        ) {
            let fields = Fields { width, after: b',' };
            let run = |(power, beyond): (u32, u64)| NumberRun { first: (10u64.pow(power) + beyond).saturating_sub(GROUP), offsets: &offsets };
            let runs: Vec<NumberRun<'_>> = firsts.into_iter().map(run).collect();
            let numbers = runs.iter().flat_map(|run| offsets.iter().map(|&offset| run.first + u64::from(offset)));
            let expected: String = numbers.map(|number| format!("{number:width$},")).collect();
            for level in ::tests::levels() {
                let mut text = vec![0; expected.len() + SLACK];
                let used = fields.write(level, &runs, &mut text);
                prop_assert_eq!(&text[..used], expected.as_bytes());
            }
        }
    }

    #[test]
    fn the_vectors_write_every_ending_in_every_length_of_field() {
        let offsets: Vec<u32> = (0..10_000).collect();
        let eights = offsets.as_chunks().0;
        for (level, width) in itertools::iproduct!(::tests::levels(), 5..LONGEST_FIELD) {
            let expected: String =
                (70_000..80_000).map(|number| format!("{number:width$} ")).collect();
            let mut text = vec![0; expected.len() + SLACK];
            let mut write = |first| {
                let fields = Fields { width, after: b' ' };
                dispatch!(level, simd => Template::new(simd, fields, first)?.write(simd, first, eights, &mut text))
            };
            assert_eq!((write(70_001), write(70_000)), (None, Some(expected.len())));
            assert_eq!(&text[..expected.len()], expected.as_bytes());
        }
    }
}
