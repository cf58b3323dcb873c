# Model-written, and not yet reviewed by a native speaker.

review-subtitle = analisi di #{ $id }
review-perfect = 🎯 Perfetto: precisione { $accuracy }
review-excellent = 🎯 Ottimo: precisione { $accuracy }
review-good = 🎯 Ben giocato: precisione { $accuracy }
review-fair = 🎯 Niente male: precisione { $accuracy }
review-rough = 🎯 Da affinare: precisione { $accuracy }
review-nothing-at-stake = 🎯 Nessuna mossa da valutare
review-perfect-until-late = 🎯 Perfetto fino alle ultime mosse
review-room-to-grow = 🎯 Da affinare
review-gave-nothing = 🎯 Perfetto: nessun punto perso
review-cost-excellent = 🎯 Ottimo: { $points ->
    [one] { $points } pt perso
   *[other] { $points } pt persi
}
review-cost-good = 🎯 Bene: { $points ->
    [one] { $points } pt perso
   *[other] { $points } pt persi
}
review-cost-fair = 🎯 Niente male: { $points ->
    [one] { $points } pt perso
   *[other] { $points } pt persi
}
review-gave-away = 🎯 { $points ->
    [one] { $points } pt perso
   *[other] { $points } pt persi
}
review-won = { $name } ha vinto
review-lost = { $name } ha perso
review-drew = { $name } ha pareggiato
review-scored = { $name } ha fatto { $points } pt
review-no-mistakes = Nessun errore!
review-slips = { $count ->
    [one] { $count } svista
   *[other] { $count } sviste
}
review-mistakes = { $count ->
    [one] { $count } errore
   *[other] { $count } errori
}
review-blunders = { $count ->
    [one] { $count } errore grave
   *[other] { $count } errori gravi
}
review-your-luck = 🎲 Fortuna: { $amount }
review-rival = { $name } ha giocato con precisione { $accuracy }
review-perfect-mean = Giocando perfettamente la media è { $points } pt
review-forfeit = La partita è finita per abbandono.
review-closed = La partita è stata chiusa prima della fine.
chart-chance-of = % di vittoria, mossa per mossa: { $name }
chart-points-of = Punti totali: { $names }
review-moves = { $count ->
    [one] La partita è durata { $count } mossa.
   *[other] La partita è durata { $count } mosse.
}
severity-slip = Svista
severity-mistake = Errore
severity-blunder = Errore grave
review-chose = { $name } ha scelto “{ $choice }”.
review-better-chance = { $better }: **{ $best }** di vittoria, anziché { $made }.
review-better-points = { $better }: **{ $best }** pt in media, anziché { $made }.
standing-ahead = { $points } pt di vantaggio
standing-behind = { $points } pt di svantaggio
standing-level = in parità
why-to-win = Per vincere servono { $points } pt. La mossa migliore ci arriva con probabilità { $best }, anziché { $other }.
why-to-draw = Per pareggiare servono { $points } pt. La mossa migliore ci arriva con probabilità { $best }, anziché { $other }.
why-reaches = La mossa migliore fa almeno { $points } pt con probabilità { $best }, anziché { $other }.
why-at-risk = Il cambio mette a rischio { $points } pt sicuri, e ne dà meno con probabilità { $chance }.
pig-behind = sotto { $score }–{ $rival }, con { $total } a rischio
pig-ahead = avanti { $score }–{ $rival }, con { $total } a rischio
pig-level = { $score } pari, con { $total } a rischio
pig-alone = { $score } pt incassati, con { $total } a rischio
pig-played-roll = Hai tirato.
pig-played-hold = Hai incassato.
pig-better-roll = Era meglio tirare
pig-better-hold = Era meglio incassare
pig-why-hold-wins = Incassando si vince subito, mentre tirando si sballa con probabilità { $chance }.
pig-why-hold-lead = Incassare assicura { $lead } pt di vantaggio, mentre tirando si sballa con probabilità { $chance }.
pig-why-hold = Un tiro fa perdere { $points } pt con probabilità { $chance }, e ciò che aggiunge non basta a compensare.
pig-why-hold-banked = Un tiro fa perdere { $points } pt con probabilità { $chance }, e due 1 si portano via anche quelli incassati ({ $banked }).
pig-why-roll-on = Un tiro aumenta quei { $points } pt con probabilità { $chance }, e vale il rischio.
pig-why-roll-near = La vittoria dista solo { $needed } pt, e un tiro va bene con probabilità { $chance }.
pig-why-roll-closer = Incassando mancano { $needed } pt, più di quanti ne dia di solito un turno. Un tiro avvicina alla meta con probabilità { $chance }.
pig-why-roll-race = Incassando mancano ancora { $needed } pt, mentre all'avversario, che tira subito dopo, ne servono { $rival }.
quispe-against = { $dice }, contro { $rival } dell'avversario
quispe-reroll-first = Cambia il primo dado
quispe-reroll-second = Cambia il secondo dado
quispe-keep-both = Tieni entrambi
quispe-played-first = Hai cambiato il primo dado.
quispe-played-second = Hai cambiato il secondo dado.
quispe-played-keep = Li hai tenuti entrambi.
quispe-better-first = Era meglio cambiare il primo dado
quispe-better-second = Era meglio cambiare il secondo dado
quispe-better-keep = Era meglio tenerli entrambi
poker-keep-all = Segna la mano
poker-played-keep = Hai segnato la mano.
poker-better-keep = Era meglio segnare la mano
hold-label-none = Cambia tutti e cinque
hold-played-none = Li hai cambiati tutti e cinque.
hold-better-none = Era meglio cambiarli tutti e cinque
hold-label = Tieni { $held }, cambia { $thrown }
hold-played = Hai tenuto { $held }.
hold-better = Era meglio tenere solo { $held }
review-chance-went = Probabilità di vincere: da { $opening } a **{ $result }**
review-points-went = Risultato: **{ $result }** pt; giocando perfettamente la media è { $opening }
review-luck = fortuna { $amount }
review-cost = mosse proprie { $amount }
review-ungraded = mosse non valutate { $amount }
review-gifts = mosse avversarie { $amount }
review-clock = turni saltati { $amount }
review-leaving = abbandono { $amount }
review-explained = La fortuna è ciò che i dadi hanno dato o tolto. Ogni mossa è confrontata con la migliore possibile.
review-late-moves = La precisione esclude le ultime mosse, dove vincere conta più dei punti.
question-chance = Quale mossa vince più spesso?
question-points = Quale mossa fa più punti, in media?
verdict-right = È la mossa migliore!
verdict-wrong = C'è una mossa migliore
verdict-points = { $choice }: **{ $points }** pt
retry-progress = posizione { $number } di { $count }
retry-done = Era l'ultima.
hint-best = 💡 Meglio: { $choice }
hint-chance = { $choice }: **{ $chance }**{"\u00A0"}di{"\u00A0"}vittoria
hint-points = { $choice }: **{ $points }** pt in media
hint-if-chased = Queste probabilità valgono se chi deve ancora giocare punta solo a rimontare.
hint-seals-the-win = Sono le probabilità di assicurarsi la vittoria in questo turno.
hint-no-sure-losses = Le mosse che perdono di sicuro sono escluse.
review-tiny-errors = Nessun vero errore
