# The pages of ../en/pools.yaml in German, under the same keys and in the words of lang/de.

tests:
  name: Proben
  means:
    dice: Würfel
    training: Ausbildung
    untrained: Ungeübt, wo erlaubt
  text: |
    <p>Dein <b>Pool</b> ist Fertigkeit + Attribut + Modifikatoren. Wirf so viele Würfel: Jede {{anyOf hitFaces}} ist ein <b>Erfolg</b>.</p>
    <p>Erreichst du den Schwellenwert oder die Erfolge deines Gegners, gelingt die Probe. Bei Gleichstand gewinnt, wer handelt. Was übrig bleibt, sind <b>Nettoerfolge</b>.</p>
    {{table "training"}}
    <p>Zeigt mehr als die Hälfte des Pools eine {{anyOf glitchFaces}}, ist das ein <b>Patzer</b>, ohne Erfolg sogar ein <b>kritischer</b>.</p>

poolSkills:
  name: Fertigkeiten
  means:
    attribute: Attribut
    skills: Fertigkeiten
  text: |
    {{table "poolSkills"}}
    <p>* Ohne eine Stufe darin kannst du es gar nicht erst versuchen.</p>

attributeTests:
  name: Attributsproben
  means:
    test: Probe
    pool: Pool
  text: |
    <p>Manche Proben brauchen keine Fertigkeit. Würfle nur mit den Attributen.</p>
    {{table "attributeTests"}}
    <p>Verstärkungen bringen einem Attribut höchstens {{signed MOST_AUGMENTATION}}.</p>

wildDie:
  name: Der Schicksalswürfel
  means:
    face: Augen
    result: Ergebnis
    cancels: "hebt jede # auf"
    hits: "# Erfolge"
    nothing: nichts
  text: |
    <p>Manche Ausrüstung, Zauber und Vorteile leihen dir einen andersfarbigen Würfel. Er kommt hinzu, sofern das Item nicht einen deiner Würfel durch ihn ersetzt.</p>
    {{table "wildDie"}}
    <p>Auch eine {{anyOf cancelledFaces}} auf einem anderen Schicksalswürfel oder aus einer Explosion wird aufgehoben.</p>
    <p>Schicksalswürfel zählen für Patzer, Würfel aus Explosionen nicht.</p>
    <p>Explodieren Sechsen, behält seine Sechs ihre Erfolge und bringt einen <b>gewöhnlichen</b> Würfel.</p>

buyingHits:
  name: Erfolge kaufen
  means:
    pool: Pool
    hits: Erfolge
  text: |
    <p>Lieber kein Risiko? Lass die Würfel liegen und tausche je volle {{DICE_PER_BOUGHT_HIT}} gegen einen Erfolg.</p>
    {{table "boughtHits"}}
    <p>Du kannst nicht patzen und für diese Probe zu keiner Zeit Edge ausgeben. Ein zusätzlicher Schicksalswürfel kauft nichts.</p>

tryingAgain:
  name: Erneut versuchen
  means:
    tries: Frühere Versuche
    dice: Würfel
  text: |
    <p>Eine misslungene Probe darfst du erneut versuchen, sofern sie keine Kampfhandlung ist. Es wird jedes Mal schwerer.</p>
    {{table "retries"}}
    <p>Lässt du die Sache eine gute Weile ruhen, entfällt der Abzug. Wann genug Zeit vergangen ist, sagst du oder die SL.</p>

teamwork:
  name: Teamwork
  text: |
    <p>Bestimmt einen <b>Anführer</b>. Die Helfer würfeln zuerst, und jeder ihrer Erfolge wird zu einem Würfel in seinem Pool. Sein Wurf entscheidet die Probe.</p>
    <p>Der Anführer kann nur begrenzt viele zusätzliche Würfel nutzen:</p>
    <ul>
      <li>bei einer Fertigkeitsprobe so viele wie seine <b>Stufe</b> in der Fertigkeit,</li>
      <li>bei einer Attributsprobe so viele wie das <b>höhere Attribut</b>.</li>
    </ul>

extendedTests:
  name: Ausgedehnte Proben
  text: |
    <p>Für eine lange Arbeit setzt die SL einen <b>Schwellenwert</b> und ein <b>Intervall</b> fest, etwa eine Stunde oder einen Tag.</p>
    <p>Würfle einmal für jedes Intervall, in dem du arbeitest, und zähl die Erfolge zusammen. Nach jedem Wurf schrumpft dein Pool um einen Würfel.</p>
    <p>Erreicht die Summe den Schwellenwert, ist die Arbeit getan. Gehen dir vorher die Würfel aus, bist du gescheitert.</p>

