# Model-written, and not yet reviewed by a native speaker.

pig = Böse Eins
pig-summary = Würfeln, vor der 1 sichern
-pig-turn =
    • Wirf in deinem Zug zwei Würfel, so oft du dich traust. Die Augen kommen zu deiner Zugsumme.
    • **Eine 1** kostet die Zugsumme. **Zwei Einsen** kosten auch alle deine Punkte. Beides beendet deinen Zug.
pig-rules =
    { -pig-turn }
    • Mit **Sichern** gehört die Zugsumme dir. Wer zuerst die Zielpunktzahl sichert, gewinnt.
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
    [1] Sichere, bevor eine 1 den Zug kostet.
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
pig-hold-makes = Würfle weiter oder sichere (gesamt **{ $points }**).
pig-named-hold-makes = **{ $name }**, würfle oder sichere auf **{ $points }**.
pig-hold-wins = Sichere und du gewinnst!
pig-named-hold-wins = **{ $name }**, sichere und du gewinnst!
pig-recap-banked = { $name } sichert **{ $points }**
pig-recap-bust = { $name } geht leer aus
pig-recap-wiped = { $name } verliert alles
pig-best = Bester Zug: { $points }
pig-unsolved = Bei Böse Eins kenne ich den besten Zug nur für Spiele zu zweit, deshalb gibt es hier keine Analyse.
quispe = Quispe
quispe-summary = Zwei Würfel; 1 und 2 gibt 1000
-quispe-scores =
    • Eine 1 und eine 2 sind ein Quispe und bringen **1000**. Ein Pasch bringt **100**-mal seine Augenzahl.
    • Alles andere wird als Zahl gelesen, erster Würfel zuerst: 6 1 ist **61**, 1 6 ist **16**.
quispe-rules =
    • Jede Runde fallen für alle zwei Würfel. Dann reihum: einen neu werfen oder beide halten.
    { -quispe-scores }
    • Die höchste Summe gewinnt. Gegen den Computer hörst du auf, wann du willst, außer du legst Runden fest.
quispe-open-ended = Stopp, wann du willst
quispe-cry = Quispe!
quispe-tip = 1 und 2 gibt 1000 · Pasch gibt 100 × Augenzahl
quispe-tip-number = Sonst zählen die Ziffern: 6 und 1 ergibt 61
quispe-decide = Wirf einen Würfel neu oder halte beide.
quispe-named-decide = **{ $name }**, wirf einen neu oder halte.
quispe-another = Noch eine Runde?
quispe-open-round = Würfle für Runde { $round }. Höchste Summe siegt.
quispe-anyone-opens = Wer mag, würfelt für Runde { $round }.
quispe-feats = Quispes: { $count }
quispe-best = Beste Runde: { $points }
poker = Würfelpoker
poker-summary = Fünf Würfel, beste Hand siegt
-poker-turn =
    • Wirf fünf Würfel. Halte, was dir gefällt, und wirf den Rest neu, bis zu zweimal. Deine beste Hand wird gewertet.
    • Fünfling **50**, Straße **45**, Vierling **40**, Full House **35**, Drilling **30**.
    • Sonst zählt die höchste Summe einer Augenzahl: Ein 4er-Paar bringt **8**.
poker-rules =
    { -poker-turn }
    • Die höchste Summe nach der letzten Runde gewinnt.
poker-tip = Würfle eine Pokerhand, mit zwei Neuwürfen.
poker-tip-low = Drilling 30 · Full House 35 · Vierling 40
poker-tip-high = Straße 45 · Fünfling 50 · Paar: Augensumme
poker-five = Fünfling
poker-straight = Straße
poker-four = Vierling
poker-full-house = Full House
poker-three = Drilling
poker-pair = { $face }er-Paar
poker-two-pairs = Zwei Paare; die { $face }er zählen
poker-low-pair = { $face }er-Paar; die { $high } bringt mehr
poker-low-pairs = Zwei Paare; die { $high } bringt mehr
poker-no-pair = Kein Paar; die { $high } zählt
poker-hand-points = { $hand }: **{ $points }** Pkt.
rerolls-left = { $count ->
    [0] kein Neuwurf mehr
    [one] noch { $count } Neuwurf
   *[other] noch { $count } Neuwürfe
}
hold-none = Tippe Würfel zum Halten an.
hold-some = { $count ->
    [one] Neuwurf gilt für den übrigen Würfel.
   *[other] Neuwurf gilt für die übrigen { $count }.
}
hold-all = Alle fünf sind gehalten.
poker-best = Beste Hand: { $points }
race = Wettlauf
race-summary = Ein Würfel, zuerst ins Ziel
race-rules =
    • Wirf einen Würfel und zieh so viele Felder. Wer zuerst die 18 Schritte entfernte Flagge erreicht oder passiert, gewinnt.
    • Ist nach je sechs Zügen niemand dort, endet es unentschieden.
    • Das Feld, auf dem du landest, bringt Punkte, die den Wettlauf aber nicht entscheiden.
    • Vom Start an bringen die Felder `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Wer zuerst im Ziel ist
race-subtitle = Zug { $turn } von { $turns }
race-tip = Würfle, zieh und sei zuerst im Ziel.
race-points-tip = Punkte sind nur Spaß, den Sieg bringt das Ziel
race-steps = { $count ->
    [one] { $dice } { $count } Schritt
   *[other] { $dice } { $count } Schritte
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · noch **{ $steps }** · { $points }
}
race-out-of-turns = Niemand kam in sechs Zügen ins Ziel.
race-best = Meiste Punkte: { $points }
race-unsolved = Beim Wettlauf gibt es nichts zu entscheiden, also ist alles Glück.
guess = Zahlenraten
guess-summary = Finde die Geheimzahl zuerst
guess-rules =
    • Gesucht ist eine Geheimzahl von 1 bis 200. Alle dürfen jederzeit raten.
    • Nach einem Fehlversuch erfährst du, ob sie größer oder kleiner ist, außer die Hinweise sind aus.
    • Wer sie errät, gewinnt. Für die Rangliste zählt das nur, wenn noch jemand mitgeraten hat.
guess-form = Deine Zahl, von 1 bis 200
guess-range = 🔢 { $low } bis { $high }
guess-tip = Alle dürfen raten. Wer zuerst trifft, gewinnt.
guess-tip-no-hints = Alle dürfen raten, Hinweise gibt es keine.
guess-too-low = zu klein ⬆️
guess-too-high = zu groß ⬇️
guess-miss = nein
guess-out-of-range = nicht im Bereich
guess-correct = richtig
guess-revealed = Die Zahl war **{ $number }**.
guess-best = Wenigste Versuche: { $count }
guess-unsolved = Beim Zahlenraten gibt es keine Züge, also auch nichts zu analysieren.
