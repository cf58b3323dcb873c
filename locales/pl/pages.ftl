# Model-written, and not yet reviewed by a native speaker.

help-intro = Wybierz grę, żeby zagrać z Komputerem, albo wpisz jej komendę, żeby wyzwać kogoś ze znajomych.
help-embeds = Nie widzisz planszy? Włącz pokazywanie osadzonych treści w ustawieniach Discorda, w sekcji Czat.
help-menu = Zasady i komendy
help-commands = Wszystkie komendy
help-seats = Od 2 do { $count } graczy. Kto wyjdzie po pierwszym rzucie, zajmuje ostatnie miejsce.
help-options = Opcje { $command }: { $options }
roll-rolled = { $name } rzuca
roll-total = Suma: **{ $total }**
roll-rerolled = ↻ Przerzucone pozycje: { $positions }
roll-tip = Kto rzuca, może kliknąć kość i ją przerzucić
leaderboard = Tabele wyników
menu-game = Gra
menu-order = Kolejność i okres
all-games = Wszystkie gry
order-usual = Domyślna kolejność
order-wins = Wygrane
order-points = Punkty
order-rating = Ranking
order-skill = Dokładność
period-all = od początku
period-month = ten miesiąc
period-week = ten tydzień
order-and-period = { $order }, { $period }
leaderboard-empty = Nikogo tu jeszcze nie ma. Ukończ grę { $command }, żeby trafić do tabeli. Trening się nie liczy.
leaderboard-unrated = jeszcze bez rankingu
leaderboard-no-accuracy = jeszcze bez decyzji
explain-wins = Wygrane z ludźmi · 🤖 z Komputerem
explain-finds = Trafienia w grach, gdzie zgadywali też inni
explain-points = { $count ->
    [one] Punkty na rundę, wliczając { $count } typową rundę
    [few] Punkty na rundę, wliczając { $count } typowe rundy
    [many] Punkty na rundę, wliczając { $count } typowych rund
   *[other] Punkty na rundę, wliczając { $count } typowej rundy
}
explain-rating = Każdy zaczyna od 1000 · ? to wynik niepewny
explain-skill = 100% to gra bez błędu · ? to mniej niż { $count } dec.
explain-overview = Wybierz grę, by zobaczyć całą tabelę
stats = Statystyki
stats-none = Nie ukończono tu jeszcze żadnej gry rankingowej.
stats-menu = Szczegóły
stats-reviews-menu = Analiza niedawnej gry
stats-won = wygr. { $wins }/{ $count }
stats-legend = ⭐ ranking · 🎯 dokładność
stats-record = Wygrane **{ $wins }** · porażki { $losses } · remisy { $draws }
stats-wins-over = Wygrane z ludźmi: { $people } · z Komputerem: { $computer }
stats-points = Punkty na rundę: **{ $points }** · rundy: { $count }
stats-rating = Ranking: **{ $rating }**
stats-accuracy = Dokładność: **{ $accuracy }** · decyzje: { $count }
stats-luck = Szczęście na grę: { $luck }
stats-streak = Seria wygranych: { $count } · rekord: { $longest }
stats-against = Kontra { $name }: wygrane { $wins } · porażki { $losses } · remisy { $draws }
recent-won = wygrana
recent-lost = porażka
recent-drawn = remis
review-subtitle = analiza #{ $id }
review-by-dice = { $name } wygrywa dzięki kościom.
review-by-dice-against-play = { $name } wygrywa dzięki kościom, mimo słabszej gry.
review-by-play = { $name } wygrywa lepszymi decyzjami, z pomocą kości.
review-by-play-against-dice = { $name } wygrywa lepszymi decyzjami, na przekór kościom.
review-by-clock = Przesądziły stracone tury i wyjścia z gry.
review-level = Skończyło się remisem.
review-forfeit = Gra skończyła się walkowerem.
review-closed = Grę zamknięto przed końcem.
review-seat = 🎯 **{ $accuracy }** · szczęście { $luck }
review-seat-luck = szczęście { $luck }
review-flawless = Nikt z ludzi nie stracił na swoich decyzjach.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Wybór: { $choice }. Lepszy ruch: { $best } (o { $cost }).
review-legend-chance = 🎯 dokładność · reszta w szansach na wygraną
review-legend-points = 🎯 dokładność · reszta w punktach
chart-chance = Szansa na wygraną w trakcie gry
chart-points = Punkty w trakcie gry
review-expected = oczekiwano { $expected }, wyszło **{ $result }**
review-luck = szczęście { $amount }
review-cost = decyzje { $amount }
review-gifts = decyzje rywala { $amount }
review-clock = zegar { $amount }
review-leaving = wyjście { $amount }
review-explained = Szczęście to to, co dały lub zabrały kości. Decyzje porównuje się z bezbłędną grą.
review-moves = { $count ->
    [one] Gra trwała { $count } ruch.
    [few] Gra trwała { $count } ruchy.
    [many] Gra trwała { $count } ruchów.
   *[other] Gra trwała { $count } ruchu.
}
hint-best = 💡 Najlepiej: { $choice }
hint-chance = { $choice }: **{ $chance }** szans na wygraną
hint-points = { $choice }: średnio **{ $points }** pkt
proof-subtitle = dowód #{ $id }
proof-holds = ✅ Rzuty uczciwe
proof-committed = Każdy rzut (łącznie { $count }) wynika z sekretu, którego hash był na planszy przed grą, więc nikt nie zmienił rzutów.
proof-seeded = Każdy rzut (łącznie { $count }) wynika z ziarna. To był trening: osoba, która wybrała ziarno, mogła znać rzuty.
proof-listed = To był trening z listą rzutów, co niczego o nich nie dowodzi.
proof-fails = ❌ Błąd weryfikacji
proof-limit = To nie dowodzi, że operator bota nie mógł ich przewidzieć.
proof-hash = SHA-256 { $hash }
proof-secret = Sekret { $secret }
proof-salt = Sól { $salt }
proof-check = Sprawdź u siebie poleceniem { $command }
data-exported = To wszystko, co bot o tobie przechowuje.
erase-question = Usunąć twoją nazwę, wyniki i rankingi ze wszystkich serwerów? Opuścisz trwające gry. Tego nie da się cofnąć.
erase-done = Twoje dane usunięto. Następna gra zacznie historię od nowa.
remove-question = { $name } zniknie z tabel tego serwera. Na pewno? Tego nie da się cofnąć.
remove-done = Gracza usunięto z tabel tego serwera.
reset-question = Usunąć wszystkie wyniki i rankingi na tym serwerze? Tego nie da się cofnąć.
reset-done = Tabele tego serwera wyzerowano.
nothing-changed = Nic się nie zmieniło.
setting-clock = Czas na ruch między ludźmi: **{ $time }**
setting-tables = Gry naraz na kanale: **{ $count }**
setting-zone = Strefa czasowa: { $zone }, gdzie jest teraz { $time }
usage-line = { $days ->
    [one] Ostatni { $days } dzień: gry **{ $games }** · gracze **{ $players }**
   *[other] Ostatnie { $days } dni: gry **{ $games }** · gracze **{ $players }**
}
period-today = dziś
period-last-week = zeszły tydzień
period-last-month = zeszły miesiąc
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } wygrana z ludźmi
    [few] 👑 **{ $names }** · { $count } wygrane z ludźmi
    [many] 👑 **{ $names }** · { $count } wygranych z ludźmi
   *[other] 👑 **{ $names }** · { $count } wygranej z ludźmi
}
setting-language = Język: **{ $language }**
