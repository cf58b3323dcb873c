# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Você
puzzle-rival = Rival
button-next-puzzle = Próximo
puzzle-you-first = O rival joga depois de você nesta rodada.
puzzle-you-last = O rival já jogou nesta rodada.
puzzle-points-to-come = Pontos ainda por vir na cartela, em média
puzzle-type-a-number = Digite o número de uma resposta, ou 'regras' para ver as regras do jogo.
puzzle-after-game = Termine esta partida primeiro, ou digite 'q' para sair dela.
puzzle-tally = Acertos: { $solved } de { $count }
puzzle-run = { $count ->
    [1] { $count } seguido
   *[other] { $count } seguidos
}
puzzle-gone = Esse enigma já deu lugar a outros mais novos.
stats-puzzles = 🧩 **Enigmas** · { $share } de acerto · maior série { $count }
command-puzzle = Ache a melhor jogada
option-puzzle-game = Qual jogo (qualquer um)
