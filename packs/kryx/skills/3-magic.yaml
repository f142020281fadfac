shared:
  recall: &recall
    id: recall-knowledge
    name: Recall knowledge
    time: Once a turn
    answers:
      sure: "You remember that "
      unsure: It rings a bell, but the details will not come.
  saves: &saves
    - { id: fortitude, label: Fortitude save, on: target, save: fortitude, difficulty: saveDifficulty }
    - { id: reflex, label: Reflex save, on: target, save: reflex, difficulty: saveDifficulty }
    - { id: will, label: Will save, on: target, save: will, difficulty: saveDifficulty }
  item: &item { id: item, label: Item, type: text }
  hint: &hint
    id: hint
    when: partial
    text: You may make out one property, or how many charges it holds.
  wait: &wait
    id: wait
    when: failed
    text: A week must go by before you can study this item again.
    consequences:
      - { type: mark, id: unidentified, label: Stumped by an item, seconds: 604800, about: item, bars: true }
  magic: &magic
    category: magic
    saveLabel: Spell save
  cast: &cast
    description: Cast a spell of this power source. A spell attack faces the target's Defense, and a save faces your spell save Difficulty.
    requires: capable
    time: Per spell
    automatic: noAttack
    circumstances:
      - { id: noAttack, label: The spell has no attack roll }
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
  identifyItem: &identify-item
    description: Study an item to learn its magic, if that is of this power source. Legendary, sentient and artifact items are beyond you, and any failure means a week's wait.
    requires: capable
    time: During a rest
    inputs:
      - *item
      - id: nature
        label: What the item is
        type: choice
        gm: true
        choices:
          - { id: ordinary, label: Magic of this power source }
          - { id: legendary, label: "Of this source, but legendary, sentient or an artifact" }
          - { id: other, label: Anything else }
    outcomes:
      - &identified
        id: identified
        when: success && nature == 'ordinary'
        text: You learn what it does, how to work it, any need for attunement, its charges, and any spell of this power source that made it or lies on it.
      - &beyond
        id: beyond
        when: success && nature == 'legendary'
        text: Its magic is of this power source, but too great for you to identify.
      - &other
        id: other
        when: success && nature == 'other'
        text: It is no magic item of this power source.
      - &magic-hint
        <<: *hint
        when: partial && nature != 'other'
      - *wait
  identifySpell: &identify-spell
    description: Name a spell of this power source from its effects or its written form, or as a reaction while you watch it cast within 10 m. Roll with your spellcasting ability against 11 plus twice its effective mana.
    requires: capable
    secret: true
    time: Action or reaction
    inputs:
      - { id: mana, label: Effective mana, min: 0, gm: true }
    circumstances:
      - { id: reacting, label: As a reaction to its casting }
    difficulty: 11 + 2 * mana
    outcomes:
      - id: free-reaction
        when: reacting
        text: Whatever the result, one reaction to this spell is still open to you.
    answers:
      sure: "You recognise the spell as "
      unsure: You cannot be sure which spell it is.

