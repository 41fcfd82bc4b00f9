karma:
  name: Spending Karma
  means:
    rank: "# × the new rank"
    value: "# × its listed value"
    grade: "# + the new grade"
  text: |
    {{list "advances"}}
    <p>Ranks are bought one at a time.</p>

karmaLimits:
  name: Limits of Advancement
  text: |
    <p>A skill ends at {{ADVANCES.mostSkill}}. An <b>expertise</b> needs rank {{ADVANCES.leastForExpertise}}, and replaces a specialisation.</p>
    <p>An attribute ends at {{METATYPES.usualMost}}, but for these:</p>
    {{list "metatypes"}}
    <p>Magic and Resonance end at whole Essence plus the grade, and a grade at their rank.</p>
