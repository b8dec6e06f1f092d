// The usual method: one pass over every HP and every damage value, for each attack.

/**
 * Level 30, ACC 22, damage 24-41, crit 8.
 * @param {number} hp
 * @returns {number} The mean number of attacks.
 */
export function meanByConvolution(hp) {
  const [damages, chances] = [[0], [0.08]];
  for (let damage = 24; damage <= 41; damage++) {
    damages.push(damage, 2 * damage);
    chances.push((0.92 * 0.92) / 18, (0.92 * 0.08) / 18);
  }
  let [dealt, next] = [new Float64Array(hp), new Float64Array(hp)];
  let [standing, mean] = [1, 0];
  dealt[0] = 1;
  while (standing > 1e-12) {
    mean += standing;
    next.fill(0);
    for (let total = 0; total < hp; total++) {
      const chance = dealt[total];
      if (chance === 0) continue;
      for (let at = 0; at < damages.length; at++) {
        if (total + damages[at] < hp) next[total + damages[at]] += chance * chances[at];
      }
    }
    [dealt, next] = [next, dealt];
    standing = 0;
    for (let total = 0; total < hp; total++) standing += dealt[total];
  }
  return mean;
}
