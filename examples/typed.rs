//! Each game through its typed rules, with no text to read and no page. Run it with `cargo run --example typed`.

use combat_odds::games::{idleon, maple_thief, rarity, secret_world};
use combat_odds::odds::Real;
use combat_odds::odds::fight::Fight;
use combat_odds::report::{Chance, Notation, Show, Working};

fn maple_thief(w: &mut Working) -> Option<String> {
    use maple_thief::rules::{Damage, Outcomes, Rolls, evade_percent, unmissed};
    let (level, rolls) = (30, Rolls::Fair);
    let evade = rolls.chance(evade_percent(level, 22, w));
    let damage = Damage::range(24, 41).distribution(rolls);
    let outcomes = Outcomes::new(&evade, &unmissed(level, &damage, rolls), &rolls.chance(8), w);
    let fight = Fight::new(&outcomes.landed(), 1, &500.into())?;
    Some(fight.quantile(0.5).value.show(Notation::Plain))
}

fn main() {
    // `Working::default()` would record nothing.
    let w = &mut Working::recording(Notation::Plain);
    println!("Maple Thief: {} attacks half the time", maple_thief(w).unwrap_or("never".into()));

    let chance = idleon::rules::hit_chance(idleon::rules::Edition::Current, &2.into(), &3.into(), w);
    println!("IdleOn: {} to hit", Chance(&chance).show(Notation::Suffixed));

    let bonus: Real = secret_world::rules::crit_bonus(secret_world::rules::Edition::Post, &0.into(), w);
    println!("The Secret World: criticals add {}", bonus.to_f64());

    let class = rarity::rules::Class::PALADIN;
    let paladin = rarity::rules::Summoner { class, level: 3, strength: 16, dexterity: 8, constitution: 18 };
    println!("Rarity: a reward of {}", paladin.run().reward);

    for step in &w.steps {
        println!("  {}: {} = {}", step.label, step.formula, step.result);
    }
}
