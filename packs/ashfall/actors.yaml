- id: dace-holloway
  name: Dace Holloway
  type: character
  icon: kevlar-vest
  notes: He drove water convoys until there was no convoy left, and still checks the mirrors.
  level: 1
  defense: 15
  health: 14
  abilities: { mig: 16, agi: 10, end: 15, int: 9, wis: 12, pre: 11 }
  skills: { proficient: [athletics, endurance, intimidation, perception, piloting, weapon-systems] }
  saves: { proficient: [fortitude] }
  focuses: { athletics: brawler }
  features: { chassis: heavy, human: true }
  bonuses: [{ label: Nomad, skill: athletics, value: 2 }]
  gear: [survival-gear, repair-supplies, rations]
- id: juno-sarkis
  name: Juno Sarkis
  type: character
  icon: spy
  notes: A courier with papers for six settlements, in six names.
  level: 1
  defense: 14
  health: 9
  abilities: { mig: 8, agi: 16, end: 11, int: 13, wis: 12, pre: 14 }
  skills:
    {
      proficient: [acrobatics, deception, insight, investigation, perception, persuasion, streetwise],
      expert: [stealth, sleight-of-hand],
    }
  saves: { proficient: [reflex] }
  focuses: { sleight-of-hand: locksmith }
  features: { chassis: specialist, human: true, operative: true }
  bonuses: [{ label: Faction Operative, skill: deception, value: 2 }]
  gear: [thieves-tools, disguise-kit, rations]
- id: imre-okonedo
  name: Imre Okonedo
  type: character
  icon: doctor-face
  notes: A walking doctor with a circuit of nine camps. He is paid mostly in soup.
  level: 1
  defense: 12
  health: 11
  abilities: { mig: 10, agi: 12, end: 13, int: 13, wis: 16, pre: 10 }
  skills: { proficient: [insight, medicine, navigation, perception, science, survival] }
  saves: { proficient: [will] }
  focuses: { medicine: combat-medic }
  features: { chassis: survivor, human: true }
  bonuses: [{ label: Plague Survivor, skill: medicine, value: 2 }]
  gear: [medicine-kit, medical-supplies, survival-gear, rations]
- id: pim-varga
  name: Pim Varga
  type: character
  icon: tinker
  notes: She grew up in a pumping station, and takes broken machines personally.
  level: 1
  defense: 12
  health: 9
  abilities: { mig: 10, agi: 14, end: 12, int: 16, wis: 11, pre: 10 }
  skills: { proficient: [arcana, engineering, investigation, piloting, science, technology] }
  saves: { proficient: [reflex] }
  focuses: { technology: field-mechanic }
  features: { chassis: specialist, human: true }
  bonuses: [{ label: Corporate Remnant, skill: technology, value: 2 }]
  gear: [repair-tools, science-kit, crafting-materials, rations]
- id: guard
  name: Guard
  icon: brodie-helmet
  notes: Stands at the settlement gate with a rifle and three rounds.
  level: 1
  defense: 14
  health: 12
  abilities: { mig: 14, agi: 11, end: 13, int: 9, wis: 12, pre: 10 }
  skills: { proficient: [athletics, intimidation, perception] }
  focuses: { perception: sentry }
- id: warlord
  name: Warlord
  icon: horned-helm
  notes: Owns the only working well, and calls that government.
  level: 5
  defense: 16
  health: 48
  abilities: { mig: 16, agi: 12, end: 15, int: 12, wis: 11, pre: 16 }
  skills: { proficient: [athletics, insight, intimidation, perception, persuasion, weapon-systems] }
  hostile: true
  saves: { proficient: [fortitude, will] }
  focuses: { intimidation: command-presence }
- id: merchant
  name: Merchant
  icon: trade
  notes: Trades in batteries, seed and news, and waters all three.
  level: 1
  defense: 11
  health: 8
  abilities: { mig: 9, agi: 10, end: 11, int: 13, wis: 13, pre: 15 }
  skills: { proficient: [deception, insight, persuasion, streetwise] }
  focuses: { streetwise: appraiser }
- id: settler
  name: Settler
  icon: farmer
  notes: Coaxes beans out of grey soil, and distrusts visitors.
  level: 1
  defense: 10
  health: 7
  abilities: { mig: 12, agi: 10, end: 13, int: 10, wis: 12, pre: 9 }
  skills: { proficient: [endurance, survival] }
- id: mechanic
  name: Mechanic
  icon: monkey-wrench
  notes: Can fix it by morning, if you do not need the brakes.
  level: 2
  defense: 11
  health: 14
  abilities: { mig: 13, agi: 11, end: 12, int: 15, wis: 10, pre: 9 }
  skills: { proficient: [engineering, piloting, technology] }
  gear: [repair-tools, repair-supplies]
- id: medic
  name: Medic
  icon: medical-pack
  notes: Boils everything twice.
  level: 2
  defense: 11
  health: 13
  abilities: { mig: 9, agi: 12, end: 11, int: 14, wis: 15, pre: 11 }
  skills: { proficient: [insight, medicine, science] }
  gear: [medicine-kit, medical-supplies]
- id: scavenger
  name: Scavenger
  icon: gas-mask
  notes: Has been inside that building, and will sell you the reason not to go.
  level: 1
  defense: 13
  health: 9
  abilities: { mig: 10, agi: 15, end: 13, int: 12, wis: 13, pre: 8 }
  skills: { proficient: [investigation, perception, stealth, survival] }
  gear: [survival-gear, thieves-tools]
- id: scout
  name: Scout
  icon: spyglass
  notes: Saw your dust yesterday.
  level: 2
  defense: 14
  health: 15
  abilities: { mig: 10, agi: 15, end: 13, int: 10, wis: 15, pre: 9 }
  skills: { proficient: [navigation, perception, stealth, survival] }
  gear: [survival-gear]
- id: raider
  name: Raider
  icon: bandit
  notes: Arrives loudly, in the hope that you will leave your things and run.
  level: 1
  defense: 13
  health: 11
  abilities: { mig: 14, agi: 13, end: 12, int: 8, wis: 9, pre: 11 }
  skills: { proficient: [athletics, intimidation, piloting] }
  hostile: true
- id: cultist
  name: Cultist
  icon: cultist
  notes: Believes that the ash is a message, and that you are in it.
  level: 1
  defense: 11
  health: 9
  abilities: { mig: 10, agi: 11, end: 12, int: 12, wis: 8, pre: 14 }
  skills: { proficient: [arcana, deception, persuasion] }
- id: wolf
  name: Wolf
  icon: wolf-head
  notes: Lean, patchy and no longer afraid of engines.
  level: 1
  defense: 13
  health: 12
  abilities: { mig: 14, agi: 15, end: 13, int: 3, wis: 14, pre: 6 }
  skills: { proficient: [perception, stealth, survival] }
  hostile: true
- id: sentry-drone
  name: Sentry Drone
  icon: delivery-drone
  notes: Still guards a depot for an army that is gone.
  level: 2
  defense: 15
  health: 10
  abilities: { mig: 5, agi: 16, end: 10, int: 6, wis: 15, pre: 1 }
  skills: { proficient: [perception, weapon-systems] }
  size: small
  hostile: true
