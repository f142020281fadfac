shared:
  unseen: &unseen
    sure: As far as you can tell, nobody has noticed.
    unsure: As far as you can tell, nobody has noticed.
    nothing: As far as you can tell, nobody has noticed.
  wrestling: &wrestling "rank >= 1 ? 1 : 0"
  knockDown: &knock-down { type: condition, on: target, condition: prone }
  watched: &watched { skills: [perception], rolls: true }
  caught: &caught { id: noticed, when: failed, each: true, text: Catches you at it. }
  noTools: &no-tools { id: noTools, label: No thieves' tools, effect: failure, without: thieves-tools }
  tireless: &tireless { id: tireless, label: Endurance Expertise, effect: advantage, fixed: true, default: rank >= 2 }
  exhausted: &exhausted
    id: exhausted
    when: failed
    text: You gain a level of Exhaustion.
    consequences: [{ type: condition, condition: exhaustion }]

skills:
  - id: athletics
    name: Athletics
    description: Trained strength, for getting over, across and through things, and for wrestling.
    category: physical
    icon: mountain-climbing
    abilities: [mig]
    unlocks:
      - { id: larger-foes, rank: proficient, text: Grapple and Shove work on a creature one size above yours. }
      - { id: takedown, rank: expert, text: A grapple that you win may put its target Prone as well. }
      - { id: climbing-speed, rank: expert, text: You climb at half of your walking speed., uses: [climb] }
    focuses:
      - {
          id: brawler,
          name: Brawler,
          description: "Grapple, Shove and other bare-handed work.",
          uses: [grapple, shove],
        }
      - { id: climber, name: Climber, description: "Climbing, and cutting a fall short.", uses: [climb] }
      - { id: swimmer, name: Swimmer, description: Any effort in or under water., uses: [swim] }
    uses:
      - id: climb
        name: Climb
        description: Go up or down with no climbing gear. Miss by 5 or more and you drop from halfway.
        time: While moving
        difficulties:
          - { value: 10, label: Rough wall or rubble }
          - { value: 15, label: Sheer or slick }
          - { value: 20, label: Overhanging or crumbling }
        outcomes:
          - { id: climbed, when: success, text: You make the climb. }
          - { id: plain-failure, when: failed, text: You do not make the climb. }
          - { id: fall, when: failed && margin <= -5, text: You lose your grip halfway and fall. }
      - id: jump
        name: Jump
        description: Leap a gap or catch a ledge. A run-up carries you 10 ft farther, but no higher.
        time: While moving
        difficulties:
          - { value: 10, label: 5 ft across }
          - { value: 15, label: 10 ft across }
          - { value: 20, label: 15 ft across or 8 ft up }
        circumstances:
          - { id: running, label: With a run-up }
        outcomes:
          - id: cleared
            when: success
            text: You clear {feet} ft.
            values: { feet: "(difficulty >= 20 ? 15 : difficulty >= 15 ? 10 : 5) + (running ? 10 : 0)" }
          - { id: ledge, when: success && difficulty >= 20, text: Or you reach a ledge 8 ft up. }
          - { id: plain-failure, when: failed, text: You come up short. }
      - id: swim
        name: Swim
        description: Make headway in water. On a failure you get nowhere, and if you miss by 5 or more you start to drown.
        time: While moving
        difficulties:
          - { value: 10, label: Calm water }
          - { value: 15, label: Strong current }
          - { value: 20, label: Rapids or undertow }
        outcomes:
          - { id: headway, when: success, text: You make headway. }
          - { id: stalled, when: failed, text: You get nowhere. }
          - id: drowning
            when: failed && margin <= -5
            text: You go under and start to drown.
            consequences: [{ type: condition, condition: drowning }]
      - id: force-open
        name: Force Open
        description: Burst a door, bars or bonds by main strength.
        time: 1 action
        difficulties:
          - { value: 12, label: Stuck door }
          - { value: 18, label: Reinforced door }
          - { value: 22, label: Vault door or cell bars }
        outcomes:
          - { id: open, when: success, text: It gives way. }
          - { id: plain-failure, when: failed, text: It holds. }
      - id: grapple
        name: Grapple
        description: Seize a creature with a free hand and leave it Grappled, against its Athletics or Acrobatics. It may be no bigger than you, or one size bigger if you are proficient.
        time: 1 action
        pinned: true
        opposed: { skills: [athletics, acrobatics], rolls: true, maxLarger: *wrestling }
        outcomes:
          - id: grappled
            when: success
            each: true
            text: Grappled.
            consequences: [{ type: condition, on: target, condition: grappled }]
          - id: takedown
            when: success && rank >= 2
            each: true
            text: You may put it Prone as well.
            consequences: [*knock-down]
          - { id: plain-failure, when: failed, each: true, text: Keeps out of your grip. }
      - id: shove
        name: Shove
        description: Move a creature 5 ft or put it Prone, against its Athletics. It may be no bigger than you, or one size bigger if you are proficient.
        time: 1 action
        opposed: { skills: [athletics], rolls: true, maxLarger: *wrestling }
        outcomes:
          - id: shoved
            when: success
            each: true
            text: Move it 5 ft whichever way you like, or put it Prone.
            consequences: [*knock-down]
          - { id: plain-failure, when: failed, each: true, text: Stands its ground. }

  - id: acrobatics
    name: Acrobatics
    description: Keeping your feet, rolling with a fall and slipping out of tight spots.
    category: physical
    icon: acrobatic
    abilities: [agi]
    unlocks:
      - { id: spring-up, rank: proficient, text: "Getting up from Prone costs you 5 ft, not half your speed." }
      - id: free-tumble
        rank: expert
        text: You tumble past enemies as you move, without spending an action.
        uses: [tumble-through]
      - {
          id: soft-landing,
          rank: expert,
          text: "Every fall does 1d6 less damage to you, on top of what a check saves.",
        }
    focuses:
      - id: tumbler
        name: Tumbler
        description: Tumble Through and Escape Grapple.
        uses: [tumble-through, escape-grapple]
      - { id: freerunner, name: Freerunner, description: "Balance, and any bad footing.", uses: [balance] }
      - {
          id: contortionist,
          name: Contortionist,
          description: "Narrow gaps, and working out of bonds.",
          uses: [contortion],
        }
    uses:
      - id: balance
        name: Balance
        description: Cross something thin or unsteady. Miss by 5 or more and you come off it.
        time: While moving
        difficulties:
          - { value: 10, label: Broad beam }
          - { value: 15, label: Thin ledge or ice }
          - { value: 20, label: Rope or swaying wreck }
        outcomes:
          - { id: across, when: success, text: You keep your footing. }
          - { id: halted, when: failed, text: Your move ends here. }
          - { id: fall, when: failed && margin <= -5, text: You fall. }
      - id: tumble-through
        name: Tumble Through
        description: Dive past an enemy through its own space, against its Athletics or Acrobatics. A success draws no opportunity attack.
        time: 1 action
        opposed: { skills: [athletics, acrobatics], rolls: true }
        outcomes:
          - { id: through, when: success, each: true, text: "You get past, and draw no opportunity attack." }
          - { id: plain-failure, when: failed, each: true, text: Bars your way. }
      - id: escape-grapple
        name: Escape Grapple
        description: Twist out of a hold. Target whoever has you, who resists with Athletics.
        time: 1 action
        opposed: { skills: [athletics], rolls: true }
        outcomes:
          - id: free
            when: success
            text: You are out of the hold.
            consequences: [{ type: condition, condition: grappled, change: -1 }]
          - { id: plain-failure, when: failed, text: You are still held. }
      - id: reduce-fall-damage
        name: Reduce Fall Damage
        description: Roll with a fall. A total of 15 takes 1d6 off the damage and 20 takes 2d6, and both leave you standing.
        time: As you fall
        difficulties:
          - { value: 15, label: 1d6 less }
          - { value: 20, label: 2d6 less }
        difficulty: 15
        inputs:
          - { id: damage, label: The fall's damage, min: 0, max: 1000, default: 0 }
        outcomes:
          - id: hurt
            when: damage > 0
            degree: any
            text: You take what is left of the fall's damage.
            values: { damage: damage, count: &fall-dice "(failed ? 0 : total >= 20 ? 2 : 1) + (rank >= 2 ? 1 : 0)" }
            dice: "{damage} - {count}d6"
            consequences: [{ type: damage, on: self }]
          - id: softened
            when: success && damage == 0
            text: Take this much off the fall's damage.
            values: { count: *fall-dice }
            dice: "{count}d6"
          - { id: standing, when: success, text: You come down standing. }
          - { id: plain-failure, when: failed, text: You land badly. }
          - id: expertise
            when: failed && rank >= 2 && damage == 0
            text: Your Expertise still takes this much off the damage.
            dice: 1d6
      - id: contortion
        name: Contortion
        description: Worm through an opening meant for a creature one size below yours.
        time: While moving
        difficulties:
          - { value: 15, label: Tight }
          - { value: 20, label: Barely passable }
        outcomes:
          - { id: through, when: success, text: You get through. }
          - { id: stuck, when: failed, text: "You are wedged, and working loose costs an action." }

  - id: stealth
    name: Stealth
    description: Staying out of sight and earshot, whether still or on the move.
    category: physical
    icon: hooded-figure
    abilities: [agi]
    discreet: true
    always:
      opposed: { skills: [perception], observers: always, every: true }
      sneaks: true
      answers: *unseen
    unlocks:
      - {
          id: light-concealment,
          rank: proficient,
          text: "Gloom, thin fog or scant cover is enough for you to Hide in.",
        }
      - id: hidden-strike
        rank: expert
        text: Your first hit from hiding does 1d6 more damage, in addition to any Sneak Attack.
        uses: [hide]
      - { id: hide-again, rank: expert, text: "Given cover, you may Hide straight after an attack.", uses: [hide] }
    focuses:
      - { id: urban-camouflage, name: Urban Camouflage, description: Stealth among buildings and ruins. }
      - { id: wilderness-stalking, name: Wilderness Stalking, description: Stealth in natural country. }
      - id: ambush-specialist
        name: Ambush Specialist
        description: Ambush Setup, and staying hidden once you have struck.
        uses: [ambush-setup]
    uses:
      - id: hide
        name: Hide
        description: Become Hidden, against each observer's Passive Perception. The untrained need solid cover.
        time: 1 action
        pinned: true
        opposed: { skills: [perception], observers: always, every: true }
        sneaks: true
        circumstances:
          - { id: lightCover, label: Only light concealment, requires: proficient }
        outcomes:
          - id: hidden
            when: success
            text: You are Hidden. Attacks on you suffer disadvantage, and the next one you make gains advantage.
            consequences:
              - { type: condition, condition: hidden }
              - type: mark
                id: unseen
                label: Attacking from hiding
                during: hidden
                ends: encounter
                gives: { selector: attack, kind: advantage, times: 1 }
          - { id: plain-failure, when: failed, text: You are not Hidden. }
          - id: revealed
            when: failed && self.hidden
            text: You give yourself away.
            consequences: [{ type: condition, condition: hidden, change: -1 }]
      - id: sneak
        name: Sneak
        description: Stay Hidden on the move, against each observer's Passive Perception. Half speed adds 5. Roll as you set off, and finish the turn in cover or be seen.
        time: While moving
        opposed: { skills: [perception], observers: always, every: true }
        sneaks: true
        circumstances:
          - { id: halfSpeed, label: At half speed, effect: bonus, value: 5 }
          - { id: exposed, label: Ending the turn in the open, effect: failure }
        outcomes:
          - { id: unheard, when: success, text: You stay Hidden. }
          - id: revealed
            when: failed
            text: You give yourself away.
            consequences:
              - { type: condition, condition: hidden, change: -1 }
              - { type: unmark, id: unseen }
      - id: ambush-setup
        name: Ambush Setup
        description: Open a fight from hiding, against each target's Passive Perception. Each one that you beat is Surprised, and loses its first turn. A group surprises a target if at least half of its members succeed against it.
        time: As a fight starts
        opposed: { skills: [perception], observers: without-target }
        sneaks: true
        outcomes:
          - id: surprised
            when: success
            each: true
            text: Surprised, and loses its first turn.
            consequences: [{ type: condition, on: target, condition: surprised, turn: bearer-end, ends: encounter }]
          - { id: plain-failure, when: failed, each: true, text: Is not caught off guard by you. }
      - id: shadow
        name: Shadow
        description: Tail somebody, against their Perception. Hang back 30 ft in the open, or 15 ft where there is plenty of cover.
        time: Each hour
        opposed: *watched
        sneaks: true
        outcomes:
          - { id: unnoticed, when: success, each: true, text: Does not notice you this hour. }
          - { id: noticed, when: failed, each: true, text: Notices you following. }
      - id: create-distraction
        name: Create Distraction
        description: Turn one creature's head for 1 round with a tossed stone or a sudden sound. Doing it with words is Deception.
        time: A moment
        difficulties: [{ value: 12 }]
        outcomes:
          - { id: distracted, when: success, text: One creature looks the other way for 1 round. }
          - { id: plain-failure, when: failed, text: Nobody turns to look. }

  - id: sleight-of-hand
    name: Sleight of Hand
    description: Quick, exact handwork on pockets, locks and traps.
    category: physical
    icon: lockpicks
    abilities: [agi]
    unlocks:
      - { id: locks-and-traps, rank: proficient, text: Pick Lock and Disable Trap are open to you. }
      - {
          id: quick-hands,
          rank: expert,
          text: A lock or a trap takes you only a bonus action.,
          uses: [pick-lock, disable-trap],
        }
      - { id: trap-bonus, rank: expert, text: You add 2 to Disable Trap. }
    focuses:
      - { id: locksmith, name: Locksmith, description: Pick Lock and Disable Trap., uses: [pick-lock, disable-trap] }
      - id: pickpocket
        name: Pickpocket
        description: Pickpocket, Plant Item and Conceal Object.
        uses: [pickpocket, plant-item, conceal-object]
      - id: trap-technician
        name: Trap Technician
        description: Disable Trap. You also find a trap's trigger without rolling.
        uses: [disable-trap]
        text: You find the trigger with no Perception check.
    uses:
      - id: pickpocket
        name: Pickpocket
        description: Take something that fits in your palm, against its owner's Perception. In a fight, the GM allows it only on somebody Stunned, Grappled or just as oblivious.
        time: A moment
        opposed: *watched
        circumstances:
          - id: alert
            label: "In a fight, and the target can notice you"
            effect: failure
            default: (self.fighting || target.fighting) && !(target.stunned || target.grappled || target.unconscious)
        outcomes:
          - { id: lifted, when: success, each: true, text: You come away with one small item. }
          - *caught
      - id: plant-item
        name: Plant Item
        description: Leave something small on a person, such as a tracker or false evidence, against their Perception.
        time: A moment
        opposed: *watched
        outcomes:
          - { id: planted, when: success, each: true, text: Carries it without knowing. }
          - *caught
      - id: pick-lock
        name: Pick Lock
        description: Work a mechanical lock with thieves' tools. Each miss by 5 or more jams it and adds 2 to its Difficulty; name the lock to have its jams remembered.
        requires: proficient
        time: 1 action
        pinned: true
        difficulties:
          - { value: 10, label: Padlock }
          - { value: 15, label: Ordinary lock }
          - { value: 18, label: Good lock }
          - { value: 22, label: Masterwork lock }
        inputs:
          - { id: lock, label: Which lock, type: text, optional: true }
          - { id: jams, label: Times jammed, min: 0, default: self.jammed, optional: true }
        circumstances: [*no-tools]
        difficulty: chosen + 2 * jams
        outcomes:
          - { id: open, when: success, text: The lock opens. }
          - { id: plain-failure, when: failed, text: The lock stays shut. }
          - { id: jammed, when: failed && margin <= -5, text: "The lock jams, and its Difficulty rises by 2." }
          - id: remembered
            when: failed && margin <= -5 && lock != ''
            text: The jam counts for anyone who names this lock.
            automatic: true
            consequences: [{ type: mark, id: jammed, label: Jammed lock, about: lock, value: jams + 1 }]
          - id: forgotten
            when: success && self.jammed
            text: Its jams no longer count.
            automatic: true
            consequences: [{ type: unmark, on: party, id: jammed, about: lock }]
      - id: disable-trap
        name: Disable Trap
        description: Make safe a mechanical trap that you have already found, with thieves' tools. The Difficulty is usually 15 to 22, and a miss by 5 or more springs it.
        requires: proficient
        time: 1 action
        circumstances:
          - *no-tools
          - { id: expertise, label: Trap Expertise, effect: bonus, value: 2, fixed: true, default: rank >= 2 }
        outcomes:
          - { id: disarmed, when: success, text: The trap is safe. }
          - { id: plain-failure, when: failed, text: You do not disarm it. }
          - { id: sprung, when: failed && margin <= -5, obstacle: triggered, text: The trap goes off. }
      - id: conceal-object
        name: Conceal Object
        description: Tuck something small away on your body, against a searcher's Perception. A thorough search rolls Investigation.
        time: A moment
        opposed: *watched
        outcomes:
          - { id: concealed, when: success, each: true, text: Misses it in a frisk or a quick look. }
          - { id: found, when: failed, each: true, text: Finds it. }
        followUps:
          - id: search
            degree: success
            label: Search thoroughly
            on: target
            skill: investigation
            difficulty: total + 1
            outcomes:
              - { id: turned-up, when: success, text: You turn up the hidden object. }

  - id: endurance
    name: Endurance
    description: Carrying on through weariness, poison, weather and pain.
    category: physical
    icon: heart-beats
    abilities: [end]
    unlocks:
      - { id: stay-conscious, rank: proficient, text: Stay Conscious is open to you. }
      - { id: tireless, rank: expert, text: You roll Endurance with advantage when Exhaustion is at stake. }
      - { id: long-stride, rank: expert, text: Every Forced March Difficulty is 2 lower for you. }
    focuses:
      - id: wasteland-hardened
        name: Wasteland Hardened
        description: Withstand Environment and Resist Toxin, in a contaminated zone.
      - id: pain-tolerance
        name: Pain Tolerance
        description: Stay Conscious and Resist Pain.
        uses: [stay-conscious, resist-pain]
      - {
          id: marathon-runner,
          name: Marathon Runner,
          description: "Forced March, and other long journeys.",
          uses: [forced-march],
        }
    uses:
      - id: forced-march
        name: Forced March
        description: Keep walking after a full day's travel. The first extra hour is Difficulty 10, or 8 for an Expert, and each one after it adds 2. A failure brings a level of Exhaustion.
        time: Each extra hour
        difficulties: [{ value: 10 }]
        inputs:
          - { id: hours, label: Which extra hour, min: 1, max: 100, default: 1 }
        circumstances: [*tireless]
        difficulty: "chosen + 2 * (hours - 1) - (rank >= 2 ? 2 : 0)"
        outcomes:
          - { id: plain-success, when: success, text: You keep the pace for this hour. }
          - *exhausted
      - id: hold-breath
        name: Hold Breath
        description: Go without air. Once you fail, you are Suffocating.
        time: 2 to 4 minutes
        difficulties:
          - { value: 12, label: 2 minutes }
          - { value: 15, label: 3 minutes }
          - { value: 18, label: 4 minutes }
        outcomes:
          - { id: plain-success, when: success, text: Your air lasts. }
          - id: suffocating
            when: failed
            text: Your air runs out.
            consequences: [{ type: condition, condition: suffocating }]
      - id: resist-toxin
        name: Resist Toxin
        description: Make one step milder a mundane poison, sickness or dose of radiation that a Fortitude save does not settle. The source sets the Difficulty.
        time: On exposure
        outcomes:
          - { id: lessened, when: success, text: The effect is one step milder. }
          - { id: plain-failure, when: failed, text: You take the full effect. }
      - id: stay-conscious
        name: Stay Conscious
        description: After dropping to 0 health, hang on with 1 health through your next turn. You get one try between long rests.
        requires: proficient
        time: At 0 health
        whileDown: true
        difficulties: [{ value: 18 }]
        limit: { label: Tried to Stay Conscious, ends: long }
        outcomes:
          - id: standing
            when: success
            text: You stay up, on 1 health, through your next turn.
            dice: "1"
            consequences:
              - { type: heal, on: self }
              - { type: condition, condition: unconscious, change: -1 }
              - { type: condition, condition: dying, change: -1 }
          - id: afterwards
            when: success && !self.dying
            text: When that turn ends, you drop to 0 health and pass out.
            dice: "1"
            consequences:
              - { type: damage, on: self }
              - { type: condition, condition: unconscious }
          - id: dying-again
            when: success && self.dying
            text: When that turn ends, you drop to 0 health, pass out and are Dying again.
            dice: "1"
            consequences:
              - { type: damage, on: self }
              - { type: condition, condition: unconscious }
              - { type: condition, condition: dying }
          - { id: out, when: failed, text: You pass out., consequences: [{ type: condition, condition: unconscious }] }
      - id: withstand-environment
        name: Withstand Environment
        description: Bear fierce heat, bitter cold or thin air. The right gear gives advantage, and a failure brings a level of Exhaustion.
        time: Each hour
        difficulties:
          - { value: 12, label: Harsh }
          - { value: 16, label: Extreme }
        circumstances:
          - { id: equipped, label: The right gear, effect: advantage, default: self.survivalGear }
          - *tireless
        outcomes:
          - { id: plain-success, when: success, text: You bear it for this hour. }
          - *exhausted
      - id: resist-pain
        name: Resist Pain
        description: Keep your secrets or your concentration while in agony, usually at Difficulty 15 to 20. Against an interrogator, answer their Intimidation instead.
        time: As needed
        outcomes:
          - { id: held, when: success, text: You hold out. }
          - { id: broken, when: failed, text: "You talk, or your concentration breaks." }
