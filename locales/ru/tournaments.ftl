# Model-written, and not yet reviewed by a native speaker.

run-heat = Тур { $heat }
run-heat-score = Твой счёт в туре { $heat }: **{ $score }**
run-over = 🏁 Твой счёт: { $points }
run-heat-closed = Тур { $heat } закрыт
run-waiting = ⏳ Ждём остальных
run-still-playing = Ещё не доиграли: { $names }
run-closes = конец: { $when }
run-sealed = Разбор и проверка откроются, когда игра закончится для всех.
runs-of = Сыгранные туры: { $name }
runs-pick-review = Выбери тур, чтобы увидеть разбор.
runs-pick-proof = Выбери тур, чтобы проверить его броски.
run-pig-terms = Пять ходов. Набери как можно больше.
run-pig-rules =
    { -pig-turn }
    • Жми **Взять**, чтобы добавить сумму хода к счёту. У тебя пять ходов, чтобы набрать как можно больше.
run-quispe-rules =
    • В каждом из пяти раундов выпадает два кубика. Замени один новым броском или оставь оба.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Ты собираешь пять комбинаций, чтобы набрать как можно больше.
run-yacht-rules =
    { -yacht-turn }
    • Ты заполняешь весь лист, чтобы набрать как можно больше.
run-pig-moment = ✨ Рекорд за ход ({ $points }): { $names }
run-quispe-moment = ✨ Лучший бросок ({ $points }): { $names }
run-poker-moment = ✨ Лучшая комбинация ({ $points }): { $names }
run-yacht-moment = ✨ Лучшая графа ({ $points }): { $names }
button-play = Играть
button-play-heat = Играть тур { $heat }
button-results = Итоги
button-my-place = Моё место
tournament = Турнир
tournament-intro = Броски у всех одинаковые, ждать хода не нужно. Получаешь по очку за каждого, кого обойдёшь.
tournament-rules =
    • Каждый играет тур отдельно, а броски у всех одинаковые. Время на тур: { $time }, если все не доиграют раньше.
    • Получаешь по очку за каждого, кого обойдёшь в туре, и пол-очка за ничью.
    • Побеждает тот, у кого больше очков. При равенстве решает общий счёт, а затем скорость.
    • Пропустишь тур — тебя не будут ждать, пока снова не нажмёшь «Играть». Выйдешь — окажешься ниже всех, кто остался.
tournament-lobby = Игроков: **{ $count }** · туров: **{ $heats }**
tournament-starts = Начнём, когда { $name } нажмёт «Старт»
tournament-heat = Тур { $heat } из { $heats }
tournament-progress = Доиграли: **{ $count }** из { $total }
tournament-heat-closes = { $time } на тур · конец: { $when }
tournament-paused = Таймер на паузе, пока кто-нибудь не нажмёт «Играть»
tournament-standings = Таблица после тура { $heat }
tournament-points = **{ $points }** очк.
tournament-score = счёт { $score }
tournament-stopped-it = прерывает турнир
tournament-ping = Открыт тур { $heat } из { $heats }. Жми «Играть»: { $link }
tournament-heat-winner = 🏁 Лучший счёт тура { $heat } ({ $score }): { $names }
tournament-climb = 📈 { $name } поднимается с места { $from } на место { $to }
tournament-winner = 🏆 Победа в турнире: { $names }
tournament-no-winner = Турнир закончился без победителя.
tournament-by-score = Очков поровну, поэтому решил общий счёт.
tournament-by-time = Очки и счёт равны, поэтому решила скорость.
tournament-cut-short = Турнир завершён досрочно, по текущей таблице.
tournament-accurate = 🎯 Точнее всех: { $names } · { $accuracy }
tournament-your-place = Твоё место: **{ $place }** из { $count } · очки: **{ $points }**
tournament-no-places-yet = Места появятся после первого тура.
tournament-you-left = Ты вне турнира: тебя не ждут, и ты ниже всех, кто остался. Нажми «Играть», чтобы вернуться.
tournament-joined-late = Ты в игре, начнёшь со следующего тура.
tournaments-won = 🏆 Побед в турнирах: **{ $count }**
leaderboard-podiums = { $count }× в тройке
explain-podiums = Победы в турнирах, затем места в первой тройке
tournament-left-by = { $name } покидает турнир.
tournament-ask-call-off = Отменить этот турнир для всех?
tournament-ask-end = Завершить турнир для всех? Засчитаем текущую таблицу, а **ты займёшь последнее место**. Чтобы остальные доиграли, нажми «Выйти».
tournament-ask-end-or-void = Остановить турнир? Можно завершить его по текущей таблице или аннулировать, и тогда никто не победит.
tournament-ask-leave = Останется один участник, и **первое место достанется ему**. Всё равно выйти?
button-call-off = Не проводить
button-end-now = Завершить
button-void = Аннулировать
tournament-ended-by = { $name } досрочно завершает турнир.
tournament-voided-by = { $name } отменяет турнир, победителя нет.
refusal-may-not-stop-tournament = Остановить турнир может только тот, кто его открыл, или кто-то с правом «Управлять сообщениями».
refusal-next-heat = Ты начнёшь со следующего тура.
refusal-nothing-left-to-play = Тебе больше нечего играть: можно уходить, место останется за тобой.
refusal-tournament-full = В турнире заняты все места ({ $count }).
refusal-tournament-running = В этом канале уже есть турнир.
refusal-tournament-needs-server = Для турнира нужен канал на сервере.
refusal-tournament-too-few = Для турнира нужны двое. Подожди, пока кто-нибудь зайдёт.
command-tournament = Одинаковые броски, до 100 игроков
option-tournament-game = Какая игра (Свинья)
option-heats = Сколько туров (3, а в Яхте 1)
