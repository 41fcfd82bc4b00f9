# Personal Skills actors, by type, in the order shown. Skills, Tricks and Flaws are names from those packs.

character:
  Juno Okafor:
    icon: portrait-juno
    concept: Ace pilot with something to prove
    goal: Clear my sister's name.
    legendDice: 2
    initiativeBonus: 3
    skills: [Acrobatics, Running, Charm, Command, Pistols, Motorcycles]
    tricks: [Thread the Needle]
    flaws: [Can't Refuse a Dare, Glory Hound]
    notes: Top of her class in flying, bottom in being told things. Her sister took the blame for a lost convoy.
  Bram Halloway:
    icon: portrait-bram
    concept: Crew chief who talks to engines
    goal: Bring every one of my crew home.
    legendDice: 1
    initiativeBonus: 1
    skills: [Engine Repair, Jury-Rigging, Demolitions, Power Systems, Scrounging, Trucks]
    tricks: [Percussive Maintenance]
    flaws: [Perfectionist, Soft Touch]
    notes: He names every machine that he repairs, and takes it personally when you dent one.
  Mika Sorrel:
    icon: portrait-mika
    concept: Reformed burglar, mostly
    goal: Find out who paid for my last job.
    legendDice: 2
    initiativeBonus: 2
    skills: [Lockpicking, Searching, Hacking, Electronics, Knives, Black Market]
    tricks: [Stolen Passcodes]
    flaws: [In Debt, Nosy]
    notes: Offered a cell or a uniform, Mika asked to see the cell first.
  Doctor Ines Varga:
    icon: portrait-ines
    concept: Field surgeon with no patience left
    goal: Prove what is making the river towns sick.
    legendDice: 1
    initiativeBonus: 0
    skills: [First Aid, Surgery, Biology, Chemistry, Requisition, Helicopters]
    tricks: [Not on My Shift]
    flaws: [Bad Liar, Hot-Headed]
    notes: Three hospitals have dismissed her, each time for being right too loudly.

npc:
  Captain Lucan Reeve:
    icon: portrait-lucan
    concept: Rival ace with perfect manners
    initiativeBonus: 4
    skills: [Swords, Pistols, Aeroplanes, Charm, Etiquette, Acrobatics]
    flaws: [Glory Hound]
    notes: He wants to win in public. He will save your life to keep the rematch.
  Inspector Thale:
    icon: portrait-thale
    concept: Investigator who never closes a file
    initiativeBonus: 1
    skills: [Forensics, Surveillance, Searching, Reading People, Law, Pistols]
    flaws: [By the Book]
    notes: She asks only questions to which she has the answers, and cannot be bought with anything but evidence.
  Auntie Coin:
    icon: portrait-coin
    concept: Smuggler queen of the lower docks
    initiativeBonus: 0
    skills: [Black Market, Favours, Negotiation, Deception, Boats]
    flaws: [Grudge Keeper]
    notes: The tea is free. Everything said over it goes on your account.
  Sergeant Brask:
    icon: portrait-brask
    concept: Hired muscle with a pension plan
    initiativeBonus: 2
    skills: [Brawling, Rifles, Intimidation, Lifting, Trucks]
    flaws: [Old Wound]
    notes: He has nothing against you, and will say so while he throws you down the stairs.
