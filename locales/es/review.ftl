# Model-written, and not yet reviewed by a native speaker.

review-subtitle = análisis de #{ $id }
review-perfect = 🎯 Perfecto: { $accuracy } de precisión
review-excellent = 🎯 Excelente: { $accuracy } de precisión
review-good = 🎯 Bien jugado: { $accuracy } de precisión
review-fair = 🎯 Nada mal: { $accuracy } de precisión
review-rough = 🎯 Por pulir: { $accuracy } de precisión
review-nothing-at-stake = 🎯 No hay jugadas que evaluar
review-perfect-until-late = 🎯 Perfecto hasta casi el final
review-room-to-grow = 🎯 Por pulir
review-gave-nothing = 🎯 Perfecto: sin perder puntos
review-cost-excellent = 🎯 Excelente: { $points ->
    [one] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-cost-good = 🎯 Bien: { $points ->
    [one] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-cost-fair = 🎯 Nada mal: { $points ->
    [one] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-gave-away = 🎯 { $points ->
    [one] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-won = { $name } ganó
review-lost = { $name } perdió
review-drew = { $name } empató
review-scored = { $name } hizo { $points } pts
review-no-mistakes = ¡Sin errores!
review-slips = { $count ->
    [one] { $count } desliz
   *[other] { $count } deslices
}
review-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
review-blunders = { $count ->
    [one] { $count } error grave
   *[other] { $count } errores graves
}
review-your-luck = 🎲 Suerte: { $amount }
review-rival = { $name } jugó con { $accuracy } de precisión
review-perfect-mean = Jugando perfecto, la media es { $points } pts
review-forfeit = La partida terminó por abandono.
review-closed = La partida se cerró antes del final.
chart-chance-of = % de victoria, jugada a jugada: { $name }
chart-points-of = Puntos totales: { $names }
review-moves = { $count ->
    [one] La partida duró { $count } jugada.
   *[other] La partida duró { $count } jugadas.
}
severity-slip = Desliz
severity-mistake = Error
severity-blunder = Error grave
review-chose = { $name } eligió “{ $choice }”.
review-better-chance = { $better }: **{ $best }** de victoria, frente a { $made }.
review-better-points = { $better }: **{ $best }** pts de media, frente a { $made }.
standing-ahead = { $points ->
    [one] { $points } pt de ventaja
   *[other] { $points } pts de ventaja
}
standing-behind = { $points ->
    [one] { $points } pt de desventaja
   *[other] { $points } pts de desventaja
}
standing-level = marcador empatado
why-to-win = Hacen falta { $points } pts para ganar. La mejor jugada los logra el { $best } de las veces, frente al { $other }.
why-to-draw = Hacen falta { $points } pts para empatar. La mejor jugada los logra el { $best } de las veces, frente al { $other }.
why-reaches = La mejor jugada da { $points } pts o más el { $best } de las veces, frente al { $other }.
why-at-risk = El cambio arriesga { $points } pts seguros, y acaba con menos el { $chance } de las veces.
pig-behind = perdiendo { $score }–{ $rival }, con { $total } en juego
pig-ahead = ganando { $score }–{ $rival }, con { $total } en juego
pig-level = empate a { $score }, con { $total } en juego
pig-alone = { $score } pts guardados, con { $total } en juego
pig-played-roll = Tiraste.
pig-played-hold = Te plantaste.
pig-better-roll = Era mejor tirar
pig-better-hold = Era mejor plantarse
pig-why-hold-wins = Plantarse da la victoria en el acto, y tirar sale mal el { $chance } de las veces.
pig-why-hold-lead = { $lead ->
    [one] Plantarse asegura { $lead } pt de ventaja, y tirar sale mal el { $chance } de las veces.
   *[other] Plantarse asegura { $lead } pts de ventaja, y tirar sale mal el { $chance } de las veces.
}
pig-why-hold = Al tirar se pierden esos { $points } pts el { $chance } de las veces, y lo que se suma no lo compensa.
pig-why-hold-banked = Al tirar se pierden esos { $points } pts el { $chance } de las veces, y dos 1 se llevan también los { $banked } guardados.
pig-why-roll-on = Tirar aumenta esos { $points } pts el { $chance } de las veces, y eso compensa el riesgo.
pig-why-roll-near = { $needed ->
    [one] Solo falta { $needed } pt para ganar, y tirar sale bien el { $chance } de las veces.
   *[other] Solo faltan { $needed } pts para ganar, y tirar sale bien el { $chance } de las veces.
}
pig-why-roll-closer = Plantarse deja la meta a { $needed } pts, más de lo que suele dar un turno. Tirar la acerca el { $chance } de las veces.
pig-why-roll-race = Plantarse deja la meta a { $needed } pts, y el rival necesita { $rival } y tira después.
quispe-against = { $dice }, contra { $rival } del rival
quispe-reroll-first = Cambiar el primero
quispe-reroll-second = Cambiar el segundo
quispe-keep-both = Dejar los dos
quispe-played-first = Cambiaste el primer dado.
quispe-played-second = Cambiaste el segundo dado.
quispe-played-keep = Dejaste los dos.
quispe-better-first = Era mejor cambiar el primer dado
quispe-better-second = Era mejor cambiar el segundo dado
quispe-better-keep = Era mejor dejar los dos
poker-keep-all = Anotar la mano
poker-played-keep = Anotaste la mano.
poker-better-keep = Era mejor anotar la mano
hold-label-none = Cambiar los cinco
hold-played-none = Cambiaste los cinco.
hold-better-none = Era mejor cambiar los cinco
hold-label = Dejar { $held }, tirar { $thrown }
hold-played = Mantuviste { $held }.
hold-better = Era mejor mantener solo { $held }
review-chance-went = Probabilidad de ganar: del { $opening } al **{ $result }**
review-points-went = Resultado: **{ $result }** pts; jugando perfecto, la media es { $opening }
review-luck = suerte { $amount }
review-cost = jugadas propias { $amount }
review-ungraded = jugadas sin evaluar { $amount }
review-gifts = jugadas del rival { $amount }
review-clock = turnos sin jugar { $amount }
review-leaving = abandono { $amount }
review-explained = La suerte es lo que dieron o quitaron los dados. Cada jugada se compara con la mejor posible.
review-late-moves = La precisión no cuenta las últimas jugadas, donde ganar importa más que los puntos.
question-chance = ¿Qué jugada gana más veces?
question-points = ¿Qué jugada da más puntos de media?
verdict-right = ¡Esa es la mejor jugada!
verdict-wrong = Hay una jugada mejor
verdict-points = { $choice }: **{ $points }**{"\u00A0"}pts
retry-progress = posición { $number } de { $count }
retry-done = Esa era la última.
hint-best = 💡 Lo mejor: { $choice }
hint-chance = { $choice }: **{ $chance }**{"\u00A0"}de{"\u00A0"}victoria
hint-points = { $choice }: **{ $points }** pts de media
hint-if-chased = Estas probabilidades suponen que quienes aún no han jugado solo buscan remontar.
hint-seals-the-win = Son las probabilidades de asegurar la victoria en este turno.
hint-no-sure-losses = Se omiten las jugadas que pierden seguro.
review-tiny-errors = Sin errores de verdad
