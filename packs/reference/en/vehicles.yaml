vehicles:
  name: Vehicles
  text: |
    <p>A vehicle has one monitor, and loses a die for each {{boxesPerWound}} boxes. A full one wrecks it. It ignores Stun, unless that is electric.</p>
    <p>A <b>driven</b> one acts on its driver's turn, with their actions and Edge. An <b>autonomous</b> one has its own.</p>
    <p><b>Jumping in</b> takes a Major and a control rig, whose rating adds dice and lowers thresholds. It gives {{VEHICLE_RULES.controlRigEdge}} Edge a round. A wrecked or bricked vehicle dumps its rigger.</p>

vehiclePools:
  name: A Driver's Pools
  text: |
    {{list "drivenPools"}}
    <p>One who has jumped in uses the attribute in brackets. Remote control suffers noise.</p>

pilotPools:
  name: An Autonomous Vehicle's Pools
  text: |
    {{list "pilotPools"}}
    <p>A missing autosoft adds nothing.</p>

drones:
  name: Drones and Autosofts
  text: |
    <p><b>Autosofts</b> are an autonomous vehicle's skills. It runs one for every {{VEHICLE_RULES.pilotPerAutosoft}} Pilot, and the best of a kind counts. Its initiative is Pilot × {{VEHICLE_RULES.initiativePerPilot}}, with {{VEHICLE_RULES.initiativeDice}} dice.</p>
    <p>A <b>console</b> links its rating × {{VEHICLE_RULES.dronesPerConsoleRating}} drones. It shares its autosofts and its Firewall, and lowers noise.</p>
    <p>One Minor <b>orders</b> every linked drone, or any one other.</p>
