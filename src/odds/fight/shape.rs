//! A distribution's characteristic function, evaluated in time that does not depend on how many values it has.

use std::f64::consts::{FRAC_PI_2, PI};

use num_bigint::BigInt;
use num_complex::Complex64;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::layers::Layers;
use super::turn::{times, turn, turn_less_tangent};
use crate::odds::Distribution;
use crate::odds::real::{float, quotient};
use crate::odds::run::Run;

/// Every node is centred on its own mean, which keeps small frequencies accurate enough to raise to the power 1e40.
struct Node {
    kind: Kind,
    deviation: f64,
    /// The radius past which it is skipped, because its run's layers give the better ceiling.
    widest: f64,
}

enum Kind {
    Point,
    /// Evenly spaced copies of an earlier node.
    Repeat {
        child: usize,
        period: f64,
        times: f64,
    },
    Mix(Vec<Part>),
    /// The node before it, which is a whole run, with a closer bound.
    Run(Layers),
}

/// Evenly spaced frequencies. A ceiling for them bounds the function's size in the mean of this power, from 2 up.
pub struct Block {
    pub frequency: f64,
    pub radius: f64,
    pub len: f64,
    pub power: f64,
}

struct Part {
    child: usize,
    share: f64,
    /// The child's mean less the mix's.
    offset: f64,
}

/// A stretch of a run: some values, and the distance from its start to the start of whatever follows.
#[derive(Clone, Default)]
struct Piece {
    node: usize,
    count: BigInt,
    sum: BigInt,
    length: BigInt,
}

/// The values of a distribution, given that one of them comes up, as a graph of mixes and repeats.
pub struct Shape {
    nodes: Vec<Node>,
    root: usize,
}

/// The function at one frequency, less 1, and a bound on its size nearby.
#[derive(Clone, Copy)]
pub struct Probe {
    less_one: Complex64,
    ceiling: f64,
}

impl Probe {
    /// No comparison holds for its value, so the bounds that need one are passed over.
    const UNKNOWN: Self = Self { less_one: Complex64::new(f64::NAN, 0.0), ceiling: 1.0 };
}

impl Shape {
    pub fn new(distribution: &Distribution) -> Self {
        let mut shape = Self { nodes: Vec::new(), root: 0 };
        shape.push(Kind::Point, 0.0);
        let (mut points, mut groups) = (Vec::new(), Vec::new());
        for run in &distribution.runs {
            let node = if run.count.is_one() { 0 } else { shape.run(run) };
            let piece =
                Piece { node, count: &run.count * &run.weight, sum: run.sum() * &run.weight, ..Piece::default() };
            if node == 0 { points.push(piece) } else { groups.push(piece) }
        }
        groups.push(shape.join(&points.iter().collect::<Vec<_>>()));
        shape.root = shape.join(&groups.iter().collect::<Vec<_>>()).node;
        shape
    }

    pub fn deviation(&self) -> f64 {
        self.nodes[self.root].deviation
    }