actions:
  name: Initiative, Handlungen
  means:
    dice: Initiativewürfel
    major: Haupthandlungen
    minor: Nebenhandlungen
  text: |
    <p>Wirf deine Initiativewürfel und zähl Reaktion + Intuition dazu. Bei Gleichstand entscheiden der Reihe nach Edge, Reaktion und Intuition.</p>
    <p>Jede Runde hast du diese Handlungen:</p>
    {{table "actionBudget"}}
    <p>Du kannst tauschen: <b>{{label "Action" "majorToMinor"}}</b> oder <b>{{label "Action" "minorsToMajor"}}</b>.</p>
    <p>Die SL kann Nebenhandlungen auf {{MINOR_CAP}} begrenzen.</p>

actionList:
  name: Liste der Handlungen
  text: |
    <p><b>Haupt:</b> {{labels "Action" ACTIONS.major}}.</p>
    <p><b>Neben:</b> {{labels "Action" ACTIONS.minor}}.</p>

edge:
  name: Edge
  text: |
    <p>Du beginnst jede Spielsitzung mit Edge in Höhe deines Edge-Attributs. Mehr erhältst du, wenn du</p>
    <ul>
      <li>einen Wert um {{EDGE_LEAD}} oder mehr übertriffst,</li>
      <li>ein soziales Druckmittel hast oder</li>
      <li>die SL begeisterst. Betteln hilft nie.</li>
    </ul>
    <p><b>In einer Konfrontation</b> kannst du pro Runde insgesamt {{EDGE_PER_ROUND}} erhalten und {{MOST_EDGE}} haben.</p>
    <p><b>Sonst</b> ist dein Attribut die Grenze. Legt sich der Staub, verfällt jeder Überschuss, und nichts wird aufgefüllt.</p>

boosts:
  name: Edge-Boosts
  means:
    cost: Preis
    boost: Boost
    when: Wann
    before: vorher
    after: danach
    either: beides
    apart: immer
  text: |
    {{table "boosts"}}
    <p>Ein Boost pro Probe. Den einen Würfel darfst du auch beim Gegner neu werfen, alle Misserfolge nie nach einem Patzer.</p>

burning:
  name: Edge verheizen
  text: |
    <p>Gib für immer eine Stufe Edge auf, und alles Edge, das du hast. Das geht auch dann, wenn du kein Edge ausgeben darfst.</p>
    <p><b>Volltreffer:</b> Eine Probe, die du hättest versuchen können, gelingt ohne Wurf mit {{SMACKDOWN_NET_HITS}} Nettoerfolgen. Ein Ziel darf sich nicht verteidigen, aber dem Schaden widerstehen.</p>
    <p><b>Noch nicht tot:</b> Du überlebst, was dich hätte töten müssen, und sei es um ein Kästchen. In der Klemme steckst du vielleicht trotzdem.</p>
    <p>Der Rückkauf kostet {{karmaPerRank}} × die neue Stufe an Karma.</p>

attacks:
  name: Angriffe
  text: |
    <ol>
      <li>Vergleiche deinen <b>Angriffswert</b> auf diese Entfernung mit dem <b>Verteidigungswert</b> des Ziels (Konstitution + Panzerung). Wer um {{EDGE_LEAD}} oder mehr vorn liegt, erhält einen Punkt Edge.</li>
      <li>Würfle gegen {{labels "Attribute" NAMED_TESTS.defense joiner=" + "}} des Ziels. Bei Gleichstand triffst du.</li>
      <li>Zähl deine Nettoerfolge zum Schaden der Waffe.</li>
      <li>Das Ziel widersteht mit {{labels "Attribute" NAMED_TESTS.soak joiner=" + "}}: Jeder Erfolg verhindert ein Kästchen.</li>
    </ol>

ranges:
  name: Entfernungen
  means:
    range: Entfernung
    metres: Meter
    upTo: "bis #"
    over: "über #"
  text: |
    <p>Eine Waffe hat für jede Entfernung einen Angriffswert. Wo sie keinen hat, kann sie nicht angreifen. Runde auf ganze Meter auf. Nahkampf ist „{{label "Range" "close"}}“.</p>
    {{table "ranges"}}
    <p>Bloße Hände haben auf „{{label "Range" "close"}}“ den Wert {{labels "Attribute" RATING_BONUSES.unarmed joiner=" + "}}.</p>

