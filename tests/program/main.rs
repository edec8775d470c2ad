//! Tests that run the `kempe` program as a user would.
#![cfg(feature = "cli")]

mod colour;
mod explain;
mod generate;
mod solve;
mod support;
mod trace;
