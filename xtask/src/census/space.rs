//! Every board of one side. A board is a word with bit `8 * row + col` set for each queen. Its *rank*
//! is its index when all those words are sorted.

use itertools::{Itertools, iproduct};

pub struct Space {
    side: usize,
    /// The number of boards.
    pub len: u64,
    /// Sorted.
    pub solutions: Vec<u64>,
    /// The board's squares, rising.
    squares: Vec<usize>,
    all: u64,
    /// `weights[k][square]` is what the queen with `k` before it adds to a rank by standing there.
    weights: [[u64; 64]; 9],
    /// From each square, four rays towards higher bits and four towards lower. Square 64 has none.
    rays: [[u64; 8]; 65],
}

pub fn bits(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn choose(from: usize, count: usize) -> u64 {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

impl Space {
    pub fn new(side: u32) -> Self {
        let side = side as usize;
        let squares = iproduct!(0..side, 0..side).map(|(row, col)| 8 * row + col).collect_vec();
        let (mut weights, mut rays) = ([[0; 64]; 9], [[0; 8]; 65]);
        for (place, &square) in squares.iter().enumerate() {
            (0..side).for_each(|before| weights[before][square] = choose(place, before + 1));
            let directions = [(0, 1), (1, -1), (1, 0), (1, 1), (0, -1), (-1, 1), (-1, 0), (-1, -1)];
            rays[square] = directions.map(|(down, right)| {
                let path = (1..8)
                    .map(|by| [square as i32 / 8 + by * down, square as i32 % 8 + by * right]);
                path.filter(|at| at.iter().all(|at| (0..side as i32).contains(at)))
                    .map(|[row, col]| 1 << (8 * row + col))
                    .sum()
            });
        }
        let rooks = (0..side)
            .permutations(side)
            .map(|cols| cols.iter().enumerate().map(|(row, col)| 1u64 << (8 * row + col)).sum());
        let is_peaceful =
            |&word: &u64| bits(word).all(|queen| rays[queen].iter().all(|ray| ray & word == 0));
        let (solutions, all) = (
            rooks.filter(is_peaceful).sorted().collect(),
            squares.iter().map(|square| 1 << square).sum(),
        );
        Self { side, len: choose(side * side, side), solutions, squares, all, weights, rays }
    }

    pub fn rank(&self, word: u64) -> u64 {
        bits(word).zip(&self.weights).map(|(queen, weights)| weights[queen]).sum()
    }

    /// The boards from rank `first` onwards. Past the last they are junk.
    pub fn starting_at(&self, mut first: u64) -> impl Iterator<Item = u64> + '_ {
        let mut word = 0u64;
        for weights in self.weights[..self.side].iter().rev() {
            let square =
                self.squares[self.squares.partition_point(|&square| weights[square] <= first) - 1];
            (word, first) = (word | 1 << square, first - weights[square]);
        }
        // The lowest run of queens gives its top one the next square, and the rest start again.
        std::iter::successors(Some(word), |&word| {
            let raised = (word | !self.all).wrapping_add(word & word.wrapping_neg()) & self.all;
            let again = bits(word & !raised).skip(1).zip(&self.squares);
            Some(again.fold(raised, |word, (_, square)| word | 1 << square))
        })
    }

    /// Where the queen on `from` can move without jumping.
    pub fn destinations(&self, word: u64, from: usize) -> u64 {
        let ray = |direction: usize| {
            let met = self.rays[from][direction] & word;
            let blocker = if direction < 4 {
                met.trailing_zeros()
            } else {
                63u32.wrapping_sub(met.leading_zeros()).min(64)
            };
            self.rays[from][direction] ^ self.rays[blocker as usize][direction]
        };
        (0..8).fold(0, |all, direction| all | ray(direction)) & !word
    }

    /// Whether `is_wanted` holds for the rank of some board one move away.
    #[inline]
    pub fn any_neighbour(&self, word: u64, mut is_wanted: impl FnMut(u64) -> bool) -> bool {
        bits(word).any(|from| {
            let (rest, mut open) = (word ^ 1 << from, self.destinations(word, from));
            // The others' share of the rank changes each time that the mover passes one of them.
            let mut others: u64 =
                bits(rest).zip(&self.weights[1..]).map(|(queen, weights)| weights[queen]).sum();
            for (before, next) in bits(rest).chain([63]).enumerate() {
                let reached = open & u64::MAX >> (63 - next);
                if bits(reached).any(|to| is_wanted(others + self.weights[before][to])) {
                    return true;
                }
                open ^= reached;
                others = others + self.weights[before][next] - self.weights[before + 1][next];
            }
            false
        })
    }

    /// The board's eight rotations and reflections.
    #[inline]
    pub fn images(&self, word: u64) -> [u64; 8] {
        let exchange = |word: u64, (mask, by): (u64, u32)| {
            let differing = (word ^ word >> by) & mask;
            word ^ differing ^ differing << by
        };
        let spare = 8 - self.side;
        let upturn = |word: u64| word.swap_bytes() >> (8 * spare);
        let transpose = |word| {
            [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)]
                .into_iter()
                .fold(word, exchange)
        };
        let turned = transpose(word);
        let [a, b, c, d] = [word, turned, transpose(upturn(word)), transpose(upturn(turned))];
        [a, upturn(a), b, upturn(b), c, upturn(c), d, upturn(d)]
    }

    /// The number of different images, if this board is the least of them.
    #[inline]
    pub fn class_size_if_least(&self, word: u64) -> Option<u64> {
        let images = self.images(word);
        images
            .iter()
            .all(|&image| word <= image)
            .then(|| 8 / images.iter().filter(|&&image| image == word).count() as u64)
    }
}
