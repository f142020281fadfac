conditions:
  - id: bleeding
    name: Bleeding
    description: Losing blood, in levels. Staunch bleeding is against 11 + the level, and a success removes up to 3 levels.
    icon: icons/svg/blood.svg
    levels: 10000

  - id: blinded
    name: Blinded
    description: Unable to see. Any check that needs sight fails.
    icon: icons/svg/blind.svg
    effects:
      - { id: sight, label: needs sight, kind: failure, selectors: [all], offered: true }

  - id: burning
    name: Burning
    description: Alight, in levels. Each level deals 1d6 damage as each of your turns ends. Smother flame is against 11 + the level.
    icon: icons/svg/fire.svg
    levels: 10000
    eachTurn: { at: end, kind: damage, dice: 1d6, per: level }

  - id: dying
    name: Dying
    description: Close to death, until Medicine makes you Stable. It changes no roll.
    icon: icons/svg/degen.svg
    excludes: [stable]

  - id: exhausted
    name: Exhausted
    description: Worn out, in levels. It changes no roll.
    icon: icons/svg/downgrade.svg
    levels: 10000

  - id: flat-footed
    name: Flat-footed
    description: Off guard, as when climbing or balancing. It changes no roll.
    icon: icons/svg/daze.svg

  - id: frightened
    name: Frightened
    description: In the grip of fear. It changes no roll.
    icon: icons/svg/terror.svg

  - id: grappled
    name: Grappled
    description: Held by a creature, until you break free or escape. It changes no roll.
    icon: icons/svg/net.svg

  - id: hidden
    name: Hidden
    description: Out of sight. If the GM lets you close on a distracted creature unseen, your attack has advantage.
    icon: icons/svg/cowled.svg
    effects:
      - { id: attacks, label: still unseen, kind: advantage, selectors: [attack], offered: true }

  - id: invisible
    name: Invisible
    description: Not visible. A search for you is against your passive Stealth. It changes no roll.
    icon: icons/svg/invisible.svg

  - id: poisoned
    name: Poisoned
    description: Suffering from a poison, whose own text gives the effect. It changes no roll.
    icon: icons/svg/poison.svg

  - id: prone
    name: Prone
    description: Lying on the ground. It changes no roll.
    icon: icons/svg/falling.svg

  - id: restrained
    name: Restrained
    description: Tied up or pinned, until you break free or escape. It changes no roll.
    icon: icons/svg/padlock.svg

  - id: stable
    name: Stable
    description: No longer Dying. It changes no roll.
    icon: icons/svg/regen.svg
    excludes: [dying]

  - id: stunned
    name: Stunned
    description: Reeling from a blow or a shock. It changes no roll.
    icon: icons/svg/lightning.svg

  - id: unconscious
    name: Unconscious
    description: Knocked out or asleep. It changes no roll.
    icon: icons/svg/unconscious.svg
