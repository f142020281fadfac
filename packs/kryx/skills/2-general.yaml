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
  prone: &prone { type: condition, condition: prone }
  flatFooted: &flat-footed { type: condition, condition: flat-footed }
  fall: &fall
    id: fall
    when: failed && margin <= -5
    text: You fall, landing prone.
    consequences: [*prone]
  noTrace: &no-trace
    id: no-trace
    when: success && margin >= 5
    text: Your work need leave no trace.
  triggered: &triggered
    id: triggered
    when: failed && margin <= -5
    obstacle: triggered
    text: It goes off.
  slowWork: &slow-work
    id: slow
    when: improvised
    text: With a makeshift tool, the attempt takes two actions.
  getFree: &get-free
    time: 1 action
    circumstances:
      - id: bound
        label: Against restraints, not a grapple
        default: "!self.grappled && (self.restrained || self.bonds)"
    difficulty: "bound ? self.bonds : null"
    opposed: { skills: [brawn] }
    outcomes:
      - id: free
        when: success && !bound
        text: You are out of the grapple.
        consequences: [{ type: condition, condition: grappled, change: -1 }]
      - id: unbound
        when: success && bound
        text: You are out of your restraints.
        consequences:
          - { type: condition, condition: restrained, change: -1 }
          - { type: unmark, id: bonds }
  sizesApart: &sizes-apart max(target.size - self.size, self.size - target.size) >= 2
  sizesClose: &sizes-close max(target.size - self.size, self.size - target.size) < 2
  passThrough: &pass-through
    - id: through
      when: success
      text: You may cross its space once this turn.
    - id: stopped
      when: failed
      text: You end up prone beside it, and get no second try at it this turn.
      consequences: [*prone]
  spendKit: &spend-kit { type: spend, gear: healers-kit }
  treatment: &treatment
    requires: capable
    automatic: true
    circumstances:
      - { id: noKit, label: No Healer's Kit, effect: failure, without: healers-kit }
  kitUsed: &kit-used
    id: kit
    when: "!noKit"
    text: This takes one use of a Healer's Kit.
    consequences: [*spend-kit]
  unseen: &unseen
    sure: As far as you can tell, nobody has noticed.
    unsure: As far as you can tell, nobody has noticed.
    nothing: As far as you can tell, nobody has noticed.
  samples: &samples
    sure: "You recognise it as "
    unsure: You cannot be sure what it is.

skills:
  - id: alchemy
    name: Alchemy
    description: Working with chemicals. Use Intelligence if you learned by study, or Wisdom if you learned the old ways.
    category: general
    icon: round-bottom-flask
    abilities: [int, wis]
    saveLabel: Alchemical save
    uses:
      - <<: *recall
        description: Remember what you know of alchemy's symbols, theory, reactions and products.
      - id: create-a-concoction
        name: Create a concoction
        description: Mix a concoction. Any save it calls for is against your alchemical save Difficulty.
        time: Per concoction
        followUps: *saves
      - id: identify-a-concoction
        name: Identify a concoction
        description: Work out what a written formula makes. The Difficulty is 11, plus 2 for each catalyst that it costs.
        requires: capable
        secret: true
        time: 1 minute
        inputs:
          - { id: catalysts, label: Catalyst cost, min: 0, gm: true }
        difficulty: 11 + 2 * catalysts
        answers:
          sure: "You recognise the formula as "
          unsure: You cannot be sure what the formula makes.
      - id: craft-alchemical-item-poison-or-antivenom
        name: Craft alchemical item, poison, or antivenom
        description: Make one under the game's crafting rules. You need Alchemist's Supplies.
        requires: capable
        time: Crafting time
        circumstances:
          - { id: noSupplies, label: No Alchemist's Supplies, effect: failure, without: alchemists-supplies }
      - id: identify-a-herb-poison-or-potion
        name: Identify a herb, poison, or potion
        description: Tell what a sample is by examining it.
        secret: true
        time: 1 action
        answers: *samples

  - id: athletics
    name: Athletics
    description: Climbing, jumping, running and swimming. Long effort or harsh conditions call on Constitution.
    category: general
    icon: mountain-climbing
    abilities: [str, con]
    boost: true
    uses:
      - id: climb
        name: Climb
        description: Climb at half speed, or a quarter in difficult terrain, unless you have a climbing speed. You are flat-footed meanwhile, and a miss by 5 or more is a fall.
        time: While moving
        outcomes:
          - id: climbing
            when: success
            text: You climb, and are flat-footed until you are off the surface.
            consequences: [*flat-footed]
          - id: stuck
            when: failed
            text: You lose 2 m of movement or more, and can climb no further here this turn.
          - *fall
      - id: jump
        name: Jump
        description: After a 3 m run, each point of your total carries you 30 cm along or 7.5 cm up; from standing, half that. The distance comes out of your movement, and a miss by 5 or more is a fall.
        time: While moving
        inputs:
          - { id: gap, label: Distance to clear (m), min: 0, max: 100, optional: true }
        circumstances:
          - { id: standing, label: No 3 m run-up }
          - { id: upward, label: The distance is a height }
          - { id: roughLanding, label: Landing in difficult terrain }
        difficulty: "ceil(gap / 0.3 * (upward ? 4 : 1) * (standing ? 2 : 1))"
        outcomes:
          - id: distance
            degree: success
            text: Enough for {length} m along, or {height} m up with your hands reaching {reach} m.
            values:
              length: "max(0, total) * (standing ? 0.15 : 0.3)"
              height: "max(0, total) * (standing ? 0.0375 : 0.075)"
              reach: "max(0, total) * (standing ? 0.0375 : 0.075) + 1.5 * self.height"
          - id: short
            when: failed
            text: You lose 2 m of movement or more, and cannot try this jump again this turn.
          - *fall
        followUps:
          - id: landing
            degree: success
            label: Keep your feet
            when: roughLanding
            skill: nimbleness
            difficulty: 10
            outcomes:
              - { id: upright, when: success, text: You land upright. }
              - { id: sprawled, when: failed, text: You land prone., consequences: [*prone] }
          - { id: grab-edge, label: Grab the edge, when: partial, skill: nimbleness, use: grab-edge }
      - id: run
        name: Run
        description: Keep up a run over a long stretch.
        time: While moving
      - id: swim
        name: Swim
        description: Swim at half speed, or a quarter in difficult terrain. Each hour brings a Fortitude save against exhaustion, at Difficulty 10 and then 2 higher each time; a swimming speed spares you both. On a failure the current carries you, and a miss by 5 or more puts you under.
        time: While moving
        inputs:
          - { id: hours, label: Hours swum, min: 0, max: 1000, optional: true }
          - { id: depth, label: Depth (m), min: 0, default: 0, optional: true }
        circumstances:
          - { id: swimSpeed, label: You have a swimming speed }
        outcomes:
          - id: adrift
            when: failed
            text: The current carries you, and you can swim no more this turn.
          - { id: under, when: failed && margin <= -5, text: You go under. }
        followUps:
          - id: fatigue
            label: Fortitude save against exhaustion
            when: hours >= 1 && !swimSpeed
            save: fortitude
            difficulty: "10 + 2 * (floor(hours) * (depth > 100 ? 4 : depth > 20 ? 2 : 1) - 1)"
            outcomes:
              - id: exhausted
                when: failed
                text: You gain a level of exhaustion.
                consequences: [{ type: condition, condition: exhausted }]

  - id: brawn
    name: Brawn
    description: Feats of raw strength, and wrestling.
    category: general
    icon: biceps
    abilities: [str]
    boost: true
    uses:
      - <<: *get-free
        id: break-free
        name: Break free
        description: Wrench yourself loose. Target your grappler to face its passive Brawn; restraints have a Difficulty of their own.
      - id: forcibly-open-a-door
        name: Forcibly open a door
        description: Force a door that is jammed, locked or barred. If someone is holding it, target them to face their passive Brawn.
        time: 1 action
        opposed: { skills: [brawn] }
        outcomes:
          - { id: open, when: success, text: The door gives way. }
      - id: grapple
        name: Grapple
        description: With a free hand, seize a creature in reach that is at most one size larger, against the better of its passive Brawn (+3 if larger, −3 if smaller) and Nimbleness. Letting go is free.
        time: 1 action
        pinned: true
        opposed: { skills: [brawn, nimbleness], sized: brawn, maxLarger: 1 }
        outcomes:
          - id: grappled
            when: success
            each: true
            text: Grappled.
            consequences: [{ type: condition, on: target, condition: grappled }]
          - id: drag
            when: success && target.size > self.size - 2
            each: true
            text: Dragging it halves your speed.
          - id: carry
            when: success && target.size <= self.size - 2
            each: true
            text: You can drag it at full speed.
      - id: hang-on
        name: Hang on
        description: Keep your grip while a creature or vehicle drags you along.
        time: As needed
      - id: hold-back
        name: Hold back
        description: Keep a door shut or a boulder still. Target whoever pushes against you to face their passive Brawn.
        time: 1 action
        opposed: { skills: [brawn] }
        outcomes:
          - { id: held, when: success, text: You hold it back. }
      - id: overrun
        name: Overrun
        description: Barge through a foe's space, which is difficult terrain, against its passive Brawn (+3 if larger, −3 if smaller); a failure leaves you prone. No check is needed if your sizes are two or more apart.
        requires: capable
        time: While moving
        automatic: *sizes-apart
        opposed: { skills: [brawn], sized: brawn, when: *sizes-close }
        outcomes: *pass-through
      - id: push-through
        name: Push through
        description: Force your way through a gap too small for you, if its sides can be shifted.
        time: While moving
      - id: shove
        name: Shove
        description: Push an object, or a creature in reach that is at most one size larger, 1 m back or aside. A creature resists with the better of its passive Brawn (+3 if larger, −3 if smaller) and Nimbleness.
        time: 1 action
        opposed: { skills: [brawn, nimbleness], sized: brawn, maxLarger: 1 }
        outcomes:
          - { id: pushed, when: success, each: true, text: Pushed 1 m back or aside. }
          - { id: unmoved, when: failed, each: true, text: Does not budge. }
      - id: trip
        name: Trip
        description: Topple a creature in reach that is at most one size larger, against the better of its passive Brawn and Nimbleness.
        time: 1 action
        opposed: { skills: [brawn, nimbleness], maxLarger: 1 }
        outcomes:
          - id: tripped
            when: success
            each: true
            text: Knocked prone.
            consequences: [{ type: condition, on: target, condition: prone }]

  - id: engineering
    name: Engineering
    description: Building, mending and understanding structures and machines.
    category: general
    icon: gears
    abilities: [int]
    grants: { skill: lore, label: Constructs, suggestions: [Constructs] }
    uses:
      - <<: *recall
        description: Remember how structures, mechanisms or electrics work, such as where a tunnel is weakest.
      - id: craft
        name: Craft
        description: Build arms, armor, defenses or a vehicle under the game's crafting rules.
        requires: capable
        time: Crafting time
      - id: identify-a-technological-item
        name: Identify a technological item
        description: Study a device to learn how it works. Legendary, sentient and artifact items are beyond you, and any failure means a week's wait.
        requires: capable
        time: During a rest
        inputs:
          - *item
          - id: nature
            label: What the item is
            type: choice
            gm: true
            choices:
              - { id: ordinary, label: A technological item }
              - { id: legendary, label: "Legendary, sentient or an artifact" }
        outcomes:
          - id: identified
            when: success && nature == 'ordinary'
            text: You learn what it does, how to work it, any need for attunement, and its charges.
          - { id: beyond, when: success && nature == 'legendary', text: It is beyond your power to identify. }
          - *hint
          - *wait
      - id: repair
        name: Repair
        description: Mend arms, armor, defenses or a vehicle, given the materials and the time.
        requires: capable
        time: 1+ minutes
      - id: sabotage
        name: Sabotage
        description: Rig something simple, like a saddle or a wheel, to give way after 1d4 rounds or minutes of use. Succeed by 5 or more to leave no trace.
        time: 1 action
        outcomes:
          - {
              id: rigged,
              when: success,
              text: "It works for this many rounds or minutes of use, and then breaks.",
              dice: 1d4,
            }
          - *no-trace

  - id: lore
    name: Lore
    description: Deep knowledge of one narrow subject. Use Intelligence for what you studied, or Wisdom for what you lived.
    category: general
    icon: book-cover
    abilities: [int, wis]
    subjects:
      label: Subject
      picks: 3
      suggestions:
        - Ancient civilization
        - Civilization
        - Deity
        - Legends
        - Planar
        - Aberrations
        - Animals
        - Celestials
        - Constructs
        - Demons
        - Devils
        - Dragons
        - Elementals
        - Fey
        - Giants
        - Monstrosities
        - Oozes
        - Plants
        - Undead
        - Faction
        - Genealogy
        - Guild
        - Heraldry
        - Cooking
        - Herbalism
        - Sailing
        - Warfare
    uses:
      - <<: *recall
        description: Remember something about this subject. For a creature, add half its challenge to each Difficulty. 5 tells you its type, 10 its name, 15 its traits and actions, and 20 its resistances and vulnerabilities.
        inputs:
          - { id: challenge, label: Creature's challenge, min: 0, default: target.level, optional: true, gm: true }
        difficulty: 5 + floor(challenge / 2)
        outcomes:
          - { id: type, when: success && challenge >= 0, text: You know its creature type. }
          - {
              id: name,
              when: success && total >= 10 + floor(challenge / 2),
              text: You know what it is commonly called.,
            }
          - {
              id: traits,
              when: success && total >= 15 + floor(challenge / 2),
              text: You know its notable traits and actions.,
            }
          - id: weaknesses
            when: success && total >= 20 + floor(challenge / 2)
            text: You know its resistances and vulnerabilities.

  - id: medicine
    name: Medicine
    description: Knowing the body and healing it. Use Wisdom for experience, or Intelligence for book learning.
    category: general
    icon: medical-pack
    abilities: [wis, int]
    uses:
      - <<: *recall
        description: Remember what you know of sickness, poison, injury and forensics.
      - id: diagnose-illness
        name: Diagnose illness
        description: Examine a patient to tell what ails them.
        requires: capable
        secret: true
        time: 1 minute
        answers:
          sure: "The symptoms point to "
          unsure: The symptoms could mean several things.
      - id: determine-cause-of-death
        name: Determine cause of death
        description: Examine a body to tell what killed it. An hour's autopsy gives advantage.
        requires: capable
        secret: true
        time: 1+ minutes
        circumstances:
          - { id: autopsy, label: Full autopsy (1 hour), effect: advantage }
        answers:
          sure: "You put the death down to "
          unsure: The body does not tell you clearly how it died.
      - id: stabilize
        name: Stabilize
        description: Give first aid to the dying, at Difficulty 15. Spend a use of a Healer's Kit, or a Bloodblock, for advantage.
        time: 1 action
        difficulties: [{ value: 15 }]
        circumstances:
          - { id: kit, label: Spend a Healer's Kit use, effect: advantage, with: healers-kit }
          - { id: bloodblock, label: Spend a Bloodblock, effect: advantage, with: bloodblock }
        outcomes:
          - id: stable
            when: success
            text: The patient is stable.
            consequences:
              - { type: condition, on: target, condition: dying, change: -1 }
              - { type: condition, on: target, condition: stable }
          - { <<: *kit-used, when: kit, automatic: true }
          - id: bloodblock
            when: bloodblock
            text: This takes one Bloodblock.
            automatic: true
            consequences: [{ type: spend, gear: bloodblock }]
      - id: staunch-bleeding
        name: Staunch bleeding
        description: Bind a wound, against 11 plus its level of bleeding. Success takes off 3 levels, and a miss by 1 to 4 takes off one.
        requires: capable
        time: 1 action
        inputs:
          - { id: bleeding, label: Bleeding level, min: 0, default: "target.bleeding ? target.bleeding : null" }
        difficulty: 11 + bleeding
        outcomes:
          - id: staunched
            when: success
            text: Bleeding drops by {levels}.
            values: { levels: "min(3, bleeding)" }
            consequences: [{ type: condition, on: target, condition: bleeding, change: -3 }]
          - id: slowed
            when: failed && margin > -5
            text: Bleeding drops by 1.
            consequences: [{ type: condition, on: target, condition: bleeding, change: -1 }]
      - <<: *treatment
        id: treat-disease
        name: Treat disease
        description: Nurse a sick patient with one use of a Healer's Kit, giving advantage on Fortitude saves against disease for those 8 hours. No roll, unless the GM asks.
        time: 8+ hours
        outcomes:
          - id: treated
            when: success
            text: For 8 hours, the patient's Fortitude saves against disease have advantage.
            consequences:
              - type: mark
                on: target
                id: treatedDisease
                label: Treated for disease
                seconds: 28800
                gives: { selector: save.fortitude, kind: advantage, offered: true }
          - *kit-used
      - <<: *treatment
        id: treat-poison
        name: Treat poison
        description: Slow a poison with one use of a Healer's Kit, giving advantage on Fortitude saves against poison for an hour. No roll, unless the GM asks.
        time: 10+ minutes
        outcomes:
          - id: treated
            when: success
            text: For an hour, the patient's Fortitude saves against poison have advantage.
            consequences:
              - type: mark
                on: target
                id: treatedPoison
                label: Treated for poison
                seconds: 3600
                gives: { selector: save.fortitude, kind: advantage, offered: true }
          - *kit-used
      - <<: *treatment
        id: treat-wounds
        name: Treat wounds
        description: Dress a resting patient's wounds with one use of a Healer's Kit. If the rest heals them, they regain extra health equal to their level. No roll, unless the GM asks.
        time: 10+ minutes
        outcomes:
          - id: treated
            when: success
            text: A rest that heals the patient now restores extra health equal to their level.
            consequences:
              - type: mark
                on: target
                id: treatedWounds
                label: Wounds treated
                value: max(1, floor(target.level))
                heals: true
          - *kit-used

  - id: nimbleness
    name: Nimbleness
    description: Quick reactions, a supple body and sure feet.
    category: general
    icon: acrobatic
    abilities: [dex]
    boost: true
    uses:
      - id: balance
        name: Balance
        description: Keep your feet on ice, a rope, a pitching deck or the like. You are flat-footed meanwhile.
        time: Move or reaction
        reaction: true
        outcomes:
          - { id: balancing, text: Balancing leaves you flat-footed., consequences: [*flat-footed] }
      - <<: *get-free
        id: escape
        name: Escape
        description: Wriggle loose. Target your grappler to face its passive Brawn; restraints have a Difficulty of their own.
      - id: grab-edge
        name: Grab edge
        description: Catch hold as you go over an edge. Hanging there leaves you flat-footed.
        requires: capable
        time: Reaction
        reaction: true
        outcomes:
          - id: caught
            when: success
            text: You catch hold and hang there, flat-footed.
            consequences: [*flat-footed]
      - id: smother-flame
        name: Smother flame
        description: "Put yourself out, against 11 plus your level of burning: success takes off 3 levels, and a miss by 1 to 4 takes off one. Rolling on the ground gives advantage."
        time: 1 action
        inputs:
          - { id: burning, label: Burning level, min: 0, default: "self.burning ? self.burning : null" }
        circumstances:
          - { id: rolling, label: Drop prone and roll (2 m of movement), effect: advantage }
        difficulty: 11 + burning
        outcomes:
          - &smothered
            id: smothered
            when: success
            text: Burning drops by {levels}.
            values: { levels: "min(3, burning)" }
            consequences: [{ type: condition, condition: burning, change: -3 }]
          - &dampened
            id: dampened
            when: failed && margin > -5
            text: Burning drops by 1.
            consequences: [{ type: condition, condition: burning, change: -1 }]
          - id: rolled
            when: rolling
            text: Rolling leaves you prone and takes 2 m of movement.
            consequences: [*prone]
      - id: soften-fall
        name: Soften fall
        description: A fall counts as 1 m shorter for each point of your total. If it still hurts you, you land prone.
        requires: capable
        time: Reaction
        reaction: true
        inputs:
          - { id: fall, label: Distance fallen (m), min: 0, optional: true }
        outcomes:
          - id: softened
            degree: success
            text: The fall counts as {distance} m shorter.
            values: { distance: "max(0, total)" }
          - { id: unhurt, when: "fall <= max(0, total)", degree: success, text: You land unhurt. }
          - id: remainder
            degree: success
            when: fall > max(0, total)
            text: That leaves {distance} m. If it hurts you, you land prone.
            values: { distance: "fall - max(0, total)" }
            consequences: [*prone]
          - id: unsoftened
            when: failed
            degree: failure
            text: The fall counts in full. If it hurts you, you land prone.
            consequences: [*prone]
      - id: squeeze
        name: Squeeze
        description: Worm through a gap that is too small for you.
        time: While moving
      - id: tumble
        name: Tumble
        description: Duck through a foe's space, which is difficult terrain, against its passive Nimbleness; a failure leaves you prone. No check is needed if your sizes are two or more apart.
        requires: capable
        time: While moving
        automatic: *sizes-apart
        opposed: { skills: [nimbleness], when: *sizes-close }
        outcomes: *pass-through
      - id: vehicles
        name: Vehicles
        description: Keep a boat, wagon or other vehicle under control.
        time: 1 action

  - id: perception
    name: Perception
    description: Your senses. Use Wisdom to notice things, or Intelligence to reason from clues.
    category: general
    icon: semi-closed-eye
    abilities: [wis, int]
    uses:
      - id: notice-creatures-and-details
        name: Notice creatures and details
        description: See, hear or otherwise sense what is easily missed, like voices behind a door or an ambush ahead.
        time: As needed
        answers:
          sure: "You notice "
          unsure: Something catches your attention, but you cannot place it.
          nothing: You notice nothing out of the ordinary.
      - id: search
        name: Search
        description: "Hunt for something hidden, or through old writings: an action covers a small area, and a minute covers a room. You find a hiding creature by meeting its passive Stealth."
        secret: true
        time: 1+ actions
        pinned: true
        opposed: { skills: [stealth], observers: without-target, any: true }
        searches: { skills: [stealth] }
        outcomes:
          - id: found
            when: success
            each: true
            text: Found.
            consequences: [{ type: condition, on: target, condition: hidden, change: -1 }]
        answers:
          sure: "You find "
          unsure: Something here seems off, but you cannot pin it down.
          nothing: You find nothing.

  - id: sleight-of-hand
    name: Sleight of hand
    description: Deft fingers for locks, traps, ropes and pockets. Use Intelligence to work out a mechanism.
    category: general
    icon: lockpicks
    abilities: [dex, int]
    boost: true
    uses:
      - id: arm-a-trap-or-device
        name: Arm a trap or device
        description: Set a trap or device. A miss by 5 or more sets it off.
        time: 1 action
        outcomes:
          - { id: armed, when: success, text: It is armed. }
          - *triggered
      - id: create-a-forgery
        name: Create a forgery
        description: Fake a document against its examiner's passive Perception, or target a forger to test one against the total of their last forgery. Forging takes a Forgery Kit, the right materials and sight of a similar document; a signature needs an autograph, and a whole text in someone's hand a longer sample.
        requires: capable
        secret: true
        time: 1+ minutes
        inputs:
          - {
              id: forgerTotal,
              label: "Forger's total, if detecting",
              default: target.forgery,
              optional: true,
              gm: true,
            }
        circumstances:
          - { id: detecting, label: "Detecting a forgery, not making one" }
          - {
              id: noKit,
              label: Forging without a Forgery Kit,
              effect: failure,
              without: forgery-kit,
              default: "!detecting",
            }
        difficulty: "detecting ? forgerTotal : null"
        opposed: { skills: [perception], when: "!detecting" }
        outcomes:
          - id: quality
            degree: any
            when: "!detecting && !noKit"
            text: Anyone who studies it closely rolls against Difficulty {difficulty}.
            values: { difficulty: total }
            consequences: [{ type: mark, id: forgery, label: Last forgery, value: total }]
          - { id: accepted, when: success && !detecting, each: true, text: Taken as genuine. }
          - { id: exposed, when: failed && !partial && !detecting, each: true, text: Seen to be forged. }
          - { id: doubted, when: partial && !detecting, each: true, text: Raises doubts. }
          - { id: detected, when: success && detecting, text: You can tell whether it is forged. }
        answers:
          sure: "To your eye, the document looks "
          unsure: You cannot tell whether the document would stand up to scrutiny.
      - id: disable-a-trap-or-device
        name: Disable a trap or device
        description: "Make a trap or device safe: a miss by 5 or more sets it off, and a success by 5 or more leaves no trace. Without Trap Disarming Tools you have disadvantage and need two actions."
        time: 1 action
        circumstances:
          - { id: improvised, label: Improvised tools, effect: disadvantage, without: trap-tools }
        outcomes:
          - { id: disabled, when: success, text: It is disabled. }
          - *no-trace
          - { id: retry, when: failed && margin > -5, text: "It is still armed, and you may try again." }
          - *triggered
          - *slow-work
      - id: open-a-lock
        name: Open a lock
        description: "Pick a lock: a miss by 5 or more breaks it, and a success by 5 or more leaves no trace. Without Lock Picks you have disadvantage and need two actions."
        time: 1 action
        circumstances:
          - { id: improvised, label: Improvised tools, effect: disadvantage, without: lock-picks }
        outcomes:
          - { id: open, when: success, text: The lock opens. }
          - *no-trace
          - { id: retry, when: failed && margin > -5, text: "It is still locked, and you may try again." }
          - {
              id: broken,
              when: failed && margin <= -5,
              obstacle: broken,
              text: The lock breaks. It stays shut and cannot be picked.,
            }
          - *slow-work
      - id: pilfer-or-plant-an-object
        name: Pilfer or plant an object
        description: Meet your victim's passive Perception to lift or plant the object; anyone whose passive you miss sees you try. It always fails against someone who is fighting, or on guard and aware of you.
        time: 1 action
        circumstances:
          - id: onGuard
            label: The victim is fighting, or on guard and aware of you
            effect: failure
            default: target.fighting
        opposed: { skills: [perception], observers: always }
        outcomes:
          - { id: done, when: success, text: The object changes hands. }
          - { id: unnoticed, when: success, each: true, text: Sees nothing. }
          - { id: noticed, when: failed, each: true, text: Notices the attempt. }
      - id: secure-a-prisoner
        name: Secure a prisoner
        description: Tie someone up. Your total becomes the Difficulty to Break free or Escape.
        time: 1 action
        outcomes:
          - id: secured
            degree: success
            text: Getting out of these bonds is Difficulty {difficulty}.
            values: { difficulty: total }
            consequences:
              - { type: condition, on: target, condition: restrained }
              - { type: mark, on: target, id: bonds, label: Tied up, value: total, during: restrained }
      - id: smother-flame
        name: Smother flame
        description: "Put out a creature or object, against 11 plus its level of burning: success takes off 3 levels, and a miss by 1 to 4 takes off one. Anything bigger than you gives disadvantage."
        time: 1 action
        inputs:
          - { id: burning, label: Burning level, min: 0, default: "target.burning ? target.burning : null" }
        circumstances:
          - { id: larger, label: It is larger than you, effect: disadvantage, default: target.size > self.size }
        difficulty: 11 + burning
        outcomes:
          - <<: *smothered
            consequences: [{ type: condition, on: target, condition: burning, change: -3 }]
          - <<: *dampened
            consequences: [{ type: condition, on: target, condition: burning, change: -1 }]

  - id: stealth
    name: Stealth
    description: Going unnoticed. Use Dexterity to sneak, or Charisma to look as if you belong.
    category: general
    icon: hooded-figure
    abilities: [dex, cha]
    boost: true
    always: { sneaks: true }
    uses:
      - id: avoid-notice
        name: Avoid notice
        description: Hide, sneak or blend in, against the passive Perception of each observer; a searcher rolls against your passive Stealth instead. To hide you must not be clearly seen, as with three-quarters cover or heavy obscurement.
        secret: true
        time: 1 action
        pinned: true
        opposed: { skills: [perception], observers: without-target }
        sneaks: true
        outcomes:
          - id: hidden
            when: success
            text: You are hidden.
            consequences: [{ type: condition, condition: hidden }]
          - id: revealed
            when: failed && !partial && self.hidden
            text: You are no longer hidden.
            consequences: [{ type: condition, condition: hidden, change: -1 }]
          - { id: unaware, when: success, each: true, text: Unaware of you. }
          - { id: alerted, when: partial, each: true, text: Senses someone is there. }
          - { id: noticed, when: failed && !partial, each: true, text: Notices you. }
          - id: invisible
            when: self.invisible
            text: While you are invisible, finding you is Difficulty {difficulty}, your passive Stealth.
            values: { difficulty: passive }
        answers: *unseen
      - id: conceal-an-object
        name: Conceal an object
        description: Stow something small on you or nearby, against the passive Perception of each observer. A searcher rolls against your passive Stealth instead.
        secret: true
        time: 1 action
        opposed: { skills: [perception], observers: without-target }
        outcomes:
          - { id: overlooked, when: success, each: true, text: Overlooks it. }
          - { id: suspected, when: partial, each: true, text: Suspects something. }
          - { id: spotted, when: failed && !partial, each: true, text: Spots it. }
        answers: *unseen

  - id: streetwise
    name: Streetwise
    description: Getting by in the rough parts of town.
    category: general
    icon: village
    abilities: [cha]
    uses:
      - id: gather-information
        name: Gather information
        description: Ask around a settlement for news, who matters, where things can be had, and which streets to avoid.
        secret: true
        time: 10+ minutes
        answers:
          sure: "Word on the street is that "
          unsure: You hear only rumours, and they do not agree.
      - id: locate-a-fence
        name: Locate a fence
        description: Find someone who deals in illegal goods or services.
        time: 10+ minutes
      - id: track-and-hunt
        name: Track and hunt
        description: Follow a trail or run down quarry in a town.
        time: 1 action

  - id: wilderness
    name: Wilderness
    description: Knowing nature, and living off it.
    category: general
    icon: pine-tree
    abilities: [wis]
    grants: { skill: lore, label: Animals or plants, suggestions: [Animals, Plants] }
    uses:
      - <<: *recall
        description: Remember what you know of animals, plants, terrain and weather.
      - id: determine-cardinal-direction
        name: Determine cardinal direction
        description: Get your bearings, on land or at sea.
        secret: true
        time: 1+ actions
        answers:
          sure: "You reckon that you are heading "
          unsure: You cannot get your bearings.
      - id: estimate-the-time-of-day-or-season-of-the-year
        name: Estimate the hour or season
        description: Read the hour or the season from the sky and from living things.
        secret: true
        time: 1+ actions
        answers:
          sure: "You reckon that it is "
          unsure: The signs are too mixed to say.
      - id: avoid-natural-hazards
        name: Avoid natural hazards
        description: Lead your party safely past quicksand, ice and other dangers of the wild.
        time: While travelling
      - id: handle-animal
        name: Handle animal
        description: Soothe a tame animal, steady a mount, or read what a beast means to do.
        time: 1+ actions
      - id: identify-a-plant-or-herb
        name: Identify a plant or herb
        description: Tell what a plant is by examining it.
        secret: true
        time: 1 action
        answers: *samples
      - id: predict-the-weather
        name: Predict the weather
        description: Read the sky for what is coming.
        secret: true
        time: 1+ actions
        answers:
          sure: "The sky promises "
          unsure: The weather could go either way.
      - id: forage-for-food-and-water
        name: Forage for food and water
        description: Gather provisions on the march, at no more than a normal pace. The poorer the land, the higher the Difficulty.
        time: While travelling
        difficulties:
          - { value: 10, label: Plenty of food and water }
          - { value: 15, label: Limited food and water }
          - { value: 20, label: Almost no food or water }
        outcomes:
          - { id: provisions, when: success, text: You find food and water. }
      - id: track-and-hunt
        name: Track and hunt
        description: Follow a trail, stalk game, or read the signs of what lives nearby.
        time: 1 action
