shared:
  unseen: &unseen As far as you can tell, nobody has noticed you.
  watchers: &watchers { skills: [perception], observers: without-target }
  search: &search
    on: target
    # Whoever hides wins a tie, as against a passive score.
    difficulty: total + 1
    outcomes:
      - { id: found, when: success, text: You find whoever is hiding. }
      - { id: not-found, when: failed, text: You find nobody. }

skills:
  - id: strength
    name: Strength
    description: Raw force against doors, bars, bonds and walls.
    category: physical
    icon: biceps
    abilities: [str]
    general: true
    maxRank: untrained
    always:
      ladders:
        - id: strength
          bands:
            - { label: It holds, degree: failure, text: Nothing gives. }
            - min: 10
              label: Forceful
              degree: any
              benefits:
                - { id: door, text: "You can force a simple door, such as one between rooms." }
            - min: 15
              label: Powerful
              degree: any
              benefits:
                - {
                    id: door,
                    text: "You can force a strong door, such as a building's outer door or one in a dungeon.",
                  }
                - { id: bonds, text: You can snap a rope. }
            - min: 20
              label: Mighty
              degree: any
              benefits:
                - { id: door, text: You can force a door that is barred. }
                - { id: bonds, text: You can snap a rope or a chain. }
                - { id: chest, text: You can stave in a treasure chest. }
                - { id: bars, text: "You can bend bars of iron, or heave up a portcullis." }
            - min: 25
              label: Tremendous
              degree: any
              benefits:
                - { id: door, text: "You can force a door, even one of iron." }
                - { id: wooden-wall, text: You can smash through a wall of wood under 1 foot thick. }
            - min: 30
              label: Titanic
              degree: any
              benefits:
                - { id: stone-wall, text: You can smash through a wall of stone under 6 inches thick. }

  - id: athletics
    name: Athletics
    description: Climbing, jumping and swimming, as an action or within a move. If you fall short of the band that names your climb or swim, it usually takes twice as long.
    category: physical
    icon: mountain-climbing
    abilities: [str]
    always:
      ladders:
        - id: athletics
          bands:
            - {
                label: Disastrous,
                degree: failure,
                text: "You lose every hold, or breathe in water. You are in serious danger.",
              }
            - {
                min: 2,
                label: Floundering,
                degree: failure,
                text: "You wrench yourself as you climb or jump, or gulp water. You may be in danger.",
              }
            - min: 5
              label: Laboured
              degree: any
              benefits:
                - { id: rope, text: You can climb a rope that has knots. }
                - { id: swim, text: "You stay afloat in calm water, but get nowhere." }
            - min: 10
              label: Steady
              degree: any
              benefits:
                - { id: climb, text: "You can scale a very rough face, such as a steep cliff." }
                - { id: swim, text: You can swim calm water. }
            - min: 15
              label: Strong
              degree: any
              benefits:
                - { id: rope, text: "You can climb a rope, knotted or not." }
                - { id: swim, text: You can swim rough water. }
            - min: 20
              label: Powerful
              degree: any
              benefits:
                - { id: climb, text: "You can scale a rough face, such as the wall of a dungeon." }
                - { id: swim, text: You can swim through a storm. }
                - { id: manacles, text: You can burst manacles with an action. }
            - min: 25
              label: Superb
              degree: any
              benefits:
                - {
                    id: climb,
                    text: "You can scale natural rock, brickwork, or an overhang with nothing for your feet.",
                  }
                - { id: swim, text: You can swim a river's rapids. }
            - min: 30
              label: Effortless
              degree: any
              benefits:
                - { id: speed, text: You climb and swim at your full speed. }

  - id: acrobatics
    name: Acrobatics
    description: Balance, stunts and slipping free. Each usually takes one action and one check.
    category: physical
    icon: acrobatic
    abilities: [dex]
    always:
      outcomes:
        - id: fall
          degree: failure
          when: total <= 4
          text: You are prone.
          consequences: [{ type: condition, condition: prone }]
        - id: press-on
          degree: failure
          when: total >= 5 && (total <= 9 || failed)
          text: If you keep moving, you are prone.
          consequences: [{ type: condition, condition: prone }]
      ladders:
        - id: acrobatics
          bands:
            - { label: Disastrous, degree: failure, text: "You crash to the ground, hard enough for minor damage." }
            - { min: 2, label: Sprawling, degree: failure, text: "You go down, and lose hold of all that you carry." }
            - { min: 5, label: Teetering, degree: failure, text: "You barely keep your feet: stop moving, or fall." }
            - min: 10
              label: Steady
              degree: success
              benefits:
                - { id: balance, text: You can keep your footing on anything wider than 6 inches. }
                - { id: stunt, text: "The move or stunt works, though it is not pretty." }
            - min: 15
              label: Graceful
              degree: success
              benefits:
                - { id: balance, text: You can keep your footing on a width of 2 to 6 inches. }
                - { id: stunt, text: "The move or stunt is supple and sure, and you land it cleanly." }
            - min: 20
              label: Nimble
              degree: success
              benefits:
                - { id: balance, text: You can keep your footing on a width under 2 inches. }
                - { id: manacles, text: You can slip manacles with an action. }
            - min: 25
              label: Superb
              degree: success
              benefits:
                - { id: speed, text: The stunt does not slow your movement. }
            - min: 30
              label: Effortless
              degree: success
              benefits:
                - { id: manacles, text: "You can slip manacles at once, and keep your action." }

  - id: sleight-of-hand
    name: Sleight of Hand
    description: Palming things and picking pockets. Target whoever is watching, and their own passive Perception decides whether they see it.
    category: physical
    icon: snatch
    abilities: [dex]
    always:
      opposed: { skills: [perception] }
      outcomes:
        # From 5 to 9 nothing is taken, so there is nothing to see.
        - { id: seen, each: true, when: failed && (total <= 4 || total >= 10), text: Sees it. }
        - {
            id: missed,
            each: true,
            when: success || (failed && total >= 5 && total <= 9),
            degree: any,
            text: Sees nothing.,
          }
      ladders:
        - id: spotted
          when: failed && total >= 10
          bands:
            - { label: Spotted, text: "Your fingers are quick enough, but you are seen." }
        - id: sleight-of-hand
          bands:
            - {
                label: Red-handed,
                degree: failure,
                text: "The thing falls from your fingers, or you are caught with a hand in the pocket.",
              }
            - {
                min: 2,
                label: Fumbled,
                degree: failure,
                text: "You are so clumsy that anyone can see what you are up to.",
              }
            - { min: 5, label: Empty-handed, degree: failure, text: "You get no grip on it, but nobody sees you try." }
            - min: 10
              label: Passable
              degree: success
              text: Anyone alert, with a passive Perception of 15 or higher, sees you do it.
              benefits:
                - { id: lift, text: "You palm or lift it, and ordinary folk see nothing." }
            - min: 15
              label: Deft
              degree: success
              text: Only the very sharp, with a passive Perception of 20 or higher, see you do it.
            - min: 20
              label: Swift
              degree: success
              benefits:
                - { id: speed, text: The attempt does not slow your movement. }
            - min: 30
              label: Effortless
              degree: success
              benefits:
                - { id: action, text: "It takes no time, so you can take another action." }

  - id: stealth
    name: Stealth
    description: Moving quietly and keeping out of sight, against each observer's passive Perception.
    category: physical
    icon: hooded-figure
    abilities: [dex]
    secret: true
    always:
      opposed: *watchers
      sneaks: true
      circumstances:
        - id: hood
          label: An elven cloak makes you hard to see
          effect: opponent-disadvantage
          default: self.elvenCloak
          with: elven-cloak
      outcomes:
        - { id: unaware, each: true, when: success, text: Unaware of you. }
        - { id: noticed, each: true, when: failed, text: Notices you. }
        - id: revealed
          when: failed && self.hidden
          text: You are no longer hidden.
          consequences: [{ type: condition, condition: hidden, change: -1 }]
      ladders:
        - id: stealth
          bands:
            - {
                label: Deafening,
                degree: failure,
                text: "You yelp at a stubbed toe, or drop something with a crash.",
                answer: *unseen,
              }
            - { min: 2, label: Conspicuous, degree: failure, text: Nobody could miss you., answer: *unseen }
            - {
                min: 5,
                label: Exposed,
                degree: failure,
                text: "Hold still for a turn, or heads turn your way at once.",
                answer: *unseen,
              }
            - min: 10
              label: Quiet
              degree: success
              answer: *unseen
              benefits:
                - { id: unnoticed, text: You get past ordinary folk. }
            - min: 15
              label: Stealthy
              degree: success
              answer: *unseen
              benefits:
                - { id: unnoticed, text: You get past ordinary folk and watchful guards. }
            - min: 20
              label: Traceless
              degree: success
              answer: *unseen
              benefits:
                - {
                    id: unnoticed,
                    text: "You get past ordinary folk, watchful guards, and guard animals that hunt by scent.",
                  }
            - min: 25
              label: Swift
              degree: success
              answer: *unseen
              benefits:
                - { id: speed, text: Sneaking does not slow your movement. }
            - min: 30
              label: Ghostly
              degree: success
              answer: *unseen
              benefits:
                - { id: blend, text: Nothing sets you apart from the background. }
    uses:
      - id: hide
        name: Hide
        description: Get behind something and keep still. You should first be out of sight for a whole round, and enemies in a fight are watching all that they can see. Attacking from a hiding place gives it away, so find a new one.
        secret: true
        pinned: true
        time: 1 action
        opposed: *watchers
        sneaks: true
        inputs:
          - id: cover
            label: Where you are
            type: choice
            choices:
              - { id: visible, label: "Visible: bright light, with things to get behind" }
              - { id: lightly-obscured, label: "Lightly obscured: dim light, patchy fog, leaves" }
              - { id: heavily-obscured, label: "Heavily obscured: darkness, thick fog, dense growth" }
              - { id: behind-a-creature, label: Behind a creature a size or more larger }
              - { id: observed, label: "Observed: enemies are watching you" }
        circumstances:
          - id: camouflage
            label: Elven cloak, hood up
            effect: advantage
            default: self.elvenCloak
            with: elven-cloak
          - { id: manyPlaces, label: Many places to hide, effect: advantage }
          - { id: fewPlaces, label: Few places to hide, effect: opponent-advantage }
          - { id: natural, label: "The cover is natural: foliage, rain, snow or mist" }
          - { id: darkvision, label: "The cover is poor light, and they have darkvision" }
          - { id: keenSenses, label: They can find you by hearing or scent }
          - { id: distracted, label: Those watching are distracted }
          - id: watched
            label: You cannot hide while you are watched
            effect: failure
            fixed: true
            default: cover == 'observed' && !distracted
          - id: tooPlain
            label: Only the Naturally Stealthy can hide behind a creature
            effect: failure
            fixed: true
            default: cover == 'behind-a-creature' && !self.naturallyStealthy
          - id: dim
            label: Lightly obscured
            effect: opponent-disadvantage
            fixed: true
            default: "darkvision ? cover == 'heavily-obscured' : cover == 'lightly-obscured'"
          - id: unseen
            label: Heavily obscured
            effect: success
            fixed: true
            default: cover == 'heavily-obscured' && !darkvision && !keenSenses
        outcomes:
          - id: hidden
            when: success
            text: You are hidden. Your attacks have advantage, and you can surprise enemies as a fight begins. An attacker must guess your 5-foot space, and has disadvantage; a wrong guess misses. Attacking, or casting a spell, where anyone can observe it gives you away.
            consequences: [{ type: condition, condition: hidden }]
          - id: in-the-open
            when: cover == 'visible' || (cover == 'lightly-obscured' && darkvision)
            text: In plain light this needs a hiding place that the player describes, such as the inside of a barrel.
          - id: thin-cover
            when: dim && !self.skulker && !(self.maskOfTheWild && natural)
            text: Light obscurity is seldom enough by itself. The GM decides whether there is somewhere to hide.
          - id: no-action
            when: unseen
            text: The GM may rule that hiding here takes no action.
          - id: skulker
            when: self.skulker && !watched && !tooPlain
            text: "Skulker: light obscurity is enough to hide in, and an attack that misses does not give you away."
          - id: mask-of-the-wild
            when: self.maskOfTheWild && natural && dim
            text: "Mask of the Wild: light natural cover is enough to hide in."
          - id: naturally-stealthy
            when: self.naturallyStealthy && cover == 'behind-a-creature'
            text: "Naturally Stealthy: a larger creature is enough to hide behind, if you got there before the enemy saw you."
          - id: cunning-action
            when: self.cunningAction
            text: "Cunning Action: this takes only a bonus action. Every other limit on hiding still holds."
        followUps:
          - <<: *search
            id: search
            label: Search with Perception
            when: "!watched && !tooPlain && !unseen && !dim && !hood"
            skill: perception
          - <<: *search
            id: search-obscured
            label: Search with Perception
            when: "!watched && !tooPlain && !unseen && (dim || hood)"
            skill: perception
            use: spot-something-obscured
          - <<: *search
            id: investigate
            label: Search with Investigation
            when: "!watched && !tooPlain && !unseen"
            skill: investigation
          - <<: *search
            id: leave-heavy-obscurity
            label: Perception, as you move into light obscurity
            when: unseen
            skill: perception
            use: spot-something-obscured

  - id: thieves-tools
    name: Thieves' Tools
    description: Picking a lock takes an action and proficiency. The lock's Difficulty decides whether it opens, and the total tells how.
    category: physical
    icon: lockpicks
    abilities: [dex]
    requires: proficient
    always:
      difficulties:
        - { value: 15, label: "Simple lock, lockbox or padlock" }
        - { value: 20, label: Better lock or treasure chest }
        - { value: 25, label: Superior lock or complex chest }
        - { value: 30, label: Vault door }
      circumstances:
        - { id: noTools, label: No thieves' tools, fixed: true, without: thieves-tools }
      outcomes:
        - id: broken-tools
          when: failed && total <= 4
          text: You have disadvantage with these tools until they are mended or replaced.
          consequences:
            - type: mark
              id: brokenTools
              label: Broken thieves' tools
              gives: { selector: skill.thieves-tools, kind: disadvantage }
        - {
            id: no-tools,
            when: noTools,
            text: "Your gear lists no thieves' tools. The GM decides whether anything else will serve.",
          }
      ladders:
        - &lock-failure
          id: failure
          when: failed
          bands:
            - { label: Snapped, text: A pick breaks off inside the lock. }
            - { min: 5, label: Stuck, text: "You work at the lock, and it stays shut." }
            - {
                min: 10,
                label: Decoyed,
                text: "You can tell that the lock in plain view is a dummy, but the real one eludes you.",
              }
            - { min: 15, label: Thwarted, text: "You pass over the dummy and find the real lock, which will not turn." }
            - {
                min: 20,
                label: A box within,
                text: "You find the concealed lock and open it, only to meet a locked box inside. The contents stay out of reach.",
              }
        - &lock-success
          id: success
          when: success
          bands:
            - &lucky { label: Lucky, text: "The lock has rusted or was broken already, and gives at a touch." }
            - &slow {
                min: 10,
                label: Slow,
                text: "You lose time on a dummy before you find the concealed lock and open it.",
              }
            - {
                min: 15,
                label: Quick,
                text: "You soon find the concealed lock and open it. There is no locked box inside.",
              }
            - &masterly {
                min: 20,
                label: Masterly,
                text: "You soon have the concealed lock open, and the locked box inside as well.",
              }
    uses:
      - id: open-a-chest
        name: Open a chest
        description: A treasure chest, unlike a trunk or a crate, is built with one or more features to defeat thieves.
        time: 1 action
        circumstances:
          - { id: banded, label: Banded in metal }
          - { id: bolted, label: Bolted down }
          - { id: severalLocks, label: Several locks }
          - { id: falseLocks, label: Dummy locks }
          - { id: hiddenLocks, label: Concealed locks }
          - { id: innerBoxes, label: Locked boxes inside }
        outcomes:
          - { id: banded, when: banded, text: Metal bands all round keep it from being prised open. }
          - { id: bolted, when: bolted, text: "It is fixed to the floor, and cannot be carried off." }
          - {
              id: several-locks,
              when: severalLocks,
              text: "It has several locks, and each needs its own key or its own check.",
            }
          - { id: false-locks, when: falseLocks, text: The locks in plain view are there to mislead. }
          - { id: hidden-locks, when: hiddenLocks, text: The real locks lie under false plates on its lid or sides. }
          - {
              id: inner-boxes,
              when: innerBoxes,
              text: The smallest and best of the treasure is kept in boxes with locks of their own.,
            }
        ladders:
          - *lock-failure
          - id: success-with-boxes
            when: success && innerBoxes
            bands:
              - *lucky
              - *slow
              - {
                  min: 15,
                  label: Quick,
                  text: "You soon find the concealed lock and open it. The boxes inside stay locked.",
                }
              - *masterly
          - *lock-success
