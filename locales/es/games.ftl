# Model-written, and not yet reviewed by a native speaker.

pig = Cerdo
pig-summary = Tira o plántate antes del 1
-pig-turn =
    • En tu turno, tira dos dados tantas veces como te atrevas. La suma va al total del turno.
    • Con **un 1** pierdes el total del turno. Con **dos 1**, también todos tus puntos. En ambos casos acaba tu turno.
pig-rules =
    { -pig-turn }
    • **Plántate** para guardar el total del turno. Gana quien guarde antes los puntos de la meta.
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
    [1] Plántate y guarda antes de que salga un 1.
   *[other] Un 1 borra lo del turno; dos 1, todo.
}
pig-bust = { $lost ->
    [0] { $dice } ¡Turno perdido!
   *[other] { $dice } ¡Turno perdido! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } ¡Turno perdido!
   *[other] { $dice } ¡Todo perdido! −{ $lost }
}
pig-banked = 💰 { $points } guardados
pig-passed = Turno saltado
pig-hold-makes = Tira otra vez o plántate con **{ $points }**.
pig-named-hold-makes = **{ $name }**, tira o plántate con **{ $points }**.
pig-hold-wins = ¡Plántate y ganas!
pig-named-hold-wins = **{ $name }**, ¡plántate y ganas!
pig-recap-banked = { $name } guardó **{ $points }**
pig-recap-bust = { $name } no puntuó
pig-recap-wiped = { $name } lo perdió todo
pig-best = Mejor turno: { $points }
pig-unsolved = En el Cerdo solo conozco la mejor jugada para dos jugadores, así que esta partida no tiene análisis.
quispe = Quispe
quispe-summary = Dos dados; 1 y 2 valen 1000
-quispe-scores =
    • Un 1 y un 2 son un Quispe y valen **1000**. Un doble vale **100** veces su cara.
    • Lo demás se lee como un número, empezando por el primer dado: 6 1 es **61** y 1 6 es **16**.
quispe-rules =
    • En cada ronda se tiran dos dados por persona. Luego, por turnos, cambias uno (lo tiras de nuevo) o dejas los dos como están.
    { -quispe-scores }
    • Gana el total más alto. Contra la CPU terminas cuando quieras, salvo que fijes las rondas.
quispe-open-ended = Termina cuando quieras
quispe-cry = ¡Quispe!
quispe-tip = 1 y 2 valen 1000 · un doble, 100 × su cara
quispe-tip-number = El resto se lee como número: 6 y 1 es 61
quispe-decide = Cambia un dado o deja los dos.
quispe-named-decide = **{ $name }**, cambia uno o déjalos.
quispe-another = ¿Otra ronda?
quispe-open-round = Tira para la ronda { $round }. Gana quien más sume.
quispe-anyone-opens = Cualquiera puede tirar para la ronda { $round }.
quispe-feats = Quispes: { $count }
quispe-best = Mejor ronda: { $points }
poker = Póker de dados
poker-summary = Cinco dados, gana la mejor mano
-poker-turn =
    • Tira cinco dados. Mantén los que te gusten y cambia el resto tirándolos de nuevo, hasta dos veces. Se anota tu mejor mano.
    • Cinco iguales **50**, escalera **45**, póker **40**, full **35**, trío **30**.
    • Si no, se anota la mayor suma de una misma cara: un par de 4 vale **8**.
poker-rules =
    { -poker-turn }
    • Gana el total más alto tras la última ronda.
poker-tip = Forma una mano de póker con dos cambios.
poker-tip-low = Trío 30 · full 35 · póker (cuatro iguales) 40
poker-tip-high = Escalera 45 · cinco iguales 50 · un par se suma
poker-five = Cinco iguales
poker-straight = Escalera
poker-four = Póker
poker-full-house = Full
poker-three = Trío
poker-pair = Par de { $face }
poker-two-pairs = Dos pares; cuenta el de { $face }
poker-low-pair = Par de { $face }; el { $high } vale más
poker-low-pairs = Dos pares; el { $high } vale más
poker-no-pair = Sin par; cuenta el { $high }
poker-hand-points = { $hand }: **{ $points }** pts
rerolls-left = { $count ->
    [0] no quedan cambios
    [one] queda { $count } cambio
   *[other] quedan { $count } cambios
}
hold-none = Toca dados para mantenerlos.
hold-some = { $count ->
    [one] Cambiarás el otro dado.
   *[other] Cambiarás los otros { $count }.
}
hold-all = Se mantienen los cinco.
poker-best = Mejor mano: { $points }
race = Carrera
race-summary = Un dado, gana quien llega antes
race-rules =
    • Tira un dado y avanza esas casillas. Gana quien alcance o pase antes la bandera, a 18 pasos.
    • Si nadie llega tras seis turnos por persona, hay empate.
    • La casilla en la que caes da puntos, que no deciden la carrera.
    • Desde la salida, las casillas dan `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Gana quien llegue antes
race-subtitle = turno { $turn } de { $turns }
race-tip = Tira y avanza. Gana quien llegue antes.
race-points-tip = Los puntos no deciden: gana la bandera
race-steps = { $count ->
    [one] { $dice } { $count } paso
   *[other] { $dice } { $count } pasos
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
    [one] · falta **{ $steps }** · { $points }
   *[other] · faltan **{ $steps }** · { $points }
}
race-out-of-turns = Nadie llegó a la bandera en seis turnos.
race-best = Récord de puntos: { $points }
race-unsolved = En una carrera no hay nada que elegir, así que todo es suerte.
guess = Adivina el número
guess-summary = Halla primero el número secreto
guess-rules =
    • Hay un número secreto del 1 al 200. Cualquiera puede probar, cuando quiera.
    • Si fallas, te digo si es mayor o menor, salvo que no haya pistas.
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
guess-best = { $count ->
    [one] Mejor marca: { $count } intento
   *[other] Mejor marca: { $count } intentos
}
guess-unsolved = Adivina el número no tiene turnos, así que no hay jugadas que analizar.
