shared:
  recognise: &recognise
    sure: "You recognise it as "
    unsure: You cannot be sure what it is.
  search: &search
    sure: "You find "
    unsure: Something may be here, but you cannot pin it down.
    nothing: You find nothing.
  conclude: &conclude
    sure: "You conclude that "
    unsure: The signs could mean several things.
  spellLevel: &spell-level { id: level, label: Spell level, min: 0, max: 20 }
  unknownLevel: &unknown-level { id: level, label: Spell level, min: 0, max: 20, gm: true }
  noKit: &no-kit { id: noKit, label: No Medicine kit, effect: failure, without: medicine-kit }
  stalked: &stalked
    - { id: stealthy, label: Seeking a creature that uses Stealth }
    - { id: keen, label: Perception Expertise, effect: advantage, fixed: true, default: stealthy && rank >= 2 }
  foreseen: &foreseen { type: mark, id: foreseen, label: Predict Behavior, ends: encounter }

skills:
  - id: science
    name: Science
    description: Chemistry, biology and physics, put to work on naming substances and making them.
    category: mental
    icon: erlenmeyer
    abilities: [int]
    unlocks:
      - id: laboratory
        rank: proficient
        text: Every use of Science is open to you. The untrained can analyze common compounds and no more.
      - { id: potent, rank: expert, text: "Your remedies heal 1d4 more, and your poisons do 1d4 more damage." }
      - { id: double-batch, rank: expert, text: You get twice the ammunition from each batch. }
    focuses:
      - id: chemist
        name: Chemist
        description: Synthesize Compound and Analyze Substance, for chemicals and drugs.
        uses: [synthesize-compound, analyze-substance]
      - id: radiation-specialist
        name: Radiation Specialist
        description: Assess Radiation, and anything radioactive.
        uses: [assess-radiation]
      - id: ballistics-expert
        name: Ballistics Expert
        description: Craft Ammunition, and the evidence that weapons leave.
        uses: [craft-ammunition]
    uses:
      - id: analyze-substance
        name: Analyze Substance
        description: Test a sample with a science kit or in a lab. The untrained manage only common compounds.
        time: As needed
        discreet: true
        untrainedUpTo: 10
        difficulties:
          - { value: 10, label: Common compound }
          - { value: 15, label: Rare chemical }
          - { value: 20, label: Exotic or bioengineered }
        circumstances:
          - {
              id: noKit,
              label: No science kit or lab,
              effect: failure,
              without: science-kit,
              default: "!self.labEquipment",
            }
        answers: *recognise
        outcomes:
          - { id: analyzed, when: success, text: "You learn what is in it, how toxic it is and what it is good for." }
          - { id: plain-failure, when: failed, text: Your tests settle nothing. }
      - id: synthesize-compound
        name: Synthesize Compound
        description: Turn ingredients into a drug, a toxin or an explosive, with lab equipment.
        requires: proficient
        time: 1 hour
        difficulties:
          - { value: 12, label: Basic medicine or smoke bomb }
          - { value: 16, label: Antitoxin or flashbang }
          - { value: 20, label: Advanced drug or plastic explosive }
          - { value: 24, label: Nerve agent or radiation serum }
        circumstances:
          - { id: noLab, label: No lab equipment, effect: failure, without: lab-equipment }
        outcomes:
          - { id: made, when: success, text: The compound is ready. }
          - {
              id: potent,
              when: success && rank >= 2,
              text: "A remedy heals 1d4 more, and a poison does 1d4 more damage.",
            }
          - { id: plain-failure, when: failed, text: You make nothing usable. }
      - id: craft-ammunition
        name: Craft Ammunition
        description: Load rounds of your own out of crafting materials.
        requires: proficient
        time: 30 minutes a magazine
        difficulties:
          - { value: 10, label: Standard }
          - { value: 15, label: Armor-piercing }
          - { value: 18, label: Specialty }
        circumstances:
          - { id: noMaterials, label: No crafting materials, effect: failure, without: crafting-materials }
        outcomes:
          - {
              id: made,
              when: success,
              text: "Magazines filled: {magazines}.",
              values: { magazines: "rank >= 2 ? 2 : 1" },
            }
          - { id: plain-failure, when: failed, text: You make no usable rounds. }
      - id: identify-material
        name: Identify Material
        description: Tell what an alloy, tissue or isotope is and how it behaves. Only the fine detail needs a lab.
        requires: proficient
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Common }
          - { value: 15, label: Rare or processed }
          - { value: 20, label: "Alien, exotic or engineered" }
        answers: *recognise
        outcomes:
          - { id: plain-success, when: success, text: You learn what it is and how it behaves. }
          - { id: plain-failure, when: failed, text: You cannot place it. }
      - id: assess-radiation
        name: Assess Radiation
        description: Gauge what kind of radiation a place has, and how much.
        requires: proficient
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Plainly contaminated }
          - { value: 15, label: Moderate }
          - { value: 20, label: Faint or strange }
        answers: *conclude
        outcomes:
          - {
              id: assessed,
              when: success,
              text: "You learn how long you can stay, what to wear and which way the source lies.",
            }
          - { id: plain-failure, when: failed, text: You get no clear reading. }

  - id: technology
    name: Technology
    description: Running, mending and breaking into machines and electronics, old and new.
    category: mental
    icon: circuitry
    abilities: [int]
    unlocks:
      - id: technician
        rank: proficient
        text: Every use of Technology is open to you, and so is crafting. The untrained repair Tier 1 items and identify common ones.
      - { id: lasting-rig, rank: expert, text: What you Jury-Rig holds for 72 hours. }
      - { id: no-lockout, rank: expert, text: "A terminal never locks you out, so you can try it again." }
    focuses:
      - id: field-mechanic
        name: Field Mechanic
        description: Repair and Jury-Rig, on machines and vehicles.
        uses: [repair, jury-rig]
      - id: systems-hacker
        name: Systems Hacker
        description: Hack Terminal and Disable Device, on electronics.
        uses: [hack-terminal, disable-device]
      - id: salvage-analyst
        name: Salvage Analyst
        description: Identify Tech. A success also prices the device as salvage.
        uses: [identify-tech]
        text: Identifying a device also tells you its worth as salvage.
    uses:
      - id: repair
        name: Repair
        description: Mend an item for good, with tools and parts. The untrained manage only Tier 1, and the GM may raise the Difficulty for Tier 4.
        time: 1 hour a tier
        untrainedUpTo: 10
        difficulties:
          - { value: 10, label: "Tier 1: Scavenged" }
          - { value: 14, label: "Tier 2: Functional" }
          - { value: 18, label: "Tier 3: Military" }
          - { value: 22, label: "Tier 4: Pre-War Advanced" }
        circumstances:
          - { id: noTools, label: No repair tools, effect: failure, without: repair-tools }
        outcomes:
          - { id: repaired, when: success, text: It works again. }
          - { id: plain-failure, when: failed, text: It is still broken. }
          - id: time
            when: "!noTools"
            text: "Hours spent: {hours}."
            values: { hours: "max(1, min(4, floor((difficulty - 6) / 4)))" }
      - id: jury-rig
        name: Jury-Rig
        description: Coax a broken item along for 24 hours, or 72 as an Expert. The Difficulty is 12, 16, 20 or 24 for Tiers 1 to 4.
        requires: proficient
        time: 10 minutes
        inputs:
          - { id: tier, label: Item's tier, min: 1, max: 4 }
        difficulty: 8 + 4 * tier
        outcomes:
          - id: rigged
            when: success
            text: It runs, with a flaw of the GM's choosing, for {hours} hours or until it is damaged.
            values: { hours: "rank >= 2 ? 72 : 24" }
          - { id: plain-failure, when: failed, text: It will not run. }
      - id: hack-terminal
        name: Hack Terminal
        description: Get into a secured computer. Miss by 5 or more and it shuts you out or raises the alarm.
        requires: proficient
        time: As needed
        difficulties:
          - { value: 12, label: Civilian }
          - { value: 16, label: Corporate or military }
          - { value: 20, label: Encrypted }
          - { value: 24, label: Guarded by an AI }
        outcomes:
          - { id: access, when: success, text: "You are in, and can reach its files, doors or security." }
          - { id: plain-failure, when: failed, text: You do not get in. }
          - {
              id: lockout,
              when: failed && margin <= -5 && rank < 2,
              obstacle: triggered,
              text: It locks you out or raises the alarm.,
            }
          - { id: retry, when: failed && rank >= 2, text: "Nothing is tripped, and you may try again." }
      - id: disable-device
        name: Disable Device
        description: Put a device out of action, usually at Difficulty 14 to 20. Miss by 5 or more and it goes off or warns its owner.
        requires: proficient
        time: 1 minute
        outcomes:
          - { id: disabled, when: success, text: It is out of action. }
          - { id: plain-failure, when: failed, text: You do not shut it down. }
          - {
              id: triggered,
              when: failed && margin <= -5,
              obstacle: triggered,
              text: "It goes off, or its owner is warned.",
            }
      - id: identify-tech
        name: Identify Tech
        description: Tell what a device does and what state it is in, by eye. The untrained know only common ones.
        time: As needed
        discreet: true
        untrainedUpTo: 10
        difficulties:
          - { value: 10, label: "Common, post-war" }
          - { value: 15, label: "Rare, pre-war" }
          - { value: 20, label: Alien or experimental }
        answers: *recognise
        outcomes:
          - { id: plain-success, when: success, text: You learn what it does and what state it is in. }
          - { id: plain-failure, when: failed, text: You cannot tell what it is for. }
      - id: operate-complex-system
        name: Operate Complex System
        description: Run an intricate machine of human make that is new to you, such as a scanner or a water plant.
        requires: proficient
        time: Depends on the system
        difficulties:
          - { value: 12, label: Routine job }
          - { value: 16, label: Unusual job }
          - { value: 20, label: Damaged system }
        outcomes:
          - { id: plain-success, when: success, text: It does what you want. }
          - { id: plain-failure, when: failed, text: You cannot get it to do the job. }

  - id: arcana
    name: Arcana
    description: The theory and lore of magic. Use Intellect for what you studied, or Wisdom for what you sense.
    category: mental
    icon: spell-book
    abilities: [int, wis]
    unlocks:
      - id: arcane-study
        rank: proficient
        text: Detect Magic and Spell Research are open to you. Making a usable spell also takes a caster class.
      - {
          id: quick-identify,
          rank: expert,
          text: "Naming a spell is free for you, and leaves your reaction.",
          uses: [identify-spell],
        }
      - {
          id: preserve-scroll,
          rank: expert,
          text: "A scroll that you read successfully can be spared, once for each scroll.",
        }
    focuses:
      - {
          id: sigil-scholar,
          name: Sigil Scholar,
          description: "Spell Research, and learning spell fragments.",
          uses: [spell-research],
        }
      - {
          id: wardens-eye,
          name: Warden's Eye,
          description: Detect Magic and Identify Spell.,
          uses: [detect-magic, identify-spell],
        }
      - id: occult-historian
        name: Occult Historian
        description: Identify Magical Creature and Read Magical Text.
        uses: [identify-magical-creature, read-magical-text]
    uses:
      - id: identify-spell
        name: Identify Spell
        description: Name a spell, at Difficulty 10 + its level. Catching it during the casting takes your reaction, and lets you warn your allies.
        time: Reaction
        reaction: true
        discreet: true
        inputs: [*unknown-level]
        difficulty: 10 + level
        answers: *recognise
        outcomes:
          - { id: plain-success, when: success, text: You know the spell. }
          - { id: plain-failure, when: failed, text: You cannot name the spell. }
      - id: detect-magic
        name: Detect Magic
        description: Concentrate to feel whether a thing, place or creature holds magic. It needs no spell, and tells you less than the cantrip.
        requires: proficient
        time: 1 minute
        discreet: true
        difficulties:
          - { value: 12, label: Strong aura }
          - { value: 16, label: Moderate aura }
          - { value: 20, label: Faint or masked }
        answers: { sure: "You sense ", unsure: You cannot be sure what you sense., nothing: You sense no magic. }
        outcomes:
          - { id: plain-success, when: success, text: You can tell whether it holds magic. }
          - { id: plain-failure, when: failed, text: You cannot tell whether it holds magic. }
      - id: spell-research
        name: Spell Research
        description: Devise or alter a spell, at Difficulty 15 + its level. You need arcane books or a teacher, and the GM decides whether your class can cast the result.
        requires: proficient
        time: 1 week a spell level
        inputs: [*spell-level]
        difficulty: 15 + level
        outcomes:
          - { id: plain-success, when: success, text: You work the spell out. }
          - { id: plain-failure, when: failed, text: The spell eludes you. }
          - { id: weeks, text: "Weeks of work: {weeks}.", values: { weeks: level } }
      - id: ritual-casting-check
        name: Ritual Casting Check
        description: Bring a ritual to its close, at Difficulty 10 + twice the spell's level.
        time: As the ritual ends
        inputs: [*spell-level]
        difficulty: 10 + 2 * level
        outcomes:
          - { id: cast, when: success, text: The ritual takes effect. }
          - { id: wasted, when: failed, text: "The time and components are lost, but there is no burnout." }
      - id: read-magical-text
        name: Read Magical Text
        description: Make sense of a scroll, a spellbook or an enchanted carving. If it is trapped, a failure sets it off.
        time: As needed
        discreet: true
        difficulties:
          - { value: 12, label: Ordinary arcane script }
          - { value: 16, label: Ancient or in code }
          - { value: 20, label: Obscured or trapped }
        inputs:
          - id: writing
            label: The text
            type: choice
            gm: true
            optional: true
            choices:
              - { id: safe, label: Is safe }
              - { id: trapped, label: Is trapped }
        answers: { sure: "It reads: ", unsure: You can make out only scraps. }
        outcomes:
          - { id: plain-success, when: success, text: You can read it. }
          - { id: plain-failure, when: failed, text: You cannot make sense of it. }
          - {
              id: sprung,
              when: failed && writing == 'trapped',
              obstacle: triggered,
              text: The trap in the text goes off.,
            }
          - {
              id: preserved,
              when: success && rank >= 2,
              text: "If it is a scroll, you may spare it from being used up, once.",
            }
      - id: identify-magical-creature
        name: Identify Magical Creature
        description: Remember what is known of a creature born of magic or of another plane.
        time: A moment
        discreet: true
        difficulties:
          - { value: 10, label: Common }
          - { value: 15, label: Rare }
          - { value: 20, label: Legendary or unique }
        answers: *recognise
        outcomes:
          - { id: known, when: success, text: "You know what it resists, what hurts it and what it is famed for." }
          - { id: plain-failure, when: failed, text: Nothing useful comes to mind. }

  - id: investigation
    name: Investigation
    description: Looking on purpose, and reasoning from what you find.
    category: mental
    icon: magnifying-glass
    abilities: [int]
    discreet: true
    always: { answers: *search }
    unlocks:
      - { id: detective, rank: proficient, text: Deduce and Case a Location are open to you. }
      - { id: quick-search, rank: expert, text: You search a room in 5 minutes. }
      - { id: name-names, rank: expert, text: Reconstruct Events also tells you who was there. }
    focuses:
      - id: crime-scene-analyst
        name: Crime Scene Analyst
        description: Reconstruct Events and Search Area, where there was violence or sabotage.
      - id: counterintelligence
        name: Counterintelligence
        description: Detect Forgery and Expose Deception.
        uses: [detect-forgery, expose-deception]
      - { id: casing-specialist, name: Casing Specialist, description: Case a Location., uses: [case-a-location] }
    uses:
      - id: search-area
        name: Search Area
        description: Go methodically through a room, a vehicle or a site.
        time: 10 minutes a room
        pinned: true
        searches: { skills: [stealth] }
        difficulties:
          - { value: 10, label: Badly hidden }
          - { value: 15, label: Secret compartment or clue }
          - { value: 20, label: Hidden by an expert or by magic }
        outcomes:
          - { id: plain-success, when: success, text: "If something is hidden here, you find it." }
          - { id: plain-failure, when: failed, text: You turn up nothing. }
          - { id: time, text: "A room takes you {minutes} minutes.", values: { minutes: "rank >= 2 ? 5 : 10" } }
      - id: deduce
        name: Deduce
        description: Lay out your theory of the evidence. The GM sets the Difficulty, and a failure never leads you astray.
        requires: proficient
        time: As needed
        answers:
          sure: "The evidence shows that "
          unsure: Part of your theory holds, but you cannot tell which.
          nothing: The evidence tells you no more.
        outcomes:
          - { id: confirmed, when: success, text: The GM bears out your theory or corrects it. }
          - { id: nothing, when: failed, text: You learn nothing more. }
      - id: detect-forgery
        name: Detect Forgery
        description: Choose to inspect a paper or an object for fakery. Target the forger to face the total of their last forgery, or else their Sleight of Hand or Deception.
        time: As needed
        opposed: { skills: [sleight-of-hand, deception], rolls: true }
        difficulty: target.forgery + 1
        answers:
          {
            sure: "You can tell that it is ",
            unsure: You cannot vouch for it either way.,
            nothing: You see nothing wrong with it.,
          }
        outcomes:
          - { id: exposed, when: success, text: You see the marks of forgery. }
          - { id: plain-failure, when: failed, text: You see nothing wrong with it. }
      - id: case-a-location
        name: Case a Location
        description: Watch a place or a road for gaps in its security.
        requires: proficient
        time: 1+ hours
        difficulties:
          - { value: 12, label: Simple settlement }
          - { value: 16, label: Guarded compound }
          - { value: 20, label: Military site }
        outcomes:
          - { id: cased, when: success, text: "You learn the guards' rounds, the ways in and the alarms." }
          - { id: plain-failure, when: failed, text: You find no gap in its security. }
      - id: reconstruct-events
        name: Reconstruct Events
        description: Read from a scene what took place there.
        time: As needed
        difficulties:
          - { value: 12, label: Fresh and untidied }
          - { value: 16, label: "Cleaned, or days old" }
          - { value: 20, label: "Staged, or weeks old" }
        answers: *conclude
        outcomes:
          - { id: timeline, when: success, text: You learn roughly what happened and in what order. }
          - { id: individuals, when: success && rank >= 2, text: The traces also tell you who was there. }
          - { id: plain-failure, when: failed, text: You cannot piece it together. }
      - id: expose-deception
        name: Expose Deception
        description: Test a story or a staged scene against the physical facts. The deceiver resists with Deception.
        time: As needed
        opposed: { skills: [deception], rolls: true }
        outcomes:
          - { id: exposed, when: success, text: The facts give the deception away. }
          - { id: plain-failure, when: failed, text: You find nothing to disprove it. }

  - id: medicine
    name: Medicine
    description: Keeping the wounded and the sick alive. Use Wisdom or Intellect for the check; healing always adds Wisdom.
    category: mental
    icon: medical-pack
    abilities: [wis, int]
    unlocks:
      - id: medic
        rank: proficient
        text: Every use of Medicine is open to you. The untrained can only Stabilize, and with disadvantage.
      - { id: better-patching, rank: expert, text: Emergency Field Medicine heals 1d6 more. }
      - { id: better-surgery, rank: expert, text: Field Surgery heals 2d8 more. }
      - { id: second-surgery, rank: expert, text: You can operate on the same patient twice in 24 hours. }
    focuses:
      - id: trauma-surgeon
        name: Trauma Surgeon
        description: Emergency Field Medicine and Field Surgery.
        uses: [emergency-field-medicine, field-surgery]
      - id: disease-specialist
        name: Disease Specialist
        description: Treat Disease/Poison and Diagnose, for sickness, toxins and radiation.
        uses: [treat-disease-poison, diagnose]
      - { id: combat-medic, name: Combat Medic, description: Any Medicine check during a fight., fighting: true }
    uses:
      - id: stabilize
        name: Stabilize
        description: End a dying patient's death saves, with a Medicine kit or whatever is to hand. The untrained have disadvantage.
        time: 1 action
        pinned: true
        difficulties: [{ value: 10 }]
        circumstances:
          - { id: untrained, label: Untrained in Medicine, effect: disadvantage, fixed: true, default: rank == 0 }
        outcomes:
          - id: stable
            when: success
            text: The patient stays out cold at 0 health, and makes no more death saves.
            consequences:
              - { type: condition, on: target, condition: stabilized }
              - { type: condition, on: target, condition: dying, change: -1 }
          - { id: plain-failure, when: failed, text: The patient is not stable yet. }
      - id: emergency-field-medicine
        name: Emergency Field Medicine
        description: Dress wounds mid-fight with a Medicine kit, healing 2d6 + your Wisdom. Each patient gets one try between short rests.
        requires: proficient
        time: 2 actions
        pinned: true
        difficulties:
          - { value: 15, label: Out of danger }
          - { value: 20, label: Threatened or under fire }
        circumstances:
          - *no-kit
          - { id: underFire, label: Threatened or under fire, default: self.fighting || target.fighting }
        difficulty: "underFire ? 20 : null"
        limit: { label: Had Emergency Field Medicine, on: target, ends: short, when: "!noKit" }
        outcomes:
          - id: healed
            when: success
            text: The patient regains health.
            values: { count: "rank >= 2 ? 3 : 2", wis: self.wis }
            dice: "{count}d6 + {wis}"
            consequences: [{ type: heal }]
          - { id: plain-failure, when: failed, text: The patient regains no health. }
      - id: field-surgery
        name: Field Surgery
        description: Operate somewhere calm with a Medicine kit, healing 4d8 + your Wisdom. Each patient gets one try in 24 hours, or two from an Expert.
        requires: proficient
        time: 10 minutes
        difficulties: [{ value: 15 }]
        circumstances:
          - *no-kit
          - { id: combat, label: In a fight, effect: failure, default: self.fighting || target.fighting }
        limit:
          {
            label: Had Field Surgery,
            on: target,
            seconds: 86400,
            times: "rank >= 2 ? 2 : 1",
            when: "!noKit && !combat",
          }
        outcomes:
          - id: healed
            when: success
            text: The patient regains health.
            values: { count: "rank >= 2 ? 6 : 4", wis: self.wis }
            dice: "{count}d8 + {wis}"
            consequences: [{ type: heal }]
          - { id: plain-failure, when: failed, text: The patient regains no health. }
      - id: stop-bleeding
        name: Stop Bleeding
        description: Close a patient's wounds with a Medicine kit or bandages.
        requires: proficient
        time: 1 action
        difficulties: [{ value: 12 }]
        circumstances:
          - { <<: *no-kit, label: No Medicine kit or bandages, default: "!self.medicalSupplies" }
        outcomes:
          - id: stopped
            when: success
            text: The bleeding stops.
            consequences: [{ type: condition, on: target, condition: bleeding, change: -1 }]
          - { id: plain-failure, when: failed, text: The bleeding goes on. }
      - id: treat-disease-poison
        name: Treat Disease/Poison
        description: With the right supplies, give a patient advantage on their next save against a sickness or a toxin. The Difficulty is usually 12 to 18.
        requires: proficient
        time: As needed
        circumstances:
          - {
              id: noSupplies,
              label: No medical supplies,
              effect: failure,
              without: medical-supplies,
              default: "!self.medicineKit",
            }
        outcomes:
          - id: treated
            when: success
            text: The patient's next save against it has advantage.
            consequences:
              - type: mark
                on: target
                id: treated
                label: Treated for disease or poison
                gives: { selector: save.all, kind: advantage, times: 1, offered: true }
          - { id: plain-failure, when: failed, text: The treatment does not help. }
      - id: treat-lingering-injury
        name: Treat Lingering Injury
        description: Nurse a lasting injury through downtime. Its severity sets the Difficulty, from 15 to 25, and the time.
        requires: proficient
        time: 1 to 8 weeks
        outcomes:
          - { id: mended, when: success, text: The injury heals. }
          - { id: plain-failure, when: failed, text: The injury does not heal. }
      - id: diagnose
        name: Diagnose
        description: Work out what is wrong with a patient and how to treat it. You need no tools.
        requires: proficient
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Plain wound or everyday illness }
          - { value: 15, label: Disease or internal injury }
          - { value: 20, label: "Poison, magic or radiation" }
        answers: { sure: "The symptoms point to ", unsure: The symptoms could mean several things. }
        outcomes:
          - { id: plain-success, when: success, text: You learn what is wrong and how to treat it. }
          - { id: plain-failure, when: failed, text: You cannot tell what is wrong. }
      - id: accelerate-recovery
        name: Accelerate Recovery
        description: Tend an exhausted patient, who gets one try a day. However many succeed, a long rest removes one extra level.
        requires: proficient
        time: As needed
        difficulties: [{ value: 20 }]
        limit: { label: Tended for Exhaustion, on: target, seconds: 86400 }
        outcomes:
          - id: recovering
            when: success
            text: The patient's next long rest takes off one more level of Exhaustion.
            consequences:
              [{ type: mark, on: target, id: recovering, label: Accelerated recovery, ends: long, eases: exhaustion }]
          - { id: plain-failure, when: failed, text: Your care makes no difference today. }

  - id: perception
    name: Perception
    description: What your senses pick up before you think to look.
    category: mental
    icon: eye-target
    abilities: [wis]
    discreet: true
    always:
      answers:
        {
          sure: "You notice ",
          unsure: "Something catches your attention, but you cannot place it.",
          nothing: You notice nothing.,
        }
    unlocks:
      - { id: watchful, rank: proficient, text: Your proficiency bonus counts towards your Passive Perception. }
      - id: keen
        rank: expert
        text: You have advantage against a creature's Stealth, which is 5 more on your Passive Perception.
        against: stealth
      - { id: trap-sense, rank: expert, text: Your Passive Perception finds hidden traps too., uses: [spot] }
    focuses:
      - { id: spotter, name: Spotter, description: "Spot and Survey Area, farther off than 60 ft." }
      - { id: sentry, name: Sentry, description: "Detect Ambush and Listen, while you keep watch." }
      - { id: tracker, name: Tracker, description: Track by Senses., uses: [track-by-senses] }
    uses:
      - id: spot
        name: Spot
        description: Look for whatever does not belong. How well it is hidden sets the Difficulty; when you are not looking, the GM uses your Passive Perception.
        time: 1 action
        pinned: true
        searches: { skills: [stealth] }
        circumstances: *stalked
        outcomes:
          - { id: plain-success, when: success, text: "If something is out of place, you see it." }
          - { id: plain-failure, when: failed, text: Nothing catches your eye. }
      - id: listen
        name: Listen
        description: Catch a sound that is muffled or far off. Background noise adds 2 to 5 to the Difficulty.
        time: A moment
        difficulties:
          - { value: 10, label: Talk behind a door }
          - { value: 15, label: Whispers behind a wall }
          - { value: 20, label: Steps two rooms off }
        inputs:
          - { id: noise, label: "Added for noise (2 to 5)", min: 0, max: 5, default: 0, optional: true }
        circumstances: *stalked
        difficulty: chosen + noise
        outcomes:
          - { id: plain-success, when: success, text: You hear what there is to hear. }
          - { id: plain-failure, when: failed, text: You make nothing out. }
      - id: detect-ambush
        name: Detect Ambush
        description: You do not roll. You escape being Surprised if your Passive Perception is higher than the ambushers' Stealth.
        time: Passive
        automatic: true
        inputs:
          - { id: stealth, label: Ambushers' Stealth total, gm: true, optional: true }
        circumstances:
          - { id: keen, label: Perception Expertise, effect: advantage, fixed: true, default: rank >= 2 }
        outcomes:
          - { id: passive, text: "It takes a Stealth total of {score} to surprise you.", values: { score: passive } }
          - { id: alert, when: passive > stealth, degree: success, decides: true, text: You see it coming. }
          - id: surprised
            when: passive <= stealth
            degree: failure
            decides: true
            text: You are Surprised.
            consequences: [{ type: condition, condition: surprised, turn: bearer-end, ends: encounter }]
      - id: sense-motive-quick
        name: Sense Motive (quick)
        description: Trust a first instinct, when the GM calls for it. It is quicker than Insight and tells you less.
        time: A moment
        outcomes:
          - { id: uneasy, when: success, text: "You can tell whether something is amiss, though not what." }
          - { id: plain-failure, when: failed, text: Your instincts tell you nothing. }
      - id: track-by-senses
        name: Track by Senses
        description: Keep on a creature within 60 ft by ear, nose or the stir of the air. Following a trail is Survival.
        time: While moving
        difficulties:
          - { value: 15, label: Noisy creature }
          - { value: 20, label: Quiet creature among clutter }
        circumstances: *stalked
        outcomes:
          - { id: plain-success, when: success, text: You keep track of it. }
          - { id: plain-failure, when: failed, text: You lose track of it. }
      - id: survey-area
        name: Survey Area
        description: Sweep your eyes over everything within 300 ft. A close search is Investigation.
        time: 1 round
        difficulties:
          - { value: 10, label: Count heads }
          - { value: 15, label: Pick out weapons or oddities }
          - { value: 18, label: Recognise individuals }
        circumstances: *stalked
        outcomes:
          - { id: plain-success, when: success, text: You pick out what you were looking for. }
          - { id: plain-failure, when: failed, text: You cannot make out that much. }

  - id: insight
    name: Insight
    description: Telling what people feel, want and hold back.
    category: mental
    icon: psychic-waves
    abilities: [wis]
    discreet: true
    always:
      answers: { sure: "You get the sense that ", unsure: You cannot get a clear read. }
    unlocks:
      - { id: combat-read, rank: proficient, text: You can Predict Behavior during a fight. }
      - {
          id: judge-of-character,
          rank: proficient,
          text: "Assess Trustworthiness gives you a real answer, not a vague one.",
        }
      - { id: hint-of-truth, rank: expert, text: Catching a lie also earns you a hint of what it covers. }
      - {
          id: quick-read,
          rank: expert,
          text: "In a fight, Predict Behavior takes you only a bonus action.",
          uses: [predict-behavior],
        }
    focuses:
      - {
          id: interrogator,
          name: Interrogator,
          description: "Detect Lie and Sense Motive, while you question somebody.",
        }
      - id: behavioral-analyst
        name: Behavioral Analyst
        description: Predict Behavior and Assess Trustworthiness.
        uses: [predict-behavior, assess-trustworthiness]
      - id: empathic-reader
        name: Empathic Reader
        description: Read Emotions, and noticing a mind under magical sway.
        uses: [read-emotions, identify-enchantment]
    uses:
      - id: detect-lie
        name: Detect Lie
        description: Weigh what somebody says, against their Deception. A failure tells you nothing at all.
        time: A moment
        pinned: true
        opposed: { skills: [deception], rolls: true }
        answers:
          {
            sure: "You get the sense that ",
            unsure: You cannot get a clear read.,
            nothing: You cannot tell either way.,
          }
        outcomes:
          - { id: caught, when: success, text: "You can tell whether they are lying, though not what is true." }
          - { id: hint, when: success && rank >= 2, text: The GM also hints at what any lie covers. }
          - { id: nothing, when: failed, text: You cannot tell either way. }
      - id: read-emotions
        name: Read Emotions
        description: Tell how a creature feels just now.
        time: A moment
        difficulties:
          - { value: 10, label: Openly upset }
          - { value: 15, label: Hiding fear or anger }
          - { value: 20, label: Impassive or alien }
        outcomes:
          - { id: plain-success, when: success, text: You can tell how they feel. }
          - { id: plain-failure, when: failed, text: You cannot tell how they feel. }
      - id: sense-motive
        name: Sense Motive
        description: Reason out what somebody hopes to get from you.
        time: As needed
        difficulties:
          - { value: 12, label: Plain motives }
          - { value: 16, label: Hidden agenda }
          - { value: 20, label: Misleading on purpose }
        outcomes:
          - { id: plain-success, when: success, text: You can tell what they are after. }
          - { id: plain-failure, when: failed, text: You cannot tell what they are after. }
      - id: assess-trustworthiness
        name: Assess Trustworthiness
        description: Talk with somebody long enough to judge their good faith. It does not single out lies.
        time: 10+ minutes
        difficulties:
          - { value: 12, label: Mostly honest }
          - { value: 16, label: Practiced liar }
          - { value: 20, label: Compulsive liar or spy }
        outcomes:
          - { id: judged, when: success && rank >= 1, text: You can tell whether they deal honestly. }
          - { id: vague, when: success && rank == 0, text: You get only a hazy impression. }
          - { id: plain-failure, when: failed, text: You cannot tell how far to trust them. }
      - id: predict-behavior
        name: Predict Behavior
        description: Watch a creature for a minute to guess its next move. In a fight this takes proficiency and an action, and gives advantage on your next attack or save against it, once an encounter for each target.
        time: 1 minute, then 1 action
        untrainedUpTo: 15
        difficulties:
          - { value: 15, label: In conversation }
          - { value: 18, label: In a fight }
        circumstances:
          - { id: combat, label: In a fight, default: self.fighting || target.fighting, requires: proficient }
        difficulty: "combat ? 18 : 15"
        limit: { label: Behavior predicted, on: target, own: true, ends: encounter, when: success && combat }
        outcomes:
          - { id: predicted, when: success, text: You see what it will do next. }
          - id: attack
            when: success && combat
            text: Take advantage on your next attack against it,
            consequences: [{ <<: *foreseen, gives: { selector: attack, kind: advantage, times: 1, aimed: true } }]
          - id: save
            when: success && combat
            text: or on your next save against it.
            consequences: [{ <<: *foreseen, gives: { selector: save.all, kind: advantage, times: 1, offered: true } }]
          - { id: plain-failure, when: failed, text: You cannot guess its next move. }
      - id: identify-enchantment
        name: Identify Enchantment
        description: Tell whether magic is steering somebody, at Difficulty 10 + the spell's level.
        time: As needed
        inputs: [*unknown-level]
        difficulty: 10 + level
        outcomes:
          - { id: controlled, when: success, text: You can tell that their will is not their own. }
          - { id: plain-failure, when: failed, text: You see no sign either way. }

  - id: survival
    name: Survival
    description: Finding food, shelter and tracks in the wild. Finding the way is Navigation.
    category: mental
    icon: campfire
    abilities: [wis]
    unlocks:
      - id: woodcraft
        rank: proficient
        text: You can Set Snares, Build Shelters, follow a covered trail and Forage in strange country.
      - { id: rich-forage, rank: expert, text: You Forage 2d4 days of rations. }
      - {
          id: sound-shelter,
          rank: expert,
          text: Whoever rests in your shelter has advantage on saves to do with resting.,
        }
      - { id: read-quarry, rank: expert, text: "A trail also tells you whether your quarry is hurt, tired or laden." }
    focuses:
      - { id: wilderness-tracker, name: Wilderness Tracker, description: "Track, in natural country.", uses: [track] }
      - { id: forager, name: Forager, description: Forage and Predict Weather., uses: [forage, predict-weather] }
      - { id: trapper, name: Trapper, description: Set Snare and Build Shelter., uses: [set-snare, build-shelter] }
    uses:
      - id: track
        name: Track
        description: Follow a trail. Weather or time since it was laid adds 2 to 5 to the Difficulty, and one that was covered on purpose takes proficiency.
        time: Each hour
        discreet: true
        difficulties:
          - { value: 10, label: Soft or rain-softened ground }
          - { value: 15, label: Hard ground }
          - { value: 20, label: "Stone, or an old or covered trail" }
        inputs:
          - { id: wear, label: "Added for weather or age (2 to 5)", min: 0, max: 5, default: 0, optional: true }
        circumstances:
          - { id: concealed, label: The trail was covered on purpose, requires: proficient }
        difficulty: chosen + wear
        answers: { sure: "The trail shows ", unsure: The trail is hard to read., nothing: You find no trail. }
        outcomes:
          - { id: trail, when: success, text: "You learn how many passed, which way, how fast and about how long ago." }
          - { id: quarry, when: success && rank >= 2, text: "You also learn whether they are hurt, tired or laden." }
          - { id: plain-failure, when: failed, text: You cannot follow the trail this hour. }
      - id: forage
        name: Forage
        description: Gather 1d4 days of rations for one, or 2d4 as an Expert, or else healing herbs. The untrained must know the country.
        time: 4 hours
        difficulties:
          - { value: 12, label: Temperate land }
          - { value: 16, label: Wasteland }
          - { value: 20, label: Barrens or ruined city }
        circumstances:
          - { id: unfamiliar, label: Unfamiliar country, requires: proficient }
        outcomes:
          - id: rations
            when: success
            text: You find this many days of rations for one, or else healing herbs.
            values: { count: "rank >= 2 ? 2 : 1" }
            dice: "{count}d4"
            consequences: [{ type: gain, gear: rations }]
          - { id: plain-failure, when: failed, text: You come back with nothing. }
      - id: build-shelter
        name: Build Shelter
        description: Put up somewhere to rest out of the weather, where nobody gains Exhaustion from exposure.
        requires: proficient
        time: As needed
        difficulties:
          - { value: 10, label: Lean-to }
          - { value: 15, label: "Weatherproof, for four" }
          - { value: 18, label: Hidden }
        outcomes:
          - {
              id: sheltered,
              when: success,
              text: "It can be defended, and nobody in it gains Exhaustion from exposure.",
            }
          - id: sound
            when: success && rank >= 2
            text: Those inside have advantage on saves to do with resting.
            consequences:
              - type: mark
                on: party
                id: sheltered
                label: Resting in an Expert's shelter
                ends: short
                gives: { selector: save.all, kind: advantage, offered: true }
          - { id: plain-failure, when: failed, text: What you put up gives no real cover. }
      - id: predict-weather
        name: Predict Weather
        description: Read the sky for the next 24 hours, in time to plan around it.
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Clear signs }
          - { value: 15, label: Subtle shift }
          - { value: 18, label: Storms or freak weather }
        answers: { sure: "You expect ", unsure: The weather could go either way. }
        outcomes:
          - { id: plain-success, when: success, text: You know what the next 24 hours will bring. }
          - { id: plain-failure, when: failed, text: You cannot read the sky. }
      - id: set-snare
        name: Set Snare
        description: Rig something to take game or to warn of intruders. It stays set for 24 hours.
        requires: proficient
        time: 30 minutes
        difficulties:
          - { value: 12, label: Game snare }
          - { value: 15, label: Tripwire alarm }
          - { value: 18, label: Pit or deadfall }
        outcomes:
          - { id: set, when: success, text: It stays set for 24 hours. }
          - { id: plain-failure, when: failed, text: It will not work. }
      - id: identify-creature
        name: Identify Creature
        description: Name an animal by its prints, droppings, marks or bones.
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Common in the wastes }
          - { value: 15, label: Rare or mutated }
          - { value: 20, label: Unique or from another plane }
        answers: *recognise
        outcomes:
          - { id: known, when: success, text: "You know what it is, how it lives and about how dangerous it is." }
          - { id: plain-failure, when: failed, text: You cannot tell what left these signs. }
