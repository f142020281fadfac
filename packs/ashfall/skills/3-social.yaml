shared:
  charmed: &charmed { id: charmed, label: They are Charmed by you, effect: advantage }
  insight: &insight { skills: [insight], rolls: true }
  hours: &hours { id: time, text: It takes this many hours., dice: 1d4, elapses: hour }
  seenThrough: &seen-through
    - { id: seen-through, when: success, text: You see through the disguise. }

skills:
  - id: persuasion
    name: Persuasion
    description: Winning people over with arguments and appeals that you mean.
    category: social
    icon: shaking-hands
    abilities: [pre]
    always: { circumstances: [*charmed] }
    unlocks:
      - { id: public-speaking, rank: proficient, text: Calm Hostility and Rally are open to you. }
      - { id: extra-lead, rank: expert, text: Gather Information brings you one related fact that you did not ask for. }
      - { id: carrying-voice, rank: expert, text: Your Rally reaches 60 ft. }
    focuses:
      - {
          id: negotiator,
          name: Negotiator,
          description: "Negotiate and Request Aid, when making a deal.",
          uses: [negotiate, request-aid],
        }
      - {
          id: orator,
          name: Orator,
          description: "Rally and Calm Hostility, before a group.",
          uses: [rally, calm-hostility],
        }
      - {
          id: information-broker,
          name: Information Broker,
          description: Gather Information.,
          uses: [gather-information],
        }
    uses:
      - id: negotiate
        name: Negotiate
        description: Strike a bargain that suits both sides. You must bring something to it, and the GM moves the Difficulty by how good that is.
        time: As needed
        pinned: true
        difficulties:
          - { value: 10, label: Willing }
          - { value: 15, label: Reluctant }
          - { value: 18, label: "Hostile, but will listen" }
          - { value: 22, label: Dug in }
        difficulty: "target.attitude > 0 ? 10 : target.attitude < -1 ? 18 : 15"
        circumstances:
          - { id: emptyHanded, label: You have nothing to offer, effect: failure }
        outcomes:
          - { id: agreed, when: success, text: You come to terms. }
          - { id: plain-failure, when: failed, text: There is no deal. }
      - id: request-aid
        name: Request Aid
        description: Ask somebody for a hand, an answer or supplies. It wins the favor and not their friendship, and the GM may raise the top Difficulty.
        time: As needed
        difficulties:
          - { value: 10, label: "Friendly, small favor" }
          - { value: 15, label: "Friendly, large favor" }
          - { value: 15, label: "Indifferent, small favor" }
          - { value: 20, label: "Indifferent, large favor" }
          - { value: 20, label: "Unfriendly, small favor" }
          - { value: 25, label: "Unfriendly, large favor" }
        difficulty: "target.attitude < -1 ? null : 15 - 5 * min(target.attitude, 1) + (largeFavor ? 5 : 0)"
        circumstances: [{ id: largeFavor, label: A large favor from the target }]
        outcomes:
          - { id: granted, when: success, text: They do as you ask. }
          - { id: plain-failure, when: failed, text: They turn you down. }
      - id: calm-hostility
        name: Calm Hostility
        description: Talk people down before the first blow, for a minute or more. They must have something at stake.
        requires: proficient
        time: Before a fight
        difficulties:
          - { value: 15, label: Angry civilian }
          - { value: 18, label: Weapons drawn }
          - { value: 22, label: Raider out for blood }
        circumstances:
          - &desperate { id: desperate, label: They have nothing to lose, effect: failure, gm: true }
          - { id: combat, label: The fight has begun, effect: failure, default: self.fighting }
        outcomes:
          - { id: calmed, when: success, text: They will talk for a minute or more before anyone fights. }
          - { id: plain-failure, when: failed, text: They will not be talked down. }
      - id: rally
        name: Rally
        description: Stir a crowd within 30 ft to act, outside a fight. A success makes it one step friendlier.
        requires: proficient
        time: As needed
        difficulties:
          - { value: 12, label: Friendly crowd }
          - { value: 16, label: Wavering crowd }
          - { value: 20, label: Beaten or frightened crowd }
        outcomes:
          - id: rallied
            when: success
            text: Those within {feet} ft warm to you by one step.
            values: { feet: "rank >= 2 ? 60 : 30" }
          - { id: plain-failure, when: failed, text: The crowd is unmoved. }
          - {
              id: warms,
              when: success && targets.hasAttitude,
              text: "",
              consequences: [{ type: attitude, steps: "1" }],
            }
      - id: gather-information
        name: Gather Information
        description: Put questions to people openly, in a settlement or at a gathering.
        time: 1d4 hours
        difficulties:
          - { value: 10, label: Common knowledge }
          - { value: 15, label: Rumor }
          - { value: 20, label: Well-kept secret }
        outcomes:
          - { id: learned, when: success, text: You get your answer. }
          - { id: extra, when: success && rank >= 2, text: You also pick up one related fact. }
          - { id: plain-failure, when: failed, text: You learn nothing of use. }
          - *hours
      - id: interrogate-cooperative
        name: Interrogate (cooperative)
        description: Get a prisoner who is not set against you to open up, against their Insight. It makes you no enemy.
        time: As needed
        opposed: *insight
        outcomes:
          - { id: talks, when: success, each: true, text: Opens up to you. }
          - { id: plain-failure, when: failed, each: true, text: Stays guarded. }

  - id: deception
    name: Deception
    description: Making people believe what is not so, by word, dress or paper.
    category: social
    icon: duality-mask
    abilities: [pre]
    discreet: true
    always:
      circumstances: [*charmed]
      answers:
        sure: As far as you can tell, it is working.
        unsure: As far as you can tell, it is working.
        nothing: As far as you can tell, it is working.
    unlocks:
      - {
          id: lasting-disguise,
          rank: proficient,
          text: "You keep a Disguise up for hours, where others manage minutes.",
        }
      - { id: feint, rank: proficient, text: Feint is open to you. }
      - { id: flawless-disguise, rank: expert, text: "Perception cannot pierce your Disguise; it takes Investigation." }
      - { id: double-feint, rank: expert, text: Your Feint gives advantage to two attacks. }
    focuses:
      - { id: con-artist, name: Con Artist, description: Lie and Create Diversion., uses: [lie, create-diversion] }
      - id: forger
        name: Forger
        description: Forge Document and Plant False Information.
        uses: [forge-document, plant-false-information]
      - id: master-of-disguise
        name: Master of Disguise
        description: Disguise, which you also prepare in half the time.
        uses: [disguise]
        text: Preparing a disguise takes you half as long.
    uses:
      - id: lie
        name: Lie
        description: Pass off a falsehood, against the listener's Insight. The GM may give advantage or disadvantage for how likely it sounds.
        time: A moment
        pinned: true
        opposed: *insight
        outcomes:
          - { id: believed, when: success, each: true, text: Believes you. }
          - { id: doubted, when: failed, each: true, text: Is not convinced. }
      - id: disguise
        name: Disguise
        description: Change your looks, with a kit or scavenged odds and ends. Anyone who studies you later must beat this total.
        time: As needed
        difficulties:
          - { value: 12, label: Some other civilian }
          - { value: 16, label: A person you have studied }
          - { value: 20, label: "Another species, gender or build" }
        outcomes:
          - id: disguised
            when: success
            text: The disguise stands until somebody looks hard at you.
            consequences: [{ type: mark, id: disguise, label: Disguised, value: total, ends: short }]
          - { id: minutes, when: success && rank == 0, text: You can keep it up for minutes. }
          - { id: hours, when: success && rank >= 1, text: You can keep it up for hours. }
          - { id: plain-failure, when: failed, text: The disguise will not pass. }
        followUps:
          - id: perception
            label: See through it with Perception
            when: success && rank < 2
            on: target
            skill: perception
            difficulty: total + 1
            outcomes: *seen-through
          - id: investigation
            label: See through it with Investigation
            when: success
            on: target
            skill: investigation
            difficulty: total + 1
            outcomes: *seen-through
      - id: feint
        name: Feint
        description: Sell a false move in a fight, against your opponent's Insight. Your next attack on it this turn has advantage, or your next two as an Expert.
        requires: proficient
        time: 1 action
        opposed: *insight
        outcomes:
          - id: opening
            when: success
            text: "Attacks on it with advantage this turn: {attacks}."
            values: { attacks: "rank >= 2 ? 2 : 1" }
            consequences:
              - type: mark
                id: feint
                label: Feint
                seconds: 6
                turn: roller-start
                ends: encounter
                gives: { selector: attack, kind: advantage, times: "rank >= 2 ? 2 : 1", aimed: true }
          - { id: plain-failure, when: failed, text: It does not take the bait. }
      - id: create-diversion
        name: Create Diversion
        description: Draw eyes elsewhere for 1 to 3 rounds with a made-up alarm or a borrowed authority. The GM sets the Difficulty.
        time: As needed
        outcomes:
          - {
              id: diverted,
              when: success,
              text: "They look away for 1 to 3 rounds, or long enough for you to act unseen.",
            }
          - { id: plain-failure, when: failed, text: Nobody is drawn away. }
      - id: forge-document
        name: Forge Document
        description: Fake a paper. Anyone who inspects it later must beat this total with Investigation.
        time: As needed
        difficulties:
          - { value: 12, label: Plain note }
          - { value: 16, label: Official paper }
          - { value: 20, label: Faction seal or identity papers }
        outcomes:
          - id: forged
            when: success
            text: It looks the part.
            automatic: true
            consequences: [{ type: mark, id: forgery, label: Last forgery, value: total }]
          - { id: plain-failure, when: failed, text: The fake will not pass. }
        followUps:
          - id: inspect
            label: Detect Forgery
            when: success
            on: target
            skill: investigation
            use: detect-forgery
            difficulty: total + 1
      - id: plant-false-information
        name: Plant False Information
        description: Work a rumor into a town or a faction.
        time: 1d4 days
        difficulties:
          - { value: 15, label: Believable }
          - { value: 20, label: Far-fetched }
        outcomes:
          - { id: spreading, when: success, text: "It takes on a life of its own, at a pace that the GM decides." }
          - { id: plain-failure, when: failed, text: The rumor dies out. }
          - { id: time, text: It takes this many days., dice: 1d4, elapses: day }

  - id: intimidation
    name: Intimidation
    description: Getting your way by fear. Use Presence to menace with words, or Might to do it with your body.
    category: social
    icon: shouting
    abilities: [pre, mig]
    always: { circumstances: [*charmed] }
    unlocks:
      - { id: demoralize, rank: proficient, text: Demoralize is open to you. }
      - { id: rattle, rank: expert, text: A foe that you Demoralize also attacks you at −2 while it is Frightened. }
      - { id: loom, rank: expert, text: You Threaten a creature one size above yours with no disadvantage. }
    focuses:
      - { id: physical-menace, name: Physical Menace, description: Intimidation with Might., ability: mig }
      - { id: psychological-terror, name: Psychological Terror, description: Intimidation with Presence., ability: pre }
      - id: command-presence
        name: Command Presence
        description: Command Obedience, and keeping hold of authority.
        uses: [command-obedience]
    uses:
      - id: threaten
        name: Threaten
        description: Scare somebody into obeying, against their Insight or Will. You have disadvantage against a larger creature, and no chance against one with nothing at stake.
        time: A moment
        opposed: { skills: [insight], saves: [will], rolls: true }
        circumstances:
          - id: larger
            label: A larger target
            effect: disadvantage
            fixed: true
            default: "targets.size > self.size + (rank >= 2 ? 1 : 0)"
          - *desperate
        outcomes:
          - { id: complies, when: success, each: true, text: Obeys for as long as it believes you. }
          - { id: defies, when: failed, each: true, text: "Dares you to try, or turns hostile." }
          - {
              id: turns-hostile,
              when: failed && target.hasAttitude,
              each: true,
              text: "",
              consequences: [{ type: attitude, steps: "-4" }],
            }
      - id: demoralize
        name: Demoralize
        description: Leave a foe Frightened of you through your next turn, against 10 + its Will bonus. An Expert also gives it −2 to attack you. If you fail, you cannot try it on that foe for 24 hours.
        requires: proficient
        time: 1 action
        pinned: true
        opposed: { saves: [will] }
        limit: { label: Immune to Demoralize, on: target, own: true, seconds: 86400, when: failed }
        outcomes:
          - id: frightened
            when: success
            each: true
            text: Frightened of you through your next turn.
            consequences: [{ type: condition, on: target, condition: frightened, turn: roller-end, ends: encounter }]
          - id: rattled
            when: success && rank >= 2
            each: true
            text: Attacks you at −2 for as long.
            consequences:
              - type: mark
                on: target
                id: rattled
                label: Attacking whoever Demoralized you
                value: -2
                turn: roller-end
                ends: encounter
                gives: { selector: attack, kind: bonus, offered: true }
          - { id: immune, when: failed, each: true, text: You cannot Demoralize it again for 24 hours. }
      - id: interrogate-coercive
        name: Interrogate (coercive)
        description: Frighten or hurt answers out of somebody, against their Endurance or Insight. It is quick, but only the GM knows how much is true.
        time: As needed
        opposed: { skills: [endurance, insight], rolls: true }
        outcomes:
          - { id: talks, when: success, each: true, text: "Talks, though perhaps only to make you stop." }
          - { id: plain-failure, when: failed, each: true, text: Gives you nothing. }
      - id: command-obedience
        name: Command Obedience
        description: Cow a group of lesser creatures into taking orders.
        time: As needed
        difficulties:
          - { value: 12, label: No match for you }
          - { value: 16, label: About your match }
          - { value: 20, label: They have the numbers }
        outcomes:
          - { id: obeyed, when: success, text: They obey until you leave or falter. }
          - { id: plain-failure, when: failed, text: They will not take your orders. }
      - id: display-dominance
        name: Display Dominance
        description: Show who is on top, by smashing something or besting somebody. The GM sets the Difficulty.
        time: As needed
        outcomes:
          - { id: feared, when: success, text: The group comes to fear and respect you. }
          - { id: plain-failure, when: failed, text: They are not impressed. }

  - id: streetwise
    name: Streetwise
    description: Knowing who runs a town, what sells under the counter and whom not to cross.
    category: social
    icon: hood
    abilities: [pre]
    always: { circumstances: [*charmed] }
    unlocks:
      - id: connections
        rank: proficient
        text: You can Find a Black Market, Navigate the Underworld and Read a Room beyond the obvious.
      - {
          id: good-dealer,
          rank: expert,
          text: "At a black market you know whom to trust, and your first deal has advantage.",
        }
      - { id: quick-ears, rank: expert, text: You Gather Information in half the time. }
      - { id: safe-exit, rank: expert, text: A failed underworld deal costs you only the deal. }
    focuses:
      - id: black-marketeer
        name: Black Marketeer
        description: Find Black Market and Navigate Underworld.
        uses: [find-black-market, navigate-underworld]
      - id: street-reader
        name: Street Reader
        description: Read the Room and Identify Criminal.
        uses: [read-the-room, identify-criminal]
      - id: appraiser
        name: Appraiser
        description: Street Price. After a day in a settlement, nobody there can cheat you.
        uses: [street-price]
        text: After a day in a settlement, nobody there can cheat you.
    uses:
      - id: read-the-room
        name: Read the Room
        description: Watch and chat until you see where the power lies. The untrained see only the obvious.
        time: 10 minutes
        discreet: true
        untrainedUpTo: 10
        difficulties:
          - { value: 10, label: Who leads and who is armed }
          - { value: 15, label: Quiet feuds and alliances }
          - { value: 18, label: Hidden rulers and agents }
        answers: &sizing-up { sure: "You get the sense that ", unsure: You cannot get a clear read. }
        outcomes:
          - { id: plain-success, when: success, text: You see where the power lies. }
          - { id: plain-failure, when: failed, text: You cannot tell where the power lies. }
      - id: find-black-market
        name: Find Black Market
        description: Track down a seller of what is banned. Miss by 5 or more and the wrong people hear of you.
        requires: proficient
        time: 1d4 hours
        difficulties:
          - { value: 12, label: Any market in a big settlement }
          - { value: 16, label: One item or service }
          - { value: 20, label: "Military, pre-war or alien goods" }
        outcomes:
          - { id: found, when: success, text: You find a seller. }
          - id: dealer
            when: success && rank >= 2
            text: You know whom to trust there, and your first deal has advantage.
            consequences:
              - type: mark
                id: dealer
                label: First deal with a trusted dealer
                ends: long
                gives: { selector: all, kind: advantage, times: 1, offered: true }
          - { id: plain-failure, when: failed, text: You find no seller. }
          - { id: attention, when: failed && margin <= -5, text: The wrong people hear of you. }
          - *hours
      - id: gather-information
        name: Gather Information
        description: Pick up news by mingling and eavesdropping, without asking outright.
        time: 1d4 hours
        difficulties:
          - { value: 10, label: Common knowledge }
          - { value: 15, label: Gossip }
          - { value: 18, label: Well-kept secret }
          - { value: 22, label: Being hushed up }
        outcomes:
          - { id: learned, when: success, text: You get your answer. }
          - { id: plain-failure, when: failed, text: You learn nothing of use. }
          - { <<: *hours, when: rank < 2 }
          - { id: half-time, when: rank >= 2, text: It takes this many minutes., dice: 1d4 * 30, elapses: minute }
      - id: identify-criminal
        name: Identify Criminal
        description: Know a crook by their manner, against their Deception or Stealth.
        time: A moment
        discreet: true
        opposed: { skills: [deception, stealth], rolls: true }
        answers: { <<: *sizing-up, nothing: Nothing about them stands out. }
        outcomes:
          - { id: made, when: success, text: You can tell what their game is. }
          - { id: plain-failure, when: failed, text: Nothing about them stands out. }
      - id: navigate-underworld
        name: Navigate Underworld
        description: Do business with criminals and come out whole. Miss by 5 or more and you are in danger.
        requires: proficient
        time: As needed
        difficulties:
          - { value: 12, label: Buy from a fence }
          - { value: 16, label: Hire a smuggler or forger }
          - { value: 20, label: Meet a crime boss }
        outcomes:
          - { id: deal, when: success, text: The deal goes through. }
          - { id: sour, when: failed && rank < 2, text: "It goes sour: you are overcharged, sold junk or sold out." }
          - { id: danger, when: failed && margin <= -5 && rank < 2, text: You are in real danger. }
          - { id: no-deal, when: failed && rank >= 2, text: "There is no deal, and no harm done." }
      - id: street-price
        name: Street Price
        description: Judge what goods, work or news would fetch here and now.
        time: A moment
        discreet: true
        difficulties:
          - { value: 10, label: Common }
          - { value: 15, label: Rare }
          - { value: 18, label: Unique or illegal }
        answers: { sure: "A fair price would be ", unsure: You could not put a price on it. }
        outcomes:
          - { id: priced, when: success, text: "You know the fair price, and cannot be cheated on it." }
          - { id: plain-failure, when: failed, text: You cannot put a price on it. }
