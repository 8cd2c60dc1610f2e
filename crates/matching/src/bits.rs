/// The members of a set that is kept as a word: the positions of its bits, rising.
///
/// ```
/// assert!(queentile_matching::bits(0b10110).eq([1, 2, 4]));
/// ```
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
