# Model-written, and not yet reviewed by a native speaker.

review-subtitle = Analyse von #{ $id }
review-perfect = 🎯 Perfekt: { $accuracy } Genauigkeit
review-excellent = 🎯 Sehr stark: { $accuracy } Genauigkeit
review-good = 🎯 Gut gespielt: { $accuracy } Genauigkeit
review-fair = 🎯 Ordentlich: { $accuracy } Genauigkeit
review-rough = 🎯 Da geht mehr: { $accuracy } Genauigkeit
review-nothing-at-stake = 🎯 Keine Züge zu bewerten
review-perfect-until-late = 🎯 Perfekt bis kurz vor Schluss
review-room-to-grow = 🎯 Da geht mehr
review-gave-nothing = 🎯 Perfekt: nichts verschenkt
review-cost-excellent = 🎯 Stark: { $points } Pkt. verschenkt
review-cost-good = 🎯 Gut: { $points } Pkt. verschenkt
review-cost-fair = 🎯 Solide: { $points } Pkt. verschenkt
review-gave-away = 🎯 { $points } Pkt. verschenkt
review-won = { $name } hat gewonnen
review-lost = { $name } hat verloren
review-drew = Unentschieden für { $name }
review-scored = { $name } hat { $points } Pkt. geholt
review-no-mistakes = Keine Fehler!
review-slips = { $count ->
    [one] { $count } kleiner Fehler
   *[other] { $count } kleine Fehler
}
review-mistakes = { $count } Fehler
review-blunders = { $count ->
    [one] { $count } grober Fehler
   *[other] { $count } grobe Fehler
}
review-your-luck = 🎲 Glück: { $amount }
review-rival = { $name } spielte mit { $accuracy } Genauigkeit
review-perfect-mean = Perfektes Spiel holt im Schnitt { $points } Pkt.
review-forfeit = Das Spiel endete durch Aufgabe.
review-closed = Das Spiel wurde vorzeitig abgebrochen.
chart-chance-of = Siegchance, Zug für Zug: { $name }
chart-points-of = Gesamtpunkte: { $names }
review-moves = { $count ->
    [one] Das Spiel dauerte { $count } Zug.
   *[other] Das Spiel dauerte { $count } Züge.
}
severity-slip = Kleiner Fehler
severity-mistake = Fehler
severity-blunder = Grober Fehler
review-chose = { $name } hat „{ $choice }“ gewählt.
review-better-chance = { $better }: **{ $best }** Siegchance statt { $made }.
review-better-points = { $better }: im Schnitt **{ $best }** Pkt. statt { $made }.
standing-ahead = { $points } Pkt. Vorsprung
standing-behind = { $points } Pkt. Rückstand
standing-level = Gleichstand
why-to-win = Zum Sieg braucht es { $points } Pkt. Der beste Zug schafft das in { $best } der Fälle statt in { $other }.
why-to-draw = Für ein Unentschieden braucht es { $points } Pkt. Der beste Zug schafft das in { $best } der Fälle statt in { $other }.
why-reaches = Der beste Zug bringt in { $best } der Fälle mindestens { $points } Pkt., statt in { $other }.
why-at-risk = Der Neuwurf riskiert sichere { $points } Pkt. und bringt in { $chance } der Fälle weniger.
pig-behind = { $score }:{ $rival } hinten, { $total } auf dem Spiel
pig-ahead = { $score }:{ $rival } vorn, { $total } auf dem Spiel
pig-level = Gleichstand bei { $score }, { $total } auf dem Spiel
pig-alone = { $score } Pkt. gesichert, { $total } auf dem Spiel
pig-played-roll = Du hast gewürfelt.
pig-played-hold = Du hast gesichert.
pig-better-roll = Würfeln war besser
pig-better-hold = Sichern war besser
pig-why-hold-wins = Sichern gewinnt sofort, und ein Wurf geht in { $chance } der Fälle schief.
pig-why-hold-lead = Sichern bringt { $lead } Pkt. Vorsprung, und ein Wurf geht in { $chance } der Fälle schief.
pig-why-hold = Ein Wurf kostet diese { $points } Pkt. in { $chance } der Fälle. Das wiegt schwerer als das, was er bringt.
pig-why-hold-banked = Ein Wurf kostet diese { $points } Pkt. in { $chance } der Fälle, und zwei Einsen kosten auch die gesicherten { $banked }.
pig-why-roll-on = Ein Wurf erhöht diese { $points } Pkt. in { $chance } der Fälle, und das wiegt das Risiko auf.
pig-why-roll-near = Der Sieg ist nur noch { $needed } Pkt. entfernt, und ein Wurf geht in { $chance } der Fälle gut.
pig-why-roll-closer = Nach dem Sichern fehlen noch { $needed } Pkt., mehr als ein Zug meist bringt. Ein Wurf führt in { $chance } der Fälle näher ans Ziel.
pig-why-roll-race = Nach dem Sichern fehlen noch { $needed } Pkt., der Gegenseite { $rival }, und sie ist dann dran.
quispe-against = { $dice }, die Gegenseite hat { $rival }
quispe-reroll-first = Ersten neu werfen
quispe-reroll-second = Zweiten neu werfen
quispe-keep-both = Beide halten
quispe-played-first = Du hast den ersten Würfel neu geworfen.
quispe-played-second = Du hast den zweiten Würfel neu geworfen.
quispe-played-keep = Du hast beide gehalten.
quispe-better-first = Den ersten neu zu werfen war besser
quispe-better-second = Den zweiten neu zu werfen war besser
quispe-better-keep = Beide zu halten war besser
poker-keep-all = Alle fünf werten
poker-played-keep = Du hast alle fünf gewertet.
poker-better-keep = Alle fünf zu werten war besser
hold-label-none = Alle fünf neu werfen
hold-played-none = Du hast alle fünf neu geworfen.
hold-better-none = Alle fünf neu zu werfen war besser
hold-label = { $held } halten, { $thrown } neu
hold-played = Du hast { $held } gehalten.
hold-better = Nur { $held } zu halten war besser
review-chance-went = Siegchance: von { $opening } auf **{ $result }**
review-points-went = **{ $result }** Pkt. geholt; perfektes Spiel holt im Schnitt { $opening }
review-luck = Glück { $amount }
review-cost = eigene Züge { $amount }
review-ungraded = unbewertete Züge { $amount }
review-gifts = Züge der Gegenseite { $amount }
review-clock = verpasste Züge { $amount }
review-leaving = Ausstieg { $amount }
review-explained = Glück ist, was die Würfel gaben oder nahmen. Züge werden mit perfektem Spiel verglichen.
review-late-moves = Die Genauigkeit lässt die letzten Züge aus, bei denen der Sieg mehr zählt als Punkte.
question-chance = Welcher Zug gewinnt am häufigsten?
question-points = Welcher Zug bringt im Schnitt am meisten?
verdict-right = Das ist der beste Zug!
verdict-wrong = Es gibt einen besseren Zug
verdict-points = { $choice }: **{ $points }** Pkt.
retry-progress = Stellung { $number } von { $count }
retry-done = Das war die letzte.
hint-best = 💡 Am besten: { $choice }
hint-chance = { $choice }: **{ $chance }**{"\u00A0"}Siegchance
hint-points = { $choice }: im Schnitt **{ $points }** Pkt.
hint-if-chased = Diese Chancen gelten, wenn alle, die noch dran sind, nur aufs Aufholen spielen.
hint-seals-the-win = Das sind die Chancen, den Sieg schon in diesem Zug sicher zu machen.
hint-no-sure-losses = Züge, die sicher verlieren, sind weggelassen.
review-tiny-errors = Keine echten Fehler
