//! Overrides of tuning constants, while they are being measured.

/// The value of the environment variable `name`, or `default`.
#[allow(dead_code)]
pub fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).ok().and_then(|text| text.parse().ok()).unwrap_or(default)
}
