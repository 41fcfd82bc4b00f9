legwork:
  name: Connections und Beinarbeit
  text: |
    <p>Eine Connection würfelt mit doppeltem <b>Einfluss</b>, was sie weiß. Du würfelst Einfluss + Charisma + ihre <b>Loyalität</b>, was sie verrät. Die kleinere Zahl an Erfolgen ist die <b>Tiefe</b>, höchstens {{MOST_DEPTH}}.</p>
    <ul class="terms"><li><b>Ab {{DEPTHS.public}}:</b> Allgemeinwissen</li><li><b>Ab {{DEPTHS.insider}}:</b> Insiderwissen</li><li><b>Ab {{DEPTHS.secret}}:</b> ein Geheimnis</li></ul>
    <p>Den Rest ihres Wissens gibt es zum Preis der Spielleitung oder für einen geschuldeten Gefallen.</p>

identities:
  name: SINs und Lizenzen
  text: |
    <p>Eine gefälschte SIN kostet {{IDENTITIES.sinPrice}} ¥ je Stufe. Eine gefälschte Lizenz kostet {{IDENTITIES.licencePrice}} ¥ je Stufe und kann ihre SIN nicht übertreffen.</p>
    <p>Ein <b>Scanner</b> wirft {{IDENTITIES.scannerDice}} Würfel je Stufe. Bei weniger Erfolgen als ihrer Stufe besteht die Fälschung, bei gleich vielen gibt es Nachfragen, bei mehr ist sie <b>verbrannt</b>. Derselbe Wurf prüft eine verlangte Lizenz.</p>
    <p>Eine echte SIN besteht immer und nennt deinen wahren Namen.</p>
