# The pages of ../en/skills.yaml in German, under the same keys and in the words of lang/de.

table:
  name: Der Wurf
  means:
    roll: Wurf
  text: |
    <p>Sag, was du tust (die <b>Aufgabe</b>) und was du damit willst (die <b>Absicht</b>). Die SL nennt die Fertigkeit. Wirf einen Würfel.</p>
    {{table "outcomes"}}
    <p><b>Erfolg:</b> Beides gelingt. <b>Wendung:</b> Du scheiterst, es hat einen Haken, oder etwas Neues platzt herein.</p>
    <p>Ein Zustand ist hier in der Regel leicht.</p>

twists:
  name: Wendungen
  text: |
    <p>Eine Wendung treibt die Geschichte voran und schließt mit dieser Absicht ab. Es gibt diese Arten:</p>
    <ul class="terms">
      <li><b>{{label "Ideas.kind" "failure"}}:</b> Die Gelegenheit ist endgültig vorbei.</li>
      <li><b>{{label "Ideas.kind" "strings"}}:</b> Es gelingt, und jemand zahlt dafür.</li>
      <li><b>{{label "Ideas.kind" "factor"}}:</b> Etwas platzt herein und ändert die Lage.</li>
    </ul>
    <p><b>SL:</b> Die Karte bietet dir zu jeder Art eine Idee an, passend zur Kategorie und bei einem Wagnis härter. Beginne mit einer davon die Erzählung, lass dir andere zeigen, oder passe die Listen an deine Welt an.</p>

narration:
  name: Erzählen
  text: |
    <p>Sind die Würfel gefallen, erzählst du mit der SL, was geschehen ist. Ihr könnt der Karte je eine Zeile <b>Erzählung</b> hinzufügen.</p>
    <p>Am Ende der Spielsitzung erhält die <b>Chronik</b> eine Seite. Darauf stehen</p>
    <ul>
      <li>jeder Wurf mit Aufgabe oder Erzählung,</li>
      <li>Wendungen, Wettstreite, Schwächen und Ziele,</li>
      <li>was festgelegt wurde und</li>
      <li>was alle gewonnen haben.</li>
    </ul>
    <p>Schreib deine Aufgabe auf, dann lässt sie sich beim nächsten Mal vorlesen.</p>

advantage:
  name: Vorteil
  means:
    have: Du hast
    keep: Von zwei Würfeln zählt
    higher: der höhere
    lower: der niedrigere
  text: |
    {{table "advantage"}}
    <p>Mehrere zählen wie einer. Hast du beides, egal wie oft, machst du einen einfachen Wurf.</p>
    <p>Ein <b>Sechserpasch</b> bringt einen Legendenwürfel, auch mit Nachteil.</p>
    <p>Zieh schwere Zustände vom behaltenen Würfel ab und zähl dann Hilfe dazu. Über das Ende der Tabelle hinaus gilt ihre letzte Zeile.</p>
    <p>Beim <b>Bonus</b> wählst du: Spare einen Vorteil für später, oder schreib einen Erzählbonus auf.</p>

aspects:
  name: Fertigkeiten einsetzen
  means:
    aspect: Aspekt
    example: Beispiel
    doing: Das Schloss knacken.
    knowing: Den Hersteller kennen.
    contacting: Eine Schlosserin anrufen.
    noticing: Frische Kratzer am Schlüsselloch sehen.
  text: |
    <p>Jede Fertigkeit hat diese Aspekte, etwa Schlösserknacken:</p>
    {{table "aspects"}}
    <p>Auf das, was am Tisch schon feststeht, würfelst du selten.</p>
    <p>Würfelst du, um etwas zu wissen oder zu bemerken, darfst du einen neuen Fakt <b>festlegen</b>. Er muss zu allem passen, was bisher gilt.</p>

declarations:
  name: Festlegungen
  text: |
    <p>Ein Erfolg kann der Welt etwas hinzufügen. Halte es auf der Karte des Wurfs fest.</p>
    <p><b>Wissen oder Bemerken:</b> Nenne einen <b>Fakt</b>. „Zu all diesen Schlössern passt derselbe Generalschlüssel.“</p>
    <p><b>Kontaktieren:</b> Nenne eine <b>Person</b> und sag, was sie für euch tun kann.</p>
    <p>Es darf dem, was feststeht, nicht widersprechen. Von da an gilt es für alle, auch für die SL.</p>
    <p>Nachschlagen könnt ihr es unter <b>{{label "Declare" "list"}}</b>.</p>

funOnce:
  name: Einmal reicht
  text: |
    <p>Für eine Aufgabe und ihre Absicht hast du <b>einen Wurf</b>. Was auch fällt, die Geschichte geht weiter.</p>
    <p><b>SL:</b> Lass jede Wendung diese Tür zuschlagen. Rutscht der Dietrich nur ab, versuchen sie es noch einmal. Bricht er im Schloss, während Stiefel die Treppe heraufkommen, brauchen sie einen neuen Plan.</p>
    <p>Eine Fertigkeit deckt ab, was ihr Name sagt, und nicht mehr. Wird sie überdehnt, darfst du ungeübt würfeln lassen.</p>

