//! A few squares that show why a region has no cover, and the sentence that explains them.

use std::fmt;

use queentile_board::Square;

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

    pub(crate) fn rooms(&self) -> &[Room] {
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
                    "however tiles cover the {noun} {squares}, one of these rooms is left with an area that is not a multiple of 3: {}",
                    list(rooms.len(), &room, "and")
                )
            }
        }
    }
}

/// As in "a, b and c", with a long list cut short. If items hold commas, semicolons separate them.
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
