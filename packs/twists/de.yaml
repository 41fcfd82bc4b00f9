# Twist ideas in German, in the order of en.yaml. They are retold, not translated word for word.

twists: Wendungen

general:
  failure:
    - Der Augenblick verstreicht, und er gehört nicht zu denen, die wiederkommen.
    - Jemand anderes war schneller und hat nichts übrig gelassen.
    - Im falschen Moment schlägt eine alte Gewohnheit durch, und die Chance ist vertan.
    - Alles hing an einem Versprechen, und das Versprechen wird gebrochen.
    - Ein Herzschlag des Zögerns genügt, und die Tür fällt ins Schloss.
  strings:
    - Es geht gut aus, aber die Zeche zahlt ein Freund.
    - Es gelingt, ausgerechnet vor den Augen dessen, der es nie hätte sehen dürfen.
    - Ohne eine Lüge geht es nicht, und die Lüge will gefüttert werden.
    - Am Ende fügt sich alles, nur Stunden später als versprochen.
    - Der Weg ist frei, doch etwas Liebgewonnenes muss zurückbleiben.
  factor:
    - Ein Gesicht von früher taucht auf, und ein Zufall ist das nicht.
    - Neue Befehle treffen ein, und sie besagen das Gegenteil der alten.
    - Im ganzen Viertel gehen auf einen Schlag die Lichter aus.
    - Ein Anruf von zu Hause kommt, und er duldet keinen Aufschub.
    - Eine Rivalin tritt lächelnd dazu und nimmt allen die Sache aus der Hand.
  majorFailure:
    - Alles fliegt vor aller Augen auseinander, und jeder weiß, wer schuld ist.
    - Die Chance ist dahin, und mit ihr das Vertrauen des letzten Verbündeten.
  majorStrings:
    - Es ist vollbracht, um den Preis eines Schwurs, der ewig halten sollte.
    - Der Tag ist gerettet, doch jemand, der nur helfen wollte, kehrt nicht heim.
  majorFactor:
    - Die Sirenen heulen los, alle zugleich, und die Waffenruhe ist vorbei.
    - Eine enge Vertraute berichtet schon die ganze Zeit an die Gegenseite.

academia:
  failure:
    - Die eine Seite, auf die es ankommt, wurde vor Jahren sauber herausgetrennt.
    - Der Gedankengang ist makellos, nur ist seine Quelle eine Fälschung.
    - Die einzige lebende Koryphäe nimmt die Frage übel und beendet das Thema.
    - Die Akten sind seit heute Morgen gesperrt, für die nächsten fünfzig Jahre.
  strings:
    - Die Antwort findet sich, und sie befleckt einen Namen, der hier heilig ist.
    - Ein alter Lehrer liefert das fehlende Stück und will dafür den ganzen Ruhm.
    - Das Argument trägt, nützt der Gegenseite aber ebenso sehr.
    - Die richtige Quelle liegt in einer Sammlung, die jeden Leser meldet.
  factor:
    - Eine Randnotiz in vertrauter Handschrift stellt die ganze Frage auf den Kopf.
    - Ein Erlass macht das Thema über Nacht zur Staatsangelegenheit.
    - Ein Kollege meldet sich zuerst zu Wort, laut und falsch, und man glaubt ihm.
    - Es gibt zwei amtliche Fassungen, und jede hat bewaffnete Anhänger.
  majorFailure:
    - Die Blamage wird überall zitiert, und die Fachwelt schließt ihre Türen.
    - Das letzte Original zerfällt unter den Fingern, und sein Wissen wird zu Staub.
  majorStrings:
    - Der Beweis ist lückenlos, und schon ihn zu kennen gilt als Hochverrat.
    - Die These setzt sich durch und ruiniert die Lehrerin, der sie zu verdanken ist.
  majorFactor:
    - Die Zensur rückt an, mit einer Namensliste und einem Lastwagen für die Papiere.
    - Der Vertrag, auf dem der Frieden ruht, wurde nie unterschrieben.

