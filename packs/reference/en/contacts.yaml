legwork:
  name: Contacts and Legwork
  text: |
    <p>A contact rolls twice their <b>Connection</b> for what they know. You roll Influence + Charisma + their <b>Loyalty</b> for what they will tell, and learn the lower number of hits. That is the <b>depth</b>, at most {{MOST_DEPTH}}.</p>
    <ul class="terms"><li><b>From {{DEPTHS.public}}:</b> public knowledge</li><li><b>From {{DEPTHS.insider}}:</b> insider knowledge</li><li><b>From {{DEPTHS.secret}}:</b> a secret</li></ul>
    <p>The rest of what they know can be bought at the GM's price, or had for a favour that they owe.</p>

identities:
  name: SINs and Licences
  text: |
    <p>A fake SIN costs {{IDENTITIES.sinPrice}} ¥ for each point of its rating. A fake licence costs {{IDENTITIES.licencePrice}} ¥ a point, and cannot outrate its SIN.</p>
    <p>A <b>scanner</b> rolls {{IDENTITIES.scannerDice}} dice for each point of its rating. Fewer hits than the fake's rating pass, as many raise questions, and more <b>burn</b> it. The same roll tests a licence that is asked for.</p>
    <p>A real SIN always passes, and gives your true name.</p>
