# Model-written, and not yet reviewed by a native speaker.

pig = Свинья
pig-summary = Бросай, пока хватает смелости, но забери очки, пока не выпала единица
pig-rules =
    • В свой ход бросай два кубика, пока хватает смелости. Выпавшее идёт в сумму хода.
    • **Одна единица** сжигает сумму хода. **Две единицы** — ещё и весь счёт. В обоих случаях ход окончен.
    • Жми **Банк**, чтобы забрать сумму хода. Побеждает тот, у кого в банке раньше наберётся нужный счёт.
    • В варианте с одним кубиком единица сжигает только сумму хода.
pig-terms = { $count ->
    [1] Игра до { $target }, один кубик
   *[other] Игра до { $target }, два кубика
}
pig-subtitle = { $count ->
    [1] один кубик, до { $target }
   *[other] до { $target }
}
pig-tip = { $count ->
    [1] Жми «Банк», пока единица не сожгла ход.
   *[other] Единица сжигает ход, две — весь счёт.
}
pig-bust = { $lost ->
    [0] { $dice } Сгорело!
   *[other] { $dice } Сгорело! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Сгорело!
   *[other] { $dice } В ноль! −{ $lost }
}
pig-banked = 💰 В банк: { $points }
pig-passed = Ход пропущен
pig-hold-makes = Бросай ещё или в банк: будет **{ $points }**.
pig-named-hold-makes = **{ $name }**, бросок или банк (будет **{ $points }**).
pig-hold-wins = Жми «Банк» — и победа!
pig-named-hold-wins = **{ $name }**, жми «Банк» — и победа!
pig-recap-banked = { $name } кладёт в банк **{ $points }**
pig-recap-bust = { $name } теряет очки хода
pig-recap-wiped = { $name } теряет всё
pig-situation = { $score }–{ $rival }, на руках { $total }
pig-best = Лучший ход: { $points }
pig-unsolved = «Свинья» просчитана только для двоих, поэтому для стола побольше разбора нет.
quispe = Quispe
quispe-summary = Два кубика, один переброс и 1000 очков за единицу с двойкой
quispe-rules =
    • В каждом раунде всем выпадает по два кубика. Затем каждый по очереди перебрасывает один или оставляет оба.
    • 1 и 2 — это Quispe, **1000** очков. Дубль даёт своё число, умноженное на **100**.
    • Остальное читается как число, с первого кубика: 6 1 — это **61**, а 1 6 — **16**.
    • Побеждает наибольшая сумма. С Компьютером играешь сколько хочешь, если не задать число раундов.
quispe-open-ended = Играй сколько хочешь
quispe-cry = Quispe!
quispe-tip = 1 и 2 — это 1000 · дубль — грань × 100
quispe-tip-number = Остальное — как число: 6 и 1 дают 61
quispe-decide = Перебрось один кубик или бери оба.
quispe-named-decide = **{ $name }**, перебрось один или бери.
quispe-another = Ещё раунд?
quispe-open-round = Раунд { $round }: бросай. Победа — по очкам.
quispe-anyone-opens = Раунд { $round } может начать любой.
quispe-situation = раунд { $round }, кубики { $dice }
quispe-reroll-first = Перебросить первый
quispe-reroll-second = Перебросить второй
quispe-keep-both = Оставить оба
quispe-feats = Quispe: { $count }
quispe-best = Лучший раунд: { $points }
poker = Покер на костях
poker-summary = Пять кубиков, два переброса и лучшая комбинация, какую соберёшь
poker-rules =
    • Брось пять кубиков, затем перебрось любые из них, до двух раз. В зачёт идёт лучшая комбинация.
    • Покер **50**, стрит **45**, каре **40**, фулл-хаус **35**, тройка **30**.
    • Иначе считается наибольшая сумма одинаковых кубиков: пара четвёрок — это **8**.
    • Побеждает наибольшая сумма после последнего раунда.
poker-tip = Собери комбинацию за два переброса.
poker-five = Покер
poker-straight = Стрит
poker-four = Каре
poker-full-house = Фулл-хаус
poker-three = Тройка
poker-pair = Пара { $face }-{ $face }
poker-high = Старший кубик { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [one] Ещё { $count } переброс
    [few] Ещё { $count } переброса
    [many] Ещё { $count } перебросов
   *[other] Ещё { $count } переброса
}
poker-pick = Отметь, что перебросить, или бери.
poker-named-pick = **{ $name }**, отметь кубики или бери.
poker-picked = На переброс: { $dice }
poker-named-picked = **{ $name }** выбирает { $dice }
poker-situation = { $count ->
    [one] раунд { $round }, { $dice }, ещё { $count } переброс
    [few] раунд { $round }, { $dice }, ещё { $count } переброса
    [many] раунд { $round }, { $dice }, ещё { $count } перебросов
   *[other] раунд { $round }, { $dice }, ещё { $count } переброса
}
poker-keep-all = Оставить все пять
poker-reroll-all = Перебросить все пять
poker-reroll-some = Перебросить { $dice }
poker-best = Лучшая комбинация: { $points }
race = Гонка
race-summary = Один кубик за ход. Кто первым на финише, тот и победил
race-rules =
    • Брось кубик и пройди столько клеток. До флага 18 шагов: побеждает тот, кто первым дойдёт до него или дальше.
    • Если за шесть ходов никто не дошёл — ничья.
    • Клетка, на которую ты встаёшь, даёт очки, но исход гонки они не решают.
    • Считая от старта, клетки дают `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Кто первым до флага
race-subtitle = ход { $turn } из { $turns }
race-tip = Бросай и иди. Первый у флага побеждает.
race-moved = { $points ->
    [one] { $dice } +{ $points } очко
    [few] { $dice } +{ $points } очка
    [many] { $dice } +{ $points } очков
   *[other] { $dice } +{ $points } очка
}
race-runner = { $steps ->
    [0] 🏁 · счёт { $points }
   *[other] · до флага **{ $steps }** · счёт { $points }
}
race-out-of-turns = За шесть ходов никто не дошёл до флага.
race-best = Больше всего очков: { $points }
race-unsolved = В гонке нет решений, всё дело в удаче.
guess = Угадай число
guess-summary = Найди загаданное число от 1 до 200 раньше всех
guess-rules =
    • Загадано число от 1 до 200. Угадывать может кто угодно и когда угодно.
    • После промаха бот скажет «больше» или «меньше», если подсказки не выключены.
    • Кто угадал, тот и победил. В таблицу это идёт, только если угадывал кто-то ещё.
guess-form = Твоё число, от 1 до 200
guess-range = 🔢 от { $low } до { $high }
guess-tip = Играют все. Угадай раньше других!
guess-tip-no-hints = Угадывают все, подсказок нет.
guess-too-low = мало ⬆️
guess-too-high = много ⬇️
guess-miss = мимо
guess-out-of-range = вне диапазона
guess-correct = верно
guess-revealed = Было загадано **{ $number }**.
guess-best = Меньше всего попыток: { $count }
guess-unsolved = В игре «Угадай число» нет ходов, по которым можно оценить попытку, поэтому нет и разбора.
