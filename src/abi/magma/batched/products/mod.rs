//! Matrix products of batches.

mod forms;
mod general;
mod rank_2k;
mod rank_k;
mod symmetric;
mod update;
