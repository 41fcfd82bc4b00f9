# The ready hosts, from the easiest up. `spread` is what each attribute has over the rating, and `ic` is in the order of launch.
# A file's `text` is what a hacker reads once it is open. `encryption` and `bomb` are ratings.

Pawnshop Back Office:
  icon: shop
  concept: A first job for any decker
  rating: 3
  spread: { attack: 3, sleaze: 0, dataProcessing: 2, firewall: 1 }
  ic: [patrol, killer]
  files:
    Opening Hours:
      text: Closed on Thursday afternoons, when the owner visits a mother who died six years ago.
    The Second Ledger:
      encryption: 2
      text: Ticket 4471 is a cybernetic hand, pawned by a police captain. It has been redeemed and pawned again every month, for ten times its worth.
  notes: Inside, it is an endless counter under a buzzing tube. Its Patrol is a tin dog, and its Killer the same dog with the muzzle off. Nobody is on duty.
Depot Nine:
  icon: wheat
  concept: Halcyon Foods' cold store by the canal
  rating: 3
  spread: { attack: 1, sleaze: 0, dataProcessing: 3, firewall: 2 }
  ic: [patrol, killer]
  files:
    Night Rota:
      text: The night shift walks the cold hall together at ten past each hour, because nobody will go near the vault alone. Sergeant Dunmore has asked about his pension again, and has been told that it was spent.
    Door Codes:
      encryption: 2
      text: Vault door, 0451. Yard bollards, 0452. Staff are reminded not to write these down.
    Disposal Order:
      encryption: 2
      bomb: 2
      text: All heritage stock is to be burned at 04:00, the vault last. Do not discuss this within hearing of the entity. Signed, A. Lisle.
  notes: Inside, it is a wheat field under a perfect sky. Its Patrol is a scarecrow, and its Killer a combine harvester. It belongs to the starter adventure, Seed Money.
Night Clinic Records:
  icon: hospital
  concept: It would rather hold you than hurt you
  rating: 4
  spread: { attack: 0, sleaze: 2, dataProcessing: 3, firewall: 1 }
  ic: [patrol, tarBaby, track, killer]
  files:
    Staff Rota:
      text: One nurse covers both floors from two until four. The loading door is propped open for her cigarettes.
    Patient in Room Nine:
      encryption: 3
      text: Admitted without a name, with a new face on order. The bill goes to the same firm that has put a price on the old one.
    Implant Stock:
      encryption: 2
      bomb: 2
      text: Fourteen implants were sold as new this year. Their serial numbers all appear in the clinic's own list of the dead.
  notes: Inside, it is a white waiting room whose queue never moves. It holds an intruder fast and finds their address, and then a van is sent.
Harbour Freight Exchange:
  icon: cargo-crane
  concept: A match for a seasoned decker
  rating: 6
  spread: { attack: 1, sleaze: 0, dataProcessing: 2, firewall: 3 }
  ic: [patrol, acid, killer, marker, crash, blaster]
  files:
    Berths and Tides:
      text: The Marigold docks at pier twelve at a quarter past three, and has asked for the cameras there to be serviced at that hour.
    Manifest of the Marigold:
      encryption: 4
      text: Forty containers of bean curd. One of them draws as much power as a hospital ward, and has its own air.
    Inspectors' Gratuities:
      encryption: 5
      bomb: 4
      text: Nine years of payments, with names. One inspector has refused every time, and is down for an accident next week.
  notes: Inside, cranes stack glowing crates under a green sky. It eats at an intruder's Firewall before it strikes. By day, put a Security Hacker on duty.
Boardroom Vault:
  icon: locked-fortress
  concept: Deckers have died here
  rating: 9
  spread: { attack: 3, sleaze: 0, dataProcessing: 1, firewall: 2 }
  ic: [patrol, tarBaby, black, track, sparky, binder, jammer, scramble, blaster]
  files:
    Minutes, as Published:
      text: The board thanked the outgoing director for her service, and wished her a long retirement.
    Minutes, as Taken:
      encryption: 6
      bomb: 5
      text: The vote was seven to one. The item is headed Retirement, and has a budget, a date and a calibre.
    Deniable Assets:
      encryption: 8
      bomb: 7
      text: Everyone whom the firm has hired through a fixer, and what is to be done with each afterwards. The runners are on page three.
  notes: Inside, it is one long table in the dark, and every chair is turned towards you. It locks the door and then goes for the brain. A Security Hacker is always on duty.
