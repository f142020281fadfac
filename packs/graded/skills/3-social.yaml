shared:
  # A liar is not told how the lie went down.
  heard: &heard They hear you out.

skills:
  - id: deception
    name: Deception
    description: Lies, disguises and forgeries.
    category: social
    icon: duality-mask
    abilities: [cha]
    secret: true
    always:
      circumstances:
        - { id: gullible, label: Their Wisdom is 5 or lower, effect: advantage, default: target.wis <= -3, gm: true }
        - { id: bribe, label: You offer a bribe, effect: advantage }
        - { id: willing, label: They would like it to be true, effect: advantage }
        - { id: shrewd, label: Their Wisdom is 16 or higher, effect: disadvantage, default: target.wis >= 3, gm: true }
        - { id: knownLiar, label: They know that you lie or cheat, effect: disadvantage }
      outcomes:
        - {
            id: cools,
            when: total <= 1 && target.hasAttitude,
            degree: failure,
            text: "",
            consequences: [{ type: attitude, steps: "-1" }],
          }
      ladders:
        - id: deception
          bands:
            - { label: Insulting, degree: failure, text: "They see through it, and turn more hostile.", answer: *heard }
            - {
                min: 2,
                label: Shameful,
                degree: failure,
                text: "They see through it, and trust or respect you less.",
                answer: *heard,
              }
            - {
                min: 5,
                label: Transparent,
                degree: failure,
                text: They see through it with no trouble.,
                answer: *heard,
              }
            - {
                min: 10,
                label: Doubted,
                degree: success,
                text: "They go along with it for now, and check at the first chance.",
                answer: *heard,
              }
            - {
                min: 15,
                label: Believed,
                degree: success,
                text: "They believe it, until something gives them reason not to.",
                answer: *heard,
              }
            - {
                min: 20,
                label: Trusted,
                degree: success,
                text: "They believe it firmly, even in the face of evidence.",
                answer: *heard,
              }
            - {
                min: 25,
                label: Defended,
                degree: success,
                text: "They believe it, and argue for it if anyone doubts it.",
                answer: *heard,
              }
            - {
                min: 30,
                label: Unshakeable,
                degree: success,
                text: Nothing can persuade them that it is false.,
                answer: *heard,
              }

  - id: intimidation
    name: Intimidation
    description: Breaking your enemies' nerve. Target them to learn which ones flee or give up.
    category: social
    icon: shouting
    abilities: [cha]
    always:
      inputs:
        - { id: allies, label: "Your side's number, counting you", min: 1, optional: true }
      circumstances:
        - { id: surprised, label: They are surprised, effect: advantage, default: target.surprised }
        - {
            id: bloodied,
            label: They have just fallen to half their hit points or fewer,
            effect: advantage,
            default: target.health <= 0.5,
          }
        - { id: thinned, label: Their numbers have been cut down, effect: advantage }
        - { id: leaderless, label: Their leader is gone, effect: advantage }
        - { id: harmless, label: They cannot hurt you, effect: advantage }
        - {
            id: mighty,
            label: One has a challenge of 4 or higher,
            effect: disadvantage,
            default: targets.level >= 4,
            gm: true,
          }
        - { id: outnumbered, label: They outnumber your side, effect: disadvantage, default: targets.count > allies }
      outcomes:
        - id: flees
          each: true
          when: "target.level <= (total >= 30 ? 3 : total >= 25 ? 2 : total >= 20 ? 1 : total >= 15 ? 0.5 : total >= 10 || success ? 0.25 : -1)"
          degree: success
          text: Flees or gives up.
        - id: stands
          each: true
          when: "(failed && target.level >= 0) || target.level > (total >= 30 ? 3 : total >= 25 ? 2 : total >= 20 ? 1 : total >= 15 ? 0.5 : total >= 10 ? 0.25 : -1)"
          degree: failure
          text: Stands firm.
        - id: too-strong
          each: true
          when: "success && target.level > (total >= 30 ? 3 : total >= 25 ? 2 : total >= 20 ? 1 : total >= 15 ? 0.5 : 0.25)"
          text: Too strong to be driven off.
      ladders:
        - id: intimidation
          bands:
            - {
                label: Laughable,
                degree: failure,
                text: "They smell weakness, and have advantage on their attacks next turn.",
              }
            - { min: 2, label: Feeble, degree: failure, text: Any who were hanging back may now dare to attack. }
            - { min: 5, label: Hollow, degree: failure, text: They see no present danger in you. }
            - { min: 10, label: Unsettling, degree: success, text: Those with a challenge of up to 1/4 run or give up. }
            - { min: 15, label: Menacing, degree: success, text: Those with a challenge of up to 1/2 run or give up. }
            - { min: 20, label: Frightening, degree: success, text: Those with a challenge of up to 1 run or give up. }
            - { min: 25, label: Terrifying, degree: success, text: Those with a challenge of up to 2 run or give up. }
            - { min: 30, label: Harrowing, degree: success, text: Those with a challenge of up to 3 run or give up. }

  - id: performance
    name: Performance
    description: Holding an audience.
    category: social
    icon: lyre
    abilities: [cha]
    always:
      ladders:
        - id: performance
          bands:
            - { label: Unbearable, degree: failure, text: The crowd steps in to make you stop. }
            - { min: 2, label: Dismal, degree: failure, text: "People heckle, pay no heed, or leave." }
            - { min: 5, label: Forgettable, degree: failure, text: "Nobody is struck by it, or remembers it for long." }
            - {
                min: 10,
                label: Sound,
                degree: success,
                text: "You make no slips, and half of the crowd stays with you.",
              }
            - {
                min: 15,
                label: Lovely,
                degree: success,
                text: "It has beauty and feeling, and wins over most of the crowd.",
              }
            - { min: 20, label: Moving, degree: success, text: "The crowd is touched to the heart, and grateful." }
            - { min: 25, label: Masterly, degree: success, text: Everyone there is swept away by feeling. }
            - {
                min: 30,
                label: Legendary,
                degree: success,
                text: Those who were there will talk of it as long as they live.,
              }

  - id: persuasion
    name: Persuasion
    description: Asking for help. Their attitude moves your total by 10, up or down.
    category: social
    icon: shaking-hands
    abilities: [cha]
    always:
      circumstances:
        - {
            id: hostile,
            label: "Hostile, evil or unnatural",
            effect: bonus,
            value: "-10",
            default: "target.hasAttitude ? target.attitude < 0 : target.disposition == -1",
          }
        - {
            id: friendly,
            label: "Friendly, kin or very good",
            effect: bonus,
            value: "10",
            default: "target.hasAttitude ? target.attitude > 0 : target.disposition > 0",
          }
      outcomes:
        - {
            id: turns-hostile,
            when: total <= 1 && target.hasAttitude,
            degree: failure,
            text: "",
            consequences: [{ type: attitude, steps: "-2" }],
          }
      ladders:
        - id: persuasion
          bands:
            - { label: Spurned, degree: failure, text: "They say no, and set out to hinder or hurt you." }
            - { min: 2, label: Refused, degree: failure, text: "They say no, but leave you be." }
            - {
                min: 10,
                label: Willing,
                degree: success,
                text: "They help, so long as it risks and costs them nothing.",
              }
            - { min: 20, label: Obliging, degree: success, text: "They help, even at a small risk or cost." }
            - { min: 30, label: Generous, degree: success, text: "They help, even at a great risk or cost." }
            - { min: 40, label: Devoted, degree: success, text: "They help, whatever the risk or cost." }
