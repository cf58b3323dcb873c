# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekundy
    [many] { $count } sekund
   *[other] { $count } sekundy
}
minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minuty
    [many] { $count } minut
   *[other] { $count } minuty
}
hours = { $count ->
    [one] { $count } godzina
    [few] { $count } godziny
    [many] { $count } godzin
   *[other] { $count } godziny
}
rounds = { $count ->
    [one] { $count } runda
    [few] { $count } rundy
    [many] { $count } rund
   *[other] { $count } rundy
}
tries = { $count ->
    [one] { $count } próba
    [few] { $count } próby
    [many] { $count } prób
   *[other] { $count } próby
}
games = { $count ->
    [one] { $count } gra
    [few] { $count } gry
    [many] { $count } gier
   *[other] { $count } gry
}
points = { $count } pkt
percent = { $number }%
percent-change = { $number }%
chance-change = { $number }% wygranej
points-change = { $number } pkt
accuracy = dokładność { $accuracy }
rating = rating { $rating }
rating-change = rating { $rating } ({ $change })
and-more = { $count ->
    [one] i jeszcze { $count } osoba
    [few] i jeszcze { $count } osoby
    [many] i jeszcze { $count } osób
   *[other] i jeszcze { $count } osoby
}
computer = Komputer
computer-numbered = Komputer { $number }
former-player = były gracz
nameless = Gracz
button-roll = Rzuć
button-hold = Zapisz
button-reroll = Przerzuć
button-reroll-rest = Przerzuć
button-keep = Zostaw
button-keep-all = Zalicz
button-continue = Dalej
button-stop = Koniec
button-guess = Zgadnij
button-rules = Zasady
button-quit = Wyjdź
button-hint = Rada
button-sheet = Karta
button-forfeit = Poddaj się
button-play-on = Graj dalej
button-join = Dołącz
button-leave = Wyjdź
button-start = Start
button-add-computer = Dodaj Komputer
button-accept = Przyjmij
button-decline = Odrzuć
button-rematch = Rewanż
button-review = Analiza
button-try-again = Spróbuj znów
button-verify = Dowód
button-details = Szczegóły
button-previous = Wstecz
button-next = Dalej
button-cancel = Anuluj
button-erase = Usuń moje dane
button-remove = Usuń
button-reset = Wyzeruj
dicehall = Dicehall
button-friends = Graj ze znajomymi
button-own-game = Zacznij swoją grę
button-join-game = Dołącz do #{ $id }
language-name = Polski
