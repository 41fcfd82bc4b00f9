# An `icon`, here and in every other source, is the name of a glyph at https://game-icons.net,
# or `portrait-` and a name from portraits.yaml.

# The picture of a new document of each type.
defaults:
  character: person
  npc: cowled
  runner: running-ninja
  grunt: balaclava
  spirit: ghost
  spirit-air: tornado
  spirit-beasts: wolf-howl
  spirit-earth: rock-golem
  spirit-fire: fire-silhouette
  spirit-kin: spectre
  spirit-water: wave-crest
  spirit-attack: claw-slashes
  skill: skills
  trick: card-joker
  condition: heart-beats
  flaw: cracked-mask
  twists: whirlwind
  weapon: crossed-pistols
  gear: backpack
  ammunition: ammo-box
  spell: magic-swirl
  power: inner-self

# The dice-pool game's statuses, as tokens and sheets show them.
statuses:
  blinded: blindfold
  burning: flame
  chilled: snowflake-2
  confused: misdirection
  corrosive: acid-blob
  dazed: knocked-out-stars
  deafened: hearing-disabled
  fatigued: tired-eye
  frightened: terror
  hazed: fog
  hobbled: achilles-heel
  immobilized: manacles
  invisible: invisible
  nauseated: stomach
  panicked: screaming
  petrified: stone-bust
  poisoned: poison-bottle
  prone: falling
  silent: silenced
  wet: water-drop
  zapped: electric
  unconscious: sleepy
  dead: death-skull
  cover: brick-wall
  surprised: surprised
  aiming: crosshair
  fullDefense: shield
  disarmed: drop-weapon
  shielding: magic-shield
  retching: vomiting
  queasy: spiral-bottle
  perceiving: third-eye
  projecting: spectre

# The colour of a tile, and of a folder. Each is dark enough for a white glyph or label.
tints:
  character: "#1f5673"
  npc: "#6b2737"
  runner: "#5b2a86"
  grunt: "#4a3f3a"
  spirit: "#2f4f6f"
  spirit-air: "#2b5f85"
  spirit-beasts: "#5c4a2e"
  spirit-earth: "#4f5a2a"
  spirit-fire: "#94330f"
  spirit-kin: "#5a3f7a"
  spirit-water: "#14597a"
  spirit-attack: "#472f8f"
  skill: "#1f5673"
  trick: "#7a5410"
  condition: "#7a3b12"
  flaw: "#632a50"
  twists: "#6b2737"
  weapon: "#3d4654"
  gear: "#175a5a"
  ammunition: "#5c4a2e"
  spell: "#472f8f"
  power: "#472f8f"
  quality: "#75501a"
  status: "#3a2f4d"
  macro: "#33415c"
  minor: "#8a5a00"
  major: "#8f1d21"
  academia: "#54407e"
  appliedSciences: "#1d5680"
  athletics: "#874312"
  combat: "#7f2424"
  computers: "#0f5c55"
  investigation: "#363f73"
  maintenance: "#5c4a2e"
  medicine: "#85284f"
  physicalSciences: "#2b5e2c"
  resources: "#665a10"
  social: "#70307a"
  vehicleOperation: "#35525e"
