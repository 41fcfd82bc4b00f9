# Vehicles and drones, in the order shown. `handling` and `speedInterval` are [on road, off road], or one figure for both.
# Speeds are in metres a round, and `size` is the token's, in squares. None has more `autosofts` than its Pilot can run.

vehicle:
  Noodle Scooter:
    icon: scooter
    concept: Fits where the traffic does not
    handling: [2, 4]
    speedInterval: [15, 10]
    acceleration: 8
    topSpeed: 70
    body: 3
    armor: 1
    pilot: 1
    sensor: 1
    seats: 1
    notes: With the box on the back, nobody has ever asked it for a pass.
  Gadfly Street Bike:
    icon: aero-bike
    concept: An engine with somewhere to sit
    handling: [2, 5]
    speedInterval: [30, 15]
    acceleration: 28
    topSpeed: 220
    body: 5
    armor: 2
    pilot: 1
    sensor: 1
    seats: 2
    notes: It outruns everything but a wet manhole cover.
  Commuter Hatchback:
    icon: city-car
    concept: No witness has ever described one
    size: 2
    handling: [3, 5]
    speedInterval: [20, 10]
    acceleration: 11
    topSpeed: 130
    body: 9
    armor: 3
    pilot: 2
    sensor: 1
    seats: 4
    autosofts: { maneuvering: 2 }
    notes: It comes in grey, and in another grey.
  Vesper Roadster:
    icon: race-car
    concept: For leaving, and for being seen to leave
    size: 2
    handling: [2, 6]
    speedInterval: [35, 10]
    acceleration: 26
    topSpeed: 250
    body: 8
    armor: 3
    pilot: 3
    sensor: 3
    seats: 2
    autosofts: { maneuvering: 3, evasion: 2 }
    notes: The boot holds one briefcase, which is usually the point.
  Plumber's Van:
    icon: surfer-van
    concept: Room for the team, and a gun under the roof rack
    size: 3
    handling: [4, 5]
    speedInterval: [25, 15]
    acceleration: 14
    topSpeed: 140
    body: 14
    armor: 9
    pilot: 3
    sensor: 3
    seats: 7
    autosofts: { maneuvering: 3, targeting: 3 }
    weapons: [Pop-Up Gun]
    notes: The number on its side is answered by a real plumber, who is paid to be busy.
  Badlands Pickup:
    icon: jeep
    concept: Happier once the road ends
    size: 2
    handling: [4, 3]
    speedInterval: [20, 20]
    acceleration: 13
    topSpeed: 120
    body: 13
    armor: 6
    pilot: 1
    sensor: 2
    seats: 5
    notes: No two panels are from the same year.
  Precinct Cruiser:
    icon: police-car
    concept: The back doors open from outside
    size: 2
    handling: [3, 4]
    speedInterval: [25, 15]
    acceleration: 19
    topSpeed: 190
    body: 12
    armor: 8
    pilot: 3
    sensor: 4
    seats: 5
    autosofts: { maneuvering: 3, clearsight: 3 }
    notes: It rams first, since the city pays for the bumpers.
  Bailiff Troop Carrier:
    icon: apc
    concept: Parks wherever it stops
    size: 3
    handling: [5, 4]
    speedInterval: [15, 15]
    acceleration: 8
    topSpeed: 90
    body: 19
    armor: 16
    pilot: 3
    sensor: 4
    seats: 10
    autosofts: { maneuvering: 2, targeting: 4 }
    weapons: [Turret Gun]
    notes: It brings a squad to the door, or through it.
  Canal Runner:
    icon: speed-boat
    concept: Low enough for every bridge
    size: 3
    craft: water
    handling: 3
    speedInterval: 20
    acceleration: 12
    topSpeed: 100
    body: 10
    armor: 4
    pilot: 2
    sensor: 2
    seats: 6
    autosofts: { stealth: 3 }
    notes: It has two hulls, and customs know of one.
  Rooftop Shuttle:
    icon: helicopter
    concept: For people who do not use streets
    size: 4
    craft: air
    handling: 4
    speedInterval: 45
    acceleration: 20
    topSpeed: 270
    body: 13
    armor: 7
    pilot: 4
    sensor: 4
    seats: 6
    autosofts: { maneuvering: 4, clearsight: 3 }
    notes: The cabin is so quiet that the passengers can hear their shares rise.

drone:
  Keyhole Beetle:
    icon: spotted-bug
    concept: A camera that fits under a door
    handling: 2
    speedInterval: 5
    acceleration: 2
    topSpeed: 6
    body: 0
    armor: 0
    pilot: 3
    sensor: 3
    autosofts: { stealth: 5, clearsight: 3 }
    notes: Its natural enemy is the rolled-up magazine.
  Starling Spotter:
    icon: hummingbird
    concept: One more bird on the wire
    craft: air
    handling: 2
    speedInterval: 20
    acceleration: 15
    topSpeed: 80
    body: 1
    armor: 1
    pilot: 3
    sensor: 5
    autosofts: { clearsight: 4, stealth: 4 }
    notes: It follows a car across town, and only the other starlings notice.
  Parcel Hopper:
    icon: delivery-drone
    concept: Expected everywhere
    craft: air
    handling: 3
    speedInterval: 15
    acceleration: 10
    topSpeed: 60
    body: 3
    armor: 1
    pilot: 2
    sensor: 1
    autosofts: { maneuvering: 2 }
    notes: It carries five kilos to any window, and does not ask of what.
  Gallowglass Gun Drone:
    icon: stealth-bomber
    concept: Covering fire, from above
    craft: air
    handling: 3
    speedInterval: 25
    acceleration: 18
    topSpeed: 120
    body: 5
    armor: 6
    pilot: 4
    sensor: 4
    autosofts: { targeting: 5, evasion: 3 }
    weapons: [Drone Carbine]
    notes: It keeps pace with a van, and faces backwards while it does.
  Corridor Usher:
    icon: mono-wheel-robot
    concept: Please remain where you are
    handling: [2, 5]
    speedInterval: [10, 5]
    acceleration: 6
    topSpeed: 24
    body: 4
    armor: 4
    pilot: 3
    sensor: 3
    autosofts: { targeting: 3, clearsight: 3 }
    weapons: [Shock Darter]
    notes: It asks for a pass twice, and apologises as it fires. Stairs defeat it.
  Yard Mastiff:
    icon: tracked-robot
    concept: A machine gun that patrols
    handling: 3
    speedInterval: 10
    acceleration: 7
    topSpeed: 40
    body: 7
    armor: 10
    pilot: 3
    sensor: 3
    autosofts: { targeting: 4, maneuvering: 3 }
    weapons: [Turret Gun]
    notes: It does not dodge, and has seldom needed to.
