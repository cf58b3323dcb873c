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
    [one] { $count } rodada
   *[other] { $count } rodadas
}
tries = { $count ->
    [0] { $count } tentativas
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
games = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
points = { $count ->
    [1] { $count } pt
   *[other] { $count } pts
}
percent = { $number }%
percent-change = { $number }%
chance-change = { $number }% de uma vitória
points-change = { $number } pts
accuracy = { $accuracy } de precisão
rating = rating { $rating }
rating-change = rating { $rating } ({ $change })
and-more = e mais { $count }
computer = CPU
computer-numbered = CPU { $number }
former-player = alguém que já jogou
nameless = Sem nome
button-roll = Rolar
button-hold = Parar
button-reroll = Trocar
button-reroll-rest = Trocar
button-keep = Manter
button-keep-all = Pontuar
button-continue = Continuar
button-stop = Encerrar
button-guess = Chutar
button-rules = Regras
button-quit = Sair
button-hint = Dica
button-sheet = Cartela
button-forfeit = Desistir
button-play-on = Continuar
button-join = Entrar
button-leave = Sair
button-start = Iniciar
button-add-computer = Adicionar CPU
button-accept = Aceitar
button-decline = Recusar
button-rematch = Revanche
button-review = Análise
button-try-again = Tentar de novo
button-verify = Verificar
button-details = Detalhes
button-previous = Anterior
button-next = Próxima
button-cancel = Cancelar
button-erase = Apagar dados pessoais
button-remove = Remover
button-reset = Zerar
dicehall = Dicehall
button-friends = Jogar com amigos
button-own-game = Criar minha partida
button-join-game = Entrar na #{ $id }
language-name = Português (Brasil)
