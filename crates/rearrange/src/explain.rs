//! The steps behind an answer, for people to read.

use bit_iter::BitIter;
use itertools::iproduct;
use queentile_board::{Board, IllegalMove, Move, Rules, Square};
use queentile_budget::Budget;
use queentile_matching::Table;

use crate::error::{check, check_listed};
use crate::target::Target;
use crate::{Answer, Error, dp, jump_cost, listed, play};

/// An explanation lists every target, and the DP's table, up to this side.
const LIST_UP_TO: u32 = 10;

/// A target, and the least cost of reaching it if queens may jump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetCost {
    columns: Vec<u32>,
    cost: u32,
}

impl TargetCost {
    fn new(columns: &[u8], cost: u32) -> Self {
        Self { columns: columns.iter().map(|&col| col.into()).collect(), cost }
    }

    /// The column of each row's queen.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The least cost.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// Row by row, the [`jump_cost`] from each queen of `board`, in reading order, to each of
    /// this target's squares.
    pub fn matrix(&self, board: &Board) -> Vec<u32> {
        let squares = (0..).zip(&self.columns).map(|(row, &col)| Square::new(row, col));
        iproduct!(board.queens(), squares).map(|(from, to)| jump_cost(from, to)).collect()
    }

    /// A cheapest matching: for each queen of `board`, in reading order, the row of its square.
    ///
    /// # Panics
    /// If `board` is not of this target's side, with as many queens.
    pub fn matching(&self, board: &Board) -> Vec<u32> {
        assert!(board.side() == board.queen_count() && board.side() as usize == self.columns.len());
        let columns: Vec<u8> = self.columns.iter().map(|&col| col as u8).collect();
        let target = Target::new(&columns);
        let pairing = target.pair(board.queens());
        let mut unmatched = BitIter::from(pairing.empty & !pairing.matching.used_columns());
        let row = |queen: Square| match pairing.queens.binary_search(&queen) {
            Ok(i) => {
                pairing.matching.column_of(i).or_else(|| unmatched.next()).map(|row| row as u32)
            }
            Err(_) => Some(queen.row()),
        };
        board.queens().filter_map(row).collect()
    }
}

/// Every target in lexicographic order, with its cost from the subset DP. It takes microseconds at
/// side 8, and seconds at side 14.
///
/// ```
/// let costs = queentile_rearrange::target_costs(&"a4 b4 c1 d3".parse()?)?;
/// assert_eq!((costs[0].columns(), costs[0].cost()), (&[1, 3, 0, 2][..], 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the number of queens is not the side, or the side is 2, 3 or over 14.
pub fn target_costs(board: &Board) -> Result<Vec<TargetCost>, Error> {
    target_costs_within(board, &Budget::new())
}

/// As [`target_costs`], under a [`Budget`].
///
/// ```
/// use queentile_rearrange::{Budget, Error, Spent, target_costs_within};
///
/// let costs = target_costs_within(&"a4 b4 c1 d3".parse()?, &Budget::new().work_limit(0));
/// assert_eq!(costs, Err(Error::Spent(Spent::WorkLimit)));
/// # Ok::<(), queentile_rearrange::ReadError>(())
/// ```
///
/// # Errors
/// As [`target_costs`], or [`Error::Spent`].
pub fn target_costs_within(board: &Board, budget: &Budget) -> Result<Vec<TargetCost>, Error> {
    check_listed(board)?;
    let costs = dp::distances(board, &budget.start())?;
    Ok(listed::targets(board.side())
        .zip(costs)
        .map(|(t, cost)| TargetCost::new(t, cost.into()))
        .collect())
}

/// Where a shortest plan for jumping queens breaks the rules of chess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocked {
    board: Board,
    step: Move,
    blocker: Square,
}

impl Blocked {
    /// The position after the plan's earlier moves.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move that cannot be played.
    pub fn step(&self) -> Move {
        self.step
    }

    /// The queen in its way.
    pub fn blocker(&self) -> Square {
        self.blocker
    }

    fn first(board: &Board, target: &TargetCost) -> Option<Self> {
        let columns: Vec<u8> = target.columns.iter().map(|&col| col as u8).collect();
        let mut board = board.clone();
        for step in play::direct(&board, &Target::new(&columns), Rules::Jump)? {
            if let Err(IllegalMove::Blocked(blocker)) = board.play(step, Rules::Chess) {
                return Some(Self { board, step, blocker });
            }
        }
        None
    }
}

/// Why an answer is what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    targets: Vec<TargetCost>,
    best: usize,
    table: Vec<u64>,
    choices: Vec<u32>,
    blocked: Option<Blocked>,
}

impl Explanation {
    /// Explains `answer`, which a [`Solver`](crate::Solver) gave for `board`.
    ///
    /// # Errors
    /// If the board has no answer, or this answer's plan does not take it to its target.
    pub fn new(board: &Board, answer: &Answer) -> Result<Self, Error> {
        check(board)?;
        let columns: Vec<u8> = answer.target().map(|col| col as u8).collect();
        let mut end = board.clone();
        let is_played = answer.plan().all(|step| end.play(step, Rules::Jump).is_ok());
        if !is_played || !end.queens().eq((0..).zip(answer.target()).map(Square::from)) {
            return Err(Error::OtherBoard);
        }
        let reached = TargetCost::new(&columns, Target::new(&columns).distance(board));
        let is_listed = board.side() <= LIST_UP_TO;
        let targets = if is_listed { target_costs(board)? } else { vec![reached.clone()] };
        let rank = |&i: &usize| (targets[i].cost, targets[i] != reached);
        let best = (0..targets.len()).min_by_key(rank).unwrap_or(0);
        let least = Some(targets[best].cost).filter(|&cost| answer.jump_moves() == Some(cost));
        let is_short = answer.is_proven() && least.is_some_and(|least| least < answer.moves());
        let blocked = is_short.then(|| Blocked::first(board, &targets[best])).flatten();
        let (mut table, mut choices) = (Vec::new(), Vec::new());
        if is_listed && let Ok(dp) = Table::new(columns.len(), &targets[best].matrix(board)) {
            table = dp.least_costs().to_vec();
            choices = (0..table.len()).map(|set| dp.last_column(set).unwrap_or(0) as u32).collect();
        }
        Ok(Self { targets, best, table, choices, blocked })
    }

    /// Up to side 10, every target; past it, only the one that the plan reaches.
    pub fn targets(&self) -> &[TargetCost] {
        &self.targets
    }

    /// The index of a cheapest of [`targets`](Self::targets).
    pub fn best(&self) -> usize {
        self.best
    }

    /// The DP's table for that target: entry `set` is the least cost of sending the first
    /// `set.count_ones()` queens to the squares in the rows of `set`. Empty past side 10.
    pub fn table(&self) -> &[u64] {
        &self.table
    }

    /// For each entry of [`table`](Self::table) but the first, the row in the set to which the
    /// last of its queens goes.
    pub fn choices(&self) -> &[u32] {
        &self.choices
    }

    /// Where the cheapest target costs less than the answer: what stops a plan of that length.
    pub fn blocked(&self) -> Option<&Blocked> {
        self.blocked.as_ref()
    }
}
