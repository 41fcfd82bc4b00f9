persona:
  name: Die Persona
  text: |
    <p>Ein Deck liefert <b>Angriff</b> und <b>Schleicher</b>, zusammen dein Angriffswert. Kommlink, Cyberbuchse oder Konsole liefern <b>Datenverarbeitung</b> und <b>Firewall</b>, zusammen dein Verteidigungswert.</p>
    <p><b>Umkonfigurieren</b>, eine Nebenhandlung, tauscht zwei davon.</p>
    <p>Eine <b>lebende Persona</b> nutzt Charisma, Intuition, Logik und Willenskraft. Resonanz ist ihre Gerätestufe und gibt Bonuspunkte: je Attribut den halben Wert, höchstens {{MOST_BONUS}}.</p>

interfaceModes:
  name: Interfacemodi
  means:
    dice: Würfel
    biofeedback: Biofeedback
  text: |
    <p>Der Wechsel ist eine Nebenhandlung. In der VR ist die Initiative Intuition + Datenverarbeitung, und eine Cyberbuchse gibt weitere Würfel, bis zu {{MOST_INITIATIVE_DICE}} insgesamt.</p>
    {{table "interfaceModes"}}

noise:
  name: Rauschen
  text: |
    <p>Jeder Punkt kostet einen Würfel bei Matrixhandlungen, nicht bei der Verteidigung. Zonen und Störsender addieren ihre Stufe. Bleibt mehr als die Gerätestufe, reißt die Verbindung ab.</p>
    {{table "noise"}}

matrixDamage:
  name: Matrixschaden und Auswurfschock
  text: |
    <p><b>Matrixschaden</b> widerstehst du mit Firewall. Je {{BOXES_PER_WOUND}} Kästchen kosten einen Würfel, und ein voller Monitor <b>schrottet</b> das Gerät. Eine lebende Persona erleidet Betäubung.</p>
    <p><b>Biofeedback</b> widerstehst du mit Willenskraft. Wer aus der VR gerissen wird, erleidet einen <b>Auswurfschock</b>: {{DUMPSHOCK.damage}} Biofeedback und {{DUMPSHOCK.minutes}} − Willenskraft Minuten ohne Edge.</p>
    <p>Eine <b>Linksperre</b> verhindert Neustart, Moduswechsel und das Verlassen eines Hosts, bis das Ausstöpseln gelingt.</p>

programs:
  name: Standardprogramme
  text: |
    <p>Jedes belegt einen Platz. Der Start ist eine Nebenhandlung.</p>
    {{list "basicPrograms"}}

hackingPrograms:
  name: Programme zum Eindringen
  text: |
    {{list "otherPrograms"}}

combatPrograms:
  name: Programme für den Kampf
  text: |
    {{list "attackPrograms"}}
