# Model-written, and not yet reviewed by a native speaker.

help-intro = Tocca un pulsante per giocare subito.
help-embeds = Non vedi il tabellone? Attiva gli incorporamenti (embed) nelle Impostazioni di Discord, alla voce Chat.
help-menu = Regole e comandi
help-more-commands = Altri comandi
help-for-managers = Per chi gestisce il server
help-seats = Da 2 a { $count } giocatori. Se esci dopo il primo tiro, finisci all'ultimo posto.
help-options = Opzioni di { $command }: { $options }
roll-rolled = { $name } ha tirato
roll-total = Totale: **{ $total }**
roll-rerolled = ↻ Dadi cambiati in queste posizioni: { $positions }
roll-tip = Chi ha tirato può toccare un dado e cambiarlo
leaderboard = Classifiche
menu-game = Gioco
menu-order = Ordine e periodo
all-games = Tutti i giochi
order-usual = Ordine standard
order-wins = Vittorie
order-points = Punti
order-rating = Rating
order-skill = Precisione
period-all = da sempre
period-month = questo mese
period-week = questa settimana
order-and-period = { $order }, { $period }
leaderboard-nobody = Non c'è ancora nessuno. Gli allenamenti non contano.
leaderboard-invite = Finisci una partita a { $command } e inaugura la classifica.
leaderboard-wins = { $count ->
    [one] **{ $count }** vittoria
   *[other] **{ $count }** vittorie
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** vittoria vs CPU
   *[other] **{ $count }** vittorie vs CPU
}
leaderboard-more-wins = +{ $count } vs CPU
leaderboard-no-wins = ancora nessuna vittoria
leaderboard-mean = **{ $points }** pt
leaderboard-new-rating = **{ $rating }** · ancora provvisorio
leaderboard-record = 🏅 Record: **{ $points }** pt, di { $name }
leaderboard-unrated = ancora senza rating
leaderboard-no-accuracy = ancora nessuna mossa valutata
explain-finds = Contano solo le partite giocate con altri
explain-people-first = Le vittorie contro persone vengono prima
explain-mean = Punti a round · in classifica dopo { $count } round
explain-mean-sheet = Punteggio medio · in classifica dopo { $count } partite
explain-rating-start = Tutti partono con un rating di 1000
explain-accuracy = 100% è perfetto · in classifica dopo { $count } mosse
explain-overview = Scegli un gioco per vedere tutti
stats = Statistiche
stats-none = Qui non ci sono ancora partite finite. Gli allenamenti non contano.
stats-menu = Dettagli
stats-reviews-menu = Analizza una partita recente
stats-won = { $wins ->
    [one] { $wins } vinta su { $count }
   *[other] { $wins } vinte su { $count }
}
stats-record = Vinte **{ $wins }** · perse { $losses } · pari { $draws }
stats-wins-over = Vittorie contro persone: { $people } · contro la CPU: { $computer }
stats-points = Punti a round: **{ $points }** · round: { $count }
stats-sheets = Punteggio medio: **{ $points }** · partite contate: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Precisione: **{ $accuracy }** · mosse valutate: { $count }
stats-form = Precisione: **{ $recent }** nelle ultime { $count } partite, { $all } in totale.
stats-cautious = Fermarsi troppo presto costa più che tirare troppo spesso.
stats-bold = Tirare troppo spesso costa più che fermarsi troppo presto.
stats-luck = Fortuna a partita: { $luck }
stats-streak = Vittorie di fila: { $count } · record: { $longest }
stats-against = Contro { $name }: vinte { $wins } · perse { $losses } · pari { $draws }
recent-won = vinta
recent-lost = persa
recent-drawn = pari
proof-subtitle = prova di #{ $id }
proof-holds = ✅ I dadi tornano
proof-committed = Ogni dado ({ $count } in tutto) viene da un segreto la cui impronta era sul tabellone prima di giocare, quindi nessuno ha alterato i dadi.
proof-seeded = Ogni dado ({ $count } in tutto) viene dal seed. Era un allenamento, e chi ha scelto il seed poteva conoscere i dadi.
proof-listed = Era un allenamento con una lista di dadi, il che non prova nulla su di essi.
proof-fails = ❌ I dadi non tornano
proof-limit = Chi gestisce il bot potrebbe comunque aver conosciuto i dadi in anticipo.
proof-hash = SHA-256 { $hash }
proof-secret = Segreto { $secret }
proof-salt = Salt { $salt }
proof-check = Controlla sul tuo computer con { $command }
data-exported = Ecco tutto ciò che ho su di te.
erase-question = Eliminare il tuo nome, i risultati e i rating in tutti i server? Uscirai da ogni partita in corso. Non si può annullare.
erase-done = I tuoi dati sono stati eliminati. Se giochi ancora, riparti da zero.
remove-question = Togliere { $name } dalle classifiche di questo server? Non si può annullare.
remove-done = Quella persona non è più nelle classifiche di questo server.
reset-question = Eliminare tutti i risultati e i rating di questo server? Non si può annullare.
reset-done = Le classifiche di questo server ripartono da zero.
nothing-changed = Non è cambiato nulla.
setting-clock = Tempo a mossa tra persone: **{ $time }**
setting-tables = Partite simultanee per canale: **{ $count }**
setting-zone = Fuso orario: { $zone }, dove l'ora attuale è { $time }
usage-line = { $days ->
    [one] Da { $days } giorno: partite **{ $games }** · giocatori **{ $players }**
   *[other] Ultimi { $days } giorni: partite **{ $games }** · giocatori **{ $players }**
}
period-today = oggi
period-last-week = la settimana scorsa
period-last-month = il mese scorso
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } vittoria contro persone
   *[other] 👑 **{ $names }** · { $count } vittorie contro persone
}
setting-language = Lingua: **{ $language }**
own-games = Le tue partite
own-games-you = 🔔 Tocca a te
own-games-others = ⏳ Tocca agli altri
own-games-deadline = Il tempo scade: { $when }
own-games-more = Partite non mostrate: { $count }
own-games-none = Non hai partite in corso. { COMMAND("help") } ne avvia una.
help-friends = Per sfidare qualcuno, tocca il comando di un gioco e aggiungi `opponent`.
help-slow = Aggiungi anche `pace` per una partita lenta, con un giorno a turno.
help-practice = Aggiungi `practice` per i suggerimenti, o `computer` per un avversario più forte.
button-puzzles = Enigmi
