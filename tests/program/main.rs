//! Tests that run the `kempe` program as a user would.
#![cfg(feature = "cli")]

mod support;