appliedSciences:
  failure:
    - Die Pläne zeigen, was bezahlt wurde, und nicht, was gebaut wurde.
    - Ein Haarriss zieht sich durch das eine Teil, das niemand mehr herstellt.
    - Zwei Tabellen, zwei Maßeinheiten, und das Material ist schon zugeschnitten.
    - Der Probelauf verschlingt alles, was für den Ernstfall gedacht war.
  strings:
    - Es läuft, solange jemand danebensteht und die Hand am Schalter lässt.
    - Die Lösung taugt, frisst aber den Strom des ganzen Blocks.
    - Es funktioniert genau einmal, ganz wunderbar, und schmilzt.
    - Die Rechnung geht auf, dank eines Entwurfs, der dem Militär gehört.
  factor:
    - Hinter der Verkleidung sitzt eine zweite Anlage, die in keinem Plan steht.
    - Eine Prüferin erscheint mit Klemmbrett und versiegelt das ganze Gelände.
    - Der totgeglaubte Konstrukteur taucht auf und fleht alle an, aufzuhören.
    - Tief unten beginnt etwas zu summen, und sämtliche Zeiger schlagen aus.
  majorFailure:
    - Eine Stütze knickt ein, dann die nächste, dann kommt alles herunter.
    - Der Blitz ist meilenweit zu sehen, und zu bergen bleibt nichts.
  majorStrings:
    - Es läuft, und es lässt sich nie wieder abschalten.
    - Der Entwurf ist ein Triumph, und binnen einer Woche hat der Feind eine Kopie.
  majorFactor:
    - Der Fehler ist Absicht, und er steckt in jedem je gelieferten Stück.
    - Eine ruhige Stimme vom Band beginnt, von dreihundert abwärts zu zählen.

athletics:
  failure:
    - Der Halt bricht weg und reißt den einzigen Weg mit sich.
    - Ein Riemen verhakt sich für drei Sekunden, und mehr Zeit gab es nicht.
    - Eine Handbreit fehlt, und die Gelegenheit gleitet außer Reichweite.
    - Der Körper streikt, und als er wieder gehorcht, ist alles vorbei.
  strings:
    - Geschafft, aber unterwegs ist etwas Wichtiges aus der Tasche gerutscht.
    - Das Kunststück gelingt, mit einem Krach, nach dem sich alle umdrehen.
    - Einer kommt durch, doch für die anderen führt kein Weg hinterher.
    - Es klappt, und zurück bleibt ein Fetzen Ärmel mit eingesticktem Namen.
  factor:
    - Auf halbem Weg ertönt ein Hilferuf, aus der entgegengesetzten Richtung.
    - Das Wetter schlägt um, und im Nu ist alles glatt wie Schmierseife.
    - Ein Scheinwerfer flammt auf, und eine höfliche Stimme rät zum Stillhalten.
    - Noch jemand nimmt denselben Weg und ist genauso erschrocken.
  majorFailure:
    - Der Sturz ist tief und endet dort, wo keine Hilfe hinkommt.
    - Alles gibt auf einmal nach und begräbt den Weg samt der Ausrüstung.
  majorStrings:
    - Es gelingt, aber nur, weil die Hand etwas Unersetzliches loslässt.
    - Das Unmögliche glückt und endet allein und entkräftet mitten unter Feinden.
  majorFactor:
    - Der Boden bebt in langsamem Takt, und vierzig Tonnen Stahl biegen um die Ecke.
    - Mit einem langen Ächzen beginnt sich alles ringsum zu neigen.

