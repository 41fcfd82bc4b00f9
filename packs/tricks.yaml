# Tricks, by Category; those under `any` have none. Without `uses`, a Trick never runs out.

academia:
  Obscure Precedent:
    icon: scroll-unfurled
    description: Cite a forgotten ruling that makes an official stand aside.
  Read It Once:
    icon: book-pile
    description: Recite, word for word, a page that you only glanced at.
  Rosetta Ear:
    icon: stone-tablet
    description: Get the gist of a language that you have never met.

appliedSciences:
  Load-Bearing Guess:
    icon: broken-wall
    description: Point to the one spot where a structure will give way.
  Past the Red Line:
    icon: speedometer
    description: Coax a minute of double output from any power source.
  The Prototype:
    icon: armor-blueprint
    uses: 2
    description: Unveil a gadget from your workshop that solves the problem at hand.

athletics:
  Catch!:
    icon: catch
    description: Grab a falling person or object at the last instant.
  Cat's Landing:
    icon: cat
    description: Drop from a rooftop and walk away.
  Up the Wall:
    icon: jump-across
    description: Reach any ledge that you can see, with no rope.

combat:
  One Punch:
    icon: knockout
    description: Put an unwary guard to sleep without a sound.
  Trick Shot:
    icon: ricochet
    description: Hit a rope, a switch or a lamp from across the room.
  Yours, I Think:
    icon: drop-weapon
    description: Take the weapon out of a hand within your reach.

computers:
  Loop the Feed:
    icon: cctv-camera
    description: Make the cameras show an empty corridor while you pass.
  Stolen Passcodes:
    icon: key-card
    uses: 3
    description: Log in as someone important. Each code works only once.
  Voice in the Static:
    icon: walkie-talkie
    description: Get one short message through any jamming.

investigation:
  Hairpin:
    icon: lock-picking
    description: Open an ordinary lock in the time it takes to knock.
  Just One More Thing:
    icon: sherlock-holmes
    description: Ask the parting question that exposes the hole in a story.
  Rewind the Room:
    icon: backward-time
    description: Look a scene over and tell in what order things happened.

maintenance:
  Percussive Maintenance:
    icon: hammer-drop
    description: Start a dead machine with one well-placed thump.
  Pit Stop:
    icon: auto-repair
    description: Finish an hour's repair in five minutes.
  The Last Good Spare:
    icon: big-gear
    uses: 1
    description: Produce the very part that they stopped making years ago.

medicine:
  Doorway Diagnosis:
    icon: doctor-face
    description: Tell what ails someone from the way that they walk in.
  Not on My Shift:
    icon: defibrilate
    description: Keep a dying patient alive until you reach a proper ward.
  Unlabelled Ampoules:
    icon: syringe
    uses: 3
    description: Stop a poison or a fever with something that never passed its trials.

physicalSciences:
  Back of the Envelope:
    icon: calculator
    description: Say exactly where and when a moving thing will come down.
  Kitchen Chemistry:
    icon: fizzing-flask
    description: Mix smoke, glue or acid from what is under the sink.
  Smells Like Rain:
    icon: raining
    description: Pick the hour at which the weather will cover you.

resources:
  Blank Requisition:
    icon: wax-seal
    uses: 1
    description: Fill in a form that a general has already signed.
  Fell Off a Truck:
    icon: wooden-crate
    description: Turn up a crate of everyday supplies within the hour.
  I Know Someone:
    icon: rotary-phone
    description: Find a willing seller in a town that you have never visited.

social:
  Clipboard and Frown:
    icon: checklist
    description: Walk past a checkpoint by looking like the inspection.
  Next Round's on Me:
    icon: beer-stein
    description: Get a stranger's work gossip for the price of a drink.
  Parade-Ground Voice:
    icon: megaphone
    description: Make a panicking crowd stop and listen.

vehicleOperation:
  Any Landing:
    icon: airplane-arrival
    description: Bring a crippled craft down so that everyone walks away.
  Shortcut:
    icon: detour
    description: Arrive ahead of someone who left before you.
  Thread the Needle:
    icon: tire-tracks
    description: Drive through a gap that your pursuers will not risk.

any:
  Deep Pockets:
    icon: swiss-army-knife
    description: Happen to be carrying the small, ordinary thing that is needed.
  Old Teacher's Notebook:
    icon: notebook
    uses: 3
    description: Find that your mentor once met this problem and wrote the answer down.
