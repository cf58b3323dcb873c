# Model-written, and not yet reviewed by a native speaker.

review-subtitle = разбор #{ $id }
review-perfect = 🎯 Идеально: точность { $accuracy }
review-excellent = 🎯 Отлично: точность { $accuracy }
review-good = 🎯 Хорошо: точность { $accuracy }
review-fair = 🎯 Неплохо: точность { $accuracy }
review-rough = 🎯 Можно лучше: точность { $accuracy }
review-nothing-at-stake = 🎯 Нет ходов для оценки
review-perfect-until-late = 🎯 Идеально до последних ходов
review-room-to-grow = 🎯 Можно лучше
review-gave-nothing = 🎯 Идеально: не упущено ни очка
review-cost-excellent = 🎯 Отлично: упущено { $points } очк.
review-cost-good = 🎯 Хорошо: упущено { $points } очк.
review-cost-fair = 🎯 Неплохо: упущено { $points } очк.
review-gave-away = 🎯 Упущено { $points } очк.
review-won = { $name }: победа
review-lost = { $name }: поражение
review-drew = { $name }: ничья
review-scored = { $points ->
    [one] { $name }: { $points } очко
    [few] { $name }: { $points } очка
    [many] { $name }: { $points } очков
   *[other] { $name }: { $points } очка
}
review-no-mistakes = Без ошибок!
review-slips = { $count ->
    [one] { $count } неточность
    [few] { $count } неточности
    [many] { $count } неточностей
   *[other] { $count } неточности
}
review-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
    [many] { $count } ошибок
   *[other] { $count } ошибки
}
review-blunders = { $count ->
    [one] { $count } зевок
    [few] { $count } зевка
    [many] { $count } зевков
   *[other] { $count } зевка
}
review-your-luck = 🎲 Удача: { $amount }
review-rival = { $name }: точность { $accuracy }
review-perfect-mean = Идеальная игра в среднем даёт { $points } очк.
review-forfeit = Игра закончилась техническим поражением.
review-closed = Игру закрыли досрочно.
chart-chance-of = Шанс победы, ход за ходом: { $name }
chart-points-of = Сумма очков: { $names }
review-moves = { $count ->
    [one] Игра заняла { $count } ход.
    [few] Игра заняла { $count } хода.
    [many] Игра заняла { $count } ходов.
   *[other] Игра заняла { $count } хода.
}
severity-slip = Неточность
severity-mistake = Ошибка
severity-blunder = Зевок
review-chose = { $name } выбирает «{ $choice }».
review-better-chance = { $better }: шанс победы **{ $best }**, а не { $made }.
review-better-points = { $better }: в среднем **{ $best }** очк., а не { $made }.
standing-ahead = { $points ->
    [one] впереди на { $points } очко
    [few] впереди на { $points } очка
    [many] впереди на { $points } очков
   *[other] впереди на { $points } очка
}
standing-behind = { $points ->
    [one] позади на { $points } очко
    [few] позади на { $points } очка
    [many] позади на { $points } очков
   *[other] позади на { $points } очка
}
standing-level = счёт равный
why-to-win = { $points ->
    [one] Для победы нужно { $points } очко. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
    [few] Для победы нужно { $points } очка. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
    [many] Для победы нужно { $points } очков. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
   *[other] Для победы нужно { $points } очка. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
}
why-to-draw = { $points ->
    [one] Для ничьей нужно { $points } очко. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
    [few] Для ничьей нужно { $points } очка. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
    [many] Для ничьей нужно { $points } очков. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
   *[other] Для ничьей нужно { $points } очка. Лучший ход даёт столько в { $best } случаев, а не в { $other }.
}
why-reaches = { $points ->
    [one] Лучший ход даёт { $points } очко или больше в { $best } случаев, а не в { $other }.
    [few] Лучший ход даёт { $points } очка или больше в { $best } случаев, а не в { $other }.
    [many] Лучший ход даёт { $points } очков или больше в { $best } случаев, а не в { $other }.
   *[other] Лучший ход даёт { $points } очка или больше в { $best } случаев, а не в { $other }.
}
why-at-risk = { $points ->
    [one] Без замены точно будет { $points } очко, а с ней выйдет меньше в { $chance } случаев.
    [few] Без замены точно будет { $points } очка, а с ней выйдет меньше в { $chance } случаев.
    [many] Без замены точно будет { $points } очков, а с ней выйдет меньше в { $chance } случаев.
   *[other] Без замены точно будет { $points } очка, а с ней выйдет меньше в { $chance } случаев.
}
pig-behind = позади { $score }:{ $rival }, на кону { $total }
pig-ahead = впереди { $score }:{ $rival }, на кону { $total }
pig-level = счёт { $score }:{ $score }, на кону { $total }
pig-alone = счёт { $score }, на кону { $total }
pig-played-roll = Твой выбор: бросок.
pig-played-hold = Твой выбор: взять очки.
pig-better-roll = Лучше было бросить
pig-better-hold = Лучше было взять очки
pig-why-hold-wins = Если взять очки — сразу победа, а при броске они сгорают в { $chance } случаев.
pig-why-hold-lead = { $lead ->
    [one] Если взять очки, будет отрыв в { $lead } очко, а при броске они сгорают в { $chance } случаев.
    [few] Если взять очки, будет отрыв в { $lead } очка, а при броске они сгорают в { $chance } случаев.
    [many] Если взять очки, будет отрыв в { $lead } очков, а при броске они сгорают в { $chance } случаев.
   *[other] Если взять очки, будет отрыв в { $lead } очка, а при броске они сгорают в { $chance } случаев.
}
pig-why-hold = Бросок сжигает сумму хода ({ $points }) в { $chance } случаев, и прибавка этого не стоит.
pig-why-hold-banked = Бросок сжигает сумму хода ({ $points }) в { $chance } случаев, а две единицы — ещё и весь счёт ({ $banked }).
pig-why-roll-on = Бросок увеличит сумму хода ({ $points }) в { $chance } случаев, и риск того стоит.
pig-why-roll-near = { $needed ->
    [one] До победы всего { $needed } очко, а бросок безопасен в { $chance } случаев.
    [few] До победы всего { $needed } очка, а бросок безопасен в { $chance } случаев.
    [many] До победы всего { $needed } очков, а бросок безопасен в { $chance } случаев.
   *[other] До победы всего { $needed } очка, а бросок безопасен в { $chance } случаев.
}
pig-why-roll-closer = Если взять очки, останется { $needed } очк. — за один ход столько набирают редко. Бросок приближает к цели в { $chance } случаев.
pig-why-roll-race = Если взять очки, останется набрать { $needed } очк., сопернику нужно { $rival }, и следующий ход его.
quispe-against = { $dice }, у соперника { $rival }
quispe-reroll-first = Заменить первый
quispe-reroll-second = Заменить второй
quispe-keep-both = Оставить оба
quispe-played-first = Твой выбор: замена первого кубика.
quispe-played-second = Твой выбор: замена второго кубика.
quispe-played-keep = Твой выбор: оставить оба.
quispe-better-first = Лучше было заменить первый кубик
quispe-better-second = Лучше было заменить второй кубик
quispe-better-keep = Лучше было оставить оба
poker-keep-all = Все пять в зачёт
poker-played-keep = Твой выбор: все пять в зачёт.
poker-better-keep = Лучше было отправить все пять в зачёт
hold-label-none = Заменить все пять
hold-played-none = Твой выбор: замена всех пяти.
hold-better-none = Лучше было заменить все пять
hold-label = Отложить { $held }, заменить { $thrown }
hold-played = Твой выбор: отложить { $held }.
hold-better = Лучше было отложить только { $held }
review-chance-went = Шанс победы: с { $opening } до **{ $result }**
review-points-went = Набрано **{ $result }** очк.; идеальная игра в среднем даёт { $opening }
review-luck = удача { $amount }
review-cost = свои ходы { $amount }
review-ungraded = ходы без оценки { $amount }
review-gifts = ходы соперника { $amount }
review-clock = пропуски ходов { $amount }
review-leaving = выход { $amount }
review-explained = Удача — то, что дали или отняли кубики. Ходы сравниваются с идеальной игрой.
review-late-moves = Точность не учитывает последние ходы, где победа важнее очков.
question-chance = Какой ход чаще ведёт к победе?
question-points = Какой ход в среднем даёт больше очков?
verdict-right = Это лучший ход!
verdict-wrong = Есть ход получше
verdict-points = { $choice }: **{ $points }** очк.
retry-progress = позиция { $number } из { $count }
retry-done = Это была последняя.
hint-best = 💡 Лучше всего: { $choice }
hint-chance = { $choice }: шанс победы **{ $chance }**
hint-points = { $choice }: в среднем **{ $points }** очк.
hint-if-chased = Эти шансы верны, если все, кто ходит следом, играют только на то, чтобы догнать.
hint-seals-the-win = Это шансы гарантировать победу уже на этом ходу.
hint-no-sure-losses = Заведомо проигрышные ходы не показаны.
review-tiny-errors = Без заметных ошибок
