driving:
  name: Speed and Handling
  text: |
    <p><b>Speed</b> is in metres a round. It changes by up to Acceleration a round, within Top Speed. Each full Speed Interval costs a die on piloting, defence, stealth and gunnery.</p>
    <p>A risky manoeuvre takes a <b>handling test</b>: the piloting pool, with Handling as its threshold. The GM may shift that, and a control rig lowers it.</p>
    <p>A failure calls for a second test. Fail that one too, and the vehicle crashes.</p>

crashes:
  name: Crashes and Ramming
  text: |
    <p>In a <b>crash</b>, the vehicle and all aboard soak a Physical box for each {{COLLISIONS.crashSpeed}} of speed, and it stops. A moving vehicle whose monitor fills crashes too.</p>
    <p>A <b>ram</b> is a Major action: piloting against the target's defence. It does the rammer's Body ÷ {{COLLISIONS.rammersBody}}, plus its full Speed Intervals and net hits.</p>
    <p>After a hit, the rammer soaks the target's Body ÷ {{COLLISIONS.targetsBody}}, plus those intervals. Round everything up.</p>

repairs:
  name: Repairs
  text: |
    <p>A repair is an extended test of Engineering + Logic. Its threshold is the boxes of damage, and each roll takes an hour.</p>
    <p>Success clears those boxes, even on a wreck or a bricked device. If the dice run out first, none is cleared.</p>
    <p>A vehicle's monitor and its Matrix damage are two jobs.</p>
