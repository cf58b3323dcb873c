# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Du
puzzle-rival = Gegenseite
button-next-puzzle = Weiter
puzzle-you-first = Du spielst in dieser Runde zuerst.
puzzle-you-last = Du spielst in dieser Runde zuletzt.
puzzle-points-to-come = Punkte, die im Schnitt noch dazukommen
puzzle-type-a-number = Tippe die Nummer einer Antwort oder 'regeln' für die Spielregeln.
puzzle-after-game = Bring erst dieses Spiel zu Ende oder tippe 'q', um es zu verlassen.
puzzle-tally = Bisher richtig: { $solved } von { $count }
puzzle-run = { $count } in Folge
puzzle-gone = Dieses Rätsel wurde durch neuere ersetzt.
stats-puzzles = 🧩 **Rätsel** · { $share } richtig · Rekordserie { $count }
command-puzzle = Finde den besten Zug
option-puzzle-game = Welches Spiel (beliebig)
