# Model-written, and not yet reviewed by a native speaker.

daily = Gra dnia
daily-title = Gra dnia #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Wczoraj
refusal-no-yesterday = Nie było tu wcześniejszej gry dnia.
button-share = Udostępnij
button-more-puzzles = Więcej zadań
daily-pitch = Znajdź najlepsze ruchy. Wygrywa, kto ma najwięcej dobrych odpowiedzi!
daily-unplayed = Nikt jeszcze nie grał.
daily-deadline = 5 zadań, 1 próba · koniec: { $when }
daily-next-day = Nowe zadania: { $when }
day-over = Ten dzień jest zamknięty. Kliknij Graj, żeby otworzyć dzisiejsze zadania.
day-over-midway = Ten dzień minął, zanim udało ci się skończyć, ale twoje odpowiedzi się liczą. Kliknij Graj, żeby otworzyć dzisiejsze zadania.
daily-progress = zadanie { $number } z { $count }
daily-first-to-answer = Twoja odpowiedź jest tu pierwsza.
daily-turnout = Dobre odpowiedzi tutaj: **{ $solved }** z { $count }.
daily-hardest = Najtrudniejsze zadanie – dobre odpowiedzi: **{ $solved }** z { $count }.
daily-no-answers = Nie ma twojej odpowiedzi na żadne z tych zadań.
daily-place = Twoje miejsce: **{ $place }** z { $count }
daily-place-so-far = Twoje miejsce na razie: **{ $place }** z { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Seria: **{ $count }** dzień
    [few] 🔥 Seria: **{ $count }** dni
    [many] 🔥 Seria: **{ $count }** dni
   *[other] 🔥 Seria: **{ $count }** dnia
}
daily-unwon = Bez zwycięzcy: grę muszą ukończyć dwie osoby.
share-right = { $share } dobrze
explain-days-won = Wygrane dni, potem % dobrych odpowiedzi
stats-daily-streak = seria { $count } (rekord { $best })
refusal-already-shared = Twoje kwadraciki z tego dnia są już udostępnione.
refusal-removed-today = Administracja usunęła cię z tabeli tego dnia. Jutro możesz zagrać znowu.
command-daily-puzzles = Pięć dzisiejszych zadań
post-greeting = Dzisiejsze zadania już są!
post-winners = 🏆 Wczoraj: { $names }
post-champion = 👑 Tytuł za zeszły tydzień: { $names }
post-streak = { $count ->
    [one] 🔥 Seria serwera: **{ $count }** dzień
    [few] 🔥 Seria serwera: **{ $count }** dni
    [many] 🔥 Seria serwera: **{ $count }** dni
   *[other] 🔥 Seria serwera: **{ $count }** dnia
}
posting-on = Publikuję grę dnia na kanale { $channel } o **{ $time }** ({ $zone }).
posting-next = Następny post: { $when }
posting-now = Dzisiejszy post jest w drodze.
posting-ping = Każdy post oznacza rolę { $role }.
posting-off = Nie publikuję gry dnia automatycznie. Włączysz to komendą { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [one] Nie publikuję już gry dnia, bo nikt nie grał przez { $count } dzień. Wznowisz to komendą { COMMAND("manage daily") }.
    [few] Nie publikuję już gry dnia, bo nikt nie grał przez { $count } dni. Wznowisz to komendą { COMMAND("manage daily") }.
    [many] Nie publikuję już gry dnia, bo nikt nie grał przez { $count } dni. Wznowisz to komendą { COMMAND("manage daily") }.
   *[other] Nie publikuję już gry dnia, bo nikt nie grał przez { $count } dnia. Wznowisz to komendą { COMMAND("manage daily") }.
}
posting-lost-channel = Nie publikuję już gry dnia, bo nie mogę pisać na kanale { $channel }. Wznowisz to komendą { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Nie mogę tu jeszcze publikować. Muszę być członkiem tego serwera i mieć na tym kanale uprawnienia: Wyświetlanie kanału, Wysyłanie wiadomości i Zamieszczanie linków. Potem użyj ponownie { COMMAND("manage daily") }.
posting-cannot-ping = ⚠️ Nie mogę jeszcze oznaczać tej roli. W jej ustawieniach pozwól każdemu na wzmianki o niej albo daj mi uprawnienie do wzmianek @everyone i wszystkich ról.
refusal-no-posts-here = W terminalu nie ma kanału, na którym można publikować.
bad-role = { $option } musi wskazywać rolę.
command-post-daily = Włącz codzienne publikowanie gry dnia na tym kanale
option-hour = O której godzinie, w strefie czasowej serwera (9)
option-ping = Rola oznaczana w każdym poście
option-off = Wyłącz publikowanie
