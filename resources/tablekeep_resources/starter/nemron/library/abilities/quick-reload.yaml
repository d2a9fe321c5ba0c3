# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Quick Reload
  text: Your hands have started before the echo comes back. (Example, not official.)
  level: 1
  when: hits
  uses: Level
  per: fight
  does:
    - {restore: 1, pool: AP}
