/// The tile numbers of some neighbouring squares in a row: `first` plus each offset. Along a row of
/// a large cover the same few lists of offsets come again and again, so a run costs almost nothing
/// to make.
#[derive(Clone, Copy)]
pub(crate) struct NumberRun<'a> {
    pub first: u64,
    pub offsets: &'a [u32],
}

impl NumberRun<'_> {
    /// One square.
    pub fn single(number: u64) -> Self {
        Self { first: number, offsets: &[0] }
    }
}
