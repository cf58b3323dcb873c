button-next-puzzle = Próxima
puzzle-type-a-number = Digite o número de uma resposta, ou 'regras' para ver as regras do jogo.