whenToRoll:
  name: Wann gewürfelt wird
  text: |
    <h2>Greif zu den Würfeln, wenn</h2>
    <ul>
      <li>es schiefgehen kann und das wehtäte,</li>
      <li>die Zeit drängt oder</li>
      <li>jemand im Weg steht.</li>
    </ul>
    <h2>Lass sie liegen, wenn</h2>
    <ul>
      <li>nichts davon abhängt: Es gelingt einfach;</li>
      <li>es aussichtslos ist: Sag das; oder</li>
      <li>die Sache für einen einzigen Wurf zu groß oder zu langwierig ist.</li>
    </ul>

longShots:
  name: Wagnisse
  text: |
    <p>Manche Pläne könnten aufgehen, aber niemand bei Verstand würde darauf wetten. So etwas erklärt die SL zum <b>Wagnis</b>.</p>
    <ul>
      <li>Du würfelst mit Nachteil.</li>
      <li>Jede Wendung ist eine böse Wendung.</li>
      <li>Jeder Zustand ist ein schwerer Zustand.</li>
    </ul>
    <p>Ein Vorteil hebt den Nachteil wie üblich auf. Auf dem Spiel steht trotzdem genauso viel.</p>

categories:
  name: Kategorien
  means:
    academia: Recht, Kunst, Theorie
    appliedSciences: Technik
    athletics: Kraft und Bewegung
    combat: zu Fuß, je Waffe eine Fertigkeit
    computers: Code, Schaltungen
    investigation: Spuren finden und deuten
    maintenance: Mechs und Fahrzeuge
    medicine: vom Verband bis zum Labor
    physicalSciences: die Gesetze der Natur
    resources: Dinge beschaffen
    social: reden, zuhören, lügen
    vehicleOperation: Jagden und Stunts, keine Gefechte
  text: |
    {{list "categories"}}
    <p>* Für alle von Anfang an freigeschaltet.</p>

progress:
  name: Fortschritt
  text: |
    <p>Du lernst, indem du versuchst, was du noch nicht kannst. Bringt ein ungeübter Wurf <b>Fortschritt</b>, sieh dir die Kategorie der Fertigkeit an.</p>
    <p><b>Freigeschaltet:</b> Du lernst die Fertigkeit.</p>
    <p><b>Gesperrt:</b> Du erhältst einen Fortschrittspunkt. Mit {{MARKS_TO_UNLOCK}} Punkten schaltest du die Kategorie frei und lernst die Fertigkeit, die den letzten gebracht hat.</p>
    <p>Wer eine Fertigkeit hat, hat auch ihre Kategorie freigeschaltet.</p>
    <h2>Vorschlag für den Anfang</h2>
    <p>{{SUGGESTED_START.categories}} Kategorien deiner Wahl, {{SUGGESTED_START.skills}} Fertigkeiten, {{SUGGESTED_START.flaws}} Schwächen, ein Trick und ein Ziel.</p>

legendDice:
  name: Legendenwürfel
  text: |
    <h2>Du verdienst einen, wenn</h2>
    <ul>
      <li>eine Spielsitzung endet,</li>
      <li>du einer Schwäche nachgibst,</li>
      <li>du dein Ziel verfolgst oder verteidigst oder</li>
      <li>du einen Sechserpasch wirfst.</li>
    </ul>
    <h2>Gib einen aus, um</h2>
    <ul>
      <li>bei einem Wurf Vorteil zu haben oder</li>
      <li>einen Trick ohne Wurf zu schaffen.</li>
    </ul>
    <p>Du kannst {{MOST_LEGEND_DICE}} haben. Jeder weitere verfällt, also gib sie aus. NSC haben nie welche.</p>

tricks:
  name: Tricks
  text: |
    <p>Ein Trick ist dein Markenzeichen. Du beginnst mit einem. Weitere sind dein Lohn: Die SL <b>verleiht</b> sie, und der ganze Tisch sieht es.</p>
    <p><b>Zahl einen Legendenwürfel</b>, und er gelingt einfach. Es gibt keinen Wurf und daher keinen Bonus.</p>
    <p><b>Oder behalte den Würfel</b> und würfle. Du giltst als geübt.</p>
    <p>Sind die Anwendungen begrenzt, kostet beides eine. Nach der letzten ist der Trick fort.</p>
    <p>Im Wettstreit macht er dich geübt, aber gewinnen musst du den Wurf selbst.</p>

