# Model-written, and not yet reviewed by a native speaker.

help-intro = Kliknij przycisk i graj od razu.
help-embeds = Nie widzisz planszy? Włącz pokazywanie osadzonych treści w ustawieniach Discorda, w sekcji Czat.
help-menu = Zasady i komendy
help-more-commands = Więcej komend
help-for-managers = Dla administratorów serwera
help-seats = Od 2 do { $count } graczy. Jeśli wyjdziesz po pierwszym rzucie, zajmiesz ostatnie miejsce.
help-options = Opcje { $command }: { $options }
roll-rolled = { $name } rzuca
roll-total = Suma: **{ $total }**
roll-rerolled = ↻ Przerzucono kości na pozycjach: { $positions }
roll-tip = Kto rzuca, może kliknąć kość i ją przerzucić
leaderboard = Tabele wyników
menu-game = Gra
menu-order = Kolejność i okres
all-games = Wszystkie gry
order-usual = Domyślna kolejność
order-wins = Wygrane
order-points = Punkty
order-rating = Rating
order-skill = Dokładność
period-all = od początku
period-month = ten miesiąc
period-week = ten tydzień
order-and-period = { $order }, { $period }
leaderboard-nobody = Nikogo tu jeszcze nie ma. Treningi się nie liczą.
leaderboard-invite = Ukończ grę { $command } i zajmij pierwsze miejsce.
leaderboard-wins = { $count ->
    [one] **{ $count }** wygrana
    [few] **{ $count }** wygrane
    [many] **{ $count }** wygranych
   *[other] **{ $count }** wygranej
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** wygrana z Komputerem
    [few] **{ $count }** wygrane z Komputerem
    [many] **{ $count }** wygranych z Komputerem
   *[other] **{ $count }** wygranej z Komputerem
}
leaderboard-more-wins = +{ $count } z Komputerem
leaderboard-no-wins = jeszcze bez wygranych
leaderboard-mean = **{ $points }** pkt
leaderboard-new-rating = **{ $rating }** · wstępny
leaderboard-record = 🏅 Rekord: **{ $points }** pkt – { $name }
leaderboard-unrated = jeszcze bez ratingu
leaderboard-no-accuracy = jeszcze bez ocenionych ruchów
explain-finds = Liczą się tylko gry, w których zgadywali też inni
explain-people-first = Najpierw liczą się wygrane z ludźmi
explain-mean = { $count ->
    [1] Punkty na rundę · w tabeli po { $count } rundzie
   *[other] Punkty na rundę · w tabeli po { $count } rundach
}
explain-mean-sheet = { $count ->
    [1] Średni wynik · w tabeli po { $count } grze
   *[other] Średni wynik · w tabeli po { $count } grach
}
explain-rating-start = Każdy zaczyna z ratingiem 1000
explain-accuracy = { $count ->
    [1] 100% to bezbłędna gra · w tabeli po { $count } ruchu
   *[other] 100% to bezbłędna gra · w tabeli po { $count } ruchach
}
explain-overview = Wybierz grę, żeby zobaczyć wszystkich
stats = Statystyki
stats-none = Nie ma tu jeszcze ukończonych gier. Trening się nie liczy.
stats-menu = Szczegóły
stats-reviews-menu = Analiza niedawnej gry
stats-won = wygrane: { $wins } z { $count }
stats-record = Wygrane **{ $wins }** · porażki { $losses } · remisy { $draws }
stats-wins-over = Wygrane z ludźmi: { $people } · z Komputerem: { $computer }
stats-points = Punkty na rundę: **{ $points }** · rundy: { $count }
stats-sheets = Średni wynik: **{ $points }** · policzone gry: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Dokładność: **{ $accuracy }** · ocenione ruchy: { $count }
stats-form = Dokładność to **{ $recent }** w ostatnich { $count } grach, a ogółem { $all }.
stats-cautious = Zbyt wczesne kończenie kosztuje więcej niż zbyt częste rzucanie.
stats-bold = Zbyt częste rzucanie kosztuje więcej niż zbyt wczesne kończenie.
stats-luck = Szczęście na grę: { $luck }
stats-streak = Seria wygranych: { $count } · rekord: { $longest }
stats-against = Kontra { $name }: wygrane { $wins } · porażki { $losses } · remisy { $draws }
recent-won = wygrana
recent-lost = porażka
recent-drawn = remis
proof-subtitle = dowód #{ $id }
proof-holds = ✅ Rzuty się zgadzają
proof-committed = Każdy rzut (łącznie { $count }) wynika z sekretu, którego odcisk był na planszy przed grą, więc nikt nie zmienił rzutów.
proof-seeded = Każdy rzut (łącznie { $count }) wynika z ziarna. To był trening: osoba, która wybrała ziarno, mogła znać rzuty.
proof-listed = To był trening z listą rzutów, co niczego o nich nie dowodzi.
proof-fails = ❌ Rzuty się nie zgadzają
proof-limit = Operator bota mógł jednak znać rzuty z góry.
proof-hash = SHA-256 { $hash }
proof-secret = Sekret { $secret }
proof-salt = Sól { $salt }
proof-check = Sprawdź u siebie poleceniem { $command }
data-exported = Oto wszystko, co o tobie wiem.
erase-question = Usunąć twoją nazwę, wyniki i ratingi ze wszystkich serwerów? Opuścisz trwające gry. Tego nie da się cofnąć.
erase-done = Twoje dane usunięto. Następna gra zacznie historię od nowa.
remove-question = { $name } zniknie z tabel tego serwera. Na pewno? Tego nie da się cofnąć.
remove-done = Gracza usunięto z tabel tego serwera.
reset-question = Usunąć wszystkie wyniki i ratingi na tym serwerze? Tego nie da się cofnąć.
reset-done = Tabele tego serwera wyzerowano.
nothing-changed = Nic się nie zmieniło.
setting-clock = Czas na ruch między ludźmi: **{ $time }**
setting-tables = Gry naraz na kanale: **{ $count }**
setting-zone = Strefa czasowa: { $zone }, gdzie jest teraz { $time }
usage-line = { $days ->
    [one] Ostatni dzień: gry **{ $games }** · gracze **{ $players }**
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
own-games = Twoje gry
own-games-you = 🔔 Czekają na ciebie
own-games-others = ⏳ Czekają na innych
own-games-deadline = Czas mija: { $when }
own-games-more = Niepokazane gry: { $count }
own-games-none = Nie masz trwających gier. Nową zaczniesz przez { COMMAND("help") }.
help-friends = Żeby rzucić komuś wyzwanie, kliknij komendę gry i dodaj `opponent`.
help-slow = Dodaj też `pace`, żeby grać powoli, z dniem na turę.
help-practice = Dodaj `practice`, żeby mieć podpowiedzi, albo `computer`, żeby mieć silniejszego rywala.
button-puzzles = Zadania
