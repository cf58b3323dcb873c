# Model-written, and not yet reviewed by a native speaker.

pig = Świnia
pig-summary = Rzucaj lub zapisz przed jedynką
-pig-turn =
    • W swojej turze rzucaj dwiema kośćmi, póki masz odwagę. Oczka dodajesz do sumy tury.
    • **Jedna jedynka** zabiera sumę tury. **Dwie jedynki** zabierają też cały wynik. W obu przypadkach tura się kończy.
pig-rules =
    { -pig-turn }
    • **Zapisz** dodaje sumę tury do wyniku. Wygrywa, kto pierwszy zapisze wynik docelowy.
    • W wariancie z jedną kością jedynka zabiera tylko sumę tury.
pig-terms = { $count ->
    [1] Gra do { $target }, jedna kość
   *[other] Gra do { $target }, dwie kości
}
pig-subtitle = { $count ->
    [1] jedna kość, do { $target }
   *[other] do { $target }
}
pig-tip = { $count ->
    [1] Zapisz, zanim jedynka skasuje turę.
   *[other] Jedynka kasuje turę, dwie – wszystko.
}
pig-bust = { $lost ->
    [0] { $dice } Skucha!
   *[other] { $dice } Skucha! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Skucha!
   *[other] { $dice } Do zera! −{ $lost }
}
pig-banked = 💰 Zapisano { $points }
pig-passed = Tura pominięta
pig-hold-makes = Rzuć znów albo zapisz (razem **{ $points }**).
pig-named-hold-makes = **{ $name }**, rzuć albo zapisz (razem **{ $points }**).
pig-hold-wins = Zapisz, a wygrasz!
pig-named-hold-wins = **{ $name }**, zapisz, a wygrasz!
pig-recap-banked = { $name } zapisuje **{ $points }**
pig-recap-bust = { $name } ma skuchę
pig-recap-wiped = { $name } traci wszystko
pig-best = Najlepsza tura: { $points }
pig-unsolved = W Świni znam najlepszy ruch tylko dla dwóch graczy, więc ta gra nie ma analizy.
quispe = Quispe
quispe-summary = Dwie kości; 1 i 2 to 1000
-quispe-scores =
    • 1 i 2 to Quispe, warte **1000**. Dublet daje **100** razy liczbę oczek na kości.
    • Resztę czyta się jak liczbę, od pierwszej kości: 6 1 to **61**, a 1 6 to **16**.
quispe-rules =
    • W każdej rundzie każdy dostaje rzut dwiema kośćmi. Potem po kolei przerzuca jedną albo zostawia obie.
    { -quispe-scores }
    • Wygrywa najwyższa suma. Z Komputerem kończysz, kiedy chcesz, chyba że ustawisz liczbę rund.
quispe-open-ended = Kończysz, kiedy chcesz
quispe-cry = Quispe!
quispe-tip = 1 i 2 to 1000 · dublet to 100 × oczka
quispe-tip-number = Resztę czytaj jak liczbę: 6 i 1 to 61
quispe-decide = Przerzuć jedną kość lub zostaw obie.
quispe-named-decide = **{ $name }**, przerzuć kość lub zostaw.
quispe-another = Jeszcze runda?
quispe-open-round = Runda { $round }: rzuć. Wyższa suma wygrywa.
quispe-anyone-opens = Rundę { $round } może zacząć każdy.
quispe-feats = Quispe: { $count }
quispe-best = Najlepsza runda: { $points }
poker = Kościany poker
poker-summary = Pięć kości, wygrywa lepszy układ
-poker-turn =
    • Rzuć pięcioma kośćmi. Zatrzymaj te, które chcesz, i przerzuć resztę, najwyżej dwa razy. Liczy się twój najlepszy układ.
    • Poker **50**, strit **45**, kareta **40**, ful **35**, trójka **30**.
    • Przy słabszym układzie liczy się najwyższa suma jednakowych kości: para czwórek to **8**.
poker-rules =
    { -poker-turn }
    • Wygrywa najwyższa suma po ostatniej rundzie.
