shared:
  # Each attitude starts one rung lower on the same ladder, and totals of 10 and 20 each climb one.
  influence: &influence
    time: 1+ actions
    inputs:
      - id: attitude
        label: Attitude
        type: choice
        gm: true
        default: "target.attitude > 0 ? 'friendly' : target.attitude < 0 ? 'hostile' : 'indifferent'"
        choices:
          - { id: friendly, label: Friendly }
          - { id: indifferent, label: Indifferent }
          - { id: hostile, label: Hostile }
          - { id: immovable, label: Hostile and immovable }
    outcomes:
      - &immovable
        id: immovable
        when: attitude == 'immovable'
        degree: failure
        decides: true
        text: Nothing you say will move it.
      - &opposes
        id: opposes
        when: attitude == 'hostile' && total < 10
        degree: failure
        text: It works against you, perhaps at some risk to itself.
      # A Difficulty that the GM sets overrides the table: a failure gets no help, and a success gets some.
      - &stands-aside
        id: stands-aside
        when: (attitude == 'friendly' && failed) || (attitude == 'indifferent' && (total < 10 || failed)) || (attitude == 'hostile' && total >= 10 && (total < 20 || failed))
        degree: failure
        text: It neither helps nor hinders you.
      - &no-risk
        id: no-risk
        when: (attitude == 'friendly' && total < 10) || (attitude == 'indifferent' && total < 20 && (total >= 10 || success)) || (attitude == 'hostile' && (total >= 20 || success))
        degree: success
        text: It goes along with you, if that costs and risks nothing.
      - &minor-risk
        id: minor-risk
        when: (attitude == 'friendly' && total >= 10 && total < 20) || (attitude == 'indifferent' && total >= 20)
        degree: success
        text: It goes along with you, even at a small cost or risk.
      - &major-risk
        id: major-risk
        when: attitude == 'friendly' && total >= 20
        degree: success
        text: It goes along with you, even at a serious cost or risk.
  fooled: &fooled
    - { id: fooled, when: success, each: true, text: Taken in. }
    - { id: doubtful, when: partial, each: true, text: Has doubts. }
    - { id: not-fooled, when: failed && !partial, each: true, text: Sees through it. }

