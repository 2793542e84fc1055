use super::MeasureError;

/// All that the timer knows of the things that it compares. Each contender owns its loop, so this
/// boundary is crossed once for a whole batch of work.
#[allow(async_fn_in_trait, reason = "a race never leaves its thread")]
pub trait Contest {
    fn contenders(&self) -> usize;

    /// Can each contender be compiled again? Two compilations of one source can differ in speed,
    /// and only a race between several shows whether a gap is more than that.
    fn has_copies(&self) -> bool {
        false
    }

    /// Draws new input, and turns to that copy of each contender. This is never timed.
    async fn draw(&mut self, seed: u32, copy: usize) -> Result<(), MeasureError>;

    /// Gets ready for a sample of about so many units, and says how many it can do at most. That is
    /// limited only if a contender uses its input up. This is never timed.
    async fn supply(&mut self, _contender: usize, _units: u32) -> Result<u32, MeasureError> {
        Ok(u32::MAX)
    }

    /// Does so many units of work, checks their results, and counts the operations in them.
    async fn work(&mut self, contender: usize, units: u32) -> Result<f64, MeasureError>;
}
