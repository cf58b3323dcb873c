# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Cinque dadi e una scheda punti
-yacht-turn =
    • Tira cinque dadi. Tieni quelli che ti piacciono e cambia gli altri tirandoli di nuovo, fino a due volte.
    • Poi segna il risultato in una delle tue 12 caselle. Ognuna si usa una volta sola, e se i dadi non vanno bene vale 0.
    • Da **Uno** a **Sei** si sommano i dadi con quella faccia. Arriva a 63 in queste sei caselle per un bonus di **35**.
    • **Chance** somma dadi qualsiasi. **Poker** (quattro uguali) e **Full** (tre e due uguali, o cinque) li sommano tutti e cinque.
    • **Scala piccola** (quattro di fila) vale **15**, **Scala grande** (cinque di fila) **30** e **Yacht** (cinque uguali) **50**.
yacht-rules =
    { -yacht-turn }
    • Vince il totale più alto dopo 12 round.
yacht-feats = Yacht: { $count }
yacht-best = Miglior punteggio: { $points }
box-ones = Uno
box-twos = Due
box-threes = Tre
box-fours = Quattro
box-fives = Cinque
box-sixes = Sei
box-choice = Chance
box-four-of-a-kind = Poker
box-full-house = Full
box-small-straight = Scala piccola
box-large-straight = Scala grande
box-yacht = Yacht
box-bonus = Bonus
sheet-player = Nome
yacht-menu = Segna questi dadi in una casella
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points } pt, più il bonus di { $bonus }!
yacht-offer-zero = ❌ Barra la casella { $name } (zero punti)
box-takes-face = Somma i tuoi { $face } e conta per il bonus
box-takes-choice = Somma cinque dadi qualsiasi
box-takes-four-of-a-kind = Quattro uguali: somma tutti e cinque i dadi
box-takes-full-house = Un tris e una coppia: somma tutti e cinque i dadi
box-takes-small-straight = Quattro di fila, come 2 3 4 5: 15 pt
box-takes-large-straight = Cinque di fila, come 2 3 4 5 6: 30 pt
box-takes-yacht = Cinque uguali: 50 pt
yacht-tip = Ogni casella una volta. Vince chi fa di più.
yacht-hold-or-score = Tieni dei dadi o scegli la casella.
yacht-pick-a-box = Scegli una casella dal menu.
yacht-in-hand = ⛵ Cinque uguali: è uno Yacht!
yacht-moment = ⛵ Yacht per { $name }! +{ $points }
yacht-bonus-moment = 🎉 Bonus per { $name }! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** su { $target } per un bonus di { $bonus }
yacht-bonus-earned = ↳ Bonus ottenuto: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Il bonus è fuori portata
yacht-won-on = Vantaggio maggiore in: { $boxes }
yacht-all-open = Tutte le caselle sono libere
yacht-open = Da riempire: { $boxes }
yacht-open-except = Tutte libere tranne { $boxes }
yacht-bonus-needs = Ancora { $points } pt per il bonus
yacht-score = Segna { $points } nella casella { $name }
yacht-zero = Barra la casella { $name }
yacht-played-score = Hai segnato { $points } nella casella { $name }.
yacht-played-zero = Hai barrato la casella { $name }.
yacht-better-score = Era meglio segnare { $points } nella casella { $name }
yacht-better-zero = Era meglio barrare la casella { $name }
yacht-why = Vantaggio della mossa migliore: { $now } pt ora e { $later } dalle caselle libere.
yacht-why-with-bonus = Vantaggio della mossa migliore: { $now } pt ora, { $later } dalle caselle libere e { $bonus } dal bonus.
ask-yacht = { $count ->
    [one] Resta { $count } cambio (posizioni come '1 3 4' per cambiare, la sigla di una casella per segnare, 'sheet' per la scheda, 'q' per lasciare la partita)?
   *[other] Restano { $count } cambi (posizioni come '1 3 4' per cambiare, la sigla di una casella per segnare, 'sheet' per la scheda, 'q' per lasciare la partita)?
}
ask-yacht-box = Quale casella (la sua sigla per segnare, 'sheet' per la scheda, 'q' per lasciare la partita)?
told-yacht-scored = { $player } ha segnato **{ $points }** nella casella { $name }, con { $dice }.
