karma:
  name: Karma ausgeben
  means:
    rank: "# × neue Stufe"
    value: "# × Listenwert"
    grade: "# + neuer Grad"
  text: |
    {{list "advances"}}
    <p>Stufen werden einzeln gekauft.</p>

karmaLimits:
  name: Grenzen der Steigerung
  text: |
    <p>Fertigkeiten enden bei {{ADVANCES.mostSkill}}. Eine <b>Expertise</b> braucht Stufe {{ADVANCES.leastForExpertise}} und ersetzt eine Spezialisierung.</p>
    <p>Attribute enden bei {{METATYPES.usualMost}}, außer:</p>
    {{list "metatypes"}}
    <p>Magie und Resonanz enden bei ganzer Essenz plus Grad, der Grad bei ihrer Stufe.</p>
