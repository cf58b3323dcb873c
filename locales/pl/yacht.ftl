# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Pięć kości i karta wyników
-yacht-turn =
    • Rzuć pięcioma kośćmi. Zatrzymaj te, które chcesz, i przerzuć resztę, najwyżej dwa razy.
    • Potem wpisz wynik w jedno z 12 pól. Każdego pola używasz raz, a kości, które do niego nie pasują, dają 0.
    • Pierwsze sześć pól (**Jedynki**–**Szóstki**) sumuje kości z tą liczbą oczek. Zbierz w nich 63, a dostaniesz **35** pkt premii.
    • **Szansa** to suma dowolnych kości. **Kareta** i **Ful** (trzy i dwie jednakowe albo pięć) to suma wszystkich pięciu.
    • **Mały strit** (cztery kolejne) daje **15**, **Duży strit** (pięć kolejnych) **30**, a **Yacht** (pięć jednakowych) **50**.
yacht-rules =
    { -yacht-turn }
    • Wygrywa najwyższa suma po 12 rundach.
yacht-feats = Yachty: { $count }
yacht-best = Najlepszy wynik: { $points }
box-ones = Jedynki
box-twos = Dwójki
box-threes = Trójki
box-fours = Czwórki
box-fives = Piątki
box-sixes = Szóstki
box-choice = Szansa
box-four-of-a-kind = Kareta
box-full-house = Ful
box-small-straight = Mały strit
box-large-straight = Duży strit
box-yacht = Yacht
box-bonus = Premia
sheet-player = Gracz
yacht-menu = Wybierz pole dla tych kości
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points } pkt i do tego { $bonus } pkt premii!
yacht-offer-zero = ❌ Skreśl pole { $name } (bez punktów)
box-takes-face = Suma twoich { $face ->
    [1] jedynek
    [2] dwójek
    [3] trójek
    [4] czwórek
    [5] piątek
   *[6] szóstek
}; liczy się do premii
box-takes-choice = Suma pięciu dowolnych kości
box-takes-four-of-a-kind = Cztery jednakowe: suma wszystkich pięciu kości
box-takes-full-house = Trójka i para: suma wszystkich pięciu kości
box-takes-small-straight = Cztery kolejne, np. 2 3 4 5: 15 pkt
box-takes-large-straight = Pięć kolejnych, np. 2 3 4 5 6: 30 pkt
box-takes-yacht = Pięć jednakowych: 50 pkt
yacht-tip = Każde pole raz. Najwyższa suma wygrywa.
yacht-hold-or-score = Zatrzymaj kości lub wybierz pole.
yacht-pick-a-box = Wybierz pole z menu.
yacht-in-hand = ⛵ Pięć jednakowych: to Yacht!
yacht-moment = ⛵ { $name } ma Yacht! +{ $points }
yacht-bonus-moment = 🎉 { $name } zdobywa premię! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** z { $target } do premii ({ $bonus } pkt)
yacht-bonus-earned = ↳ Premia zdobyta: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Premia jest już poza zasięgiem
yacht-won-on = Największa przewaga: { $boxes }
yacht-all-open = Wszystkie pola są wolne
yacht-open = Wolne: { $boxes }
yacht-open-except = Zajęte tylko: { $boxes }
yacht-bonus-needs = Do premii brakuje { $points } pkt
yacht-score = Wpisz { $points } pkt w pole { $name }
yacht-zero = Skreśl pole { $name }
yacht-played-score = Twój ruch: { $points } pkt w polu { $name }.
yacht-played-zero = Twój ruch: skreślenie pola { $name }.
yacht-better-score = Lepiej było wpisać { $points } pkt w pole { $name }
yacht-better-zero = Lepiej było skreślić pole { $name }
yacht-why = Różnica przy najlepszym ruchu: { $now } pkt w tej turze i { $later } z pól, które zostają wolne.
yacht-why-with-bonus = Różnica przy najlepszym ruchu: { $now } pkt w tej turze, { $later } z pól, które zostają wolne, i { $bonus } z premii.
ask-yacht = Pozostałe przerzuty: { $count } (pozycje, np. '1 3 4' – przerzuć, skrót pola – wpisz wynik, 'sheet' – karta, 'q' – wyjście z gry)?
ask-yacht-box = Które pole (jego skrót – wpisz wynik, 'sheet' – karta, 'q' – wyjście z gry)?
told-yacht-scored = { $player } wpisuje **{ $points }** pkt w pole { $name } za { $dice }.
