# Generic weapons: one for each kind of attack, and then those that the ready opponents add. A range that `ratings` leaves out is beyond the weapon.

Unarmed Strike:
  icon: punch-blast
  kind: unarmed
  specialisation: Unarmed Combat
  damage: 2
  stun: true
  ratingBonus: unarmed
  description: Always loaded, and it gets through any checkpoint.
Long Blade:
  icon: katana
  kind: blade
  specialisation: Blades
  damage: 4
  ratings: { close: 7 }
  ratingBonus: strength
  description: Quiet, sharp and hard to explain to a doorman.
Shock Baton:
  icon: telescopic-baton
  kind: club
  specialisation: Clubs
  damage: 4
  stun: true
  element: electricity
  ratings: { close: 5 }
  ratingBonus: strength
  description: It folds into a pocket and ends arguments with a crackle.
Bar Stool:
  icon: bar-stool
  kind: improvised
  damage: 3
  stun: true
  ratings: { close: 2 }
  ratingBonus: strength
  description: Or a bottle, or a fire extinguisher. Whatever was nearest.
Heavy Pistol:
  icon: desert-eagle
  kind: pistol
  specialisation: Heavy Pistols
  damage: 3
  ratings: { close: 9, near: 8, medium: 5 }
  modes: [SA]
  capacity: 14
  description: Loud, dependable and sold on every corner.
Assault Rifle:
  icon: steyr-aug
  kind: rifle
  specialisation: Rifles
  damage: 5
  ratings: { close: 5, near: 10, medium: 9, far: 6, extreme: 2 }
  modes: [SA, BF, FA]
  capacity: 36
  description: For when the quiet plan is over.
Combat Shotgun:
  icon: sawed-off-shotgun
  kind: shotgun
  specialisation: Shotguns
  damage: 4
  ratings: { close: 10, near: 9, medium: 3 }
  modes: [SA, BF]
  capacity: 12
  description: It owns any corridor that it is pointed down.
Sniper Rifle:
  icon: lee-enfield
  kind: sniperRifle
  specialisation: Sniper Rifles
  damage: 6
  ratings: { close: 2, near: 7, medium: 11, far: 13, extreme: 11 }
  modes: [SS]
  capacity: 6
  description: Clumsy in a room, and perfect from six streets away.
Pipe Gun:
  icon: luger
  kind: zipGun
  specialisation: Zip Guns
  damage: 2
  ratings: { close: 7, near: 4 }
  modes: [SS]
  capacity: 2
  description: Plumbing, a nail and optimism.
Blowgun:
  icon: straight-pipe
  kind: blowgun
  specialisation: Blowguns
  damage: 1
  ratings: { close: 7, near: 5 }
  modes: [SS]
  capacity: 1
  description: The dart is nothing much. Ask what is on it.
Laser Carbine:
  icon: laser-blast
  kind: laser
  specialisation: Lasers
  damage: 4
  ratings: { close: 11, near: 11, medium: 8, far: 4 }
  modes: [SA]
  capacity: 10
  description: No recoil and no bang, just a smell of burning.
Heat Ray:
  icon: ray-gun
  kind: ray
  specialisation: Ray Weapons
  damage: 4
  stun: true
  ratings: { close: 10, near: 7, medium: 2 }
  modes: [SS]
  capacity: 8
  description: It makes standing anywhere else seem a wonderful idea.
Grenade Launcher:
  icon: mortar
  kind: grenadeLauncher
  specialisation: Grenade Launchers
  damage: 16
  blast: { close: 12, near: 8, radius: 20 }
  ratings: { near: 8, medium: 7, far: 3 }
  modes: [SS]
  capacity: 6
  description: It delivers over walls, but not at arm's length. It is loaded with frag grenades.
Missile Launcher:
  icon: panzerfaust
  kind: missileLauncher
  specialisation: Missile Launchers
  damage: 10
  ratings: { near: 5, medium: 10, far: 10, extreme: 7 }
  modes: [SS]
  capacity: 1
  description: Check behind you first. The GM rules on the blast.
Throwing Knife:
  icon: thrown-knife
  kind: thrownKnife
  specialisation: Throwing
  damage: 2
  ratings: { close: 9, near: 4 }
  description: Balanced to arrive point first, most of the time.