skills:
  - <<: *magic
    id: arcana
    name: Arcana
    description: Arcane magic, in theory and in practice.
    icon: magic-swirl
    abilities: [int]
    grants: { skill: lore, label: Monstrosities or three kinds of magical creature, suggestions: [Monstrosities] }
    uses:
      - <<: *recall
        description: Remember what you know of arcane signs, theory, traditions, spells and items, or of the planes and who lives there.
      - { <<: *cast, id: cast-an-arcane-spell, name: Cast an Arcane spell }
      - { <<: *identify-item, id: identify-an-arcane-magic-item, name: Identify an arcane magic item }
      - { <<: *identify-spell, id: identify-an-arcane-spell, name: Identify an arcane spell }
      - id: disable-magical-trap
        name: Disable magical trap
        description: Unpick a magical trap. A miss by 5 or more sets it off.
        requires: capable
        time: 1 action
        outcomes:
          - { id: disabled, when: success, text: It is disabled. }
          - { id: retry, when: failed && margin > -5, text: "It is still armed, and you may try again." }
          - { id: triggered, when: failed && margin <= -5, obstacle: triggered, text: It goes off. }

  - <<: *magic
    id: divinity
    name: Divinity
    description: The gods, their worship and their magic.
    icon: holy-symbol
    abilities: [wis]
    grants: { skill: lore, label: "Celestials, fiends or undead", suggestions: [Celestials, Fiends, Undead] }
    uses:
      - <<: *recall
        description: Remember what you know of gods, holy signs, rites, clergy and cults, or of divine spells and items.
      - { <<: *cast, id: cast-a-divine-spell, name: Cast a Divine spell }
      - { <<: *identify-item, id: identify-a-divine-magic-item, name: Identify a divine magic item }
      - { <<: *identify-spell, id: identify-a-divine-spell, name: Identify a divine spell }

  - <<: *magic
    id: occult
    name: Occult
    description: Forbidden learning, and the magic that comes of it.
    icon: pentacle
    abilities: [int]
    grants:
      skill: lore
      label: Aberrations, oozes or three kinds of supernatural creature
      suggestions: [Aberrations, Oozes]
    uses:
      - <<: *recall
        description: Remember what you know of old philosophies, mysticism, eldritch signs and curses.
      - { <<: *cast, id: cast-an-occult-spell, name: Cast an Occult spell }
      - <<: *identify-item
        id: identify-an-occult-magic-item-or-a-cursed-item
        name: Identify an occult magic item or a cursed item
        description: Study an item to learn its occult magic and any curse. Legendary, sentient and artifact items are beyond you, and any failure means a week's wait.
        outcomes:
          - *identified
          - *beyond
          - *other
          - { id: curse, when: success, text: You learn whether it is cursed. }
          - *magic-hint
          - *wait
      - { <<: *identify-spell, id: identify-an-occult-spell, name: Identify an occult spell }

  - <<: *magic
    id: performance
    name: Performance
    description: Entertaining, and the magic of music.
    icon: lyre
    abilities: [cha]
    uses:
      - <<: *recall
        description: Remember what you know of music, its melodies and its harmonies.
      - { <<: *cast, id: cast-a-music-spell, name: Cast a Music spell }
      - { <<: *identify-spell, id: identify-a-music-spell, name: Identify a Music spell }
      - id: perform
        name: Perform
        description: Play, dance, act or tell a tale for an audience. An instrument or art that you have not practised gives disadvantage.
        time: As needed
        circumstances:
          - { id: unpractised, label: Unfamiliar instrument or art, effect: disadvantage }

  - <<: *magic
    id: primal
    name: Primal
    description: Drawing on the power of the natural world.
    icon: oak-leaf
    abilities: [wis]
    grants: { skill: lore, label: Elementals or fey, suggestions: [Elementals, Fey] }
    uses:
      - <<: *recall
        description: Remember what you know of ancient signs, or of primal spells and items.
      - { <<: *cast, id: cast-a-primal-spell, name: Cast a Primal spell }
      - { <<: *identify-item, id: identify-a-primal-magic-item, name: Identify a primal magic item }
      - { <<: *identify-spell, id: identify-a-primal-spell, name: Identify a primal spell }

  - <<: *magic
    id: psionics
    name: Psionics
    description: The powers of the mind.
    icon: psychic-waves
    abilities: [wis]
    grants: { skill: lore, label: Aberrations or three kinds of psionic creature, suggestions: [Aberrations] }
    uses:
      - <<: *recall
        description: Remember what you know of psychic signs, old mysteries, and psionic traditions, spells and items.
      - { <<: *cast, id: cast-a-psionic-spell, name: Cast a Psionic spell }
      - { <<: *identify-item, id: identify-a-psionic-magic-item, name: Identify a psionic magic item }
      - { <<: *identify-spell, id: identify-a-psionic-spell, name: Identify a psionic spell }
