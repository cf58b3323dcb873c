# Model-written, and not yet reviewed by a native speaker.

pig = Böse Eins
pig-summary = Würfle, so oft du dich traust, und hör auf, bevor eine 1 alles kostet
pig-rules =
    • Wirf in deinem Zug zwei Würfel, so oft du dich traust. Die Augen kommen zu deiner Zugsumme.
    • **Eine 1** kostet die Zugsumme. **Zwei Einsen** kosten auch alle deine Punkte. Beides beendet deinen Zug.
    • Mit **Stopp** sicherst du die Zugsumme. Wer zuerst die Zielpunktzahl sichert, gewinnt.
    • In der Variante mit einem Würfel kostet eine 1 nur die Zugsumme.
pig-terms = { $count ->
    [1] Bis { $target }, ein Würfel
   *[other] Bis { $target }, zwei Würfel
}
pig-subtitle = { $count ->
    [1] ein Würfel, bis { $target }
   *[other] bis { $target }
}
pig-tip = { $count ->
    [1] Sichere mit Stopp, bevor eine 1 den Zug kostet.
   *[other] Eine 1 kostet den Zug, zwei Einsen alles.
}
pig-bust = { $lost ->
    [0] { $dice } Pech!
   *[other] { $dice } Pech! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Pech!
   *[other] { $dice } Alles weg! −{ $lost }
}
pig-banked = 💰 { $points } gesichert
pig-passed = Zug ausgelassen
pig-hold-makes = Wirf noch mal oder stopp bei **{ $points }**.
pig-named-hold-makes = **{ $name }**, wirf oder stopp bei **{ $points }**.
pig-hold-wins = Mit Stopp gewinnst du!
pig-named-hold-wins = **{ $name }**, mit Stopp gewinnst du!
pig-recap-banked = { $name } sichert **{ $points }**
pig-recap-bust = { $name } geht leer aus
pig-recap-wiped = { $name } verliert alles
pig-situation = { $score }–{ $rival } mit Zugsumme { $total }
pig-best = Bester Zug: { $points }
pig-unsolved = Böse Eins ist nur für zwei gelöst, für größere Tische gibt es keine Analyse.
quispe = Quispe
quispe-summary = Zwei Würfel, ein Nachwurf und 1000 Punkte für eine 1 und eine 2
quispe-rules =
    • Jede Runde fallen für alle zwei Würfel. Dann reihum: einen neu werfen oder beide halten.
    • Eine 1 und eine 2 sind ein Quispe und bringen **1000**. Ein Pasch bringt **100** mal seine Augenzahl.
    • Alles andere wird als Zahl gelesen, erster Würfel zuerst: 6 1 ist **61**, 1 6 ist **16**.
    • Die höchste Summe gewinnt. Gegen den Computer hörst du auf, wann du willst, außer du legst Runden fest.
quispe-open-ended = Hör auf, wann du willst
quispe-cry = Quispe!
quispe-tip = 1 und 2 gibt 1000 · Pasch gibt 100 × Augenzahl
quispe-tip-number = Sonst zählen die Ziffern: 6 und 1 ergibt 61
quispe-decide = Wirf einen Würfel neu oder halte beide.
quispe-named-decide = **{ $name }**, wirf einen neu oder halte.
quispe-another = Noch eine Runde?
quispe-open-round = Wirf für Runde { $round }. Mehr Punkte siegen.
quispe-anyone-opens = Wer mag, wirft für Runde { $round }.
quispe-situation = Runde { $round } mit { $dice }
quispe-reroll-first = Ersten Würfel neu werfen
quispe-reroll-second = Zweiten Würfel neu werfen
quispe-keep-both = Beide halten
quispe-feats = Quispes: { $count }
quispe-best = Beste Runde: { $points }
poker = Würfelpoker
poker-summary = Fünf Würfel, zwei Nachwürfe und die beste Hand, die du schaffst
poker-rules =
    • Wirf fünf Würfel. Bis zu zweimal darfst du beliebig viele neu werfen. Deine beste Hand zählt.
    • Fünfling **50**, Straße **45**, Vierling **40**, Full House **35**, Drilling **30**.
    • Sonst zählt die höchste Summe einer Augenzahl: Ein Paar Vieren bringt **8**.
    • Die höchste Summe nach der letzten Runde gewinnt.
poker-tip = Würfle eine Pokerhand, mit zwei Nachwürfen.
poker-five = Fünfling
poker-straight = Straße
poker-four = Vierling
poker-full-house = Full House
poker-three = Drilling
poker-pair = { $face }er-Paar
poker-high = Einzelne { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [one] noch { $count } Nachwurf
   *[other] noch { $count } Nachwürfe
}
poker-pick = Wähl Würfel zum Neuwerfen oder halte.
poker-named-pick = **{ $name }**, wähl Würfel oder halte.
poker-picked = Neu werfen: { $dice }
poker-named-picked = **{ $name }** wählt { $dice }
poker-situation = { $count ->
    [one] Runde { $round } mit { $dice }, noch { $count } Nachwurf
   *[other] Runde { $round } mit { $dice }, noch { $count } Nachwürfe
}
poker-keep-all = Alle fünf halten
poker-reroll-all = Alle fünf neu werfen
poker-reroll-some = { $dice } neu werfen
poker-best = Beste Hand: { $points }
race = Wettlauf
race-summary = Ein Würfel pro Zug, und wer zuerst im Ziel ist, gewinnt
race-rules =
    • Wirf einen Würfel und zieh so viele Felder. Wer zuerst die 18 Schritte entfernte Flagge erreicht oder passiert, gewinnt.
    • Ist nach je sechs Zügen niemand dort, endet es unentschieden.
    • Das Feld, auf dem du landest, bringt Punkte, die den Wettlauf aber nicht entscheiden.
    • Vom Start an bringen die Felder `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Zuerst zur Flagge
race-subtitle = Zug { $turn } von { $turns }
race-tip = Wirf, zieh und sei zuerst im Ziel.
race-moved = { $points ->
    [one] { $dice } +{ $points } Punkt
   *[other] { $dice } +{ $points } Punkte
}
race-runner = { $steps ->
    [0] 🏁 · { $points } Pkt.
   *[other] · noch **{ $steps }** · { $points } Pkt.
}
race-out-of-turns = Niemand kam in sechs Zügen ins Ziel.
race-best = Meiste Punkte: { $points }
race-unsolved = Beim Wettlauf gibt es nichts zu entscheiden, alles ist Glück.
guess = Zahlenraten
guess-summary = Finde die geheime Zahl von 1 bis 200 vor allen anderen
guess-rules =
    • Gesucht ist eine geheime Zahl von 1 bis 200. Alle dürfen jederzeit raten.
    • Nach einem Fehlversuch heißt es höher oder niedriger, außer die Hinweise sind aus.
    • Wer sie findet, gewinnt. Für die Rangliste zählt das nur, wenn noch jemand mitgeraten hat.
guess-form = Dein Tipp, von 1 bis 200
guess-range = 🔢 { $low } bis { $high }
guess-tip = Alle dürfen raten. Wer zuerst trifft, gewinnt.
guess-tip-no-hints = Alle dürfen raten, Hinweise gibt es keine.
guess-too-low = zu niedrig ⬆️
guess-too-high = zu hoch ⬇️
guess-miss = nein
guess-out-of-range = nicht im Bereich
guess-correct = richtig
guess-revealed = Die Zahl war **{ $number }**.
guess-best = Wenigste Versuche: { $count }
guess-unsolved = Zahlenraten hat keine Züge, an denen sich ein Tipp messen ließe, also auch keine Analyse.
