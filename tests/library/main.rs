//! Tests of the public library.

mod deductions;
mod hard_boards;
mod search_counters;
mod small_graphs;
