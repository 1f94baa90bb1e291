use crate::error::Result;
use std::sync::OnceLock;

/// How many words share one running count.
const WORDS_PER_COUNT: usize = 16;

/// One bit for each position from 0, set for a loss.
#[derive(Debug)]
pub struct Bits {
    words: Vec<u64>,
    len: u64,
    counts: OnceLock<Vec<u64>>,
}

impl Bits {
    /// Zeroed words for `len` bits, if memory allows.
    pub fn blank_words(len: u64) -> Result<Vec<u64>> {
        let words = len.div_ceil(64);
        crate::work::memory::reserve(words * 8 + words * 8 / WORDS_PER_COUNT as u64, "The table")?;
        Ok(vec![0; words as usize])
    }

    /// Whatever `words` holds past `len` is never read.
    pub fn new(words: Vec<u64>, len: u64) -> Self {
        Self { words, len, counts: OnceLock::new() }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn get(&self, index: u64) -> bool {
        Self::is_set(&self.words, index)
    }

    pub fn is_set(words: &[u64], index: u64) -> bool {
        words[(index / 64) as usize] >> (index % 64) & 1 == 1
    }

    pub fn set(words: &mut [u64], index: u64) {
        words[(index / 64) as usize] |= 1 << (index % 64);
    }

    /// The set bits below `end`. The first call reads the whole table; later ones are instant.
    pub fn count_below(&self, end: u64) -> u64 {
        let ones = |words: &[u64]| words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        let counts = self.counts.get_or_init(|| {
            let running = self.words.chunks(WORDS_PER_COUNT).scan(0, |sum, chunk| {
                *sum += ones(chunk);
                Some(*sum)
            });
            std::iter::once(0).chain(running).collect()
        });
        let end = end.min(self.len);
        let word = (end / 64) as usize;
        let group = word / WORDS_PER_COUNT;
        let partial = self.words.get(word).map_or(0, |last| last & ((1 << (end % 64)) - 1));
        counts[group] + ones(&self.words[group * WORDS_PER_COUNT..word]) + ones(&[partial])
    }
}