Throwing Star:
  icon: shuriken
  kind: shuriken
  specialisation: Throwing
  damage: 1
  ratings: { close: 10, near: 7 }
  description: Every side is the sharp side.
Hunting Bow:
  icon: pocket-bow
  kind: bow
  specialisation: Archery
  damage: 3
  ratings: { close: 3, near: 7, medium: 2 }
  description: No flash, no bang, and no casing left on the floor.
Frag Grenade:
  icon: stun-grenade
  kind: handGrenade
  specialisation: Throwing
  damage: 16
  blast: { close: 12, near: 8, radius: 20 }
  ratings: { close: 6, near: 5 }
  description: Keep the pin and throw the rest.
High-Explosive Grenade:
  icon: grenade
  kind: handGrenade
  specialisation: Throwing
  damage: 16
  blast: { close: 10, near: 4, radius: 15 }
  ratings: { close: 6, near: 5 }
  description: All of its temper is spent on whatever is nearest.
Stun Grenade:
  icon: flash-grenade
  kind: handGrenade
  specialisation: Throwing
  damage: 10
  stun: true
  blast: { close: 8, near: 6, radius: 15, statuses: [blinded, deafened, dazed], rounds: 20 }
  ratings: { close: 6, near: 5 }
  description: A white flash, a flat crack, and a minute that nobody can account for.
Smoke Grenade:
  icon: smoke-bomb
  kind: handGrenade
  specialisation: Throwing
  damage: 0
  blast: { radius: 10, statuses: [blinded], level: 2, rounds: 10 }
  ratings: { close: 6, near: 5 }
  description: It turns a firing line into a guessing game.
Turret Gun:
  icon: sentry-gun
  kind: vehicleMounted
  specialisation: Gunnery
  damage: 6
  ratings: { close: 4, near: 11, medium: 12, far: 9, extreme: 5 }
  modes: [BF, FA]
  capacity: 100
  description: Bolted to the roof and aimed from a screen.
Knife:
  icon: bowie-knife
  kind: blade
  specialisation: Blades
  damage: 2
  ratings: { close: 4 }
  ratingBonus: strength
  description: It also opens parcels.
Light Pistol:
  icon: pistol-gun
  kind: pistol
  specialisation: Light Pistols
  damage: 2
  ratings: { close: 9, near: 7, medium: 4 }
  modes: [SA]
  capacity: 16
  description: Small enough to forget, until the scanner finds it.
Submachine Gun:
  icon: mp5
  kind: rifle
  specialisation: Submachine Guns
  damage: 3
  ratings: { close: 10, near: 9, medium: 6 }
  modes: [SA, BF, FA]
  capacity: 30
  description: It fits under a coat, and empties in a breath.
Machine Gun:
  icon: machine-gun
  kind: rifle
  specialisation: Machine Guns
  damage: 6
  ratings: { close: 3, near: 11, medium: 11, far: 8, extreme: 4 }
  modes: [BF, FA]
  capacity: 80
  description: Most people need a tripod for it.
Bite:
  icon: fangs
  kind: unarmed
  specialisation: Unarmed Combat
  damage: 3
  ratingBonus: unarmed
  description: For critters. Have the wound looked at.
Claws:
  icon: claw-slashes
  kind: unarmed
  specialisation: Unarmed Combat
  damage: 2
  ratings: { close: 2 }
  ratingBonus: unarmed
  description: For critters. They reach a little farther than teeth.
Pop-Up Gun:
  icon: turret
  kind: vehicleMounted
  specialisation: Gunnery
  damage: 5
  ratings: { close: 6, near: 10, medium: 9, far: 5 }
  modes: [SA, BF, FA]
  capacity: 60
  description: For vehicles. It passes for an air vent until it is needed.
Drone Carbine:
  icon: autogun
  kind: vehicleMounted
  specialisation: Gunnery
  damage: 4
  ratings: { close: 8, near: 10, medium: 8, far: 3 }
  modes: [SA, BF]
  capacity: 40
  description: For drones. It is a rifle with everything removed that was there for a person.
Shock Darter:
  icon: tesla-turret
  kind: vehicleMounted
  specialisation: Gunnery
  damage: 4
  stun: true
  element: electricity
  ratings: { close: 9, near: 6 }
  modes: [SS]
  capacity: 8
  description: For drones. It spares the carpet.
