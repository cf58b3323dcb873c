# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Tú
puzzle-rival = Rival
button-next-puzzle = Siguiente
puzzle-you-first = Tu rival juega después de ti en esta ronda.
puzzle-you-last = Tu rival ya jugó en esta ronda.
puzzle-points-to-come = Puntos por sumar en esta hoja, de media
puzzle-type-a-number = Escribe el número de una respuesta, o 'reglas' para ver las reglas del juego.
puzzle-after-game = Termina primero esta partida, o escribe 'q' para salir de ella.
puzzle-tally = Aciertos: { $solved } de { $count }
puzzle-run = { $count ->
    [one] { $count } seguido
   *[other] { $count } seguidos
}
puzzle-gone = Ese puzle ya dejó paso a otros más nuevos.
stats-puzzles = 🧩 **Puzles** · acierto { $share } · mejor racha { $count }
command-puzzle = Encuentra la mejor jugada
option-puzzle-game = Qué juego (cualquiera)
