# Contacts, SINs and lifestyles. Those of the runners in runners.yaml are made from these.

contact:
  Fixer:
    icon: shaking-hands
    trade: Fixer
    connection: 6
    loyalty: 2
    description: Knows who is hiring, who is selling and who is lying, for a tenth of each.
  Bartender:
    icon: martini
    trade: Bartender
    connection: 3
    loyalty: 3
    description: Hears everything twice, and the second time with names.
  Police Detective:
    icon: police-badge
    trade: Police detective
    connection: 4
    loyalty: 2
    description: Can lose a file, but not often.
  Security Dispatcher:
    icon: cctv-camera
    trade: Security dispatcher
    connection: 4
    loyalty: 2
    description: Knows which alarms are answered, and how quickly.
  Street Doctor:
    icon: stethoscope
    trade: Street doctor
    connection: 3
    loyalty: 3
    description: Asks where it hurts, and never how.
  Charm Seller:
    icon: gem-pendant
    trade: Charm seller
    connection: 4
    loyalty: 3
    description: Sells reagents in the front of the shop, and gossip about spirits in the back.
  Data Broker:
    icon: database
    trade: Data broker
    connection: 5
    loyalty: 2
    description: Has never been seen, and has seen your search history.
  Mechanic:
    icon: auto-repair
    trade: Mechanic
    connection: 3
    loyalty: 4
    description: Services half the delivery vans in the district, and reads their logs.
  Company Clerk:
    icon: briefcase
    trade: Company clerk
    connection: 5
    loyalty: 2
    description: Takes the minutes, and resents it.

identity:
  Cheap Fake SIN:
    icon: id-card
    rating: 2
    description: Good enough for a bus. Rename it to the name that it carries.
  Solid Fake SIN:
    icon: id-card
    rating: 4
    description: Has a school, a dentist and some unpaid parking fines.
  Flawless Fake SIN:
    icon: id-card
    rating: 6
    description: People remember going to its wedding.
  Real SIN:
    icon: passport
    isReal: true
    description: It passes every scanner, and tells each of them where you live.

lifestyle:
  Street Lifestyle:
    icon: cardboard-box
    level: street
    description: A doorway, if you get there first.
  Squatter Lifestyle:
    icon: broken-wall
    level: squatter
    description: A roof that is somebody else's, and a bucket for where it is not.
  Low Lifestyle:
    icon: bunk-beds
    level: low
    description: A door that locks, and water on most days.
  Middle Lifestyle:
    icon: sofa
    level: middle
    description: A window, real coffee on Sundays, and police who come.
  High Lifestyle:
    icon: modern-city
    level: high
    description: A view, a doorman and food that was once alive.
  Luxury Lifestyle:
    icon: cut-diamond
    level: luxury
    description: Staff whose names you do not know.
