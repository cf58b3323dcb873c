# Model-written, and not yet reviewed by a native speaker.

ask-name = Как тебя зовут?
ask-pig = Что делаешь ('q' — выйти из игры, 'r' — бросить, 'h' — взять очки)?
ask-roll = Что делаешь ('r' — бросить, 'q' — выйти из игры)?
ask-quispe = Что делаешь ('1' — заменить первый, '2' — заменить второй, '3' — оставить, 'q' — выйти из игры)?
ask-another-round = Ещё раунд ('1' — дальше, '2' — хватит)?
ask-poker = Осталось замен: { $count } (номера, например '1 3 4', — заменить, 'k' — в зачёт, 'q' — выйти из игры)?
ask-guess = Твоё число (от 1 до 200, 'q' — выйти из игры)?
ask-joiners = Кто ещё играет (имя, 'computer', пустая строка — начать, 'q' — выйти из игры)?
ask-next = Что дальше (команда, например /pig или /help, 'q' — выход)?
ask-next-or = Что дальше ({ $keys }, команда, например /pig или /help, 'q' — выход)?
ask-next-or-die = Что дальше (номер кубика для переброса, команда, например /pig или /help, 'q' — выход)?
ask-answer = Какой ход (от 1 до { $count }, команда, например /pig или /help, 'q' — выход)?
greeting = Привет, { $name }.
goodbye = До встречи.
leftover = Прошлая игра не доиграна, поэтому сейчас она завершится.
bad-handicap = Неверное значение { $option }. Нужно целое число больше нуля. Действует обычное значение { $option }.
file-saved = Сохранено как { $file }
file-not-saved = Не удалось сохранить здесь файл { $file }: { $error }
told-game = Игра { $id }
told-turn = Ходит { $name }...
told-round = Раунд { $round }
told-scores = Счёт: { $scores }
told-you-rolled = Тебе выпало: { $dice }
told-rolled = { $name } бросает: { $dice }
told-wins = { $name } побеждает!
told-draw = Ничья: { $names }.
told-pig-total = Сумма хода: { $total }
told-pig-bust = { $lost ->
    [0] Единица завершает ход.
   *[other] Единица! Сумма хода ({ $lost }) сгорает.
}
told-pig-two-ones = { $lost ->
    [0] Две единицы завершают ход.
   *[other] Две единицы! Сгорают все очки: { $lost }.
}
told-pig-you-held = Ты берёшь **{ $points }**.
told-pig-held = { $name } берёт **{ $points }**.
told-quispe-you-rolled = Тебе выпало: { $dice }, это **{ $points }**.
told-quispe-rolled = { $name } бросает: { $dice }, это **{ $points }**.
told-quispe-you-rerolled = Ты заменяешь кубик: { $dice }, это **{ $points }**.
told-quispe-rerolled = { $name } заменяет кубик: { $dice }, это **{ $points }**.
told-quispe-you-kept = Ты оставляешь: { $dice }, это **{ $points }**.
told-quispe-kept = { $name } оставляет: { $dice }, это **{ $points }**.
told-you-rerolled = { $count ->
    [one] Ты заменяешь { $count } кубик: { $dice }
    [few] Ты заменяешь { $count } кубика: { $dice }
    [many] Ты заменяешь { $count } кубиков: { $dice }
   *[other] Ты заменяешь { $count } кубика: { $dice }
}
told-rerolled = { $count ->
    [one] { $name } заменяет { $count } кубик: { $dice }
    [few] { $name } заменяет { $count } кубика: { $dice }
    [many] { $name } заменяет { $count } кубиков: { $dice }
   *[other] { $name } заменяет { $count } кубика: { $dice }
}
told-poker-you-scored = Ты получаешь **{ $points }**.
told-poker-scored = { $name } получает **{ $points }**.
told-race-box = Эта клетка даёт **{ $points }**.
told-race-end = Вот и флаг.
told-guessed = { $name } называет **{ $guess }**.
told-guess-out-of-range = Число вне диапазона. Выбери от 1 до 200.
told-guess-miss = Не то число.
told-guess-higher = Не то число. Бери больше.
told-guess-lower = Не то число. Бери меньше.
told-guess-correct = Поздравляю! Это то самое число!
told-guess-range = Число — от **{ $low }** до **{ $high }**.
told-guess-tries = Угадано с { $count }-й попытки.
did-you-mean = Такой команды нет. Может, { $command }?
help-at-prompt = В ответ на любой вопрос можно ввести и команду, например /board или /stats, или 'help'.
hint-keys = Для лучшего хода введи '{ $keys }'.
hint-at-prompt = Когда есть выбор, 'hint' покажет лучший ход.
