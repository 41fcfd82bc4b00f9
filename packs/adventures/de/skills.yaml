# ../en/skills.yaml in German, with the same pages and buttons, in the words of lang/de. Names from compendiums stay English.

one: "Eine Person: #"
all: "Alle: #"

story:
  name: Das Wasser von Sallow Lock
  pages:
    start:
      name: Bevor es losgeht
      text: |
        <p>Ein Rätsel für zwei bis vier Leute und etwa drei Stunden. Jede Szene bringt ein, zwei Regeln im Spiel bei, also muss niemand vorher welche lesen. Nur du siehst dieses Journal.</p>
        <h2>Vorbereitung</h2>
        <ol>
        <li>Lass die Gruppe <i>Sallow Lock: für die Gruppe</i> im Journal lesen. Falls es fehlt, oder ihre Charaktere: {{call "Fehlendes hinzufügen" "importAdventure" game="skills"}}</li>
        <li>{{call "Wählen, wer wen spielt" "handOutCharacters" "skills"}}</li>
        <li>Beginne mit Szene 1. Du brauchst keine Karte.</li>
        </ol>
        <h2>So leitest du es</h2>
        <ul>
        <li>Lies die Zitate vor und frag, was sie tun. Alles andere ist für dich.</li>
        <li>Versucht jemand, was in der Szene steht, drück den Knopf, hake an, wer handelt, und drück <b>Anfordern</b>. Versuchen dürfen es alle: Die Liste sagt, wer geübt ist. Gewürfelt wird auf der Karte im Chat.</li>
        <li>Die Karte sagt, was geschieht. Zeigt sie <b>Anwenden</b>, drückt das, wer gewürfelt hat. <b>Rückgängig</b> nimmt es zurück.</li>
        <li>Für jeden anderen Plan: {{call "Wurf anfordern" "requestRoll" game="skills" actors="[]"}} Steht nichts auf dem Spiel, klappt es einfach.</li>
        <li>Eine Wendung hält die Geschichte nie an. Sie erreichen immer die nächste Szene, nur kostet es etwas. Was, steht in der Szene. Die Ideen auf der Karte brauchst du nur für andere Pläne.</li>
        <li>Notiere drei Dinge: jeden <b>Beweis</b>, ob sie den <b>Schlüssel</b> haben und ob die Schleuse <b>gewarnt</b> ist.</li>
        </ul>
        <h2>Was wirklich los ist</h2>
        <p>Im Frühjahr sollte <b>Oberst Marsh</b> vierzig Fässer Reaktorkühlmittel entsorgen. Er behielt das Geld, versenkte den Konvoi hinter der Schleuse <b>Sallow Lock</b> und schob es auf die Pilotin, <b>Junos</b> Schwester Ada. Über einen Mittelsmann ließ er <b>Mika</b> das Fahrtenbuch stehlen. Die Fässer lecken, und das ist <b>Ines'</b> Flusskrankheit.</p>
        <p>Vor zwei Tagen hat <b>Brams</b> Lehrling <b>Pip</b> sie gefunden und sitzt seither im Pumpenhaus fest. Im Morgengrauen öffnen Marshs Leute die Schleuse und spülen die Beweise flussabwärts, durch sechs Städte.</p>
        <p><i>Wen von den vieren niemand spielt,</i> der bleibt bei den Kranken an Bord. Jeder Wurf geht auch ohne ihn. <i>Mit eigenen Charakteren</i> ist einer mit Pip befreundet, ein anderer mit Ada.</p>
        <h2>Die Besetzung</h2>
        <ul>
        <li>{{call "Auntie Coin" "openSheet" (actor "characters" "Auntie Coin")}} verkauft alles, und das mit Pip tut ihr leid.</li>
        <li>{{call "Captain Lucan Reeve" "openSheet" (actor "characters" "Captain Lucan Reeve")}} sperrt für Marsh die Straße und weiß nicht, warum.</li>
        <li>{{call "Sergeant Brask" "openSheet" (actor "characters" "Sergeant Brask")}} soll die Schleuse öffnen. Er hält die Fässer für leer.</li>
        <li>{{call "Inspector Thale" "openSheet" (actor "characters" "Inspector Thale")}} hat nie an Adas Schuld geglaubt.</li>
        </ul>
    skiff:
      name: 1. Der leere Kahn
      text: |
        <p><i>Zeigt {{rules "table" "den Wurf"}} und {{rules "help" "Hilfe"}}.</i></p>
        <blockquote><p>Abenddämmerung in Reed Landing. Das Klinikschiff hat dreißig Betten und vierzig Kranke, und Pip, flussaufwärts unterwegs nach Ersatzteilen, ist seit zwei Tagen überfällig. Da treibt ein Kahn um die Biegung und dreht sich langsam, ohne jemanden am Ruder. Es ist Pips. In einer Minute geht er über das Wehr. Was tut ihr?</p></blockquote>
        <h2>Den Kahn abfangen</h2>
        <p>Frag, was sie tun und was sie damit wollen: ihre <b>Aufgabe</b> und ihre <b>Absicht</b>.</p>
        <p>{{one "Acrobatics" task="In den Kahn springen" intent="Ihn vor dem Wehr retten"}}</p>
        <ul>
        <li><b>Erfolg:</b> Sie haben den Kahn und Pips Werkzeugtasche.</li>
        <li><b>Wendung:</b> Sie haben die Tasche, aber der Kahn stürzt hinab, und die halbe Stadt kommt gaffen.</li>
        <li><b>Mit Zustand, Bonus oder Fortschritt:</b> Die Karte nennt ihn, und wer gewürfelt hat, drückt <b>Anwenden</b>. Spätere Dialoge erinnern daran, wenn er zählt.</li>
        </ul>
        <blockquote><p>In der Tasche liegen ein Glas mit blau schimmerndem Wasser, eine Quittung aus Auntie Coins Teehaus über „einen Schlüssel, gebraucht“ und ein Zettel von Pip: „Nicht die Brunnen. Sagt es der Ärztin. Gehe zurück, die Nummern holen.“</p></blockquote>
        <h2>Gemeinsam das Wasser prüfen</h2>
        <p>{{one "Chemistry" task="Das Wasser im Glas prüfen" intent="Herausfinden, was die Leute krank macht"}}</p>
        <p>Nach dem Wurf und <b>bevor du sagst, was sie erfahren</b>, lass jemand anderen erzählen, wie er hilft, und auf dieser Karte <b>Helfen</b> drücken. Ein höherer Würfel als der eigentliche gibt +1, und die Karte zeigt das neue Ergebnis. <b>Anwenden</b> kommt zuletzt.</p>
        <ul>
        <li><b>Erfolg:</b> Es ist militärisches Reaktorkühlmittel. Nur eine Ladung kam je diesen Fluss herauf, in dem verschollenen Konvoi, für den Junos Schwester Ada im Gefängnis sitzt. Der Test ist ein <b>Beweis</b>.</li>
        <li><b>Wendung:</b> Sie erfahren dasselbe, aber der Test verbraucht die Probe und beweist anderen nichts.</li>
        </ul>
        <p><b>Weiter:</b> Die Quittung führt zu Szene 2. Fahren sie gleich flussaufwärts, spiel Szene 3, und ihnen fehlt der Schlüssel.</p>
    tea:
      name: 2. Tee bei Auntie Coin
      text: |
        <p><i>Zeigt {{rules "contests" "Wettstreite"}} und {{rules "flaws" "Schwächen"}}.</i></p>
        <blockquote><p>Das Teehaus steht auf Stelzen, und durch den Boden wird allerlei heraufgereicht. Auntie Coin hat euch eingeschenkt, bevor ihr klopft. „Das Kind hat einen Schlüssel gekauft“, sagt sie. „Ich habe den Zwilling. Ich habe auch ein sehr schlechtes Gedächtnis, und die Behandlung ist teuer.“</p></blockquote>
        <p><b>Was wirklich los ist:</b> Der Schlüssel öffnet das Pumpenhaus von Sallow Lock. Soldaten haben Pip dorthin gebracht und ihr Frühstück für die Zeit vor Sonnenaufgang bestellt. So viel erzählt sie in jedem Fall. Im Wettstreit geht es um den Schlüssel und seinen Preis.</p>
        <h2>Feilschen</h2>
        <ol>
        <li>Drück {{call "Auntie Coin beginnt einen Wettstreit" "challenge" (actor "characters" "Auntie Coin") "" skill="Negotiation" task="Einen Preis für den Schlüssel nennen" intent="Einen Gefallen guthaben"}}, wähle unter <b>Gegner</b>, wer für die Gruppe spricht, und würfle.</li>
        <li>Diese Person drückt <b>Antworten</b> und wählt eine Fertigkeit, die zu ihren Worten passt, etwa Charm, Scrounging oder Black Market. Danach kann ihr jemand <b>helfen</b>.</li>
        <li>Nach einem <b>Teilsieg</b> wählt die unterlegene Seite auf der Karte einen Haken: du, wenn Coin verloren hat. Erzählt gemeinsam, was er bedeutet.</li>
        </ol>
        <ul>
        <li><b>Die Gruppe siegt:</b> Der <b>Schlüssel</b> ist ein Geschenk. Coin verrät dazu, dass ein Oberst Marsh sie dafür bezahlt hat, das Fahrtenbuch des Konvois stehlen zu lassen: Mikas letzter Bruch. Sie gibt ihnen seinen Beleg: ein <b>Beweis</b>.</li>
        <li><b>Coin siegt:</b> Sie bekommen den <b>Schlüssel</b> und schulden ihr eine Fracht, ohne Fragen.</li>
        <li><b>Gleichstand:</b> Kein Schlüssel, keine Schuld. Oder man drückt <b>Wegen einer Schwäche nachgeben</b>: Coin siegt, und es gibt einen Legendenwürfel.</li>
        </ul>
        <h2>Eine Schwäche locken</h2>
        <blockquote><p>Als ihr aufsteht, setzt sich ein Mann im nassen Armeemantel an den Nebentisch. Er legt eine versiegelte Depeschentasche neben seine Tasse und schimpft laut darüber, dass die Kranken gute Schiffe belegen.</p></blockquote>
        <p>Sag: „Wenn euch hier eine Schwäche in Schwierigkeiten bringt, gibt es einen Legendenwürfel.“ Nosy, Hot-Headed, Soft Touch und Glory Hound passen alle. Man klickt die <b>Schwäche</b> auf dem Bogen an, wählt <b>Ohne dass ein Wurf anstand</b>, erzählt und wendet die Karte an.</p>
        <p><b>Die Wendung:</b> Er ist Marshs Kurier. Sie sehen seinen Befehl, „Schleuse bei Tagesanbruch öffnen“, aber er entkommt. Die Schleuse ist <b>gewarnt</b>. Beißt niemand an, trinkt er aus und geht.</p>
        <p><b>Weiter:</b> Der Weg zur Schleuse ist Szene 3.</p>
    causeway:
      name: 3. Der Damm
      text: |
        <p><i>Zeigt {{rules "tricks" "Tricks"}} und {{rules "conditions" "Zustände"}}.</i></p>
        <blockquote><p>Lange nach Mitternacht, im alten Lieferwagen der Klinik, auf der einzigen Straße durchs Moor. Zwei Laster stehen quer, die Lücke dazwischen etwas schmaler, als euch lieb wäre. Ein Mann in makelloser Fliegerjacke schlendert ins Scheinwerferlicht. „Die Straße ist leider gesperrt. Ist das eine Okafor? Ich hoffe doch, Sie lenken besser als Ihre Schwester.“</p></blockquote>
        <p><b>Was wirklich los ist:</b> Captain Reeve glaubt an eine Quarantäne. Er ist eitel, aber kein Giftmischer. Ist Juno nicht dabei, lass seine letzten beiden Sätze weg.</p>
        <h2>Vorbeikommen</h2>
        <p>Sag: „Ein passender Trick gelingt ohne Wurf, wenn ihr einen Legendenwürfel zahlt.“ Man klickt den <b>Trick</b> auf dem Bogen an und zahlt oder würfelt. Junos <i>Thread the Needle</i> nimmt die Lücke, und Mikas <i>Stolen Passcodes</i> schickt Reeve neue Befehle. Sonst:</p>
        <ul>
        <li>{{one "Trucks" task="Durch die Lücke fahren" intent="Reeve abhängen"}}</li>
        <li>{{one "Charm" task="Reeve sagen, was er da bewacht" intent="Durchgewinkt werden" longShot=true}} ist ein {{rules "longShots" "Wagnis"}}. Zeigen sie ihm einen <b>Beweis</b>, nimm in der Anforderung das Häkchen bei <b>Wagnis</b> heraus.</li>
        </ul>
        <p><b>Erfolg:</b> Sie sind durch. <b>Wendung:</b> Sie sind durch, aber er funkt voraus, und die Schleuse ist <b>gewarnt</b>.</p>
        <h2>Die letzte Meile</h2>
        <blockquote><p>Hinter den Lastern ist die Straße aufgerissen. Eine Meile zu Fuß, knietief im Schlamm, und der Himmel ist schon nicht mehr ganz schwarz.</p></blockquote>
        <p>{{all "Running" task="Zu Fuß durchs Moor" intent="Die Schleuse vor dem Morgen erreichen"}}</p>
        <ul>
        <li><b>Erfolg:</b> Sie kommen mit allem an, was sie tragen.</li>
        <li><b>Wendung:</b> Sie kommen an, aber der Schlamm behält etwas. Frag sie, was.</li>
        </ul>
        <p>Vielleicht ist jetzt jemand <b>Außer Atem</b>, was Nachteil auf körperliche Würfe gibt. Drei solche leichten Zustände werden zu einem schweren. Biete an: Wer will, setzt den nächsten Wurf im Schilf aus und drückt auf dem Bogen neben dem Zustand <b>Erholen</b>.</p>
        <p><b>Weiter:</b> Szene 4, wie auch immer die Würfel fielen.</p>
    lock:
      name: 4. Sallow Lock
      text: |
        <p><i>Zeigt {{rules "linkedTests" "Vorbereitungen"}} und {{rules "goal" "Ziele"}} und nutzt den Rest.</i></p>
        <blockquote><p>Das Becken hinter der Schleuse glimmt blau. Unter Wasser könnt ihr die Dächer von fünf Lastern zählen. Im Pumpenhaus klopft jemand langsam an ein Rohr. Auf dem Tor sieht ein sehr großer Sergeant auf die Uhr, isst sein Brot auf und legt beide Hände ans Schleusenrad.</p></blockquote>
        <p>Drei Dinge sind zu tun, in beliebiger Folge. Lass alle eines übernehmen, bevor jemand ein zweites nimmt. Ist die Schleuse <b>gewarnt</b>, hat ihr erster Wurf hier <b>Nachteil</b>: Stell das in deiner Anforderung unter <b>Situation</b> ein, oder lass es beim Antworten im Wettstreit anhaken.</p>
        <p>Sag: „Dient das eurem Ziel, wählt beim Würfeln <b>Verfolgt das Ziel</b>. Einmal am Abend gibt das einen Legendenwürfel.“</p>
        <h2>Pip befreien</h2>
        <p>Der <b>Schlüssel</b> öffnet die Tür. Ohne ihn: {{one "Lockpicking" task="Das Pumpenhaus öffnen" intent="Ungehört zu Pip gelangen"}} Bei einer Wendung geht sie laut auf, und Pip zu versorgen hat Nachteil, denn ein Posten naht.</p>
        <p>Pip hat von dem Wasser getrunken. Ines' <i>Not on My Shift</i> passt, oder {{one "First Aid" task="Pip versorgen" intent="Pip ansprechbar machen"}}</p>
        <p><b>Erfolg:</b> Pip sagt die Nummern der Fässer auf, alle an Marsh ausgegeben: ein <b>Beweis</b>. <b>Wendung:</b> Pip überlebt, muss aber getragen werden und schläft zwei Tage.</p>
        <h2>Brask aufhalten</h2>
        <p>Jemand kann ihn zuerst ablenken: {{one "Deception" task="Den Sergeant ablenken" intent="Jemandem eine Gelegenheit verschaffen"}} Wähle in diesem Dialog unter <b>Vorbereitung für</b>, wem das nützt. Die Karte bietet dann <b>Ausführung würfeln</b> an, um Brask mit einer frei gewählten Fertigkeit vom Tor zu holen. Ihr Erfolg ist ein Sieg.</p>
        <p>Oder sie stellen sich ihm: {{call "Brask beginnt einen Wettstreit" "challenge" (actor "characters" "Sergeant Brask") "" skill="Brawling" task="Das Schleusenrad halten" intent="Pünktlich öffnen"}} Auch Worte können auf Fäuste antworten. Fliegen die Fäuste, bringt <b>Zustand vergeben</b> auf der Karte die unterlegene Seite Außer Atem.</p>
        <p><b>Die Gruppe siegt:</b> Er setzt sich und fragt, ob ein Zeuge seine Pension behält. Das ist ein <b>Beweis</b>. <b>Sonst:</b> Er hat die Schleuse halb offen, als er das blaue Wasser sieht und aufhört.</p>
        <h2>Das Fluttor schließen</h2>
        <p>Das alte Tor würde das Becken für immer abdichten, aber sein Motor ist seit Jahren tot. Brams <i>Percussive Maintenance</i> passt, oder {{one "Engine Repair" task="Den Motor des Fluttors starten" intent="Das Becken abdichten"}} Ist die Schleuse halb offen, hake <b>Wagnis</b> an.</p>
        <p><b>Erfolg:</b> Der Fluss bleibt sauber. <b>Wendung:</b> Das Tor fällt zu spät, und ein Fass treibt auf Reed Landing zu.</p>
        <p><b>Weiter:</b> Szene 5, wenn alle drei gespielt sind.</p>
    dawn:
      name: 5. Morgengrauen
      text: |
        <p><i>Zeigt, wie eine Spielsitzung endet.</i></p>
        <blockquote><p>Ein Polizeiboot schiebt sich aus dem Nebel. Die Frau im Bug mustert die Laster, den Sergeant und jeden von euch und schlägt ein fast volles Notizbuch auf. „Inspector Thale. Ich stelle seit dem Frühjahr die falschen Fragen. Was haben Sie?“</p></blockquote>
        <p>Lass alle ihr eine Sache zeigen oder erzählen. Niemand würfelt. Es gab vier <b>Beweise</b>: das geprüfte Wasser, den Beleg, Pips Nummern und Brasks Aussage.</p>
        <ul>
        <li><b>Zwei oder mehr:</b> Marsh wird beim Frühstück verhaftet. Ada ist zum Wochenende frei.</li>
        <li><b>Weniger:</b> Die Fässer entlasten Ada, aber nichts führt zu Marsh, und er kennt jetzt ihre Namen.</li>
        </ul>
        <h2>Die Spielsitzung beenden</h2>
        <ol>
        <li>Alle wenden ihre letzten Karten an und ruhen sich einen Tag aus. Wer einen Zustand hat, erzählt wie, und drückt auf dem Bogen <b>Erholen</b>.</li>
        <li>Charaktere wachsen durch neue Tricks. Zieh {{link "tricks" "Pit Stop"}}, {{link "tricks" "Voice in the Static"}} oder einen anderen aus dem Kompendium auf den Bogen von jemandem, der ihn verdient hat, oder auf dessen Namen am SL-Pult.</li>
        <li>{{call "Spielsitzung beenden" "endSession"}} gibt allen einen Legendenwürfel und schreibt den Abend in die Chronik.</li>
        <li>{{call "Chronik öffnen" "openChronicle"}} und die beste Zeile vorlesen.</li>
        </ol>
        <h2>Beim nächsten Mal</h2>
        <p>Es waren vierzig Fässer, und die Taucher finden einunddreißig. Auntie Coin hat eine Fracht zu vergeben, und die ist ziemlich schwer. Von hier an hat das {{call "SL-Pult" "openDesk"}} die Knöpfe, die du brauchst.</p>

