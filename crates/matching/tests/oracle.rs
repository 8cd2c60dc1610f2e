//! Both methods against trying every permutation.

use itertools::Itertools;
use proptest::prelude::*;
use queentile_matching::{Error, Matching, assign, least_costs, subset_costs};

fn brute_force(size: usize, costs: &[u32]) -> (u64, Vec<usize>) {
    let total =
        |cols: &[usize]| cols.iter().enumerate().map(|(r, c)| u64::from(costs[r * size + c])).sum();
    (0..size).permutations(size).map(|cols| (total(&cols), cols)).min().unwrap()
}

proptest! {
    #![proptest_config(tests::seeded(300))]

    #[test]
    fn the_dp_finds_the_first_cheapest(size in 0..7usize, huge: bool, noise: [[u32; 6]; 6]) {
        let costs: Vec<u32> = noise.concat()[..size * size].iter().map(|c| if huge { *c } else { c % 3 }).collect();
        let (cost, columns) = brute_force(size, &costs);
        let best = assign(size, &costs).unwrap();
        prop_assert_eq!((best.cost(), best.columns()), (cost, &columns[..]));
        prop_assert_eq!(subset_costs(size, &costs).unwrap().pop(), Some(cost));
    }

    #[test]
    fn matchings_are_largest(noise: [(u8, u8); 6]) {
        let allowed = noise.map(|(a, b)| u64::from(a & b & 63));
        let costs: Vec<u32> = (0..36).map(|i| (!allowed[i / 6] >> (i % 6) & 1) as u32).collect();
        let matching = Matching::new(&allowed).unwrap();
        prop_assert_eq!(matching.size() as u64, 6 - brute_force(6, &costs).0);
        let pairs: Vec<_> = (0..6).filter_map(|row| Some(allowed[row] & 1 << matching.column_of(row)?)).collect();
        prop_assert_eq!((pairs.len(), pairs.iter().sum()), (matching.size(), matching.used_columns()));
        for col in 0..6 {
            let without = Matching::new(&allowed.map(|columns| columns & !(1 << col))).unwrap();
            prop_assert_eq!(matching.spare_columns(&allowed) >> col & 1 == 1, without.size() == matching.size());
        }
    }
}

#[test]
fn wrong_shapes_are_errors() {
    assert_eq!(assign(2, &[1, 2, 3]), Err(Error::Shape { size: 2, costs: 3 }));
    assert_eq!(assign(usize::MAX, &[]), Err(Error::TooLarge { size: usize::MAX, limit: 24 }));
    assert_eq!(least_costs(0, &[1]), Err(Error::Shape { size: 0, costs: 1 }));
    assert_eq!(least_costs(0, &[]), Ok(vec![]));
    assert!(Matching::new(&[0; 65]).is_err());
}
