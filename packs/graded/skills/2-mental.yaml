shared:
  study: &study
    - { id: doubleTime, label: Twice the usual research time, effect: advantage }
    - &library { id: library, label: "A superior library, in a great city or a college", effect: advantage }
  # A false clue is given in the words of a true one.
  one-clue: &one-clue "You work out one thing: "
  recalled: &recalled "You recall that "
  nothing-found: &nothing-found You find nothing that matters.
  nothing-read: &nothing-read You read nothing unusual in them.
  nothing-noticed: &nothing-noticed You notice nothing unusual.
  # A band's own words would tell the player the total.
  found: &found "You find "
  sensed: &sensed "You sense that "
  noticed: &noticed "You notice "

skills:
  - id: intelligence
    name: Intelligence
    description: Reasoning your way to clues.
    category: mental
    icon: brain
    abilities: [int]
    general: true
    maxRank: untrained
    secret: true
    always:
      ladders:
        - id: intelligence
          bands:
            - {
                label: Mistaken,
                degree: failure,
                text: You take a false clue for a true one.,
                misleads: true,
                answer: *one-clue,
              }
            - { min: 2, label: Stumped, degree: failure, text: You work out nothing that matters. }
            - {
                min: 10,
                label: One clue,
                degree: success,
                answer: *one-clue,
                benefits: [{ id: clues, text: You gain 1 useful clue. }],
              }
            - {
                min: 15,
                label: Two clues,
                degree: success,
                answer: "You work out two things: ",
                benefits: [{ id: clues, text: You gain 2 clues. }],
              }
            - {
                min: 20,
                label: Three clues,
                degree: success,
                answer: "You work out three things: ",
                benefits: [{ id: clues, text: You gain 3 clues. }],
              }
            - {
                min: 25,
                label: Four clues,
                degree: success,
                answer: "You work out four things: ",
                benefits: [{ id: clues, text: You gain 4 clues. }],
              }
            - {
                min: 30,
                label: Five clues,
                degree: success,
                answer: "You work out five things: ",
                benefits: [{ id: clues, text: You gain 5 clues. }],
              }

  - id: arcana
    name: Arcana
    description: Knowing magic. Naming a spell as it is cast, or a magical creature, takes no action. Studying an item takes about an hour, which can double as a short rest.
    category: mental
    icon: magic-swirl
    abilities: [int]
    secret: true
    always:
      circumstances: *study
      ladders:
        - id: arcana
          bands:
            - { label: Calamitous, degree: failure, text: Your blunder sets a hostile spirit loose. }
            - { min: 2, label: Baffled, degree: failure, text: You can neither detect nor gauge any magic. }
            - {
                min: 5,
                label: Vague,
                degree: any,
                text: "You can tell whether an object bears strong magic, but not how strong, of what kind or for how long.",
              }
            - min: 10
              label: Basic
              degree: any
              benefits:
                - { id: spells, text: You can name a spell of up to 3rd level as somebody casts it. }
                - { id: items, text: An hour's study identifies a common magic item. }
            - min: 15
              label: Advanced
              degree: any
              benefits:
                - { id: spells, text: You can name a spell of up to 5th level as somebody casts it. }
                - { id: items, text: An hour's study shows what an uncommon magic item is for. }
                - {
                    id: creatures,
                    text: "You know a dragon, elemental, fey or monstrosity on sight, by name and type.",
                  }
            - min: 20
              label: Expert
              degree: any
              benefits:
                - { id: spells, text: You can name a spell of up to 7th level as somebody casts it. }
                - { id: items, text: An hour's study shows what a rare magic item is for. }
                - { id: powers, text: You know such a creature's abilities and powers. }
            - min: 25
              label: Masterly
              degree: any
              benefits:
                - { id: spells, text: You can name a spell of up to 9th level as somebody casts it. }
                - { id: items, text: An hour's study shows what a very rare magic item is for. }
                - { id: weaknesses, text: You know where such a creature is weak or vulnerable. }
            - min: 30
              label: Sage
              degree: any
              benefits:
                - { id: items, text: An hour's study shows what a legendary item or an artifact is for. }

  - id: history
    name: History
    description: Remembering people, places and events of the past.
    category: mental
    icon: scroll-unfurled
    abilities: [int]
    secret: true
    always:
      circumstances: *study
      ladders:
        - id: history
          bands:
            - {
                label: Mistaken,
                degree: failure,
                text: "You take hearsay, a legend or a superstition for fact.",
                misleads: true,
                answer: *recalled,
              }
            - { min: 2, label: Blank, degree: failure, text: You remember nothing that matters. }
            - { min: 5, label: Vague, degree: failure, text: "It rings a bell, but nothing useful comes to mind." }
            - min: 10
              label: Basic
              degree: any
              answer: *recalled
              benefits:
                - { id: common, text: "You know what is common knowledge, going back years." }
            - min: 15
              label: Advanced
              degree: any
              answer: *recalled
              benefits:
                - { id: names, text: "You know particular names, kinds and connections, going back decades." }
            - min: 20
              label: Expert
              degree: any
              answer: *recalled
              benefits:
                - { id: powers, text: "You know capabilities, powers and purposes, today's and going back centuries." }
            - min: 25
              label: Masterly
              degree: any
              answer: *recalled
              benefits:
                - { id: secrets, text: "You know the scandals, weak points and vulnerabilities that were kept quiet." }
            - min: 30
              label: Sage
              degree: any
              answer: *recalled
              benefits:
                - { id: everything, text: You understand whatever can be known of it. }

  - id: investigation
    name: Investigation
    description: Searching a place, or researching a question.
    category: mental
    icon: magnifying-glass
    abilities: [int]
    secret: true
    always:
      circumstances:
        - { id: doubleTime, label: Twice the usual time, effect: advantage }
        - *library
        - { id: rushed, label: A hurried search, effect: disadvantage }
        - { id: distracted, label: "Distracted, as when under fire", effect: disadvantage }
        - { id: noLibrary, label: Research with no library, effect: disadvantage }
      searches: { skills: [stealth] }
      ladders:
        - id: investigation
          bands:
            - {
                label: Bungled,
                degree: failure,
                text: "You ruin a clue, or lock a chest or door again by accident.",
                answer: *nothing-found,
              }
            - { min: 2, label: Fruitless, degree: failure, text: *nothing-found }
            - min: 5
              label: Cursory
              degree: any
              answer: *found
              benefits:
                - {
                    id: surface,
                    text: "You turn up what is half hidden, in a drawer or on a shelf, and what is common knowledge.",
                  }
            - min: 10
              label: Methodical
              degree: success
              answer: *found
              benefits:
                - { id: valuables, text: "In a chest, you come upon the best things first." }
                - { id: research, text: Research takes a week to give its answer. }
            - min: 15
              label: Thorough
              degree: success
              answer: *found
              benefits:
                - { id: concealed, text: "You find any door that a tapestry covers, or trapdoor that a rug does." }
                - { id: research, text: Research takes a day to give its answer. }
            - min: 20
              label: Meticulous
              degree: success
              answer: *found
              benefits:
                - { id: secret, text: You find any mechanical secret door or trap trigger. }
                - { id: research, text: Research takes an hour to give its answer. }
            - min: 25
              label: Penetrating
              degree: success
              answer: *found
              benefits:
                - { id: secret, text: "You find any secret door or trap trigger, mechanical or magical." }
                - { id: ancient, text: Research also brings ancient knowledge to light. }
            - min: 30
              label: Revelatory
              degree: success
              answer: *found
              benefits:
                - {
                    id: lost,
                    text: "Research recovers a secret lost for ages, either momentous or just what you need.",
                  }

  - id: nature
    name: Nature
    description: Knowing animals, plants and the land.
    category: mental
    icon: oak-leaf
    abilities: [int]
    secret: true
    always:
      ladders:
        - id: nature
          bands:
            - {
                label: Calamitous,
                degree: failure,
                text: "You hurt yourself in a fall on rough ground, or on some natural hazard.",
              }
            - { min: 2, label: Blank, degree: failure, text: You learn nothing definite. }
            - min: 5
              label: Vague
              degree: any
              benefits:
                - { id: strays, text: You can tell when an animal or plant does not belong here. }
            - min: 10
              label: Basic
              degree: any
              benefits:
                - { id: species, text: You know common animals and plants. }
                - { id: land, text: "You can tell whether water is pure, and one mineral from another." }
            - min: 15
              label: Advanced
              degree: any
              benefits:
                - { id: species, text: "You know even an uncommon animal or plant, by name and type." }
            - min: 20
              label: Expert
              degree: any
              benefits:
                - { id: species, text: "You know even a rare animal or plant, by name and type." }
                - { id: powers, text: You know its abilities and powers. }
            - min: 25
              label: Masterly
              degree: any
              benefits:
                - { id: species, text: "You know even a very rare animal or plant, by name and type." }
                - { id: weaknesses, text: You know where it is weak or vulnerable. }
            - min: 30
              label: Sage
              degree: any
              benefits:
                - { id: statistics, text: One look at a wild animal tells you its statistics. }

  - id: religion
    name: Religion
    description: Knowing the gods, their rites, and their servants and foes.
    category: mental
    icon: holy-symbol
    abilities: [int]
    secret: true
    always:
      ladders:
        - id: religion
          bands:
            - { label: Sacrilegious, degree: failure, text: A word or act of yours affronts the gods. }
            - min: 2
              label: Vague
              degree: any
              text: Little comes to mind.
              benefits:
                - { id: symbols, text: You know the common holy symbols. }
            - min: 10
              label: Basic
              degree: any
              benefits:
                - {
                    id: rites,
                    text: "You know the familiar myths and rites, such as a feast day's service, and can imitate them.",
                  }
            - min: 15
              label: Advanced
              degree: any
              benefits:
                - { id: art, text: You can place art up to 100 years old. }
                - { id: texts, text: You know obscure rites and scriptures. }
                - {
                    id: creatures,
                    text: "You know a celestial, a fiend or one of the undead on sight, by name and type.",
                  }
            - min: 20
              label: Expert
              degree: any
              benefits:
                - { id: art, text: You can place art that is centuries old. }
                - { id: powers, text: You know such a creature's abilities and powers. }
                - { id: clerics, text: "You know who the mightiest clerics are, and where." }
            - min: 25
              label: Masterly
              degree: any
              benefits:
                - { id: art, text: You can place even ancient art. }
                - { id: weaknesses, text: You know where such a creature is weak or vulnerable. }
            - min: 30
              label: Sage
              degree: any
              benefits:
                - { id: secrets, text: "You know sacred secrets, such as where the holiest relics lie hidden." }

  - id: animal-handling
    name: Animal Handling
    description: Reading, calming and training animals.
    category: mental
    icon: horse-head
    abilities: [wis]
    always:
      circumstances:
        - { id: wounded, label: The beast is wounded, effect: disadvantage, default: target.health < 1 }
      outcomes:
        - {
            id: turns-hostile,
            when: total <= 1 && target.hasAttitude,
            degree: failure,
            text: "",
            consequences: [{ type: attitude, steps: "-2" }],
          }
      ladders:
        - id: animal-handling
          bands:
            - { label: Provoking, degree: failure, text: "You scare or hurt the animal, and it turns on you." }
            - {
                min: 2,
                label: Distant,
                degree: failure,
                text: "You make no connection with it, and cannot tell what it feels.",
              }
            - min: 5
              label: Tentative
              degree: any
              benefits:
                - { id: mood, text: "You can tell whether a tame animal is content, hungry, cross or scared." }
            - min: 10
              label: Attuned
              degree: any
              benefits:
                - { id: mood, text: "You can tell the mood of a tame animal, or of a common wild one." }
            - min: 15
              label: Soothing
              degree: any
              benefits:
                - { id: calm, text: You can settle or master a tame animal that is agitated. }
                - {
                    id: trick,
                    text: "With a week's work you can teach it something easy, such as to come, heel or fetch.",
                  }
            - min: 20
              label: Commanding
              degree: any
              benefits:
                - { id: calm-wild, text: You can settle or sway a wild animal that is agitated. }
                - {
                    id: trick,
                    text: "With a week's work you can teach it something hard, such as to guard, track or attack.",
                  }
            - min: 25
              label: Understood
              degree: any
              benefits:
                - {
                    id: thought,
                    text: "You can get a plain idea across to a wild animal, such as where to go or find food.",
                  }
            - min: 30
              label: Trusted
              degree: any
              benefits:
                - { id: ally, text: "A wild animal takes you for a friend, or at any rate not for prey or a rival." }

  - id: insight
    name: Insight
    description: Reading what moves a person.
    category: mental
    icon: third-eye
    abilities: [wis]
    secret: true
    always:
      ladders:
        - id: insight
          bands:
            - {
                label: Oblivious,
                degree: failure,
                text: You see nothing beyond what you want right now.,
                answer: *nothing-read,
              }
            - {
                min: 2,
                label: Self-absorbed,
                degree: failure,
                text: Your mind is on yourself rather than on them.,
                answer: *nothing-read,
              }
            - {
                min: 5,
                label: Distracted,
                degree: failure,
                text: "The words reach you, and their meaning does not.",
                answer: *nothing-read,
              }
            - min: 10
              label: Attentive
              degree: success
              answer: *sensed
              benefits:
                - { id: motives, text: You can tell what they want and how they feel just now. }
                - { id: trait, text: You pick up one of their personality traits. }
            - min: 15
              label: Observant
              degree: success
              answer: *sensed
              benefits:
                - { id: ideal, text: You can tell their alignment and their ideal. }
                - { id: origin, text: "You can tell what land they come from, and what class they were born into." }
            - min: 20
              label: Keen
              degree: success
              answer: *sensed
              benefits:
                - { id: bond, text: You can tell their bond and their flaw. }
            - min: 25
              label: Discerning
              degree: success
              answer: *sensed
              benefits:
                - {
                    id: influence,
                    text: "You can tell whether something else sways them, such as a charm or mind control.",
                  }
            - min: 30
              label: Uncanny
              degree: success
              answer: *sensed
              benefits:
                - { id: source, text: "You can tell what that influence is, and who is behind it." }

  - id: medicine
    name: Medicine
    description: Tending and diagnosing the hurt and the sick. Target your patient.
    category: mental
    icon: medical-pack
    abilities: [wis]
    always:
      inputs:
        - { id: hitDie, label: Sides of the patient's hit die, min: 4, max: 20, default: "8", optional: true }
      circumstances:
        - {
            id: conscious,
            label: The patient has hit points left,
            fixed: true,
            default: target.health > 0 && !target.dying,
          }
      outcomes:
        - id: harm
          degree: failure
          when: total <= 1
          text: The patient takes damage.
          values: { sides: hitDie }
          dice: 1d{sides}
          consequences: [{ type: damage }]
        - id: weaken
          degree: failure
          when: total >= 2 && total <= 4
          text: The patient's next Constitution save against disease has disadvantage.
          consequences:
            - type: mark
              on: target
              id: weakened
              label: Weakened against disease
              gives: { selector: save.con, kind: disadvantage, offered: true, times: "1" }
        - id: stabilise
          degree: success
          when: (total >= 10 || success) && !conscious
          text: A dying patient is stable.
          consequences:
            - { type: condition, on: target, condition: dying, change: -1 }
            - { type: condition, on: target, condition: stable }
        - id: treat
          degree: success
          when: total >= 20
          text: If you treat the patient, their next Constitution save against disease has advantage.
          consequences:
            - type: mark
              on: target
              id: treated
              label: Treated against disease
              gives: { selector: save.con, kind: advantage, offered: true, times: "1" }
      ladders:
        - id: medicine
          bands:
            - {
                label: Harmful,
                degree: failure,
                text: Your treatment wounds the patient for one of their own hit dice.,
              }
            - { min: 2, label: Careless, degree: failure, text: Your care leaves the patient weaker against disease. }
            - { min: 5, label: Ineffective, degree: failure, text: Nothing that you do eases the patient. }
            - min: 10
              label: Competent
              degree: success
              benefits:
                - { id: stabilise, text: You can stabilise somebody who has 0 hit points. }
            - min: 15
              label: Skilled
              degree: success
              benefits:
                - { id: poison, text: "You can name a poison, given a sample or a victim's symptoms." }
                - { id: diagnosis, text: Diagnosing an illness of body or mind takes you 10 minutes. }
            - min: 20
              label: Expert
              degree: success
              benefits:
                - { id: hit-points, text: "With an action, you can judge a creature's current hit points." }
                - { id: treatment, text: You can strengthen a patient against disease. }
            - min: 25
              label: Masterly
              degree: success
              benefits:
                - { id: hit-points, text: "With an action, you can judge a creature's current or maximum hit points." }
                - { id: diagnosis, text: Diagnosing an illness of body or mind takes you 1 minute. }
            - min: 30
              label: Miraculous
              degree: success
              benefits:
                - { id: diagnosis, text: Diagnosing an illness of body or mind takes you one action. }
                - { id: rest, text: "In a short rest, each hit die heals one patient of yours twice as much." }

  - id: perception
    name: Perception
    description: Seeing and hearing what is around you.
    category: mental
    icon: semi-closed-eye
    abilities: [wis]
    secret: true
    always:
      searches: { skills: [stealth] }
      ladders:
        - id: perception
          bands:
            - {
                label: Oblivious,
                degree: failure,
                text: "You are so far away that even the din of a fight hardly reaches you.",
                answer: *nothing-noticed,
              }
            - {
                min: 2,
                label: Absent-minded,
                degree: failure,
                text: "Your mind is elsewhere, and you may forget one of your belongings.",
                answer: *nothing-noticed,
              }
            - {
                min: 5,
                label: Distracted,
                degree: failure,
                text: Only what is aimed squarely at you gets your attention.,
                answer: *nothing-noticed,
              }
            - min: 10
              label: Attentive
              degree: success
              answer: *noticed
              benefits:
                - { id: sight, text: You see hidden things up to 5 feet away. }
                - { id: hearing, text: You make out ordinary talk up to 20 feet away. }
            - min: 15
              label: Observant
              degree: success
              answer: *noticed
              benefits:
                - { id: door, text: You make out ordinary talk behind a shut door. }
            - min: 20
              label: Keen
              degree: success
              answer: *noticed
              benefits:
                - { id: sight, text: You see hidden things up to 30 feet away. }
                - { id: hearing, text: You make out even whispering up to 20 feet away. }
            - min: 25
              label: Discerning
              degree: success
              answer: *noticed
              benefits:
                - { id: invisible, text: You are aware of anything invisible that moves. }
            - min: 30
              label: Uncanny
              degree: success
              answer: *noticed
              benefits:
                - { id: invisible, text: "You are aware of anything invisible, even if it keeps still." }
    uses:
      - id: spot-something-obscured
        name: Spot something obscured
        description: Look for something in dim light, patchy fog or leaves, or under an elven cloak. You have disadvantage.
        secret: true
        searches: { skills: [stealth] }
        circumstances:
          - { id: obscured, label: Hard to see, effect: disadvantage, fixed: true, default: "true" }

  - id: survival
    name: Survival
    description: Finding your way, food and shelter in the wild, foretelling weather, and tracking.
    category: mental
    icon: pine-tree
    abilities: [wis]
    always:
      circumstances:
        - { id: maps, label: Maps or a compass, effect: advantage, default: self.maps }
        - { id: familiar, label: You know the area, effect: advantage }
        - { id: storm, label: A storm, effect: disadvantage }
      ladders:
        - id: survival
          bands:
            - {
                label: Disastrous,
                degree: failure,
                text: "You are hurt by a fall or a natural hazard, walk into a hungry predator, or eat something badly poisonous.",
              }
            - {
                min: 2,
                label: Lost,
                degree: failure,
                text: "Makeshift shelter takes three times as long to find, and anyone could follow your trail.",
              }
            - { min: 5, label: Struggling, degree: failure, text: Shelter takes twice as long to find. }
            - min: 10
              label: Capable
              degree: any
              benefits:
                - { id: way, text: "You keep your bearings in open country, such as plains or hills." }
                - { id: track, text: You can follow tracks over soft ground. }
                - { id: shelter, text: Shelter takes at most an hour to find. }
                - { id: weather, text: You can foretell the weather an hour ahead. }
            - min: 15
              label: Seasoned
              degree: any
              benefits:
                - { id: way, text: "You keep your bearings even in hard country, such as forest or mountains." }
                - { id: track, text: You can follow tracks over earth or grass. }
                - { id: weather, text: You can foretell the weather a day ahead. }
                - { id: food, text: You gather a day's food and water for 1 person. }
            - min: 20
              label: Expert
              degree: any
              benefits:
                - { id: track, text: You can follow tracks over bare stone. }
                - { id: weather, text: You can foretell the weather a week ahead. }
            - min: 25
              label: Masterly
              degree: any
              benefits:
                - { id: track, text: You can follow tracks through a shallow river. }
                - { id: food, text: You gather a day's food and water for 5 people. }
            - min: 30
              label: Uncanny
              degree: any
              benefits:
                - { id: track, text: You can follow tracks even over glass. }
                - { id: food, text: You gather a day's food and water for 12 people. }
    uses:
      - id: track
        name: Track
        description: Follow a creature's tracks. The surface sets the Difficulty. Each day since it passed takes 5 from your roll, and a plain trail adds 5.
        pinned: true
        inputs:
          - id: surface
            label: Surface
            type: choice
            choices:
              - { id: soft, label: "Soft ground, such as snow" }
              - { id: dirt, label: Earth or grass }
              - { id: stone, label: Bare stone }
              - { id: riverbed, label: A shallow riverbed }
              - { id: glass, label: Glass }
          - { id: days, label: Days since it passed, min: 0, max: 100, default: "0" }
        difficulty: "surface == 'soft' ? 10 : surface == 'dirt' ? 15 : surface == 'stone' ? 20 : surface == 'riverbed' ? 25 : 30"
        circumstances:
          - {
              id: cold,
              label: Days since it passed,
              effect: bonus,
              value: -5 * floor(days),
              fixed: true,
              default: days >= 1,
            }
          - { id: trail, label: "It leaves a trail, such as blood or deep prints", effect: bonus, value: "5" }
        outcomes:
          - { id: followed, when: success, text: You follow the tracks. }
          - { id: lost, when: failed, text: You cannot follow the tracks. }
        ladders:
          - id: tracking
            bands:
              - { label: No trail, degree: failure, text: You can make out no tracks. }
              - { min: 10, label: Capable, degree: any, text: That is enough for tracks over soft ground. }
              - { min: 15, label: Seasoned, degree: any, text: That is enough for tracks over earth or grass. }
              - { min: 20, label: Expert, degree: any, text: That is enough for tracks over bare stone. }
              - { min: 25, label: Masterly, degree: any, text: That is enough for tracks through a shallow river. }
              - { min: 30, label: Uncanny, degree: any, text: That is enough for tracks even over glass. }
