- id: the-tollhouse
  name: The Tollhouse
  icon: wooden-door
  description: A short search for stolen toll money, with a map and five obstacles.
  obstacles:
    - { id: rumour, name: Talk of the Toll Money }
    - { id: lock, name: Tollhouse Door }
    - { id: dart-trap, name: The Clerk's Darts }
    - { id: secret-door, name: Counting Room Wall }
    - { id: chase, name: After the Clerk }
  scene:
    name: The Tollhouse
    grid: { distance: 5, units: ft }
    size: [14, 10]
    walls:
      - { line: [4, 2, 12, 2] }
      - { line: [12, 2, 12, 8] }
      - { line: [12, 8, 4, 8] }
      - { line: [4, 8, 4, 5] }
      - { line: [4, 5, 4, 4], door: locked, obstacle: lock }
      - { line: [4, 4, 4, 2] }
      - { line: [9, 2, 9, 6] }
      - { line: [9, 6, 9, 7], door: secret, obstacle: secret-door }
      - { line: [9, 7, 9, 8] }
    regions:
      - { rectangle: [6, 4, 2, 2], obstacle: dart-trap }
  pages:
    - id: the-town
      name: The town
      text: |
        A scene of about half an hour, for any party of level 1. A season's tolls are missing, and the ferryman will
        hang for it on market day. The real thief is the toll keeper's clerk, who has hidden the money where he works.

        @Embed[obstacles/rumour]

        Whatever they hear, the ferryman's daughter begs them to search the tollhouse tonight.
    - id: the-tollhouse
      name: The tollhouse
      text: |
        Open the scene **The Tollhouse**, and put the party to the west of the door.

        A panel here has its own state, for play without the map. On the map, click the door instead.

        @Embed[obstacles/lock]

        The clerk has rigged the middle of the office floor.

        @Embed[obstacles/dart-trap]

        The office is shorter inside than out. Behind its east wall are the money and the clerk's own tally of it.

        @Embed[obstacles/secret-door]
    - id: the-roofs
      name: The roofs
      text: |
        As they leave, the clerk rounds the corner, sees the sack, and goes up a drainpipe.

        @Embed[obstacles/chase]

        If they catch him, he confesses. If not, the tally still frees the ferryman, but the reward is halved.
