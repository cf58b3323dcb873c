# Model-written, and not yet reviewed by a native speaker.

pig = Pig
pig-summary = Tira finché te la senti e incassa prima che un 1 si porti via tutto
pig-rules =
    • Nel tuo turno tira due dadi finché te la senti. La somma va nel totale del turno.
    • Con **un 1** perdi il totale del turno. Con **due 1** anche tutti i tuoi punti. In entrambi i casi il turno finisce.
    • **Incassa** per mettere al sicuro il totale del turno. Vince chi incassa per primo i punti dell'obiettivo.
    • Nel Pig a un dado ne tiri uno solo, e con un 1 perdi solo il totale del turno.
pig-terms = { $count ->
    [1] Si vince a { $target }, un dado
   *[other] Si vince a { $target }, due dadi
}
pig-subtitle = { $count ->
    [1] un dado, si vince a { $target }
   *[other] si vince a { $target }
}
pig-tip = { $count ->
    [1] Incassa prima che un 1 bruci il turno.
   *[other] Con un 1 perdi il turno, con due tutto.
}
pig-bust = { $lost ->
    [0] { $dice } Sballo!
   *[other] { $dice } Sballo! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Sballo!
   *[other] { $dice } Tutto perso! −{ $lost }
}
pig-banked = 💰 Incasso: { $points }
pig-passed = Turno saltato
pig-hold-makes = Tira ancora, o incassa e vai a **{ $points }**.
pig-named-hold-makes = **{ $name }**, tira o incassa e vai a **{ $points }**.
pig-hold-wins = Incassa e vinci!
pig-named-hold-wins = **{ $name }**, incassa e vinci!
pig-recap-banked = { $name } ha incassato **{ $points }**
pig-recap-bust = { $name } ha sballato
pig-recap-wiped = { $name } ha perso tutto
pig-situation = { $score }–{ $rival } con { $total } in mano
pig-best = Miglior turno: { $points }
pig-unsolved = Pig è risolto solo per due, quindi un tavolo più grande non ha analisi.
quispe = Quispe
quispe-summary = Due dadi, un rilancio e 1000 punti per un 1 e un 2
quispe-rules =
    • A ogni round si tirano due dadi per tutti. Poi, a turno, ognuno ne rilancia uno o li tiene entrambi.
    • Un 1 e un 2 fanno Quispe e valgono **1000**. Un doppio vale **100** volte la sua faccia.
    • Il resto si legge come un numero, partendo dal primo dado: 6 1 fa **61** e 1 6 fa **16**.
    • Vince il totale più alto. Contro il Computer smetti quando vuoi, se non fissi i round.
quispe-open-ended = Smetti quando vuoi
quispe-cry = Quispe!
quispe-tip = 1 e 2 fa 1000 · un doppio, 100 × la faccia
quispe-tip-number = Il resto si legge come numero: 6 e 1 fa 61
quispe-decide = Rilancia un dado o tienili entrambi.
quispe-named-decide = **{ $name }**, rilancia un dado o tieni.
quispe-another = Un altro round?
quispe-open-round = Tira per il round { $round }. Vince chi fa di più.
quispe-anyone-opens = Chiunque può tirare per il round { $round }.
quispe-situation = round { $round } con { $dice }
quispe-reroll-first = Rilancia il primo dado
quispe-reroll-second = Rilancia il secondo dado
quispe-keep-both = Tieni entrambi
quispe-feats = Quispe: { $count }
quispe-best = Miglior round: { $points }
poker = Poker coi dadi
poker-summary = Cinque dadi, due rilanci e la mano migliore che riesci a fare
poker-rules =
    • Tira cinque dadi, poi rilancia quelli che vuoi fino a due volte. Conta la tua mano migliore.
    • Pokerissimo **50**, scala **45**, poker **40**, full **35**, tris **30**.
    • Altrimenti conta la somma più alta di una stessa faccia: una coppia di 4 vale **8**.
    • Vince il totale più alto dopo l'ultimo round.
poker-tip = Fai una mano di poker, con due rilanci.
poker-five = Pokerissimo
poker-straight = Scala
poker-four = Poker
poker-full-house = Full
poker-three = Tris
poker-pair = Coppia di { $face }
poker-high = Un solo { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [one] resta { $count } rilancio
   *[other] restano { $count } rilanci
}
poker-pick = Tocca i dadi da rilanciare, o tieni.
poker-named-pick = **{ $name }**, tocca i dadi o tieni.
poker-picked = Da rilanciare: { $dice }
poker-named-picked = **{ $name }** ha scelto { $dice }
poker-situation = { $count ->
    [one] round { $round } con { $dice }, resta { $count } rilancio
   *[other] round { $round } con { $dice }, restano { $count } rilanci
}
poker-keep-all = Tieni tutti e cinque
poker-reroll-all = Rilancia tutti e cinque
poker-reroll-some = Rilancia { $dice }
poker-best = Miglior mano: { $points }
race = Corsa
race-summary = Un dado a turno, e vince chi arriva prima in fondo alla pista
race-rules =
    • Tira un dado e avanza di altrettante caselle. Vince chi raggiunge o supera prima la bandiera, a 18 passi.
    • Se nessuno arriva dopo sei turni a testa, è pareggio.
    • La casella su cui ti fermi dà punti, che non decidono la corsa.
    • Dalla partenza, le caselle danno `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Vince chi arriva prima
race-subtitle = turno { $turn } di { $turns }
race-tip = Tira e avanza. Vince chi arriva prima.
race-moved = { $points ->
    [one] { $dice } +{ $points } punto
   *[other] { $dice } +{ $points } punti
}
race-runner = { $steps ->
    [0] 🏁 · { $points } pt
   *[other] · ancora **{ $steps }** · { $points } pt
}
race-out-of-turns = Nessuno alla bandiera in sei turni.
race-best = Record di punti: { $points }
race-unsolved = In una corsa non ci sono scelte: è tutta fortuna.
guess = Indovina il numero
guess-summary = Trova il numero segreto da 1 a 200 prima degli altri
guess-rules =
    • C'è un numero segreto da 1 a 200. Chiunque può provare, in ogni momento.
    • Chi sbaglia scopre se salire o scendere, a meno che gli aiuti siano spenti.
    • Vince chi lo trova. Conta in classifica solo se ha provato anche qualcun altro.
guess-form = Il tuo numero, da 1 a 200
guess-range = 🔢 Da { $low } a { $high }
guess-tip = Chiunque può provare. Vince chi lo trova.
guess-tip-no-hints = Chiunque può provare, e niente aiuti.
guess-too-low = troppo basso ⬆️
guess-too-high = troppo alto ⬇️
guess-miss = no
guess-out-of-range = fuori intervallo
guess-correct = giusto
guess-revealed = Il numero era **{ $number }**.
guess-best = Minimo di tentativi: { $count }
guess-unsolved = Indovina il numero non ha turni con cui valutare un tentativo, quindi non ha analisi.
