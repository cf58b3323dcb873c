# Model-written, and not yet reviewed by a native speaker.

daily = Sfida del giorno
daily-title = Sfida del giorno #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Ieri
refusal-no-yesterday = Qui non si è giocato nei giorni precedenti.
button-share = Condividi
button-more-puzzles = Altri enigmi
daily-pitch = Trova le mosse migliori. Vince chi dà più risposte giuste!
daily-unplayed = Non ha ancora giocato nessuno.
daily-deadline = 5 enigmi, 1 tentativo · chiude: { $when }
daily-next-day = Nuovi enigmi: { $when }
day-over = Questa giornata è chiusa. Premi Gioca per gli enigmi di oggi.
day-over-midway = Questa giornata si è chiusa prima che finissi, ma le tue risposte contano. Premi Gioca per gli enigmi di oggi.
daily-progress = enigma { $number } di { $count }
daily-first-to-answer = Sei la prima persona a rispondere qui.
daily-turnout = { $solved ->
    [one] Qui **{ $solved }** su { $count } ha risposto bene.
   *[other] Qui **{ $solved }** su { $count } hanno risposto bene.
}
daily-hardest = { $solved ->
    [one] L'enigma più difficile: **{ $solved }** su { $count } ha risposto bene.
   *[other] L'enigma più difficile: **{ $solved }** su { $count } hanno risposto bene.
}
daily-no-answers = Non hai risposto a nessuno di questi enigmi.
daily-place = Il tuo posto: **{ $place }** su { $count }
daily-place-so-far = Il tuo posto per ora: **{ $place }** su { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Serie: **{ $count }** giorno
   *[other] 🔥 Serie: **{ $count }** giorni
}
daily-unwon = Nessun vincitore: devono finire almeno in due.
share-right = { $share } giuste
explain-days-won = Giorni vinti, poi % di risposte giuste
stats-daily-streak = serie { $count } (record { $best })
refusal-already-shared = Hai già condiviso i quadratini di questa giornata.
refusal-removed-today = Chi gestisce il server ha tolto il tuo nome dalla classifica di questa giornata. Puoi giocare di nuovo domani.
command-daily-puzzles = I cinque enigmi di oggi
post-greeting = Ecco gli enigmi di oggi!
post-winners = 🏆 Ieri: { $names }
post-champion = 👑 In testa la settimana scorsa: { $names }
post-streak = { $count ->
    [one] 🔥 Serie del server: **{ $count }** giorno
   *[other] 🔥 Serie del server: **{ $count }** giorni
}
posting-on = Pubblico la sfida del giorno in { $channel } alle **{ $time }** ({ $zone }).
posting-next = Prossimo post: { $when }
posting-now = Il post di oggi è in arrivo.
posting-ping = Ogni post menziona { $role }.
posting-off = Non pubblico la sfida del giorno in automatico. Per iniziare, usa { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [one] Ho smesso di pubblicare la sfida del giorno perché nessuno ha giocato per { $count } giorno. Per ripartire, usa { COMMAND("manage daily") }.
   *[other] Ho smesso di pubblicare la sfida del giorno perché nessuno ha giocato per { $count } giorni. Per ripartire, usa { COMMAND("manage daily") }.
}
posting-lost-channel = Ho smesso di pubblicare la sfida del giorno perché non posso più scrivere in { $channel }. Per ripartire, usa { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Non posso ancora pubblicare qui. Devo essere membro di questo server, con i permessi Visualizzare il canale, Inviare messaggi e Incorporare i link in questo canale. Poi usa di nuovo { COMMAND("manage daily") }.
posting-cannot-ping = ⚠️ Non posso ancora menzionare quel ruolo. Nelle impostazioni del ruolo, consenti a chiunque di menzionarlo, oppure dammi il permesso di menzionare @everyone e tutti i ruoli.
refusal-no-posts-here = Nel terminale non c'è un canale in cui pubblicare.
bad-role = { $option } deve essere un ruolo.
command-post-daily = Fai pubblicare la sfida del giorno in questo canale, tutti i giorni
option-hour = A che ora, nel fuso orario del server (9)
option-ping = Un ruolo da menzionare in ogni post
option-off = Smetti di pubblicarla
