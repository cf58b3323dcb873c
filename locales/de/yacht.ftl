# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Fünf Würfel und ein Punkteblock
-yacht-turn =
    • Wirf fünf Würfel. Halte, was dir gefällt, und wirf den Rest neu, bis zu zweimal.
    • Trag sie dann in eins deiner 12 Felder ein. Jedes Feld geht nur einmal, und passen die Würfel nicht, gibt es 0.
    • Bei **Einser** bis **Sechser** zählen die Würfel mit dieser Augenzahl. Ab 63 in diesen sechs Feldern gibt es **35** Bonuspunkte.
    • **Chance** zählt alle Augen, egal welche. Auch bei **Vierling** und **Full House** (drei und zwei Gleiche oder fünf) zählen alle fünf Würfel.
    • **Kleine Straße** (vier in Folge) bringt **15**, **Große Straße** (fünf in Folge) **30** und **Yacht** (fünf Gleiche) **50**.
yacht-rules =
    { -yacht-turn }
    • Die höchste Summe nach 12 Runden gewinnt.
yacht-feats = Yachten: { $count }
yacht-best = Bestes Ergebnis: { $points }
box-ones = Einser
box-twos = Zweier
box-threes = Dreier
box-fours = Vierer
box-fives = Fünfer
box-sixes = Sechser
box-choice = Chance
box-four-of-a-kind = Vierling
box-full-house = Full House
box-small-straight = Kleine Straße
box-large-straight = Große Straße
box-yacht = Yacht
box-bonus = Bonus
sheet-player = Name
yacht-menu = Würfel in ein Feld eintragen
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points } Pkt., plus { $bonus } Bonus!
yacht-offer-zero = ❌ { $name } streichen (keine Punkte)
box-takes-face = Summe deiner { $face }er, zählt für den Bonus
box-takes-choice = Summe von fünf beliebigen Würfeln
box-takes-four-of-a-kind = Vier Gleiche: Summe aller fünf Würfel
box-takes-full-house = Drei und zwei Gleiche: Summe aller fünf Würfel
box-takes-small-straight = Vier in Folge, etwa 2 3 4 5: 15 Pkt.
box-takes-large-straight = Fünf in Folge, etwa 2 3 4 5 6: 30 Pkt.
box-takes-yacht = Fünf Gleiche: 50 Pkt.
yacht-tip = Jedes Feld einmal. Höchste Summe siegt.
yacht-hold-or-score = Halte Würfel oder wähl ein Feld.
yacht-pick-a-box = Wähl ein Feld aus dem Menü.
yacht-in-hand = ⛵ Fünf Gleiche: Das ist eine Yacht!
yacht-moment = ⛵ Yacht für { $name }! +{ $points }
yacht-bonus-moment = 🎉 Bonus für { $name }! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** von { $target } für { $bonus } Bonuspunkte
yacht-bonus-earned = ↳ Bonus geschafft: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Der Bonus ist nicht mehr drin
yacht-won-on = Größter Vorsprung: { $boxes }
yacht-all-open = Alle Felder sind frei
yacht-open = Frei: { $boxes }
yacht-open-except = Alles frei außer { $boxes }
yacht-bonus-needs = Noch { $points } Pkt. bis zum Bonus
yacht-score = { $points } ins Feld { $name }
yacht-zero = { $name } streichen
yacht-played-score = Du hast { $points } Pkt. im Feld { $name } eingetragen.
yacht-played-zero = Du hast das Feld { $name } gestrichen.
yacht-better-score = { $points } Pkt. im Feld { $name } einzutragen war besser
yacht-better-zero = Das Feld { $name } zu streichen war besser
yacht-why = Vorteil des besten Zugs: { $now } Pkt. jetzt und { $later } aus den freien Feldern.
yacht-why-with-bonus = Vorteil des besten Zugs: { $now } Pkt. jetzt, { $later } aus den freien Feldern und { $bonus } aus dem Bonus.
ask-yacht = { $count ->
    [one] Noch { $count } Neuwurf (Positionen wie '1 3 4' neu werfen, Kürzel eines Felds zum Eintragen, 'sheet' Block, 'q' Spiel verlassen)?
   *[other] Noch { $count } Neuwürfe (Positionen wie '1 3 4' neu werfen, Kürzel eines Felds zum Eintragen, 'sheet' Block, 'q' Spiel verlassen)?
}
ask-yacht-box = Welches Feld (sein Kürzel zum Eintragen, 'sheet' Block, 'q' Spiel verlassen)?
told-yacht-scored = { $player } trägt **{ $points }** Pkt. im Feld { $name } ein, mit { $dice }.