weaponSkills:
  name: Waffenfertigkeiten
  text: |
    {{list "weaponSkills"}}
    <p>Eine Waffe kann einen eigenen Pool nennen. Eine Spezialisierung in Exotische Waffen erlaubt dir diese Waffe, bringt aber keine Würfel.</p>

firingModes:
  name: Feuermodi
  means:
    mode: Modus
    rating: AW
    damage: SW
    ammo: Schuss
  text: |
    {{table "firingModes"}}
    <p>AW ist der Angriffswert, der nie unter null sinkt, und SW der Schaden.</p>
    <p>Eine <b>breite Salve</b> gilt {{FIRING_MODES.wideBurst.targets}} Zielen.</p>
    <p><b>Vollautomatik</b> deckt eine Fläche ab. Jede Erweiterung gibt weitere {{signed RATING_PER_ENLARGEMENT}} AW, und ganz ohne AW kannst du nicht feuern.</p>

damage:
  name: Schaden
  means:
    attribute: Attribut
    boxes: Kästchen
  text: |
    <p>Konstitution bestimmt die Größe des Monitors <b>Körperlich</b>, Willenskraft die des Monitors <b>Betäubung</b>.</p>
    {{table "monitors"}}
    <p>Je {{boxesPerWound}} gefüllte Kästchen eines Monitors kosten dich einen Würfel, außer beim Schadenswiderstand.</p>
    <p>Ist einer voll, bist du bewusstlos. Weitere Betäubung wird Kästchen für Kästchen zu körperlichem Schaden.</p>
    <p>Weiterer körperlicher Schaden ist <b>überzählig</b>. Bei {{overflowPerBody}} × Konstitution davon stirbst du.</p>

maneuvers:
  name: Was Handlungen bewirken
  text: |
    <p><b>Bewegen</b> bringt {{PACE.move}} m, <b>Sprinten</b> {{PACE.sprint}} m und {{PACE.perHit}} je Erfolg in Athletik. Eines davon, einmal pro Zug.</p>
    <p><b>Zielen</b> gibt einmal pro Runde einen Würfel, bis zur Willenskraft. Eine Runde ohne Zielen oder Angriff beendet es.</p>
    <p><b>Ansagen:</b> {{signed CALLED_SHOTS.callShot.dice}} Würfel, {{signed CALLED_SHOTS.callShot.damage}} Schaden.</p>
    <p>Ein <b>Mehrfachangriff</b> teilt den Pool gleichmäßig auf, abgerundet.</p>
    <p><b>Abfangen</b> erlaubt außer der Reihe einen Angriff auf einen Gegner, der sehr nah kommt.</p>

defending:
  name: Sich verteidigen
  text: |
    <p>Außer der Reihe bringt eine übrige Nebenhandlung für eine Verteidigung eines hiervon:</p>
    <ul>
      <li><b>Ausweichen</b> gibt deine Stufe in Athletik.</li>
      <li><b>Blocken</b> gibt im Nahkampf deine Stufe in Nahkampf.</li>
      <li><b>Hinwerfen</b> gibt {{GUARDS.hitTheDirt.dice}} Würfel gegen einen Fernkampfangriff; danach liegst du.</li>
    </ul>
    <p><b>Volle Abwehr</b> ist eine Haupthandlung. Sie gibt bis zum Ende der Runde Willenskraft dazu.</p>

cover:
  name: Deckung und Umgebung
  text: |
    <p>Deckung hat eine Stufe je verdecktem Viertel deines Körpers. {{label "StatusMeans" "cover"}} Bewegung beendet sie.</p>
    <p>Behindern Dunkelheit, Blendung, Rauch oder Wetter nur eine Seite, gewinnt die andere einen Punkt Edge.</p>
    <p>{{label "Tactic" "favours"}}</p>

edgeActions:
  name: Edge-Handlungen
  text: |
    <p>Jede ist der eine Boost deiner Probe und wird vor dem Wurf bezahlt.</p>
    {{list "edgeActions"}}

moreEdgeActions:
  name: Weitere Edge-Handlungen
  text: |
    {{list "moreEdgeActions"}}

