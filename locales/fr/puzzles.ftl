button-next-puzzle = Suivant
puzzle-type-a-number = Tape le numéro d'une réponse, ou 'règles' pour les règles du jeu.
