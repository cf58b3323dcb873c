# Model-written, and not yet reviewed by a native speaker.

daily = Игра дня
daily-title = Игра дня #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Вчера
refusal-no-yesterday = В прошлые дни здесь не играли.
button-share = В чат
button-more-puzzles = Ещё задачи
daily-pitch = Найди лучшие ходы. Побеждает тот, у кого больше верных ответов!
daily-unplayed = Пока никто не играл.
daily-deadline = 5 задач, 1 попытка · конец: { $when }
daily-next-day = Новые задачи: { $when }
day-over = Этот день закрыт. Сегодняшние задачи — по кнопке «Играть».
day-over-midway = День закрылся раньше, чем удалось доиграть, но твои ответы засчитаны. Сегодняшние задачи — по кнопке «Играть».
daily-progress = задача { $number } из { $count }
daily-first-to-answer = Твой ответ здесь первый.
daily-turnout = Верных ответов здесь: **{ $solved }** из { $count }.
daily-hardest = Самая трудная задача. Верных ответов: **{ $solved }** из { $count }.
daily-no-answers = У тебя нет ответов на эти задачи.
daily-place = Твоё место: **{ $place }** из { $count }
daily-place-so-far = Твоё место сейчас: **{ $place }** из { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Серия: **{ $count }** день
    [few] 🔥 Серия: **{ $count }** дня
    [many] 🔥 Серия: **{ $count }** дней
   *[other] 🔥 Серия: **{ $count }** дня
}
daily-unwon = Победителя нет: доиграть должны хотя бы двое.
share-right = { $share } верно
explain-days-won = Выигранные дни, затем доля верных ответов
stats-daily-streak = серия { $count } (рекорд { $best })
refusal-already-shared = Твои квадратики за этот день уже отправлены в чат.
refusal-removed-today = Админ убрал тебя из таблицы этого дня. Завтра можно сыграть снова.
command-daily-puzzles = Пять задач на сегодня
post-greeting = Сегодняшние задачи уже здесь!
post-winners = 🏆 Вчера: { $names }
post-champion = 👑 Первое место за прошлую неделю: { $names }
post-streak = { $count ->
    [one] 🔥 Серия сервера: **{ $count }** день
    [few] 🔥 Серия сервера: **{ $count }** дня
    [many] 🔥 Серия сервера: **{ $count }** дней
   *[other] 🔥 Серия сервера: **{ $count }** дня
}
posting-on = Я публикую игру дня в канале { $channel } в **{ $time }** ({ $zone }).
posting-next = Следующая публикация: { $when }
posting-now = Сегодняшняя публикация уже в пути.
posting-ping = В каждой публикации я упоминаю роль { $role }.
posting-off = Я не публикую игру дня автоматически. Включить: { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [one] Я больше не публикую игру дня: никто не играл { $count } день. Включить снова: { COMMAND("manage daily") }.
    [few] Я больше не публикую игру дня: никто не играл { $count } дня. Включить снова: { COMMAND("manage daily") }.
    [many] Я больше не публикую игру дня: никто не играл { $count } дней. Включить снова: { COMMAND("manage daily") }.
   *[other] Я больше не публикую игру дня: никто не играл { $count } дня. Включить снова: { COMMAND("manage daily") }.
}
posting-lost-channel = Я больше не публикую игру дня: не могу писать в канале { $channel }. Включить снова: { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Я пока не могу здесь писать. Мне нужно быть участником сервера и иметь в этом канале права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки». После этого снова вызови { COMMAND("manage daily") }.
posting-cannot-ping = ⚠️ Я пока не могу упоминать эту роль. Разреши в настройках роли упоминать её всем или дай мне право упоминать @everyone и все роли.
refusal-no-posts-here = В терминале нет канала для публикаций.
bad-role = В { $option } нужно указать роль.
command-post-daily = Публиковать игру дня в этом канале каждый день
option-hour = В котором часу, по часовому поясу сервера (9)
option-ping = Какую роль упоминать в каждой публикации
option-off = Больше не публиковать