elements:
  name: Niederschlag und Elemente
  text: |
    <p>Mehr Kästchen als deine Konstitution werfen dich zu Boden. Schon ein Kästchen eines Elements hinterlässt einen Status:</p>
    {{list "elements"}}
    <p>Seine Stufe sind die Nettoerfolge des Angriffs, mindestens eins.</p>
    <p>Liegt Schaden durch Kälte oder Chemikalien vor dem Widerstand über dem Wert deiner Panzerung, sinkt dieser dauerhaft um einen Punkt.</p>

blasts:
  name: Explosionen
  text: |
    <p>Niemand verteidigt sich, und Erfolge erhöhen den Schaden nicht. {{BLASTS.scatterDice}} Würfel minus Erfolge: So viele Meter geht der Wurf in eine zufällige Richtung daneben.</p>
    <p>Der Schaden sinkt vom <b>Zentrum</b> (unter einem Meter) über „{{label "Range" "close"}}“ zu „{{label "Range" "near"}}“, bis zum Radius.</p>
    <p>Wer sich noch nicht bewegt hat, darf vorher <b>wegspringen</b>: Reaktion + Athletik, je nach Zone {{signed BLASTS.avoidDice.groundZero}}, {{signed BLASTS.avoidDice.close}} oder {{signed BLASTS.avoidDice.near}}. Jeder Erfolg bringt {{BLASTS.metresPerHit}} m, dann liegst du.</p>
    <p><b>Rauch:</b> darin Geblendet II, hindurch I.</p>

statuses:
  name: Status
  text: |
    <p>Verschiedene Status addieren sich. Ein wiederholter behält die höhere Stufe und die längere Dauer.</p>
    {{list "lingering"}}

ofTheBody:
  name: Status des Körpers
  means:
    rounds: "Dauert # Runden."
  text: |
    {{list "ofTheBody"}}

ofTheMind:
  name: Status des Geistes
  means:
    rounds: "Dauert # Runden."
  text: |
    {{list "ofTheMind"}}

ofTheSenses:
  name: Status der Sinne
  text: |
    {{list "ofTheSenses"}}

ofMovement:
  name: Status der Bewegung
  text: |
    {{list "ofMovement"}}

surprise:
  name: Überraschung
  text: |
    <p>Die Ahnungslosen würfeln Reaktion + Intuition und brauchen {{HAZARDS.surprise.threshold}} Erfolge.</p>
    <p>Wer scheitert, hat in der ersten Runde keine Handlungen und gibt kein Edge aus, darf sich aber verteidigen und Schaden widerstehen.</p>

opponents:
  name: Gegner
  text: |
    <p><b>Gegner aufstellen</b> am SL-Pult setzt fertige Gegner oder eigene Schergen als Gruppe. Ein Anführer steht daneben und handelt allein.</p>
    <p><b>Werteblöcke einfügen</b> macht Schergen aus deutschem oder englischem Text. Nötig sind ein Name, die Zeile K G R S W L I C und eine Zeile mit Werten.</p>
    <p>Gedruckte Summen bleiben. Eine Zahl für den Monitor heißt: nur ein Monitor. Unverstandenes steht in den Notizen.</p>

groups:
  name: Schergengruppen
  means:
    standing: Kampffähig
    dice: Würfel
    rating: Angriffswert
  text: |
    <p>Eine Gruppe würfelt einmal Initiative und hat einen Zug. Ihre Mitglieder teilen sich einen Vorrat an Edge, der bei ihrer <b>Professionalitätsstufe</b> beginnt.</p>
    <p>Sie dürfen gemeinsam einmal angreifen. Ein Mitglied würfelt, und jedes gibt die Handlung aus.</p>
    {{table "groupAttack"}}
    <p>Jedes verteidigt sich allein.</p>

morale:
  name: Moral
  means:
    rating: Stufe
    down: Ausfälle
    result: Die Gruppe
    any: Einer
    over: "Über # %"
    never: Kämpft weiter
  text: |
    <p>Eine Gruppe bricht, wenn für ihre Professionalitätsstufe zu viele ausfallen.</p>
    {{table "morale"}}
    <p>Ein Scherge kann <b>nur einen Monitor</b> für allen Schaden haben: {{SINGLE_MONITOR.boxes}} Kästchen und die Hälfte des höheren Werts aus Konstitution und Willenskraft. Ist er voll, fällt der Scherge aus.</p>

