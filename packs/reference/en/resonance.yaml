complexForms:
  name: Complex Forms
  means:
    form: Form (* sustained)
  text: |
    <p>A Major: Electronics + Resonance. It needs no access, and adds no Overwatch.</p>
    {{table "complexForms"}}

fading:
  name: Fading and Sustaining
  text: |
    <p>Resist <b>Fading</b> with Willpower + Logic. Wounds cost no dice here, and each hit cancels a point.</p>
    <p>What is left is Stun, or all Physical if it is more than your Resonance. Only rest heals it.</p>
    <p>Each <b>sustained</b> form gives {{signed SUSTAINING.dice}} dice on actions, but not on defence or resistance. Dropping one is free. Passing out or rebooting drops them all.</p>

compiling:
  name: Compiling Sprites
  text: |
    <p><b>Compile:</b> Tasking + Resonance against twice the Level. Net hits are tasks, and its hits are Fading. You keep one, for twice its Level in hours.</p>
    <p><b>Register:</b> the same test, in Level hours, with twice the Fading (at least {{TASKING_TOLLS.registering.least}}). It then stays, up to Resonance sprites.</p>
    <p><b>Decompile:</b> against its Level, plus its compiler's Resonance if registered. Each net hit takes a task.</p>

sprites:
  name: Sprites
  means:
    attack: A
    sleaze: S
    dataProcessing: DP
    firewall: FW
  text: |
    <p>Every figure is its <b>Level</b>, plus:</p>
    {{table "sprites"}}
