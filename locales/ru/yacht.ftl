# Model-written, and not yet reviewed by a native speaker.

yacht = Яхта
yacht-summary = Пять кубиков и лист для очков
-yacht-turn =
    • Брось пять кубиков. Отложи нужные и замени остальные новым броском, до двух раз.
    • Затем запиши результат в одну из 12 граф. Каждая заполняется один раз, а если кубики не подходят, в неё идёт 0.
    • В графах **Единицы** — **Шестёрки** складываются кубики с этим числом. Набери в этих шести графах 63 и получишь бонус **35**.
    • **Шанс** — сумма любых кубиков. **Каре** и **Фулл-хаус** (три и два одинаковых или все пять) — сумма всех пяти.
    • **Малый стрит** (четыре подряд) даёт **15**, **Большой стрит** (пять подряд) — **30**, а **Яхта** (пять одинаковых) — **50**.
yacht-rules =
    { -yacht-turn }
    • Побеждает наибольшая сумма после 12 раундов.
yacht-feats = Яхт: { $count }
yacht-best = Лучший счёт: { $points }
box-ones = Единицы
box-twos = Двойки
box-threes = Тройки
box-fours = Четвёрки
box-fives = Пятёрки
box-sixes = Шестёрки
box-choice = Шанс
box-four-of-a-kind = Каре
box-full-house = Фулл-хаус
box-small-straight = Малый стрит
box-large-straight = Большой стрит
box-yacht = Яхта
box-bonus = Бонус
sheet-player = Игрок
yacht-menu = Записать результат в графу
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $points ->
    [one] { $name }: { $points } очко и бонус { $bonus }!
    [few] { $name }: { $points } очка и бонус { $bonus }!
    [many] { $name }: { $points } очков и бонус { $bonus }!
   *[other] { $name }: { $points } очка и бонус { $bonus }!
}
yacht-offer-zero = ❌ { $name }: вычеркнуть (0 очков)
box-takes-face = { $face ->
    [1] Сумма единиц, идёт в счёт бонуса
    [2] Сумма двоек, идёт в счёт бонуса
    [3] Сумма троек, идёт в счёт бонуса
    [4] Сумма четвёрок, идёт в счёт бонуса
    [5] Сумма пятёрок, идёт в счёт бонуса
   *[6] Сумма шестёрок, идёт в счёт бонуса
}
box-takes-choice = Сумма любых пяти кубиков
box-takes-four-of-a-kind = Четыре одинаковых: сумма всех пяти
box-takes-full-house = Три и два одинаковых: сумма всех пяти
box-takes-small-straight = Четыре подряд, например 2 3 4 5: 15 очков
box-takes-large-straight = Пять подряд, например 2 3 4 5 6: 30 очков
box-takes-yacht = Пять одинаковых: 50 очков
yacht-tip = Заполни все графы и набери больше всех.
yacht-hold-or-score = Отложи кубики или выбери графу.
yacht-pick-a-box = Выбери графу в меню.
yacht-in-hand = ⛵ Пять одинаковых — это Яхта!
yacht-moment = ⛵ { $name } собирает Яхту! +{ $points }
yacht-bonus-moment = 🎉 { $name } получает бонус! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** из { $target } для бонуса +{ $bonus }
yacht-bonus-earned = ↳ Бонус получен: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ На бонус уже не набрать
yacht-won-on = Главный перевес победителя: { $boxes }
yacht-all-open = Все графы свободны
yacht-open = Свободно: { $boxes }
yacht-open-except = Заполнено только: { $boxes }
yacht-bonus-needs = До бонуса ещё { $points } очк.
yacht-score = Записать { $points } в графу «{ $name }»
yacht-zero = Вычеркнуть графу «{ $name }»
yacht-played-score = Твой выбор: { $points } в графу «{ $name }».
yacht-played-zero = Твой выбор: вычеркнуть графу «{ $name }».
yacht-better-score = Лучше было записать { $points } в графу «{ $name }»
yacht-better-zero = Лучше было вычеркнуть графу «{ $name }»
yacht-why = Выгода лучшего хода: { $now } очк. сейчас и { $later } за пустые графы.
yacht-why-with-bonus = Выгода лучшего хода: { $now } очк. сейчас, { $later } за пустые графы и { $bonus } за бонус.
ask-yacht = Осталось замен: { $count } (номера, например '1 3 4', — заменить, код графы — записать, 'sheet' — лист, 'q' — выйти из игры)?
ask-yacht-box = В какую графу (её код — записать, 'sheet' — лист, 'q' — выйти из игры)?
told-yacht-scored = { $player } записывает **{ $points }** в графу «{ $name }»: { $dice }.