combat:
  failure:
    - Die Waffe schlittert über den Boden davon, und mit ihr die Gelegenheit.
    - Der Gegner weicht zurück, schlägt eine Tür zu und ist fort.
    - Es war eine Finte, und die eigentliche Beute wird längst weggeschafft.
    - Ein Unbeteiligter stolpert dazwischen, und die Rücksicht kostet den Sieg.
  strings:
    - Der Gegner geht zu Boden, und zu Bruch geht das, worum gekämpft wurde.
    - Es geht schnell, aber nicht leise, und schon poltern Stiefel heran.
    - Der Kampf ist gewonnen, und der Verlierer hat eine große, nachtragende Familie.
    - Der Treffer sitzt, doch die Waffe ist danach nie mehr zu gebrauchen.
  factor:
    - Ein Helm fällt, und das Gesicht darunter gehört einem alten Freund.
    - Eine dritte Partei mischt mit, die mit beiden Seiten eine Rechnung offen hat.
    - Etwas birst, und der Qualm wird so dicht, dass an Kampf nicht zu denken ist.
    - Der Gegner lässt alles fallen und ruft ein Angebot, das aufhorchen lässt.
  majorFailure:
    - Die Welt wird schwarz und kehrt mit verriegelter Tür und ohne Fenster zurück.
    - Der Angriff trifft mit voller Wucht, nur leider den Falschen.
  majorStrings:
    - Der Gegner fällt vor laufender Kamera und ist am Morgen ein Märtyrer.
    - Die Stellung hält, doch beim Rückzug verschleppt der Feind eine Kameradin.
  majorFactor:
    - Die Wand bricht ein, und eine Kampfmaschine bückt sich, um durchs Loch zu sehen.
    - Die ersten Granaten schlagen ein, und den Schützen ist egal, wer hier gewinnt.

computers:
  failure:
    - Das System sperrt sich, und der einzige Schlüssel liegt am anderen Ende der Welt.
    - Von der einen Platine, auf die es ankam, steigt ein dünner Rauchfaden auf.
    - Die Daten sind alle da, und jedes Byte ist mit Nullen überschrieben.
    - Bei neunundneunzig Prozent reißt die Verbindung ab, und zwar für immer.
  strings:
    - Es klappt, und das Protokoll vermerkt genau, wer, wo und wann.
    - Das System gehorcht und schickt still eine Kopie an eine unbekannte Adresse.
    - Es gelingt mit dem Zugang einer Freundin, die das wird erklären müssen.
    - Der Befehl geht durch und legt alles lahm, was an derselben Leitung hängt.
  factor:
    - Jemand anderes ist schon im System und tippt einen Gruß.
    - Ein Notruf bricht auf allen Kanälen herein und übertönt alles andere.
    - Das Gerät startet ungefragt neu und meldet sich unter fremder Flagge.
    - Unter der Software läuft etwas viel Älteres, und es ist gerade aufgewacht.
  majorFailure:
    - Die Spur wird zurückverfolgt, und jedes Gerät der Gruppe wird leer geräumt.
    - Der Absturz springt von Schirm zu Schirm, bis der ganze Stützpunkt blind ist.
  majorStrings:
    - Der Zugang steht offen, in beide Richtungen, und lässt sich nicht mehr schließen.
    - Es gelingt und reißt das Netz des Krankenhauses mit in den Abgrund.
  majorFactor:
    - Jedes automatische Geschütz auf dem Gelände vergisst, wer seine Freunde sind.
    - Ein Angriffsbefehl läuft über den Schirm, für heute, mit diesen Koordinaten.

