# GM macros. Each makes one call on `game.system.api`.

Open the GM Desk: { icon: desk, call: openDesk }
Request a Roll: { icon: rolling-dices, call: requestRoll }
Let Time Pass: { icon: sands-of-time, call: letTimePass }
End the Session: { icon: theater-curtains, call: endSession }
Print the Reference: { icon: poker-hand, call: printReference }
