//! Finds the doors of a floor. If the area of a room is not a multiple of 3, the tiles in its doors
//! must make up the difference.

use super::rooms::Rooms;
use super::site::{Site, Spot};

/// A smaller room is no more than a corner, which one window of the sweep takes in.
const SMALLEST_ROOM: u32 = 36;

/// The passages one square wide between large rooms. A ragged floor has such gaps everywhere, and
/// few of them matter, so they are left for the sweep to find.
pub(super) fn find(site: &Site) -> Vec<Spot> {
    let mut doorways = site.open_spots();
    let area = doorways.len();
    doorways.retain(|&spot| site.is_doorway(spot));
    if doorways.is_empty() || doorways.len() * SMALLEST_ROOM as usize > 2 * area {
        return Vec::new();
    }
    let rooms = Rooms::around(site, &doorways);
    doorways.retain(|&spot| {
        let sides = site.neighbours(spot).into_iter().filter(|&side| site.is_open(side));
        let sides: Vec<Option<usize>> = sides.map(|side| rooms.holding(side)).collect();
        // A side that is in no room is more of the same passage.
        let is_large =
            |side: &Option<usize>| side.is_none_or(|room| rooms.list[room].area >= SMALLEST_ROOM);
        sides[0] != sides[1] && sides.iter().all(is_large)
    });
    doorways
}
