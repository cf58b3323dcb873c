button-next-puzzle = Dalej
puzzle-type-a-number = Wpisz numer odpowiedzi albo 'zasady', żeby zobaczyć zasady gry.
