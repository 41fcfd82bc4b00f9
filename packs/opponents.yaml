# The ready opponents, by role, in the order shown. Each is written as in runners.yaml, and its `notes` say how it fights.
# Its best attack rolls 3 to 8 dice more than its Professional Rating.

grunt:
  Closing-Time Brawler:
    icon: portrait-brawler
    concept: Was only here for one drink
    professionalRating: 0
    edge: 0
    attributes:
      { body: 3, agility: 2, reaction: 2, strength: 3, willpower: 2, logic: 1, intuition: 2, charisma: 2 }
    skills: { closeCombat: 2 }
    weapons: [Bar Stool, Unarmed Strike]
    notes: Swings at whoever is nearest, and leaves at the first sight of blood.
  Alley Lookout:
    icon: portrait-lookout
    concept: Paid by the whistle
    professionalRating: 0
    edge: 0
    attributes:
      { body: 2, agility: 3, reaction: 3, strength: 2, willpower: 2, logic: 2, intuition: 3, charisma: 2 }
    skills: { athletics: 1, closeCombat: 1, perception: 3, stealth: 2 }
    weapons: [Knife, Unarmed Strike]
    matrix: [Blister-Pack Commlink]
    notes: Whistles first, stabs only when cornered, and knows every gap in the fence.
  Corner Crew:
    icon: portrait-corner
    concept: Owns one street, on weekdays
    professionalRating: 1
    edge: 1
    attributes:
      { body: 3, agility: 3, reaction: 2, strength: 2, willpower: 2, logic: 2, intuition: 2, charisma: 2 }
    skills: { athletics: 2, closeCombat: 2, firearms: 2 }
    weapons: [Light Pistol, Knife, Unarmed Strike]
    gear: [Padded Vest]
    notes: They crowd one target, fire wildly and never think of cover.
  Scrap Picker:
    icon: portrait-picker
    concept: Saw it first
    professionalRating: 1
    edge: 1
    attributes:
      { body: 3, agility: 2, reaction: 3, strength: 3, willpower: 2, logic: 3, intuition: 2, charisma: 1 }
    skills: { closeCombat: 2, engineering: 3, firearms: 3, stealth: 2 }
    weapons: [Pipe Gun, Knife, Unarmed Strike]
    gear: [Padded Vest, Tool Roll]
    notes: Fires once from behind the junk, then scuttles to the next heap to reload.
  Arcade Watchman:
    icon: portrait-watchman
    concept: Knows which doors stick
    professionalRating: 2
    edge: 1
    attributes:
      { body: 3, agility: 3, reaction: 3, strength: 3, willpower: 2, logic: 2, intuition: 3, charisma: 2 }
    skills: { closeCombat: 3, firearms: 2, perception: 3 }
    weapons: [Shock Baton, Light Pistol, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Commuter Commlink]
    notes: Shouts a warning, calls it in, and closes with the baton only when help is near.
  Flyover Raider:
    icon: portrait-raider
    concept: Takes the toll in parts
    professionalRating: 2
    edge: 1
    attributes:
      { body: 4, agility: 3, reaction: 3, strength: 3, willpower: 2, logic: 2, intuition: 2, charisma: 2 }
    skills: { athletics: 2, closeCombat: 3, firearms: 3, piloting: 3 }
    weapons: [Combat Shotgun, Knife, Unarmed Strike]
    gear: [Lined Coat]
    notes: Rushes to shotgun range, fires, and keeps moving so that the next one can.
  Beat Officer:
    icon: portrait-officer
    concept: Your district's subscription is active
    professionalRating: 3
    edge: 2
    attributes:
      { body: 4, agility: 3, reaction: 3, strength: 3, willpower: 3, logic: 2, intuition: 3, charisma: 3 }
    skills: { athletics: 2, closeCombat: 3, firearms: 4, influence: 2, perception: 3 }
    weapons: [Heavy Pistol, Shock Baton, Unarmed Strike]
    gear: [Plated Jacket]
    matrix: [Duty Commlink]
    notes: "They work in pairs: one aims from cover while the other moves in to arrest."
  Debt Collector:
    icon: portrait-collector
    concept: Brings the reminder in person
    professionalRating: 3
    edge: 2
    essence: 5.5
    attributes:
      { body: 5, agility: 3, reaction: 3, strength: 5, willpower: 3, logic: 2, intuition: 2, charisma: 3 }
    skills: { closeCombat: 5, firearms: 3, influence: 3 }
    weapons: [Shock Baton, Heavy Pistol, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Commuter Commlink]
    notes: Goes for Stun, because the dead do not pay, and blocks the only door.
  Gutter Hexer:
    icon: portrait-hexer
    concept: Curses while you wait
    professionalRating: 3
    edge: 2
    attributes:
      {
        body: 3,
        agility: 3,
        reaction: 3,
        strength: 2,
        willpower: 4,
        logic: 2,
        intuition: 3,
        charisma: 4,
        magic: 4,
      }
    skills: { astral: 3, closeCombat: 3, conjuring: 3, perception: 3, sorcery: 4 }
    weapons: [Unarmed Strike]
    gear: [Lined Coat]
    awakened: { tradition: shaman, path: magician }
    magic: [Stunbolt, Flamestrike, Confusion, Invisibility]
    notes: Confuses the biggest gun, throws fire from behind friends, and vanishes once hurt.
  Dockside Smuggler:
    icon: portrait-smuggler
    concept: Nothing to declare
    professionalRating: 4
    edge: 2
    attributes:
      { body: 4, agility: 4, reaction: 4, strength: 3, willpower: 3, logic: 3, intuition: 3, charisma: 2 }
    skills: { athletics: 3, closeCombat: 3, firearms: 4, piloting: 4, stealth: 4 }
    weapons: [Submachine Gun, Knife, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Blister-Pack Commlink]
    notes: Sprays full auto to pin the runners down while the cargo gets away.
  Lobby Sentry:
    icon: portrait-sentry
    concept: Do you have an appointment?
    professionalRating: 4
    edge: 2
    essence: 5.5
    attributes:
      { body: 4, agility: 4, reaction: 4, strength: 3, willpower: 3, logic: 3, intuition: 4, charisma: 3 }
    skills: { athletics: 3, closeCombat: 3, firearms: 4, perception: 4 }
    weapons: [Submachine Gun, Shock Baton, Unarmed Strike]
    gear: [Armoured Suit]
    matrix: [Duty Commlink]
    notes: Locks the lifts, takes cover behind the desk and fires short bursts.
  Riot Line:
    icon: portrait-riot
    concept: Advances at a walk
    professionalRating: 5
    edge: 3
    attributes:
      { body: 6, agility: 4, reaction: 3, strength: 5, willpower: 4, logic: 2, intuition: 3, charisma: 2 }
    skills: { athletics: 3, closeCombat: 5, firearms: 4, perception: 3 }
    weapons: [Shock Baton, Combat Shotgun, Unarmed Strike]
    gear: [Riot Armour]
    notes: They stay shoulder to shoulder, and all strike whoever steps forward.
  Syndicate Blade:
    icon: portrait-blade
    concept: Asks once, politely
    professionalRating: 5
    edge: 3
    essence: 5
    attributes:
      { body: 4, agility: 5, reaction: 5, strength: 4, willpower: 4, logic: 3, intuition: 4, charisma: 3 }
    skills: { athletics: 4, closeCombat: 5, firearms: 3, stealth: 4 }
    weapons: [Long Blade, Throwing Knife, Light Pistol, Unarmed Strike]
    gear: [Armoured Suit, Reflex Wiring]
    notes: Waits unseen until someone is alone, then sprints in with the blade.
  Contract Rifleman:
    icon: portrait-rifleman
    concept: Has fought for both sides of this
    professionalRating: 6
    edge: 3
    essence: 5
    attributes:
      { body: 5, agility: 5, reaction: 4, strength: 4, willpower: 4, logic: 3, intuition: 4, charisma: 2 }
    skills: { athletics: 4, closeCombat: 4, firearms: 5, outdoors: 4, perception: 4 }
    weapons: [Assault Rifle, Frag Grenade, Knife, Unarmed Strike]
    gear: [Plated Jacket]
    matrix: [Duty Commlink]
    notes: Half of them fire while the others move, and a grenade answers any good cover.
  Rooftop Marksman:
    icon: portrait-marksman
    concept: Has been watching since breakfast
    professionalRating: 6
    edge: 3
    essence: 5
    attributes:
      { body: 3, agility: 6, reaction: 4, strength: 3, willpower: 4, logic: 3, intuition: 5, charisma: 2 }
    skills: { athletics: 4, closeCombat: 2, firearms: 6, perception: 6, stealth: 5 }
    weapons: [Sniper Rifle, Light Pistol, Unarmed Strike]
    gear: [Lined Coat, Chameleon Cloak]
    matrix: [Duty Commlink]
    notes: Aims, shoots whoever gives the orders, and changes roof after every second shot.
  Breach Specialist:
    icon: portrait-breacher
    concept: Makes doors where there were none
    professionalRating: 7
    edge: 4
    essence: 4
    attributes:
      { body: 6, agility: 5, reaction: 5, strength: 5, willpower: 4, logic: 3, intuition: 4, charisma: 2 }
    skills: { athletics: 5, closeCombat: 5, engineering: 4, firearms: 6, perception: 4 }
    weapons: [Combat Shotgun, Frag Grenade, Knife, Unarmed Strike]
    gear: [Riot Armour, Reflex Wiring]
    matrix: [Duty Commlink]
    notes: The grenade goes in first and the team next, clearing the room from left to right.
  Boardroom Shadow:
    icon: portrait-shadow
    concept: Stands one step behind the money
    professionalRating: 8
    edge: 4
    essence: 3
    attributes:
      { body: 5, agility: 6, reaction: 6, strength: 4, willpower: 5, logic: 3, intuition: 5, charisma: 3 }
    skills: { athletics: 5, closeCombat: 6, firearms: 7, perception: 6 }
    weapons: [Heavy Pistol, Submachine Gun, Unarmed Strike]
    gear: [Armoured Suit, Combat Wiring]
    matrix: [Embassy Commlink]
    notes: Shoots the nearest threat, keeps between it and the client, and never gives chase.
  Deniable Operative:
    icon: portrait-operative
    concept: Was never here
    professionalRating: 9
    edge: 5
    essence: 2.5
    attributes:
      { body: 6, agility: 7, reaction: 6, strength: 5, willpower: 5, logic: 4, intuition: 6, charisma: 3 }
    skills: { athletics: 6, closeCombat: 7, firearms: 7, perception: 6, stealth: 7 }
    weapons: [Assault Rifle, Long Blade, Frag Grenade, Unarmed Strike]
    gear: [Plated Jacket, Combat Wiring, Chameleon Cloak]
    notes: They cut the lights, strike from surprise, and finish one runner before the next.
  Orbital Guard:
    icon: portrait-orbital
    concept: Sent down when the board is upset
    professionalRating: 10
    edge: 5
    essence: 1
    attributes:
      { body: 8, agility: 7, reaction: 7, strength: 7, willpower: 6, logic: 4, intuition: 6, charisma: 3 }
    skills:
      {
        athletics: 7,
        closeCombat: 8,
        exoticWeapons: { rank: 9, specialisation: Lasers },
        firearms: 9,
        perception: 7,
      }
    weapons: [Laser Carbine, Machine Gun, Unarmed Strike]
    gear: [Battle Shell, Combat Wiring]
    notes: They walk straight through the fire, and spend their Edge on whoever hurt them last.

