//! What each event sounds and looks like.

use rivetrun_sim::Name;
use rivetrun_sim::level::Prize;
use rivetrun_sim::rules::{Gun, Weapon};
use rivetrun_sim::scene::Happening;

/// A sound, and an animation of the `effect` sprite. Either may be empty.
pub(crate) fn of(what: Happening, gun: &Gun) -> (Name, &'static str) {
    let (sound, particle) = match what {
        Happening::Arrived => ("arrive", "beam"),
        Happening::Jumped => ("jump", "dust"),
        Happening::AirJumped => ("air-jump", "puff"),
        Happening::Landed => ("land", "dust"),
        Happening::Dashed => ("dash", "dash"),
        Happening::Charged(1) => ("charge-1", ""),
        Happening::Charged(_) => ("charge-2", ""),
        Happening::Fired(Weapon(0)) => ("shoot", "muzzle"),
        Happening::Fired(Weapon(1)) => ("shoot-medium", "muzzle"),
        Happening::Fired(Weapon(2)) => ("shoot-large", "muzzle"),
        // A weapon's sound has the name of its sprite.
        Happening::Fired(weapon) => return (gun.ammo(weapon).look.0.clone(), "muzzle"),
        Happening::ChangedWeapon => ("weapon-switch", ""),
        Happening::Collected(Prize::Coin) => ("coin", "sparkle"),
        Happening::Collected(Prize::Heart) => ("heart", "sparkle"),
        Happening::Collected(Prize::Life) => ("life", "sparkle"),
        Happening::Collected(Prize::Mushroom) => ("grow", "grow"),
        Happening::Collected(Prize::Tank) => ("tank", "sparkle"),
        Happening::Collected(Prize::Boots) => ("boots", "sparkle"),
        Happening::Collected(Prize::Weapon(_)) => ("weapon-get", "sparkle"),
        Happening::Collected(Prize::Secret) => ("secret", "sparkle"),
        Happening::Bumped => ("bump", "dust"),
        Happening::Paid(_) => ("bonus", ""),
        Happening::Hurt => ("hurt", "spark"),
        Happening::Shrank => ("shrink", "grow"),
        Happening::Died => ("die", "spark"),
        Happening::Splashed => ("splash", "splash"),
        Happening::Burst | Happening::Exploded => ("blast", "blast"),
        Happening::Warped => ("warp", "sparkle"),
        Happening::Revived => ("revive", "mend"),
        Happening::Ricocheted => ("ricochet", "ricochet"),
        Happening::Struck => ("hit", "spark"),
        Happening::Weakened => ("weak-hit", "critical"),
        Happening::WoundUp => ("windup", ""),
        Happening::Attacked => ("enemy-shoot", ""),
        Happening::Squashed => ("stomp", "dust"),
        Happening::BossWoke => ("boss-wake", ""),
        Happening::BossRaged => ("boss-rage", "critical"),
        Happening::BossLanded => ("boss-land", "puff"),
        Happening::BossFell => ("boss-blast", ""),
        Happening::BossBurst => ("blast", ""),
        Happening::Lit => ("checkpoint", "sparkle"),
        Happening::Crumbled => ("brick", "rubble"),
        Happening::Switched => ("switch", "sparkle"),
        Happening::Opened => ("gate", ""),
        Happening::Pointed => ("look", ""),
        Happening::Shut => ("gate-shut", ""),
        Happening::Ticked => ("tick-tock", ""),
        Happening::Dialled => ("dial", "sparkle"),
        Happening::Surged => ("hazard", ""),
        Happening::Breached => ("barrier", "blast"),
    };
    (Name::new_static(sound), particle)
}
