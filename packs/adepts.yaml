# Powers and foci, for the Magic compendium. An adept power's figures are those of its `id` in the rules.
# A critter power's `modifiers` count once for each level. A focus with a `weapon` is that weapon.

adept:
  Improved Reflexes:
    id: improvedReflexes
    icon: sprint
    description: You have answered before the other side has finished asking.
  Improved Physical Attribute:
    id: improvedPhysicalAttribute
    icon: muscle-up
    description: The body does what it could not yesterday. Choose which part of it.
  Improved Ability:
    id: improvedAbility
    icon: juggler
    description: One skill comes to you like breathing. A combat skill costs twice the Power Points.
  Combat Sense (Adept):
    id: combatSense
    icon: awareness
    description: The back of your neck knows where the next one is coming from.
  Critical Strike:
    id: criticalStrike
    icon: punch-blast
    description: Everything has a seam, and your blows keep finding it.
  Mystic Armor:
    id: mysticArmor
    icon: shield-reflect
    description: Knives slide off a finger's breadth above the skin, and so do a spirit's claws.
  Pain Resistance:
    id: painResistance
    icon: stoned-skull
    description: You note the wound, and put it aside for later.
  Enhanced Accuracy:
    id: enhancedAccuracy
    icon: bullseye
    description: Whatever you hold points where you look.
  Killing Hands:
    id: killingHands
    icon: fire-punch
    description: Your bare hands hurt what bullets cannot, and only as badly as you mean them to.
  Astral Perception:
    id: astralPerception
    icon: third-eye
    description: You open the other eye, and whatever lives there can look back.

critter:
  Dual Nature:
    icon: two-shadows
    grants: dualNatured
    description: It stands in both worlds, and has never known that there are two.
  Stone Hide:
    icon: rock-golem
    modifiers: [{ target: defenseRating, value: 1 }]
    level: 3
    description: Shots come back off it with a sound like a dropped plate.
  Hardened Shell:
    icon: turtle-shell
    modifiers: [{ target: autoHits, value: 1, domains: [resistance], when: ["against:mundane"] }]
    level: 2
    description: Small arms only annoy it. Bring something enchanted.
  Hunter's Senses:
    icon: wolf-head
    modifiers: [{ target: dice, value: 1, domains: ["skill:perception", surprise] }]
    level: 2
    description: It knew about you two streets ago.
  Shifting Coat:
    icon: chameleon-glyph
    modifiers: [{ target: dice, value: 1, domains: ["skill:stealth"] }]
    level: 3
    description: You have been looking straight at it for a minute now.
  Unnatural Speed:
    icon: feline
    modifiers: [{ target: initiativeDice, value: 1 }]
    description: It seems to skip the ground between here and there.
  Ghost Claws:
    icon: claw-slashes
    modifiers: [{ target: magical, value: 1, domains: [melee] }]
    description: Its marks show on spirits as plainly as on doors.

foci:
  Power Focus:
    icon: diamond-ring
    focus: { kind: power, force: 1 }
    description: A plain band, warm even in winter. All of your magic comes a little easier.
  Spell Focus:
    icon: crystal-wand
    focus: { kind: spell, force: 2, of: combat }
    description: It has opinions about one sort of spell. Choose the category on its sheet.
  Spirit Focus:
    icon: tribal-pendant
    focus: { kind: spirit, force: 2, of: air }
    description: One kind of spirit knows it from afar. Choose the type on its sheet.
  Qi Focus:
    icon: yin-yang
    focus: { kind: qi, force: 2 }
    description: Ink under the skin that holds a power for you. Choose which on its sheet.
  Enchanting Focus:
    icon: cauldron
    focus: { kind: enchanting, force: 2 }
    description: A dented pot that remembers every working.
  Metamagic Focus:
    icon: rune-stone
    focus: { kind: metamagic, force: 2 }
    description: To anyone but an initiate it is a paperweight.
  Weapon Focus:
    icon: rune-sword
    focus: { kind: weapon, force: 2 }
    weapon: Long Blade
    description: A blade with an edge on both planes. Any weapon can be made a focus on its own sheet.
