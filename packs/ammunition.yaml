# Ammunition, which is a folder of the Gear compendium. A `type` is a row of src/games/pools/rules/ammunition.ts.

Regular Rounds:
  icon: bullets
  type: regular
  count: 100
  description: Sold by the bucket, and most of them go off.
APDS Rounds:
  icon: supersonic-bullet
  type: apds
  count: 40
  description: They go through the vest, and on through the wall behind it.
Explosive Rounds:
  icon: bullet-impacts
  type: explosive
  count: 40
  description: For when the first bang was not loud enough.
Flechette Rounds:
  icon: striking-arrows
  type: flechette
  count: 40
  description: A fistful of needles, looking for the seams.
Gel Rounds:
  icon: droplets
  type: gel
  count: 40
  description: The client wants them able to talk afterwards.
Stick-n-Shock Rounds:
  icon: electric
  type: stickNShock
  count: 40
  description: Each one clings, and then empties its battery.
