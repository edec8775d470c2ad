//! Tests of the public library.

mod deductions;
mod search_counters;
mod small_graphs;
