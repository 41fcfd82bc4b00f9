vehicles:
  name: Fahrzeuge
  text: |
    <p>Ein Fahrzeug hat einen Monitor und verliert je {{boxesPerWound}} Kästchen einen Würfel. Ist er voll, ist es Schrott. Betäubung wirkt nur, wenn sie elektrisch ist.</p>
    <p>Wer es <b>steuert</b>, zahlt Handlungen und Edge im eigenen Zug. Ein <b>autonomes</b> hat seine eigenen.</p>
    <p><b>Hineinspringen</b> ist eine Haupthandlung. Die Stufe der Riggerkontrolle gibt Würfel und senkt Schwellenwerte, dazu {{VEHICLE_RULES.controlRigEdge}} Edge pro Runde. Fällt das Fahrzeug aus, wirft es den Rigger aus.</p>

vehiclePools:
  name: Würfelpools am Steuer
  text: |
    {{list "drivenPools"}}
    <p>Hineingesprungen gilt das Attribut in Klammern. Bei Fernsteuerung zählt Rauschen.</p>

pilotPools:
  name: Autonome Würfelpools
  text: |
    {{list "pilotPools"}}
    <p>Eine fehlende Autosoft zählt nichts.</p>

drones:
  name: Drohnen und Autosofts
  text: |
    <p><b>Autosofts</b> sind die Fertigkeiten eines autonomen Fahrzeugs. Je {{VEHICLE_RULES.pilotPerAutosoft}} Pilot läuft eine, und die beste einer Art zählt. Seine Initiative ist Pilot × {{VEHICLE_RULES.initiativePerPilot}}, mit {{VEHICLE_RULES.initiativeDice}} Würfeln.</p>
    <p>Eine <b>Konsole</b> verbindet Stufe × {{VEHICLE_RULES.dronesPerConsoleRating}} Drohnen. Sie teilt ihre Autosofts und ihre Firewall und senkt Rauschen.</p>
    <p>Eine Nebenhandlung <b>befehligt</b> alle verbundenen Drohnen oder eine einzelne andere.</p>
