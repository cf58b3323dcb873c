button-next-puzzle = Вперёд
puzzle-type-a-number = Введи номер ответа или 'правила', чтобы увидеть правила игры.