    /// A bound on the logarithm of the mean of e^(rate × (value − mean)).
    pub fn log_growth(&self, rate: f64) -> f64 {
        let mut logs: Vec<f64> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            logs.push(match &node.kind {
                Kind::Point => 0.0,
                Kind::Run(_) => logs[logs.len() - 1],
                // Evenly spaced values grow no faster than a normal law of their variance.
                Kind::Repeat { child, period, times } => {
                    logs[*child] + (rate * period).powi(2) * (times * times - 1.0) / 24.0
                }
                Kind::Mix(parts) => {
                    let mut excess = 0.0;
                    for part in parts {
                        // As in `probe`, the terms in the offset alone cancel.
                        let log = logs[part.child] + rate * part.offset;
                        let bend = if log.abs() < 1e-3 { 0.501 * log * log } else { log.exp_m1() - log };
                        excess += part.share * (logs[part.child] + bend);
                    }
                    excess.ln_1p()
                }
            });
        }
        logs[self.root]
    }

    /// The work of one probe, in sines.
    pub fn cost(&self) -> usize {
        self.nodes.iter().map(|node| if let Kind::Mix(parts) = &node.kind { parts.len() } else { 2 }).sum()
    }

    fn push(&mut self, kind: Kind, variance: f64) -> usize {
        self.nodes.push(Node { kind, deviation: variance.sqrt(), widest: f64::MAX });
        self.nodes.len() - 1
    }

    fn run(&mut self, run: &Run) -> usize {
        let value = Piece { count: BigInt::one(), ..Piece::default() };
        let step = Piece { length: run.scale.clone(), ..Piece::default() };
        let line = [&run.rise, &run.over, &run.offset.mod_floor(&run.over), &(&run.count - BigInt::one())];
        let start = self.nodes.len();
        let rest = self.staircase(line, &step, &value);
        let node = self.join(&[&value, &rest]).node;
        let (layers, deviation) = (Layers::new(run), self.nodes[node].deviation);
        if layers.are_apart() {
            self.nodes[start..].iter_mut().for_each(|node| node.widest = 0.7 / deviation);
        }
        self.push(Kind::Run(layers), deviation * deviation)
    }

    /// Follows `floor((rise × k + offset) / over)` for `k` from 1 to `count`, with an `up` for each unit that it
    /// climbs and an `along` for each `k`. Swapping the axes, as Euclid's algorithm does, takes few pieces.
    fn staircase(&mut self, [rise, over, offset, count]: [&BigInt; 4], up: &Piece, along: &Piece) -> Piece {
        let one = BigInt::one();
        if count.is_zero() {
            return Piece::default();
        }
        let (whole, rise) = rise.div_rem(over);
        let ups = self.repeat(up, &whole);
        let along = self.join(&[&ups, along]);
        let height = (count * &rise + offset) / over;
        if height.is_zero() {
            return self.repeat(&along, count);
        }
        let (before, next_offset) = (over - offset - &one).div_rem(&rise);
        let after = count - (over * &height - offset - &one) / &rise;
        let middle = self.staircase([over, &rise, &next_offset, &(height - one)], &along, up);
        let (before, after) = (self.repeat(&along, &before), self.repeat(&along, &after));
        self.join(&[&before, up, &middle, &after])
    }

    fn repeat(&mut self, piece: &Piece, times: &BigInt) -> Piece {
        let count = &piece.count * times;
        let mut node = piece.node;
        if count > piece.count {
            let (period, times) = (float(&piece.length), float(times));
            let variance = self.nodes[node].deviation.powi(2) + period * period * (times * times - 1.0) / 12.0;
            node = self.push(Kind::Repeat { child: node, period, times }, variance);
        }
        let shifts = (&count * &piece.length * (times - BigInt::one())) >> 1u64;
        Piece { node, count, sum: &piece.sum * times + shifts, length: &piece.length * times }
    }

    fn join(&mut self, pieces: &[&Piece]) -> Piece {
        let mut joined = Piece::default();
        let mut placed = Vec::new();
        for piece in pieces {
            if piece.count.is_positive() {
                let sum = &piece.sum + &piece.count * &joined.length;
                joined.node = piece.node;
                joined.count += &piece.count;
                joined.sum += &sum;
                placed.push((piece, sum));
            }
            joined.length += &piece.length;
        }
        if placed.len() > 1 {
            let part = |(piece, sum): &(&&Piece, BigInt)| Part {
                child: piece.node,
                share: quotient(&piece.count, &joined.count),
                offset: quotient(&(sum * &joined.count - &joined.sum * &piece.count), &(&piece.count * &joined.count)),
            };
            let parts: Vec<Part> = placed.iter().map(part).collect();
            let spread = |part: &Part| part.share * (self.nodes[part.child].deviation.powi(2) + part.offset.powi(2));
            let variance = parts.iter().map(spread).sum();
            joined.node = self.push(Kind::Mix(parts), variance);
        }
        joined
    }

    fn probe(&self, block: &Block, scratch: &mut Vec<Probe>) -> Probe {
        let (frequency, radius, nodes) = (block.frequency, block.radius, &self.nodes[..]);
        if scratch.len() < nodes.len() {
            *scratch = vec![Probe::UNKNOWN; nodes.len()];
        }
        let (probes, mut at) = (&mut scratch[..], 0);
        while at < nodes.len() {
            let Node { kind, deviation, widest } = &nodes[at];
            at += 1;
            if radius > *widest {
                probes[at - 1] = Probe::UNKNOWN;
                continue;
            }
            let mut probe = Probe { less_one: Complex64::ZERO, ceiling: 0.0 };
            match kind {
                Kind::Point => probe.ceiling = 1.0,
                Kind::Run(layers) => {
                    probe = probes[at - 2];
                    if radius > 0.0 {
                        probe.ceiling = probe.ceiling.min(layers.ceiling(block));
                    }
                }
                Kind::Repeat { child, period, times: copies } => {
                    let (child, angle) = (probes[*child], frequency * period / 2.0);
                    let (comb, from_peak) = comb_less_one(angle, *copies);
                    probe.less_one =
                        Complex64::new(child.less_one.re * (1.0 + comb) + comb, child.less_one.im * (1.0 + comb));
                    let clear = from_peak - radius * period / 2.0;
                    let clear = if clear > 0.0 { clear } else { 0.0 };
                    let fall = copies * clear * (1.0 - clear * clear / 6.0);
                    probe.ceiling = if fall > 1.0 { child.ceiling / fall } else { child.ceiling };
                }
                Kind::Mix(parts) => {
                    let (parts, mut next) = (&parts[..], 0);
                    while next < parts.len() {
                        let part = &parts[next];
                        next += 1;
                        let (child, angle) = (probes[part.child], frequency * part.offset);
                        // The terms in `angle` alone cancel across the parts, so they are left out of the sum.
                        let bend = turn_less_tangent(angle);
                        let turned = times(child.less_one, Complex64::new(1.0 + bend.re, angle + bend.im));
                        probe.less_one.re += (turned.re + bend.re) * part.share;
                        probe.less_one.im += (turned.im + bend.im) * part.share;
                        probe.ceiling += part.share * child.ceiling;
                    }
                }
            }
            let (re, im) = (1.0 + probe.less_one.re, probe.less_one.im);
            let nearby = (re * re + im * im).sqrt() + deviation * radius;
            probe.ceiling = if nearby < probe.ceiling { nearby } else { probe.ceiling };
            probes[at - 1] = probe;
        }
        probes[self.root]
    }

    /// The logarithm of the centred characteristic function.
    pub fn log_at(&self, frequency: f64, scratch: &mut Vec<Probe>) -> Complex64 {
        let less_one = self.probe(&Block { frequency, radius: 0.0, len: 1.0, power: 2.0 }, scratch).less_one;
        let loss = squared_loss(less_one);
        let log_squared = if loss < 0.5 { (-loss).ln_1p() } else { (less_one + 1.0).norm_sqr().max(1e-300).ln() };
        Complex64::new(log_squared / 2.0, less_one.im.atan2(1.0 + less_one.re))
    }

    /// The logarithm of a ceiling for the block.
    pub fn log_ceiling(&self, block: &Block, scratch: &mut Vec<Probe>) -> f64 {
        let probe = self.probe(block, scratch);
        // The arc cosine of the size changes no faster than the standard deviation (Mandelstam and Tamm's bound).
        let (sine, blur) = (squared_loss(probe.less_one).sqrt(), self.deviation() * block.radius);
        let angle = if sine * FRAC_PI_2 > blur { sine.atan2((1.0 - sine * sine).sqrt()) - blur } else { 0.0 };
        let by_angle = if angle > 0.0 { (-turn(angle).im.powi(2)).ln_1p() / 2.0 } else { 0.0 };
        // The margin keeps rounding in a ceiling of 1 from being raised to a huge power.
        by_angle.min((probe.ceiling + 1e-12).ln())
    }
}

/// 1 − |1 + z|².
fn squared_loss(z: Complex64) -> f64 {
    (-2.0 * z.re - z.norm_sqr()).clamp(0.0, 1.0)
}

/// sin(nx) / (n sin x) − 1, and the distance from x to the nearest peak.
fn comb_less_one(x: f64, n: f64) -> (f64, f64) {
    let peak = (x / PI + 0.5).floor();
    let x = x - peak * PI;
    let less_one = if x == 0.0 {
        0.0
    } else if (n * x).abs() > 0.25 {
        turn(n * x).im / (n * turn(x).im) - 1.0
    } else {
        let sag = turn_less_tangent(x).im;
        (turn_less_tangent(n * x).im - n * sag) / (n * (x + sag))
    };
    let is_odd = |whole: f64| (whole / 2.0).floor() * 2.0 != whole;
    (if is_odd(peak) && !is_odd(n) { -2.0 - less_one } else { less_one }, x.abs())
}
