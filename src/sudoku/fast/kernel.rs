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

/// The signs of a contradiction, gathered box by box.
pub struct Health {
    /// The digits that have a cell in every box. Two that need the same cell have none.
    housed: Sets,
    /// Zero once a cell has no candidate.
    least: Sets,
}

impl Health {
    pub const SOUND: Self = Self { housed: ALL, least: ALL };

    /// Zero in the lanes that have met no contradiction.
    pub fn faults(&self) -> Sets {
        self.housed ^ ALL | self.least.simd_eq(NONE)
    }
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

/// The set itself if it has one digit, and otherwise nothing.
#[inline(always)]
fn if_single(sets: Sets) -> Sets {
    let less = sets - ONE;
    (sets ^ less).saturating_sub(less)
}

/// For each of three sets, the digits that the other two have or that are `outside`.
#[inline(always)]
fn in_others([a, b, c]: Triads, outside: Sets) -> Triads {
    [outside | c | b, outside | c | a, outside | (a | b)]
}

impl Block {
    #[inline(always)]
    pub fn of(cells: [Sets; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = cells;
        let rows = [a | b | c, d | e | f, g | h | i];
        let columns = [a | d | g, b | e | h, c | f | i];
        Self { cells, rows, columns }
    }

    /// Removes what the neighbours and the box's own singles rule out, and returns the digits that
    /// are placed. Nothing here branches.
    #[inline(always)]
    pub fn narrow(&mut self, rows: Triads, columns: Triads, health: &mut Health) -> Sets {
        let mut cells = self.cells;
        for i in 0..9 {
            cells[i] &= rows[i / 3] & columns[i % 3];
        }

        // A digit in one row and one column of the box has one cell left: a hidden single.
        let block = Self::of(cells);
        let spread = shared(block.rows) | shared(block.columns);
        let hidden = ALL ^ spread;
        for cell in &mut cells {
            let forced = *cell & hidden;
            *cell = forced | *cell & forced.simd_eq(NONE);
        }

        // A naked single leaves the other cells of the box. Two of one digit empty each other.
        let singles = Self::of(cells.map(if_single));
        let elsewhere = in_others(singles.rows, NONE);
        for row in 0..3 {
            let taken = in_others(singles.cells.as_chunks().0[row], elsewhere[row]);
            for column in 0..3 {
                cells[3 * row + column] &= !taken[column];
                health.least = health.least.min(cells[3 * row + column]);
            }
        }
        *self = Self::of(cells);

        let placed = singles.rows[0] | elsewhere[0];
        let [top, middle, bottom] = self.rows;
        health.housed &= (top | middle | bottom) & (spread | placed);
        placed
    }
}
