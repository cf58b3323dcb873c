# Model-written, and not yet reviewed by a native speaker.

help-intro = Жми на кнопку и играй.
help-embeds = Не видно поля? Включи предпросмотр ссылок в настройках Discord, раздел «Чат».
help-menu = Правила и команды
help-more-commands = Другие команды
help-for-managers = Для админов сервера
help-seats = Игроков: от 2 до { $count }. Выйдешь после первого броска — займёшь последнее место.
help-options = Параметры { $command }: { $options }
roll-rolled = { $name } бросает
roll-total = Сумма: **{ $total }**
roll-rerolled = ↻ Переброшены кубики под номерами: { $positions }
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
leaderboard-nobody = Здесь пока никого. Тренировки не в счёт.
leaderboard-invite = Сыграй в { $command } до конца и займи первое место.
leaderboard-wins = { $count ->
    [one] **{ $count }** победа
    [few] **{ $count }** победы
    [many] **{ $count }** побед
   *[other] **{ $count }** победы
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** победа над Компьютером
    [few] **{ $count }** победы над Компьютером
    [many] **{ $count }** побед над Компьютером
   *[other] **{ $count }** победы над Компьютером
}
leaderboard-more-wins = +{ $count } над Компьютером
leaderboard-no-wins = пока без побед
leaderboard-mean = **{ $points }** очк.
leaderboard-new-rating = **{ $rating }** · ещё уточняется
leaderboard-record = { $points ->
    [one] 🏅 Рекорд: **{ $points }** очко — { $name }
    [few] 🏅 Рекорд: **{ $points }** очка — { $name }
    [many] 🏅 Рекорд: **{ $points }** очков — { $name }
   *[other] 🏅 Рекорд: **{ $points }** очка — { $name }
}
leaderboard-unrated = пока без рейтинга
leaderboard-no-accuracy = пока нет оценённых ходов
explain-finds = В счёт идут только игры, где угадывали и другие
explain-people-first = Победы над людьми важнее
explain-mean = { $count ->
    [one] Очки за раунд · в таблице после { $count } раунда
    [few] Очки за раунд · в таблице после { $count } раундов
    [many] Очки за раунд · в таблице после { $count } раундов
   *[other] Очки за раунд · в таблице после { $count } раунда
}
explain-mean-sheet = { $count ->
    [one] Средний счёт · в таблице после { $count } игры
    [few] Средний счёт · в таблице после { $count } игр
    [many] Средний счёт · в таблице после { $count } игр
   *[other] Средний счёт · в таблице после { $count } игры
}
explain-rating-start = Все начинают с рейтинга 1000
explain-accuracy = { $count ->
    [one] 100% — идеальная игра · в таблице после { $count } хода
    [few] 100% — идеальная игра · в таблице после { $count } ходов
    [many] 100% — идеальная игра · в таблице после { $count } ходов
   *[other] 100% — идеальная игра · в таблице после { $count } хода
}
explain-overview = Выбери игру, чтобы увидеть всех
stats = Статистика
stats-none = Здесь пока нет завершённых игр. Тренировки не в счёт.
stats-menu = Подробнее
stats-reviews-menu = Разбор недавней игры
stats-won = побед: { $wins } из { $count }
stats-record = Побед **{ $wins }** · поражений { $losses } · ничьих { $draws }
stats-wins-over = Побед над людьми: { $people } · над Компьютером: { $computer }
stats-points = Очков за раунд: **{ $points }** · раундов: { $count }
stats-sheets = Средний счёт: **{ $points }** · учтено игр: { $count }
stats-rating = Рейтинг: **{ $rating }**
stats-accuracy = Точность: **{ $accuracy }** · оценено ходов: { $count }
stats-form = { $count ->
    [one] Точность за последнюю { $count } игру — **{ $recent }**, за всё время — { $all }.
    [few] Точность за последние { $count } игры — **{ $recent }**, за всё время — { $all }.
    [many] Точность за последние { $count } игр — **{ $recent }**, за всё время — { $all }.
   *[other] Точность за последние { $count } игры — **{ $recent }**, за всё время — { $all }.
}
stats-cautious = Ранние остановки обходятся дороже лишних бросков.
stats-bold = Лишние броски обходятся дороже ранних остановок.
stats-luck = Удача за игру: { $luck }
stats-streak = Побед подряд: { $count } · рекорд: { $longest }
stats-against = Соперник — { $name }: побед { $wins } · поражений { $losses } · ничьих { $draws }
recent-won = победа
recent-lost = поражение
recent-drawn = ничья
proof-subtitle = проверка #{ $id }
proof-holds = ✅ Броски сходятся
proof-committed = Каждый бросок (всего { $count }) следует из секрета, отпечаток которого был на поле до начала игры. Значит, броски никто не подменил.
proof-seeded = Каждый бросок (всего { $count }) следует из сида. Это тренировка: тот, кто выбрал сид, мог знать броски.
proof-listed = Это тренировка со списком бросков, и о них она ничего не доказывает.
proof-fails = ❌ Броски не сходятся
proof-limit = Владелец бота всё же мог знать броски заранее.
proof-hash = SHA-256 { $hash }
proof-secret = Секрет { $secret }
proof-salt = Соль { $salt }
proof-check = Проверь у себя командой { $command }
data-exported = Вот всё, что я о тебе храню.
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
own-games = Твои игры
own-games-you = 🔔 Ждут тебя
own-games-others = ⏳ Ждут других
own-games-deadline = Время выйдет: { $when }
own-games-more = Не показано игр: { $count }
own-games-none = У тебя нет текущих игр. Начать новую поможет { COMMAND("help") }.
help-friends = Чтобы бросить вызов другу, нажми на команду игры и добавь `opponent`.
help-slow = Добавь ещё `pace` — и игра будет медленной, по суткам на ход.
help-practice = Добавь `practice` для подсказок или `computer`, чтобы соперник был сильнее.
button-puzzles = Задачи