flaws:
  name: Schwächen
  text: |
    <p>Lass dich von einer Schwäche in Schwierigkeiten bringen, und du <b>verdienst einen Legendenwürfel</b>. Du kannst</p>
    <ul>
      <li>auf einen Wurf verzichten, auch auf einen verlangten, und eine Wendung nehmen,</li>
      <li>eine Wendung nehmen, ohne dass ein Wurf anstand, oder</li>
      <li>bei Gleichstand im Wettstreit nachgeben, was der Gegenseite einen Teilsieg bringt.</li>
    </ul>
    <p>Erzähl, wie die Schwäche dich packt. Die SL sagt, was es kostet.</p>

goal:
  name: Das Ziel
  text: |
    <p>Dein Ziel ist das, was dir am meisten bedeutet. Ein Wurf dafür bringt einen Legendenwürfel, ob er gelingt oder nicht.</p>
    <p><b>Verfolge es:</b> Das lohnt sich einmal pro Spielsitzung, aber nicht in einer, in der du es verteidigst.</p>
    <p><b>Verteidige es:</b> Das lohnt sich jedes Mal.</p>
    <p><b>Bleib ihm treu:</b> Würde ein Erfolg dein Ziel verraten, darfst du stattdessen eine Wendung nehmen. Das lohnt sich wie eine Schwäche.</p>

conditions:
  name: Zustände
  means:
    recover: "Erholung:"
    angry: Stört Reden, Planen, Konzentration und die ruhige Hand.
    winded: Stört körperliche Anstrengung.
    injured: Dein Körper leidet.
    distraught: Deine Seele leidet.
  text: |
    <p>Ein <b>leichter</b> Zustand gibt Nachteil. Je {{MINORS_PER_MAJOR}}, auch gleiche, werden zu einem schweren. Jeder <b>schwere</b> gibt {{signed majorPenalty}} auf jeden Wurf, bis hinab zur {{lowestResult}}.</p>
    {{list "conditions"}}

help:
  name: Hilfe
  text: |
    <p>Sag, wie du mit anpackst. Die SL entscheidet, ob das passt und für wie viele Helfer Platz ist.</p>
    <p>Wer würfelt, kann <b>erst um Hilfe bitten</b>: Die Helfer melden sich, dann fallen alle Würfel zugleich.</p>
    <p>Wirf einen Würfel, ungeübt mit Nachteil. <b>Übertriffst</b> du das Ergebnis, dem du hilfst, erhält es {{signed helpBonus}}. Gleichstand bringt nichts.</p>
    <p>Verglichen wird nach Abzug schwerer Zustände und vor jeder Hilfe.</p>
    <p>Wer hilft, riskiert keine Wendung und erhält keinen Bonus. Du kannst jedem Wurf einmal helfen, nie deinem eigenen.</p>

linkedTests:
  name: Verknüpfte Würfe
  means:
    setup: Vorbereitung
    execution: Ausführung
  text: |
    <p>Erst den Tresor ausspähen, dann knacken. Der erste Wurf ist die <b>Vorbereitung</b>, der zweite die <b>Ausführung</b>. Jeden davon kann auch jemand anderes machen, und die SL darf eine Vorbereitung verlangen.</p>
    {{table "setups"}}
    <p>Eine Wendung bei der Vorbereitung hinterlässt außerdem ein Problem, das gelöst werden will.</p>
    <p>Jede Vorbereitung gilt für eine Ausführung.</p>

contests:
  name: Wettstreite
  means:
    lead: Vorsprung
    outcome: Ausgang
    orMore: "# oder mehr"
  text: |
    <p>Steht deine Absicht gegen die eines würdigen Gegners, nennt jede Seite Aufgabe, Absicht und Fertigkeit und würfelt, ungeübt mit Nachteil.</p>
    <p>Statt der üblichen Tabelle zählt der Vergleich.</p>
    {{table "victories"}}
    <p>Bei Gleichstand gehen beide leer aus. Einem Teilsieg gibt die unterlegene Seite einen Haken. Die SL darf jeder Seite einen Zustand geben.</p>
    <p>Erreichst du ungeübt gegen einen geübten Gegner eine {{contestProgress}}, bringt das Fortschritt.</p>

strings:
  name: Haken
  text: |
    <p>Einen Wettstreit knapp verloren? Wähle den Haken, den der Teilsieg der Gegenseite hat. Bis die Karte angewendet wird, kannst du dich umentscheiden.</p>
    {{list "strings"}}

initiative:
  name: Initiative im Mech
  means:
    majors: Schwere Zustände
    example: "Wurf #, Bonus #"
  text: |
    <p>Wenn die Maschinen kämpfen, wirf <b>{{INITIATIVE_DICE.roll}}W{{sides}}</b> und zähl deinen Bonus dazu. Erhöhst du die Initiative, kommt <b>{{INITIATIVE_DICE.increase}}W{{sides}}</b> mit eigenem Bonus hinzu.</p>
    <p>Jeder schwere Zustand halbiert, was die Würfel zeigen, abgerundet. Der Bonus bleibt ganz.</p>
    {{table "halvedInitiative"}}
    <p>Für das Gefecht selbst nimmst du deine eigenen Regeln für den Mechkampf.</p>
