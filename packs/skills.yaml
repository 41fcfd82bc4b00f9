# Skills, by Category.

academia:
  Economics:
    icon: chart
    description: Follow the money, and guess where it will run next.
  History:
    icon: ancient-columns
    description: Know who tried this before, and how badly it went.
  Languages:
    icon: conversation
    description: Read the sign, place the accent and get the insult right.
  Law:
    icon: gavel
    description: Find the clause that saves you, or the one that sinks them.
  Politics:
    icon: capitol
    description: Tell who holds the power from who merely holds the title.
  Psychology:
    icon: brain
    description: Explain why people do what they swore they never would.

appliedSciences:
  Aerospace Engineering:
    icon: rocket
    description: Design things that leave the ground on purpose.
  Demolitions:
    icon: dynamite
    description: Bring down this wall and leave that one standing.
  Power Systems:
    icon: power-generator
    description: Keep reactors, grids and batteries on the useful side of exploding.
  Robotics:
    icon: mechanical-arm
    description: Give a machine limbs, senses and some idea of what to do with them.
  Structural Engineering:
    icon: suspension-bridge
    description: See what holds a building up, and how much more it can take.

athletics:
  Acrobatics:
    icon: acrobatic
    description: Vault, tumble and land as if you meant it.
  Climbing:
    icon: mountain-climbing
    description: Treat cliffs, cables and hulls as a way in.
  Lifting:
    icon: weight-lifting-up
    description: Haul the beam off a friend, or hold the shutter open.
  Running:
    icon: sprint
    description: Get there first, or at least get away.
  Sneaking:
    icon: ninja-mask
    description: Cross a guarded yard without becoming news.
  Swimming:
    icon: swimfins
    description: Make headway in surf, floodwater or a coolant tank.

combat:
  Brawling:
    icon: punch
    description: Settle it with fists, knees and forehead.
  Clubs:
    icon: baseball-bat
    description: Swing anything that has a handle and a heavy end.
  Knives:
    icon: bowie-knife
    description: Fight at arm's length with a short blade.
  Pistols:
    icon: pistol-gun
    description: Draw, aim and fire a sidearm.
  Rifles:
    icon: winchester-rifle
    description: Make a long shot count.
  Swords:
    icon: crossed-sabres
    description: Cut, parry and look good doing both.

computers:
  Communications:
    icon: radio-tower
    description: Push a signal through the static, or jam someone else's.
  Cryptography:
    icon: encrypted-channel
    description: Keep your secrets and read theirs.
  Electronics:
    icon: circuitry
    description: Build, bypass or revive anything with a circuit board.
  Hacking:
    icon: laptop
    description: Persuade a system that you belong in it.
  Programming:
    icon: processor
    description: Write the tool that nobody thought you would need.
  Sensors:
    icon: radar-sweep
    description: Tell a real contact from a flock of birds.

investigation:
  Forensics:
    icon: finger-print
    description: Let stains, fibres and scorch marks give their evidence.
  Lockpicking:
    icon: lockpicks
    description: Open what someone took trouble to close.
  Research:
    icon: archive-research
    description: Dig the one page that matters out of ten thousand.
  Searching:
    icon: magnifying-glass
    description: Find the false drawer and the loose floorboard.
  Surveillance:
    icon: binoculars
    description: Watch for hours, and stay unwatched.
  Tracking:
    icon: boot-prints
    description: Follow a trail over mud, snow or pavement.

maintenance:
  Armour Repair:
    icon: metal-plate
    description: Cut out the ruined plate and weld in a better one.
  Engine Repair:
    icon: spark-plug
    description: Hear what is wrong before you lift the cover.
  Hydraulics:
    icon: valve
    description: Keep big joints moving and the fluid on the inside.
  Jury-Rigging:
    icon: monkey-wrench
    description: Make the wrong part do the right job until morning.
  Salvage:
    icon: tow-truck
    description: Strip a wreck of everything that still works.
  Weapon Servicing:
    icon: reload-gun-barrel
    description: Clear the jam, true the sights and count your fingers.

medicine:
  Counselling:
    icon: discussion
    description: Help someone carry what happened to them.
  Diagnosis:
    icon: stethoscope
    description: Get from a handful of symptoms to a name.
  First Aid:
    icon: first-aid-kit
    description: Stop the bleeding with whatever is in reach.
  Medical Research:
    icon: microscope
    description: Chase a cure that is in no textbook yet.
  Pharmacology:
    icon: medicines
    description: Know the dose that heals and the dose that does not.
  Surgery:
    icon: scalpel
    description: Go in, put it right and leave nothing behind.

physicalSciences:
  Astronomy:
    icon: telescope
    description: Know what is overhead, and when it comes round again.
  Biology:
    icon: dna1
    description: Work out what it eats, and whether that includes you.
  Chemistry:
    icon: erlenmeyer
    description: Name a substance, make more, or make it harmless.
  Geology:
    icon: crystal-cluster
    description: Read the ground for ore, water and landslides.
  Meteorology:
    icon: windsock
    description: Call the storm a day before it calls on you.
  Physics:
    icon: atom
    description: Prove on a napkin that the plan could just work.

resources:
  Bartering:
    icon: trade
    description: Swap what you have for what you need, in as few steps as possible.
  Black Market:
    icon: assassin-pocket
    description: Buy it from someone who does not give receipts.
  Family Money:
    icon: money-stack
    description: Put it on the account, and brace for the letter from home.
  Favours:
    icon: shaking-hands
    description: Remind an old friend how much they owe you.
  Requisition:
    icon: stamper
    description: Get the right stamp on the right form.
  Scrounging:
    icon: box-unpacking
    description: Come back with one, and decline to say from where.

social:
  Bluffing:
    icon: poker-hand
    description: Play a weak hand as if you could not lose.
  Charm:
    icon: rose
    description: Make people glad that they said yes.
  Command:
    icon: rally-the-troops
    description: Give an order that frightened people will follow.
  Deception:
    icon: liar
    description: Tell a story that holds until you are out of the door.
  Etiquette:
    icon: bow-tie
    description: Know whom to greet first, and which fork to use.
  Intimidation:
    icon: shouting
    description: Let them imagine what happens next.
  Negotiation:
    icon: scales
    description: Find the terms that both sides can live with.
  Reading People:
    icon: awareness
    description: Hear the part that they left out.

vehicleOperation:
  Aeroplanes:
    icon: jet-fighter
    description: Fly low, turn hard and land on what there is.
  Boats:
    icon: speed-boat
    description: Run a narrow channel at an unwise speed.
  Cars:
    icon: steering-wheel
    description: Lose a tail in traffic, or be one.
  Helicopters:
    icon: helicopter
    description: Hold a hover while everyone else panics.
  Motorcycles:
    icon: full-motorcycle-helmet
    description: Take the gap that nothing else fits through.
  Shuttles:
    icon: space-shuttle
    description: Dock, drop and re-enter in one piece.
  Trucks:
    icon: truck
    description: Keep twenty tonnes on a road built for two.
