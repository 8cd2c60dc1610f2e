//! Writes one number as text, four digits at a time, from a table. The digits are kept as the bytes
//! of an integer, with the first digit in the lowest byte. So one store writes several digits.

/// The most bytes that [`put`] may touch.
pub(super) const ROOM: usize = 32;
/// The numbers that have four digits, counting leading zeros.
pub(super) const GROUP: u64 = 10_000;

const SPACES: u64 = u64::from_le_bytes([b' '; 8]);

/// Each number below [`GROUP`] in four bytes, led by zeros.
static LED_BY_ZEROS: [u32; GROUP as usize] = table(b'0');
static LED_BY_SPACES: [u32; GROUP as usize] = table(b' ');

const fn table(lead: u8) -> [u32; GROUP as usize] {
    let mut table = [0; GROUP as usize];
    let mut n = 0;
    while n < table.len() {
        let thousands = if n < 1000 { lead } else { b'0' + (n / 1000) as u8 };
        let hundreds = if n < 100 { lead } else { b'0' + (n / 100 % 10) as u8 };
        let tens = if n < 10 { lead } else { b'0' + (n / 10 % 10) as u8 };
        table[n] = u32::from_le_bytes([thousands, hundreds, tens, b'0' + (n % 10) as u8]);
        n += 1;
    }
    table
}

/// A number below 10^8 in eight bytes, led by zeros or by spaces.
#[inline(always)]
fn eight_digits(number: u32, zeros: bool) -> u64 {
    let (high, low) = ((number / GROUP as u32) as usize, (number % GROUP as u32) as usize);
    let (first, second) = match (zeros, high) {
        (true, _) => (LED_BY_ZEROS[high], LED_BY_ZEROS[low]),
        (false, 0) => (SPACES as u32, LED_BY_SPACES[low]),
        (false, _) => (LED_BY_SPACES[high], LED_BY_ZEROS[low]),
    };
    u64::from(first) | u64::from(second) << 32
}

/// Writes `number`, right-aligned in at least `width` bytes, and then `after`. Returns the bytes
/// used, and may spoil others within [`ROOM`].
#[inline(always)]
pub(super) fn put(text: &mut [u8], number: u64, width: usize, after: u8) -> usize {
    let text = &mut text[..ROOM];
    let length = if number < GROUP && width <= 4 {
        let digits = LED_BY_SPACES[number as usize];
        let dropped = ((digits ^ SPACES as u32).trailing_zeros() as usize / 8).min(4 - width);
        text[..4].copy_from_slice(&(digits >> (8 * dropped)).to_le_bytes());
        4 - dropped
    } else if number < GROUP * GROUP && width <= 8 {
        let digits = eight_digits(number as u32, false);
        let leading_spaces = (digits ^ SPACES).trailing_zeros() as usize / 8;
        let dropped = leading_spaces.min(8 - width);
        text[..8].copy_from_slice(&(digits >> (8 * dropped)).to_le_bytes());
        8 - dropped
    } else {
        put_long(text, number, width)
    };
    text[length] = after;
    length + 1
}

/// Right-aligns the number in 24 bytes, eight at a time, and copies out the end of them.
fn put_long(text: &mut [u8], number: u64, width: usize) -> usize {
    const LONGEST: usize = 24;
    const EIGHT: u64 = GROUP * GROUP;
    let mut field = [b' '; 2 * LONGEST];
    let mut rest = number;
    for group in field[..LONGEST].rchunks_exact_mut(8) {
        group.copy_from_slice(&eight_digits((rest % EIGHT) as u32, rest >= EIGHT).to_le_bytes());
        rest /= EIGHT;
        if rest == 0 {
            break;
        }
    }
    let length = width.max(digit_count(number));
    text[..LONGEST].copy_from_slice(&field[LONGEST - length..][..LONGEST]);
    length
}

pub(super) fn digit_count(number: u64) -> usize {
    number.max(1).ilog10() as usize + 1
}