ammunition:
  name: Munition
  means:
    type: Art
    rating: AW
    damage: Schaden
  text: |
    {{table "ammunition"}}
    <p>Der Angriffswert ändert sich auf jede Entfernung, die einen hat. Schocker sind elektrisch.</p>
    <p>Lädst du eine andere Art, gehen übrige Patronen in den Vorrat zurück.</p>

healing:
  name: Behandlung
  means:
    hits: Erfolge je Kästchen
  text: |
    <p>Würfle Biotech + Logik. Schwellenwert: {{hardestHealing}} minus die aufgerundete Essenz des Patienten. Nettoerfolge heilen.</p>
    {{table "treatments"}}
    <p><b>Erste Hilfe</b> hat eine Minute Zeit; ohne Ausrüstung {{signed TREATMENTS.firstAid.withoutKit}} Würfel. Ein <b>Medkit</b> hat eine Stunde, gibt seine Stufe dazu und kostet Vorrat.</p>
    <p>Beides hat je einen Versuch, bis neue Wunden hinzukommen. Überzähliger Schaden heilt zuerst.</p>

rest:
  name: Ruhe und Patches
  text: |
    <p><b>Eine Stunde:</b> Konstitution + Willenskraft; jeder Erfolg heilt ein Kästchen Betäubung. <b>Ein Tag:</b> doppelte Konstitution, für Körperlich. Wunden kosten dabei keine Würfel, und Erschöpft endet.</p>
    <p>Ein <b>Stim-Patch</b> nimmt Betäubung in Höhe seiner Stufe und beendet Benommen. Nach {{crashMinutes}} Minuten je Stufe kehrt sie mit einem Kästchen mehr zurück.</p>
    <p>Ein <b>Trauma-Patch</b> heilt überzähligen Schaden: die Augen eines Würfels, und ein Kästchen mehr.</p>

spells:
  name: Zauber
  text: |
    <p>Zaubern kostet eine Haupthandlung und Hexerei + Magie. Entzug folgt immer. Jeder Zauber sagt, was er schlagen muss und was jeder Nettoerfolg gibt.</p>
    <p>Eine <b>Fläche</b> reicht {{ADJUSTMENTS.radius}} m weit. Je {{ADJUSTMENTS.metresPerEnlargement}} m mehr steigt der Entzug um {{ADJUSTMENTS.drainPerEnlargement}}. Sie verschont niemanden.</p>
    <p><b>Gegenstände</b> halten Würfel dagegen: natürliche {{OBJECTS.natural}}, einfache {{OBJECTS.made}}, Hightech {{OBJECTS.highTech}}, Fahrzeuge und Drohnen {{OBJECTS.vehicle}}. Manazauber berühren sie nicht.</p>

combatSpells:
  name: Kampfzauber
  text: |
    <p>Ein <b>direkter</b> Zauber trifft auf Willenskraft + Intuition. Seine Nettoerfolge sind der Schaden, ohne Widerstand.</p>
    <p>Ein <b>indirekter</b> trifft auf Reaktion + Willenskraft. Die halbe Magie kommt zu den Nettoerfolgen, und Konstitution widersteht.</p>
    <p><b>Hochdrehen:</b> Je Kästchen mehr steigt der Entzug um {{ADJUSTMENTS.drainPerAmp}}.</p>
    <p>Für Edge ist der Angriffswert Magie + Attribut der Tradition.</p>

drain:
  name: Entzug und Aufrechterhalten
  text: |
    <p>Dem <b>Entzug</b> widerstehst du mit Willenskraft + Attribut der Tradition, ohne Abzug für Wunden. Jeder Erfolg hebt einen Punkt auf.</p>
    <p>Der Rest ist Betäubung, oder ganz körperlich, wenn er deine Magie übersteigt. Nur Ruhe heilt ihn.</p>
    <p>Jeder <b>aufrechterhaltene</b> Zauber gibt {{signed SUSTAINING.dice}} Würfel auf Handlungen, nicht auf Verteidigung und Widerstand. Fallenlassen ist frei. Wer bewusstlos wird, verliert alle.</p>

