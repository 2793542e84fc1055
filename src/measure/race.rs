//! A race, a burst at a time. The caller takes the pauses, and can drop a burst or stop.

use serde::Serialize;

use super::plan::Costs;
use super::sampler::Sampler;
use super::timings::{Block, Burst};
use super::warm_up::WarmUp;
use super::{Clock, Comparison, Contest, MeasureError, Plan, Sample, Standing, Timings, Verdict};

pub struct Race<C, K> {
    clock: C,
    contest: K,
    seed: u32,
    /// For each copy that has been warmed up, a sampler for each contender.
    samplers: Vec<Vec<Sampler>>,
    timings: Timings,
    /// Spent on the bursts that are kept, with their pauses.
    burst_lengths_ms: Vec<f64>,
}

/// How far a race has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    pub is_over: bool,
    /// It is past its plan, because it is undecided. The rest is then an upper limit.
    pub is_extended: bool,
    pub share: f64,
    pub left_ms: f64,
    pub pause_ms: f64,
}

impl<C: Clock, K: Contest> Race<C, K> {
    /// Warms the contenders up, and plans by what they cost.
    pub async fn start(
        clock: C,
        contest: K,
        seed: u32,
        length_ms: Option<f64>,
    ) -> Result<Self, MeasureError> {
        let plan = Plan::for_clock(clock.step_ms()?)?;
        let mut race = Self {
            clock,
            contest,
            seed,
            samplers: Vec::new(),
            timings: Timings { plan, bursts: Vec::new(), dropped_bursts: 0 },
            burst_lengths_ms: Vec::new(),
        };
        let start = race.clock.now_ms();
        race.draw(0).await?;
        let draw_ms = race.clock.now_ms() - start;
        let round_ms = race.warm_up_next_copy().await?;
        let (contenders, has_copies) = (race.contest.contenders(), race.contest.has_copies());
        race.timings.plan =
            plan.fitted(&Costs { contenders, has_copies, round_ms, draw_ms }, length_ms);
        Ok(race)
    }

    pub async fn run_burst(&mut self) -> Result<(), MeasureError> {
        let Plan { copies, blocks_per_burst, pause_ms, .. } = self.timings.plan;
        let done = self.timings.bursts.len();
        let copy = done % copies;
        let start = self.clock.now_ms();
        // This also wakes the processor after the pause.
        self.draw(copy).await?;
        if copy == self.samplers.len() {
            self.warm_up_next_copy().await?;
        }
        let mut burst = Burst::new();
        for block in 0..blocks_per_burst {
            // Each copy starts with another contender each time round.
            burst.push(self.mirrored_block(copy, done / copies + copy + block).await?);
        }
        self.timings.bursts.push(burst);
        self.burst_lengths_ms.push(self.clock.now_ms() - start + pause_ms);
        Ok(())
    }

    /// Forgets the latest burst, for a reason that has nothing to do with what it showed.
    pub fn drop_burst(&mut self) {
        self.timings.dropped_bursts += usize::from(self.timings.bursts.pop().is_some());
        self.burst_lengths_ms.pop();
    }

    /// The ranges hold however often they are looked at, so it is fair to stop once they decide.
    pub fn outlook(&self) -> Outlook {
        let Plan { bursts, most_bursts, length_ms, burst_ms, pause_ms, .. } = self.timings.plan;
        let done = self.timings.bursts.len();
        let spent_ms: f64 = self.burst_lengths_ms.iter().sum();
        let is_extended = length_ms.is_none() && done >= bursts;
        let goal = if is_extended { most_bursts } else { bursts };
        // The plan counts as one burst's experience.
        let pace_ms = (spent_ms + burst_ms) / (done + 1) as f64;
        let for_bursts_ms = goal.saturating_sub(done) as f64 * pace_ms;
        let left_ms = for_bursts_ms.max(length_ms.unwrap_or(0.0) - spent_ms);
        let is_over = left_ms <= 0.0 || done >= most_bursts || (is_extended && self.is_decided());
        let share = if is_over { 1.0 } else { spent_ms / (spent_ms + left_ms) };
        Outlook { is_over, is_extended, share, left_ms, pause_ms }
    }

    pub fn timings(&self) -> &Timings {
        &self.timings
    }

    /// The first contender and the fastest each have a verdict against every other.
    fn is_decided(&self) -> bool {
        let others = 0..self.contest.contenders();
        [0, Standing::fastest(&Standing::of_all(&self.timings))].into_iter().all(|left| {
            let verdict = |right| Comparison::of(&self.timings, left, right).verdict;
            others.clone().all(|right| left == right || verdict(right) != Verdict::Unsure)
        })
    }

    async fn draw(&mut self, copy: usize) -> Result<(), MeasureError> {
        // A step of the golden ratio, so that the seeds of a race lie far apart.
        self.seed = self.seed.wrapping_add(0x9E37_79B9);
        self.contest.draw(self.seed, copy).await
    }

    /// Returns how long a sample from each contender takes once it is warm.
    async fn warm_up_next_copy(&mut self) -> Result<f64, MeasureError> {
        let (copy, contenders) = (self.samplers.len(), self.contest.contenders());
        self.samplers.push((0..contenders).map(Sampler::new).collect());
        let goal = |contender| self.timings.latest_ns(contender);
        let mut warm_ups: Vec<WarmUp> = (0..contenders).map(goal).map(WarmUp::new).collect();
        let mut lengths_ms = vec![0.0; contenders];
        while !warm_ups.iter().all(WarmUp::is_over) {
            for (contender, warm_up) in warm_ups.iter_mut().enumerate() {
                if !warm_up.is_over() {
                    let start = self.clock.now_ms();
                    let sample = self.sample(copy, contender).await?;
                    lengths_ms[contender] = self.clock.now_ms() - start - sample.stalled_ms;
                    warm_up.add(&sample, lengths_ms[contender]);
                }
            }
        }
        Ok(lengths_ms.iter().sum())
    }

    /// A B B A, so that a steady drift hits both alike; the next block is B A A B.
    async fn mirrored_block(&mut self, copy: usize, first: usize) -> Result<Block, MeasureError> {
        let contenders = self.contest.contenders();
        let outward = (first..first + contenders).map(|turn| turn % contenders);
        let mut block = vec![Vec::with_capacity(2); contenders];
        for contender in outward.clone().chain(outward.rev()) {
            block[contender].push(self.sample(copy, contender).await?);
        }
        Ok(block)
    }

    async fn sample(&mut self, copy: usize, contender: usize) -> Result<Sample, MeasureError> {
        self.samplers[copy][contender]
            .take(&self.clock, &self.timings.plan, &mut self.contest)
            .await
    }
}

/// The best pace of a contest's first contender, without a race. It is for rough limits, such as
/// what an empty loop costs.
pub async fn quickest_ns(
    clock: &impl Clock,
    mut contest: impl Contest,
) -> Result<f64, MeasureError> {
    /// Enough for an engine that starts every function in an interpreter.
    const LENGTH_MS: f64 = 80.0;
    let plan = Plan::for_clock(clock.step_ms()?)?;
    contest.draw(0, 0).await?;
    let mut sampler = Sampler::new(0);
    let mut quickest = f64::INFINITY;
    for _ in 0..((LENGTH_MS / plan.sample_ms) as u32).max(3) {
        quickest = quickest.min(sampler.take(clock, &plan, &mut contest).await?.ns());
    }
    Ok(quickest)
}