investigation:
  failure:
    - Die Putzkolonne war schon da, und sie war sehr gründlich.
    - Stunden geduldiger Arbeit enden in einer Sackgasse, die jemand angelegt hat.
    - Ein unachtsamer Griff zerstört genau das, was weitergeführt hätte.
    - Die Gegenseite riecht den Braten und ist am Abend mit allem verschwunden.
  strings:
    - Die Wahrheit kommt ans Licht, und sie zeigt auf einen Freund.
    - Die Mühe lohnt sich, hinterlässt aber Spuren, denen ein Kind folgen könnte.
    - Da ist es endlich, beschafft auf eine Art, die kein Gericht gelten lässt.
    - Eine wachsame Nachbarin hilft weiter und möchte ihr Schweigen bezahlt haben.
  factor:
    - Die Behörden rücken an, sperren alles ab und nehmen Personalien auf.
    - Statt einer Antwort findet sich eine Leiche, und sie ist noch warm.
    - Im Staub liegt ein Foto der Gruppe, aufgenommen gestern.
    - Eine Fremde arbeitet am selben Fall und zieht gerade mit der besten Spur ab.
  majorFailure:
    - Alle Indizien passen zusammen, und ein Unschuldiger wird in Ketten abgeführt.
    - Es war von Anfang an ein Köder, und die Tür wird von außen verriegelt.
  majorStrings:
    - Das Geheimnis ist gelüftet, und die einzige Zeugin büßt noch in der Nacht dafür.
    - Der Beweis ist erbracht, und er belastet den, der die Befehle unterschreibt.
  majorFactor:
    - Für genau diese Tat ergeht ein Steckbrief, und er zeigt, wer hier ermittelt.
    - Das war nur die Generalprobe, und heute Nacht wird es ernst.

maintenance:
  failure:
    - Der letzte Bolzen reißt bündig ab, und jetzt hilft nur noch das Werk.
    - Auf der Kiste steht die richtige Nummer, und drin liegt das falsche Teil.
    - Unter dem Lack ist nichts als Rost, durch und durch.
    - Der Fehler versteckt sich, bis das Werkzeug verstaut und die Zeit um ist.
  strings:
    - Es läuft wieder, mit Teilen einer Maschine, die morgen jemand anderes braucht.
    - Die Arbeit ist getan, und das Ding heult jetzt bis ins nächste Tal.
    - Alles funktioniert, bis auf den Rückwärtsgang.
    - Im Morgengrauen ist es geschafft, das Lager leer und drei Schrauben übrig.
  factor:
    - Für Verschleiß ist der Schaden zu ordentlich, und die Feilspuren sind frisch.
    - Tief im Gehäuse klebt ein Päckchen, das jemand bald vermissen wird.
    - Die Seriennummer gehört zu einer Maschine, die mit Mann und Maus verschollen ist.
    - Der Alarm schrillt, und alles muss ausrücken, wie es gerade ist.
  majorFailure:
    - Ein Funke findet den Treibstoff, und die Werkstatt brennt mit allem darin aus.
    - Der Rahmen reißt der Länge nach, und eine stolze Maschine ist nur noch Schrott.
  majorStrings:
    - Einen Einsatz hält es noch, und auch den nur mit überbrückten Sicherungen.
    - Die Maschine lebt, und jede andere in der Halle wurde dafür ausgeschlachtet.
  majorFactor:
    - Die Maschine fährt hoch und setzt sich in Bewegung, und niemand sitzt am Steuer.
    - Dasselbe schadhafte Teil steckt in jeder Einheit, die heute früh ausgerückt ist.

medicine:
  failure:
    - Alle Anzeichen haben getäuscht, und für das richtige Mittel ist es zu spät.
    - Die Ampullen sind gestreckt, eine wie die andere.
    - Der Patient hat genug und lässt sich weder anfassen noch befragen.
    - Hier ist nichts mehr auszurichten, und die nächste Klinik liegt Tage entfernt.
  strings:
    - Es hilft, und es kostet die letzten Vorräte.
    - Der Fall ist im Griff, aber er ist meldepflichtig.
    - Das Mittel ist das richtige, und man kommt nur schwer wieder davon los.
    - Alles geht gut, sofern drei Tage lang niemand verlegt wird.
  factor:
    - Die Untersuchung fördert etwas zutage, das kein Arzt dort eingesetzt hat.
    - Ein zweiter Fall kommt zur Tür herein, dann ein dritter, und alle gleichen sich.
    - Die Familie rückt mit einem eigenen Heiler an und versperrt die Tür.
    - Im Fieber fällt ein Name, der alles ändert.
  majorFailure:
    - Der Schaden bleibt, und in der Akte steht, wessen Entscheidung es war.
    - Die Behandlung nährt genau das, was sie aufhalten sollte.
  majorStrings:
    - Ein Leben ist gerettet, mit der Dosis, die für ein anderes bestimmt war.
    - Der Körper kommt durch, die Erinnerung an ganze Jahre nicht.
  majorFactor:
    - Es ist ansteckend, und Soldaten riegeln bereits die Ausgänge ab.
    - Diese Krankheit stammt aus einem Labor, und zwar aus einem der eigenen Seite.

