# A use's own outcomes say what each degree does, so an approach adds only what the use cannot know.
- id: lock
  name: Locked Door
  icon: padlock
  description: An oak door with an iron lock.
  notes: A miss by 5 or more breaks the lock, and only force is left.
  approaches:
    pick: { skill: sleight-of-hand, use: open-a-lock, difficulty: 15 }
    force: { skill: brawn, use: forcibly-open-a-door, difficulty: 20, states: [found, broken], retry: each }
- id: stuck-door
  name: Stuck Door
  icon: wooden-door
  description: Damp has swollen this door into its frame.
  notes: It can be tried again and again, but every attempt is loud.
  approaches:
    force:
      skill: brawn
      use: forcibly-open-a-door
      difficulty: 10
      partial: { text: "It shifts a finger's width, and sticks again." }
      failure: { text: "It holds, and the thud carries." }
- id: secret-door
  name: Secret Door
  icon: secret-door
  state: hidden
  description: A section of the wall turns on a pivot.
  notes: Once found, it opens without a check.
  approaches:
    search:
      skill: perception
      use: search
      difficulty: 15
      states: [hidden]
      retry: each
      success: { text: "You find a curved scrape on the floor, and above it a section of wall that turns." }
      partial: { text: "You feel a draught, but cannot tell where it comes from." }
      failure: { text: You find nothing but solid walls. }
- id: pit
  name: Covered Pit
  icon: hole
  state: hidden
  description: A pit 3 m across and 3 m deep, dug under a flimsy cover.
  notes: Whoever steps on it unawares makes the save. Each character crosses or climbs out separately.
  approaches:
    notice:
      skill: perception
      use: notice-creatures-and-details
      difficulty: 15
      passive: true
      states: [hidden]
      retry: each
      success: { text: You notice that the floor ahead sags. It is a cover over a pit. }
      partial: { text: "Something about the floor bothers you, but you cannot place it." }
      failure: { text: You notice nothing out of the ordinary. }
    dodge:
      save: reflex
      difficulty: 15
      states: [hidden]
      success: { text: "The cover drops away, and you throw yourself clear.", state: triggered }
      partial: &fall { text: "The cover drops away, and you with it.", damage: 1d6, condition: prone, state: triggered }
      failure: *fall
    jump: { skill: athletics, use: jump, difficulty: 10, states: [found, triggered], success: { state: unchanged } }
    climb: { skill: athletics, use: climb, difficulty: 10, states: [triggered], success: { state: unchanged } }
- id: dart-trap
  name: Dart Trap
  icon: dart
  state: hidden
  description: A loose plate in the floor works a row of dart tubes in the wall.
  notes: It reloads until it is disabled. If an attempt to disable it sets it off, ask that character for the save.
  approaches:
    notice:
      skill: perception
      use: notice-creatures-and-details
      difficulty: 15
      passive: true
      states: [hidden]
      retry: each
      success: { text: "You notice small holes in the wall, and a loose plate in the floor beside them." }
      partial: { text: "Something catches your attention, but you cannot place it." }
      failure: { text: You notice nothing out of the ordinary. }
    disable: { skill: sleight-of-hand, use: disable-a-trap-or-device, difficulty: 15, states: [found, triggered] }
    dodge:
      save: reflex
      difficulty: 13
      states: [hidden, found, triggered]
      success: { text: The darts hiss past you., state: triggered }
      partial: &hit { text: A dart hits you., damage: 1d4, state: triggered }
      failure: *hit
- id: inscription
  name: Worn Inscription
  icon: stone-tablet
  description: Three lines in an old script are cut above three arches.
  notes: The left arch is the safe one. The obstacle stays open, so that its state does not show who read it rightly.
  approaches:
    read:
      skill: linguistics
      use: understand-the-gist
      difficulty: 15
      retry: each
      success: { text: You take it to mean that the living leave by the left arch., state: unchanged }
      partial: { text: "You catch the words for arch and living, but not the sense." }
      failure: { text: You take it to mean that the living leave by the middle arch. }
    recall:
      skill: divinity
      use: recall-knowledge
      difficulty: 20
      secret: true
      retry: each
      success: { text: You remember that mourners left such tombs by the left arch., state: unchanged }
      partial: { text: "You remember that one arch was kept for mourners, but not which." }
      failure: { text: You remember that mourners left such tombs by the right arch. }
- id: rumour
  name: Rumour
  icon: conversation
  description: The whole town has a theory about the missing toll money.
  notes: The toll keeper's clerk took it. The ferryman is innocent.
  approaches:
    ask:
      skill: streetwise
      use: gather-information
      difficulty: 15
      retry: each
      success: { text: Word on the street is that the clerk has paid off all his debts., state: unchanged }
      partial: { text: Some blame the clerk and some the ferryman. }
      failure: { text: Word on the street is that the ferryman has bought a new boat. }
- id: cliff
  name: Cliff
  icon: cliff-crossing
  description: Six metres of cracked rock.
  notes: Each character climbs separately. For a fall, 1d6 damage for every 3 m is a fair cost.
  approaches:
    climb: { skill: athletics, use: climb, difficulty: 15, success: { state: unchanged } }
- id: river
  name: River
  icon: river
  description: Ten metres of cold, quick water.
  notes: Each character crosses separately.
  approaches:
    swim:
      skill: athletics
      use: swim
      difficulty: 15
      success: { text: You make headway towards the far bank., state: unchanged }
- id: witness
  name: Reluctant Witness
  icon: cowled
  description: A stable hand was awake that night, and would rather not have been.
  notes: She saw the steward ride out at midnight, and fears for her job. A failed threat ends all friendly talk.
  approaches:
    read:
      skill: insight
      use: discern-intent
      difficulty: 10
      retry: each
      success: { text: You get the sense that she fears somebody in the household., state: unchanged }
      partial: { text: You cannot get a read on her. }
      failure: { text: You get the sense that she is holding out for money. }
    persuade:
      skill: persuasion
      use: persuade
      difficulty: 15
      retry: each
      success: &testimony { text: She saw the steward ride out at midnight. }
    coerce:
      skill: intimidation
      use: coerce
      difficulty: 15
      retry: once
      success: *testimony
      partial: { bar: persuade }
      failure: { bar: persuade }
- id: research
  name: Research
  icon: bookshelf
  description: The answer is somewhere in a neglected library.
  notes: Each attempt takes a day, and a failure costs only that day. Give out a third of the answer for each success.
  successes: 3
  approaches:
    arcana: &study { skill: arcana, difficulty: 15, success: { text: One more piece falls into place. } }
    divinity: { <<: *study, skill: divinity }
    occult: { <<: *study, skill: occult, difficulty: 20 }
- id: alarm
  name: Past the Watch
  icon: ringing-bell
  description: A walled yard, two sentries and an alarm bell.
  notes: The third failure rings the bell.
  challenge: true
  successes: 4
  failures: 3
  approaches:
    sneak:
      skill: stealth
      difficulty: 15
      secret: false
      partial: &heard { text: "A sentry hears something, and the watch grows wary.", raise: 2 }
      failure: *heard
    bluff:
      skill: deception
      difficulty: 15
      partial: &doubted { text: The sentries will hear no more stories., bar: bluff }
      failure: *doubted
    scale:
      skill: athletics
      difficulty: 15
      failure: { text: You slip off the wall., damage: 1d6 }
    watch: { skill: perception, difficulty: 15 }
