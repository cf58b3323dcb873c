# Model-written, and not yet reviewed by a native speaker.

pig = Świnia
pig-summary = Rzucaj, póki masz odwagę, i spasuj, zanim jedynka zabierze wszystko
pig-rules =
    • W swojej turze rzucaj dwiema kośćmi, póki masz odwagę. Oczka dodajesz do sumy tury.
    • **Jedna jedynka** zabiera sumę tury. **Dwie jedynki** zabierają też cały wynik. W obu przypadkach tura się kończy.
    • **Pas** zapisuje sumę tury. Wygrywa, kto pierwszy zapisze wynik docelowy.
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
    [1] Spasuj, zanim jedynka zabierze sumę tury.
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
pig-hold-makes = Rzuć znów lub spasuj i miej **{ $points }**.
pig-named-hold-makes = **{ $name }**, rzuć lub spasuj na **{ $points }**.
pig-hold-wins = Spasuj, a wygrasz!
pig-named-hold-wins = **{ $name }**, spasuj, a wygrasz!
pig-recap-banked = { $name } zapisuje **{ $points }**
pig-recap-bust = { $name } ma skuchę
pig-recap-wiped = { $name } traci wszystko
pig-situation = { $score }–{ $rival }, suma tury { $total }
pig-best = Najlepsza tura: { $points }
pig-unsolved = Świnia jest rozwiązana tylko dla dwóch graczy, więc większy stół nie ma analizy.
quispe = Quispe
quispe-summary = Dwie kości, jeden przerzut i 1000 punktów za jedynkę z dwójką
quispe-rules =
    • W każdej rundzie każdy dostaje rzut dwiema kośćmi. Potem po kolei przerzuca jedną albo zostawia obie.
    • 1 i 2 to Quispe, warte **1000**. Dublet daje **100** razy liczbę oczek na kości.
    • Resztę czyta się jak liczbę, od pierwszej kości: 6 1 to **61**, a 1 6 to **16**.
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
quispe-situation = runda { $round }, kości { $dice }
quispe-reroll-first = Przerzuć pierwszą kość
quispe-reroll-second = Przerzuć drugą kość
quispe-keep-both = Zostaw obie
quispe-feats = Quispe: { $count }
quispe-best = Najlepsza runda: { $points }
poker = Kościany poker
poker-summary = Pięć kości, dwa przerzuty i jak najlepszy układ
poker-rules =
    • Rzuć pięcioma kośćmi, potem przerzuć dowolne z nich, najwyżej dwa razy. Liczy się twój najlepszy układ.
    • Poker **50**, strit **45**, kareta **40**, ful **35**, trójka **30**.
    • Przy słabszym układzie liczy się najwyższa suma jednakowych kości: para czwórek to **8**.
    • Wygrywa najwyższa suma po ostatniej rundzie.
poker-tip = Zbierz układ pokerowy. Masz dwa przerzuty.
poker-five = Poker
poker-straight = Strit
poker-four = Kareta
poker-full-house = Ful
poker-three = Trójka
poker-pair = Para { $face }-{ $face }
poker-high = Wysoka kość { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [one] Jeszcze { $count } przerzut
    [few] Jeszcze { $count } przerzuty
    [many] Jeszcze { $count } przerzutów
   *[other] Jeszcze { $count } przerzutu
}
poker-pick = Wybierz kości do przerzutu lub zostaw.
poker-named-pick = **{ $name }**, wybierz kości lub zostaw.
poker-picked = Do przerzutu: { $dice }
poker-named-picked = **{ $name }** wybiera { $dice }
poker-situation = { $count ->
    [one] runda { $round }, { $dice }, jeszcze { $count } przerzut
    [few] runda { $round }, { $dice }, jeszcze { $count } przerzuty
    [many] runda { $round }, { $dice }, jeszcze { $count } przerzutów
   *[other] runda { $round }, { $dice }, jeszcze { $count } przerzutu
}
poker-keep-all = Zostaw wszystkie
poker-reroll-all = Przerzuć wszystkie
poker-reroll-some = Przerzuć { $dice }
poker-best = Najlepszy układ: { $points }
race = Wyścig
race-summary = Jeden rzut na turę. Kto pierwszy na mecie, ten wygrywa
race-rules =
    • Rzuć kością i przesuń się o tyle pól. Wygrywa, kto pierwszy dotrze do flagi, odległej o 18 pól, albo ją minie.
    • Jeśli po sześciu kolejkach nikt tam nie dotrze, jest remis.
    • Pole, na którym stajesz, daje punkty, ale one nie rozstrzygają wyścigu.
    • Licząc od startu, pola dają `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Kto pierwszy do flagi
race-subtitle = tura { $turn } z { $turns }
race-tip = Rzucaj i idź. Wygrywa pierwszy na mecie.
race-moved = { $points ->
    [one] { $dice } +{ $points } punkt
    [few] { $dice } +{ $points } punkty
    [many] { $dice } +{ $points } punktów
   *[other] { $dice } +{ $points } punktu
}
race-runner = { $steps ->
    [0] 🏁 · { $points } pkt
   *[other] · do mety **{ $steps }** · { $points } pkt
}
race-out-of-turns = Sześć tur i nikt nie dotarł do flagi.
race-best = Najwięcej punktów: { $points }
race-unsolved = W wyścigu nie ma decyzji, liczy się tylko szczęście.
guess = Zgadnij liczbę
guess-summary = Odgadnij przed innymi ukrytą liczbę od 1 do 200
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
guess-unsolved = W grze Zgadnij liczbę nie ma tur, według których można ocenić strzał, więc nie ma analizy.
