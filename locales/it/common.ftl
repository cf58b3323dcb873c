# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
}
rounds = { $count } round
tries = { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
games = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
points = { $count } pt
percent = { $number }%
percent-change = { $number }%
chance-change = { $number }% di una vittoria
points-change = { $number } pt
accuracy = precisione { $accuracy }
rating = rating { $rating }
rating-change = rating { $rating } ({ $change })
and-more = { $count ->
    [one] e un'altra persona
   *[other] e altri { $count }
}
computer = CPU
computer-numbered = CPU { $number }
former-player = ex partecipante
nameless = Senza nome
button-roll = Tira
button-hold = Incassa
button-reroll = Cambia
button-reroll-rest = Cambia
button-keep = Tieni
button-keep-all = Segna
button-continue = Continua
button-stop = Termina
button-guess = Indovina
button-rules = Regole
button-quit = Esci
button-hint = Consiglio
button-sheet = Scheda
button-forfeit = Abbandona
button-play-on = Continua
button-join = Entra
button-leave = Esci
button-start = Inizia
button-add-computer = + CPU
button-accept = Accetta
button-decline = Rifiuta
button-rematch = Rivincita
button-review = Analisi
button-try-again = Riprova
button-verify = Verifica
button-details = Dettagli
button-previous = Indietro
button-next = Avanti
button-cancel = Annulla
button-erase = Elimina i miei dati
button-remove = Rimuovi
button-reset = Azzera
dicehall = Dicehall
button-friends = Gioca con gli amici
button-own-game = Crea la mia partita
button-join-game = Entra in #{ $id }
language-name = Italiano
