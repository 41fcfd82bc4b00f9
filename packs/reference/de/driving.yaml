driving:
  name: Tempo und Handling
  text: |
    <p><b>Geschwindigkeit</b> zählt in Metern pro Runde. Sie ändert sich pro Runde höchstens um die Beschleunigung. Jedes volle Intervall kostet einen Würfel auf Steuern, Verteidigung, Heimlichkeit und Geschütze.</p>
    <p>Ein riskantes Manöver braucht eine <b>Handlingprobe</b>: Steuern gegen das Handling. Die SL kann den Schwellenwert ändern, eine Riggerkontrolle senkt ihn.</p>
    <p>Auf einen Fehlschlag folgt eine zweite Probe. Misslingt auch sie, kommt es zum Unfall.</p>

crashes:
  name: Unfälle und Rammen
  text: |
    <p>Bei einem <b>Unfall</b> widerstehen das Fahrzeug und alle an Bord einem Kästchen Körperlich je {{COLLISIONS.crashSpeed}} Geschwindigkeit, und es steht. Auch ein voller Monitor in Fahrt ist ein Unfall.</p>
    <p><b>Rammen</b> ist eine Haupthandlung: Steuern gegen Verteidigung. Schaden: eigener Rumpf ÷ {{COLLISIONS.rammersBody}}, plus volle Intervalle und Nettoerfolge.</p>
    <p>Wer trifft, widersteht dem Rumpf oder der Konstitution des Ziels ÷ {{COLLISIONS.targetsBody}}, plus diesen Intervallen. Runde stets auf.</p>

repairs:
  name: Reparaturen
  text: |
    <p>Eine Reparatur ist eine ausgedehnte Probe auf Mechanik + Logik. Schwellenwert sind die Kästchen Schaden, und jeder Wurf dauert eine Stunde.</p>
    <p>Ein Erfolg löscht diese Kästchen, auch bei einem Wrack oder einem geschrotteten Gerät. Gehen vorher die Würfel aus, bleiben alle.</p>
    <p>Der Monitor eines Fahrzeugs und sein Matrixschaden sind zwei Arbeiten.</p>
