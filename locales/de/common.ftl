# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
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
percent = { $number }{"\u00A0"}%
and-more = und { $count } mehr
computer = Computer
computer-numbered = Computer { $number }
former-player = Ex-Mitglied
nameless = Namenlos
button-roll = Werfen
button-hold = Stopp
button-reroll = Werfen
button-keep = Halten
button-continue = Weiter
button-stop = Aufhören
button-guess = Raten
button-rules = Regeln
button-quit = Raus
button-hint = Tipp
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
