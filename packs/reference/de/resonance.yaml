complexForms:
  name: Komplexe Formen
  means:
    form: Form (* aufrechterhalten)
  text: |
    <p>Eine Haupthandlung: Elektronik + Resonanz, ohne Zugriff und ohne Overwatch.</p>
    {{table "complexForms"}}

fading:
  name: Schwund und Aufrechterhalten
  text: |
    <p>Dem <b>Schwund</b> widerstehst du mit Willenskraft + Logik, ohne Abzug für Wunden. Jeder Erfolg hebt einen Punkt auf.</p>
    <p>Der Rest ist Betäubung, oder ganz körperlich, wenn er deine Resonanz übersteigt. Nur Ruhe heilt ihn.</p>
    <p>Jede <b>aufrechterhaltene</b> Form gibt {{signed SUSTAINING.dice}} Würfel auf Handlungen, nicht auf Verteidigung und Widerstand. Fallenlassen ist frei. Ohnmacht oder Neustart beendet alle.</p>

compiling:
  name: Sprites kompilieren
  text: |
    <p><b>Kompilieren:</b> Tasken + Resonanz gegen die doppelte Stufe. Nettoerfolge sind Aufgaben, seine Erfolge Schwund. Du hältst eines, doppelte Stufe in Stunden.</p>
    <p><b>Registrieren:</b> dieselbe Probe, Stufe Stunden, doppelter Schwund (mindestens {{TASKING_TOLLS.registering.least}}). Bis zu Resonanz Sprites bleiben so.</p>
    <p><b>Dekompilieren:</b> gegen die Stufe, registriert plus Resonanz des Besitzers. Jeder Nettoerfolg nimmt eine Aufgabe.</p>

sprites:
  name: Sprites
  means:
    attack: A
    sleaze: S
    dataProcessing: DV
    firewall: FW
  text: |
    <p>Jeder Wert ist seine <b>Stufe</b>, plus:</p>
    {{table "sprites"}}
