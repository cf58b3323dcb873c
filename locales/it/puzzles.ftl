# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Tu
puzzle-rival = Avversario
button-next-puzzle = Avanti
puzzle-you-first = In questo round l'avversario gioca dopo di te.
puzzle-you-last = In questo round l'avversario ha già giocato.
puzzle-points-to-come = Punti ancora da fare in scheda, in media
puzzle-type-a-number = Scrivi il numero di una risposta, oppure 'regole' per le regole del gioco.
puzzle-after-game = Prima finisci questa partita, oppure scrivi 'q' per lasciarla.
puzzle-tally = Giuste finora: { $solved } su { $count }
puzzle-run = { $count } di fila
puzzle-gone = Quell'enigma ha lasciato il posto ad altri più recenti.
stats-puzzles = 🧩 **Enigmi** · { $share } risolti · serie record { $count }
command-puzzle = Trova la mossa migliore
option-puzzle-game = Quale gioco (uno qualsiasi)
