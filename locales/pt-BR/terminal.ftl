# Model-written, and not yet reviewed by a native speaker.

ask-name = Qual é o seu nome?
ask-pig = O que você quer fazer ('q' para sair da partida, 'r' para rolar, 'h' para parar)?
ask-roll = O que você quer fazer ('r' para rolar, 'q' para sair da partida)?
ask-quispe = O que você quer fazer ('1' para trocar o primeiro, '2' para trocar o segundo, '3' para manter, 'q' para sair da partida)?
ask-another-round = Mais uma rodada ('1' para continuar, '2' para encerrar)?
ask-poker = { $count ->
    [one] Resta { $count } troca (posições como '1 3 4' para trocar, 'k' para pontuar, 'q' para sair da partida)?
   *[other] Restam { $count } trocas (posições como '1 3 4' para trocar, 'k' para pontuar, 'q' para sair da partida)?
}
ask-guess = Qual é o seu chute (1 a 200, 'q' para sair da partida)?
ask-joiners = Quem mais joga (um nome, 'computer', nada para começar, 'q' para sair da partida)?
ask-next = E agora (um comando como /pig ou /help, 'q' para sair)?
ask-next-or = E agora ({ $keys }, um comando como /pig ou /help, 'q' para sair)?
ask-next-or-die = E agora (a posição de um dado para trocar, um comando como /pig ou /help, 'q' para sair)?
ask-answer = Qual jogada (1 a { $count }, um comando como /pig ou /help, 'q' para sair)?
greeting = Oi, { $name }.
goodbye = Até a próxima.
leftover = A última partida ficou pela metade, então termina agora.
bad-handicap = Valor de { $option } inválido. Deve ser um inteiro positivo. Vale o padrão de { $option }.
file-saved = Salvo como { $file }
file-not-saved = Não deu para salvar { $file } aqui: { $error }
told-game = Partida { $id }
told-turn = Agora { $name } joga...
told-round = Rodada { $round }
told-scores = Placar: { $scores }
told-you-rolled = Você tirou: { $dice }
told-rolled = { $name } tirou: { $dice }
told-wins = { $name } venceu!
told-draw = Deu empate: { $names }.
told-pig-total = Total do turno: { $total }
told-pig-bust = { $lost ->
    [0] Um 1 encerra o turno.
   *[other] Um 1! Lá se vai o total do turno: { $lost }.
}
told-pig-two-ones = { $lost ->
    [0] Dois 1 encerram o turno.
   *[other] Dois 1! Lá se vão todos os { $lost } pontos.
}
told-pig-you-held = Você parou e guardou **{ $points }**.
told-pig-held = { $name } parou e guardou **{ $points }**.
told-quispe-you-rolled = Você tirou: { $dice }, valendo **{ $points }**.
told-quispe-rolled = { $name } tirou: { $dice }, valendo **{ $points }**.
told-quispe-you-rerolled = Você trocou um dado: { $dice }, valendo **{ $points }**.
told-quispe-rerolled = { $name } trocou um dado: { $dice }, valendo **{ $points }**.
told-quispe-you-kept = Você manteve: { $dice }, valendo **{ $points }**.
told-quispe-kept = { $name } manteve: { $dice }, valendo **{ $points }**.
told-you-rerolled = { $count ->
    [one] Você trocou { $count } dado: { $dice }
   *[other] Você trocou { $count } dados: { $dice }
}
told-rerolled = { $count ->
    [one] { $name } trocou { $count } dado: { $dice }
   *[other] { $name } trocou { $count } dados: { $dice }
}
told-poker-you-scored = Você fez **{ $points }**.
told-poker-scored = { $name } fez **{ $points }**.
told-race-box = Essa casa dá **{ $points }**.
told-race-end = Chegou à bandeira.
told-guessed = { $name } chutou **{ $guess }**.
told-guess-out-of-range = Seu chute está fora do intervalo. Escolha um número entre 1 e 200.
told-guess-miss = Não é esse o número.
told-guess-higher = Não é esse o número. É maior.
told-guess-lower = Não é esse o número. É menor.
told-guess-correct = Parabéns! Você acertou!
told-guess-range = O número está entre **{ $low }** e **{ $high }**.
told-guess-tries = { $count ->
    [one] Você acertou em { $count } tentativa.
   *[other] Você acertou em { $count } tentativas.
}
did-you-mean = Esse comando não existe. Você quis dizer { $command }?
help-at-prompt = A qualquer momento você também pode digitar um comando, como /board ou /stats, ou 'help'.
hint-keys = Para a melhor jogada, digite '{ $keys }'.
hint-at-prompt = Quando precisar escolher, 'hint' mostra a melhor jogada.
