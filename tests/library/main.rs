//! Tests of the public library.

mod search_counters;
