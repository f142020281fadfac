shared:
  saves: &saves
    - { id: fortitude, label: Fortitude save, on: target, save: fortitude, difficulty: saveDifficulty }
    - { id: reflex, label: Reflex save, on: target, save: reflex, difficulty: saveDifficulty }
    - { id: will, label: Will save, on: target, save: will, difficulty: saveDifficulty }

skills:
  - id: weapons
    name: Weapons
    description: Fighting with one group of weapons. Melee weapons use Strength; ranged and finesse ones use Dexterity.
    category: combat
    icon: crossed-swords
    abilities: [str, dex]
    saveLabel: Maneuver save
    subjects:
      label: Weapon group
      picks: 2
      suggestions: [Axes, Bows, Clubs, Crossbows, Flails, Hammers, Knives, Polearms, Slings, Spears, Swords, Unarmed]
    uses:
      - id: attack
        name: Attack
        description: Strike with a weapon of this group. You hit by meeting the target's Defense.
        time: 1 action
        opposed: { any: true }
        outcomes:
          - { id: hit, when: success, each: true, text: Hit., consequences: [{ type: damage }] }
          - { id: narrow-miss, when: failed && margin > -5, each: true, text: A narrow miss. }
          - { id: miss, when: failed && margin <= -5, each: true, text: Miss. }
          - id: revealed
            when: self.hidden
            text: Attacking gives away where you are hiding.
            consequences: [{ type: condition, condition: hidden, change: -1 }]
      - id: use-a-maneuver
        name: Use a maneuver
        description: Perform a maneuver with a weapon of this group. Any save it calls for is against your maneuver save Difficulty.
        time: Per maneuver
        automatic: noAttack
        circumstances:
          - { id: noAttack, label: The maneuver has no attack roll }
        opposed: { any: true }
        outcomes:
          - { id: hit, when: success && !noAttack, each: true, text: Hit., consequences: [{ type: damage }] }
          - { id: narrow-miss, when: failed && margin > -5, each: true, text: A narrow miss. }
          - { id: miss, when: failed && margin <= -5, each: true, text: Miss. }
          - id: revealed
            when: self.hidden && !noAttack
            text: Attacking gives away where you are hiding.
            consequences: [{ type: condition, condition: hidden, change: -1 }]
        followUps: *saves
