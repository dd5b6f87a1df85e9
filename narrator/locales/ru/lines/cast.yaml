talk: |
  спроси NAME про NAME
  спроси NAME о NAME
  спроси у NAME про NAME
  спроси NAME обо мне
  что NAME думает о NAME
  что NAME думает про NAME
  что NAME думает обо мне
  NAME что ты думаешь о NAME
  NAME расскажи про NAME
  NAME ты меня помнишь
  NAME тебе нравится NAME
  поговори с NAME о NAME
