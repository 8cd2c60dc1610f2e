//! The crate through its public interface.

mod budgets;
mod counts;
mod covers;
mod reasons;
mod regions;
mod support;
