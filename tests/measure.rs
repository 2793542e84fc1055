//! The timer on simulated devices, where the true ratio is known.

use std::cell::{Cell, RefCell};
use std::task::{Context, Poll, Waker};

use ninefold::measure::{
    Clock, Comparison, Contest, MeasureError, Race, Standing, Timings, Verdict, quickest_ns,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Dearer than a real reading, to keep the simulation quick.
const READ_MS: f64 = 0.000_5;

/// How many times slower than usual a contender runs at a given time.
type Slowdown = fn(ms: f64, contender: usize) -> f64;

#[derive(Clone, Copy)]
struct Conditions {
    step_ms: f64,
    /// Each tick comes at a random point of its interval, as in browsers.
    jitter: bool,
    slowdown: Slowdown,
    /// About how often the thread is put aside for up to 30 ms.
    stalls_per_second: f64,
    operations_per_unit: f64,
    /// How far the speeds of two compilations of one contender may differ.
    luck: f64,
    /// The second contender stops for this long, after every 20 ms of its work.
    own_pause_ms: f64,
    /// The most units that one sample can be supplied with.
    supply: u32,
}

const QUIET: Conditions = Conditions {
    step_ms: 0.1,
    jitter: false,
    slowdown: |_, _| 1.0,
    stalls_per_second: 0.0,
    operations_per_unit: 5000.0,
    luck: 0.0,
    own_pause_ms: 0.0,
    supply: u32::MAX,
};

struct Device {
    conditions: Conditions,
    true_ms: Cell<f64>,
    /// What an operation of each contender truly costs.
    costs_ns: Vec<f64>,
    rng: RefCell<Pcg32>,
    luck_by_copy: Vec<f64>,
    copy: Cell<usize>,
    since_pause_ms: Cell<f64>,
}

impl Device {
    fn new(conditions: Conditions, ratio: f64, seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let true_ms = Cell::new(rng.random_range(0.0..5000.0));
        let luck_by_copy =
            (0..8).map(|_| 1.0 + conditions.luck * rng.random_range(-1.0..1.0)).collect();
        let costs_ns = vec![2.0, 2.0 * ratio];
        let (copy, since_pause_ms) = Default::default();
        Self {
            conditions,
            true_ms,
            costs_ns,
            rng: RefCell::new(rng),
            luck_by_copy,
            copy,
            since_pause_ms,
        }
    }

    fn spend(&self, ms: f64) {
        let mut rng = self.rng.borrow_mut();
        let stalls = rng.random::<f64>() < self.conditions.stalls_per_second * ms / 1000.0;
        let stall_ms = if stalls { rng.random_range(1.0..30.0) } else { 0.0 };
        self.true_ms.set(self.true_ms.get() + ms + stall_ms);
    }
}

impl Clock for &Device {
    fn now_ms(&self) -> f64 {
        let Conditions { step_ms, jitter, .. } = self.conditions;
        self.spend(READ_MS);
        let ticks = self.true_ms.get() / step_ms;
        let hash = (ticks as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let tick_point = ((hash ^ hash >> 29).wrapping_mul(hash | 1) >> 40) as f64 / 16_777_216.0;
        (ticks.floor() + f64::from(jitter && ticks.fract() > tick_point)) * step_ms
    }
}

impl Contest for &Device {
    fn contenders(&self) -> usize {
        self.costs_ns.len()
    }

    fn has_copies(&self) -> bool {
        self.conditions.luck > 0.0
    }

    async fn draw(&mut self, _seed: u32, copy: usize) -> Result<(), MeasureError> {
        self.copy.set(copy);
        Ok(())
    }

    async fn supply(&mut self, _contender: usize, units: u32) -> Result<u32, MeasureError> {
        let Conditions { supply, .. } = self.conditions;
        Ok(if supply == u32::MAX { supply } else { units.min(supply) })
    }

    async fn work(&mut self, contender: usize, units: u32) -> Result<f64, MeasureError> {
        let operations = f64::from(units) * self.conditions.operations_per_unit;
        let slowdown = (self.conditions.slowdown)(self.true_ms.get(), contender);
        let wobble = self.rng.borrow_mut().random_range(0.98..1.02);
        let mut ms = operations * self.costs_ns[contender] * slowdown * wobble / 1e6;
        if contender == 1 {
            ms *= self.luck_by_copy[self.copy.get()];
            let worked_ms = self.since_pause_ms.get() + ms;
            self.since_pause_ms.set(worked_ms % 20.0);
            ms += (worked_ms / 20.0).floor() * self.conditions.own_pause_ms;
        }
        self.spend(ms);
        Ok(operations)
    }
}

/// Nothing that is simulated ever waits.
fn done<T>(work: impl Future<Output = T>) -> T {
    match std::pin::pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}

fn race_on(device: &Device) -> Result<Comparison, MeasureError> {
    Ok(Comparison::of(&timings_on(device, None)?, 0, 1))
}

fn timings_on(device: &Device, length_ms: Option<f64>) -> Result<Timings, MeasureError> {
    let mut race = done(Race::start(device, device, 1, length_ms))?;
    while !race.outlook().is_over {
        device.spend(race.outlook().pause_ms);
        done(race.run_burst())?;
    }
    Ok(race.timings().clone())
}

fn has_winner(found: &Comparison) -> bool {
    matches!(found.verdict, Verdict::Left | Verdict::Right)
}

fn races(conditions: Conditions, ratio: f64) -> impl Iterator<Item = Comparison> {
    (0..6).map(move |seed| race_on(&Device::new(conditions, ratio, seed)).unwrap())
}

/// No winner between equals, and planted differences found within `tolerance`.
#[track_caller]
fn assert_trustworthy(conditions: Conditions, tolerance: f64) {
    for tie in races(conditions, 1.0) {
        assert!(matches!(tie.verdict, Verdict::Same | Verdict::Unsure), "{tie:?}");
    }
    for (ratio, winner) in [(1.25, Verdict::Left), (0.5, Verdict::Right), (20.0, Verdict::Left)] {
        for found in races(conditions, ratio) {
            assert!((found.ratio / ratio - 1.0).abs() < tolerance, "{ratio}: {found:?}");
            assert!(found.low <= ratio && ratio <= found.high, "{ratio}: {found:?}");
            let unsure_of_a_small_gap = ratio == 1.25 && found.verdict == Verdict::Unsure;
            assert!(found.verdict == winner || unsure_of_a_small_gap, "{ratio}: {found:?}");
        }
    }
}

#[test]
fn a_quiet_device_gives_the_true_times() {
    assert_trustworthy(QUIET, 0.02);
    for found in races(QUIET, 3.0) {
        assert!((found.left_ns - 2.0).abs() < 0.06 && (found.right_ns - 6.0).abs() < 0.18);
        assert!((found.clock_step_ms - 0.1).abs() < 1e-6 && !found.unsteady);
    }
}

#[test]
fn a_jittered_clock_is_no_obstacle() {
    assert_trustworthy(Conditions { jitter: true, ..QUIET }, 0.02);
    assert_trustworthy(Conditions { jitter: true, step_ms: 1.0, ..QUIET }, 0.03);
}

#[test]
fn a_clock_of_one_frame_still_works() {
    assert_trustworthy(Conditions { step_ms: 16.667, ..QUIET }, 0.02);
}

#[test]
fn a_clock_of_one_frame_with_jitter_still_decides() {
    let private = Conditions { step_ms: 16.667, jitter: true, ..QUIET };
    assert!(races(private, 1.0).all(|found| found.verdict == Verdict::Same));
    assert!(races(private, 1.1).all(|found| found.verdict == Verdict::Left));
}

#[test]
fn a_clock_too_coarse_to_use_is_a_message() {
    let error = race_on(&Device::new(Conditions { step_ms: 100.0, ..QUIET }, 2.0, 1)).unwrap_err();
    assert!(error.to_string().contains("steps of 100 ms"), "{error}");
}

#[test]
fn a_clock_that_stops_is_a_message_and_not_a_hang() {
    struct StopsAfter(u32, Cell<u32>);
    impl Clock for StopsAfter {
        fn now_ms(&self) -> f64 {
            self.1.set(self.0.min(self.1.get() + 1));
            f64::from(self.1.get()) * 0.1
        }
    }
    let device = Device::new(QUIET, 1.0, 1);
    for reads in [0, 20] {
        let outcome = done(Race::start(StopsAfter(reads, Cell::new(0)), &device, 1, None));
        assert_eq!(outcome.err(), Some(MeasureError::StoppedClock));
    }
}

#[test]
fn drift_cancels_out_and_is_reported() {
    let drifting = Conditions { slowdown: |ms, _| 2.0 + (ms / 300.0).sin(), ..QUIET };
    assert_trustworthy(drifting, 0.02);
    assert!(races(drifting, 1.0).all(|found| found.unsteady && found.verdict == Verdict::Same));
}

#[test]
fn stalls_do_not_move_the_ratio() {
    assert_trustworthy(Conditions { stalls_per_second: 20.0, ..QUIET }, 0.02);
}

#[test]
fn a_device_that_is_mostly_busy_with_other_work_still_finds_the_winner() {
    for step_ms in [0.1, 1.0] {
        let overloaded = Conditions { stalls_per_second: 150.0, step_ms, jitter: true, ..QUIET };
        assert!(races(overloaded, 2.0).all(|found| found.verdict == Verdict::Left));
        assert!(!races(overloaded, 1.0).any(|found| has_winner(&found)));
    }
}

#[test]
fn pauses_that_a_contender_causes_itself_count_against_it() {
    // Between its pauses the second is the faster.
    for found in races(Conditions { own_pause_ms: 15.0, ..QUIET }, 0.8) {
        assert_eq!(found.verdict, Verdict::Left);
        assert!((found.ratio / (0.8 * 1.75) - 1.0).abs() < 0.08, "{found:?}");
        assert!((found.left_ns - 2.0).abs() < 0.06, "{found:?}");
    }
}

#[test]
fn a_race_that_goes_on_until_it_is_decided_seldom_finds_a_winner_in_noise() {
    /// Each contender's speed changes by up to 30% from one burst to the next.
    fn moody(ms: f64, contender: usize) -> f64 {
        Pcg32::seed_from_u64((ms / 90.0) as u64 * 2 + contender as u64).random_range(1.0..1.3)
    }
    let race = |ratio, seed| {
        let device = Device::new(Conditions { slowdown: moody, ..QUIET }, ratio, 1);
        device.true_ms.set(f64::from(seed) * 1e4);
        race_on(&device).unwrap()
    };
    let ties: Vec<Comparison> = (0..100).map(|seed| race(1.0, seed)).collect();
    assert!(ties.iter().filter(|tie| has_winner(tie)).count() <= 2);
    let gaps: Vec<Comparison> = (0..20).map(|seed| race(1.15, seed)).collect();
    assert!(gaps.iter().filter(|gap| gap.verdict == Verdict::Left).count() >= 18);
    assert!(gaps.iter().any(|gap| gap.samples.len() > 16), "none had to go on");
    assert!(gaps.iter().chain(&ties).all(|it| !has_winner(it) || it.low > 1.0 || it.high < 1.0));
}

#[test]
fn measuring_for_longer_shows_a_gap_of_two_percent_but_not_a_compilation_s_luck() {
    let long = |conditions, ratio, seed| {
        let device = Device::new(conditions, ratio, seed);
        let start_ms = device.true_ms.get();
        let timings = timings_on(&device, Some(20_000.0)).unwrap();
        assert!((device.true_ms.get() - start_ms - 20_000.0).abs() < 1000.0);
        Comparison::of(&timings, 0, 1)
    };
    let jittery = Conditions { jitter: true, ..QUIET };
    assert!(races(jittery, 1.02).all(|found| found.verdict == Verdict::Same));
    assert_eq!(
        [1.02, 1.0].map(|ratio| long(jittery, ratio, 1).verdict),
        [Verdict::Left, Verdict::Same]
    );
    assert!(!(0..4).any(|seed| has_winner(&long(Conditions { luck: 0.1, ..QUIET }, 1.0, seed))));
}

#[test]
fn the_plan_follows_the_cost_of_the_work_and_says_how_long_it_takes() {
    for (call_ms, most_ms) in [(1e-6, 2500.0), (1.0, 2500.0), (100.0, 11_000.0), (1000.0, 50_000.0)]
    {
        let conditions = Conditions { operations_per_unit: call_ms * 1e6 / 2.0, ..QUIET };
        let device = Device::new(conditions, 2.0, 1);
        let foretold_ms = done(Race::start(&device, &device, 1, None)).unwrap().outlook().left_ms;
        let start_ms = device.true_ms.get();
        let found = race_on(&device).unwrap();
        let taken_ms = device.true_ms.get() - start_ms;
        assert!(found.verdict == Verdict::Left && (found.ratio / 2.0 - 1.0).abs() < 0.03);
        assert!(
            foretold_ms < most_ms && (0.7..1.1).contains(&(foretold_ms / taken_ms)),
            "{call_ms}: {foretold_ms} {taken_ms}"
        );
    }
}

#[test]
fn input_that_runs_out_gives_short_true_samples_or_a_refusal() {
    // A unit takes 0.01 ms, and a tick 1 ms.
    let supplied = |supply| Conditions { step_ms: 1.0, supply, ..QUIET };
    assert!(races(supplied(310), 1.25).all(|found| (found.ratio / 1.25 - 1.0).abs() < 0.05));
    assert_eq!(race_on(&Device::new(supplied(50), 1.25, 1)), Err(MeasureError::ShortSupply));
}

#[test]
fn switching_between_two_speeds_does_not_move_the_ratio() {
    let slowdown: Slowdown = |ms, _| if ms % 370.0 < 170.0 { 1.0 } else { 1.8 };
    assert_trustworthy(Conditions { slowdown, ..QUIET }, 0.02);
    assert_trustworthy(Conditions { slowdown, step_ms: 1.0, jitter: true, ..QUIET }, 0.05);
}

#[test]
fn a_winner_that_changes_with_the_state_of_the_device_is_unsure() {
    let slowdown: Slowdown =
        |ms, contender| if (ms % 800.0 < 400.0) == (contender == 0) { 1.4 } else { 1.0 };
    for found in races(Conditions { slowdown, ..QUIET }, 1.0) {
        assert_eq!(found.verdict, Verdict::Unsure, "{found:?}");
    }
}

#[test]
fn code_that_is_optimised_late_is_timed_only_afterwards() {
    let slowdown: Slowdown = |ms, side| if side == 0 && ms < 70.0 { 3.0 - ms / 40.0 } else { 1.0 };
    let device = Device::new(Conditions { slowdown, ..QUIET }, 1.0, 1);
    device.true_ms.set(0.0);
    let samples = race_on(&device).unwrap().samples.concat();
    assert!(samples.iter().all(|ratio| (ratio - 1.0).abs() < 0.05), "{samples:?}");
}

#[test]
fn a_dropped_burst_leaves_no_trace_and_must_be_taken_again() {
    let slowdown: Slowdown = |ms, side| if side == 0 && ms < 0.0 { 9.0 } else { 1.0 };
    let device = Device::new(Conditions { slowdown, ..QUIET }, 1.0, 1);
    device.true_ms.set(-10_000.0);
    let mut race = done(Race::start(&device, &device, 1, None)).unwrap();
    done(race.run_burst()).unwrap();
    race.drop_burst();
    device.true_ms.set(0.0);
    for _ in 0..race.timings().plan.bursts {
        assert!(!race.outlook().is_over);
        done(race.run_burst()).unwrap();
    }
    let found = Comparison::of(race.timings(), 0, 1);
    assert_eq!(found.dropped_bursts, 1);
    assert!(found.samples.concat().iter().all(|ratio| (ratio - 1.0).abs() < 0.05));
}

#[test]
fn a_field_of_many_is_ranked_in_proportion_despite_drift() {
    let drifting = Conditions { slowdown: |ms, _| 2.0 + (ms / 900.0).sin(), ..QUIET };
    let costs_ns = vec![3.0, 0.2, 1.0, 1.1, 25.0];
    let device = Device { costs_ns: costs_ns.clone(), ..Device::new(drifting, 1.0, 1) };
    let timings = timings_on(&device, None).unwrap();
    let standings = Standing::of_all(&timings);
    let unit_ns = standings[2].ns;
    for (contender, cost) in costs_ns.into_iter().enumerate() {
        let Standing { ns, low, high } = standings[contender];
        assert!((ns / unit_ns / cost - 1.0).abs() < 0.02 && low < ns && ns < high);
    }
}

#[test]
fn a_winner_needs_a_range_without_a_tie() {
    for (ratio, low, high, verdict) in [
        (1.06, 1.01, 1.11, Verdict::Left),
        (0.50, 0.30, 0.99, Verdict::Right),
        (1.04, 1.01, 1.07, Verdict::Same),
        (1.06, 0.99, 1.11, Verdict::Unsure),
        (1.06, 1.004, 1.11, Verdict::Unsure),
        (1.00, 0.80, 1.10, Verdict::Unsure),
    ] {
        assert_eq!(Verdict::of_range(ratio, low, high, 1.05), verdict, "{ratio} from {low}");
    }
}

#[test]
fn the_quickest_pace_is_found_despite_stalls_and_a_slow_start() {
    let slowdown: Slowdown = |ms, _| if ms < 20.0 { 30.0 } else { 1.0 };
    let device = Device::new(Conditions { slowdown, stalls_per_second: 20.0, ..QUIET }, 1.0, 1);
    device.true_ms.set(0.0);
    assert!((done(quickest_ns(&&device, &device)).unwrap() / 2.0 - 1.0).abs() < 0.05);
}
