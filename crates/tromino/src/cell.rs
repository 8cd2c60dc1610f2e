/// What covers one square: a tile's number and colour, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u64);

impl Cell {
    /// The number of colours. A classic cover uses only the first three.
    pub const COLOURS: u8 = 8;

    /// Even side 2^31 has fewer than 2^61 tiles, which leaves three bits for the colour.
    #[inline]
    pub(crate) const fn new(number: u64, colour: u32) -> Self {
        Self(number << 3 | colour as u64 & 7)
    }

    /// The tile's number from 1, or 0 for a square that is left uncovered.
    #[inline]
    pub const fn number(self) -> u64 {
        self.0 >> 3
    }

    /// A colour that no tile sharing an edge with this one has; `None` if the square is uncovered.
    #[inline]
    pub const fn colour(self) -> Option<u8> {
        if self.number() == 0 { None } else { Some(self.0 as u8 & 7) }
    }

    /// The same colour with a number `by` higher.
    #[inline]
    pub(crate) const fn renumbered(self, by: u64) -> Self {
        Self(self.0 + (by << 3))
    }
}
