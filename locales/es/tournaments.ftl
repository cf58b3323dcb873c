# Model-written, and not yet reviewed by a native speaker.

run-heat = Etapa { $heat }
run-heat-score = Tu resultado en la etapa { $heat }: **{ $score }**
run-over = 🏁 Tu resultado: { $points }
run-heat-closed = La etapa { $heat } ya cerró
run-waiting = ⏳ Esperando a los demás
run-still-playing = Sin terminar: { $names }
run-closes = cierra: { $when }
run-sealed = El análisis y la prueba se abren cuando termine para todos.
runs-of = Etapas de { $name }
runs-pick-review = Elige una etapa para ver su análisis.
runs-pick-proof = Elige una etapa para verificar sus dados.
run-pig-terms = Cinco turnos. Guarda cuanto puedas.
run-pig-rules =
    { -pig-turn }
    • **Plántate** para guardar el total del turno. Tienes cinco turnos para guardar cuanto puedas.
run-quispe-rules =
    • En cada una de las cinco rondas se tiran dos dados. Cambia uno o deja los dos como están.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Juegas cinco manos para sumar todo lo que puedas.
run-yacht-rules =
    { -yacht-turn }
    • Llenas una hoja entera para sumar todo lo que puedas.
run-pig-moment = ✨ Mejor turno: { $names }, con { $points }
run-quispe-moment = ✨ Mejor tirada: { $names }, con { $points }
run-poker-moment = ✨ Mejor mano: { $names }, con { $points }
run-yacht-moment = ✨ Mejor casilla: { $names }, con { $points }
button-play = Jugar
button-play-heat = Jugar etapa { $heat }
button-results = Resultados
button-my-place = Mi puesto
tournament = Torneo
tournament-intro = Mismos dados para todos y sin esperar turno. Ganas un punto por cada rival que superes.
tournament-rules =
    • Cada etapa se juega a solas, con los mismos dados para todos. Dura { $time }, o hasta que todos terminen.
    • Ganas un punto por cada rival que superes en una etapa, y medio por cada empate.
    • Gana quien tenga más puntos. Si hay empate, decide el mayor total y, después, la rapidez.
    • Si te saltas una etapa, nadie te espera hasta que vuelvas a tocar Jugar. Si sales, quedas por debajo de quienes siguen.
tournament-lobby = Jugadores: **{ $count }** · etapas: **{ $heats }**
tournament-starts = Empieza cuando { $name } toque Empezar
tournament-heat = Etapa { $heat } de { $heats }
tournament-progress = { $count ->
    [one] Terminó: **{ $count }** de { $total }
   *[other] Terminaron: **{ $count }** de { $total }
}
tournament-heat-closes = { $time } por etapa · cierra: { $when }
tournament-paused = El reloj está en pausa hasta que alguien toque Jugar
tournament-standings = Clasificación tras la etapa { $heat }
tournament-points = { $points ->
    [1] **{ $points }** pt
   *[other] **{ $points }** pts
}
tournament-score = total { $score }
tournament-stopped-it = lo detuvo
tournament-ping = Empieza la etapa { $heat } de { $heats }. Toca Jugar: { $link }
tournament-heat-winner = 🏁 La etapa { $heat } es para { $names }, con { $score }
tournament-climb = 📈 { $name } subió del puesto { $from } al { $to }
tournament-winner = 🏆 El torneo es para { $names }
tournament-no-winner = El torneo terminó sin que nadie ganara.
tournament-by-score = Empate a puntos: ganó el total más alto.
tournament-by-time = Empate a puntos y en el total: ganó la rapidez.
tournament-cut-short = Terminó antes de tiempo, con la clasificación que había.
tournament-accurate = 🎯 Mejor precisión: { $names } · { $accuracy }
tournament-your-place = Tu puesto: **{ $place }** de { $count } · puntos: **{ $points }**
tournament-no-places-yet = Habrá puestos cuando cierre la primera etapa.
tournament-you-left = Saliste: nadie te espera y quedas por debajo de quienes siguen. Toca Jugar para volver.
tournament-joined-late = Ya estás dentro; empiezas en la próxima etapa.
tournaments-won = 🏆 Torneos ganados: **{ $count }**
leaderboard-podiums = { $count ->
    [one] { $count } podio
   *[other] { $count } podios
}
explain-podiums = Torneos ganados, luego veces en el top 3
tournament-left-by = { $name } salió del torneo.
tournament-ask-call-off = ¿Anular este torneo para todos?
tournament-ask-end = ¿Terminar el torneo para todos? Cuenta la clasificación actual y **tú quedas en el último puesto**. Para que los demás sigan, mejor toca Salir.
tournament-ask-end-or-void = ¿Detener el torneo? Puedes terminarlo con la clasificación actual, o anularlo para que nadie gane.
tournament-ask-leave = Solo quedaría una persona, así que **se llevaría el primer puesto**. ¿Salir de todos modos?
button-call-off = Anularlo
button-end-now = Terminar
button-void = Anular
tournament-ended-by = { $name } terminó el torneo antes de tiempo.
tournament-voided-by = { $name } anuló el torneo, así que nadie gana.
refusal-may-not-stop-tournament = Solo puede detener este torneo quien lo abrió, o alguien con Gestionar mensajes.
refusal-next-heat = Empiezas en la próxima etapa.
refusal-nothing-left-to-play = Ya no te queda nada por jugar, así que puedes irte y conservar tu puesto.
refusal-tournament-full = Este torneo está lleno, con { $count } jugadores.
refusal-tournament-running = Ya hay un torneo en este canal.
refusal-tournament-needs-server = Un torneo necesita un canal de servidor.
refusal-tournament-too-few = Un torneo necesita dos jugadores. Espera a que alguien se una.
command-tournament = Mismos dados, hasta 100 jugadores
option-tournament-game = Qué juego (Cerdo)
option-heats = Cuántas etapas (3, o 1 en Yacht)
