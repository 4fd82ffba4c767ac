//! LAPACK's auxiliary routines and their kin.

mod interchanges;
mod norms;
mod precision;
mod scaling;
mod setting;
mod transposes;
