use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum MeasureError {
    #[error(
        "This browser's clock moves in steps of {0} ms, too coarse to time anything by. \
         A privacy mode is the usual cause."
    )]
    CoarseClock(u32),
    #[error("This browser's clock is not moving, so nothing can be timed.")]
    StoppedClock,
    /// All the input that could be supplied to a contender was used up within a few ticks.
    #[error("There is too little input to time.")]
    ShortSupply,
    /// The contest broke down, and knows why.
    #[error("A contender failed.")]
    Failed,
}
