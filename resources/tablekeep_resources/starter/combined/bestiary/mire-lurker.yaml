# An example written for Tablekeep, not official game content.
format: 1
ruleset: combined
name: Mire lurker
alias: Shape in the water
kind: npc
size: 2
attributes: {Power: 4, Agility: 1, Constitution: 4, Intellect: 0, Awareness: 2, Focus: 1}
skills: {Grappling: 3, Swimming: 3, Stealth: 2}
abilities:
  - name: Foul Breath
    cost: {Energy: 2, Major Action: 1}
    roll: [Constitution]
    defense: [Constitution]
    body_parts: [mouth]
    target: other
    area: 4 m cone
    damage: Level
    type: Toxic
    does:
      - {give: Sickened, stacks: 1 + Level, rounds: 3}
  - name: Bog Flesh
    text: Sodden, and no stranger to poison.
    passive:
      - {resist: Toxic, by: all}
      - {resist: Cold, by: -1}
gear:
  - {name: Long arms, rank: 1, roll: [Power, Grappling], damage: 2, type: Crushing, wielded: true}
  - {name: Caked mud, armour: 2}
notes: |
  Grapples one victim and sinks with them: have the victim hold their breath.

  An example written for Tablekeep, not official game content.
portrait: iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAJ1BMVEVcc2w4T0syQjtHW1MTHBcmNS8eKiIYIxxdajqfrVPX52nK2WR0gUOhrhICAAAD3UlEQVR42u2Z0ZarIAxFG0igjvP/33sNUUQNaivY3jXkoWtaOs0mOUkofTyaNWvWrFmzZs2aNWvWrFmzZs2+1sDsLlsLACbY8Ie1xf1bxAyBBUNOMTJQEoMQverc7VoxiCEAiLB6EcidMIK3PK59MQAtkMwZ72McroeBGCDJgT21+SQMVxEcA2B8+sLuYxSuAQT/OG4DXnfPdkULVgDkI16MfpKHIgD2XfdsbythBDBvZf+iEpw3YxVyHb4d/vfTEPY9AVz2/zqBDZkfAfx1/wsCOJER4OIzVBBACHhe5gdcYsT9z2NJACawvC9Ke1tWgzwBsCzA0JIG304dcKoGoTSAC59oNgNO1+AggeIAIaduNeByGuQ0yCzCUv7dJKpjEQQNDoEqDDD7x4PuzBq0WDwCCcCBClkl5TWYAhwctpmQsDSBPw1gOEei1pIpSAHowD+ObYj/qWwVngEIZWIl+J8AgBSgUhvYBQjvs0ayX7IIzgJInbriEjhbBXIQpCiBYv4XAHzcIZ1CGpCbJFAuAGsAyoykuQGhz2Tg2XXdM3tQpLCsrSxnAWVGUgKgZ8B0P2z9U/f/7MNyZ3YBhkC7EwBaEZqfyVSCZ1w2OwDukR/K89t0CXTRQ69s0vRxudsRgYH8UE4AtAzMO9RcJHhKhGYA6/MAfh8g9dBvAfpdvvjJgGcicJCBwbYAP7sA0+YcxWK8F8DJgPcTiQpAuxlwv+c18Os0SwHMbgR0AEqyrNRhotFeb1V+HLLZkRRFmGuDewFIQ5BpVIcAeAAQk9DpN6XdbgKWAO4BGxnAIYD04i6zQZ4UmU6sAWyjQClA7kPcwZXF3nIK4GHbC/AUwAXzGL/xMIl/PQMFAZRWQOjvBdjWAN0A4GOtryVoA4C8qY4EVgDrDJi7AbZ9mCYArAgQhUZbCcAMUEUCyT2NMo24L7g4rOoAYAqw7kJ8UvbSqGpJYATwOgBfzcydshZA0oxhIwHzUYBwPXgTgNcAQO4FRoA6GlwCmLUG/S0APqpwBeDH68GaVTgBOA2AcwK3AtBWgyYC1PGfADg/A1i2oQ0BP/AvJZ6/QNYwHneE08ghK/YIawwQHgSgin8YUkwwQnh044sCMEyBBMDfDxCeO7khm9cqATgFgJdCGKoD+CD0PECoAqoLgCEKCwAKwucXqwO4cCQiF4U2AYAIoTKAOQTAigCGAeTovwaQpxGgUgC+GUCKQsq0HsDUbgVg8hIAJO13AtDfBTAnAGrNojyAkRPALQCgAdAXAIAAyA9mDaAB3A4wToYJoNZx4L8AoL8OYG4B8BkAcxcAfhpAi4D7HMA/06WjeBH68z4AAAAASUVORK5CYII=
