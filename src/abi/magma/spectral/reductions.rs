//! Reductions to condensed forms.