handout:
  name: "Sallow Lock: für die Gruppe"
  pages:
    welcome:
      name: Heute Abend
      text: |
        <blockquote><p>Seit dem Frühjahr werden die Städte am Sallow krank, und niemand in Uniform will wissen, warum. Damals verschwand flussaufwärts ein Armeekonvoi, und seine Pilotin Ada kam dafür ins Gefängnis. Ihr seid die Besatzung des Klinikschiffs in Reed Landing. Vor zwei Tagen ist Pip, der Lehrling, flussaufwärts gefahren, um Ersatzteile zu holen.</p></blockquote>
        <h2>So spielst du</h2>
        <ol>
        <li>Öffne deinen Bogen in der Liste der Akteure. Lies dein Ziel, deinen Trick und deine Schwächen.</li>
        <li>Sag, was du tust und was du damit willst.</li>
        <li>Fordert die SL einen Wurf an, drück deinen Knopf auf der Karte im Chat und dann Enter. Du kannst alles versuchen, mit der Fertigkeit oder ohne.</li>
        <li>Ein <b>Erfolg</b> bringt dir, was du wolltest. Eine <b>Wendung</b> macht es spannender. Zeigt die Karte <b>Anwenden</b>, drück es.</li>
        </ol>
        <h2>Gut zu wissen</h2>
        <ul>
        <li>Drück {{rules "help" "Helfen"}} auf einer fremden Karte, um mit anzupacken, bevor sie angewendet wird.</li>
        <li>Ein {{rules "legendDice" "Legendenwürfel"}} gibt einem Wurf Vorteil oder lässt deinen {{rules "tricks" "Trick"}} ohne Wurf gelingen. Gib sie aus: Es kommen neue.</li>
        <li>Klick eine {{rules "flaws" "Schwäche"}} an, um dir absichtlich Ärger einzuhandeln und einen zu verdienen.</li>
        </ul>
