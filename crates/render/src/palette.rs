//! Colours that colour-blind readers can tell apart: Okabe and Ito's for marks, and Paul Tol's light
//! scheme for tiles. Pictures also have outlines and numbers, so they can be read without colour.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u8, pub u8, pub u8);

pub(crate) const PAPER: Colour = Colour(255, 255, 255);
pub(crate) const INK: Colour = Colour(0x22, 0x24, 0x2b);
pub(crate) const FAINT: Colour = Colour(0x66, 0x6a, 0x73);
pub(crate) const SQUARES: [Colour; 2] = [Colour(0xf3, 0xec, 0xdc), Colour(0xd2, 0xbc, 0x98)];
/// A square that no tile covers yet, and the lines between such squares.
pub(crate) const BARE: Colour = Colour(0xf7, 0xf5, 0xf0);
pub(crate) const GRID: Colour = Colour(0xb4, 0xb0, 0xa6);
/// Queens that move or are added.
pub(crate) const MOVED: Colour = Colour(0x00, 0x72, 0xb2);
/// Arrows, forbidden squares and faults.
pub(crate) const MARK: Colour = Colour(0xd5, 0x5e, 0x00);
/// The borders of quadrants, which must show on every tile.
pub(crate) const QUADRANT: Colour = Colour(0x8a, 0x2b, 0xd0);
pub(crate) const TILES: [Colour; 8] = [
    Colour(0x77, 0xaa, 0xdd),
    Colour(0xee, 0xdd, 0x88),
    Colour(0xee, 0x88, 0x66),
    Colour(0x44, 0xbb, 0x99),
    Colour(0xff, 0xaa, 0xbb),
    Colour(0x99, 0xdd, 0xff),
    Colour(0xbb, 0xcc, 0x33),
    Colour(0xdd, 0xdd, 0xdd),
];

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
