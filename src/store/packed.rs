use crate::error::Result;

/// Small numbers, each in as few bits as the largest possible one needs.
#[derive(Debug, Default)]
pub struct Packed {
    words: Vec<u64>,
    width: u64,
    len: u64,
}

impl Packed {
    /// These values and then zeros, `len` in all, with room for values up to `largest`.
    pub fn grown_to(&self, len: u64, largest: u64) -> Result<Self> {
        let width = u64::from((largest.max(1).ilog2() + 1).next_power_of_two()).max(self.width);
        let words = (len * width).div_ceil(64);
        crate::work::memory::reserve(words * 8, "The table of Grundy values")?;
        let mut grown = Self { words: vec![0; words as usize], width, len };
        if width == self.width {
            grown.words[..self.words.len()].copy_from_slice(&self.words);
        } else {
            (0..self.len).for_each(|index| grown.fill(index, self.get(index)));
        }
        Ok(grown)
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn get(&self, index: u64) -> u64 {
        let bit = index * self.width;
        self.words[(bit / 64) as usize] >> (bit % 64) & u64::MAX >> (64 - self.width)
    }

    /// Fills a place that holds zero, or this value already.
    pub fn fill(&mut self, index: u64, value: u64) {
        let bit = index * self.width;
        self.words[(bit / 64) as usize] |= value << (bit % 64);
    }
}
