shared:
  advanced: &advanced { category: advanced, requires: proficient, maxRank: proficient }
  recognise: &recognise { sure: "You recognise it as ", unsure: You cannot be sure what it is. }
  conclude: &conclude { sure: "You conclude that ", unsure: The signs could mean several things. }
  search: &search
    sure: "You find "
    unsure: Something may be here, but you cannot pin it down.
    nothing: You find nothing.
  resisted: &resisted { id: resisted, when: success, text: The poison has no effect. }
  exposed: &exposed
    - { id: exposed, when: success, text: You see that the identity is fake. }
    - { id: plain-failure, when: failed, text: The identity seems real. }
  tapFound: &tap-found
    - { id: tap-found, when: success, text: You find the tap. }
    - { id: plain-failure, when: failed, text: The channel seems clean. }

skills:
  - <<: *advanced
    id: hacking
    name: Hacking
    description: Breaking into networks and secured systems, at depth or from afar. It builds on proficiency in Technology.
    icon: laptop
    abilities: [int]
    prerequisites: [technology]
    uses:
      - id: breach-network
        name: Breach Network
        description: Get into a network, and so to its cameras, doors, messages and files. Miss by 5 or more and it locks you out, raises the alarm or traces you.
        time: 10 minutes
        difficulties:
          - { value: 12, label: Scrap net }
          - { value: 14, label: A settlement's }
          - { value: 17, label: "Secured, or a faction's" }
          - { value: 20, label: Corporate or hardened }
          - { value: 24, label: "Military, or guarded by an AI" }
        outcomes:
          - { id: access, when: success, text: "You are in, and can reach whatever is connected to it." }
          - { id: plain-failure, when: failed, text: You do not get in. }
          - id: countermeasures
            when: failed && margin <= -5
            obstacle: triggered
            text: It locks you out, raises the alarm or traces you.
      - id: extract-encrypted-data
        name: Extract Encrypted Data
        description: Pull locked files off a terminal or a drive. A failure yields only damaged pieces, and a miss by 5 or more destroys the original.
        time: 30 minutes
        difficulties:
          - { value: 16, label: Ordinary cipher }
          - { value: 20, label: Military cipher }
          - { value: 24, label: "Alien, or a pre-war corporation's" }
        outcomes:
          - { id: intact, when: success, text: "You get all of the data, undamaged." }
          - { id: fragments, when: failed && margin > -5, text: You get only incomplete or garbled pieces. }
          - id: destroyed
            when: failed && margin <= -5
            text: The original is ruined, and its data is gone for good.
      - id: spoof-credentials
        name: Spoof Credentials
        description: Fake a digital identity. It works until somebody challenges it and beats this total with Technology or Hacking.
        time: As needed
        difficulties:
          - { value: 16, label: Lax checkpoint }
          - { value: 20, label: Military }
          - { value: 24, label: Administrator }
        outcomes:
          - { id: spoofed, when: success, text: The identity passes until somebody challenges it. }
          - { id: plain-failure, when: failed, text: The identity is rejected. }
        followUps:
          - id: technology
            label: Challenge it with Technology
            when: success
            on: target
            skill: technology
            difficulty: total + 1
            outcomes: *exposed
          - id: hacking
            label: Challenge it with Hacking
            when: success
            on: target
            skill: hacking
            difficulty: total + 1
            outcomes: *exposed
      - id: intercept-transmission
        name: Intercept Transmission
        description: Listen in on wireless traffic within about 500 ft, or on a wire at any distance. To find the tap, somebody must beat this total with Technology or Hacking.
        time: 10 minutes
        difficulties:
          - { value: 16, label: Sent in the clear }
          - { value: 20, label: Encrypted }
          - { value: 24, label: "Military, hopping frequencies" }
        outcomes:
          - { id: tapped, when: success, text: "The tap is in place, and you can keep listening." }
          - { id: plain-failure, when: failed, text: You pick up nothing usable. }
        followUps:
          - id: technology
            label: Find the tap with Technology
            when: success
            on: target
            skill: technology
            difficulty: total + 1
            outcomes: *tap-found
          - id: hacking
            label: Find the tap with Hacking
            when: success
            on: target
            skill: hacking
            difficulty: total + 1
            outcomes: *tap-found

  - <<: *advanced
    id: demolitions
    name: Demolitions
    description: Making, placing and defusing explosives. It builds on proficiency in Science.
    icon: dynamite
    abilities: [int]
    prerequisites: [science]
    uses:
      - id: craft-explosive-device
        name: Craft Explosive Device
        description: "Turn explosive materials into a pipe bomb (Difficulty 16: 2d6 fire within 10 ft), a fragmentation device (20: 3d6 piercing within 15 ft) or a breaching charge (24: 4d6 force in one direction). You can have 2 at once; end a device's mark on your sheet when it is gone."
        time: 1 hour
        inputs:
          - id: device
            label: Device
            type: choice
            choices:
              - { id: pipe, label: Pipe bomb }
              - { id: fragmentation, label: Fragmentation device }
              - { id: breaching, label: Breaching charge }
        circumstances:
          - { id: noMaterials, label: No explosive materials, effect: failure, without: explosive-materials }
        difficulty: "device == 'pipe' ? 16 : device == 'fragmentation' ? 20 : 24"
        limit: { label: Active explosive device, times: 2, when: success }
        outcomes:
          - id: pipe
            when: success && device == 'pipe'
            text: The bomb is ready. When it goes off, it deals this much fire damage within 10 ft.
            dice: 2d6
          - id: fragmentation
            when: success && device == 'fragmentation'
            text: The device is ready. When it goes off, it deals this much piercing damage within 15 ft.
            dice: 3d6
          - id: breaching
            when: success && device == 'breaching'
            text: The charge is ready. When it goes off, it deals this much force damage in one direction.
            dice: 4d6
          - { id: plain-failure, when: failed, text: You build nothing that works. }
      - id: defuse-explosive
        name: Defuse Explosive
        description: Make a bomb or a mine safe, and keep its explosive. Rushing it in 1 action adds 4 to the Difficulty, and a miss by 5 or more sets it off.
        time: 1 minute
        difficulties:
          - { value: 16, label: Crude }
          - { value: 20, label: Military }
          - { value: 24, label: "Tamper-proof, or on a dead man's switch" }
        circumstances: [{ id: rushed, label: Rushed in 1 action (+4 Difficulty) }]
        difficulty: "chosen + (rushed ? 4 : 0)"
        outcomes:
          - { id: defused, when: success, text: "It is safe, and you can reuse its explosive." }
          - { id: live, when: failed && margin > -5, text: It is still live. }
          - { id: detonated, when: failed && margin <= -5, obstacle: triggered, text: It goes off. }
      - id: identify-weak-point
        name: Identify Weak Point
        description: Study a building to learn the fewest charges that will bring it down under control, and where they go.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 14, label: Timber }
          - { value: 18, label: Concrete }
          - { value: 22, label: Reinforced bunker }
        answers: *conclude
        outcomes:
          - { id: learned, when: success, text: "You know how few charges it takes, and where each goes." }
          - { id: plain-failure, when: failed, text: You see no weak point. }
      - id: assess-blast
        name: Assess Blast
        description: From a crater or a dud, tell what the explosive was, how strong, and where it came from.
        time: As needed
        discreet: true
        difficulties:
          - { value: 14, label: Common }
          - { value: 18, label: Military }
          - { value: 22, label: Exotic or alien }
        answers: *conclude
        outcomes:
          - { id: learned, when: success, text: "You learn its kind, its strength and its source." }
          - { id: plain-failure, when: failed, text: You cannot tell what was used. }

  - <<: *advanced
    id: forensics
    name: Forensics
    description: Drawing hard facts from bodies and traces. It builds on proficiency in Investigation.
    icon: finger-print
    abilities: [int]
    prerequisites: [investigation]
    uses:
      - id: determine-cause-of-death
        name: Determine Cause of Death
        description: Learn from a body what killed it, about when, and whether it was nature, an accident or a killing.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 12, label: Plain injury }
          - { value: 16, label: "Poison, sickness or a hidden cause" }
          - { value: 20, label: "Staged, or an exotic method" }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn the cause, the rough time, and whether it was nature, an accident or a killing.
          - { id: plain-failure, when: failed, text: The body tells you nothing certain. }
      - id: analyze-ballistic-evidence
        name: Analyze Ballistic Evidence
        description: From slugs or scorch marks that you have to hand, tell what kind of weapon fired and from about how far. With a suspect's weapon to compare, you may match it.
        time: 15 minutes
        discreet: true
        difficulties:
          - { value: 14, label: Common gun }
          - { value: 18, label: Military or modified }
          - { value: 22, label: "Alien, or a pre-war prototype" }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn the kind of weapon and its rough range, and may match one that you can compare.
          - { id: plain-failure, when: failed, text: You cannot tell what was fired. }
      - id: trace-evidence-analysis
        name: Trace Evidence Analysis
        description: Comb a scene for residue too faint to see. It shows which substances and creatures were there, and in what conditions.
        time: 30 minutes
        discreet: true
        difficulties:
          - { value: 14, label: Plenty of residue }
          - { value: 18, label: Faint residue }
          - { value: 22, label: "Scrubbed, or days old" }
        answers: *search
        outcomes:
          - id: learned
            when: success
            text: You learn which substances and creatures were here, and what the conditions were.
          - { id: plain-failure, when: failed, text: You find no usable trace. }
      - id: reconstruct-forensic-timeline
        name: Reconstruct Forensic Timeline
        description: Put several kinds of evidence together to learn the order of events, with the substances, weapons and bodily traces of each step.
        time: 1 hour
        discreet: true
        difficulties:
          - { value: 16, label: "Fresh, with varied evidence" }
          - { value: 20, label: "Old, or with little evidence" }
          - { value: 24, label: "Staged, or with its evidence destroyed" }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn the order of events, and the substances, weapons and bodily traces involved.
          - { id: plain-failure, when: failed, text: The evidence does not fit together. }

  - <<: *advanced
    id: xenology
    name: Xenology
    description: The study of alien life and what it leaves behind. It builds on proficiency in Arcana or Science.
    icon: alien-skull
    abilities: [int, wis]
    prerequisites: [arcana, science]
    uses:
      - id: identify-alien-species
        name: Identify Alien Species
        description: Name an alien, and recall its body, its weaknesses, its society and how it communicates.
        time: As needed
        discreet: true
        difficulties:
          - { value: 12, label: Common }
          - { value: 16, label: "Rare, or an odd strain" }
          - { value: 20, label: "Unique, or never recorded" }
        answers: *recognise
        outcomes:
          - id: learned
            when: success
            text: You know its body, its weaknesses, its society and how it communicates.
          - { id: plain-failure, when: failed, text: You cannot place it. }
      - id: interface-with-alien-technology
        name: Interface with Alien Technology
        description: Work out an alien device, so that you can switch it on and use it. Using it takes further time.
        time: 10 minutes
        difficulties:
          - { value: 16, label: Partly documented }
          - { value: 20, label: "Unknown, with a purpose that you can guess" }
          - { value: 24, label: Wholly foreign }
        outcomes:
          - { id: operated, when: success, text: You understand it well enough to use it. }
          - { id: plain-failure, when: failed, text: You cannot make it respond. }
      - id: communicate-with-non-humanoids
        name: Communicate with Non-Humanoids
        description: Trade simple ideas with a being whose language is nothing like yours. It never amounts to a conversation.
        time: As needed
        difficulties:
          - { value: 16, label: Its signals are on record }
          - { value: 20, label: "New, with signals that you can make out" }
          - { value: 24, label: "A wholly alien mind, such as a hive" }
        outcomes:
          - { id: understood, when: success, text: "Simple ideas get across, both ways." }
          - { id: plain-failure, when: failed, text: Neither of you understands the other. }
      - id: recognize-extraplanar-contamination
        name: Recognize Extraplanar Contamination
        description: Watch a place for alien taint, thin walls between planes or bent reality.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 14, label: Plain to see }
          - { value: 18, label: Subtle }
          - { value: 22, label: Dormant or disguised }
        answers: *search
        outcomes:
          - { id: learned, when: success, text: "If the place is tainted or unstable, you see the signs." }
          - { id: plain-failure, when: failed, text: You see no sign of it. }

  - <<: *advanced
    id: pharmacology
    name: Pharmacology
    description: Making and dosing drugs. It builds on proficiency in Medicine.
    icon: pill
    abilities: [wis, int]
    prerequisites: [medicine]
    uses:
      - id: craft-stimulant
        name: Craft Stimulant
        description: "Turn pharmaceutical supplies into a basic stim (Difficulty 16: an ability score is 1 higher for an hour), a combat stim (20: attacks gain 1 for 10 minutes) or an enhancer (24: a score is 2 higher for an hour). The user then gains a level of Exhaustion, or two from an enhancer. Only one works on a creature at once."
        time: 1 hour
        inputs:
          - id: stimulant
            label: Stimulant
            type: choice
            choices:
              - { id: basic, label: Basic stim }
              - { id: combat, label: Combat stim }
              - { id: enhancer, label: Performance enhancer }
        circumstances:
          - { id: noSupplies, label: No pharmaceutical supplies, effect: failure, without: pharmaceutical-supplies }
        difficulty: "stimulant == 'basic' ? 16 : stimulant == 'combat' ? 20 : 24"
        outcomes:
          - id: basic
            when: success && stimulant == 'basic'
            text: The dose is ready. It raises one of its user's ability scores by 1 for an hour.
            consequences:
              - type: mark
                on: target
                id: stimulant
                label: "Basic stim: one score raised by"
                value: 1
                seconds: 3600
          - id: combat
            when: success && stimulant == 'combat'
            text: The dose is ready. It adds 1 to its user's attacks for 10 minutes.
            consequences:
              - type: mark
                on: target
                id: stimulant
                label: Combat stim
                value: 1
                seconds: 600
                gives: { selector: attack, kind: bonus }
          - id: enhancer
            when: success && stimulant == 'enhancer'
            text: The dose is ready. It raises one of its user's ability scores by 2 for an hour.
            consequences:
              - type: mark
                on: target
                id: stimulant
                label: "Enhancer: one score raised by"
                value: 2
                seconds: 3600
          - id: aftereffect
            when: success
            text: "Levels of Exhaustion when it wears off: {levels}."
            values: { levels: "stimulant == 'enhancer' ? 2 : 1" }
            consequences:
              - { type: condition, on: target, condition: exhaustion, change: "stimulant == 'enhancer' ? 2 : 1" }
          - { id: plain-failure, when: failed, text: You make nothing usable. }
      - id: brew-poison
        name: Brew Poison
        description: Turn poisonous materials into a dose to be swallowed, touched or put on a blade. A victim who fails a Fortitude save takes damage and is Poisoned. Mild is Difficulty 16 (save 12, 1d6, 1 hour), moderate is 20 (save 14, 2d6, 4 hours), and potent is 24 (save 16, 3d6, 8 hours and a level of Exhaustion).
        time: 2 hours
        inputs:
          - id: poison
            label: Strength
            type: choice
            choices:
              - { id: mild, label: Mild }
              - { id: moderate, label: Moderate }
              - { id: potent, label: Potent }
        circumstances:
          - { id: noMaterials, label: No poisonous materials, effect: failure, without: poisonous-materials }
        difficulty: "poison == 'mild' ? 16 : poison == 'moderate' ? 20 : 24"
        outcomes:
          - { id: brewed, when: success, text: The dose is ready. Its victim makes a Fortitude save. }
          - { id: plain-failure, when: failed, text: You make nothing usable. }
        followUps:
          - id: mild
            label: Resist the mild poison
            when: success && poison == 'mild'
            on: target
            save: fortitude
            difficulty: 12
            outcomes:
              - *resisted
              - id: poisoned
                when: failed
                text: You take poison damage, and are Poisoned for 1 hour.
                dice: 1d6
                consequences:
                  - { type: damage, on: self }
                  - { type: condition, condition: poisoned, seconds: 3600 }
          - id: moderate
            label: Resist the moderate poison
            when: success && poison == 'moderate'
            on: target
            save: fortitude
            difficulty: 14
            outcomes:
              - *resisted
              - id: poisoned
                when: failed
                text: You take poison damage, and are Poisoned for 4 hours.
                dice: 2d6
                consequences:
                  - { type: damage, on: self }
                  - { type: condition, condition: poisoned, seconds: 14400 }
          - id: potent
            label: Resist the potent poison
            when: success && poison == 'potent'
            on: target
            save: fortitude
            difficulty: 16
            outcomes:
              - *resisted
              - id: poisoned
                when: failed
                text: You take poison damage, and are Poisoned for 8 hours. You also gain a level of Exhaustion.
                dice: 3d6
                consequences:
                  - { type: damage, on: self }
                  - { type: condition, condition: poisoned, seconds: 28800 }
                  - { type: condition, condition: exhaustion }
      - id: synthesize-antidote
        name: Synthesize Antidote
        description: Make the cure for one toxin or drug, from a sample of it or after you Diagnose it. The cure ends Poisoned, and the poison does no more damage.
        time: 30 minutes
        difficulties:
          - { value: 14, label: Common }
          - { value: 18, label: Military }
          - { value: 22, label: Exotic or alien }
        circumstances: [{ id: noSample, label: No sample and no diagnosis, effect: failure }]
        outcomes:
          - id: antidote
            when: success
            text: The antidote is ready. It ends Poisoned, and stops that poison's damage.
            consequences: [{ type: condition, on: target, condition: poisoned, change: -1 }]
          - { id: plain-failure, when: failed, text: You make nothing usable. }
      - id: identify-substance
        name: Identify Substance
        description: Learn what a drug or a toxin contains and does, with its dose, shelf life, side effects and interactions. It takes 30 minutes without a science kit or a lab.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 12, label: Common }
          - { value: 16, label: Military or pre-war }
          - { value: 20, label: Alien or engineered }
        circumstances:
          - { id: noTools, label: No science kit or lab, without: science-kit, default: "!self.labEquipment" }
        answers: *recognise
        outcomes:
          - id: learned
            when: success
            text: You learn what it contains and does, its dose, how long it keeps, its side effects and what it reacts with.
          - { id: plain-failure, when: failed, text: Your tests settle nothing. }
          - { id: time, text: "Minutes spent: {minutes}.", values: { minutes: "noTools ? 30 : 10" } }

  - <<: *advanced
    id: robotics
    name: Robotics
    description: Building, mending and directing robots and drones. It builds on proficiency in Technology.
    icon: robot-grab
    abilities: [int]
    prerequisites: [technology]
    uses:
      - id: field-repair-autonomous-system
        name: Field Repair Autonomous System
        description: Mend a drone, robot or turret with repair tools. Minor damage is Difficulty 14 and returns 25% of its maximum health, and major is 18 and returns 50%. Critical is 22, and gets it running with limits.
        time: 30 minutes
        inputs:
          - id: damage
            label: Damage
            type: choice
            choices:
              - { id: minor, label: Minor }
              - { id: major, label: Major }
              - { id: critical, label: Critical }
          - { id: maxHealth, label: Its maximum health, min: 1, max: 9999, optional: true }
        circumstances: [{ id: noTools, label: No repair tools, effect: failure, without: repair-tools }]
        difficulty: "damage == 'minor' ? 14 : damage == 'major' ? 18 : 22"
        outcomes:
          - id: repaired
            when: success && damage != 'critical'
            text: It regains {percent}% of its maximum health.
            values: { percent: "damage == 'minor' ? 25 : 50" }
          - id: restored
            when: success && damage != 'critical'
            text: "Health regained: {health}."
            values: { health: "floor(maxHealth / (damage == 'minor' ? 4 : 2))" }
            dice: "{health}"
            consequences: [{ type: heal }]
          - { id: limited, when: success && damage == 'critical', text: "It runs again, with limits that the GM sets." }
          - { id: plain-failure, when: failed, text: It is no better. }
      - id: reprogram-simple-ai
        name: Reprogram Simple AI
        description: Rewrite the orders of a turret, robot or drone that you can lay hands on. It never works on a sapient AI.
        time: 10 minutes
        difficulties:
          - { value: 16, label: Change what it targets }
          - { value: 20, label: Swap friend and foe }
          - { value: 24, label: Add a new routine }
        circumstances:
          - { id: noAccess, label: No direct access, effect: failure }
          - { id: sapient, label: The AI is sapient, effect: failure, gm: true }
        outcomes:
          - { id: reprogrammed, when: success, text: It follows its new orders. }
          - { id: plain-failure, when: failed, text: It keeps its old orders. }
      - id: operate-salvaged-mech
        name: Operate Salvaged Mech
        description: Drive a mech, a loader or a like machine that was built for somebody else.
        time: As needed
        difficulties:
          - { value: 16, label: Ordinary work }
          - { value: 20, label: Fighting }
          - { value: 24, label: Beyond what it was built for }
        outcomes:
          - { id: operated, when: success, text: It does what you want. }
          - { id: plain-failure, when: failed, text: It does not answer to you. }
      - id: diagnose-ai-malfunction
        name: Diagnose AI Malfunction
        description: Find out why a robot or an AI misbehaves, and how to mend it.
        time: 15 minutes
        discreet: true
        difficulties:
          - { value: 14, label: Broken hardware }
          - { value: 18, label: Corrupt software }
          - { value: 22, label: Sabotage or a virus }
        answers: *conclude
        outcomes:
          - { id: learned, when: success, text: You learn what is wrong and how to mend it. }
          - { id: plain-failure, when: failed, text: You cannot find the fault. }