counterspelling:
  name: Antimagie
  text: |
    <p>Würfle Hexerei + Magie als Haupthandlung, auch außer der Reihe. Es gibt keinen Entzug.</p>
    <p><b>Schild:</b> Jeder Erfolg gibt allen im Umkreis von {{SUSTAINING.shieldRadius}} m einen Würfel mehr gegen Zauber, so viele Runden, wie du Magie hast.</p>
    <p><b>Bannen:</b> Ein aufrechterhaltener Zauber hält je Punkt Entzug {{SUSTAINING.dicePerDrain}} Würfel dagegen. Jeder Nettoerfolg nimmt ihm einen seiner eigenen, und ohne sie endet er.</p>

powers:
  name: Adeptenkräfte
  text: |
    <p>Adepten haben so viele <b>Kraftpunkte</b> wie Magie, Magieradepten so viele, wie sie Magie dafür widmen. Die meisten Kräfte haben Stufen, und jede zählt.</p>
    <p>Kräfte steigern ein Attribut oder eine Fertigkeit höchstens um den halben natürlichen Wert. Kampffertigkeiten kosten doppelt.</p>
    <p><b>Todeskralle</b> macht waffenlose Angriffe magisch, nach Wahl körperlich oder betäubend.</p>
    <p><b>Implantate</b> kosten Essenz. Fällt sie unter eine ganze Zahl, sinken Magie und ihr Maximum um eins.</p>

foci:
  name: Foki
  means:
    karma: Karma je Kraftstufe
    kinds: Fokus
  text: |
    {{table "foci"}}
    <p>Binde einen Fokus und aktiviere ihn mit einer Nebenhandlung. Er gibt seine Kraftstufe in Würfeln auf seine Art von Proben, doch je Probe zählt nur einer. Ein Qi-Fokus trägt stattdessen Kraftpunkte.</p>
    <p>Jeder Punkt Magie trägt {{FOCUS_LIMITS.number}} Fokus und {{FOCUS_LIMITS.force}} Kraftstufen.</p>

astral:
  name: Der Astralraum
  text: |
    <p><b>Wahrnehmen</b> ist eine Nebenhandlung: Du bist auf beiden Ebenen. <b>Projizieren</b> ist eine Haupthandlung und lässt Körper und Waffen zurück. Nach doppelter Magie in Stunden kostet jede Stunde einen Punkt Essenz.</p>
    <p><b>Angriff:</b> Astral + Willenskraft, mit Waffenfokus Nahkampf + Willenskraft. Der Schaden ist das halbe Traditionsattribut oder der des Fokus.</p>
    <p><b>Verteidigung:</b> Intuition + Logik, Schadenswiderstand mit Willenskraft. Der Verteidigungswert ist Intuition.</p>

auras:
  name: Auren
  means:
    hits: Erfolge
    shows: Zeigen
  text: |
    <p>Wirf aus dem Astralraum Astral + Intuition.</p>
    {{table "auras"}}

summoning:
  name: Herbeirufen und Verbannen
  text: |
    <p>Je eine Haupthandlung: Beschwören + Magie gegen die doppelte Kraftstufe.</p>
    <p><b>Herbeirufen:</b> Jeder Nettoerfolg ist ein Dienst, jeder Erfolg des Geistes Entzug. Deine Geister haben zusammen bis Magie × {{FORCE_PER_MAGIC}} Kraftstufen.</p>
    <p><b>Verbannen:</b> Jeder Nettoerfolg nimmt einen Dienst. Der Entzug ist doppelt.</p>
    <p>Ein <b>Dienst</b> ist eine Aufgabe, eine Kraft oder ein Kampf. Der Geist geht nach dem letzten oder nach einem Tag.</p>

spirits:
  name: Geister
  text: |
    <p>Alle Werte folgen aus Art und <b>Kraftstufe</b>. Ist sein einziger Monitor voll, ist der Geist verbannt.</p>
    <p><b>Materialisiert</b> ist er immun gegen mundane Waffen: Seine Kraftstufe zählt zum Verteidigungswert und zu den Erfolgen beim Schadenswiderstand. Zauber und magische Angriffe umgehen das.</p>
    <p><b>Astral</b> erreicht ihn keine Waffe.</p>
    <p>Je {{FORCE_PER_POWER}} Kraftstufen hat er eine optionale Kraft.</p>

spiritPowers:
  name: Kräfte der Geister
  means:
    power: Kraft
    gives: Bewirkt
  text: |
    <p>Haupthandlung: Magie + Willenskraft. Nettoerfolge sind die Stufe.</p>
    {{table "spiritPowers"}}
