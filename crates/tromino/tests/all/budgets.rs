//! Every long job obeys each limit of its budget, and reports its progress.

use std::sync::mpsc::channel;
use std::time::Duration;

use queentile_tromino::*;

use crate::support::{board, dropped};

type Job = Box<dyn Fn(&Budget) -> Result<(), Error>>;

fn long_jobs() -> [(&'static str, Job); 5] {
    let (ragged, strip) = (dropped(100, 100, 99_000, 1), dropped(6, 3000, 300_000, 1));
    let board = board(10, 12, 0, 0);
    [
        ("sweep", Box::new(move |budget| Cover::of_region_within(&ragged, budget).map(drop))),
        ("scan", Box::new(move |budget| Cover::of_region_within(&strip, budget).map(drop))),
        ("count", Box::new(move |budget| count_covers_within(&board, budget).map(drop))),
        (
            "all",
            Box::new(move |budget| {
                Cover::all(&board, budget)?.take(500).try_for_each(|cover| cover.map(drop))
            }),
        ),
        (
            "random",
            Box::new(move |budget| {
                Cover::random(&board, 0, budget)?.take(2).try_for_each(|cover| cover.map(drop))
            }),
        ),
    ]
}

#[test]
fn each_limit_ends_each_job() {
    let stop = Stop::new();
    stop.set();
    for (name, job) in long_jobs() {
        assert_eq!(job(&Budget::new().work_limit(1 << 30)), Ok(()), "{name}");
        assert_eq!(job(&Budget::new().work_limit(100_000)), Err(Error::WorkLimit), "{name}");
        assert_eq!(job(&Budget::new().time_limit(Duration::ZERO)), Err(Error::TimeLimit), "{name}");
        assert_eq!(job(&Budget::new().stop_signal(&stop)), Err(Error::Stopped), "{name}");
    }
}

#[test]
fn each_job_reports_its_work_and_can_be_stopped_from_the_report() {
    for (name, job) in long_jobs() {
        let ((sender, reports), stop) = (channel(), Stop::new());
        let budget = Budget::new().stop_signal(&stop).on_progress(move |so_far| {
            sender.send(so_far).unwrap();
            stop.set();
        });
        assert_eq!(job(&budget), Err(Error::Stopped), "{name}");
        let report = reports.try_recv().unwrap();
        assert!(report.work() > 0, "{name}");
        let squares = match name {
            "count" => Some(120),
            // The count, and then the table before each square but the first.
            "random" => Some(120 + 119),
            _ => None,
        };
        assert_eq!(report.parts(), squares.map(|squares| (0, squares)), "{name}");
    }
}

#[test]
fn a_list_ends_with_the_error_of_its_budget() {
    let (board, budget) = (board(6, 9, 0, 0), Budget::new().work_limit(200_000));
    let all: Vec<_> = Cover::all(&board, &budget).unwrap().collect();
    let drawn: Vec<_> = Cover::random(&board, 0, &budget).unwrap().collect();
    for items in [all, drawn] {
        let (last, covers) = items.split_last().unwrap();
        assert!(!covers.is_empty() && covers.iter().all(Result::is_ok));
        assert_eq!(last.as_ref().err(), Some(&Error::WorkLimit));
    }
}

#[test]
fn a_small_region_is_covered_before_the_budget_is_asked() {
    assert!(Cover::of_region(&dropped(8, 8, 1000, 1), Duration::ZERO).is_ok());
}