physicalSciences:
  failure:
    - Ein einziger Daumenabdruck verdirbt die einzige Probe.
    - Die Geräte waren falsch geeicht, und das Ereignis wiederholt sich nicht.
    - Die Messwerte passen zu zwei gegensätzlichen Antworten, und dabei bleibt es.
    - Die Vorhersage stimmt aufs Haar und kommt eine Stunde zu spät.
  strings:
    - Das Ergebnis ist eindeutig, und das beste Messgerät ist dafür durchgebrannt.
    - Die Theorie stimmt, doch von den Verantwortlichen will sie niemand glauben.
    - Die Antwort ist ein Vermögen wert, und ein Assistent hat schon telefoniert.
    - Es gelingt, mit einem Gestank, der das Gebäude für eine Woche räumt.
  factor:
    - Unter dem Rauschen liegt ein Muster, wie die Natur keines hervorbringt.
    - Eine Konzernanwältin erscheint und beansprucht Fundort, Proben und Notizen.
    - Der Zeiger verlässt die Skala, und mit dem Versuch hat das nichts zu tun.
    - Etwas in der Probe lebt, und es gedeiht prächtig.
  majorFailure:
    - Die Reaktion geht durch, und eine Generation lang wird hier niemand arbeiten.
    - Laut den Zahlen besteht keine Gefahr, und Hunderte verlassen sich darauf.
  majorStrings:
    - Der Durchbruch ist echt, und am besten taugt er als Waffe.
    - Der Nachweis ist erbracht, und das Dosimeter steht weit im roten Bereich.
  majorFactor:
    - Alle Vögel fliegen zugleich auf, und dann gerät der Boden in Bewegung.
    - Die Daten zeigen etwas ganz anderes, und es ist in neun Stunden hier.

resources:
  failure:
    - Das letzte Stück ging vor zehn Minuten weg, an einen wohlbekannten Rivalen.
    - Die Rollläden sind unten, und die Nachbarn haben nie von dem Laden gehört.
    - Eine alte Schuld kommt ans Licht, und in dieser Stadt gibt niemand mehr Kredit.
    - Die oberste Lage ist echt, der Rest ist Sand und der Händler über alle Berge.
  strings:
    - Es kostet nur einen kleinen Gefallen, Näheres folgt.
    - Die Ware kommt, und der Name des rechtmäßigen Besitzers steht noch darauf.
    - Es ist zu haben, aber nur zusammen mit dem nutzlosen Neffen der Händlerin.
    - Der Handel gilt, und ein Andenken bleibt als Pfand auf dem Tresen.
  factor:
    - Die Armee beschlagnahmt den gesamten Bestand und lässt eine Quittung da.
    - Mitten in den Handschlag platzt eine Razzia.
    - Der Lieferant hat nichts zu bieten und fleht, ihn aus der Stadt zu schmuggeln.
    - Ein Gerücht vom Krieg fegt bis zum Mittag alle Regale leer.
  majorFailure:
    - Das Geld ist weg, alles, auch der geliehene Teil.
    - Der Verkäufer ist ein Spitzel, und über Nacht fliegt das ganze Netz auf.
  majorStrings:
    - Alles wird geliefert, und das Syndikat betrachtet die Gruppe nun als Eigentum.
    - Die Ware trifft ein, und einem ganzen Dorf fehlt sie nun für den Winter.
  majorFactor:
    - Eine Blockade sperrt alle Wege, und für die Vorräte der Gruppe würde man nun töten.
    - Geliefert wird die falsche Kiste, und zwei Armeen suchen nach ihr.

