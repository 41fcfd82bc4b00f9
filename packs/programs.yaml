# Programs and autosofts. An `id` names the rule that each follows, in src/games/pools/matrix/rules/programs.ts and
# src/games/pools/vehicles/rules/vehicle.ts.

programs:
  Baby Monitor:
    id: babyMonitor
    icon: baby-bottle
    description: It listens for the grown-ups. You always see your Overwatch Score.
  Browse:
    id: browse
    icon: magnifying-glass
    description: It skips the first thousand advertisements. You have 1 Edge to spend on each Matrix Search.
  Configurator:
    id: configurator
    icon: settings-knobs
    description: It remembers how you like things. One Reconfigure brings back a stored set of attributes.
  Edit:
    id: edit
    icon: pencil
    description: It matches the typeface, the date and the typing mistakes. You have 1 Edge to spend on each Edit File.
  Encryption:
    id: encryption
    icon: padlock
    description: It turns your secrets into static. You roll 2 more dice on Encrypt File.
  Signal Scrubber:
    id: signalScrubber
    icon: network-bars
    description: It picks your voice out of the whole city's. Your noise is 2 lower.
  Toolbox:
    id: toolbox
    icon: toolbox
    description: A hundred small scripts, of which you understand nine. Your Data Processing is 1 higher.
  Virtual Machine:
    id: virtualMachine
    icon: nested-hexagons
    description: A deck that your deck is dreaming. You have 2 more slots, and each attack that harms you does 1 more box.
  Armor:
    id: armor
    icon: layered-armor
    description: It puts something expendable in front. Your Defense Rating in the Matrix is 2 higher.
  Biofeedback:
    id: biofeedback
    icon: brain-leak
    description: It goes past the machine to the person. Your attacks on someone in virtual reality do biofeedback instead.
  Biofeedback Filter:
    id: biofeedbackFilter
    icon: funnel
    description: A fuse between the wire and you. You may soak Matrix damage with Device Rating or Body.
  Blackout:
    id: blackout
    icon: eclipse
    description: They wake with a keyboard printed on one cheek. Your attacks on someone in virtual reality do Stun biofeedback instead.
  Decryption:
    id: decryption
    icon: skeleton-key
    description: It tries the birthdays first. You roll 2 more dice on Crack File.
  Defuse:
    id: defuse
    icon: unlit-bomb
    description: It holds the lid down while you run. You may soak a data bomb with Device Rating or Body.
  Exploit:
    id: exploit
    icon: crowbar
    description: It knows which update they put off. Your target's Defense Rating is 2 lower.
  Fork:
    id: fork
    icon: split-arrows
    description: Why ruin only one evening? One action reaches two targets, with your whole pool.
  Lockdown:
    id: lockdown
    icon: manacles
    description: Nobody leaves until you have finished. Whoever you damage is link-locked.
  Overclock:
    id: overclock
    icon: speedometer
    description: The warranty was void anyway. You roll 2 more dice on a Matrix action, and one of them is wild.
  Stealth:
    id: stealth
    icon: hood
    description: You look like a printer that wants paper. You have 1 Edge to spend on each Hide.
  Trace:
    id: trace
    icon: footsteps
    description: Every icon has a chair somewhere. You have 1 Edge to spend on each Trace Icon.

autosofts:
  Clearsight Autosoft:
    id: clearsight
    icon: binoculars
    rating: 3
    description: It tells a person from a coat on a hook. A vehicle on its own adds the rating to Sensor to notice things.
  Evasion Autosoft:
    id: evasion
    icon: dodging
    rating: 3
    description: It has read a great many insurance claims. A vehicle on its own adds the rating to Pilot to defend.
  Maneuvering Autosoft:
    id: maneuvering
    icon: road
    rating: 3
    description: It treats lane markings as advice. A vehicle on its own adds the rating to Pilot to steer and to ram.
  Stealth Autosoft:
    id: stealth
    icon: ninja-mask
    rating: 3
    description: It waits for a lorry to pass before it moves. A vehicle on its own adds the rating to Pilot to go unseen.
  Targeting Autosoft:
    id: targeting
    icon: targeting
    rating: 3
    description: It asks whether you are sure, but only once. A vehicle on its own adds the rating to Sensor to shoot.
