# Model-written, and not yet reviewed by a native speaker.

ask-name = ¿Cómo te llamas?
ask-pig = ¿Qué quieres hacer ('q' para salir de la partida, 'r' para tirar, 'h' para plantarte)?
ask-roll = ¿Qué quieres hacer ('r' para tirar, 'q' para salir de la partida)?
ask-quispe = ¿Qué quieres hacer ('1' para cambiar el primero, '2' para cambiar el segundo, '3' para dejarlos, 'q' para salir de la partida)?
ask-another-round = ¿Otra ronda ('1' para seguir, '2' para terminar)?
ask-poker = { $count ->
    [one] Queda { $count } cambio. ¿Qué haces (posiciones como '1 3 4' para cambiar, 'k' para anotar, 'q' para salir de la partida)?
   *[other] Quedan { $count } cambios. ¿Qué haces (posiciones como '1 3 4' para cambiar, 'k' para anotar, 'q' para salir de la partida)?
}
ask-guess = ¿Qué número dices (del 1 al 200, 'q' para salir de la partida)?
ask-joiners = ¿Quién más juega (un nombre, 'computer', nada para empezar, 'q' para salir de la partida)?
ask-next = ¿Y ahora (un comando como /pig o /help, 'q' para salir)?
ask-next-or = ¿Y ahora ({ $keys }, un comando como /pig o /help, 'q' para salir)?
ask-next-or-die = ¿Y ahora (la posición de un dado para cambiarlo, un comando como /pig o /help, 'q' para salir)?
ask-answer = ¿Qué jugada eliges (del 1 al { $count }, un comando como /pig o /help, 'q' para salir)?
greeting = Hola, { $name }.
goodbye = Hasta la próxima.
leftover = La última partida quedó a medias, así que termina ahora.
bad-handicap = Valor de { $option } no válido. Debe ser un entero positivo. Se usa el valor habitual de { $option }.
file-saved = Guardado como { $file }
file-not-saved = No se pudo guardar { $file } aquí: { $error }
told-game = Partida { $id }
told-turn = Ahora le toca a { $name }...
told-round = Ronda { $round }
told-scores = Marcador: { $scores }
told-you-rolled = Sacaste: { $dice }
told-rolled = { $name } sacó: { $dice }
told-wins = ¡Gana { $name }!
told-draw = Empate: { $names }.
told-pig-total = Total del turno: { $total }
told-pig-bust = { $lost ->
    [0] Un 1 acaba el turno.
   *[other] ¡Un 1! Se pierde el total del turno: { $lost }.
}
told-pig-two-ones = { $lost ->
    [0] Dos 1 acaban el turno.
   *[other] ¡Dos 1! Se pierden los { $lost } puntos.
}
told-pig-you-held = Te plantaste y guardaste **{ $points }**.
told-pig-held = { $name } se plantó y guardó **{ $points }**.
told-quispe-you-rolled = Sacaste: { $dice }, que vale **{ $points }**.
told-quispe-rolled = { $name } sacó: { $dice }, que vale **{ $points }**.
told-quispe-you-rerolled = Cambiaste un dado: { $dice }, que vale **{ $points }**.
told-quispe-rerolled = { $name } cambió un dado: { $dice }, que vale **{ $points }**.
told-quispe-you-kept = Dejaste los dos: { $dice }, que vale **{ $points }**.
told-quispe-kept = { $name } dejó los dos: { $dice }, que vale **{ $points }**.
told-you-rerolled = { $count ->
    [one] Cambiaste { $count } dado: { $dice }
   *[other] Cambiaste { $count } dados: { $dice }
}
told-rerolled = { $count ->
    [one] { $name } cambió { $count } dado: { $dice }
   *[other] { $name } cambió { $count } dados: { $dice }
}
told-poker-you-scored = Anotaste **{ $points }**.
told-poker-scored = { $name } anotó **{ $points }**.
told-race-box = Esa casilla da **{ $points }**.
told-race-end = Con eso se llega a la bandera.
told-guessed = { $name } probó con **{ $guess }**.
told-guess-out-of-range = Tu número está fuera de rango. Elige uno entre 1 y 200.
told-guess-miss = Ese no es el número.
told-guess-higher = Ese no es el número. Es mayor.
told-guess-lower = Ese no es el número. Es menor.
told-guess-correct = ¡Felicidades! ¡Acertaste!
told-guess-range = El número está entre **{ $low }** y **{ $high }**.
told-guess-tries = { $count ->
    [one] Lo adivinaste en { $count } intento.
   *[other] Lo adivinaste en { $count } intentos.
}
did-you-mean = Ese comando no existe. ¿Quisiste decir { $command }?
help-at-prompt = En cualquier momento puedes escribir un comando, como /board o /stats, o 'help'.
hint-keys = Para la mejor jugada, escribe '{ $keys }'.
hint-at-prompt = Cuando tengas que elegir, 'hint' muestra la mejor jugada.
