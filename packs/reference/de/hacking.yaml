matrixActions:
  name: Matrixhandlungen
  text: |
    <p>Wähle im Matrix-Reiter ein Ziel. Die Liste zeigt Pool, Gegenwehr und den nötigen <b>Zugriff</b>: Gast, User oder Admin. Du beginnst als Gast, auch nach jedem Neustart.</p>
    <p>Jede ist eine Haupthandlung, und ein Gleichstand geht an dich. Was auf Angriff beruht, verliert einen Würfel pro Punkt, den Schleicher höher ist, und umgekehrt.</p>
    <p>Bei illegalen Handlungen (†) bringt ein Vorsprung von {{EDGE_LEAD}} im Angriffs- oder Verteidigungswert Edge.</p>

breakingIn:
  name: Eindringen
  text: |
    {{list "breakingIn"}}

cybercombat:
  name: Matrixkampf
  text: |
    {{list "cybercombat"}}

matrixFiles:
  name: Dateien
  text: |
    {{list "matrixFiles"}}

matrixDevices:
  name: Geräte hacken
  text: |
    {{list "matrixDevices"}}

overwatch:
  name: Overwatch
  text: |
    <p>Dein <b>Overwatch-Wert</b> steigt um die Erfolge gegen jede illegale Handlung und um {{OVERWATCH.program}}, wenn ein Hackingprogramm hilft. Am Rundenende bringt jeder erzwungene User-Zugriff {{OVERWATCH.perRound.user}}, jeder erzwungene Admin-Zugriff {{OVERWATCH.perRound.admin}}.</p>
    <p>Bei {{OVERWATCH.convergence}} kommt die <b>Konvergenz</b>: Dein Gerät ist geschrottet, du fliegst hinaus, und dein Standort wird gemeldet.</p>
    <p>Nur die SL sieht ihn, außer du bestimmst ihn oder nutzt den Babymonitor.</p>
