//! The timer on simulated devices, where the true ratio is known.

use std::cell::{Cell, RefCell};

use ninefold::measure::{
    Clock, Comparison, Contest, MeasureError, Plan, Race, Standing, Timings, Verdict,
};
use ninefold::quiz::engine_is_slow;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const OPERATIONS_PER_UNIT: u64 = 5000;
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
}

const QUIET: Conditions =
    Conditions { step_ms: 0.1, jitter: false, slowdown: |_, _| 1.0, stalls_per_second: 0.0 };

struct Device {
    conditions: Conditions,
    true_ms: Cell<f64>,
    /// What an operation of each contender truly costs.
    costs_ns: Vec<f64>,
    rng: RefCell<Pcg32>,
}

impl Device {
    fn new(conditions: Conditions, ratio: f64, seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let true_ms = Cell::new(rng.random_range(0.0..5000.0));
        Self { conditions, true_ms, costs_ns: vec![2.0, 2.0 * ratio], rng: RefCell::new(rng) }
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

    fn refresh(&mut self) {}

    fn work(&mut self, contender: usize, units: u64) -> Result<u64, MeasureError> {
        let operations = units * OPERATIONS_PER_UNIT;
        let slowdown = (self.conditions.slowdown)(self.true_ms.get(), contender);
        let wobble = self.rng.borrow_mut().random_range(0.98..1.02);
        self.spend(operations as f64 * self.costs_ns[contender] * slowdown * wobble / 1e6);
        Ok(operations)
    }
}

fn race_on(device: &Device) -> Result<Comparison, MeasureError> {
    Ok(Comparison::of(&timings_on(device)?, 0, 1))
}

fn timings_on(device: &Device) -> Result<Timings, MeasureError> {
    let mut race = Race::new(device, Box::new(device))?;
    while !race.warm_up()? {}
    for _ in 0..race.plan().bursts {
        while !race.run_block()? {}
        device.spend(race.plan().pause_ms);
    }
    race.timings()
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
        let outcome = Race::new(StopsAfter(reads, Cell::new(0)), Box::new(&device));
        assert_eq!(outcome.and_then(|mut race| race.warm_up()), Err(MeasureError::StoppedClock));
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
    let mut race = Race::new(&device, Box::new(&device)).unwrap();
    while !race.run_block().unwrap() {}
    race.drop_burst();
    device.true_ms.set(0.0);
    for _ in 0..race.plan().bursts {
        assert_eq!(race.timings().unwrap_err(), MeasureError::Unfinished);
        while !race.run_block().unwrap() {}
    }
    let found = Comparison::of(&race.timings().unwrap(), 0, 1);
    assert_eq!(found.dropped_bursts, 1);
    assert!(found.samples.concat().iter().all(|ratio| (ratio - 1.0).abs() < 0.05));
}

#[test]
fn a_field_of_many_is_ranked_in_proportion_despite_drift() {
    let drifting = Conditions { slowdown: |ms, _| 2.0 + (ms / 900.0).sin(), ..QUIET };
    let costs_ns = vec![3.0, 0.2, 1.0, 1.1, 25.0];
    let device = Device { costs_ns: costs_ns.clone(), ..Device::new(drifting, 1.0, 1) };
    let timings = timings_on(&device).unwrap();
    let unit_ns = Standing::of(&timings, 2).ns;
    for (contender, cost) in costs_ns.into_iter().enumerate() {
        let Standing { ns, low, high } = Standing::of(&timings, contender);
        assert!((ns / unit_ns / cost - 1.0).abs() < 0.02 && low < ns && ns < high);
    }
}

#[test]
fn a_verdict_needs_the_bursts_behind_it() {
    let verdict = |ratio: f64, dissenting, dissent| {
        let bursts: Vec<f64> =
            (0..16).map(|n| if n < dissenting { dissent } else { ratio }).collect();
        Verdict::of_race(ratio, &bursts)
    };
    assert_eq!(verdict(1.06, 3, 0.99), Verdict::Left);
    assert_eq!(verdict(0.50, 5, 0.60), Verdict::Right);
    assert_eq!(verdict(1.04, 5, 0.90), Verdict::Same);
    assert_eq!(verdict(1.06, 4, 0.99), Verdict::Unsure);
    assert_eq!(verdict(1.30, 2, 0.90), Verdict::Unsure);
    assert_eq!(verdict(0.80, 2, 1.10), Verdict::Unsure);
    assert_eq!(verdict(1.00, 2, 0.70), Verdict::Unsure);
}

#[test]
fn an_implausibly_slow_loop_is_noticed() {
    /// Each reading is this much later, whatever was done in between.
    struct Ticking(f64, Cell<f64>);
    impl Clock for Ticking {
        fn now_ms(&self) -> f64 {
            self.1.replace(self.1.get() + self.0)
        }
    }
    let is_slow = |ms| engine_is_slow(&Ticking(ms, Cell::new(0.0)), &Plan::for_clock(0.1).unwrap());
    assert_eq!(is_slow(3.0), Ok(true));
    assert_eq!(is_slow(0.005), Ok(false));
}
