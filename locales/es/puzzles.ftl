button-next-puzzle = Siguiente
puzzle-type-a-number = Escribe el número de una respuesta, o 'reglas' para ver las reglas del juego.