lieutenant:
  Block Boss:
    icon: portrait-boss
    concept: Loudest voice on the street
    professionalRating: 1
    edge: 2
    attributes:
      { body: 4, agility: 3, reaction: 3, strength: 4, willpower: 3, logic: 2, intuition: 3, charisma: 4 }
    skills: { athletics: 2, closeCombat: 4, firearms: 3, influence: 4 }
    weapons: [Heavy Pistol, Long Blade, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Commuter Commlink]
    notes: Calls out the toughest runner for a duel, and cheats as soon as it goes badly.
  Shift Sergeant:
    icon: portrait-sergeant
    concept: Nineteen months from a pension
    professionalRating: 3
    edge: 3
    attributes:
      { body: 4, agility: 4, reaction: 4, strength: 4, willpower: 4, logic: 3, intuition: 4, charisma: 4 }
    skills: { athletics: 3, closeCombat: 4, firearms: 5, influence: 4, perception: 4 }
    weapons: [Combat Shotgun, Heavy Pistol, Shock Baton, Unarmed Strike]
    gear: [Plated Jacket]
    matrix: [Duty Commlink]
    notes: Keeps the squad in cover, offers terms every round, and means them.
  Static Preacher:
    icon: portrait-preacher
    concept: Technomancer who hears the city think
    personaBonus: { attack: 2, dataProcessing: 1, firewall: 2 }
    professionalRating: 4
    edge: 3
    attributes:
      {
        body: 2,
        agility: 3,
        reaction: 3,
        strength: 2,
        willpower: 5,
        logic: 4,
        intuition: 4,
        charisma: 5,
        resonance: 5,
      }
    skills: { closeCombat: 2, cracking: 4, electronics: 5, firearms: 4, influence: 4, tasking: 5 }
    weapons: [Light Pistol, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Resonance Spike, Pulse Storm, Diffusion, Tattletale, Puppeteer]
    notes: Compiles a Fault sprite, drowns the rigger in noise, and then tells on the decker.
  Security Hacker:
    icon: portrait-hacker
    concept: Has been reading over your shoulder
    professionalRating: 5
    edge: 3
    essence: 4
    attributes:
      { body: 3, agility: 4, reaction: 3, strength: 2, willpower: 5, logic: 5, intuition: 5, charisma: 2 }
    skills: { closeCombat: 2, cracking: 5, electronics: 6, firearms: 4, perception: 3 }
    weapons: [Light Pistol, Unarmed Strike]
    gear: [Padded Vest]
    matrix: [Doorbreaker Cyberdeck, Journeyman Cyberjack, Armor, Exploit, Lockdown, Trace, Toolbox]
    stored: [Biofeedback, Blackout]
    notes: Stands duty in a host, link-locks an intruder with a Data Spike, and leaves the rest to the IC.
  Perimeter Rigger:
    icon: portrait-rigger
    concept: Walks the fence without leaving the chair
    professionalRating: 5
    edge: 3
    essence: 5
    attributes:
      { body: 3, agility: 4, reaction: 4, strength: 3, willpower: 4, logic: 5, intuition: 4, charisma: 2 }
    skills: { closeCombat: 2, electronics: 4, engineering: 5, firearms: 4, perception: 4, piloting: 5 }
    weapons: [Heavy Pistol, Unarmed Strike]
    gear: [Lined Coat]
    matrix: [Drover Console, Learner Control Rig]
    autosofts: { clearsight: 3, evasion: 3 }
    vehicles: [Yard Mastiff, Corridor Usher]
    notes: Sends the Usher to ask, jumps into the Mastiff to insist, and gives up when the door is found.
  Syndicate Underboss:
    icon: portrait-underboss
    concept: Remembers every favour
    professionalRating: 5
    edge: 4
    essence: 5
    attributes:
      { body: 4, agility: 5, reaction: 5, strength: 3, willpower: 5, logic: 4, intuition: 5, charisma: 5 }
    skills: { closeCombat: 4, con: 5, firearms: 6, influence: 6, perception: 4 }
    weapons: [Heavy Pistol, Knife, Unarmed Strike]
    gear: [Armoured Suit, Reflex Wiring, Unflappable]
    matrix: [Concierge Commlink]
    notes: Talks while the blades get into place, then calls a shot on whoever is hurt worst.
  Staff Magician:
    icon: portrait-magician
    concept: Has a clause about this in her contract
    professionalRating: 6
    edge: 4
    attributes:
      {
        body: 3,
        agility: 4,
        reaction: 4,
        strength: 2,
        willpower: 6,
        logic: 6,
        intuition: 5,
        charisma: 3,
        magic: 6,
      }
    skills: { astral: 5, closeCombat: 2, conjuring: 5, firearms: 5, perception: 4, sorcery: 6 }
    weapons: [Heavy Pistol, Unarmed Strike]
    gear: [Armoured Suit]
    awakened: { tradition: hermetic, path: magician }
    magic: [Manabolt, Stunball, Lightning Bolt, Armor, Heal, Detect Magic]
    matrix: [Concierge Commlink]
    notes: Shields the squad against spells first, then drops a Stunball wherever the runners bunch up.
  Temple Exile:
    icon: portrait-exile
    concept: Kept the training, and left the vows
    professionalRating: 6
    edge: 4
    attributes:
      {
        body: 4,
        agility: 6,
        reaction: 4,
        strength: 4,
        willpower: 5,
        logic: 3,
        intuition: 5,
        charisma: 2,
        magic: 6,
      }
    skills: { astral: 3, athletics: 6, closeCombat: 6, perception: 4, stealth: 5 }
    weapons: [Unarmed Strike]
    gear: [Lined Coat]
    magic:
      [
        Improved Reflexes,
        Critical Strike,
        Killing Hands,
        Combat Sense (Adept),
        Mystic Armor,
        Astral Perception,
        Weapon Focus,
      ]
    levels: { Improved Reflexes: 2, Combat Sense (Adept): 2, Mystic Armor: 2 }
    notes: Picks out the mage by their aura, crosses the room first, and draws the blade only for spirits.
  Field Captain:
    icon: portrait-captain
    concept: Brings everyone home, and bills for it
    professionalRating: 7
    edge: 5
    essence: 4
    attributes:
      { body: 5, agility: 6, reaction: 5, strength: 4, willpower: 5, logic: 4, intuition: 5, charisma: 5 }
    skills: { athletics: 5, closeCombat: 5, firearms: 7, influence: 6, perception: 5 }
    weapons: [Assault Rifle, Heavy Pistol, Frag Grenade, Unarmed Strike]
    gear: [Plated Jacket, Reflex Wiring]
    matrix: [Embassy Commlink]
    notes: Finds the magician, has everyone shoot there, and pulls out before the job turns to a loss.
  Director of Outcomes:
    icon: portrait-director
    concept: The last meeting that you will take
    professionalRating: 10
    edge: 7
    essence: 1
    attributes:
      { body: 7, agility: 9, reaction: 8, strength: 6, willpower: 7, logic: 6, intuition: 7, charisma: 5 }
    skills: { athletics: 7, closeCombat: 9, firearms: 9, influence: 7, perception: 8, stealth: 7 }
    weapons: [Heavy Pistol, Long Blade, Unarmed Strike]
    gear: [Plated Jacket, Combat Wiring, Unflappable]
    matrix: [Embassy Commlink]
    notes: Acts first, disarms the best shot in the room, and saves Edge for defence.

