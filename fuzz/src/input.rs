//! The fuzzer's bytes, read as choices.

/// Past its end it gives zeros, so every input means something.
pub struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn word(&mut self) -> usize {
        u16::from_le_bytes([self.byte(), self.byte()]).into()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        pick(self.byte(), choices)
    }

    /// A length of at most `most`, and then that many bytes.
    pub fn bytes(&mut self, most: usize) -> &'a [u8] {
        let length = (usize::from(self.byte()) % (most + 1)).min(self.0.len());
        self.0.split_off(..length).unwrap()
    }
}

pub fn pick<T: Copy>(byte: u8, choices: &[T]) -> T {
    choices[usize::from(byte) % choices.len()]
}

/// Endless bytes that depend on the seed alone.
pub fn noise(seed: usize) -> impl Iterator<Item = u8> {
    let mut state = (seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    std::iter::repeat_with(move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    })
}
