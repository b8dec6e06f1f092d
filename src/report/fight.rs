//! A fight's results, sentence and curve, the same for every game.

use std::rc::Rc;

use super::{Chart, Curve, Detail, Figure, Output, Roll, Sheet};
use crate::input::{Blocked, Needs};
use crate::odds::fight::{Estimate, Fight};
use crate::odds::simulation::Bout;
use crate::odds::{BigInt, Distribution, Real};

/// The keys and the wording of one side of a fight.
pub struct FightWords {
    pub key: &'static str,
    /// Mean, median, 90th percentile, best case, worst case, and the chance within a given number.
    pub outputs: [Output; 6],
    pub attempt: &'static str,
    pub attempts: &'static str,
    /// The label of the curve's axis.
    pub axis: &'static str,
    pub curve_title: &'static str,
    /// With places for the median, the word for attempts, and the 90th percentile.
    pub sentence: &'static str,
}

pub static KILL: FightWords = FightWords {
    key: "kill",
    outputs: [
        Output::number("kill-mean", "Mean", "attacks a kill, misses included"),
        Output::number("kill-median", "Half the time", "within this many attacks"),
        Output::number("kill-p90", "Nine times in ten", "within this many attacks"),
        Output::number("kill-min", "Best case", "in attacks"),
        Output::number("kill-max", "Worst case", "in attacks").or("no limit"),
        Output::chance("kill-within", "Within your count", "chance of a kill"),
    ],
    attempt: "attack",
    attempts: "attacks",
    axis: "Attacks",
    curve_title: "Chance of a kill within so many attacks",
    sentence: "A kill takes {} half the time; {} nine times in ten.",
};

pub static DEATH: FightWords = FightWords {
    key: "death",
    outputs: [
        Output::number("death-mean", "Mean", "blows until you fall, harmless ones included"),
        Output::number("death-median", "Half the time", "within this many blows"),
        Output::number("death-p90", "Nine times in ten", "within this many blows"),
        Output::number("death-min", "Soonest", "in blows"),
        Output::number("death-max", "Latest", "in blows").or("no limit"),
        Output::chance("death-within", "Within your count", "chance that you fall"),
    ],
    attempt: "blow",
    attempts: "blows",
    axis: "Blows",
    curve_title: "Chance of falling within so many blows",
    sentence: "You fall within {} half the time; {} nine times in ten.",
};

/// Fights that have been worked out, by their hit, hits an attempt and health.
#[derive(Clone, Default)]
pub struct Fights(Vec<((Distribution, u32, BigInt), Rc<Fight>)>);

impl Fights {
    /// As `Fight::new`.
    pub fn get(&mut self, hit: Distribution, hits: u32, health: BigInt) -> Option<Rc<Fight>> {
        let question = (hit, hits, health);
        if let Some((_, fight)) = self.0.iter().find(|known| known.0 == question) {
            return Some(fight.clone());
        }
        let fight = Rc::new(Fight::new(&question.0, hits, &question.2)?);
        self.0.push((question, fight.clone()));
        Some(fight)
    }
}

pub static EXP_PER_ATTACK: [Output; 1] =
    [Output::number("exp-per-attack", "EXP an attack", "on average, misses included")];

impl Sheet {
    pub fn put_exp_per_attack(&mut self, exp: &Real, fight: Option<&Fight>) {
        let rate = fight.map(Fight::mean).map_or(Estimate { value: 0.into(), error: 0.0 }, |mean| Estimate {
            value: self.working.real("EXP an attack", "{} / {}", &[exp, &mean.value], exp / &mean.value),
            ..mean
        });
        self.put_estimate(&EXP_PER_ATTACK[0], Some(rate));
    }

    pub fn put_estimate(&mut self, output: &'static Output, estimate: Option<Estimate>) {
        let error = Some(estimate.as_ref().map_or(0.0, |estimate| estimate.error));
        self.figures.push(Figure { output, value: estimate.map(|estimate| estimate.value), error, is_charted: false });
    }

    /// `fight` is the reason, as a sentence, where the target can never fall.
    pub fn put_fight(&mut self, words: &'static FightWords, fight: Result<&Rc<Fight>, &str>, within: Needs<BigInt>) {
        let [mean, median, p90, best, worst, chance] = &words.outputs;
        let exactly = |count: &BigInt| Estimate { value: count.into(), error: 0.0 };
        let [half, most] = [0.5, 0.9].map(|share| fight.ok().map(|fight| fight.quantile(share)));
        self.put_estimate(mean, fight.ok().map(|fight| fight.mean()));
        self.put_estimate(median, half.clone());
        self.put_estimate(p90, most.clone());
        self.put_estimate(best, fight.ok().map(|fight| exactly(&fight.best)));
        self.put_estimate(worst, fight.ok().and_then(|fight| fight.worst.as_ref()).map(exactly));
        match within {
            Ok(within) => {
                self.put_estimate(chance, Some(fight.map_or(exactly(&0.into()), |fight| fight.within(&within))))
            }
            // The count is an extra, and not worth asking for.
            Err(Blocked::Missing(_)) => {}
            Err(blocked) => self.blocked.push(blocked),
        }

        let (Ok(fight), Some(half), Some(most)) = (fight, half, most) else {
            return self.warn("Never: {}", &[&fight.err().unwrap_or_default()]);
        };
        let counted =
            self.fill("{} {}", &[&half.value, if half.value == 1 { &words.attempt } else { &words.attempts }]);
        if fight.is_fixed() {
            self.say("It takes exactly {}, every time.", &[&counted]);
        } else {
            self.say(words.sentence, &[&counted, &most.value]);
        }
        if fight.is_rough() {
            let points = Real::Float(fight.error() * 100.0);
            self.warn(
                "These inputs are past the work limit: each chance may be off by up to {} percentage points.",
                &[&points],
            );
        }
        self.curve(Curve { key: words.key, title: words.curve_title, tries: words.axis, points: Vec::new() }, fight);
    }

    /// Fills in the curve's points.
    pub fn curve(&mut self, curve: Curve, fight: &Rc<Fight>) {
        if self.detail >= Detail::Curves {
            let points = fight.curve().into_iter().map(|(attempts, chance)| (attempts, chance.value)).collect();
            self.curved.push((curve.key, fight.clone()));
            self.charts.push(Chart::Curve(Curve { points, ..curve }));
        }
    }

    /// Offers to play the fight that `put_fight` has just reported.
    pub fn offer_roll(&mut self, words: &'static FightWords, bout: impl Bout + Clone + 'static) {
        let mean =
            self.figures.iter().find(|figure| *figure.output == words.outputs[0]).and_then(|mean| mean.value.clone());
        let fresh: Rc<dyn Fn() -> Box<dyn Bout>> = Rc::new(move || Box::new(bout.clone()));
        self.roll = Some(Roll { key: words.key, attempt: words.attempt, bout: mean.is_some().then_some(fresh), mean });
    }
}
