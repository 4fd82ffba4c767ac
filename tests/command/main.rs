//! The `magmars` command, run as a user runs it. The library uses its CPU back end throughout.

mod audit;
mod check;
mod check_families;
mod info;
mod loading;
mod run;
mod support;
