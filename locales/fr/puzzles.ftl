# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Toi
puzzle-rival = Adversaire
button-next-puzzle = Suivant
puzzle-you-first = Ton adversaire joue après toi dans cette manche.
puzzle-you-last = Ton adversaire a déjà joué cette manche.
puzzle-points-to-come = Points à venir sur la fiche, en moyenne
puzzle-type-a-number = Tape le numéro d'une réponse, ou 'règles' pour les règles du jeu.
puzzle-after-game = Termine d'abord cette partie, ou tape 'q' pour la quitter.
puzzle-tally = Réussies : { $solved } sur { $count }
puzzle-run = { $count } d'affilée
puzzle-gone = Cette énigme a laissé place à de plus récentes.
stats-puzzles = 🧩 **Énigmes** · { $share } réussies · série max { $count }
command-puzzle = Trouve le meilleur coup
option-puzzle-game = Quel jeu (n'importe lequel)
