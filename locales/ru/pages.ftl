# Model-written, and not yet reviewed by a native speaker.

help-intro = Выбери игру, чтобы сыграть с Компьютером, или введи её команду, чтобы вызвать друга.
help-embeds = Не видно поля? Включи предпросмотр ссылок в настройках Discord, раздел «Чат».
help-menu = Правила и команды
help-commands = Все команды
help-seats = Игроков: от 2 до { $count }. Выход после первого броска — последнее место.
help-options = Параметры { $command }: { $options }
roll-rolled = { $name } бросает
roll-total = Сумма: **{ $total }**
roll-rerolled = ↻ Переброшены, по номерам: { $positions }
roll-tip = Твой бросок? Жми на кубик, чтобы перебросить
leaderboard = Таблицы лидеров
menu-game = Игра
menu-order = Порядок и период
all-games = Все игры
order-usual = Обычный порядок
order-wins = Победы
order-points = Очки
order-rating = Рейтинг
order-skill = Точность
period-all = за всё время
period-month = за этот месяц
period-week = за эту неделю
order-and-period = { $order }, { $period }
leaderboard-empty = Здесь пока пусто. Доиграй партию в { $command }, чтобы попасть в таблицу. Тренировки не в счёт.
leaderboard-unrated = пока без рейтинга
leaderboard-no-accuracy = пока без решений
explain-wins = Победы над людьми · 🤖 над Компьютером
explain-finds = Отгадки в играх, где угадывали и другие
explain-points = { $count ->
    [one] Очки за раунд, с учётом { $count } среднего раунда
   *[other] Очки за раунд, с учётом { $count } средних раундов
}
explain-rating = Все начинают с 1000 · ? — пока неточно
explain-skill = 100% — идеальная игра · ? — решений меньше { $count }
explain-overview = Выбери игру, чтобы увидеть всю таблицу
stats = Статистика
stats-none = Здесь ещё не доиграно ни одной зачётной игры.
stats-menu = Подробнее
stats-reviews-menu = Разбор недавней игры
stats-won = побед: { $wins }/{ $count }
stats-legend = ⭐ рейтинг · 🎯 точность
stats-record = Побед **{ $wins }** · поражений { $losses } · ничьих { $draws }
stats-wins-over = Побед над людьми: { $people } · над Компьютером: { $computer }
stats-points = Очков за раунд: **{ $points }** · раундов: { $count }
stats-rating = Рейтинг: **{ $rating }**
stats-accuracy = Точность: **{ $accuracy }** · решений: { $count }
stats-luck = Удача за игру: { $luck }
stats-streak = Побед подряд: { $count } · рекорд: { $longest }
stats-against = Соперник — { $name }: побед { $wins } · поражений { $losses } · ничьих { $draws }
recent-won = победа
recent-lost = поражение
recent-drawn = ничья
review-subtitle = разбор #{ $id }
review-by-dice = { $name } побеждает благодаря кубикам.
review-by-dice-against-play = { $name } побеждает благодаря кубикам, хотя играет слабее.
review-by-play = { $name } побеждает за счёт решений, да и кубики помогли.
review-by-play-against-dice = { $name } побеждает за счёт решений, вопреки кубикам.
review-by-clock = Всё решили пропуски ходов и выход из игры.
review-level = Вышла ничья.
review-forfeit = Игра закончилась сдачей.
review-closed = Игру закрыли досрочно.
review-seat = 🎯 **{ $accuracy }** · удача { $luck }
review-seat-luck = удача { $luck }
review-flawless = Никто из людей не ошибся в решениях.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Выбор: { $choice }. Лучше: { $best } (на { $cost }).
review-legend-chance = 🎯 точность · остальное — в шансах на победу
review-legend-points = 🎯 точность · остальное — в очках
chart-chance = Шанс на победу по ходу игры
chart-points = Очки по ходу игры
review-expected = ожидалось { $expected }, вышло **{ $result }**
review-luck = удача { $amount }
review-cost = решения { $amount }
review-gifts = решения соперника { $amount }
review-clock = таймер { $amount }
review-leaving = выход { $amount }
review-explained = Удача — то, что дали или отняли кубики. Решения сравниваются с идеальной игрой.
review-moves = { $count ->
    [one] Игра заняла { $count } ход.
    [few] Игра заняла { $count } хода.
    [many] Игра заняла { $count } ходов.
   *[other] Игра заняла { $count } хода.
}
hint-best = 💡 Лучше всего: { $choice }
hint-chance = { $choice }: шанс победы **{ $chance }**
hint-points = { $choice }: очков в среднем **{ $points }**
proof-subtitle = проверка #{ $id }
proof-holds = ✅ Броски сходятся
proof-committed = Каждый бросок (всего { $count }) следует из секрета, хеш которого был на поле до начала игры. Значит, броски никто не подменил.
proof-seeded = Каждый бросок (всего { $count }) следует из сида. Это тренировка: тот, кто выбрал сид, мог знать броски.
proof-listed = Это тренировка со списком бросков, и о них она ничего не доказывает.
proof-fails = ❌ Не сходится
proof-limit = Это не доказывает, что владелец бота не мог знать их заранее.
proof-hash = SHA-256 { $hash }
proof-secret = Секрет { $secret }
proof-salt = Соль { $salt }
proof-check = Проверь у себя командой { $command }
data-exported = Это всё, что бот о тебе хранит.
erase-question = Удалить твоё имя, результаты и рейтинги на всех серверах? Ты выйдешь из всех текущих игр. Отменить это нельзя.
erase-done = Твои данные удалены. Новая игра начнёт историю с нуля.
remove-question = { $name } исчезнет из таблиц сервера. Точно? Отменить это нельзя.
remove-done = Этого игрока больше нет в таблицах сервера.
reset-question = Удалить все результаты и рейтинги на этом сервере? Отменить это нельзя.
reset-done = Таблицы сервера обнулены.
nothing-changed = Ничего не изменилось.
setting-clock = Время на ход между людьми: **{ $time }**
setting-tables = Игр в канале одновременно: **{ $count }**
setting-zone = Часовой пояс: { $zone }, там сейчас { $time }
usage-line = { $days ->
    [one] За { $days } день: игр **{ $games }** · игроков **{ $players }**
    [few] За { $days } дня: игр **{ $games }** · игроков **{ $players }**
    [many] За { $days } дней: игр **{ $games }** · игроков **{ $players }**
   *[other] За { $days } дня: игр **{ $games }** · игроков **{ $players }**
}
period-today = за сегодня
period-last-week = за прошлую неделю
period-last-month = за прошлый месяц
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } победа над людьми
    [few] 👑 **{ $names }** · { $count } победы над людьми
    [many] 👑 **{ $names }** · { $count } побед над людьми
   *[other] 👑 **{ $names }** · { $count } победы над людьми
}
setting-language = Язык: **{ $language }**
