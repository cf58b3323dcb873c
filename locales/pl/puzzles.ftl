# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Ty
puzzle-rival = Rywal
button-next-puzzle = Dalej
puzzle-you-first = W tej rundzie rywal gra po tobie.
puzzle-you-last = W tej rundzie rywal już zagrał.
puzzle-points-to-come = Ile punktów średnio dojdzie na tej karcie
puzzle-type-a-number = Wpisz numer odpowiedzi albo 'zasady', żeby zobaczyć zasady gry.
puzzle-after-game = Najpierw dokończ tę grę albo wpisz 'q', żeby z niej wyjść.
puzzle-tally = Dotąd dobrze: { $solved } z { $count }
puzzle-run = { $count } z rzędu
puzzle-gone = To zadanie ustąpiło miejsca nowszym.
stats-puzzles = 🧩 **Zadania** · { $share } dobrze · rekord serii { $count }
command-puzzle = Znajdź najlepszy ruch
option-puzzle-game = Która gra (dowolna)
