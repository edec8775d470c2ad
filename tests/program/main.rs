//! Tests that run the `kempe` program as a user would.
#![cfg(feature = "cli")]

mod explain;
mod generate;
mod solve;
mod support;
mod trace;
