//! Chance that follows from a seed, on every machine and in every release.

use std::ops::Range;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, range: Range<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start + (mixed ^ (mixed >> 31)) % (range.end - range.start)
    }

    pub fn chance(&mut self, percent: u64) -> bool {
        percent > 0 && self.roll(0..100) < percent
    }

    /// 0 half of the time, so that each fault also comes alone, and with few others.
    pub fn rate(&mut self, most_percent: u64) -> u64 {
        if self.chance(50) {
            return 0;
        }
        self.roll(1..most_percent + 1)
    }
}
