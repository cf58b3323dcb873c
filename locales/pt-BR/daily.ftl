# Model-written, and not yet reviewed by a native speaker.

daily = Desafio diário
daily-title = Desafio diário #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Ontem
refusal-no-yesterday = Nenhum dia anterior foi jogado aqui.
button-share = Postar
button-more-puzzles = Mais enigmas
daily-pitch = Ache as melhores jogadas. Vence quem acertar mais!
daily-unplayed = Ninguém jogou ainda.
daily-deadline = 5 enigmas, 1 tentativa · fecha: { $when }
daily-next-day = Novos enigmas: { $when }
day-over = Este dia já fechou. Aperte Jogar para abrir os enigmas de hoje.
day-over-midway = Este dia fechou antes de você terminar, mas suas respostas contam. Aperte Jogar para abrir os enigmas de hoje.
daily-progress = enigma { $number } de { $count }
daily-first-to-answer = Você é a primeira pessoa a responder aqui.
daily-turnout = { $solved ->
    [1] Aqui, **{ $solved }** de { $count } acertou.
   *[other] Aqui, **{ $solved }** de { $count } acertaram.
}
daily-hardest = { $solved ->
    [1] O enigma mais difícil: **{ $solved }** de { $count } acertou.
   *[other] O enigma mais difícil: **{ $solved }** de { $count } acertaram.
}
daily-no-answers = Você não respondeu a nenhum destes enigmas.
daily-place = Sua posição: **{ $place }** de { $count }
daily-place-so-far = Sua posição até agora: **{ $place }** de { $count }
daily-in-a-row = { $count ->
    [1] 🔥 Série: **{ $count }** dia
   *[other] 🔥 Série: **{ $count }** dias
}
daily-unwon = Ninguém venceu: duas pessoas precisam terminar.
share-right = acerto { $share }
explain-days-won = Dias vencidos, depois a taxa de acertos
stats-daily-streak = série { $count } (recorde { $best })
refusal-already-shared = Você já postou seus quadradinhos deste dia.
refusal-removed-today = Um admin tirou você do ranking deste dia. Você pode jogar de novo amanhã.
command-daily-puzzles = Os cinco enigmas de hoje
post-greeting = Os enigmas de hoje chegaram!
post-winners = 🏆 Ontem: { $names }
post-champion = 👑 O título da semana passada vai para { $names }
post-streak = { $count ->
    [1] 🔥 Série do servidor: **{ $count }** dia
   *[other] 🔥 Série do servidor: **{ $count }** dias
}
posting-on = Eu posto o desafio diário em { $channel } às **{ $time }** ({ $zone }).
posting-next = Próximo post: { $when }
posting-now = O post de hoje está a caminho.
posting-ping = Cada post menciona { $role }.
posting-off = Não posto o desafio diário por conta própria. Ative isso com { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [1] Parei de postar o desafio diário porque ninguém jogou por { $count } dia. Reative com { COMMAND("manage daily") }.
   *[other] Parei de postar o desafio diário porque ninguém jogou por { $count } dias. Reative com { COMMAND("manage daily") }.
}
posting-lost-channel = Parei de postar o desafio diário porque não consigo mais escrever em { $channel }. Reative com { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Ainda não posso postar aqui. Preciso ser membro deste servidor, com as permissões Ver canal, Enviar mensagens e Inserir links neste canal. Depois, use { COMMAND("manage daily") } de novo.
posting-cannot-ping = ⚠️ Ainda não posso mencionar esse cargo. Nas configurações do cargo, permita que qualquer pessoa o mencione, ou me dê a permissão de mencionar @everyone e todos os cargos.
refusal-no-posts-here = O terminal não tem canal onde postar.
bad-role = { $option } deve ser um cargo.
command-post-daily = Receba o desafio diário neste canal todos os dias
option-hour = A que horas, no fuso horário do servidor (9)
option-ping = Um cargo para mencionar em cada post
option-off = Parar de postar
