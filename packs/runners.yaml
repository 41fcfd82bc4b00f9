# Dice pool actors, by type, in the order shown. Weapons, gear, magic, matrix and vehicles are names from those packs.
# `stored` are programs that do not run, and `autosofts` are those that their console shares.
# `essence` is what is left after the implants, and `levels` are those of powers.
# An attribute is its base, or `{ base, bonus }`. A skill is its rank, or `{ rank, specialisation, expertise }`.
# Under `life`, a contact is a person's name and their entry in life.yaml. A licence has the rating of its SIN.

runner:
  Switchback:
    icon: portrait-switchback
    concept: Chromed bodyguard between employers
    edge: 4
    essence: 2.5
    attributes:
      body: 5
      agility: { base: 5, bonus: 1 }
      reaction: { base: 4, bonus: 1 }
      strength: 4
      willpower: 3
      logic: 2
      intuition: 4
      charisma: 2
    skills:
      athletics: 3
      closeCombat: 4
      firearms: { rank: 5, specialisation: Pistols }
      perception: 3
      stealth: 2
    weapons: [Heavy Pistol, Assault Rifle, Long Blade, Unarmed Strike]
    gear:
      [
        Plated Jacket,
        Reflex Wiring,
        Bootleg Targeting Chip,
        Trauma Patch,
        Regular Rounds,
        APDS Rounds,
        Stick-n-Shock Rounds,
      ]
    knowledge: Security firms, Safe houses
    languages: English, Polish
    metatype: ork
    nuyen: 3200
    karma: 6
    life:
      lifestyle: Low Lifestyle
      contacts: { Oskar Brandt: Security Dispatcher, Doc Mercy: Street Doctor }
      sins:
        Anna Kowal: { rating: 4, licences: [Firearms, Implants] }
    notes: She has lost only one client, and is still looking for whoever did it.
  Moth:
    icon: portrait-moth
    concept: Self-taught street mage
    edge: 3
    attributes:
      {
        body: 3,
        agility: 3,
        reaction: 3,
        strength: 2,
        willpower: 5,
        logic: 4,
        intuition: 4,
        charisma: 3,
        magic: 6,
      }
    skills:
      astral: 4
      closeCombat: 2
      conjuring: 3
      perception: 3
      sorcery: { rank: 6, specialisation: Spellcasting }
    weapons: [Shock Baton, Unarmed Strike]
    gear: [Lined Coat, Cracked Focus, Stim Patch]
    awakened: { tradition: hermetic, path: magician }
    magic:
      [
        Manabolt,
        Stunball,
        Flamestrike,
        Heal,
        Increase Reflexes,
        Armor,
        Confusion,
        Invisibility,
        Levitate,
        Detect Life,
        Spirit Focus,
      ]
    knowledge: Haunted places, Charm sellers
    languages: English, Spanish
    metatype: human
    nuyen: 1900
    karma: 5
    life:
      lifestyle: Squatter Lifestyle
      contacts: { Abuela Luz: Charm Seller, Tuesday: Bartender }
      sins:
        Mateo Ruiz: { rating: 3, licences: [Magic] }
    notes: He learned magic from half a book, and often wonders about the other half.
  Parity:
    icon: portrait-parity
    concept: Hacker, mechanic and getaway driver
    edge: 5
    essence: 5
    attributes:
      { body: 3, agility: 3, reaction: 4, strength: 2, willpower: 4, logic: 6, intuition: 4, charisma: 2 }
    skills:
      biotech: 2
      cracking: { rank: 6, specialisation: Hacking }
      electronics: 5
      engineering: 4
      firearms: 2
      piloting: 4
    weapons: [Pipe Gun, Turret Gun, Unarmed Strike]
    gear: [Lined Coat, Overclocked Rig, Tool Roll, Medkit, Trauma Patch, Regular Rounds]
    matrix: [Jackdaw Cyberdeck, Duty Commlink, Browse, Decryption, Signal Scrubber]
    knowledge: Network architecture, Back roads
    languages: English, Korean
    metatype: human
    nuyen: 2600
    karma: 5
    life:
      lifestyle: Squatter Lifestyle
      contacts: { Big Sun-hee: Mechanic, Footnote: Data Broker }
      sins:
        Robin Park: { rating: 4, licences: [Cyberdeck, Driving] }
    notes: Parity lives in the van. The van has better locks than most banks.
  Velvet:
    icon: portrait-velvet
    concept: Con artist with a name for every door
    edge: 6
    attributes:
      { body: 3, agility: 4, reaction: 3, strength: 2, willpower: 4, logic: 3, intuition: 4, charisma: 6 }
    skills:
      athletics: 3
      con: { rank: 6, specialisation: Impersonation }
      firearms: 3
      influence: 5
      perception: 3
      stealth: 4
    weapons: [Heavy Pistol, Throwing Knife, Unarmed Strike]
    gear: [Lined Coat, Shameless, Chameleon Cloak, Stim Patch, Regular Rounds, Gel Rounds]
    knowledge: Boardroom gossip, Fine wine
    languages: English, French, Japanese
    metatype: elf
    nuyen: 6400
    karma: 5
    life:
      lifestyle: Middle Lifestyle
      contacts: { Mr Amaranth: Fixer, Colin from Accounts: Company Clerk, Detective Roake: Police Detective }
      sins:
        Claire Delacroix: { rating: 5, licences: [Firearms] }
        Jo Tanaka: { rating: 3, licences: [] }
    notes: She has been thrown out of every good party in town, never twice as the same person.
  Latchkey:
    icon: portrait-latchkey
    concept: Decker who lets himself in
    edge: 4
    essence: 4
    attributes:
      body: 3
      agility: 3
      reaction: 3
      strength: 2
      willpower: 5
      logic: { base: 6, bonus: 1 }
      intuition: 5
      charisma: 2
    skills:
      con: 2
      cracking: 6
      electronics: 6
      engineering: 3
      firearms: 3
      perception: 3
      stealth: 3
    weapons: [Light Pistol, Unarmed Strike]
    gear: [Lined Coat, Stim Patch, Regular Rounds]
    matrix:
      [Nightjar Cyberdeck, Journeyman Cyberjack, Baby Monitor, Signal Scrubber, Armor, Decryption, Exploit]
    stored: [Browse, Edit, Toolbox, Defuse, Fork, Overclock, Stealth]
    knowledge: Host design, Data brokers
    languages: English, Yoruba
    metatype: dwarf
    nuyen: 2400
    karma: 5
    life:
      lifestyle: Low Lifestyle
      contacts: { Errata: Data Broker, Nurse Bisi: Street Doctor }
      sins:
        Tunde Bell: { rating: 4, licences: [Cyberdeck, Firearms] }
    notes: He grew up alone in a flat that locked him out at six every evening. It was the first system that he beat.
  Tailwind:
    icon: portrait-tailwind
    concept: Rigger with a van and two drones
    edge: 4
    essence: 4.2
    attributes:
      { body: 3, agility: 3, reaction: 5, strength: 2, willpower: 4, logic: 5, intuition: 5, charisma: 3 }
    skills:
      electronics: 4
      engineering: { rank: 5, specialisation: Gunnery }
      firearms: 3
      perception: 4
      piloting: 6
      stealth: 3
    weapons: [Heavy Pistol, Unarmed Strike]
    gear: [Lined Coat, First Aid Kit, Regular Rounds]
    matrix: [Drover Console, Courier Control Rig, Signal Scrubber]
    autosofts: { maneuvering: 4, evasion: 4, targeting: 4 }
    vehicles: [Plumber's Van, Gallowglass Gun Drone, Starling Spotter]
    knowledge: Patrol routes, Scrapyards
    languages: English, Portuguese
    metatype: human
    nuyen: 2800
    karma: 5
    life:
      lifestyle: Low Lifestyle
      contacts: { Zeca: Mechanic, Night Desk Nora: Security Dispatcher }
      sins:
        Marta Reis: { rating: 4, licences: [Driving, Drones, Firearms] }
    notes: She flew ambulances until she was told to check the patients' credit first.

grunt:
  Street Tough:
    icon: portrait-tough
    concept: Brave in groups
    professionalRating: 1
    edge: 1
    attributes:
      { body: 3, agility: 3, reaction: 2, strength: 3, willpower: 2, logic: 2, intuition: 2, charisma: 2 }
    skills: { athletics: 2, closeCombat: 3, firearms: 1, influence: 1 }
    weapons: [Bar Stool, Pipe Gun, Unarmed Strike]
    gear: [Lined Coat]
    notes: Runs as soon as the loudest one goes down.
  Security Guard:
    icon: portrait-guard
    concept: Two hours from the end of the shift
    professionalRating: 3
    edge: 1
    attributes:
      { body: 4, agility: 3, reaction: 3, strength: 3, willpower: 3, logic: 2, intuition: 3, charisma: 2 }
    skills: { athletics: 2, closeCombat: 2, firearms: 3, perception: 3 }
    weapons: [Heavy Pistol, Shock Baton, Unarmed Strike]
    gear: [Plated Jacket]
    matrix: [Duty Commlink]
    notes: Calls for backup first, and is not paid enough for what comes second.
  Response Trooper:
    icon: portrait-trooper
    concept: The backup
    professionalRating: 6
    edge: 2
    essence: 4
    attributes:
      { body: 5, agility: 4, reaction: 4, strength: 4, willpower: 4, logic: 3, intuition: 4, charisma: 2 }
    skills: { athletics: 4, closeCombat: 4, firearms: 5, perception: 4 }
    weapons: [Assault Rifle, Combat Shotgun, Frag Grenade, Unarmed Strike]
    gear: [Riot Armour, Reflex Wiring]
    matrix: [Duty Commlink]
    notes: Arrives in fours, takes cover and closes the exits one by one.
  Contract Killer:
    icon: portrait-killer
    concept: Already on the roof
    professionalRating: 8
    edge: 3
    attributes:
      { body: 3, agility: 6, reaction: 4, strength: 3, willpower: 4, logic: 3, intuition: 5, charisma: 2 }
    skills:
      closeCombat: 4
      exoticWeapons: { rank: 3, specialisation: Blowguns }
      firearms: { rank: 6, specialisation: Sniper Rifles }
      perception: 5
      stealth: 6
    weapons: [Sniper Rifle, Blowgun, Long Blade, Unarmed Strike]
    gear: [Lined Coat, Chameleon Cloak]
    notes: Takes one shot, then moves. A better offer gets a fair hearing.
