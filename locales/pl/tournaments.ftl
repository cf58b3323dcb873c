# Model-written, and not yet reviewed by a native speaker.

run-heat = Etap { $heat }
run-heat-score = Twój wynik w etapie { $heat }: **{ $score }**
run-over = 🏁 Twój wynik: { $points }
run-heat-closed = Etap { $heat } jest zamknięty
run-waiting = ⏳ Czekamy na resztę
run-still-playing = Jeszcze w grze: { $names }
run-closes = koniec: { $when }
run-sealed = Analiza i dowód będą dostępne, gdy gra skończy się dla wszystkich.
runs-of = Rozegrane etapy: { $name }
runs-pick-review = Wybierz etap, aby zobaczyć jego analizę.
runs-pick-proof = Wybierz etap, aby sprawdzić jego rzuty.
run-pig-terms = Pięć tur. Zapisz jak najwięcej.
run-pig-rules =
    { -pig-turn }
    • **Zapisz** dodaje sumę tury do wyniku. Masz pięć tur, by zapisać jak najwięcej.
run-quispe-rules =
    • W każdej z pięciu rund dostajesz rzut dwiema kośćmi. Przerzuć jedną albo zostaw obie.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Rozgrywasz pięć układów, by zdobyć jak najwyższy wynik.
run-yacht-rules =
    { -yacht-turn }
    • Wypełniasz całą kartę, by zdobyć jak najwyższy wynik.
run-pig-moment = ✨ Najlepsza tura ({ $points }): { $names }
run-quispe-moment = ✨ Najlepszy rzut ({ $points }): { $names }
run-poker-moment = ✨ Najlepszy układ ({ $points }): { $names }
run-yacht-moment = ✨ Najlepsze pole ({ $points }): { $names }
button-play = Graj
button-play-heat = Graj etap { $heat }
button-results = Wyniki
button-my-place = Moje miejsce
tournament = Turniej
tournament-intro = Te same rzuty dla wszystkich, bez czekania na swoją kolej. Dostajesz punkt za każdą pokonaną osobę.
tournament-rules =
    • Każdy gra etap osobno, z tymi samymi rzutami. Czas na etap: { $time }, chyba że wszyscy skończą wcześniej.
    • Dostajesz punkt za każdą osobę pokonaną w etapie i pół punktu za remis.
    • Wygrywa, kto ma najwięcej punktów. Przy remisie decyduje wyższy łączny wynik, a potem krótszy czas.
    • Jeśli przegapisz etap, nikt na ciebie nie czeka, dopóki znów nie klikniesz Graj. Jeśli wyjdziesz, spadasz za wszystkich, którzy zostali.
tournament-lobby = Gracze: **{ $count }** · etapy: **{ $heats }**
tournament-starts = Ruszamy, gdy { $name } kliknie Start
tournament-heat = Etap { $heat } z { $heats }
tournament-progress = Na mecie: **{ $count }** z { $total }
tournament-heat-closes = { $time } na etap · koniec: { $when }
tournament-paused = Zegar stoi, dopóki ktoś nie kliknie Graj
tournament-standings = Tabela po etapie { $heat }
tournament-points = **{ $points }** pkt
tournament-score = wynik { $score }
tournament-stopped-it = przerywa turniej
tournament-ping = Rusza etap { $heat } z { $heats }. Kliknij Graj: { $link }
tournament-heat-winner = 🏁 Najlepszy wynik etapu { $heat } ({ $score }): { $names }
tournament-climb = 📈 { $name } awansuje z miejsca { $from } na { $to }
tournament-winner = 🏆 Tytuł mistrzowski: { $names }
tournament-no-winner = Turniej zakończony bez zwycięzcy.
tournament-by-score = Równe punkty, więc zdecydował łączny wynik.
tournament-by-time = Równe punkty i wynik, więc zdecydował czas.
tournament-cut-short = Turniej skrócono i liczy się dotychczasowa tabela.
tournament-accurate = 🎯 Najdokładniej: { $names } · { $accuracy }
tournament-your-place = Twoje miejsce: **{ $place }** z { $count } · punkty: **{ $points }**
tournament-no-places-yet = Miejsca pojawią się po pierwszym etapie.
tournament-you-left = Jesteś poza turniejem: nikt na ciebie nie czeka i spadasz za wszystkich, którzy zostali. Kliknij Graj, aby wrócić.
tournament-joined-late = Jesteś w grze, zaczynasz od następnego etapu.
tournaments-won = 🏆 Wygrane turnieje: **{ $count }**
leaderboard-podiums = { $count }× podium
explain-podiums = Wygrane turnieje, potem miejsca w pierwszej trójce
tournament-left-by = { $name } opuszcza turniej.
tournament-ask-call-off = Odwołać ten turniej dla wszystkich?
tournament-ask-end = Zakończyć turniej dla wszystkich? Liczy się obecna tabela, a **ty zajmiesz ostatnie miejsce**. Jeśli reszta ma grać dalej, kliknij Wyjdź.
tournament-ask-end-or-void = Przerwać turniej? Możesz go zakończyć z obecną tabelą albo unieważnić, żeby nikt nie wygrał.
tournament-ask-leave = Zostałaby tylko jedna osoba i **to ona zajęłaby pierwsze miejsce**. Mimo to wyjść?
button-call-off = Odwołaj
button-end-now = Zakończ
button-void = Unieważnij
tournament-ended-by = { $name } kończy turniej przed czasem.
tournament-voided-by = { $name } odwołuje turniej, więc nikt nie wygrywa.
refusal-may-not-stop-tournament = Turniej może przerwać tylko osoba, która go otworzyła, albo ktoś z uprawnieniem Zarządzanie wiadomościami.
refusal-next-heat = Zaczynasz od następnego etapu.
refusal-nothing-left-to-play = Nie masz już nic do rozegrania, więc możesz iść, a miejsce zachowasz.
refusal-tournament-full = Ten turniej ma już komplet graczy ({ $count }).
refusal-tournament-running = Na tym kanale jest już turniej.
refusal-tournament-needs-server = Turniej wymaga kanału na serwerze.
refusal-tournament-too-few = Do turnieju trzeba dwóch graczy. Poczekaj, aż ktoś dołączy.
command-tournament = Te same rzuty, do 100 graczy
option-tournament-game = Która gra (Świnia)
option-heats = Ile etapów (3, a w grze Yacht 1)
