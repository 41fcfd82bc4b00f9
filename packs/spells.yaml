# Each spell's icon and description. Its figures are in src/games/pools/magic/rules/known-spells.ts.

Manabolt:
  icon: bolt-spell-cast
  description: It leaves no mark on the coat. One living target takes your net hits as Physical damage, with no soak.
Manaball:
  icon: implosion
  description: The windows hold, and the pigeons drop. Everyone alive in the area takes your net hits as Physical damage, with no soak.
Powerbolt:
  icon: shatter
  description: Something inside gives way, be it bone or a hinge. One target takes your net hits as Physical damage, with no soak.
Powerball:
  icon: explosion-rays
  description: The whole room creaks at once. All in the area take your net hits as Physical damage, with no soak.
Stunbolt:
  icon: night-sleep
  description: A week of bad nights, delivered in a second. One living target takes your net hits as Stun, with no soak.
Stunball:
  icon: psychic-waves
  description: It ends a meeting. Everyone alive in the area takes your net hits as Stun, with no soak.
Clout:
  icon: punch-blast
  description: A fist of air, for those who would rather keep their own in a pocket. One target soaks half your Magic and your net hits as Stun.
Blast:
  icon: sonic-boom
  description: The air slams like a door. All in the area soak half your Magic and your net hits as Stun.
Flamestrike:
  icon: fire-ray
  description: Point, and mind your sleeve. One target soaks half your Magic and your net hits as Physical damage, and is Burning if any gets through.
Fireball:
  icon: fireball
  description: Nobody has ever called it discreet. All in the area soak half your Magic and your net hits as Physical damage, and are Burning if any gets through.
Ice Spear:
  icon: ice-spear
  description: The evidence melts. One target soaks half your Magic and your net hits as Physical damage, and is Chilled if any gets through.
Ice Storm:
  icon: snowing
  description: Hail, sideways, indoors. All in the area soak half your Magic and your net hits as Physical damage, and are Chilled if any gets through.
Lightning Bolt:
  icon: lightning-arc
  description: The street lamps dip as you borrow it. One target soaks half your Magic and your net hits as Physical damage, and is Zapped if any gets through.
Lightning Ball:
  icon: lightning-storm
  description: It visits every zip and buckle in turn. All in the area soak half your Magic and your net hits as Physical damage, and are Zapped if any gets through.
Acid Stream:
  icon: chemical-bolt
  description: It goes on working after you have left. One target soaks half your Magic and your net hits as Physical damage, and gets Corrosive if any gets through.
Toxic Wave:
  icon: gooey-impact
  description: The harbour at low tide, all at once. All in the area soak half your Magic and your net hits as Physical damage, and get Corrosive if any gets through.

Combat Sense:
  icon: awareness
  description: The flinch comes before the bang. Each hit gives the subject 1 Defense Rating, and a die against surprise.
Analyze Device:
  icon: gears
  description: The machine explains itself, a little smugly. For each hit, the GM tells you one fact about what it does or how to work it.
Analyze Magic:
  icon: magnifying-glass
  description: Every magician has a handwriting. For each hit, the GM tells you one fact about a spell, ward or focus in front of you.
Analyze Truth:
  icon: scales
  description: Lies taste of tin. Each hit gives the subject a die to judge intentions.
Clairaudience:
  icon: sound-waves
  description: Leave an ear in the next room. The subject hears as if from any spot within 10 metres for each hit.
Clairvoyance:
  icon: crystal-ball
  description: It saves drilling a hole. The subject sees as if from any spot within 10 metres for each hit.
Detect Life:
  icon: heart-beats
  description: There are always more rats than you expect. The subject knows where everything alive is, within 10 metres for each hit.
Detect Magic:
  icon: radar-sweep
  description: It itches in the direction of trouble. The subject knows where each spell, spirit and active focus is, within 10 metres for each hit.
Mana Window:
  icon: window-bars
  description: You breathe on the ward and rub a patch clear. You can see through a magical barrier whose Force is no more than your hits.
Mindlink:
  icon: telepathy
  description: No signal to jam, and no way to mumble. You and a willing subject talk in thought, across 100 metres for each hit.
