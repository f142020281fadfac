# Each Difficulty is the start of the band that names the task, so the ladder and the verdict agree.
- id: lock
  name: Locked Door
  icon: padlock
  description: A strong door with a simple lock.
  notes: A snapped pick harms the tools, and the lock can still be tried.
  approaches:
    pick: { skill: thieves-tools, difficulty: 15 }
    force: { skill: strength, difficulty: 15, retry: each, success: { text: The door bursts open. } }
- id: stuck-door
  name: Stuck Door
  icon: wooden-door
  description: Damp has swollen this simple inner door into its frame.
  notes: It can be tried again and again, but every attempt is loud.
  approaches:
    force:
      skill: strength
      difficulty: 10
      success: { text: The door bursts open. }
      failure: { text: The thud carries. }
- id: secret-door
  name: Secret Door
  icon: secret-door
  state: hidden
  description: A section of the wall turns on a pivot.
  notes: Once found, it opens without a check.
  approaches:
    search:
      skill: investigation
      difficulty: 20
      states: [hidden]
      retry: each
      success: { text: "You find a curved scrape on the floor, and above it a section of wall that turns." }
      partial: { text: "You feel a draught, but cannot tell where it comes from." }
      failure: { text: You find nothing but solid walls. }
- id: pit
  name: Covered Pit
  icon: hole
  state: hidden
  description: A pit 10 feet deep, with very rough sides, dug under a flimsy cover.
  notes: Whoever steps on it unawares makes the save. Each character climbs through or out separately.
  approaches:
    notice:
      skill: perception
      difficulty: 15
      passive: true
      states: [hidden]
      retry: each
      success: { text: You notice that the floor ahead sags. It is a cover over a pit. }
      partial: { text: "Something about the floor bothers you, but you cannot place it." }
      failure: { text: You notice nothing unusual. }
    dodge:
      save: dex
      difficulty: 15
      states: [hidden]
      success: { text: "The cover drops away, and you throw yourself clear.", state: triggered }
      partial: &fall { text: "The cover drops away, and you with it.", damage: 1d6, condition: prone, state: triggered }
      failure: *fall
    climb: { skill: athletics, difficulty: 10, states: [found, triggered], success: { state: unchanged } }
- id: dart-trap
  name: Dart Trap
  icon: dart
  state: hidden
  description: A loose plate in the floor works a row of dart tubes in the wall.
  notes: It reloads until it is disabled. If an attempt to disable it sets it off, ask that character for the save.
  approaches:
    search:
      skill: investigation
      difficulty: 20
      passive: true
      states: [hidden]
      retry: each
      success: { text: "You find small holes in the wall, and a loose plate in the floor beside them." }
      partial: { text: "Something catches your attention, but you cannot place it." }
      failure: { text: You find nothing that matters. }
    # The ladder of thieves' tools describes only locks, and plain Dexterity has none.
    disable:
      label: Wedge the plate
      ability: dex
      difficulty: 15
      states: [found, triggered]
      success: { text: "The plate is wedged fast, and the trap is safe." }
      failure: { text: "The wedge slips, and the trap goes off.", state: triggered }
    dodge:
      save: dex
      difficulty: 13
      states: [hidden, found, triggered]
      success: { text: The darts hiss past you., state: triggered }
      partial: &hit { text: A dart hits you., damage: 1d4, state: triggered }
      failure: *hit
- id: inscription
  name: Worn Inscription
  icon: stone-tablet
  description: A dynasty's motto is cut above three arches.
  notes: The left arch is the safe one. The obstacle stays open, so that its state does not show who recalled rightly.
  approaches:
    recall:
      skill: history
      difficulty: 15
      retry: each
      success: { text: You recall that mourners left this dynasty's tombs by the left arch., state: unchanged }
      partial: { text: "You recall that one arch was kept for mourners, but not which." }
      failure: { text: "All that comes to mind is a ballad, in which the hero takes the middle arch." }
- id: rumour
  name: Rumour
  icon: conversation
  description: The whole town has a theory about the missing toll money.
  notes: The toll keeper's clerk took it. The ferryman is innocent.
  approaches:
    ask:
      label: Ask around
      ability: cha
      difficulty: 15
      secret: true
      retry: each
      success: { text: You hear that the clerk has paid off all his debts., state: unchanged }
      partial: { text: Some blame the clerk and some the ferryman. }
      failure: { text: You hear that the ferryman has bought a new boat. }
- id: cliff
  name: Cliff
  icon: cliff-crossing
  description: A steep and very rough face, 20 feet high.
  notes: Each character climbs separately. For a fall, 1d6 damage for every 10 feet is a fair cost.
  approaches:
    climb: { skill: athletics, difficulty: 10, success: { text: You reach the top., state: unchanged } }
- id: river
  name: River
  icon: river
  description: Thirty feet of cold, rough water.
  notes: Each character crosses separately.
  approaches:
    swim: { skill: athletics, difficulty: 15, success: { text: You reach the far bank., state: unchanged } }
- id: witness
  name: Reluctant Witness
  icon: cowled
  description: A stable hand was awake that night, and would rather not have been.
  notes: She saw the steward ride out at midnight. Saying so is a small risk to her job.
  approaches:
    read:
      skill: insight
      difficulty: 10
      retry: each
      success: { text: You sense that she fears somebody in the household., state: unchanged }
      partial: { text: You cannot get a read on her. }
      failure: { text: You read nothing unusual in her. She seems merely bored. }
    persuade:
      skill: persuasion
      difficulty: 20
      retry: each
      success: { text: She saw the steward ride out at midnight. }
- id: research
  name: Research
  icon: bookshelf
  description: Three questions stand between you and the answer, and a neglected library holds all three.
  notes: Each success answers one question, in the time that its band gives. A failure costs a day.
  successes: 3
  approaches:
    study: { skill: investigation, difficulty: 15, secret: false, success: { text: One question is answered. } }
    history: { skill: history, difficulty: 20, secret: false, success: { text: One question is answered. } }
- id: chase
  name: Rooftop Chase
  icon: run
  description: A thief is getting away over the roofs.
  notes: At the third failure the thief escapes.
  challenge: true
  successes: 4
  failures: 3
  approaches:
    climb: { skill: athletics, difficulty: 15, failure: { text: The thief's lead grows., raise: 2 } }
    balance: { skill: acrobatics, difficulty: 15 }
    spot: { skill: perception, difficulty: 15, secret: false }
    shout:
      label: Call on the crowd
      skill: persuasion
      difficulty: 10
      failure: { text: It is no use asking the crowd again., bar: shout }