critter:
  Drain Rat:
    icon: portrait-rat
    concept: As long as your arm, and never alone
    professionalRating: 0
    edge: 0
    attributes:
      { body: 1, agility: 3, reaction: 3, strength: 1, willpower: 2, logic: 1, intuition: 3, charisma: 1 }
    skills: { athletics: 2, closeCombat: 1, perception: 3, stealth: 4 }
    weapons: [Bite]
    notes: They swarm one pair of ankles, and scatter when one of them squeals.
  Fence Hound:
    icon: portrait-hound
    concept: Bred for the gap between two fences
    professionalRating: 3
    edge: 2
    attributes:
      { body: 4, agility: 4, reaction: 4, strength: 4, willpower: 3, logic: 1, intuition: 4, charisma: 2 }
    skills: { athletics: 4, closeCombat: 4, perception: 6 }
    weapons: [Bite]
    gear: [Thick Hide]
    notes: The pack runs down whoever flees, and holds on until a handler comes.
  Pylon Owl:
    icon: portrait-owl
    concept: Nests in substations, and hunts drones
    professionalRating: 5
    edge: 3
    attributes:
      { body: 3, agility: 6, reaction: 6, strength: 3, willpower: 4, logic: 2, intuition: 5, charisma: 2 }
    skills: { athletics: 6, closeCombat: 4, perception: 7, stealth: 6 }
    weapons: [Claws]
    notes: Drops without a sound on someone who stands apart, rakes once and climbs away.
  Cistern Lurker:
    icon: portrait-lurker
    concept: The reason that the lower pumps are unmanned
    professionalRating: 8
    edge: 4
    attributes:
      { body: 10, agility: 5, reaction: 4, strength: 10, willpower: 5, logic: 1, intuition: 4, charisma: 1 }
    skills: { athletics: 4, closeCombat: 8, perception: 4, stealth: 6 }
    weapons: [Bite, Claws]
    gear: [Bony Plates]
    notes: Lies still until someone is at the edge, then bites and backs into the water.
