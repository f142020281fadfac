# A use's own outcomes say what each degree does, so an approach adds only what the use cannot know.
- id: lock
  name: Locked Door
  icon: padlock
  description: A reinforced door with an ordinary lock.
  notes: Pick Lock counts this lock's jams. While its Difficulty is hidden, a jam counts once you tell players the result.
  approaches:
    pick: { skill: sleight-of-hand, use: pick-lock, difficulty: 15 }
    force: { skill: athletics, use: force-open, difficulty: 18, retry: each }
- id: stuck-door
  name: Stuck Door
  icon: closed-doors
  description: Rust has fused this door to its runners.
  notes: It can be tried again and again, but every attempt is loud.
  approaches:
    force: { skill: athletics, use: force-open, difficulty: 12, failure: { text: The clang carries. } }
- id: secret-door
  name: Secret Door
  icon: secret-door
  state: hidden
  description: A wall panel slides aside.
  notes: Once found, it opens without a check.
  approaches:
    search:
      skill: investigation
      use: search-area
      difficulty: 15
      states: [hidden]
      retry: each
      success: { text: "One panel has no dust along its foot, and it slides when you push." }
      partial: { text: "You feel a draught, but cannot tell where it comes from." }
      failure: { text: You turn up nothing but solid walls. }
- id: pit
  name: Covered Pit
  icon: hole
  state: hidden
  description: A shaft 10 ft across and 10 ft deep, under a sheet of rotten board.
  notes: Whoever steps on it unawares makes the save. Each character crosses or climbs out separately.
  approaches:
    spot:
      skill: perception
      use: spot
      difficulty: 15
      passive: true
      states: [hidden]
      retry: each
      success: { text: The floor ahead sags. It is a cover over a shaft. }
      partial: { text: "Something about the floor bothers you, but you cannot place it." }
      failure: { text: Nothing catches your eye. }
    dodge:
      save: reflex
      difficulty: 15
      states: [hidden]
      success: { text: "The cover drops away, and you throw yourself clear.", state: triggered }
      partial: &fall { text: "The cover drops away, and you with it.", damage: 1d6, condition: prone, state: triggered }
      failure: *fall
    jump: { skill: athletics, use: jump, difficulty: 15, states: [found, triggered], success: { state: unchanged } }
    climb: { skill: athletics, use: climb, difficulty: 10, states: [triggered], success: { state: unchanged } }
- id: dart-trap
  name: Dart Trap
  icon: dart
  state: hidden
  description: A pressure plate works a dart gun made from a tyre pump.
  notes: It reloads until it is disabled. If an attempt to disable it sets it off, ask that character for the save.
  approaches:
    spot:
      skill: perception
      use: spot
      difficulty: 15
      passive: true
      states: [hidden]
      retry: each
      success: { text: An air hose runs from a loose floor plate to a pipe in the wall. }
      partial: { text: "Something catches your attention, but you cannot place it." }
      failure: { text: Nothing catches your eye. }
    disable: { skill: sleight-of-hand, use: disable-trap, difficulty: 15, states: [found, triggered] }
    dodge:
      save: reflex
      difficulty: 13
      states: [hidden, found, triggered]
      success: { text: The darts hiss past you., state: triggered }
      partial: &hit { text: A dart hits you., damage: 1d4, state: triggered }
      failure: *hit
- id: inscription
  name: Scorched Inscription
  icon: stone-tablet
  description: Coded arcane script is burnt into the concrete above three tunnels.
  notes: The left tunnel is the safe one. The obstacle stays open, so that its state does not show who read it rightly.
  approaches:
    read:
      skill: arcana
      use: read-magical-text
      difficulty: 16
      secret: true
      retry: each
      success: { text: It says that only the left tunnel is warded., state: unchanged }
      partial: { text: You can make out only the signs for tunnel and ward. }
      failure: { text: "You cannot make sense of it, though one sign seems to point down the middle tunnel." }
- id: rumour
  name: Rumour
  icon: conversation
  description: The whole settlement has a theory about the missing water filters.
  notes: The quartermaster's clerk sold them. The caravan driver is innocent.
  approaches:
    streets: &gossip
      skill: streetwise
      use: gather-information
      difficulty: 15
      secret: true
      retry: each
      success: { text: You hear that the clerk has paid off all his debts., state: unchanged }
      partial: { text: Some blame the clerk and some the caravan driver. }
      failure: { text: All you hear is that the caravan driver left in a hurry. }
    chat: { <<: *gossip, skill: persuasion }
- id: cliff
  name: Cliff
  icon: cliff-crossing
  description: A sheer face of fused rock, 40 ft high.
  notes: Each character climbs separately. For a fall, 1d6 damage for every 10 ft is a fair cost.
  approaches:
    climb: { skill: athletics, use: climb, difficulty: 15, success: { state: unchanged } }
