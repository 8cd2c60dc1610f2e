use queentile_board::Square;

/// An L-shaped tile: a 2×2 box without one corner. Corners are numbered in reading order, from
/// 0 at the top left to 3 at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    pub(crate) top: u32,
    pub(crate) left: u32,
    pub(crate) missing: u8,
}

impl Tile {
    /// The tile that bends at `elbow` and lacks corner `missing`. `None` if there is no such
    /// corner, or the tile would leave the range of coordinates.
    pub fn from_elbow(elbow: Square, missing: u8) -> Option<Self> {
        let opposite = u32::from(3u8.checked_sub(missing)?);
        let (top, left) =
            (elbow.row().checked_sub(opposite / 2)?, elbow.col().checked_sub(opposite % 2)?);
        (top.max(left) < u32::MAX).then_some(Self { top, left, missing })
    }

    /// The square at which the tile bends.
    pub fn elbow(self) -> Square {
        self.corner(3 - self.missing)
    }

    /// The corner of the box that the tile lacks.
    pub fn missing(self) -> u8 {
        self.missing
    }

    /// The three squares in reading order.
    pub fn squares(self) -> [Square; 3] {
        [0, 1, 2].map(|i| self.corner(i + u8::from(i >= self.missing)))
    }

    fn corner(self, corner: u8) -> Square {
        Square::new(self.top + u32::from(corner / 2), self.left + u32::from(corner % 2))
    }

    pub(crate) fn shifted(self, down: u32, right: u32) -> Self {
        Self { top: self.top + down, left: self.left + right, ..self }
    }

    pub(crate) fn transposed(self) -> Self {
        Self { top: self.left, left: self.top, missing: [0, 2, 1, 3][usize::from(self.missing)] }
    }

    /// The tiles, up to twelve, that cover `square`.
    pub(crate) fn covering(square: Square) -> impl Iterator<Item = Self> {
        let placed = move |(corner, missing): (u8, u8)| {
            let top = square.row().checked_sub(u32::from(corner / 2))?;
            let left = square.col().checked_sub(u32::from(corner % 2))?;
            (corner != missing).then_some(Self { top, left, missing })
        };
        (0..16).map(|i| (i / 4, i % 4)).filter_map(placed)
    }

    /// The tiles, up to four, whose first square is `square`.
    pub(crate) fn starting_at(square: Square) -> impl Iterator<Item = Self> {
        Self::covering(square).filter(move |tile| tile.squares()[0] == square)
    }
}
