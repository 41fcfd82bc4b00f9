# Each complex form's icon and description. An `id` names its row in src/games/pools/matrix/rules/forms.ts.

Cleaner:
  id: cleaner
  icon: broom
  description: Your tracks fill in behind you like wet sand. Each net hit takes 1 from your Overwatch Score.
Tattletale:
  id: tattletale
  icon: shouting
  description: You mention a name where it will be overheard. Each net hit adds 1 to the target's Overwatch Score.
Resonance Channel:
  id: resonanceChannel
  icon: sound-waves
  description: You find the quiet current under the traffic. While you sustain it, each net hit takes 1 from your noise.
Pulse Storm:
  id: pulseStorm
  icon: lightning-frequency
  description: Every advertisement in town remembers them at once. Each net hit adds 1 to the target's noise.
Diffusion:
  id: diffusion
  icon: dust-cloud
  description: Their code forgets what it was about to say. While you sustain it, each net hit takes 1 from one Matrix attribute, down to 1.
Infusion:
  id: infusion
  icon: upgrade
  description: You tell a machine that it is better than it is, and it believes you. While you sustain it, each net hit adds 1 to one Matrix attribute, up to double.
Resonance Spike:
  id: resonanceSpike
  icon: spikes
  description: One wrong note, held until something cracks. Each net hit is a box of Matrix damage, with no soak.
Stitches:
  id: stitches
  icon: sewing-needle
  description: You remind a sprite of its own shape. Each net hit repairs one of its boxes.
Editor:
  id: editor
  icon: quill-ink
  description: The file has always said that. It does what Edit File does, and needs no access.
Puppeteer:
  id: puppeteer
  icon: puppet
  description: The device thinks that it was its own idea. While you sustain it, it does what Control Device does, and needs no access.
