use super::MeasureError;
use super::stats::median;

/// A second or two of reading a browser's clock. One that stands still for longer has stopped.
const MAX_READS_PER_TICK: u32 = 10_000_000;

pub trait Clock {
    /// Milliseconds since some fixed moment, rounded down to the clock's step.
    fn now_ms(&self) -> f64;

    /// Waits for the clock to tick: the one moment at which its reading is exact.
    fn next_edge_ms(&self) -> Result<f64, MeasureError> {
        let before = self.now_ms();
        let mut readings = (0..MAX_READS_PER_TICK).map(|_| self.now_ms());
        readings.find(|&now| now > before).ok_or(MeasureError::StoppedClock)
    }

    /// The size of a tick. The median, because a stall makes several ticks look like one.
    fn step_ms(&self) -> Result<f64, MeasureError> {
        let start = self.next_edge_ms()?;
        let mut edge = start;
        let mut steps = Vec::new();
        while steps.len() < 3 || (steps.len() < 9 && edge - start < 100.0) {
            let next = self.next_edge_ms()?;
            steps.push(next - edge);
            edge = next;
        }
        Ok(median(steps))
    }
}
