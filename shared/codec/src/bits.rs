//! Numbers packed bit by bit, in codes that make the small ones short.

use crate::Malformed;

/// Appends bits to a buffer, low bits first.
pub struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    pending: u64,
    count: u32,
}

impl<'a> BitWriter<'a> {
    /// Writes after what `bytes` holds. The last byte is filled when the writer is dropped.
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        BitWriter { bytes, pending: 0, count: 0 }
    }

    /// The low `width` bits of `value`; at most 32.
    pub fn bits(&mut self, value: u32, width: u32) {
        self.pending |= (u64::from(value) & ((1 << width) - 1)) << self.count;
        self.count += width;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.count -= 8;
        }
    }

    /// One bit.
    pub fn flag(&mut self, set: bool) {
        self.bits(set.into(), 1);
    }

    /// A count that is usually near 0, in Elias gamma code.
    pub fn count(&mut self, count: usize) {
        let value = count as u32 + 1;
        let width = value.ilog2();
        self.bits(1 << width, width + 1);
        self.bits(value, width);
    }

    /// A difference that is not 0: its sign, its width, and the bits below its highest.
    pub(crate) fn change(&mut self, change: i32) {
        let size = change.unsigned_abs();
        let width = size.ilog2();
        self.flag(change < 0);
        self.bits(width.min(15), 4);
        if width >= 15 {
            self.bits(width - 15, 5);
        }
        self.bits(size, width);
    }
}

impl Drop for BitWriter<'_> {
    fn drop(&mut self) {
        self.bits(0, (8 - self.count) % 8);
    }
}

/// Reads what a [`BitWriter`] wrote.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    pending: u64,
    count: u32,
}

impl<'a> BitReader<'a> {
    /// Reads from the start of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        BitReader { bytes, pending: 0, count: 0 }
    }

    /// See [`BitWriter::bits`].
    pub fn bits(&mut self, width: u32) -> Result<u32, Malformed> {
        while self.count < width {
            let byte = self.bytes.split_off_first().ok_or(Malformed::CutOff)?;
            self.pending |= u64::from(*byte) << self.count;
            self.count += 8;
        }
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.count -= width;
        Ok(value as u32)
    }

    /// See [`BitWriter::flag`].
    pub fn flag(&mut self) -> Result<bool, Malformed> {
        Ok(self.bits(1)? == 1)
    }

    /// See [`BitWriter::count`].
    pub fn count(&mut self) -> Result<usize, Malformed> {
        let mut width = 0;
        while !self.flag()? {
            width += 1;
            if width > 24 {
                return Err(Malformed::TooLarge);
            }
        }
        Ok((1 << width | self.bits(width)?) as usize - 1)
    }

    pub(crate) fn change(&mut self) -> Result<i32, Malformed> {
        let negative = self.flag()?;
        let mut width = self.bits(4)?;
        if width == 15 {
            width += self.bits(5)?;
        }
        let top = 1_u32.checked_shl(width).ok_or(Malformed::TooLarge)?;
        let size = (top | self.bits(width)?) as i32;
        Ok(if negative { size.wrapping_neg() } else { size })
    }

    /// Checks that nothing but padding is left.
    pub fn finish(self) -> Result<(), Malformed> {
        if self.bytes.is_empty() && self.pending == 0 { Ok(()) } else { Err(Malformed::Trailing) }
    }
}
