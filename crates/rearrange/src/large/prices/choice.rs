//! The choices, and the lines and tokens that each one uses.

/// A kind of thing that a choice uses one of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Row,
    Column,
    Falling,
    Rising,
    Token,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Falling, Self::Rising, Self::Token];
    /// Room for the 127 diagonals of side 64. Every byte is a place in it, so no index needs a
    /// check.
    pub const ROOM: usize = 256;

    pub fn len(self, side: usize) -> usize {
        if matches!(self, Self::Falling | Self::Rising) { 2 * side - 1 } else { side }
    }

    /// Whether a solution may leave a member unused, so that its price may not be negative.
    pub fn is_optional(self) -> bool {
        !matches!(self, Self::Row | Self::Column)
    }
}

/// One way to put a queen on a square.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its member of each [`Family`].
    uses: [u8; 5],
    pub(super) gain: u8,
    pub(super) share: f64,
}

impl Choice {
    /// Past the tokens of any side, so that it never gets a price.
    const NO_TOKEN: u8 = u8::MAX;

    /// The choice of a square on a board of `side` up to 64. Tokens are numbered below the side.
    pub fn new(side: u8, row: u8, col: u8, token: Option<u8>, gain: u8) -> Self {
        let uses = [row, col, side - 1 + row - col, row + col, token.unwrap_or(Self::NO_TOKEN)];
        Self { uses, gain, share: 0.0 }
    }

    #[inline]
    pub(super) fn member(&self, family: Family) -> usize {
        self.uses[family as usize].into()
    }

    /// The square's row.
    #[inline]
    pub fn row(&self) -> usize {
        self.member(Family::Row)
    }

    /// The square's column.
    #[inline]
    pub fn col(&self) -> usize {
        self.member(Family::Column)
    }

    /// What it earns.
    #[inline]
    pub fn gain(&self) -> u8 {
        self.gain
    }

    /// Its part, from 0 to about 1, in the fractional solution that the last prices suggest.
    #[inline]
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Whether the two share a row, a column or a diagonal.
    #[inline]
    pub fn shares_line(&self, other: &Self) -> bool {
        let lines = [Family::Row, Family::Column, Family::Falling, Family::Rising];
        lines.into_iter().any(|family| self.member(family) == other.member(family))
    }

    /// Whether the two use the same token.
    #[inline]
    pub fn shares_token(&self, other: &Self) -> bool {
        let token = self.member(Family::Token);
        token == other.member(Family::Token) && token != Self::NO_TOKEN.into()
    }
}

/// A number for each member of one family.
pub(super) type ByMember = [f64; Family::ROOM];

/// The price of each member of each family.
pub(super) type Prices = [ByMember; 5];
