# Model-written, and not yet reviewed by a native speaker.

run-heat = Manche { $heat }
run-heat-score = Il tuo punteggio nella manche { $heat }: **{ $score }**
run-over = 🏁 Il tuo punteggio: { $points }
run-heat-closed = La manche { $heat } è chiusa
run-waiting = ⏳ In attesa degli altri
run-still-playing = Manca il risultato di { $names }
run-closes = chiude: { $when }
run-sealed = Analisi e prova si aprono quando è finita per tutti.
runs-of = Le manche di { $name }
runs-pick-review = Scegli una manche per vederne l'analisi.
runs-pick-proof = Scegli una manche per verificarne i dadi.
run-pig-terms = Cinque turni. Incassa più che puoi.
run-pig-rules =
    { -pig-turn }
    • **Incassa** per mettere al sicuro il totale del turno. Hai cinque turni per incassare più che puoi.
run-quispe-rules =
    • In ognuno dei cinque round si tirano due dadi. Cambiane uno o tienili entrambi.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Giochi cinque mani, per fare il totale più alto che puoi.
run-yacht-rules =
    { -yacht-turn }
    • Riempi una scheda intera, per fare il totale più alto che puoi.
run-pig-moment = ✨ Miglior turno: { $names }, con { $points }
run-quispe-moment = ✨ Miglior tiro: { $names }, con { $points }
run-poker-moment = ✨ Miglior mano: { $names }, con { $points }
run-yacht-moment = ✨ Miglior casella: { $names }, con { $points }
button-play = Gioca
button-play-heat = Gioca la manche { $heat }
button-results = Risultati
button-my-place = Il mio posto
tournament = Torneo
tournament-intro = Stessi dadi per tutti, senza aspettare il turno. Fai un punto per ogni rivale che batti.
tournament-rules =
    • Ogni manche si gioca in solitaria, con gli stessi dadi per tutti. Dura { $time }, o finché tutti non hanno finito.
    • Fai un punto per ogni rivale che batti in una manche, e mezzo punto per ogni pareggio.
    • Vince chi ha più punti. A parità conta il totale più alto, e poi la rapidità.
    • Se salti una manche, nessuno ti aspetta finché non premi di nuovo Gioca. Se esci, finisci dietro a chi resta.
tournament-lobby = Giocatori: **{ $count }** · manche: **{ $heats }**
tournament-starts = Si parte quando { $name } preme Inizia
tournament-heat = Manche { $heat } di { $heats }
tournament-progress = { $count ->
    [one] Ha finito: **{ $count }** su { $total }
   *[other] Hanno finito: **{ $count }** su { $total }
}
tournament-heat-closes = { $time } a manche · chiude: { $when }
tournament-paused = Il timer è in pausa finché qualcuno non preme Gioca
tournament-standings = Classifica dopo la manche { $heat }
tournament-points = **{ $points }** pt
tournament-score = totale { $score }
tournament-stopped-it = l'ha interrotto
tournament-ping = È aperta la manche { $heat } di { $heats }. Premi Gioca: { $link }
tournament-heat-winner = 🏁 La manche { $heat } va a { $names }, con { $score }
tournament-climb = 📈 { $name } sale dalla posizione { $from } alla { $to }
tournament-winner = 🏆 Il torneo va a { $names }
tournament-no-winner = Il torneo è finito senza vincitori.
tournament-by-score = A pari punti, ha vinto il totale più alto.
tournament-by-time = A pari punti e totale, ha vinto la rapidità.
tournament-cut-short = È finito in anticipo, con la classifica del momento.
tournament-accurate = 🎯 Miglior precisione: { $names } · { $accuracy }
tournament-your-place = Il tuo posto: **{ $place }** su { $count } · punti: **{ $points }**
tournament-no-places-yet = La classifica arriva quando si chiude la prima manche.
tournament-you-left = Hai lasciato il torneo: nessuno ti aspetta, e finisci dietro a chi resta. Premi Gioca per rientrare.
tournament-joined-late = Sei nel torneo: inizi dalla prossima manche.
tournaments-won = 🏆 Tornei vinti: **{ $count }**
leaderboard-podiums = { $count ->
    [one] { $count } podio
   *[other] { $count } podi
}
explain-podiums = Tornei vinti, poi piazzamenti tra i primi tre
tournament-left-by = { $name } ha lasciato il torneo.
tournament-ask-call-off = Cancellare questo torneo per tutti?
tournament-ask-end = Concludere il torneo per tutti? Vale la classifica attuale, e **tu finisci all'ultimo posto**. Per lasciar giocare gli altri, premi invece Esci.
tournament-ask-end-or-void = Interrompere il torneo? Puoi concluderlo con la classifica attuale, o invalidarlo, così non vince nessuno.
tournament-ask-leave = Resterebbe una sola persona, e **prenderebbe il primo posto**. Vuoi uscire lo stesso?
button-call-off = Cancella torneo
button-end-now = Concludi
button-void = Invalida
tournament-ended-by = { $name } ha concluso il torneo in anticipo.
tournament-voided-by = { $name } ha annullato il torneo, quindi non vince nessuno.
refusal-may-not-stop-tournament = Può interrompere questo torneo solo chi l'ha aperto, o chi ha il permesso Gestire i messaggi.
refusal-next-heat = Inizi dalla prossima manche.
refusal-nothing-left-to-play = Non hai più nulla da giocare: puoi andare e il tuo posto resta.
refusal-tournament-full = Questo torneo è al completo, con { $count } giocatori.
refusal-tournament-running = In questo canale c'è già un torneo.
refusal-tournament-needs-server = Per un torneo serve il canale di un server.
refusal-tournament-too-few = Per un torneo servono due giocatori. Aspetta che entri qualcuno.
command-tournament = Stessi dadi, fino a 100 giocatori
option-tournament-game = Quale gioco (Pig)
option-heats = Quante manche (3, o 1 a Yacht)