social:
  failure:
    - Eine harmlose Bemerkung trifft eine alte Wunde, und das Gespräch ist beendet.
    - Die Antwort ist ein warmes Lächeln, ein fester Händedruck und ein endgültiges Nein.
    - Vor einer Stunde hat jemand die bessere Geschichte erzählt, und das Urteil steht.
    - Eine Kleinigkeit klingt falsch, und in allen Gesichtern gehen die Läden herunter.
  strings:
    - Es läuft gut, so gut, dass es für etwas Persönlicheres gehalten wird.
    - Die Antwort lautet Ja, aber bitte schriftlich und mit Unterschrift.
    - Einer ist gewonnen, ein anderer fühlt sich übergangen und vergisst das nicht.
    - Mit dem Vertrauen kommt ein Geheimnis, das man besser nicht kennen sollte.
  factor:
    - Eine Vorgesetzte kommt herein, und plötzlich kann niemand mehr offen reden.
    - Quer durch den Raum ruft jemand einen Namen aus einem früheren Leben.
    - Wer hier wirklich entscheidet, hat die ganze Zeit die Gläser gefüllt.
    - Eine Nachricht wird gereicht, zweimal gelesen und beendet jedes Gespräch.
  majorFailure:
    - Die Kränkung ist tödlich und öffentlich, und im Morgengrauen wird sie gesühnt.
    - Die Worte vereinen endlich zwei Erzfeinde, gegen den, der sie gesprochen hat.
  majorStrings:
    - Man wird sich einig, und ein Freund muss als Unterpfand zurückbleiben.
    - Sie glauben jedes Wort und gehen viel weiter, als irgendwer wollte.
  majorFactor:
    - Ein Glas fällt zu Boden, und gleich danach die wichtigste Person im Raum.
    - Jedes Wort wurde live übertragen, auf beide Seiten der Front.

vehicleOperation:
  failure:
    - Der Motor hustet zweimal und verstummt, mitten im Nirgendwo.
    - Die Abkürzung gibt es auf jeder Karte, nur sonst nirgends mehr.
    - Die Lücke schließt sich eine Sekunde zu früh, und es bleibt nur das Nachsehen.
    - Einmal falsch abgebogen, und als es auffällt, ist das Rennen gelaufen.
  strings:
    - Das Manöver gelingt, und die Ladung geht eigene Wege.
    - Es reicht, mit dem allerletzten Tropfen Treibstoff.
    - Das Fahrzeug kommt durch, und sein Besitzer wird es kaum wiedererkennen.
    - Es ist eine Glanzleistung am Steuer, und die Abendnachrichten machen damit auf.
  factor:
    - Von hinten kommt ein Klopfen, wo eigentlich niemand sein dürfte.
    - Eine Nebelwand rollt heran und verschluckt die Strecke mit allen darauf.
    - Eine Patrouille setzt sich daneben und gibt das Zeichen zum Halten.
    - Genau voraus winkt jemand aus einem Wrack.
  majorFailure:
    - Himmel und Erde tauschen die Plätze, und was übrig ist, bewegt sich nie wieder.
    - Die Reise endet mit brennendem Motor mitten im Lager des Feindes.
  majorStrings:
    - Das Fahrzeug kommt an, mit einem leeren Sitz und einer schlagenden Tür.
    - Das Husarenstück glückt und zieht eine Schneise durch ein Wohnviertel.
  majorFactor:
    - Die Steuerung greift ins Leere, und das Fahrzeug geht auf einen eigenen Kurs.
    - Aus dem Piepen wird ein Dauerton, denn etwas hat sein Ziel erfasst.
