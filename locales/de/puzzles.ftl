button-next-puzzle = Weiter
puzzle-type-a-number = Tippe die Nummer einer Antwort oder 'regeln' für die Spielregeln.