- id: river
  name: River
  icon: river
  description: Thirty feet of grey water with a strong current.
  notes: Each character crosses separately.
  approaches:
    swim: { skill: athletics, use: swim, difficulty: 15, success: { state: unchanged } }
- id: witness
  name: Reluctant Witness
  icon: cowled
  description: A gate mechanic was awake that night, and would rather not have been.
  notes: She saw the warden drive out at midnight, and fears for her ration card.
  approaches:
    read:
      skill: insight
      use: sense-motive
      difficulty: 12
      secret: true
      retry: each
      success: { text: She wants to stay out of the warden's notice., state: unchanged }
      partial: { text: "She wants something kept quiet, but you cannot tell what." }
      failure: { text: You cannot tell what she is after. Perhaps it is only money. }
    persuade:
      skill: persuasion
      use: request-aid
      difficulty: 15
      retry: each
      success: { text: She saw the warden drive out at midnight. }
- id: research
  name: Damaged Archive
  icon: bookshelf
  description: The answer is spread over a room of wet files and dead drives.
  notes: Each attempt takes a day, and a failure costs only that day. Give out a third of the answer for each success.
  successes: 3
  approaches:
    files: &study { skill: investigation, difficulty: 15, success: { text: One more piece falls into place. } }
    drives: { <<: *study, skill: technology }
- id: alarm
  name: Alarm System
  icon: ringing-alarm
  description: Two sensor circuits guard this corridor, and both must be cut.
  notes: The alarm sounds at the second failure, or at once if a use's own outcome sets it off.
  successes: 2
  failures: 2
  approaches:
    disable: { label: Disable one circuit, skill: technology, use: disable-device, difficulty: 14 }
    hack: { label: Hack one circuit, skill: technology, use: hack-terminal, difficulty: 16 }
# The templates' complications depend on the number of failures so far, so they are notes for the GM.
- id: infiltration
  name: Infiltration
  icon: hooded-figure
  description: Get into a guarded site, and out again.
  notes: >-
    After one failure, add 2 to Stealth's Difficulty. After two, take Deception off the list, and shut one way out.
    The third exposes the party.
    Difficulty 12 suits levels 1 to 5, and 14 suits levels 6 to 10.
  challenge: true
  successes: 5
  failures: 3
  approaches:
    stealth: { skill: stealth, difficulty: 12 }
    technology: { skill: technology, difficulty: 12 }
    sleight-of-hand: { skill: sleight-of-hand, difficulty: 12 }
    perception: { skill: perception, difficulty: 12 }
    deception: { skill: deception, difficulty: 12 }
- id: research-montage
  name: Research Montage
  icon: archive-research
  description: Assemble a hidden truth from scattered sources.
  notes: >-
    One failure costs half a day, and one skill for the next round. After two, one of the findings is false, unless
    somebody makes Insight at 2 above the usual Difficulty in the next round. The third alerts a rival.
    Difficulty 12 suits levels 1 to 5, and 14 suits levels 6 to 10.
  challenge: true
  successes: 5
  failures: 3
  approaches:
    investigation: { skill: investigation, difficulty: 12 }
    arcana: { skill: arcana, difficulty: 12 }
    science: { skill: science, difficulty: 12 }
    technology: { skill: technology, difficulty: 12 }
    streetwise: { skill: streetwise, difficulty: 12 }
- id: survival-trek
  name: Survival Trek
  icon: hiking
  description: Bring everyone through dangerous country.
  notes: >-
    A round is one stage of the route. One failure uses up some supplies. After two, everybody takes a level of
    Exhaustion, and Athletics and Endurance are 2 harder. The third strands the party.
    Difficulty 12 suits levels 1 to 5, and 14 suits levels 6 to 10.
  challenge: true
  successes: 5
  failures: 3
  approaches:
    survival: { skill: survival, difficulty: 12 }
    navigation: { skill: navigation, difficulty: 12 }
    athletics: { skill: athletics, difficulty: 12 }
    perception: { skill: perception, difficulty: 12 }
    medicine: { skill: medicine, difficulty: 12 }
    endurance: { skill: endurance, difficulty: 12 }
- id: chase
  name: Chase
  icon: run
  description: Run somebody down, or shake somebody off.
  notes: >-
    Close it after the third round if it is undecided. Whoever fails first picks between 1d6 damage and disadvantage
    on their next check. The second failure loses the chase.
    Difficulty 12 suits levels 1 to 5, and 14 suits levels 6 to 10.
  challenge: true
  successes: 3
  failures: 2
  approaches:
    athletics: { skill: athletics, difficulty: 12 }
    acrobatics: { skill: acrobatics, difficulty: 12 }
    perception: { skill: perception, difficulty: 12 }
    piloting: { skill: piloting, difficulty: 12 }
    navigation: { skill: navigation, difficulty: 12 }
