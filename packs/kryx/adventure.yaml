- id: the-bell-at-sallow-ford
  name: The Bell at Sallow Ford
  icon: ringing-bell
  description: A stolen bell and a barge in the fog, with a map and three obstacles.
  obstacles:
    - { id: lock, name: Mill Door }
    - { id: pit, name: Nettle's Pit }
    - { id: secret-door, name: Wheel Room Wall }
  scene:
    name: The Old Mill
    grid: { distance: 1, units: m }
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
      - { rectangle: [6, 4, 2, 2], obstacle: pit }
  pages:
    - id: before-you-start
      name: Before you start
      text: |
        A scene of about half an hour, for the four ready characters or any party of level 1. It has no fight, and the
        mill has a map. It shows a secret, a group, an extended and an opposed check in turn. Click a check to
        ask the whole party for it, Shift-click to choose who rolls, or hover over it to see their odds.

        On foggy nights a bell guides barges past the weir at Sallow Ford. Tonight it is gone. Odo Crake, a
        @UUID[actors/merchant]{merchant}, has insured a barge of spoiled grain for far more than it is worth, and paid
        a @UUID[actors/bandit]{bandit} called Nettle to hide the bell until the barge is wrecked. He has given no
        thought to its crew of five. It is due in two hours.
    - id: the-empty-frame
      name: The empty frame
      text: |
        > The ferry house smells of wet wool and eel pie. Outside, a @UUID[actors/guard]{guard} holds her lantern up
        > to an oak frame with nothing in it. "Ninety years it hung there," she says. By the fire, a man in a good coat
        > asks for more pie.

        The guard, Maud, cannot leave the ford, and offers a month's free crossings for the bell. Crake says that he
        is sick with worry for his barge.

        **A secret check.** The players do not see their dice, so they cannot tell a poor roll from an honest man.
        Anyone who listens to Crake makes [[/check insight 13 secret]]. Open a character's row on the card to whisper
        what they make of him.

        - **Success:** he asks twice what time it is, and never whether the bell might be found.
        - **Partial success:** he is nervous, but so is everyone.
        - **Failure:** he seems to be bearing up bravely.

        Whatever they conclude, the ruts of a handcart lead from the frame to the old mill.
    - id: the-old-mill
      name: The old mill
      text: |
        > The mill leans over its own pond. A light shows in the loft, and something large breathes in the yard.

        Nettle's @UUID[actors/dog]{dog} is asleep in the yard. Open the scene **The Old Mill**, and put the
        party to the west of the door.

        **A group check.** Everyone rolls, and they get by if half of them succeed: [[/check stealth 12 group]].
        Stealth is secret, so only you see how it went. A partial success does not count towards the half.

        - **Success:** they reach the door unheard.
        - **Failure:** the dog barks. Nettle puts out her light, and will be waiting at the door when they leave.

        A panel here has its own state, for play without the map. On the map, click the door instead.

        @Embed[obstacles/lock]

        Nettle has taken up the boards in the middle of the floor, and spread sacks over the hole.

        @Embed[obstacles/pit]

        The wheel room is behind the east wall. If nobody finds the way in, ten minutes with a crowbar make one, and
        Nettle hears.

        @Embed[obstacles/secret-door]

        The bell lies at the bottom of the wheel pit, under a metre of black water.

        **An extended check.** Raising it takes three hauls of ten minutes each. Let the players choose one
        character to work the rope or rig the mill's hoist. Shift-click, and untick the others:
        [[/check brawn or engineering 13 extended x3]].

        - **Full success (three hauls):** it comes up without a sound, with time to spare.
        - **Success (two):** it comes up, and strikes the wheel on the way. Nettle hears.
        - **Failure (one or none):** it comes up at last without its clapper. Somebody will have to beat it with a
          sword hilt.
    - id: the-tow-path
      name: The tow path
      text: |
        If Nettle has heard them, she holds the mill door shut from outside. If not, she meets them at the tow path
        gate on her rounds, and throws her weight against that. She has not been paid enough to draw a blade.

        **An opposed check.** Drag the @UUID[actors/bandit]{bandit} onto a scene. Select her token and that of the
        character who takes her on, then click a check. They shove against her passive score with
        [[/check brawn against brawn]], or both sides roll with
        [[/check brawn against brawn contest]]{Brawn contest}. Telling her about the crew works as well. Shift-click,
        and choose who speaks: [[/check persuasion 12]].

        - **Success:** she gives way, and names Crake if anyone asks.
        - **Partial success:** she gives way after a struggle, and slips off without naming anyone.
        - **Failure:** she holds them up, then runs. They must ring the bell from the bank, knee deep in the river.

        > A long shape slides out of the fog, much too near the weir. Then the bell speaks, and somebody on board
        > starts shouting for poles.

        If they suspected Crake or won Nettle over, Maud has him by the collar before the barge ties up. Otherwise he
        thanks them warmly, leaves before dawn, and remembers their names.
