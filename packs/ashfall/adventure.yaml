- id: the-pump-house
  name: The Pump House
  icon: closed-doors
  description: A short search for stolen water filters, with a map and five obstacles.
  obstacles:
    - { id: rumour, name: Talk of the Filters }
    - { id: lock, name: Pump House Door }
    - { id: dart-trap, name: The Clerk's Darts }
    - { id: secret-door, name: Service Panel }
    - { id: chase, name: After the Clerk }
  scene:
    name: The Pump House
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
    - id: the-settlement
      name: The settlement
      text: |
        A scene of about half an hour, for any party of level 1. The settlement's spare water filters are gone, and
        the last one fails in three days. The quartermaster's clerk has sold them, and his buyer comes at dawn.

        @Embed[obstacles/rumour]

        Whatever they hear, a child has seen a light in the old pump house.
    - id: the-pump-house
      name: The pump house
      text: |
        Open the scene **The Pump House**, and put the party to the west of the door.

        A panel here has its own state, for play without the map. On the map, click the door instead.

        @Embed[obstacles/lock]

        The clerk has rigged the middle of the floor.

        @Embed[obstacles/dart-trap]

        The pipes run on through the east wall. Behind it are all the filters but one crate.

        @Embed[obstacles/secret-door]
    - id: the-scrapyard
      name: The scrapyard
      text: |
        The clerk is outside, loading the last crate. He shoulders it and bolts through the scrapyard.

        @Embed[obstacles/chase]

        If they catch him, he names his buyer. If not, the settlement has water for a season instead of a year.
