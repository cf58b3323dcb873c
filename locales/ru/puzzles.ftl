# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Ты
puzzle-rival = Соперник
button-next-puzzle = Дальше
puzzle-you-first = В этом раунде соперник ходит после тебя.
puzzle-you-last = В этом раунде соперник уже сходил.
puzzle-points-to-come = Сколько очков в среднем ещё даст лист
puzzle-type-a-number = Введи номер ответа или 'правила', чтобы увидеть правила игры.
puzzle-after-game = Сначала закончи эту игру или введи 'q', чтобы выйти из неё.
puzzle-tally = Верных ответов: { $solved } из { $count }
puzzle-run = { $count } подряд
puzzle-gone = Эта задача уступила место новым.
stats-puzzles = 🧩 **Задачи** · { $share } верно · рекорд { $count } подряд
command-puzzle = Найди лучший ход
option-puzzle-game = Какая игра (любая)
