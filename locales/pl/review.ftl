# Model-written, and not yet reviewed by a native speaker.

review-subtitle = analiza #{ $id }
review-perfect = 🎯 Bezbłędnie: dokładność { $accuracy }
review-excellent = 🎯 Świetnie: dokładność { $accuracy }
review-good = 🎯 Dobra gra: dokładność { $accuracy }
review-fair = 🎯 Nieźle: dokładność { $accuracy }
review-rough = 🎯 Będzie lepiej: dokładność { $accuracy }
review-nothing-at-stake = 🎯 Brak ruchów do oceny
review-perfect-until-late = 🎯 Bezbłędnie aż do końcówki
review-room-to-grow = 🎯 Będzie lepiej
review-gave-nothing = 🎯 Bezbłędnie: bez straty punktu
review-cost-excellent = 🎯 Świetnie: stracono { $points } pkt
review-cost-good = 🎯 Dobrze: stracono { $points } pkt
review-cost-fair = 🎯 Nieźle: stracono { $points } pkt
review-gave-away = 🎯 Stracono { $points } pkt
review-won = { $name } wygrywa
review-lost = { $name } przegrywa
review-drew = { $name } remisuje
review-scored = { $name } zdobywa { $points } pkt
review-no-mistakes = Bez błędów!
review-slips = { $count ->
    [one] { $count } potknięcie
    [few] { $count } potknięcia
    [many] { $count } potknięć
   *[other] { $count } potknięcia
}
review-mistakes = { $count ->
    [one] { $count } błąd
    [few] { $count } błędy
    [many] { $count } błędów
   *[other] { $count } błędu
}
review-blunders = { $count ->
    [one] { $count } gruby błąd
    [few] { $count } grube błędy
    [many] { $count } grubych błędów
   *[other] { $count } grubego błędu
}
review-your-luck = 🎲 Szczęście: { $amount }
review-rival = { $name } gra z dokładnością { $accuracy }
review-perfect-mean = Bezbłędna gra daje średnio { $points } pkt
review-forfeit = Gra skończyła się walkowerem.
review-closed = Grę zamknięto przed końcem.
chart-chance-of = Szanse na wygraną, ruch po ruchu: { $name }
chart-points-of = Suma punktów: { $names }
review-moves = { $count ->
    [one] Gra trwała { $count } ruch.
    [few] Gra trwała { $count } ruchy.
    [many] Gra trwała { $count } ruchów.
   *[other] Gra trwała { $count } ruchu.
}
severity-slip = Potknięcie
severity-mistake = Błąd
severity-blunder = Gruby błąd
review-chose = { $name } wybiera „{ $choice }”.
review-better-chance = { $better }: **{ $best }** szans na wygraną zamiast { $made }.
review-better-points = { $better }: średnio **{ $best }** pkt zamiast { $made }.
standing-ahead = { $points } pkt przewagi
standing-behind = { $points } pkt straty
standing-level = remis
why-to-win = Do wygranej trzeba { $points } pkt. Najlepszy ruch daje tyle w { $best } przypadków, a nie w { $other }.
why-to-draw = Do remisu trzeba { $points } pkt. Najlepszy ruch daje tyle w { $best } przypadków, a nie w { $other }.
why-reaches = Najlepszy ruch daje co najmniej { $points } pkt w { $best } przypadków, a nie w { $other }.
why-at-risk = Bez przerzutu jest na pewno { $points } pkt, a przerzut daje mniej w { $chance } przypadków.
pig-behind = strata { $score }:{ $rival }, w grze { $total } pkt
pig-ahead = prowadzenie { $score }:{ $rival }, w grze { $total } pkt
pig-level = remis po { $score }, w grze { $total } pkt
pig-alone = zapisano { $score } pkt, w grze { $total } pkt
pig-played-roll = Twój ruch: rzut.
pig-played-hold = Twój ruch: zapisanie punktów.
pig-better-roll = Lepiej było rzucić
pig-better-hold = Lepiej było zapisać
pig-why-hold-wins = Zapisanie od razu daje wygraną, a rzut to skucha w { $chance } przypadków.
pig-why-hold-lead = Zapisanie daje { $lead } pkt przewagi, a rzut to skucha w { $chance } przypadków.
pig-why-hold = Rzut zabiera te { $points } pkt w { $chance } przypadków, a zysk tego nie równoważy.
pig-why-hold-banked = Rzut zabiera te { $points } pkt w { $chance } przypadków, a dwie jedynki kasują też zapisany wynik ({ $banked }).
pig-why-roll-on = Rzut powiększa te { $points } pkt w { $chance } przypadków, więc warto zaryzykować.
pig-why-roll-near = Do wygranej brakuje tylko { $needed } pkt, a rzut jest bezpieczny w { $chance } przypadków.
pig-why-roll-closer = Po zapisaniu brakuje { $needed } pkt, a tyle rzadko daje jedna tura. Rzut przybliża do celu w { $chance } przypadków.
pig-why-roll-race = Po zapisaniu brakuje jeszcze { $needed } pkt, a rywal potrzebuje { $rival } i zaraz rzuca.
quispe-against = { $dice }, a rywal ma { $rival }
quispe-reroll-first = Przerzuć pierwszą kość
quispe-reroll-second = Przerzuć drugą kość
quispe-keep-both = Zostaw obie
quispe-played-first = Twój ruch: przerzut pierwszej kości.
quispe-played-second = Twój ruch: przerzut drugiej kości.
quispe-played-keep = Twój ruch: zostawienie obu.
quispe-better-first = Lepiej było przerzucić pierwszą kość
quispe-better-second = Lepiej było przerzucić drugą kość
quispe-better-keep = Lepiej było zostawić obie
poker-keep-all = Zalicz wszystkie pięć
poker-played-keep = Twój ruch: zaliczenie wszystkich pięciu.
poker-better-keep = Lepiej było zaliczyć wszystkie pięć
hold-label-none = Przerzuć wszystkie
hold-played-none = Twój ruch: przerzut wszystkich pięciu.
hold-better-none = Lepiej było przerzucić wszystkie pięć
hold-label = Zatrzymaj { $held }, przerzuć { $thrown }
hold-played = Twój ruch: zatrzymanie { $held }.
hold-better = Lepiej było zatrzymać tylko { $held }
review-chance-went = Szanse na wygraną: z { $opening } do **{ $result }**
review-points-went = Wynik: **{ $result }** pkt; bezbłędna gra daje średnio { $opening }
review-luck = szczęście { $amount }
review-cost = własne ruchy { $amount }
review-ungraded = nieocenione ruchy { $amount }
review-gifts = ruchy rywala { $amount }
review-clock = opuszczone tury { $amount }
review-leaving = wyjście { $amount }
review-explained = Szczęście to to, co dały lub zabrały kości. Ruchy porównuję z bezbłędną grą.
review-late-moves = Dokładność pomija ostatnie ruchy, w których wygrana jest ważniejsza niż punkty.
question-chance = Który ruch najczęściej wygrywa?
question-points = Który ruch daje średnio najwięcej punktów?
verdict-right = To najlepszy ruch!
verdict-wrong = Jest lepszy ruch
verdict-points = { $choice }: **{ $points }** pkt
retry-progress = pozycja { $number } z { $count }
retry-done = To była ostatnia.
hint-best = 💡 Najlepiej: { $choice }
hint-chance = { $choice }: **{ $chance }** szans na wygraną
hint-points = { $choice }: średnio **{ $points }** pkt
hint-if-chased = Te szanse zakładają, że wszyscy kolejni gracze chcą tylko odrobić stratę.
hint-seals-the-win = To szanse na zapewnienie sobie wygranej już w tej turze.
hint-no-sure-losses = Pominięto ruchy, które na pewno przegrywają.
review-tiny-errors = Bez większych błędów
