# Model-written, and not yet reviewed by a native speaker.

list-separator = ,{" "}
sentence-separator = {" "}
throw-separator = {"\u2009·\u2009"}
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
points = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
percent = { $number }%
percent-change = { $number }%
chance-change = { $number }% de una victoria
points-change = { $number } pts
accuracy = { $accuracy } de precisión
rating = rating { $rating }
rating-change = rating { $rating } ({ $change })
and-more = y { $count } más
computer = CPU
computer-numbered = CPU { $number }
former-player = alguien que jugó
nameless = Sin nombre
button-roll = Tirar
button-hold = Plantarse
button-reroll = Cambiar
button-reroll-rest = Cambiar
button-keep = Dejar
button-keep-all = Anotar
button-continue = Seguir
button-stop = Terminar
button-guess = Adivinar
button-rules = Reglas
button-quit = Salir
button-hint = Pista
button-sheet = Hoja
button-forfeit = Rendirse
button-play-on = Seguir
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-add-computer = + CPU
button-accept = Aceptar
button-decline = Rechazar
button-rematch = Revancha
button-review = Análisis
button-try-again = Reintentar
button-verify = Verificar
button-details = Detalles
button-previous = Anterior
button-next = Siguiente
button-cancel = Cancelar
button-erase = Borrar mis datos
button-remove = Quitar
button-reset = Reiniciar
dicehall = Dicehall
button-friends = Jugar con amigos
button-own-game = Crear mi partida
button-join-game = Unirse a #{ $id }
language-name = Español
