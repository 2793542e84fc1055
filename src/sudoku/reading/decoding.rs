//! Bytes, in any common encoding and with any line ends, to lines.

use std::borrow::Cow;

/// Generous, because minified JSON puts every puzzle on one line.
pub const MAX_LINE_BYTES: usize = 8_000_000;

/// None stands for a line that was too long to keep.
type Sink<'a> = dyn FnMut(Option<&[u8]>) + 'a;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Too little to tell the encoding by, or part of a UTF-16 character.
    undecoded: Vec<u8>,
    lines: LineSplitter,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8], sink: &mut Sink) {
        if let Some(Encoding::Bytes) = self.encoding {
            return self.lines.push(bytes, sink);
        }
        self.undecoded.extend(bytes);
        self.encoding = self.encoding.or_else(|| detect(&self.undecoded));
        match self.encoding {
            None => {}
            Some(Encoding::Bytes) => self.lines.push(&std::mem::take(&mut self.undecoded), sink),
            Some(Encoding::Utf16(unit_of)) => {
                let mut units: Vec<u16> =
                    self.undecoded.as_chunks().0.iter().map(|&pair| unit_of(pair)).collect();
                units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
                self.undecoded.drain(..2 * units.len());
                self.lines.push(String::from_utf16_lossy(&units).as_bytes(), sink);
            }
        }
    }

    pub fn finish(&mut self, sink: &mut Sink) {
        if !self.lines.partial.is_empty() {
            self.lines.push(b"\n", sink);
        }
    }
}

/// By the byte order mark, or else by the zero half of a first ASCII character.
fn detect(start: &[u8]) -> Option<Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
        [_, _, ..] => Some(Encoding::Bytes),
        _ => None,
    }
}

#[derive(Default)]
struct LineSplitter {
    partial: Vec<u8>,
    after_carriage_return: bool,
}

impl LineSplitter {
    fn push(&mut self, bytes: &[u8], sink: &mut Sink) {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let piece = &bytes[start..end];
            start = end + 1;
            let is_empty = piece.is_empty() && self.partial.is_empty();
            let continues_last_end = is_empty && self.after_carriage_return && bytes[end] == b'\n';
            self.after_carriage_return = bytes[end] == b'\r';
            if continues_last_end {
                continue;
            }
            let line = if self.partial.is_empty() { piece } else { self.hold(piece) };
            sink(Some(line).filter(|line| line.len() <= MAX_LINE_BYTES));
            self.partial.clear();
        }
        self.hold(&bytes[start..]);
    }

    /// Keeps one byte more than the limit, as the sign of a line that passed it.
    fn hold(&mut self, piece: &[u8]) -> &[u8] {
        let room = MAX_LINE_BYTES + 1 - self.partial.len();
        self.partial.extend(&piece[..piece.len().min(room)]);
        &self.partial
    }
}

/// UTF-8 if it is that, and otherwise Latin-1, which old Windows programs are close to.
pub fn text_of(line: &[u8]) -> Cow<'_, str> {
    let latin1 = |_| line.iter().map(|&byte| char::from(byte)).collect();
    std::str::from_utf8(line).map_or_else(latin1, Cow::Borrowed)
}
