//! Gives three jobs to three workers at the least cost, and prints the DP's table.
//!
//! Run it with `cargo run -p queentile-matching --example assign`.

use queentile_matching::{Error, assign, subset_costs};

fn main() -> Result<(), Error> {
    // A row for each worker, and a column for each job.
    let costs = [[4, 1, 3], [2, 0, 5], [3, 2, 2]].concat();

    for (set, cost) in subset_costs(3, &costs)?.into_iter().enumerate() {
        let jobs: Vec<usize> = (0..3).filter(|job| set >> job & 1 == 1).collect();
        println!("The first {} workers can do the jobs {jobs:?} for {cost}.", jobs.len());
    }

    let best = assign(3, &costs)?;
    println!("The least cost is {}: the workers take the jobs {:?}.", best.cost(), best.columns());
    Ok(())
}