skills:
  - id: deception
    name: Deception
    description: Lies, disguises and misdirection.
    category: social
    icon: duality-mask
    abilities: [cha]
    uses:
      - id: diversion
        name: Diversion
        description: Draw attention elsewhere, against the passive Insight of each observer. Whatever the result, they have +3 against your diversions for the next minute.
        time: 1+ actions
        circumstances:
          - id: repeated
            label: You tried this on them in the last minute
            effect: opponent-advantage
            default: self.diversion
        opposed: { skills: [insight], observers: without-target }
        outcomes:
          - { id: distracted, when: success, each: true, text: Distracted. }
          - id: wary
            text: For a minute, they have +3 against another diversion from you.
            automatic: true
            consequences:
              - { type: mark, id: diversion, label: Diversion tried, value: 1, seconds: 60 }
        answers:
          sure: "Their attention seems to be on "
          unsure: You cannot tell whether they took the bait.
      - id: impersonate
        name: Impersonate
        description: Pass as someone else in looks or voice, against both the passive Insight and the passive Perception of each observer. A good disguise takes a Disguise Kit, and those who know the person may have +3.
        requires: capable
        secret: true
        time: 10 minutes
        circumstances:
          - { id: familiar, label: They know the person well, effect: opponent-advantage }
          - { id: noKit, label: No Disguise Kit, without: disguise-kit }
        opposed: { skills: [insight, perception], observers: without-target }
        outcomes:
          - { id: fooled, when: success, each: true, text: Taken in. }
          - { id: doubtful, when: partial, each: true, text: Has doubts. }
          - { id: not-fooled, when: failed && !partial, each: true, text: Sees through it. }
          - id: makeshift
            when: noKit
            text: A disguise made without a kit serves only if the GM agrees, and never for a particular person.
        answers:
          sure: As far as you can tell, the act is holding.
          unsure: You cannot tell whether the act is holding.
      - id: lie
        name: Lie
        description: Mislead by word or deed, from a half-truth to a barefaced lie, against the passive Insight of each observer.
        secret: true
        time: As needed
        pinned: true
        opposed: { skills: [insight], observers: without-target }
        outcomes: *fooled
        answers:
          sure: They seem to believe you.
          unsure: You cannot tell whether they believe you.

  - id: insight
    name: Insight
    description: Seeing through people. Use Wisdom for experience, or Intelligence for logic and memory.
    category: social
    icon: third-eye
    abilities: [wis, int]
    uses:
      - id: discern-intent
        name: Discern intent
        description: Read a creature's manner for what it feels, whether it is lying, or what it will do next.
        secret: true
        time: As needed
        answers:
          sure: "You get the sense that "
          unsure: You cannot get a read on them.
      - id: intuition
        name: Intuition
        description: Follow a hunch about where something is hidden, or what to do next.
        time: As needed
        answers:
          sure: "Your gut tells you that "
          unsure: Your instincts pull both ways.

  - id: intimidation
    name: Intimidation
    description: Getting your way through fear. Use Charisma for threats, Intelligence for cold logic, or Strength for violence.
    category: social
    icon: shouting
    abilities: [cha, int, str]
    uses:
      - <<: *influence
        id: coerce
        name: Coerce
        description: Frighten someone into doing as you say. How far they go depends on their attitude, and on whether your total reaches 10 or 20.
        outcomes: &threats
          - *immovable
          - *opposes
          - *stands-aside
          - *no-risk
          - *minor-risk
          - *major-risk
          - {
              id: resents,
              when: target.attitude >= 0,
              degree: any,
              text: "",
              consequences: [{ type: attitude, steps: "-1" }],
            }
      - <<: *influence
        id: interrogate
        name: Interrogate
        description: Press someone for what they know. How much they give up depends on their attitude, and on whether your total reaches 10 or 20.
        secret: true
        outcomes: *threats
        answers:
          sure: "They tell you that "
          unsure: They talk, but you cannot tell how much of it is true.

  - id: linguistics
    name: Linguistics
    description: Your command of one language.
    category: social
    icon: conversation
    abilities: [int]
    subjects:
      label: Language
      picks: 2
      anyLevel: true
      suggestions: [Common, Draconic, Dwarven, Elven, Goblin, Infernal, Jotun, Orcish]
    uses:
      - id: understand-the-gist
        name: Understand the gist
        description: Catch the drift of speech or writing, and get a few words across. A miss by 5 or more leaves you with the wrong idea.
        requires: capable
        secret: true
        time: As needed
        outcomes:
          - { id: gist, when: success, text: You get the gist. }
          - { id: misread, when: failed && margin <= -5, text: You come away with the wrong idea. }
        answers:
          sure: "You take it to mean that "
          unsure: You catch a few words, but not the sense.
      - id: communicate-in-a-language
        name: Communicate in a language
        description: Speak, follow, read and write the language fluently, with no roll.
        requires: proficient
        time: As needed
        automatic: true
        outcomes:
          - { id: fluent, when: success, text: You understand and are understood. }

  - id: persuasion
    name: Persuasion
    description: Winning people over. Use Charisma for tact and warmth, or Intelligence for argument.
    category: social
    icon: shaking-hands
    abilities: [cha, int]
    uses:
      - <<: *influence
        id: persuade
        name: Persuade
        description: Ask a person or a crowd for something in good faith. How far they go depends on their attitude, and on whether your total reaches 10 or 20.
        outcomes:
          - *immovable
          - *opposes
          - *stands-aside
          - *no-risk
          - *minor-risk
          - *major-risk
          - id: warms
            when: target.attitude < 1 && total >= 20 && attitude != 'immovable'
            degree: success
            text: ""
            consequences: [{ type: attitude }]
