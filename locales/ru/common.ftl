# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунды
}
minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
    [many] { $count } минут
   *[other] { $count } минуты
}
hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
    [many] { $count } часов
   *[other] { $count } часа
}
rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
    [many] { $count } раундов
   *[other] { $count } раунда
}
tries = { $count ->
    [one] { $count } попытка
    [few] { $count } попытки
    [many] { $count } попыток
   *[other] { $count } попытки
}
games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игры
}
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очка
}
percent = { $number }%
percent-change = { $number }%
chance-change = { $number }% победы
points-change = { $number } очк.
accuracy = точность { $accuracy }
rating = рейтинг { $rating }
rating-change = рейтинг { $rating } ({ $change })
and-more = { $count ->
    [one] и ещё { $count } игрок
    [few] и ещё { $count } игрока
    [many] и ещё { $count } игроков
   *[other] и ещё { $count } игрока
}
computer = Компьютер
computer-numbered = Компьютер { $number }
former-player = бывший игрок
nameless = Игрок
button-roll = Бросок
button-hold = Взять
button-reroll = Замена
button-reroll-rest = Замена
button-keep = Оставить
button-keep-all = Зачёт
button-continue = Дальше
button-stop = Стоп
button-guess = Угадать
button-rules = Правила
button-quit = Уйти
button-hint = Совет
button-sheet = Лист
button-forfeit = Сдаться
button-play-on = Играть дальше
button-join = Войти
button-leave = Выйти
button-start = Старт
button-add-computer = + Компьютер
button-accept = Принять
button-decline = Отклонить
button-rematch = Реванш
button-review = Разбор
button-try-again = Ещё попытка
button-verify = Проверка
button-details = Детали
button-previous = Назад
button-next = Вперёд
button-cancel = Отмена
button-erase = Удалить мои данные
button-remove = Убрать
button-reset = Обнулить
dicehall = Dicehall
button-friends = Играть с друзьями
button-own-game = Начать свою игру
button-join-game = Войти в #{ $id }
language-name = Русский
