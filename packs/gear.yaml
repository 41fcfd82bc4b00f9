# Gear, spells and qualities, by kind. `dice` and `wild` apply to the `tests` listed. A click uses gear that has a `treatment`.

gear:
  Lined Coat:
    icon: pirate-coat
    armour: 2
    description: It passes for fashion until somebody shoots it.
  Plated Jacket:
    icon: kevlar-vest
    armour: 4
    description: Heavy on the shoulders, easy on the ribs.
  Riot Armour:
    icon: riot-shield
    armour: 6
    dice: -2
    tests: [stealth]
    description: Little gets through it, and everyone hears it coming.
  Padded Vest:
    icon: sleeveless-jacket
    armour: 1
    description: Better than a shirt, and that is all that the label claims.
  Armoured Suit:
    icon: chest-armor
    armour: 3
    description: Cut so well that only a tailor would notice the plates.
  Battle Shell:
    icon: battle-gear
    armour: 7
    dice: -3
    tests: [stealth]
    description: Sealed, powered and not for sale.
  Combat Wiring:
    icon: brainstorm
    initiativeDice: 2
    essenceCost: 2
    description: The gun is out before its owner has decided.
  Reflex Wiring:
    icon: spinal-coil
    initiativeDice: 1
    essenceCost: 1
    description: The world slows down. So does small talk.
  Chameleon Cloak:
    icon: invisible
    dice: 2
    tests: [stealth]
    description: It takes on the look of whatever is behind you, half a second late.
  Tool Roll:
    icon: toolbox
    dice: 1
    tests: [electronics, engineering]
    description: Every driver, probe and pick, each in its own pocket.
  Trauma Kit:
    icon: medical-pack
    dice: 2
    tests: [biotech]
    treatment: firstAid
    description: It talks you through the procedure in a maddeningly calm voice.
  First Aid Kit:
    icon: bandage-roll
    treatment: firstAid
    description: Gauze, glue and something to bite on.
  Medkit:
    icon: first-aid-kit
    treatment: medkit
    rating: 3
    count: 5
    description: It hums, it injects, and it bills by the refill.
  Clinic Medkit:
    icon: medical-pack-alt
    treatment: medkit
    rating: 6
    count: 5
    description: The serial number says that it is still in an ambulance.
  Stim Patch:
    icon: sticking-plaster
    treatment: stimPatch
    rating: 4
    count: 3
    description: You will feel wonderful until you do not.
  Trauma Patch:
    icon: heart-plus
    treatment: traumaPatch
    count: 1
    description: Slap it over the heart, and keep driving.
  Bootleg Targeting Chip:
    icon: cyber-eye
    wild: adds
    tests: [firearms]
    essenceCost: 0.2
    description: It adds a wild die to your shots. Now and then it locks on to a pigeon.
  Overclocked Rig:
    icon: cpu
    wild: replaces
    tests: [cracking]
    description: One of your dice turns wild. The smoke is normal.
  Cracked Focus:
    icon: crystal-shine
    wild: adds
    tests: [sorcery]
    description: Power leaks from the crack as a wild die, not always in your direction.

spell:
  Borrowed Eyes:
    icon: third-eye
    wild: adds
    tests: [perception]
    description: You see what nearby rats and crows see, for a wild die. Switch it off when the spell ends.
  Second Skin:
    icon: magic-shield
    armour: 2
    description: The air around you turns stiff as leather. Switch it off when the spell ends.
  Stolen Seconds:
    icon: extra-time
    initiativeDice: 2
    description: You take a little time from later and use it now. Switch it off when the spell ends.

quality:
  Thick Hide:
    icon: animal-hide
    armour: 2
    description: For critters. It turns a knife, and sometimes a bullet.
  Bony Plates:
    icon: armoured-shell
    armour: 5
    description: For critters. Aim for the gaps.
  Shameless:
    icon: drama-masks
    karma: 8
    wild: adds
    tests: [con]
    description: You tell the lie that is too big to doubt, and roll a wild die for it.
  Daredevil:
    icon: human-cannonball
    karma: 6
    wild: replaces
    tests: [athletics, piloting]
    description: You never saw the point of a safety margin. One of your dice turns wild.
  Unflappable:
    icon: meditation
    karma: 4
    dice: 2
    tests: [composure]
    description: You finish your coffee, and then you deal with the fire.
