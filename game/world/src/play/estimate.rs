//! What a build should be good for, before it has been seen to fight.

use content::{Content, Deed, Occasion, Perk, Trajectory};

use super::hits::{CRITICAL, CRITICAL_CHANCE, MOST_DAMAGE, WORTH_OF_A_POINT};
use super::weapon::{EXTRA_BOLT, STAR};
use crate::{Held, Hero};

const USUAL_DEFENCE: f32 = 5.0;
/// Of a fight: the share spent charging, and the share in which each kind of condition holds.
const CHARGING: f32 = 0.35;
const NOW_AND_THEN: f32 = 0.3;

/// A rough figure for the hero's damage a second against one monster, from the build alone.
pub(crate) fn power(content: &Content, hero: &Hero) -> f32 {
    let (build, spec) = (&hero.build, &content.heroes[hero.kind]);
    let perk = |perk| build.perk(perk);
    let haste = 1.0 + perk(Perk::FireRate) + NOW_AND_THEN * perk(Perk::Desperation);
    let weapons = build.powers_on(Occasion::Weapon).count() as f32;
    let attacks = build.powers_on(Occasion::Weapon).map(|held| haste / held.every / weapons).sum::<f32>();
    let odds = [Perk::CriticalChilled, Perk::CriticalFar, Perk::CriticalNear].map(perk).iter().sum::<f32>();
    let critical = (perk(Perk::Critical) + NOW_AND_THEN * odds).min(1.0);
    let a_second = |occasion| match occasion {
        Occasion::Weapon => haste * (1.0 + perk(Perk::Bolts) * EXTRA_BOLT) / weapons,
        Occasion::Attack | Occasion::Hit => attacks,
        Occasion::Critical => attacks * (critical + CRITICAL_CHANCE),
        Occasion::Charged => {
            CHARGING * (1.0 + perk(Perk::ChargeRate)) / content.classes[build.class()].charge
        }
        Occasion::Pulse | Occasion::Room => 1.0,
        Occasion::Rest => CHARGING,
        Occasion::Stride => hero.top_speed() / 2.0,
        Occasion::Dash | Occasion::Landing | Occasion::Loot => 0.15,
        Occasion::Dodge | Occasion::Kill | Occasion::Hurt => 0.05,
    };
    let powers =
        build.powers.iter().map(|held| a_second(held.on) / held.every * held.damage * hits(content, held));
    let touches = NOW_AND_THEN * (STAR * perk(Perk::Orbit) + NOW_AND_THEN * perk(Perk::DashDamage));
    let edge = (spec.attributes.attack as f32 + perk(Perk::Attack) - USUAL_DEFENCE) * WORTH_OF_A_POINT;
    let extras = perk(Perk::Burn) + (CRITICAL - 1.0) * critical;
    (spec.damage * (powers.sum::<f32>() + touches) * (1.0 + edge) * (1.0 + extras))
        .clamp(1.0, MOST_DAMAGE as f32)
}

/// How often one use of a power strikes a lone monster; for a pet, each second.
fn hits(content: &Content, held: &Held) -> f32 {
    let times = 1.0 + f32::from(held.more);
    match held.power.spec(content).does {
        Deed::Shoot(volley) => {
            let count = f32::from(volley.count + held.more);
            match volley.flight {
                Trajectory::Homing => count,
                Trajectory::Returning => 1.4,
                Trajectory::Straight => count.min(1.0 + 20.0 / volley.apart.max(1.0)),
            }
        }
        Deed::Sweep { .. } | Deed::Beam { .. } | Deed::Chain { .. } => 1.0,
        Deed::Blast { .. } | Deed::Pool { .. } => 0.7,
        Deed::Mine { .. } | Deed::Repel { .. } => NOW_AND_THEN,
        Deed::Drop { .. } => times,
        // Each is soon replaced by the next.
        Deed::Turret { reload, seconds } => 0.6 * seconds / reload,
        Deed::Pet { reload } => times / reload,
        _ => 0.0,
    }
}
