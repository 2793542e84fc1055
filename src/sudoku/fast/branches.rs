use super::node::Node;

/// The other side of a guess.
#[derive(Default)]
pub struct Branch {
    /// The grid before the guess, without the digit that was tried.
    pub node: Node,
    pub cell: usize,
}

/// A stack whose branches are filled and read where they lie, because in WebAssembly a copy of
/// this size is a slow call.
#[derive(Default)]
pub struct Branches {
    slots: Vec<Branch>,
    depth: usize,
}

impl Branches {
    pub fn is_empty(&self) -> bool {
        self.depth == 0
    }

    pub fn clear(&mut self) {
        self.depth = 0;
    }

    /// The caller must fill in the branch.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Branch {
        if self.depth == self.slots.len() {
            self.slots.push(Branch::default());
        }
        self.depth += 1;
        &mut self.slots[self.depth - 1]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<&Branch> {
        self.depth = self.depth.checked_sub(1)?;
        self.slots.get(self.depth)
    }
}
