shared:
  advanced: &advanced { category: advanced, requires: proficient, maxRank: proficient }
  conclude: &conclude { sure: "You conclude that ", unsure: The signs could mean several things. }
  hours: &hours { id: time, text: It takes this many hours., dice: 1d4, elapses: hour }
  coveredTrail: &covered-trail
    - { id: followed, when: success, text: You follow the covered trail. }
    - { id: plain-failure, when: failed, text: You lose the trail. }

skills:
  - <<: *advanced
    id: tactics
    name: Tactics
    description: Reading a battlefield and planning a fight. It builds on proficiency in Perception or Survival.
    icon: battle-gear
    abilities: [int, wis]
    prerequisites: [perception, survival]
    uses:
      - id: assess-enemy-force
        name: Assess Enemy Force
        description: Watch a force to learn its rough size, its arms, its training and how it will probably fight. From far off, through a scope, it takes 10 minutes.
        time: 1 minute
        discreet: true
        difficulties:
          - { value: 14, label: A rabble in the open }
          - { value: 18, label: "Disciplined, and partly hidden" }
          - { value: 22, label: "Dug in, with unknown reserves" }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn their rough number, their arms, their training and how they will probably fight.
          - { id: plain-failure, when: failed, text: You cannot size them up. }
      - id: identify-ambush-position
        name: Identify Ambush Position
        description: Pick the best ground for an ambush. Each of the party adds 2 to the Stealth check that sets it up.
        time: 10 minutes
        difficulties:
          - { value: 14, label: "Open, with some cover" }
          - { value: 18, label: Streets or mixed ground }
          - { value: 22, label: Enemy or strange country }
        outcomes:
          - id: position
            when: success
            text: Each of the party adds 2 to Stealth to set up the ambush.
            consequences:
              - type: mark
                on: party
                id: ambushPosition
                label: Ambush position
                value: 2
                ends: short
                gives: { selector: skill.stealth, kind: bonus, times: 1 }
          - { id: plain-failure, when: failed, text: You find no good position. }
      - id: plan-tactical-withdrawal
        name: Plan Tactical Withdrawal
        description: Lay out a line of retreat, before a fight or in one. By moving along it together for 1 round, the party leaves without drawing opportunity attacks.
        time: As needed
        difficulties:
          - { value: 14, label: Ground that you know }
          - { value: 18, label: Partly explored }
          - { value: 22, label: Unexplored }
        outcomes:
          - id: route
            when: success
            text: By moving along the route together for 1 round, the party draws no opportunity attacks.
            consequences: [{ type: mark, on: party, id: withdrawal, label: Planned withdrawal, ends: encounter }]
          - { id: plain-failure, when: failed, text: You see no safe way out. }
      - id: read-battlefield-terrain
        name: Read Battlefield Terrain
        description: Have the GM point out the 3 best spots on the field. Each gives high ground, or cover worth +2 Defense Value in place of the usual bonus. Outside a fight it takes 5 minutes.
        time: 1 action
        difficulties:
          - { value: 12, label: Simple ground }
          - { value: 16, label: Streets or ruins }
          - { value: 20, label: "Several levels, or shifting" }
        outcomes:
          - id: positions
            when: success
            text: The GM points out 3 spots. Each gives high ground, or cover worth +2 Defense Value in place of the usual bonus.
          - { id: plain-failure, when: failed, text: No spot looks better than another. }

  - <<: *advanced
    id: scavenging
    name: Scavenging
    description: Finding what is still worth having in a ruin. It builds on proficiency in Survival.
    icon: knapsack
    abilities: [wis]
    prerequisites: [survival]
    uses:
      - id: appraise-ruin
        name: Appraise Ruin
        description: From outside a site, rate its salvage as low, medium, high or exceptional, and tell its probable dangers and whether others got there first.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 12, label: Wreckage in plain view }
          - { value: 16, label: Half buried or screened }
          - { value: 20, label: Looks worthless }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn how rich it is, its probable dangers and whether others got there first.
          - { id: plain-failure, when: failed, text: You cannot judge it from outside. }
      - id: efficient-strip
        name: Efficient Strip
        description: Take a wreck or a building apart with care, for 25% more materials than an ordinary search gives.
        time: 15 minutes more
        difficulties:
          - { value: 14, label: Common materials }
          - { value: 18, label: Intricate machinery }
          - { value: 22, label: Fragile pre-war devices }
        inputs: [{ id: haul, label: Usual yield, min: 0, optional: true }]
        outcomes:
          - { id: stripped, when: success, text: You get 25% more materials. }
          - { id: haul, when: success, text: "Yield in all: {amount}.", values: { amount: floor(haul * 1.25) } }
          - { id: plain-failure, when: failed, text: You get only the usual yield. }
      - id: locate-rare-components
        name: Locate Rare Components
        description: Hunt through a scrapyard, ruin or market for one scarce part. On a failure, the place has none that works.
        time: 1d4 hours
        difficulties:
          - { value: 16, label: Uncommon }
          - { value: 20, label: Rare and pre-war }
          - { value: 24, label: Unique or alien }
        outcomes:
          - { id: found, when: success, text: You find the part. }
          - { id: plain-failure, when: failed, text: This place has none that works. }
          - *hours
      - id: assess-salvage-value
        name: Assess Salvage Value
        description: Compare what an item would cost to mend with what its parts would fetch. You also learn its best parts and any hidden function.
        time: 5 minutes
        discreet: true
        difficulties:
          - { value: 12, label: Common }
          - { value: 16, label: Pre-war }
          - { value: 20, label: "Alien, or a prototype" }
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn what mending it costs, what its parts fetch, which are best, and any hidden function.
          - { id: plain-failure, when: failed, text: You cannot put a value on it. }

  - <<: *advanced
    id: statecraft
    name: Statecraft
    description: Dealing with factions and those who lead them. It builds on proficiency in Persuasion or Deception.
    icon: capitol
    abilities: [pre]
    prerequisites: [persuasion, deception]
    uses:
      - id: read-power-structure
        name: Read Power Structure
        description: Learn who really decides in a group, who advises them, who is feuding, and one lever to use. Beat the Difficulty by 5 or more to learn its secrets too. Asking insiders instead of watching takes 1d4 hours.
        time: 1 hour
        discreet: true
        difficulties:
          - { value: 14, label: Band or outpost }
          - { value: 17, label: "Settlement, or a faction's branch" }
          - { value: 20, label: Great faction or city }
          - { value: 24, label: Secret rulers or an inner circle }
        circumstances: [{ id: insiders, label: Asking insiders }]
        answers: *conclude
        outcomes:
          - id: learned
            when: success
            text: You learn who really decides, who advises them, who is feuding, and one lever to use.
          - id: secrets
            when: success && margin >= 5
            text: You also learn of hidden loyalties, grounds for blackmail or a coming change of power.
          - { id: plain-failure, when: failed, text: You cannot tell where the power lies. }
          - { id: time, when: insiders, text: It takes this many hours., dice: 1d4, elapses: hour }
      - id: influence-campaign
        name: Influence Campaign
        description: Spend downtime, and any resources that the GM asks, to move a group's attitude one step among Hostile, Unfriendly, Neutral, Friendly and Loyal. Miss by 5 or more and it moves one step the other way. The week can be that of a long rest.
        time: 1 week
        difficulties:
          - { value: 16, label: "Village, or a minor branch" }
          - { value: 20, label: "Large settlement, or a region's leaders" }
          - { value: 24, label: Whole faction or city-state }
        outcomes:
          - { id: shifted, when: success, text: Their attitude moves one step your way. }
          - { id: unmoved, when: failed && margin > -5, text: Their attitude stays as it was. }
          - id: backlash
            when: failed && margin <= -5
            text: It backfires, and their attitude moves one step the other way.
          - {
              id: warms,
              when: success && targets.hasAttitude,
              text: "",
              consequences: [{ type: attitude, steps: "1" }],
            }
          - {
              id: cools,
              when: failed && margin <= -5 && targets.hasAttitude,
              text: "",
              consequences: [{ type: attitude, steps: "-1" }],
            }
      - id: broker-alliance
        name: Broker Alliance
        description: Bring two sides to a formal pact. Each must be Neutral or better towards you. Miss by 5 or more and one or both like you one step less.
        time: 1d4 days
        difficulties:
          - { value: 16, label: Small pact between like minds }
          - { value: 20, label: "Large pact, or rival interests" }
          - { value: 24, label: "Treaty, or open enemies" }
        circumstances: [{ id: distrusted, label: A side is Unfriendly or Hostile to you, effect: failure }]
        outcomes:
          - id: agreed
            when: success
            text: They agree. Settle the terms, their enforcement and their length with the GM; the pact lasts while both gain by it.
          - { id: plain-failure, when: failed, text: There is no pact. }
          - id: offended
            when: failed && margin <= -5
            text: One side or both take offence, and like you one step less.
          - {
              id: cools,
              when: failed && margin <= -5 && target.hasAttitude,
              each: true,
              text: "",
              consequences: [{ type: attitude, steps: "-1" }],
            }
          - { id: time, text: It takes this many days., dice: 1d4, elapses: day }
      - id: political-intelligence
        name: Political Intelligence
        description: Work your contacts for one chosen fact about a faction, a settlement or a leader. Miss by 5 or more and they hear that somebody is asking.
        time: 1d4 hours
        discreet: true
        difficulties:
          - { value: 14, label: Open policies and allies }
          - { value: 17, label: "Troops, trade and coming decisions" }
          - { value: 20, label: "Heirs, secret allies and shortages" }
          - { value: 24, label: Covert plans and moles }
        answers:
          sure: "Your contacts report that "
          unsure: Your contacts disagree.
          nothing: Your contacts have nothing for you.
        outcomes:
          - { id: learned, when: success, text: You learn one fact of the kind that you sought. }
          - { id: plain-failure, when: failed, text: Your contacts have nothing for you. }
          - { id: alerted, when: failed && margin <= -5, text: They hear that somebody is asking about them. }
          - *hours

  - <<: *advanced
    id: tracking
    name: Tracking
    description: Running a quarry down over any distance. It builds on proficiency in Survival.
    icon: footprint
    abilities: [wis]
    prerequisites: [survival]
    uses:
      - id: follow-trail
        name: Follow Trail
        description: Follow a quarry's marks for about a mile. The Difficulty rises by 2 to 8 for the trail's age, 4 for a storm, 4 if it was covered, 2 for one small creature and 2 for each time that you lost it. Five or more creatures lower it by 2. Miss by 5 or more and you waste an hour on a false trail.
        time: 10 minutes
        discreet: true
        difficulties:
          - { value: 12, label: Soft ground }
          - { value: 16, label: Hard ground }
        inputs:
          - id: age
            label: Age of the trail
            type: choice
            default: "'fresh'"
            choices:
              - { id: fresh, label: Under an hour }
              - { id: hours, label: Under a day (+2) }
              - { id: days, label: 1 to 3 days (+4) }
              - { id: week, label: 4 to 7 days (+6) }
              - { id: older, label: Over a week (+8) }
          - id: quarry
            label: Quarry
            type: choice
            default: "'ordinary'"
            choices:
              - { id: ordinary, label: Ordinary }
              - { id: group, label: Five or more (−2) }
              - { id: small, label: "Alone, and Small or less (+2)" }
          - { id: losses, label: Times lost here (+2 each), min: 0, default: 0, optional: true }
        circumstances:
          - { id: storm, label: "Rain, wind or a storm since (+4)" }
          - { id: covered, label: Covered on purpose (+4) }
        difficulty: >-
          chosen + (age == 'hours' ? 2 : age == 'days' ? 4 : age == 'week' ? 6 : age == 'older' ? 8 : 0)
          + (quarry == 'group' ? -2 : quarry == 'small' ? 2 : 0)
          + (storm ? 4 : 0) + (covered ? 4 : 0) + 2 * losses
        answers: { sure: "The trail leads ", unsure: You lose the trail. }
        outcomes:
          - { id: followed, when: success, text: You keep to the trail for about a mile. }
          - { id: lost, when: failed, text: You lose the trail. Another try from where you last had it is 2 harder. }
          - { id: misled, when: failed && margin <= -5, text: You go the wrong way for an hour before you notice. }
      - id: read-sign
        name: Read Sign
        description: Study a trail or a camp. A total of 14 tells how many passed, their size, which way and when. 18 adds their kind, pace and loads, and 22 adds who they are, their mood, their halts and what they hid.
        time: 10 minutes
        discreet: true
        difficulties: [{ value: 14 }]
        answers: { sure: "The signs show ", unsure: The signs are hard to read., nothing: The signs tell you nothing. }
        outcomes:
          - id: basic
            when: success
            text: You learn about how many passed, their size, which way they went and how long ago.
          - id: detailed
            when: success && total >= 18
            text: You also learn their kind, their exact number, their pace and whether they were laden.
          - id: subtle
            when: success && total >= 22
            text: You also know any whom you have tracked before, and learn their mood, their halts, and any cache or straggler.
          - { id: plain-failure, when: failed, text: The signs tell you nothing. }
      - id: urban-tracking-surveillance
        name: Urban Tracking (Surveillance)
        description: Trace somebody through a district by eye and by asking around. Beat the Difficulty by 5 or more to learn a building, a contact or their next stop. Miss by 5 or more and they notice you if their Perception beats this total.
        time: 1 hour
        discreet: true
        difficulties:
          - { value: 14, label: Small settlement }
          - { value: 18, label: "Large, crowded settlement" }
          - { value: 22, label: They are evading you }
        answers: { sure: "Your quarry went ", unsure: The reports conflict., nothing: You lose your quarry. }
        outcomes:
          - { id: located, when: success, text: You learn which district they are in. }
          - id: specifics
            when: success && margin >= 5
            text: You also learn a building that they went into, somebody whom they met, or their next stop.
          - { id: plain-failure, when: failed, text: You lose your quarry. }
          - { id: exposed, when: failed && margin <= -5, text: They may notice that they are followed. }
        followUps:
          - id: notice
            label: Notice the pursuer
            when: failed && margin <= -5
            on: target
            skill: perception
            difficulty: total + 1
            outcomes:
              - { id: noticed, when: success, text: You notice that you are followed. }
              - { id: plain-failure, when: failed, text: You notice nothing. }
      - id: counter-track
        name: Counter-Track
        description: Cover your trail, at 1 hour a mile, so that this total becomes the Difficulty to follow it. Or look for pursuers, against their Stealth in a town or their Survival in the wild, to learn their direction, rough distance and number.
        time: 1 hour a mile, to cover a trail
        inputs:
          - id: goal
            label: Goal
            type: choice
            choices:
              - { id: cover, label: Cover your trail }
              - { id: detect, label: Look for pursuers }
        opposed: { skills: [stealth, survival], rolls: true }
        difficulty: "goal == 'cover' ? 0 : chosen"
        outcomes:
          - id: covered
            when: success && goal == 'cover'
            text: The Difficulty to follow this stretch is {score}, in place of the usual one.
            values: { score: total }
          - { id: uncovered, when: failed && goal == 'cover', text: Your trail is as plain as before. }
          - id: detected
            when: success && goal == 'detect'
            text: You learn the pursuers' direction, rough distance and number.
            each: true
          - { id: plain-failure, when: failed && goal == 'detect', text: You see no sign of pursuit., each: true }
        followUps:
          - id: tracking
            label: Follow it with Tracking
            when: success && goal == 'cover'
            on: target
            skill: tracking
            difficulty: total
            outcomes: *covered-trail
          - id: survival
            label: Follow it with Survival
            when: success && goal == 'cover'
            on: target
            skill: survival
            difficulty: total
            outcomes: *covered-trail

  - <<: *advanced
    id: interrogation
    name: Interrogation
    description: Getting the truth out of the unwilling. It builds on proficiency in Insight or Intimidation.
    icon: handcuffs
    abilities: [pre, wis]
    prerequisites: [insight, intimidation]
    uses:
      - id: break-resistance
        name: Break Resistance
        description: Question an unwilling subject for one fact, against their Will. Rapport adds 2 and takes 2 hours; threats add 2 on a civilian and take 2 off on a trained resister; force adds 4, but may bring lies. After a failure you wait 8 hours, and each later try on them is 2 harder. Miss by 5 or more and you are told a convincing lie.
        time: 1 hour
        secret: true
        opposed: { saves: [will], rolls: true }
        inputs:
          - id: approach
            label: Approach
            type: choice
            default: "'direct'"
            choices:
              - { id: direct, label: "Plain questions, or threats to anybody else" }
              - { id: rapport, label: Rapport (+2) }
              - { id: civilian, label: Threats to a civilian (+2) }
              - { id: resister, label: Threats to a trained resister (−2) }
              - { id: force, label: Physical force (+4) }
          - id: failures
            label: Earlier failures on them (−2 each)
            min: 0
            default: targets.resistedQuestioning
            optional: true
        circumstances:
          - { id: rapport, label: Rapport, effect: bonus, value: 2, fixed: true, default: approach == 'rapport' }
          - id: civilian
            label: Threats to a civilian
            effect: bonus
            value: 2
            fixed: true
            default: approach == 'civilian'
          - id: resister
            label: Threats to a trained resister
            effect: bonus
            value: -2
            fixed: true
            default: approach == 'resister'
          - { id: force, label: Physical force, effect: bonus, value: 4, fixed: true, default: approach == 'force' }
          - id: adapted
            label: They know your methods
            effect: bonus
            value: "-2 * failures"
            fixed: true
            default: failures > 0
          - { id: unbreakable, label: "Mindless, or silenced by magic", effect: failure, gm: true }
        limit: { label: Resisted questioning, on: target, own: true, seconds: 28800, ends: short, when: failed }
        answers: { sure: "The subject tells you ", unsure: The subject tells you nothing of use. }
        outcomes:
          - id: talks
            when: success && !force
            text: Gives one fact that you asked for, and believes it, but may leave things out.
            each: true
          - id: forced
            when: success && force
            text: Gives one fact that you asked for. It is a lie if they make a Will save against this total.
            each: true
          - { id: resists, when: failed && margin > -5 && !force, text: Tells you nothing of use., each: true }
          - { id: lies, when: failed && (margin <= -5 || force), text: Tells you a convincing lie., each: true }
          - id: adapts
            when: failed
            text: Each later try on them is 2 harder.
            each: true
            automatic: true
            consequences:
              - { type: mark, on: target, id: resistedQuestioning, label: Interrogations resisted, value: failures + 1 }
          - { id: reputation, when: force, text: "If word of the force gets out, your standing with factions suffers." }
          - { id: time, text: "Hours spent: {hours}.", values: { hours: "rapport ? 2 : 1" } }
        followUps:
          - id: duress
            label: Lie under duress
            when: success && force
            on: target
            save: will
            difficulty: total
            outcomes:
              - { id: false-answer, when: success, text: The answer is false. }
              - { id: true-answer, when: failed, text: "The answer is true, as far as the subject knows." }
      - id: detect-deception-advanced
        name: Detect Deception (Advanced)
        description: "In a close talk with one person, learn one of these: whether they just lied, whether they hold something back, what they really feel, or one sore point. Beat the Difficulty by 5 or more to learn two."
        time: While talking
        discreet: true
        difficulties:
          - { value: 14, label: Jumpy beginner }
          - { value: 18, label: Seasoned liar }
          - { value: 22, label: Trained agent or psychopath }
          - { value: 26, label: Supernatural or alien }
        answers:
          sure: "You can tell that "
          unsure: You cannot get a clear read.
          nothing: You cannot get a clear read.
        outcomes:
          - id: learned
            when: success
            text: "You learn {count} of these: whether they just lied, whether they hold something back, what they really feel, one sore point."
            values: { count: "margin >= 5 ? 2 : 1" }
          - { id: plain-failure, when: failed, text: You cannot get a clear read. }
      - id: psychological-profile
        name: Psychological Profile
        description: Study somebody to learn what drives them, one weakness and the best approach, which adds 2 when you next Break their Resistance. Beat the Difficulty by 5 or more to learn their breaking point, which gives that check advantage if you bring it to bear. Working from files or witnesses takes 1d4 hours.
        time: 1 hour
        discreet: true
        difficulties:
          - { value: 16, label: "Outline, from watching them" }
          - { value: 20, label: "In detail, from files and witnesses" }
          - { value: 24, label: "In full, of somebody secretive" }
        circumstances: [{ id: records, label: Working from files or witnesses }]
        answers: *conclude
        outcomes:
          - id: profiled
            when: success
            text: You learn what drives them, one weakness and the best approach. Add 2 when you next Break their Resistance.
            consequences:
              - type: mark
                id: profile
                label: Psychological Profile
                value: 2
                gives: { selector: use.interrogation.break-resistance, kind: bonus, times: 1, aimed: true }
          - id: breaking-point
            when: success && margin >= 5
            text: You also learn their breaking point. Bring it to bear, and that check has advantage.
            consequences:
              - type: mark
                id: breakingPoint
                label: Using their breaking point
                gives:
                  selector: use.interrogation.break-resistance
                  kind: advantage
                  times: 1
                  offered: true
                  aimed: true
          - { id: plain-failure, when: failed, text: You cannot work them out. }
          - { id: time, when: records, text: It takes this many hours., dice: 1d4, elapses: hour }
      - id: structured-interview
        name: Structured Interview
        description: Lead a willing witness through events, to get a clear account of the people, deeds, time and place, plus a detail whose meaning they missed.
        time: 30 minutes
        difficulties:
          - { value: 12, label: Remembers clearly }
          - { value: 16, label: Muddled or in shock }
          - { value: 20, label: Vague on purpose }
        outcomes:
          - id: testimony
            when: success
            text: You get a clear account, plus a detail whose meaning the witness missed.
          - { id: plain-failure, when: failed, text: You get no more than plain questions would. }
