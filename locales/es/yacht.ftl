# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Cinco dados y una hoja de puntos
-yacht-turn =
    • Tira cinco dados. Mantén los que te gusten y cambia el resto tirándolos de nuevo, hasta dos veces.
    • Luego anótalos en una de tus 12 casillas. Cada una se usa una vez, y si los dados no encajan, vale 0.
    • De **Unos** a **Seises** se suman los dados de esa cara. Llega a 63 entre las seis y ganas un bonus de **35**.
    • **Libre** suma los dados, sean cuales sean. **Póker** (cuatro iguales) y **Full** (tres y dos iguales, o cinco) suman los cinco.
    • **Escalera corta** (cuatro seguidos) vale **15**, **Escalera larga** (cinco seguidos) **30** y **Yacht** (cinco iguales) **50**.
yacht-rules =
    { -yacht-turn }
    • Gana el total más alto tras 12 rondas.
yacht-feats = Yachts: { $count }
yacht-best = Mejor puntuación: { $points }
box-ones = Unos
box-twos = Doses
box-threes = Treses
box-fours = Cuatros
box-fives = Cincos
box-sixes = Seises
box-choice = Libre
box-four-of-a-kind = Póker
box-full-house = Full
box-small-straight = Escalera corta
box-large-straight = Escalera larga
box-yacht = Yacht
box-bonus = Bonus
sheet-player = Nombre
yacht-menu = Anota estos dados en una casilla
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}, ¡más el bonus de { $bonus }!
yacht-offer-zero = ❌ Tachar { $name } (sin puntos)
box-takes-face = Suma tus dados con { $face } y cuenta para el bonus
box-takes-choice = Suma cinco dados cualesquiera
box-takes-four-of-a-kind = Cuatro iguales: suma los cinco dados
box-takes-full-house = Un trío y un par: suma los cinco dados
box-takes-small-straight = Cuatro seguidos, como 2 3 4 5: 15 pts
box-takes-large-straight = Cinco seguidos, como 2 3 4 5 6: 30 pts
box-takes-yacht = Cinco iguales: 50 pts
yacht-tip = Cada casilla, una vez. Gana quien más sume.
yacht-hold-or-score = Mantén dados o elige casilla.
yacht-pick-a-box = Elige una casilla del menú.
yacht-in-hand = ⛵ Cinco iguales: ¡es un Yacht!
yacht-moment = ⛵ ¡Yacht de { $name }! +{ $points }
yacht-bonus-moment = 🎉 ¡Bonus para { $name }! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** de { $target } para el bonus de { $bonus }
yacht-bonus-earned = ↳ Bonus conseguido: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ El bonus ya no es posible
yacht-won-on = Mayor ventaja en: { $boxes }
yacht-all-open = Quedan todas las casillas
yacht-open = Por llenar: { $boxes }
yacht-open-except = Quedan todas menos { $boxes }
yacht-bonus-needs = { $points ->
    [one] Falta { $points } pt para el bonus
   *[other] Faltan { $points } pts para el bonus
}
yacht-score = Anotar { $points } en { $name }
yacht-zero = Tachar { $name }
yacht-played-score = Anotaste { $points } en { $name }.
yacht-played-zero = Tachaste la casilla { $name }.
yacht-better-score = Era mejor anotar { $points } en { $name }
yacht-better-zero = Era mejor tachar la casilla { $name }
yacht-why = Ventaja de la mejor jugada: { $now } pts ahora y { $later } por las casillas vacías.
yacht-why-with-bonus = Ventaja de la mejor jugada: { $now } pts ahora, { $later } por las casillas vacías y { $bonus } por el bonus.
ask-yacht = { $count ->
    [one] Queda { $count } cambio. ¿Qué haces (posiciones como '1 3 4' para cambiar, la clave de una casilla para anotar, 'sheet' para ver la hoja, 'q' para salir de la partida)?
   *[other] Quedan { $count } cambios. ¿Qué haces (posiciones como '1 3 4' para cambiar, la clave de una casilla para anotar, 'sheet' para ver la hoja, 'q' para salir de la partida)?
}
ask-yacht-box = ¿Qué casilla (su clave para anotar, 'sheet' para ver la hoja, 'q' para salir de la partida)?
told-yacht-scored = { $player } anotó **{ $points }** en { $name }, con { $dice }.
