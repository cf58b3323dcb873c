# Model-written, and not yet reviewed by a native speaker.

ask-name = Jak masz na imię?
ask-pig = Co robisz ('q' – wyjście z gry, 'r' – rzut, 'h' – zapisz)?
ask-roll = Co robisz ('r' – rzut, 'q' – wyjście z gry)?
ask-quispe = Co robisz ('1' – przerzuć pierwszą, '2' – przerzuć drugą, '3' – zostaw, 'q' – wyjście z gry)?
ask-another-round = Jeszcze runda ('1' – dalej, '2' – koniec)?
ask-poker = Pozostałe przerzuty: { $count } (pozycje, np. '1 3 4' – przerzuć, 'k' – zalicz, 'q' – wyjście z gry)?
ask-guess = Jaka to liczba (od 1 do 200, 'q' – wyjście z gry)?
ask-joiners = Kto jeszcze gra (imię, 'computer', pusta linia – start, 'q' – wyjście z gry)?
ask-next = Co dalej (komenda, np. /pig lub /help, 'q' – wyjście)?
ask-next-or = Co dalej ({ $keys }, komenda, np. /pig lub /help, 'q' – wyjście)?
ask-next-or-die = Co dalej (pozycja kości do przerzutu, komenda, np. /pig lub /help, 'q' – wyjście)?
ask-answer = Który ruch (od 1 do { $count }, komenda, np. /pig lub /help, 'q' – wyjście)?
greeting = Cześć, { $name }.
goodbye = Do zobaczenia.
leftover = Poprzedniej gry nie dokończono, więc teraz się kończy.
bad-handicap = Błędna wartość { $option }. Musi to być dodatnia liczba całkowita. Obowiązuje zwykła wartość { $option }.
file-saved = Zapisano jako { $file }
file-not-saved = Nie udało się tu zapisać pliku { $file }: { $error }
told-game = Gra { $id }
told-turn = Teraz gra { $name }...
told-round = Runda { $round }
told-scores = Wynik: { $scores }
told-you-rolled = Wyrzucasz: { $dice }
told-rolled = { $name } wyrzuca: { $dice }
told-wins = { $name } wygrywa!
told-draw = Remis: { $names }.
told-pig-total = Suma tury: { $total }
told-pig-bust = { $lost ->
    [0] Jedynka kończy turę.
   *[other] Jedynka! Suma tury ({ $lost }) przepada.
}
told-pig-two-ones = { $lost ->
    [0] Dwie jedynki kończą turę.
   *[other] Dwie jedynki! Przepada wszystko: { $lost } pkt.
}
told-pig-you-held = Zapisujesz **{ $points }**.
told-pig-held = { $name } zapisuje **{ $points }**.
told-quispe-you-rolled = Wyrzucasz: { $dice } za **{ $points }**.
told-quispe-rolled = { $name } wyrzuca: { $dice } za **{ $points }**.
told-quispe-you-rerolled = Przerzucasz kość: { $dice } za **{ $points }**.
told-quispe-rerolled = { $name } przerzuca kość: { $dice } za **{ $points }**.
told-quispe-you-kept = Zostawiasz: { $dice } za **{ $points }**.
told-quispe-kept = { $name } zostawia: { $dice } za **{ $points }**.
told-you-rerolled = { $count ->
    [one] Przerzucasz { $count } kość: { $dice }
   *[other] Przerzucasz { $count } kości: { $dice }
}
told-rerolled = { $count ->
    [one] { $name } przerzuca { $count } kość: { $dice }
   *[other] { $name } przerzuca { $count } kości: { $dice }
}
told-poker-you-scored = Zdobywasz **{ $points }**.
told-poker-scored = { $name } zdobywa **{ $points }**.
told-race-box = To pole daje **{ $points }**.
told-race-end = To już flaga.
told-guessed = { $name } obstawia **{ $guess }**.
told-guess-out-of-range = Strzał poza zakresem. Wybierz liczbę od 1 do 200.
told-guess-miss = To nie ta liczba.
told-guess-higher = To nie ta liczba. Celuj wyżej.
told-guess-lower = To nie ta liczba. Celuj niżej.
told-guess-correct = Gratulacje! To ta liczba!
told-guess-range = To liczba od **{ $low }** do **{ $high }**.
told-guess-tries = Trafiasz za { $count }. razem.
did-you-mean = Nie ma takiej komendy. Może chodzi o { $command }?
help-at-prompt = Zawsze możesz też wpisać komendę, np. /board lub /stats, albo 'help'.
hint-keys = Aby wykonać najlepszy ruch, wpisz '{ $keys }'.
hint-at-prompt = Gdy masz wybór, 'hint' pokaże najlepszy ruch.
