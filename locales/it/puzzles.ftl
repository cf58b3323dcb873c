button-next-puzzle = Avanti
puzzle-type-a-number = Scrivi il numero di una risposta, oppure 'regole' per le regole del gioco.
