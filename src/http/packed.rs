//! A reply's body, compressed: a day's epochs are a megabyte as text, and a tenth of that like
//! this.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use crate::files::MIB;
use crate::text;

/// A history may hold replies from when this was their limit.
const LARGEST_BODY: u64 = 32 * MIB;

/// In gzip's format, whose checksum tells damage.
pub struct PackedBody(Vec<u8>);

impl PackedBody {
    pub fn of(body: &[u8]) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        // Writing to memory cannot fail, and if it did the result would only count as damaged.
        let packed = encoder.write_all(body).and_then(|()| encoder.finish());
        Self(packed.unwrap_or_default())
    }

    /// From what [`PackedBody::as_bytes`] gave.
    pub fn stored(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// `None` if it is damaged.
    pub fn unpack(&self) -> Option<Vec<u8>> {
        gunzip(&self.0, LARGEST_BODY).ok()
    }
}

pub(super) fn gunzip(bytes: &[u8], limit: u64) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    let length = GzDecoder::new(bytes)
        .take(limit + 1)
        .read_to_end(&mut plain)?;
    if length as u64 > limit {
        let problem = format!("it unpacks to over the limit of {}", text::size(limit));
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
    }
    Ok(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_unpacks_to_over_a_limit_names_the_limit() {
        let packed = PackedBody::of(&[0; 2049]);
        assert_eq!(gunzip(packed.as_bytes(), 2049).unwrap().len(), 2049);

        let error = gunzip(packed.as_bytes(), 2048).unwrap_err();
        assert_eq!(error.to_string(), "it unpacks to over the limit of 2 KiB");
    }
}
