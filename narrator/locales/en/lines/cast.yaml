talk: |
  ask NAME about NAME
  ask NAME about me
  ask NAME what he thinks of NAME
  ask NAME what she thinks of me
  what does NAME think of NAME
  what does NAME think about NAME
  what does NAME think of me
  what does NAME say about NAME
  NAME what do you think of NAME
  NAME what do you think about me
  NAME tell me about NAME
  NAME do you like NAME
  does NAME like NAME
  does NAME like me
  NAME do you remember me
  does NAME remember me
  talk to NAME about NAME
