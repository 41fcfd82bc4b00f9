# Conditions, by id. Their names and effects come from the rules.

angry:
  icon: angry-eyes
  description: Your jaw is tight, your hands shake and everyone is being an idiot.
winded:
  icon: lungs
  description: Your lungs burn, and your legs want a word with you.
injured:
  icon: arm-sling
  description: Something is torn or broken, and walking it off will not work.
distraught:
  icon: tear-tracks
  description: It has all been too much, and you cannot put it down alone.