Mind Probe:
  icon: brain-tentacle
  description: You go through their drawers while they watch. For each net hit, you learn what the subject believes is the answer to one question.

Heal:
  icon: healing
  description: It hurts as much going out as it did going in. Each hit over the subject's healing threshold clears a box, once for each set of wounds, and never Drain.
Increase Attribute:
  icon: muscle-up
  description: The subject on their best day, and then some. Each hit over their healing threshold adds 1 to an attribute that you choose, up to 4. Each point after the first adds 1 Drain.
Increase Reflexes:
  icon: sprint
  description: The rain seems to hang about. Each hit over the subject's healing threshold adds 1 Reaction and an Initiative Die, up to 4. Each point after the first adds 1 Drain.
Resist Pain:
  icon: pill
  description: The bill still comes, only later. For each hit over the subject's healing threshold, their wound penalties start one box later.
Fortify:
  icon: heart-shield
  description: Like a good breakfast, but it stops more. Each hit over the subject's healing threshold gives them a die to resist damage, up to 4.
Enfeeble:
  icon: snail
  description: The gun has never been so heavy. The subject resists with Willpower and Body, and each net hit takes 1 Strength, up to 4.
Exhaust:
  icon: tired-eye
  description: Forty flights of stairs, without the view. The subject resists with Willpower and Body, and each net hit is a level of Fatigued, up to 3.

Confusion:
  icon: misdirection
  description: Left and right trade places, then lie about it. The subject resists with Willpower and Logic, and each net hit is a level of Confused.
Chaos:
  icon: spiral-arrow
  description: A fairground falls on the room. All in the area resist with Willpower and Logic, and each net hit is a level of Confused.
Agony:
  icon: screaming
  description: The doctor will find nothing. The subject resists with Willpower and Logic, and each net hit takes a die from their actions.
Invisibility:
  icon: invisible
  description: Eyes slide off the subject, though cameras do not. Each hit is a level of Invisible, which is the threshold to see them.
Improved Invisibility:
  icon: ghost
  description: Light takes the long way round, so cameras miss the subject too. Each hit is a level of Invisible, which is the threshold to see them.
Hush:
  icon: mute
  description: Nobody minds the noise, except the microphones. Each hit is a level of Silent, which is the threshold to hear the subject.
Silence:
  icon: silenced
  description: The subject could drop a tray of spoons. Each hit is a level of Silent, which is the threshold to hear them, for devices too.
Mask:
  icon: domino-mask
  description: People see and hear whoever you like in the subject's place, though cameras do not. Your hits are the threshold to see through it.
Physical Mask:
  icon: duality-mask
  description: A borrowed face that is good enough for the door scanner. Your hits are the threshold to see through it.
Phantasm:
  icon: theater
  description: You stage a scene in the area, for living minds alone. Your hits are the threshold to see through it.
Trid Phantasm:
  icon: film-projector
  description: You stage a scene in the area, and it will be on the recording. Your hits are the threshold to see through it.

Armor:
  icon: energy-shield
  description: It goes with anything. Each hit gives the subject 1 Defense Rating.
Levitate:
  icon: feather
  description: The lift is out of order, and you do not care. Each hit lifts 50 kilograms, which drift where you like within your sight.
Control Actions:
  icon: puppet
  description: They can only watch their hands. The subject resists with Willpower and Logic, and you move their body for a minute for each net hit.
Control Thoughts:
  icon: brain-freeze
  description: It will seem to have been their own idea. The subject resists with Willpower and Logic, and follows your orders for a minute for each net hit.
Darkness:
  icon: eclipse
  description: Torches only show how thick it is. Each hit is a level of Blinded for all in the area, up to 2.
Light:
  icon: candle-light
  description: The first spell that anyone learns, and the one that they use most. It lights 5 metres around a spot for each hit.
Mana Barrier:
  icon: barrier
  description: A wall that only spirits and astral forms bump into. Your hits are the threshold to cross it.
Physical Barrier:
  icon: stone-wall
  description: A pane of hard air, wide enough for a corridor. Your hits are the threshold to break it.
Tanglefoot:
  icon: spider-web
  description: The pavement takes an interest in their shoes. The subject resists with Willpower and Body, and is Hobbled by any net hit.
