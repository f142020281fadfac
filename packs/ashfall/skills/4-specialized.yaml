shared:
  thrown: &thrown
    - id: thrown
      when: failed
      text: You are thrown about, and take damage.
      dice: 1d6
      consequences: [{ type: damage, on: self }]
  shot: &shot
    - { id: hit, when: success, each: true, text: "A hit, for the weapon module's damage." }
    - { id: miss, when: failed, each: true, text: A miss. }
    - id: revealed
      when: self.hidden
      text: Attacking gives away where you are hiding.
      consequences: [{ type: condition, condition: hidden, change: -1 }]
  noSupplies: &no-supplies { id: noSupplies, label: No repair supplies, effect: failure, without: repair-supplies }

skills:
  - id: piloting
    name: Piloting
    description: Driving, flying and riding, as a crew's Pilot. Use Agility to react, or Intellect to calculate.
    category: specialized
    icon: steering-wheel
    abilities: [agi, int]
    always:
      untrainedUpTo: 14
      circumstances:
        - { id: military, label: A military vehicle, requires: proficient }
    unlocks:
      - {
          id: combat-pilot,
          rank: proficient,
          text: "Military vehicles, Combat Maneuvers and Difficulties of 15 or more are open to you.",
        }
      - { id: better-evasion, rank: expert, text: Your Evasive Action adds 3 to Defense Value. }
      - {
          id: drive-and-fight,
          rank: expert,
          text: You can maneuver and attack in one turn at no penalty.,
          uses: [combat-maneuver],
        }
      - { id: quick-reflexes, rank: expert, text: You have advantage on Emergency Stop/Start. }
    focuses:
      - { id: ground-vehicles, name: Ground Vehicles, description: Anything that you drive on land. }
      - { id: aircraft, name: Aircraft, description: Anything that you fly. }
      - { id: mounts, name: Mounts, description: Any animal that you ride., uses: [mount-combat] }
    uses:
      - id: drive-ride
        name: Drive/Ride
        description: Keep a vehicle or a mount in hand when the going is bad. Everyday travel takes no check, and the untrained stop short of Difficulty 15.
        time: While travelling
        difficulties:
          - { value: 12, label: Bad road or skittish mount }
          - { value: 15, label: Off the road or damaged }
          - { value: 18, label: Fast chase or hostile ground }
          - { value: 22, label: "Sandstorm, ice or driving blind" }
        outcomes:
          - { id: plain-success, when: success, text: You keep it in hand. }
          - { id: plain-failure, when: failed, text: "It gets away from you, and the GM says what that costs." }
      - id: combat-maneuver
        name: Combat Maneuver
        description: Throw a vehicle or a mount about in a fight. Fail, and it veers 1d4 × 10 ft, while everyone aboard makes a Reflex save at Difficulty 14 to avoid 1d6 damage.
        requires: proficient
        time: 1 action
        difficulties:
          - { value: 15, label: Ram }
          - { value: 18, label: Bootleg turn or spin }
          - { value: 20, label: Narrow gap at speed }
          - { value: 24, label: Between two vehicles flat out }
        outcomes:
          - { id: done, when: success, text: You pull it off. }
          - {
              id: veer,
              when: failed,
              text: "You lose control, and veer this many feet in a random direction.",
              dice: 1d4 * 10,
            }
        followUps:
          - { id: pilot, label: Pilot's Reflex save, when: failed, save: reflex, difficulty: 14, outcomes: *thrown }
          - {
              id: crew,
              label: Crew's Reflex save,
              when: failed,
              on: target,
              save: reflex,
              difficulty: 14,
              outcomes: *thrown,
            }
      - id: evasive-action
        name: Evasive Action
        description: Weave to spoil the enemy's aim, in a round when the vehicle has moved. It gains 2 Defense Value, or 3 from an Expert, until your next turn begins.
        requires: proficient
        time: 1 action
        difficulties: [{ value: 15 }]
        circumstances:
          - { id: stationary, label: The vehicle has not moved this round, effect: failure }
        outcomes:
          - id: evading
            when: success
            text: The vehicle has +{bonus} Defense Value until your next turn begins.
            values: { bonus: "rank >= 2 ? 3 : 2" }
          - { id: plain-failure, when: failed, text: The vehicle is no harder to hit. }
      - id: emergency-stop-start
        name: Emergency Stop/Start
        description: Brake or get going in a split second. A crash does 2d6 for each size class of what you hit.
        time: Reaction
        reaction: true
        difficulties:
          - { value: 12, label: Controlled stop }
          - { value: 16, label: Dead stop with no damage }
          - { value: 20, label: Cold engine to moving }
        inputs:
          - { id: obstacle, label: Obstacle's size class, min: 1, max: 20, default: 1, optional: true }
        circumstances:
          - { id: reflexes, label: Piloting Expertise, effect: advantage, fixed: true, default: rank >= 2 }
        outcomes:
          - { id: plain-success, when: success, text: You manage it in time. }
          - id: collision
            when: failed
            text: If you crash, the vehicle takes this much damage.
            values: { count: 2 * obstacle }
            dice: "{count}d6"
      - id: mount-combat
        name: Mount Combat
        description: Manage your mount while you attack from it. One trained for war makes the Difficulty 7.
        time: While attacking
        difficulties: [{ value: 12 }]
        circumstances:
          - { id: warMount, label: Trained war mount }
        difficulty: "warMount ? chosen - 5 : chosen"
        outcomes:
          - { id: both, when: success, text: You attack and stay in control. }
          - { id: either, when: failed, text: "You can attack or stay in control, but not both." }
      - id: docking-landing
        name: Docking/Landing
        description: Set a vehicle exactly in its place. Miss by 5 or more and you crash it.
        time: As needed
        difficulties:
          - { value: 10, label: Ordinary dock }
          - { value: 15, label: Cramped or damaged berth }
          - { value: 20, label: Forced landing on bad ground }
        outcomes:
          - { id: docked, when: success, text: You bring it in cleanly. }
          - { id: plain-failure, when: failed, text: You miss your mark. }
          - { id: collision, when: failed && margin <= -5, text: "You crash, and the vehicle takes collision damage." }

  - id: navigation
    name: Navigation
    description: Finding the way on foot or as a crew's Navigator. Use Wisdom for instinct, or Intellect for reckoning.
    category: specialized
    icon: compass
    abilities: [wis, int]
    unlocks:
      - {
          id: pathfinder,
          rank: proficient,
          text: "You can Detect Hazards, and Plot a Route through strange or dangerous land.",
        }
      - { id: short-cuts, rank: expert, text: A route that you plot takes a quarter less time. }
      - { id: enemy-positions, rank: expert, text: Detect Hazard also places enemy vehicles in a fight. }
      - {
          id: quick-calls,
          rank: expert,
          text: Coordinate Movement takes you only a bonus action.,
          uses: [coordinate-movement],
        }
    focuses:
      - { id: overland-pathfinder, name: Overland Pathfinder, description: Routes through the wilds. }
      - id: signal-specialist
        name: Signal Specialist
        description: Signals, radios and electronic navigation.
        uses: [signal-interception]
      - { id: urban-navigator, name: Urban Navigator, description: "Routes through towns, ruins and tunnels." }
    uses:
      - id: plot-route
        name: Plot Route
        description: Choose the party's way. The untrained must know the region. A failure costs 1d4 hours, and a miss by 5 or more runs you into trouble.
        time: Before travelling
        untrainedUpTo: 12
        difficulties:
          - { value: 12, label: Known region }
          - { value: 16, label: Unmapped or full of hazards }
          - { value: 20, label: Patrolled or perilous }
          - { value: 24, label: "Shifting storms, fallout or anomalies" }
        outcomes:
          - { id: on-course, when: success, text: "You find the safest or the quickest way, and hold to it." }
          - { id: faster, when: success && rank >= 2, text: The journey takes 25% less time. }
          - { id: delayed, when: failed, text: The journey takes this many more hours., dice: 1d4, elapses: hour }
          - { id: hazard, when: failed && margin <= -5, text: You lead the party into a hazard. }
      - id: detect-hazard
        name: Detect Hazard
        description: Watch the ground ahead of a vehicle. Target the Pilot to give them advantage in steering clear.
        requires: proficient
        time: 1 action
        discreet: true
        difficulties:
          - { value: 12, label: Cliff or debris }
          - { value: 16, label: "Mines, thin ice or a hot spot" }
          - { value: 20, label: Camouflaged }
        answers: { sure: "Ahead you see ", unsure: You cannot make out what lies ahead., nothing: The way looks clear. }
        outcomes:
          - id: warned
            when: success
            text: The Pilot's next maneuver to avoid it has advantage.
            consequences:
              - type: mark
                on: target
                id: warned
                label: Hazard called out
                ends: encounter
                gives: { selector: skill.piloting, kind: advantage, times: 1 }
          - { id: enemies, when: success && rank >= 2, text: You also get a rough range and bearing on enemy vehicles. }
          - { id: plain-failure, when: failed, text: You make out no hazard. }
      - id: optimal-approach
        name: Optimal Approach
        description: Study a place or its map for the way in that is least likely to be seen. The party adds 2 to Stealth on the way, or you learn its blind spots.
        time: 10 minutes
        difficulties:
          - { value: 14, label: Open ground }
          - { value: 18, label: Streets or broken ground }
          - { value: 22, label: Fortified }
        outcomes:
          - id: approach
            when: success
            text: Each of the party adds 2 to Stealth on the way in, or else you learn the place's blind spots.
            consequences:
              - type: mark
                on: party
                id: approach
                label: Optimal Approach
                value: 2
                ends: short
                gives: { selector: skill.stealth, kind: bonus, times: 1 }
          - { id: plain-failure, when: failed, text: You see no better way in. }
      - id: track-by-landmarks
        name: Track by Landmarks
        description: Steer by the land and the sky, with no instruments. Following a trail is Survival.
        time: While travelling
        difficulties:
          - { value: 10, label: Clear day and good landmarks }
          - { value: 15, label: Overcast or featureless }
          - { value: 20, label: "Night, underground or alien" }
        outcomes:
          - { id: plain-success, when: success, text: You keep your bearings. }
          - { id: plain-failure, when: failed, text: You lose your bearings. }
      - id: coordinate-movement
        name: Coordinate Movement
        description: Call the turns in a vehicle fight. Target the Pilot, who must be able to hear you, to add 2 to one Piloting check of theirs this round.
        time: 1 action
        difficulties: [{ value: 14 }]
        outcomes:
          - id: coordinated
            when: success
            text: The Pilot adds 2 to one Piloting check before the round ends.
            consequences:
              - type: mark
                on: target
                id: coordinated
                label: Coordinate Movement
                value: 2
                seconds: 6
                ends: encounter
                gives: { selector: skill.piloting, kind: bonus, times: 1 }
          - { id: plain-failure, when: failed, text: Your calls do not help the Pilot. }
      - id: signal-interception
        name: Signal Interception
        description: Sweep the airwaves for traffic, patrols and calls for help. Most sets reach 5 to 50 miles.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 12, label: In the clear }
          - { value: 16, label: Encrypted or weak }
          - { value: 20, label: Military frequency hopping }
        answers: { sure: "You pick up ", unsure: You catch only fragments., nothing: You hear only static. }
        outcomes:
          - { id: plain-success, when: success, text: You pick up whatever is on the air. }
          - { id: plain-failure, when: failed, text: You hear only static. }

  - id: weapon-systems
    name: Weapon Systems
    description: Turrets and mounted guns, as a crew's Gunner; not weapons that you carry. Use Intellect to compute a shot, or Wisdom to feel it.
    category: specialized
    icon: turret
    abilities: [int, wis]
    saveLabel: Suppressive Fire save
    unlocks:
      - id: gunner
        rank: proficient
        text: You add your proficiency bonus to mounted attacks. Aimed Shot, Suppressive Fire and Point Defense are open to you.
      - { id: better-lock, rank: expert, text: "Your Target Lock adds 3, and survives 1 round out of sight." }
      - { id: wide-suppression, rank: expert, text: Your Suppressive Fire covers a 20-ft square. }
    focuses:
      - {
          id: gunnery,
          name: Gunnery,
          description: Mounted attacks and targeting.,
          uses: [fire-mounted-weapon, aimed-shot],
        }
      - {
          id: point-defense,
          name: Point Defense,
          description: "Intercepting shots, and firing on people on foot.",
          uses: [point-defense],
        }
      - { id: artillery, name: Artillery, description: Indirect fire. }
    uses:
      - id: fire-mounted-weapon
        name: Fire Mounted Weapon
        description: Shoot a vehicle's weapon against the target's Defense Value. Its module gives the range and damage, and Expertise adds no more than proficiency.
        time: 1 action
        pinned: true
        plainRank: true
        opposed: {}
        outcomes: *shot
      - id: aimed-shot
        name: Aimed Shot
        description: Take your time over a mounted attack, for advantage. The vehicle must not have maneuvered this round.
        requires: proficient
        time: 2 actions
        plainRank: true
        opposed: {}
        circumstances:
          - { id: aimed, label: Careful aim, effect: advantage, fixed: true, default: true }
          - { id: maneuvered, label: The vehicle maneuvered this round, effect: failure }
        outcomes: *shot
      - id: suppressive-fire
        name: Suppressive Fire
        description: Hose a 15-ft square until your next turn, for three times the ammunition. Whoever enters it or begins a turn there takes half of the weapon's damage, unless they make a Reflex save against 8 + your ability modifier + your proficiency bonus.
        requires: proficient
        time: 1 action
        plainRank: true
        automatic: true
        outcomes:
          - id: suppressed
            degree: success
            text: Whoever enters the {feet}-ft square, or begins a turn in it, makes a Reflex save at Difficulty {save}.
            values: { feet: "rank >= 2 ? 20 : 15", save: saveDifficulty }
        followUps:
          - id: reflex
            degree: success
            label: Reflex save
            on: target
            save: reflex
            difficulty: saveDifficulty
            outcomes:
              - { id: caught, when: failed, text: You take half of the weapon's damage. }
      - id: target-lock
        name: Target Lock
        description: Paint a target, so that your next Fire Mounted Weapon at it adds 2, or 3 as an Expert. You lose the lock if it gets out of sight or you paint another.
        time: 1 action
        automatic: true
        outcomes:
          - id: locked
            degree: success
            text: Your next shot at it adds {bonus}.
            values: { bonus: "rank >= 2 ? 3 : 2" }
            automatic: true
            consequences:
              - type: mark
                id: targetLock
                label: Target Lock
                value: "rank >= 2 ? 3 : 2"
                ends: encounter
                gives: { selector: use.weapon-systems.fire-mounted-weapon, kind: bonus, times: 1, aimed: true }
          - { id: grace, when: rank >= 2, degree: success, text: The lock survives 1 round out of sight. }
      - id: point-defense
        name: Point Defense
        description: Knock a missile, shell or grenade out of the air. The vehicle needs a point defense system.
        requires: proficient
        time: Reaction
        reaction: true
        difficulties:
          - { value: 16, label: Slow shot or one missile }
          - { value: 20, label: Fast shot or a salvo }
          - { value: 24, label: Energy beam or hypervelocity }
        outcomes:
          - { id: intercepted, when: success, text: The attack comes to nothing. }
          - { id: missed, when: failed, text: The attack gets through. }
      - id: turret-override
        name: Turret Override
        description: Take over a turret that aims itself. You must be at it, or have got in by Hacking.
        time: As needed
        difficulties:
          - { value: 12, label: Friendly }
          - { value: 16, label: Neutral }
          - { value: 20, label: Hostile and secured }
        outcomes:
          - { id: controlled, when: success, text: The turret is yours. }
          - { id: plain-failure, when: failed, text: The turret does not answer to you. }

  - id: engineering
    name: Engineering
    description: Keeping vehicles and heavy machinery going under strain, as a crew's Engineer. Everyday gear is Technology.
    category: specialized
    icon: auto-repair
    abilities: [int]
    unlocks:
      - {
          id: mechanic,
          rank: proficient,
          text: "Damage Control, Emergency Repair and Field Modification are open to you.",
        }
      - { id: better-control, rank: expert, text: Your Damage Control mends a system by two steps. }
      - { id: better-repair, rank: expert, text: Your Emergency Repair restores 1d10 more. }
      - { id: second-overclock, rank: expert, text: You get two Overclocks between short rests. }
    focuses:
      - {
          id: structural-engineer,
          name: Structural Engineer,
          description: Putting structures up and bringing them down.,
        }
      - { id: electrical-systems, name: Electrical Systems, description: Power and wiring. }
      - {
          id: mechanical-systems,
          name: Mechanical Systems,
          description: Engines and moving parts.,
          uses: [overclock-engine],
        }
    uses:
      - id: damage-control
        name: Damage Control
        description: Bring a vehicle's system one step back towards Operational mid-fight. Each try takes a unit of repair supplies.
        requires: proficient
        time: 1 action
        difficulties:
          - { value: 14, label: Stressed }
          - { value: 18, label: Damaged }
          - { value: 22, label: Disabled }
        circumstances: [*no-supplies]
        outcomes:
          - id: restored
            when: success
            text: "Steps regained towards Operational: {steps}."
            values: { steps: "rank >= 2 ? 2 : 1" }
          - { id: plain-failure, when: failed, text: The system is no better. }
          - id: supplies
            when: "!noSupplies"
            text: This takes 1 unit of repair supplies.
            consequences: [{ type: spend, gear: repair-supplies }]
      - id: reroute-power
        name: Reroute Power
        description: Starve one system to feed another, for 10 ft of speed, one more weapon damage die or 1 Defense Value. One reroute holds at a time, until you change it or the fight is over.
        time: Bonus action
        automatic: true
        inputs:
          - id: boosted
            label: Send power to
            type: choice
            choices:
              - { id: speed, label: Speed }
              - { id: weapons, label: Weapons }
              - { id: defense, label: Defense }
        outcomes:
          - {
              id: speed,
              when: boosted == 'speed',
              degree: success,
              text: "The vehicle is 10 ft faster, on power from its weapons.",
            }
          - {
              id: weapons,
              when: boosted == 'weapons',
              degree: success,
              text: "Its weapons roll one more damage die, on power from the engine.",
            }
          - {
              id: defense,
              when: boosted == 'defense',
              degree: success,
              text: "The vehicle has +1 Defense Value, on power from the engine.",
            }
      - id: emergency-repair
        name: Emergency Repair
        description: Patch a vehicle for 2d10 + your Intellect in a lull or just after a fight, with 2 units of repair supplies. Each vehicle gets one try between short rests.
        requires: proficient
        time: 3 actions
        difficulties: [{ value: 16 }]
        inputs:
          - { id: vehicle, label: Which vehicle, type: text, optional: true }
        circumstances: [*no-supplies]
        limit: { label: Had an Emergency Repair, about: vehicle, ends: short, when: "!noSupplies" }
        outcomes:
          - id: repaired
            when: success
            text: The vehicle regains this much health.
            values: { count: "rank >= 2 ? 3 : 2", int: self.int }
            dice: "{count}d10 + {int}"
          - { id: plain-failure, when: failed, text: The vehicle regains no health. }
          - id: supplies
            when: "!noSupplies"
            text: This takes 2 units of repair supplies.
            consequences: [{ type: spend, gear: repair-supplies, uses: 2 }]
      - id: overclock-engine
        name: Overclock Engine
        description: Double a vehicle's speed for 1 round. If you then fail the check, its engine is one step more damaged. You get one between short rests, or two as an Expert.
        time: 1 action
        difficulties: [{ value: 14 }]
        limit: { label: Overclocked an engine, ends: short, times: "rank >= 2 ? 2 : 1" }
        outcomes:
          - { id: doubled, degree: any, text: The vehicle goes twice as fast for 1 round. }
          - { id: plain-success, when: success, text: The engine takes no harm. }
          - { id: stressed, when: failed, text: "Afterwards the engine is one step worse, so a sound one is Stressed." }
      - id: field-modification
        name: Field Modification
        description: Fit or pull a vehicle's module with no workshop. An Expert needs half the time.
        requires: proficient
        time: 1 hour
        difficulties:
          - { value: 14, label: Utility module }
          - { value: 18, label: Weapon or armor }
          - { value: 22, label: Engine or power plant }
        outcomes:
          - { id: fitted, when: success, text: The job is done. }
          - { id: wasted, when: failed, text: "The time is lost, but the module is unharmed." }
          - { id: time, text: "It takes {minutes} minutes.", values: { minutes: "rank >= 2 ? 30 : 60" } }
      - id: assess-vehicle
        name: Assess Vehicle
        description: Size up a friend's or a foe's vehicle for strengths and weak points.
        time: As needed
        discreet: true
        difficulties:
          - { value: 10, label: Common and in plain view }
          - { value: 15, label: Military or disguised }
          - { value: 20, label: Alien or experimental }
        answers: { sure: "You judge that ", unsure: You cannot tell much about it. }
        outcomes:
          - {
              id: assessed,
              when: success,
              text: "You learn its rough health, its armor, its weapons and what is damaged.",
            }
          - { id: plain-failure, when: failed, text: You cannot tell much about it. }
