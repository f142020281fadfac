shared:
  checks: &checks { id: checks, kind: disadvantage, selectors: [all], except: [attack] }
  attacks: &attacks { id: attacks, kind: disadvantage, selectors: [attack] }
  saves: &saves { id: saves, kind: disadvantage, selectors: [save.all] }
  unseen: &unseen { id: attacks, kind: advantage, selectors: [attack] }
  easyTarget: &easy-target { id: attacks, kind: advantage, selectors: [attack] }
  hardTarget: &hard-target { id: attacks, kind: disadvantage, selectors: [attack] }
  sense: &sense { kind: failure, selectors: [all], except: [attack], offered: true }
  reflex: &reflex { id: reflex, kind: disadvantage, selectors: [save.reflex] }
  failsReflex: &fails-reflex { id: reflex, kind: failure, selectors: [save.reflex] }
  # Fortitude stands for both Endurance and Might saves, and the rules cannot tell which one is rolled.
  failsMight: &fails-might { id: might, label: a Might save, kind: failure, selectors: [save.fortitude], offered: true }

conditions:
  - id: addicted
    name: Addicted
    description: After 24 hours with no dose, your checks have disadvantage. Detox cures it, as does a week without the drug and then a DC 18 Fortitude save.
    icon: icons/svg/pill.svg
    effects:
      - { <<: *checks, label: no dose for a day }

  - id: bleeding
    name: Bleeding
    description: Each wound deals 1d4 damage as your turn begins. A DC 12 Medicine check or any magical healing ends it.
    icon: icons/svg/blood.svg
    eachTurn: { at: start, kind: damage, dice: 1d4, per: source }

  - id: blinded
    name: Blinded
    description: Checks that need sight fail, and Passive Perception is 10 lower. You attack with disadvantage, and are attacked with advantage.
    icon: icons/svg/blind.svg
    effects:
      - { <<: *sense, id: sight, label: needs sight }
      - { id: passive, kind: bonus, value: -10, selectors: [passive.perception] }
      - *attacks
    incomingEffects: [*easy-target]

  - id: buried
    name: Buried
    description: Under rubble with no air, and so Restrained, Blinded and Deafened. The weight deals 1d6 damage as your turn begins. Digging out is 2 actions and DC 15 Athletics, or 1 action for an ally.
    icon: icons/svg/mountain.svg
    includes: [restrained, blinded, deafened]
    eachTurn: { at: start, kind: damage, dice: 1d6 }

  - id: burning
    name: Burning
    description: Flames deal 1d6 damage as your turn begins. They go out with 1 action, with water, or with a Fortitude save (DC 13 by default) as your turn ends.
    icon: icons/svg/fire.svg
    eachTurn: { at: start, kind: damage, dice: 1d6 }

  - id: charmed
    name: Charmed
    description: You cannot harm whoever charmed you, whose social checks on you gain advantage. It lasts 24 hours, or until their side hurts you.
    icon: icons/svg/sun.svg

  - id: confused
    name: Confused
    description: No reactions, and 1d4 decides each turn. On 1 you wander, on 2 you do nothing, on 3 you strike whoever is nearest, and on 4 you act freely.
    icon: icons/svg/stoned.svg

  - id: dazed
    name: Dazed
    description: You attack with disadvantage and have no reactions. Each turn you either move or act.
    icon: icons/svg/daze.svg
    effects: [*attacks]

  - id: deafened
    name: Deafened
    description: Checks that need hearing fail, and Passive Perception is 10 lower.
    icon: icons/svg/deaf.svg
    effects:
      - { <<: *sense, id: hearing, label: needs hearing }
      - { id: passive, kind: bonus, value: -10, selectors: [passive.perception] }

  - id: diseased
    name: Diseased
    description: Level 1 (mild) gives disadvantage to one kind of check, level 2 (moderate) to every check, and level 3 (severe) to saves as well. A Fortitude save after each long rest moves it one level down or up.
    icon: icons/svg/biohazard.svg
    levels: 3
    effects:
      - { <<: *checks, id: mild, label: the affected kind of check, to: 1, offered: true }
      - { <<: *checks, from: 2 }
      - { <<: *saves, from: 3 }

  - id: drowning
    name: Drowning
    description: Incapacitated under water. As your turn begins, you sink 10 feet and lose 2d6 health. It ends once you have air.
    icon: icons/svg/waterfall.svg
    includes: [incapacitated]
    eachTurn: { at: start, kind: damage, dice: 2d6 }

  - id: dying
    name: Dying
    description: Unconscious at 0 health, with a death save as each turn begins. Three passes make you Stabilized, and three misses kill you. Any healing ends it.
    icon: icons/svg/degen.svg
    includes: [unconscious]
    excludes: [stabilized]
    endsOnHealing: true

  - id: exhaustion
    name: Exhaustion
    description: Disadvantage applies to checks from level 1, to attacks from 2, and to saves from 3. Maximum health is a quarter lower at 3, half at 4 and three quarters lower at 5. Speed is 5 feet lower at 1, halved at 4 and 5 feet at 5. Level 6 kills.
    icon: icons/svg/downgrade.svg
    levels: 6
    effects:
      - *checks
      - { <<: *attacks, from: 2 }
      - { <<: *saves, from: 3 }

  - id: fatigue
    name: Fatigue
    description: Might and Agility checks are at −2 until you rest for 10 minutes. Gaining it again turns it into a level of Exhaustion.
    icon: icons/svg/down.svg
    worsensTo: exhaustion
    effects:
      - { id: checks, kind: bonus, value: -2, selectors: [ability.mig, ability.agi], except: [attack] }

  - id: flat-footed
    name: Flat-footed
    description: Caught off guard. Your Defense Value loses any bonus from Agility, and you have no reactions.
    icon: icons/svg/target.svg
    incomingEffects:
      - { id: defense, kind: defense, value: "-max(0, self.agi)", selectors: [attack] }

  - id: frightened
    name: Frightened
    description: While you can see what you fear, your checks and attacks suffer disadvantage and your Defense Value is 2 lower. You cannot choose to approach it.
    icon: icons/svg/terror.svg
    effects:
      - { id: fear, label: source in view, kind: disadvantage, selectors: [all] }
    incomingEffects:
      - { id: defense, label: source in view, kind: defense, value: -2, selectors: [attack] }

  - id: grappled
    name: Grappled
    description: Held, with a speed of 0. Escaping is 1 action, with Athletics or Acrobatics against the holder's Athletics.
    icon: icons/svg/net.svg

  - id: hidden
    name: Hidden
    description: Enemies have lost track of you, and attack you with disadvantage. Your first attack out of hiding gains advantage.
    icon: icons/svg/cowled.svg
    # Offered, because a successful Hide gives the same advantage as a mark that one attack spends.
    effects:
      - { <<: *unseen, label: first attack, offered: true }
    incomingEffects: [*hard-target]

  - id: incapacitated
    name: Incapacitated
    description: You have no actions or reactions, and your concentration ends.
    icon: icons/svg/cancel.svg
    disables: true

  - id: incorporeal
    name: Incorporeal
    description: Only magic and force can hurt you, and you cannot handle objects. You pass through matter at half speed, but ending a turn inside it deals 1d10 damage.
    icon: icons/svg/aura.svg
    incomingEffects:
      - { id: physical, label: not magic or force, kind: failure, selectors: [attack], offered: true }

  - id: invisible
    name: Invisible
    description: Ordinary sight cannot find you, though you leave traces. You attack with advantage, and are attacked with disadvantage.
    icon: icons/svg/invisible.svg
    effects: [*unseen]
    incomingEffects: [*hard-target]

  - id: irradiated
    name: Irradiated
    description: Disadvantage applies to Endurance checks and Fortitude saves from level 1, to every check from 2, and to attacks from 3. Maximum health is 10% lower at 2, 25% at 3 and 50% at 4. Level 3 adds Exhaustion daily. Level 4 does so twice a day, deals 1d6 an hour, and kills in 72 hours.
    icon: icons/svg/radiation.svg
    levels: 4
    effects:
      - { <<: *checks, id: endurance, selectors: [ability.end], to: 1 }
      - { id: fortitude, label: an Endurance save, kind: disadvantage, selectors: [save.fortitude] }
      - { <<: *checks, from: 2 }
      - { <<: *attacks, from: 3 }

  - id: paralyzed
    name: Paralyzed
    description: Incapacitated, motionless and mute. Reflex and Might saves fail. You are attacked with advantage, and a melee hit from 5 feet is critical.
    icon: icons/svg/paralysis.svg
    includes: [incapacitated]
    effects: [*fails-reflex, *fails-might]
    incomingEffects: [*easy-target]

  - id: petrified
    name: Petrified
    description: A statue, and so Incapacitated and Restrained. You notice nothing, resist every kind of damage, and ignore poison and disease.
    icon: icons/svg/statue.svg
    includes: [incapacitated, restrained]

  - id: poisoned
    name: Poisoned
    description: Your checks and attacks suffer disadvantage. A common poison wears off in an hour.
    icon: icons/svg/poison.svg
    effects:
      - { id: rolls, kind: disadvantage, selectors: [all] }

  - id: prone
    name: Prone
    description: On the ground, so you attack with disadvantage. Enemies gain advantage in melee, and suffer disadvantage at range. You crawl at half speed until you stand.
    icon: icons/svg/falling.svg
    effects: [*attacks]
    incomingEffects:
      - { <<: *easy-target, id: melee, label: in melee, offered: true }
      - { <<: *hard-target, id: ranged, label: at range, offered: true }

  - id: restrained
    name: Restrained
    description: Bound, with a speed of 0. Your attacks and Reflex saves suffer disadvantage, and you are attacked with advantage.
    icon: icons/svg/padlock.svg
    effects: [*attacks, *reflex]
    incomingEffects: [*easy-target]

  - id: shaken
    name: Shaken
    description: A lesser fear. Your Will saves suffer disadvantage, and you cannot choose to approach its cause.
    icon: icons/svg/hazard.svg
    effects:
      - { id: will, kind: disadvantage, selectors: [save.will] }

  - id: slowed
    name: Slowed
    description: You move at half speed and have no reactions. Your Reflex saves suffer disadvantage.
    icon: icons/svg/frozen.svg
    effects: [*reflex]

  - id: stabilized
    name: Stabilized
    description: Unconscious at 0 health, but past the death saves. Healing wakes you, or else 1d4 hours do, with 1 health. You wake Wounded.
    icon: icons/svg/regen.svg
    includes: [unconscious]
    excludes: [dying]
    endsOnHealing: true

  - id: stunned
    name: Stunned
    description: Incapacitated, motionless and barely able to talk. Reflex and Might saves fail, and you are attacked with advantage.
    icon: icons/svg/lightning.svg
    includes: [incapacitated]
    effects: [*fails-reflex, *fails-might]
    incomingEffects: [*easy-target]

  - id: suffocating
    name: Suffocating
    description: Out of air. Each turn opens with a DC 12 Fortitude save, 2 harder for each miss in a row. A miss deals 1d8 damage and leaves you Dazed, and the third leaves you Drowning or Unconscious.
    icon: icons/svg/silenced.svg

  - id: surprised
    name: Surprised
    description: You lose your actions and reactions for the opening round, and are Flat-footed.
    icon: icons/svg/explosion.svg
    includes: [flat-footed]

  - id: traumatized
    name: Traumatized
    description: Facing a reminder of the trauma calls for a DC 12 Will save. A miss costs 1 action and leaves you Frightened for the round. Rest does not cure it.
    icon: icons/svg/ruins.svg

  - id: unconscious
    name: Unconscious
    description: Incapacitated, Prone and oblivious. Reflex and Might saves fail. You are attacked with advantage, and a melee hit from 5 feet is critical.
    icon: icons/svg/unconscious.svg
    includes: [incapacitated, prone]
    effects: [*fails-reflex, *fails-might]
    incomingEffects: [*easy-target]

  - id: weakened
    name: Weakened
    description: Your attacks, Might checks and Might saves suffer disadvantage, and you carry half as much.
    icon: icons/svg/bones.svg
    effects:
      - { <<: *checks, selectors: [ability.mig] }
      - *attacks
      - { id: might, label: a Might save, kind: disadvantage, selectors: [save.fortitude], offered: true }

  - id: wounded
    name: Wounded
    description: Hurt by a brush with death. Your attacks are at −2, your Defense Value is 1 lower, and your Might and Agility checks suffer disadvantage. DC 15 Medicine during a short rest ends it.
    icon: icons/svg/acid.svg
    effects:
      - { id: checks, kind: disadvantage, selectors: [ability.mig, ability.agi], except: [attack] }
      - { id: attacks, kind: bonus, value: -2, selectors: [attack] }
    incomingEffects:
      - { id: defense, kind: defense, value: -1, selectors: [attack] }
