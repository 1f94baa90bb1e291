use crate::error::Result;
use crate::work::Job;
use std::sync::OnceLock;

/// How many words share one running count.
const WORDS_PER_COUNT: usize = 16;

/// One bit for each position from 0, set for a loss.
#[derive(Debug, Default)]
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

    /// Words for `len` bits that start with these bits, and are zero after them.
    pub fn words_grown_to(&self, len: u64) -> Result<Vec<u64>> {
        let mut words = Self::blank_words(len)?;
        let whole = (self.len / 64) as usize;
        words[..whole].copy_from_slice(&self.words[..whole]);
        for index in (whole as u64 * 64..self.len).filter(|&index| self.get(index)) {
            Self::set(&mut words, index);
        }
        Ok(words)
    }

    /// The places of the set bits, ascending.
    pub fn ones(&self) -> impl DoubleEndedIterator<Item = u64> + '_ {
        let in_word = |(index, &word): (usize, &u64)| {
            let first = index as u64 * 64;
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| first + bit)
        };
        self.words.iter().enumerate().filter(|(_, word)| **word != 0).flat_map(in_word).filter(|&at| at < self.len)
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

    /// Reads the whole table once, so that counting is instant from the first call on.
    pub async fn prepare_counts(&self, job: &Job) -> Result<()> {
        let mut counts = vec![0];
        for stretch in self.words.chunks(WORDS_PER_COUNT << 14) {
            job.tick().await?;
            count_on(&mut counts, stretch);
        }
        self.counts.get_or_init(|| counts);
        Ok(())
    }

    /// The set bits below `end`.
    pub fn count_below(&self, end: u64) -> u64 {
        let counts = self.counts.get_or_init(|| {
            let mut counts = vec![0];
            count_on(&mut counts, &self.words);
            counts
        });
        let end = end.min(self.len);
        let word = (end / 64) as usize;
        let group = word / WORDS_PER_COUNT;
        let partial = self.words.get(word).map_or(0, |last| last & ((1 << (end % 64)) - 1));
        counts[group] + ones(&self.words[group * WORDS_PER_COUNT..word]) + ones(&[partial])
    }
}

fn ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

fn count_on(counts: &mut Vec<u64>, words: &[u64]) {
    for group in words.chunks(WORDS_PER_COUNT) {
        counts.push(counts[counts.len() - 1] + ones(group));
    }
}
