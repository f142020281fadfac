# The mechanics are those of the System Reference Document 5.1 (CC BY 4.0), reworded. docs/graded.md has the credit.
shared:
  checks: &checks { id: checks, kind: disadvantage, selectors: [all], except: [attack] }
  attacks: &attacks { id: attacks, kind: disadvantage, selectors: [attack] }
  saves: &saves { id: saves, kind: disadvantage, selectors: [save.all] }
  unseen: &unseen { id: attacks, kind: advantage, selectors: [attack] }
  easyTarget: &easy-target { id: attacks, kind: advantage, selectors: [attack] }
  hardTarget: &hard-target { id: attacks, kind: disadvantage, selectors: [attack] }
  sense: &sense { kind: failure, selectors: [all], except: [attack], offered: true }
  failsSaves: &fails-saves { id: saves, kind: failure, selectors: [save.str, save.dex] }

conditions:
  - id: blinded
    name: Blinded
    description: Checks that need sight fail. You attack with disadvantage, and are attacked with advantage.
    icon: icons/svg/blind.svg
    effects:
      - { <<: *sense, id: sight, label: needs sight }
      - *attacks
    incomingEffects: [*easy-target]

  - id: charmed
    name: Charmed
    description: You cannot harm whoever charmed you, whose social checks on you gain advantage.
    icon: icons/svg/sun.svg
    incomingEffects:
      - { id: social, label: by you, kind: advantage, selectors: [ability.cha], except: [attack], offered: true }

  - id: deafened
    name: Deafened
    description: Checks that need hearing fail.
    icon: icons/svg/deaf.svg
    effects:
      - { <<: *sense, id: hearing, label: needs hearing }

  - id: dying
    name: Dying
    description: Unconscious at 0 health, with a DC 10 death save as each turn begins. Three passes make you Stable, and three misses kill you. Any healing ends it.
    icon: icons/svg/degen.svg
    includes: [unconscious]
    excludes: [stable]
    endsOnHealing: true

  - id: exhaustion
    name: Exhaustion
    description: The levels add up. Checks suffer disadvantage at 1, speed halves at 2, attacks and saves suffer disadvantage at 3, maximum health halves at 4, speed is 0 at 5, and 6 kills.
    icon: icons/svg/downgrade.svg
    levels: 6
    effects:
      - *checks
      - { <<: *attacks, from: 3 }
      - { <<: *saves, from: 3 }

  - id: frightened
    name: Frightened
    description: While you can see what you fear, your checks and attacks suffer disadvantage. You cannot choose to approach it.
    icon: icons/svg/terror.svg
    effects:
      - { id: fear, label: source in view, kind: disadvantage, selectors: [all] }

  - id: grappled
    name: Grappled
    description: Held, with a speed of 0. You are free once the holder is Incapacitated or out of reach.
    icon: icons/svg/net.svg

  - id: hidden
    name: Hidden
    description: Enemies have lost track of you. You attack with advantage, which gives you away. An attacker must guess your space, and has disadvantage.
    icon: icons/svg/cowled.svg
    effects: [*unseen]
    incomingEffects: [*hard-target]

  - id: incapacitated
    name: Incapacitated
    description: You have no actions or reactions.
    icon: icons/svg/cancel.svg
    disables: true

  - id: invisible
    name: Invisible
    description: Ordinary sight cannot find you, though sounds and traces can. You attack with advantage, and are attacked with disadvantage.
    icon: icons/svg/invisible.svg
    effects: [*unseen]
    incomingEffects: [*hard-target]

  - id: paralyzed
    name: Paralyzed
    description: Incapacitated, motionless and mute. Strength and Dexterity saves fail. You are attacked with advantage, and a hit from 5 feet is critical.
    icon: icons/svg/paralysis.svg
    includes: [incapacitated]
    effects: [*fails-saves]
    incomingEffects: [*easy-target]

  - id: petrified
    name: Petrified
    description: An Incapacitated statue. Strength and Dexterity saves fail, and you are attacked with advantage. You resist every kind of damage, and ignore poison and disease.
    icon: icons/svg/statue.svg
    includes: [incapacitated]
    effects: [*fails-saves]
    incomingEffects: [*easy-target]

  - id: poisoned
    name: Poisoned
    description: Your checks and attacks suffer disadvantage.
    icon: icons/svg/poison.svg
    effects:
      - { id: rolls, kind: disadvantage, selectors: [all] }

  - id: prone
    name: Prone
    description: On the ground, so you attack with disadvantage, and crawl until you stand. Enemies gain advantage from 5 feet, and suffer disadvantage from further off.
    icon: icons/svg/falling.svg
    effects: [*attacks]
    incomingEffects:
      - { <<: *easy-target, id: melee, label: within 5 feet, offered: true }
      - { <<: *hard-target, id: ranged, label: beyond 5 feet, offered: true }

  - id: restrained
    name: Restrained
    description: Bound, with a speed of 0. Your attacks and Dexterity saves suffer disadvantage, and you are attacked with advantage.
    icon: icons/svg/padlock.svg
    effects:
      - *attacks
      - { <<: *saves, selectors: [save.dex] }
    incomingEffects: [*easy-target]

  - id: stable
    name: Stable
    description: Unconscious at 0 health, but past the death saves. Damage makes you Dying again. Healing wakes you, or else 1d4 hours do, with 1 health.
    icon: icons/svg/regen.svg
    includes: [unconscious]
    excludes: [dying]
    endsOnHealing: true

  - id: stunned
    name: Stunned
    description: Incapacitated, motionless and barely able to talk. Strength and Dexterity saves fail, and you are attacked with advantage.
    icon: icons/svg/lightning.svg
    includes: [incapacitated]
    effects: [*fails-saves]
    incomingEffects: [*easy-target]

  - id: surprised
    name: Surprised
    description: You lose your first turn of the fight, and have no reactions until it has passed.
    icon: icons/svg/explosion.svg

  - id: unconscious
    name: Unconscious
    description: Incapacitated, Prone and oblivious. Strength and Dexterity saves fail. You are attacked with advantage, and a hit from 5 feet is critical.
    icon: icons/svg/unconscious.svg
    includes: [incapacitated, prone]
    effects: [*fails-saves]
    incomingEffects: [*easy-target]
