//! Binomial chances for any number of trials, at a cost that grows only with their spread.

/// Chances this far below the likeliest are left out; together they are under 1e-15.
const NEGLIGIBLE: f64 = 1e-17;

/// The mean of `value(successes)` over `trials` at odds `hit : miss`.
pub fn expectation(trials: f64, hit: f64, miss: f64, value: &mut dyn FnMut(f64, f64) -> f64) -> f64 {
    if miss == 0.0 {
        return value(trials, 1.0);
    }
    let odds = hit / miss;
    let likeliest = ((trials + 1.0) * hit).floor().min(trials);
    // Weights are relative to the likeliest count and normalised at the end, which needs no factorial.
    let (mut total, mut sum) = (1.0, value(likeliest, 1.0));
    for direction in [1.0, -1.0] {
        let (mut count, mut weight) = (likeliest, 1.0);
        loop {
            weight *= if direction > 0.0 {
                (trials - count) * odds / (count + 1.0)
            } else {
                count / ((trials - count + 1.0) * odds)
            };
            if weight.is_nan() || weight < NEGLIGIBLE {
                break;
            }
            count += direction;
            total += weight;
            sum += weight * value(count, weight);
        }
    }
    sum / total
}
