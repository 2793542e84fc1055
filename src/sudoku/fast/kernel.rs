use wide::u16x8;

/// Sets of digits, one in each lane.
pub type Sets = u16x8;
type Triads = [Sets; 3];

pub const NONE: Sets = Sets::splat(0);
pub const ONE: Sets = Sets::splat(1);
pub const ALL: Sets = Sets::splat(0x1FF);

/// A 3×3 box, and the digits that each of its rows and columns can still hold.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub cells: [Sets; 9],
    pub rows: Triads,
    pub columns: Triads,
}

/// What a sweep has seen, lane by lane. The first two are zero for "no".
#[derive(Default)]
pub struct Seen {
    pub broken: Sets,
    pub undecided: Sets,
    /// Changes when the sweep has placed a digit.
    pub checksum: Sets,
}

/// The digits that each triad of a box may keep, given the other two boxes in its band or
/// stack: those two must be able to take the digit in the other two lines.
#[inline(always)]
pub fn allowed(a: &Triads, b: &Triads) -> Triads {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// The digits in at least two of three triads.
#[inline(always)]
fn shared([a, b, c]: Triads) -> Sets {
    a & b | c & (a | b)
}

impl Block {
    #[inline(always)]
    pub fn of(cells: [Sets; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = cells;
        let rows = [a | b | c, d | e | f, g | h | i];
        let columns = [a | d | g, b | e | h, c | f | i];
        Self { cells, rows, columns }
    }

    /// Removes what the neighbours and the box's own singles rule out. Nothing here branches.
    #[inline(always)]
    pub fn narrow(&mut self, rows: Triads, columns: Triads, seen: &mut Seen) {
        let mut cells = self.cells;
        for i in 0..9 {
            cells[i] &= rows[i / 3] & columns[i % 3];
        }

        // A digit in one row and one column of the box has one cell left: a hidden single.
        let block = Self::of(cells);
        let hidden = !(shared(block.rows) | shared(block.columns));

        let mut is_single = [NONE; 9];
        let (mut placed, mut total, mut open) = (NONE, NONE, NONE);
        for (cell, is_single) in cells.iter_mut().zip(&mut is_single) {
            let forced = *cell & hidden;
            *cell = forced | *cell & forced.simd_eq(NONE);
            let beyond_first = *cell & (*cell - ONE);
            *is_single = beyond_first.simd_eq(NONE);
            placed |= *cell & *is_single;
            total += *cell & *is_single;
            open |= beyond_first;
        }

        // A naked single leaves the other cells of the box.
        let mut least = ALL;
        for (cell, is_single) in cells.iter_mut().zip(is_single) {
            *cell &= !(placed & !is_single);
            least = least.min(*cell);
        }
        *self = Self::of(cells);

        let [a, b, c] = self.rows;
        let no_place = (a | b | c) ^ ALL;
        let placed_twice = total ^ placed;
        let two_in_one_cell = open & hidden;
        seen.broken |= no_place | placed_twice | two_in_one_cell | least.simd_eq(NONE);
        seen.undecided |= open;
        seen.checksum += placed;
    }
}
