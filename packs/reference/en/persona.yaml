persona:
  name: The Persona
  text: |
    <p>A deck gives <b>Attack</b> and <b>Sleaze</b>, whose sum is your Attack Rating. A commlink, cyberjack or console gives <b>Data Processing</b> and <b>Firewall</b>, whose sum is your Defense Rating.</p>
    <p><b>Reconfigure</b>, a Minor action, swaps any two that you have.</p>
    <p>A <b>living persona</b> uses Charisma, Intuition, Logic and Willpower. Resonance is its Device Rating and its bonus points: an attribute takes half its base, up to {{MOST_BONUS}}.</p>

interfaceModes:
  name: Interface Modes
  means:
    dice: Initiative Dice
    biofeedback: Biofeedback
  text: |
    <p>Switching is a Minor action. In VR, initiative is Intuition + Data Processing, and a cyberjack adds dice, to {{MOST_INITIATIVE_DICE}} in all.</p>
    {{table "interfaceModes"}}

noise:
  name: Noise
  text: |
    <p>Each point costs a die on Matrix actions, but not on defence. Zones and jamming add their rating. More than your Device Rating, after reductions, cuts the connection.</p>
    {{table "noise"}}

matrixDamage:
  name: Matrix Damage and Dumpshock
  text: |
    <p>Soak <b>Matrix damage</b> with Firewall. Every {{BOXES_PER_WOUND}} boxes on a device cost a die, and a full monitor <b>bricks</b> it. A living persona takes Stun instead.</p>
    <p>Resist <b>biofeedback</b> with Willpower. Being torn out of VR is <b>dumpshock</b>: {{DUMPSHOCK.damage}} of biofeedback, and no Edge for {{DUMPSHOCK.minutes}} − Willpower minutes.</p>
    <p>While <b>link-locked</b> you cannot reboot, switch mode or leave a host. Win a Jack Out to get free.</p>

programs:
  name: Basic Programs
  text: |
    <p>Each takes a slot. Starting one is a Minor action.</p>
    {{list "basicPrograms"}}

hackingPrograms:
  name: Programs for Breaking In
  text: |
    {{list "otherPrograms"}}

combatPrograms:
  name: Programs for a Fight
  text: |
    {{list "attackPrograms"}}
