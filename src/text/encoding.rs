//! `encoding_rs` decodes, and reads byte order marks.
//!
//! Two encodings without a mark are promised too, and no detector finds them in a grid of digits:
//! `chardetng` takes Windows-1252 for Cyrillic, and `jschardet` mistakes UTF-16 or its byte order.
//! So each has one rule here.

use std::borrow::Cow;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub struct Decoded<T> {
    pub text: T,
    /// The name of the encoding, if nothing in the bytes showed which it is.
    pub assumed: Option<&'static str>,
}

/// What is not UTF-8 is Windows-1252, of which Latin-1 is a part.
pub fn decode(bytes: &[u8]) -> Decoded<Cow<'_, str>> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Decoded { text, assumed: None },
        _ => Decoded {
            text: WINDOWS_1252.decode_without_bom_handling(bytes).0,
            assumed: Some("Windows-1252"),
        },
    }
}

/// UTF-16 without a mark shows by the zero half of a first ASCII character.
fn utf16_at(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(marked, _)| marked).filter(|&marked| marked != UTF_8),
    }
}

/// Turns a stream of UTF-16 into UTF-8, and lets any other through, so that a line end is one byte.
pub enum Utf16Filter {
    /// Holds a first byte that came alone.
    Starting(Vec<u8>),
    Decoding(Box<Decoder>),
    Passing,
}

impl Default for Utf16Filter {
    fn default() -> Self {
        Self::Starting(Vec::new())
    }
}

impl Utf16Filter {
    pub fn push<'a>(&mut self, bytes: &'a [u8], is_last: bool) -> Cow<'a, [u8]> {
        match self {
            Self::Passing => bytes.into(),
            Self::Decoding(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
                let mut text = String::with_capacity(room);
                _ = decoder.decode_to_string(bytes, &mut text, is_last);
                text.into_bytes().into()
            }
            Self::Starting(held) if held.len() + bytes.len() < 2 && !is_last => {
                held.extend(bytes);
                Cow::default()
            }
            Self::Starting(held) => {
                let start = [held, bytes].concat();
                *self = utf16_at(&start)
                    .map_or(Self::Passing, |utf16| Self::Decoding(utf16.new_decoder().into()));
                self.push(&start, is_last).into_owned().into()
            }
        }
    }
}
