//! Why a region has no cover, in words and as squares to show.

use std::fmt;

use queentile_board::{Region, Square};

use crate::region::Forced;
use crate::{NoCover, Tile};

/// The most squares or rooms that a sentence names. A reason can be checked only if it is whole,
/// and the doors along one wall of a large house come to dozens.
const MOST_NAMED: usize = 40;

/// A few squares that rule out a cover. Either tiles cannot cover them all, or every way to do so
/// leaves a room beside them with an area that is not a multiple of 3. It prints as that reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neck {
    pub(crate) squares: Vec<Square>,
    pub(crate) obstacle: Obstacle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// No tiles cover the whole neck.
    Crowded,
    /// The neck's tiles leave this room with one of these areas.
    OneRoom { room: Room, left: Vec<u32> },
    /// They spoil one of these rooms, though not always the same one.
    SomeRoom(Vec<Room>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub first: Square,
    pub area: u32,
}

impl Neck {
    /// The squares, in reading order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    fn rooms(&self) -> &[Room] {
        match &self.obstacle {
            Obstacle::Crowded => &[],
            Obstacle::OneRoom { room, .. } => std::slice::from_ref(room),
            Obstacle::SomeRoom(rooms) => rooms,
        }
    }

    pub(crate) fn map_squares(&mut self, map: &dyn Fn(Square) -> Square) {
        self.squares.iter_mut().for_each(|at| *at = map(*at));
        self.squares.sort_unstable();
        let rooms = match &mut self.obstacle {
            Obstacle::Crowded => &mut [],
            Obstacle::OneRoom { room, .. } => std::slice::from_mut(room),
            Obstacle::SomeRoom(rooms) => &mut rooms[..],
        };
        rooms.iter_mut().for_each(|room| room.first = map(room.first));
    }
}

impl fmt::Display for Neck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = list(self.squares.len(), &|index| self.squares[index].to_string(), "and");
        let noun = if self.squares.len() == 1 { "square" } else { "squares" };
        match &self.obstacle {
            Obstacle::Crowded => write!(f, "tiles cannot cover all of the {noun} {squares}"),
            Obstacle::OneRoom { room: Room { first, area }, left } => write!(
                f,
                "the room at {first} has an area of {area}, and covering the {noun} {squares} beside it leaves {}, which is not a multiple of 3",
                list(left.len(), &|index| left[index].to_string(), "or")
            ),
            Obstacle::SomeRoom(rooms) => {
                let room =
                    |index: usize| format!("area {} at {}", rooms[index].area, rooms[index].first);
                write!(
                    f,
                    "however tiles cover the {noun} {squares}, what they leave of one of these rooms is not a multiple of 3: {}",
                    list(rooms.len(), &room, "and")
                )
            }
        }
    }
}

/// As in "a, b and c", with a long list cut short. Semicolons part items that hold commas.
fn list(count: usize, item: &dyn Fn(usize) -> String, conjunction: &str) -> String {
    let named = if count > MOST_NAMED { MOST_NAMED - 1 } else { count };
    let mut text = item(0);
    let between = if text.contains(',') { "; " } else { ", " };
    for index in 1..named {
        text += &if index + 1 == count { format!(" {conjunction} ") } else { between.to_owned() };
        text += &item(index);
    }
    if named < count {
        text += &format!(" {conjunction} {} others", count - named);
    }
    text
}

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
    /// that has no cover, or the [`Neck`].
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// For a [`Neck`], the squares of each room that it names. Every way to cover the neck leaves
    /// one of them with an area that is not a multiple of 3.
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

    /// The same reason with the squares of a region mapped, for callers that count them another
    /// way. A reason about a rectangle stays as it is, and says that it counts from 0.
    #[must_use]
    pub fn map_squares(mut self, map: impl Fn(Square) -> Square) -> Self {
        match &mut self {
            Self::PartArea { at, .. } | Self::Stranded(at) | Self::Searched(at) => *at = map(*at),
            Self::Neck(neck) => neck.map_squares(&map),
            Self::Area { .. } | Self::Thin(_) | Self::ThreeByOdd(_) | Self::Hole(_) => {}
        }
        self
    }
}
