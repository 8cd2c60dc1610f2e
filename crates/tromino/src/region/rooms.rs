//! Rooms: connected sets of squares. The searches use the area of each room modulo 3.

use super::site::{Site, Spot};

const NO_ROOM: u32 = 0;
const UNVISITED: u32 = u32::MAX;

pub(super) struct Room {
    pub first: Spot,
    pub area: u32,
}

pub(super) struct Rooms {
    /// For each spot, one more than its room's index, or [`NO_ROOM`].
    labels: Vec<u32>,
    pub list: Vec<Room>,
}

impl Rooms {
    /// The connected parts of `spots`, in the order of their first spots there.
    pub fn of(site: &Site, spots: &[Spot]) -> Self {
        let (mut labels, mut list) = (vec![NO_ROOM; site.size()], Vec::new());
        spots.iter().for_each(|&spot| labels[spot] = UNVISITED);
        let mut waiting = Vec::new();
        for &first in spots {
            if labels[first] != UNVISITED {
                continue;
            }
            let (label, mut area) = (list.len() as u32 + 1, 0);
            labels[first] = label;
            waiting.push(first);
            while let Some(spot) = waiting.pop() {
                area += 1;
                for next in site.neighbours(spot) {
                    if labels[next] == UNVISITED {
                        labels[next] = label;
                        waiting.push(next);
                    }
                }
            }
            list.push(Room { first, area });
        }
        Self { labels, list }
    }

    /// The connected parts of the open squares that are not in `neck`.
    pub fn around(site: &Site, neck: &[Spot]) -> Self {
        let mut in_neck = vec![false; site.size()];
        neck.iter().for_each(|&spot| in_neck[spot] = true);
        let mut rest = site.open_spots();
        rest.retain(|&spot| !in_neck[spot]);
        Self::of(site, &rest)
    }

    /// The index of the room that holds `spot`.
    pub fn holding(&self, spot: Spot) -> Option<usize> {
        (self.labels[spot] as usize).checked_sub(1)
    }
}
