//! Bytes, cut anywhere and with any line ends, to lines.

/// Generous, because minified JSON puts every puzzle on one line.
pub const MAX_LINE_BYTES: usize = 8_000_000;

/// None stands for a line that was too long to keep.
type Sink<'a> = dyn FnMut(Option<&[u8]>) + 'a;

#[derive(Default)]
pub struct LineSplitter {
    partial: Vec<u8>,
    after_carriage_return: bool,
}

impl LineSplitter {
    pub fn push(&mut self, bytes: &[u8], sink: &mut Sink) {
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

    pub fn finish(&mut self, sink: &mut Sink) {
        if !self.partial.is_empty() {
            self.push(b"\n", sink);
        }
    }

    /// Keeps one byte more than the limit, as the sign of a line that passed it.
    fn hold(&mut self, piece: &[u8]) -> &[u8] {
        let room = MAX_LINE_BYTES + 1 - self.partial.len();
        self.partial.extend(&piece[..piece.len().min(room)]);
        &self.partial
    }
}
