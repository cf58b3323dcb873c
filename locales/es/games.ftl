# Model-written, and not yet reviewed by a native speaker.

pig = Cerdo
pig-summary = Tira mientras te atrevas y plántate antes de que un 1 se lo lleve todo
pig-rules =
    • En tu turno, tira dos dados tantas veces como te atrevas. La suma va al total del turno.
    • Con **un 1** pierdes el total del turno. Con **dos 1**, también todos tus puntos. En ambos casos acaba tu turno.
    • Pulsa **Parar** para guardar el total del turno. Gana quien guarde antes los puntos de la meta.
    • En el Cerdo de un dado tiras solo uno, y con un 1 solo pierdes el total del turno.
pig-terms = { $count ->
    [1] A { $target } puntos, un dado
   *[other] A { $target } puntos, dos dados
}
pig-subtitle = { $count ->
    [1] un dado, meta: { $target }
   *[other] meta: { $target }
}
pig-tip = { $count ->
    [1] Para y guarda antes de que salga un 1.
   *[other] Con un 1 pierdes el turno; con dos, todo.
}
pig-bust = { $lost ->
    [0] { $dice } ¡Pifia!
   *[other] { $dice } ¡Pifia! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } ¡Pifia!
   *[other] { $dice } ¡Todo perdido! −{ $lost }
}
pig-banked = 💰 Guardó { $points }
pig-passed = Turno saltado
pig-hold-makes = Tira otra vez o plántate con **{ $points }**.
pig-named-hold-makes = **{ $name }**, tira o plántate con **{ $points }**.
pig-hold-wins = ¡Para y ganas!
pig-named-hold-wins = **{ $name }**, ¡para y ganas!
pig-recap-banked = { $name } guardó **{ $points }**
pig-recap-bust = { $name } perdió el turno
pig-recap-wiped = { $name } lo perdió todo
pig-situation = { $score }–{ $rival } con { $total } en mano
pig-best = Mejor turno: { $points }
pig-unsolved = El Cerdo solo está resuelto para dos, así que una mesa mayor no tiene análisis.
quispe = Quispe
quispe-summary = Dos dados, un cambio y 1000 puntos por un 1 y un 2
quispe-rules =
    • En cada ronda se tiran dos dados para cada quien. Luego, por turnos, vuelves a tirar uno o te quedas con ambos.
    • Un 1 y un 2 es un Quispe y vale **1000**. Un doble vale **100** veces su cara.
    • Lo demás se lee como un número, empezando por el primer dado: 6 1 es **61** y 1 6 es **16**.
    • Gana el total más alto. Contra la Máquina terminas cuando quieras, salvo que fijes las rondas.
quispe-open-ended = Termina cuando quieras
quispe-cry = ¡Quispe!
quispe-tip = 1 y 2 vale 1000 · un doble, 100 × su cara
quispe-tip-number = El resto se lee como número: 6 y 1 es 61
quispe-decide = Vuelve a tirar un dado o pulsa Listo.
quispe-named-decide = **{ $name }**, tira un dado o pulsa Listo.
quispe-another = ¿Otra ronda?
quispe-open-round = Tira la ronda { $round }. Gana quien más sume.
quispe-anyone-opens = Cualquiera tira para la ronda { $round }.
quispe-situation = ronda { $round } con { $dice }
quispe-reroll-first = Volver a tirar el primer dado
quispe-reroll-second = Volver a tirar el segundo dado
quispe-keep-both = Conservar ambos
quispe-feats = Quispes: { $count }
quispe-best = Mejor ronda: { $points }
poker = Póker de dados
poker-summary = Cinco dados, dos cambios y la mejor mano que puedas armar
poker-rules =
    • Tira cinco dados y vuelve a tirar los que quieras hasta dos veces. Puntúa tu mejor mano.
    • Repóker **50**, escalera **45**, póker **40**, full **35**, trío **30**.
    • Si no, puntúa la mayor suma de una misma cara: un par de 4 vale **8**.
    • Gana el total más alto tras la última ronda.
poker-tip = Arma una mano de póker con dos cambios.
poker-five = Repóker
poker-straight = Escalera
poker-four = Póker
poker-full-house = Full
poker-three = Trío
poker-pair = Par de { $face }
poker-high = Un { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [one] queda { $count } cambio
   *[other] quedan { $count } cambios
}
poker-pick = Elige qué dados tirar o pulsa Listo.
poker-named-pick = **{ $name }**, elige dados o pulsa Listo.
poker-picked = Para tirar: { $dice }
poker-named-picked = **{ $name }** eligió { $dice }
poker-situation = { $count ->
    [one] ronda { $round } con { $dice }, queda { $count } cambio
   *[other] ronda { $round } con { $dice }, quedan { $count } cambios
}
poker-keep-all = Conservar los cinco
poker-reroll-all = Volver a tirar los cinco
poker-reroll-some = Volver a tirar { $dice }
poker-best = Mejor mano: { $points }
race = Carrera
race-summary = Un dado por turno, y gana quien llegue antes al final de la pista
race-rules =
    • Tira un dado y avanza esas casillas. Gana quien alcance o pase antes la bandera, a 18 pasos.
    • Si nadie llega tras seis turnos por persona, hay empate.
    • La casilla en la que caes da puntos, que no deciden la carrera.
    • Desde la salida, las casillas dan `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Gana quien llegue antes
race-subtitle = turno { $turn } de { $turns }
race-tip = Tira y avanza. Gana quien llegue antes.
race-moved = { $points ->
    [one] { $dice } +{ $points } punto
   *[other] { $dice } +{ $points } puntos
}
race-runner = { $steps ->
    [0] 🏁 · { $points } pts
    [one] · falta **{ $steps }** · { $points } pts
   *[other] · faltan **{ $steps }** · { $points } pts
}
race-out-of-turns = Nadie llegó a la bandera en seis turnos.
race-best = Más puntos: { $points }
race-unsolved = En una carrera no hay decisiones: todo es suerte.
guess = Adivina el número
guess-summary = Encuentra el número secreto del 1 al 200 antes que nadie
guess-rules =
    • Hay un número secreto del 1 al 200. Cualquiera puede probar, cuando quiera.
    • Tras un fallo se dice si es mayor o menor, salvo que no haya pistas.
    • Gana quien acierta. Solo cuenta en la clasificación si alguien más probó.
guess-form = Tu número, del 1 al 200
guess-range = 🔢 Del { $low } al { $high }
guess-tip = Todos pueden probar. Gana quien acierte.
guess-tip-no-hints = Todos pueden probar, y no hay pistas.
guess-too-low = muy bajo ⬆️
guess-too-high = muy alto ⬇️
guess-miss = no
guess-out-of-range = fuera de rango
guess-correct = correcto
guess-revealed = El número era el **{ $number }**.
guess-best = Menos intentos: { $count }
guess-unsolved = Adivina el número no tiene turnos con los que valorar un intento, así que no tiene análisis.
