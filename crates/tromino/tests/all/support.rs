//! Floors and assertions that several files use.

use queentile_tromino::*;

pub fn board(rows: u32, cols: u32, row: u32, col: u32) -> Rectangle {
    let board = Rectangle::new(rows, cols).unwrap();
    if board.area() % 3 == 1 { board.with_hole((row % rows, col % cols)).unwrap() } else { board }
}

pub fn numbers(window: Window<'_>) -> Vec<u64> {
    window.cells().map(Cell::number).collect()
}

pub fn text(window: Window<'_>, layout: Layout, threads: usize) -> String {
    let mut text = Vec::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| window.write(layout, &mut text)).unwrap();
    String::from_utf8(text).unwrap()
}

pub fn assert_valid<'a>(floor: impl Into<Floor<'a>> + Copy, cover: &Cover) {
    assert_eq!(check_numbers(floor, &numbers(cover.whole())), Ok(()));
    assert_eq!(
        check_letters(floor, text(cover.whole(), Layout::Letters, 1).replace('\n', "").as_bytes()),
        Ok(())
    );
    let (order, tiles): (Vec<_>, Vec<_>) = cover.whole().tiles().unzip();
    assert!(order.into_iter().eq(1..=cover.tile_count()));
    assert_eq!(check_tiles(floor, &tiles), Ok(()));
    assert!(cover.tiles().eq(cover.whole().tiles()));
    assert_eq!(cover.to_string(), text(cover.whole(), Layout::Grid, 1));
    assert_eq!((cover.tile(0), cover.tile(cover.tile_count() + 1)), (None, None));
}

/// Drops tiles at random until none fits, or `tries` run out.
pub fn dropped(rows: u32, cols: u32, tries: u32, seed: u64) -> Region {
    let (mut rng, mut inside) = (fastrand::Rng::with_seed(seed), std::collections::HashSet::new());
    for _ in 0..tries {
        let tile = Tile::from_elbow(Square::new(rng.u32(..rows), rng.u32(..cols)), rng.u8(..4));
        let is_free = |at: &Square| at.row() < rows && at.col() < cols && !inside.contains(at);
        if let Some(squares) = tile.map(Tile::squares).filter(|squares| squares.iter().all(is_free))
        {
            inside.extend(squares);
        }
    }
    Region::from_fn(rows, cols, |at| inside.contains(&at)).unwrap()
}

/// Rooms of these widths in a row, with a wall between each two that has a door `door` squares wide.
pub fn rooms(rows: u32, widths: &[u32], door: u32) -> Region {
    let walls: Vec<u32> = widths
        .iter()
        .scan(0, |next, width| {
            *next += width + 1;
            Some(*next - 1)
        })
        .collect();
    let is_door = |row: u32| (rows / 2..rows / 2 + door).contains(&row);
    Region::from_fn(rows, walls[walls.len() - 1], |at| {
        !walls.contains(&at.col()) || is_door(at.row())
    })
    .unwrap()
}

/// The squares for which `inside` holds, less the first one or two if that leaves a multiple of 3.
pub fn trimmed(rows: u32, cols: u32, inside: impl FnMut(Square) -> bool) -> Region {
    let whole = Region::from_fn(rows, cols, inside).unwrap();
    let extra: Vec<Square> = whole.squares().take(whole.squares().count() % 3).collect();
    Region::from_fn(rows, cols, |at| whole.contains(at) && !extra.contains(&at)).unwrap()
}

/// A maze of `down`×`across` cells that are `width` squares wide, less up to two squares. Each cell
/// opens upwards or to the left, and `loops` in a hundred open both ways.
pub fn maze(down: u32, across: u32, width: u32, loops: u32, seed: u64) -> Region {
    let (mut rng, pitch) = (fastrand::Rng::with_seed(seed), width + 1);
    let cells: Vec<_> = (0..down * across).map(|_| (rng.bool(), rng.u32(..100) < loops)).collect();
    trimmed(down * pitch - 1, across * pitch - 1, |at| {
        let (row, col) = ((at.row() + 1) / pitch, (at.col() + 1) / pitch);
        let (opens_up, opens_both) = cells[(row * across + col) as usize];
        match (at.row() % pitch == width, at.col() % pitch == width) {
            (true, false) => opens_both || opens_up || col == 0,
            (false, true) => opens_both || !opens_up || row == 0,
            (in_wall, _) => !in_wall,
        }
    })
}
