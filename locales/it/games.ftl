# Model-written, and not yet reviewed by a native speaker.

pig = Pig
pig-summary = Tira o incassa prima di un 1
-pig-turn =
    • Nel tuo turno tira due dadi finché te la senti. La somma va nel totale del turno.
    • Con **un 1** perdi il totale del turno. Con **due 1** anche tutti i tuoi punti. In entrambi i casi il turno finisce.
pig-rules =
    { -pig-turn }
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
   *[other] Un 1 brucia il turno. Due 1 bruciano tutto.
}
pig-bust = { $lost ->
    [0] { $dice } Sballato!
   *[other] { $dice } Sballato! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Sballato!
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
pig-best = Miglior turno: { $points }
pig-unsolved = A Pig conosco la mossa migliore solo con due giocatori, quindi questa partita non ha analisi.
quispe = Quispe
quispe-summary = Due dadi; 1 e 2 fanno 1000
-quispe-scores =
    • Un 1 e un 2 fanno Quispe e valgono **1000**. Un doppio vale **100** volte la sua faccia.
    • Il resto si legge come un numero, partendo dal primo dado: 6 1 fa **61** e 1 6 fa **16**.
quispe-rules =
    • A ogni round si tirano due dadi per tutti. Poi, a turno, ognuno ne cambia uno (lo tira di nuovo) o li tiene entrambi.
    { -quispe-scores }
    • Vince il totale più alto. Contro la CPU smetti quando vuoi, se non fissi i round.
quispe-open-ended = Smetti quando vuoi
quispe-cry = Quispe!
quispe-tip = 1 e 2 fanno 1000 · un doppio, 100 × la faccia
quispe-tip-number = Il resto si legge come numero: 6 e 1 fa 61
quispe-decide = Cambia un dado o tienili entrambi.
quispe-named-decide = **{ $name }**, cambia un dado o tieni.
quispe-another = Un altro round?
quispe-open-round = Tira per il round { $round }. Vince chi fa di più.
quispe-anyone-opens = Chiunque può tirare per il round { $round }.
quispe-feats = Quispe: { $count }
quispe-best = Miglior round: { $points }
poker = Poker coi dadi
poker-summary = Cinque dadi, la mano migliore
-poker-turn =
    • Tira cinque dadi. Tieni quelli che ti piacciono e cambia gli altri tirandoli di nuovo, fino a due volte. Si segna la tua mano migliore.
    • Pokerissimo **50**, scala **45**, poker **40**, full **35**, tris **30**.
    • Altrimenti conta la somma più alta di una stessa faccia: una coppia di 4 vale **8**.
poker-rules =
    { -poker-turn }
    • Vince il totale più alto dopo l'ultimo round.
poker-tip = Fai una mano di poker, con due cambi.
poker-tip-low = Tris 30 · full 35 · poker (quattro uguali) 40
poker-tip-high = Scala 45 · pokerissimo 50 · la coppia si somma
poker-five = Pokerissimo
poker-straight = Scala
poker-four = Poker
poker-full-house = Full
poker-three = Tris
poker-pair = Coppia di { $face }
poker-two-pairs = Doppia coppia; contano i { $face }
poker-low-pair = Coppia di { $face }; il { $high } vale di più
poker-low-pairs = Doppia coppia; il { $high } vale di più
poker-no-pair = Nessuna coppia; conta il { $high }
poker-hand-points = { $hand }: **{ $points }** pt
rerolls-left = { $count ->
    [0] cambi finiti
    [one] resta { $count } cambio
   *[other] restano { $count } cambi
}
hold-none = Tocca i dadi da tenere.
hold-some = { $count ->
    [one] Con Cambia tiri l'altro dado.
   *[other] Con Cambia tiri gli altri { $count }.
}
hold-all = Li tieni tutti e cinque.
poker-best = Miglior mano: { $points }
race = Corsa
race-summary = Un dado, vince chi arriva prima
race-rules =
    • Tira un dado e avanza di altrettante caselle. Vince chi raggiunge o supera prima la bandiera, a 18 passi.
    • Se nessuno arriva dopo sei turni a testa, è pareggio.
    • La casella su cui ti fermi dà punti, che non decidono la corsa.
    • Dalla partenza, le caselle danno `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Vince chi arriva prima
race-subtitle = turno { $turn } di { $turns }
race-tip = Tira e avanza. Vince chi arriva prima.
race-points-tip = I punti non decidono: vince la bandiera
race-steps = { $count ->
    [one] { $dice } { $count } passo
   *[other] { $dice } { $count } passi
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · ancora **{ $steps }** · { $points }
}
race-out-of-turns = Nessuno alla bandiera in sei turni.
race-best = Record di punti: { $points }
race-unsolved = In una corsa non c'è nulla da scegliere, quindi è tutta fortuna.
guess = Indovina il numero
guess-summary = Trova il numero prima di tutti
guess-rules =
    • C'è un numero segreto da 1 a 200. Chiunque può provare, in ogni momento.
    • Se sbagli ti dico se salire o scendere, a meno che gli indizi siano disattivati.
    • Vince chi lo indovina. Conta in classifica solo se ha provato anche qualcun altro.
guess-form = Il tuo numero, da 1 a 200
guess-range = 🔢 Da { $low } a { $high }
guess-tip = Chiunque può provare. Vince chi lo trova.
guess-tip-no-hints = Chiunque può provare, e niente indizi.
guess-too-low = troppo basso ⬆️
guess-too-high = troppo alto ⬇️
guess-miss = no
guess-out-of-range = fuori intervallo
guess-correct = giusto
guess-revealed = Il numero era **{ $number }**.
guess-best = Minimo di tentativi: { $count }
guess-unsolved = Indovina il numero non ha turni, quindi non ci sono mosse da analizzare.