poker-tip = Zbierz układ pokerowy. Masz dwa przerzuty.
poker-tip-low = Trójka 30 · ful 35 · kareta 40
poker-tip-high = Strit 45 · poker 50 · para to suma oczek
poker-five = Poker
poker-straight = Strit
poker-four = Kareta
poker-full-house = Ful
poker-three = Trójka
poker-pair = { $face ->
    [1] Para jedynek
    [2] Para dwójek
    [3] Para trójek
    [4] Para czwórek
    [5] Para piątek
   *[6] Para szóstek
}
poker-two-pairs = { $face ->
    [1] Dwie pary; liczą się jedynki
    [2] Dwie pary; liczą się dwójki
    [3] Dwie pary; liczą się trójki
    [4] Dwie pary; liczą się czwórki
    [5] Dwie pary; liczą się piątki
   *[6] Dwie pary; liczą się szóstki
}
poker-low-pair = { $face ->
    [1] Para jedynek; { $high } daje więcej
    [2] Para dwójek; { $high } daje więcej
    [3] Para trójek; { $high } daje więcej
    [4] Para czwórek; { $high } daje więcej
    [5] Para piątek; { $high } daje więcej
   *[6] Para szóstek; { $high } daje więcej
}
poker-low-pairs = Dwie pary; { $high } daje więcej
poker-no-pair = Bez pary; liczy się { $high }
poker-hand-points = { $hand }: **{ $points }** pkt
rerolls-left = { $count ->
    [0] Koniec przerzutów
    [one] Jeszcze { $count } przerzut
    [few] Jeszcze { $count } przerzuty
    [many] Jeszcze { $count } przerzutów
   *[other] Jeszcze { $count } przerzutu
}
hold-none = Kliknij, co zatrzymać, i przerzuć resztę.
hold-some = { $count ->
    [one] Do przerzutu zostaje { $count } kość.
    [few] Do przerzutu zostają { $count } kości.
    [many] Do przerzutu zostaje { $count } kości.
   *[other] Do przerzutu zostają { $count } kości.
}
hold-all = Wszystkie pięć zatrzymane.
poker-best = Najlepszy układ: { $points }
race = Wyścig
race-summary = Jedna kość, kto pierwszy do flagi
race-rules =
    • Rzuć kością i przesuń się o tyle pól. Wygrywa, kto pierwszy dotrze do flagi, odległej o 18 pól, albo ją minie.
    • Jeśli po sześciu kolejkach nikt tam nie dotrze, jest remis.
    • Pole, na którym stajesz, daje punkty, ale one nie rozstrzygają wyścigu.
    • Licząc od startu, pola dają `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Kto pierwszy do flagi
race-subtitle = tura { $turn } z { $turns }
race-tip = Rzucaj i idź. Kto pierwszy u flagi, wygrywa.
race-points-tip = Punkty są dla zabawy, wygraną daje flaga
race-steps = { $count ->
    [one] { $dice } { $count } krok
    [few] { $dice } { $count } kroki
    [many] { $dice } { $count } kroków
   *[other] { $dice } { $count } kroku
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · jeszcze **{ $steps }** · { $points }
}
race-out-of-turns = Sześć tur i nikt nie dotarł do flagi.
race-best = Najwięcej punktów: { $points }
race-unsolved = W wyścigu niczego się nie wybiera, liczy się tylko szczęście.
guess = Zgadnij liczbę
guess-summary = Odgadnij liczbę przed innymi
guess-rules =
    • Ukryta jest liczba od 1 do 200. Zgadywać może każdy, w każdej chwili.
    • Po pudle dowiesz się, czy celować wyżej, czy niżej, chyba że podpowiedzi są wyłączone.
    • Kto trafi, wygrywa. Do tabeli liczy się to tylko wtedy, gdy zgadywał też ktoś inny.
guess-form = Twój strzał, od 1 do 200
guess-range = 🔢 od { $low } do { $high }
guess-tip = Zgaduje każdy. Kto pierwszy trafi, wygrywa.
guess-tip-no-hints = Zgaduje każdy, bez podpowiedzi.
guess-too-low = za mało ⬆️
guess-too-high = za dużo ⬇️
guess-miss = pudło
guess-out-of-range = poza zakresem
guess-correct = trafione
guess-revealed = Ta liczba to **{ $number }**.
guess-best = Najmniej prób: { $count }
guess-unsolved = W grze Zgadnij liczbę nie ma tur, więc nie ma ruchów do analizy.
