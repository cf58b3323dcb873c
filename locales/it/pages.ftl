# Model-written, and not yet reviewed by a native speaker.

help-intro = Scegli un gioco contro il Computer o sfida qualcuno con il comando del gioco.
help-embeds = Non vedi il tabellone? Attiva gli incorporamenti (embed) nelle Impostazioni di Discord, alla voce Chat.
help-menu = Regole e comandi
help-commands = Tutti i comandi
help-seats = Da 2 a { $count } giocatori. Chi esce dopo il primo dado finisce all'ultimo posto.
help-options = Opzioni di { $command }: { $options }
roll-rolled = { $name } ha tirato
roll-total = Totale: **{ $total }**
roll-rerolled = ↻ Rilanciati, per posizione: { $positions }
roll-tip = Chi ha tirato può toccare un dado e rilanciarlo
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
leaderboard-empty = Non c'è ancora nessuno. Finisci una partita a { $command } per entrare in classifica; l'allenamento non conta.
leaderboard-unrated = ancora senza rating
leaderboard-no-accuracy = ancora nessuna scelta
explain-wins = Vittorie su persone · 🤖 sul Computer
explain-finds = Numeri trovati quando provavano anche altri
explain-points = { $count ->
    [one] Punti a round, con { $count } round tipico in più
   *[other] Punti a round, con { $count } round tipici in più
}
explain-rating = Tutti partono da 1000 · ? è provvisorio
explain-skill = 100% è gioco perfetto · ? è meno di { $count } scelte
explain-overview = Scegli un gioco per la classifica completa
stats = Statistiche
stats-none = Qui non è ancora finita nessuna partita classificata.
stats-menu = Dettagli
stats-reviews-menu = Analizza una partita recente
stats-won = vinte { $wins }/{ $count }
stats-legend = ⭐ rating · 🎯 precisione
stats-record = Vinte **{ $wins }** · perse { $losses } · pari { $draws }
stats-wins-over = Vittorie su persone: { $people } · sul Computer: { $computer }
stats-points = Punti a round: **{ $points }** · round: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Precisione: **{ $accuracy }** · scelte: { $count }
stats-luck = Fortuna a partita: { $luck }
stats-streak = Vittorie di fila: { $count } · record: { $longest }
stats-against = Contro { $name }: vinte { $wins } · perse { $losses } · pari { $draws }
recent-won = vinta
recent-lost = persa
recent-drawn = pari
review-subtitle = analisi di #{ $id }
review-by-dice = { $name } ha vinto grazie ai dadi.
review-by-dice-against-play = { $name } ha vinto grazie ai dadi, pur giocando peggio.
review-by-play = { $name } ha vinto con scelte migliori e l'aiuto dei dadi.
review-by-play-against-dice = { $name } ha vinto con scelte migliori, nonostante i dadi.
review-by-clock = L'hanno decisa turni saltati e abbandoni.
review-level = È finita in parità.
review-forfeit = La partita è finita per abbandono.
review-closed = La partita è stata chiusa prima della fine.
review-seat = 🎯 **{ $accuracy }** · fortuna { $luck }
review-seat-luck = fortuna { $luck }
review-flawless = Nessuna persona ha regalato nulla con le sue scelte.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Scelta: { $choice }. Meglio: { $best } (+{ $cost }).
review-legend-chance = 🎯 precisione · il resto è chance di vittoria
review-legend-points = 🎯 precisione · il resto è in punti
chart-chance = Chance di vittoria durante la partita
chart-points = Punti durante la partita
review-expected = atteso { $expected }, ottenuto **{ $result }**
review-luck = fortuna { $amount }
review-cost = scelte { $amount }
review-gifts = scelte avversarie { $amount }
review-clock = timer { $amount }
review-leaving = abbandono { $amount }
review-explained = La fortuna è ciò che i dadi hanno dato o tolto. Le scelte sono confrontate con il gioco perfetto.
review-moves = { $count ->
    [one] La partita è durata { $count } mossa.
   *[other] La partita è durata { $count } mosse.
}
hint-best = 💡 Mossa migliore: { $choice }
hint-chance = { $choice }: **{ $chance }** di vincere
hint-points = { $choice }: **{ $points }** punti attesi
proof-subtitle = prova di #{ $id }
proof-holds = ✅ Dadi in regola
proof-committed = Ogni dado ({ $count } in tutto) deriva dal segreto il cui hash era sul tabellone prima di giocare, quindi nessuno ha alterato i dadi.
proof-seeded = Ogni dado ({ $count } in tutto) deriva dal seed. Era un allenamento: chi ha scelto il seed poteva conoscere i dadi.
proof-listed = Era un allenamento con una lista di dadi, il che non prova nulla su di essi.
proof-fails = ❌ Verifica fallita
proof-limit = Non dimostra che chi gestisce il bot non potesse prevederli.
proof-hash = SHA-256 { $hash }
proof-secret = Segreto { $secret }
proof-salt = Salt { $salt }
proof-check = Controlla sul tuo computer con { $command }
data-exported = Ecco tutto ciò che il bot conserva su di te.
erase-question = Eliminare il tuo nome, i risultati e i rating in tutti i server? Uscirai da ogni partita in corso. Non si può annullare.
erase-done = I tuoi dati sono stati eliminati. Se giochi ancora, riparti da zero.
remove-question = Togliere { $name } dalle classifiche di questo server? Non si può annullare.
remove-done = Quella persona non è più nelle classifiche di questo server.
reset-question = Eliminare tutti i risultati e i rating di questo server? Non si può annullare.
reset-done = Le classifiche di questo server ripartono da zero.
nothing-changed = Non è cambiato nulla.
setting-clock = Tempo per una mossa tra persone: **{ $time }**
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
