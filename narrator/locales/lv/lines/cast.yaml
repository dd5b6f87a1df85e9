talk: |
  pajautā NAME par NAME
  pajautā NAME par mani
  jautā NAME par NAME
  ko NAME domā par NAME
  ko NAME domā par mani
  ko NAME saka par NAME
  NAME ko tu domā par NAME
  NAME pastāsti par NAME
  NAME vai tu mani atceries
  NAME vai tev patīk NAME
  parunā ar NAME par NAME
