# Devices, by kind, from the cheapest up. `rating` is the Device Rating, and `slots` are for running programs.
# Control rigs are gear, since no persona runs on one.

commlink:
  Blister-Pack Commlink:
    icon: phone
    rating: 1
    dataProcessing: 1
    firewall: 1
    description: Sold beside the chewing gum, and meant to last about as long.
  Commuter Commlink:
    icon: smartphone
    rating: 2
    dataProcessing: 2
    firewall: 1
    slots: 1
    description: Half the train has this one, mostly with the password that it came with.
  Duty Commlink:
    icon: pocket-radio
    rating: 3
    dataProcessing: 2
    firewall: 3
    slots: 1
    description: Rubber corners, a belt clip, and an employer who reads the logs.
  Concierge Commlink:
    icon: vibrating-smartphone
    rating: 4
    dataProcessing: 4
    firewall: 3
    slots: 2
    description: It has booked the table before you know that you are hungry.
  Embassy Commlink:
    icon: watch
    rating: 6
    dataProcessing: 4
    firewall: 5
    slots: 2
    description: It has no games, no camera and no record of your call.

cyberdeck:
  Lunchbox Cyberdeck:
    icon: briefcase
    rating: 1
    attack: 3
    sleaze: 3
    slots: 2
    description: Three dead consoles and a fan, in a tin with a cartoon on the lid.
  Jackdaw Cyberdeck:
    icon: keyboard
    rating: 2
    attack: 4
    sleaze: 5
    slots: 3
    description: Everybody's first real deck. It is sold as a tool for testing your own locks.
  Nightjar Cyberdeck:
    icon: laptop
    rating: 3
    attack: 6
    sleaze: 6
    slots: 5
    description: No fan, no lights, and as good at knocking as at not being heard.
  Doorbreaker Cyberdeck:
    icon: pc
    rating: 4
    attack: 8
    sleaze: 5
    slots: 6
    description: Built for security staff, who need not care who notices.
  Pale Heron Cyberdeck:
    icon: tablet
    rating: 6
    attack: 8
    sleaze: 10
    slots: 9
    description: Eleven were made. The maker would like to hear from whoever has the twelfth.

cyberjack:
  Back-Room Cyberjack:
    icon: jack-plug
    rating: 1
    dataProcessing: 3
    firewall: 3
    initiativeDice: 1
    essenceCost: 1
    description: It had one careful owner, and then two others. Pair it with a cyberdeck.
  Journeyman Cyberjack:
    icon: microchip
    rating: 3
    dataProcessing: 5
    firewall: 6
    initiativeDice: 1
    essenceCost: 1.5
    description: A socket behind the ear, fitted by someone who washed first. Pair it with a cyberdeck.
  Quicksilver Cyberjack:
    icon: brain-stem
    rating: 5
    dataProcessing: 8
    firewall: 8
    initiativeDice: 2
    essenceCost: 2.5
    description: Afterwards, speech feels like sending a letter. Pair it with a cyberdeck.

console:
  Hobby Console:
    icon: gamepad
    rating: 1
    dataProcessing: 2
    firewall: 2
    slots: 1
    description: The box shows a family in a park, and none of their drones is armed.
  Drover Console:
    icon: console-controller
    rating: 3
    dataProcessing: 4
    firewall: 5
    slots: 4
    description: Made for herding crop sprayers. It gives one order to all of its drones, and shares its autosofts with them.
  Flight-Deck Console:
    icon: radar-sweep
    rating: 5
    dataProcessing: 7
    firewall: 6
    slots: 6
    description: A small air force, in a case that fits under the seat.

controlRig:
  Learner Control Rig:
    icon: steering-wheel
    rating: 1
    essenceCost: 1
    description: You feel the road as if through thick socks. It lets you jump into a vehicle.
  Courier Control Rig:
    icon: gear-stick
    rating: 2
    essenceCost: 1.8
    description: You know the tyre pressure as you know that you are thirsty. It lets you jump into a vehicle.
  Test-Pilot Control Rig:
    icon: plane-pilot
    rating: 3
    essenceCost: 2.6
    description: The hard part is remembering legs. It lets you jump into a vehicle.
