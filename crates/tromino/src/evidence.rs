//! The squares that show why a region has no cover.

use queentile_board::{Region, Square};

use crate::reason::Room;
use crate::simplify::Forced;
use crate::{NoCover, Tile};

fn sorted(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort_unstable();
    squares
}

/// The squares that a [`NoCover`] speaks of, for a picture or for a check of your own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    forced: Vec<Tile>,
    squares: Vec<Square>,
    rooms: Vec<Vec<Square>>,
}

impl Evidence {
    /// The tiles that the reason takes as laid. Each, in turn, is the only one that fits on one of
    /// its squares.
    pub fn forced(&self) -> &[Tile] {
        &self.forced
    }

    /// The squares at fault, in reading order: the one on which no tile fits, the connected part
    /// that has no cover, or the [`Neck`](crate::Neck).
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// For a [`Neck`](crate::Neck), the squares of each room that it names. Every way to cover the
    /// neck leaves one of them with an area that is not a multiple of 3.
    pub fn rooms(&self) -> &[Vec<Square>] {
        &self.rooms
    }
}

impl NoCover {
    /// The squares behind this reason, which was given for `region`, in time linear in its area.
    /// A reason about a rectangle has none.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use queentile_tromino::{Cover, Error, Region, Square};
    ///
    /// // Two rooms of 4×4 squares, and a door between them.
    /// let door = Square::new(1, 4);
    /// let floor = Region::from_fn(4, 9, |at| at.col() != 4 || at == door)?;
    /// let Err(Error::NoCover(reason)) = Cover::of_region(&floor, Duration::MAX) else { panic!() };
    /// let evidence = reason.evidence(&floor);
    /// assert_eq!(evidence.squares(), [door]);
    /// assert_eq!(evidence.rooms()[0].len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evidence(&self, region: &Region) -> Evidence {
        let mut forced = Forced::new(region);
        let (squares, rooms) = match self {
            Self::Stranded(at) => (vec![*at], Vec::new()),
            Self::PartArea { at, .. } | Self::Searched(at) => {
                (sorted(forced.take_part(*at)), Vec::new())
            }
            Self::Neck(neck) => {
                neck.squares.iter().for_each(|&at| _ = forced.take(at));
                let squares = |room: &Room| sorted(forced.take_part(room.first));
                (neck.squares.clone(), neck.rooms().iter().map(squares).collect())
            }
            Self::Area { .. } | Self::Thin(_) | Self::ThreeByOdd(_) | Self::Hole(_) => {
                return Evidence { forced: Vec::new(), squares: Vec::new(), rooms: Vec::new() };
            }
        };
        Evidence { forced: forced.tiles, squares, rooms }
    }
}
