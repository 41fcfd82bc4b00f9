matrixActions:
  name: Matrix Actions
  text: |
    <p>Pick a target on the Matrix tab. Its list shows each action's pool, what opposes it and the <b>access</b> that it needs: Outsider, User or Admin. You start as an Outsider, and are one again after a reboot.</p>
    <p>Each is a Major action, and a tie goes to you. One that leans on Attack loses a die for each point that Sleaze is higher, and the reverse.</p>
    <p>On an illegal action (†), a lead of {{EDGE_LEAD}} in Attack or Defense Rating earns Edge.</p>

breakingIn:
  name: Breaking In
  text: |
    {{list "breakingIn"}}

cybercombat:
  name: Fighting in the Matrix
  text: |
    {{list "cybercombat"}}

matrixFiles:
  name: Files
  text: |
    {{list "matrixFiles"}}

matrixDevices:
  name: Hacking Devices
  text: |
    {{list "matrixDevices"}}

overwatch:
  name: Overwatch
  text: |
    <p>Your <b>Overwatch Score</b> rises by the hits against each illegal action, won or lost, and by {{OVERWATCH.program}} for an action that a hacking program helps. As a round ends, each forced User access adds {{OVERWATCH.perRound.user}}, and each forced Admin access {{OVERWATCH.perRound.admin}}.</p>
    <p>At {{OVERWATCH.convergence}} comes <b>convergence</b>: your device is bricked, you are dumped, and your location is reported. Jack out before that.</p>
    <p>Only the GM sees it, unless you use Check OS or run Baby Monitor.</p>
