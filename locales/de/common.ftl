# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
points = { $count } Pkt.
percent = { $number }{"\u00A0"}%
percent-change = { $number }{"\u00A0"}%
chance-change = { $number }{"\u00A0"}% eines Sieges
points-change = { $number } Pkt.
accuracy = { $accuracy } Genauigkeit
rating = Wertung { $rating }
rating-change = Wertung { $rating } ({ $change })
and-more = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere
}
computer = Computer
computer-numbered = Computer { $number }
former-player = Gelöschtes Profil
nameless = Namenlos
button-roll = Würfeln
button-hold = Sichern
button-reroll = Neu
button-reroll-rest = Neuwurf
button-keep = Halten
button-keep-all = Werten
button-continue = Weiter
button-stop = Stopp
button-guess = Raten
button-rules = Regeln
button-quit = Ende
button-hint = Tipp
button-sheet = Block
button-forfeit = Aufgeben
button-play-on = Weiterspielen
button-join = Beitreten
button-leave = Gehen
button-start = Start
button-add-computer = + Computer
button-accept = Annehmen
button-decline = Ablehnen
button-rematch = Revanche
button-review = Analyse
button-try-again = Neuer Versuch
button-verify = Prüfen
button-details = Details
button-previous = Zurück
button-next = Weiter
button-cancel = Abbrechen
button-erase = Meine Daten löschen
button-remove = Entfernen
button-reset = Zurücksetzen
dicehall = Dicehall
button-friends = Mit Freunden spielen
button-own-game = Eigenes Spiel starten
button-join-game = #{ $id } beitreten
language-name = Deutsch
