- id: thieves-tools
  name: Thieves' Tools
  icon: lockpicks
  description: Picks and probes. Pick Lock and Disable Trap fail without them.
  kind: thieves-tools
- id: science-kit
  name: Science Kit
  icon: test-tubes
  description: Reagents and meters, enough to Analyze or Identify a Substance away from a lab.
  kind: science-kit
- id: lab-equipment
  name: Lab Equipment
  icon: microscope
  description: Needed to Synthesize a Compound. It also serves to Analyze or Identify a Substance.
  kind: lab-equipment
- id: crafting-materials
  name: Crafting Materials
  icon: bullets
  description: Casings, powder and metal, needed to Craft Ammunition.
  kind: crafting-materials
- id: repair-tools
  name: Repair Tools
  icon: toolbox
  description: Needed to Repair an item, a drone, a robot or a turret.
  kind: repair-tools
- id: medicine-kit
  name: Medicine Kit
  icon: first-aid-kit
  description: Needed for Emergency Field Medicine and Field Surgery. It also serves to Stop Bleeding and to treat disease or poison.
  kind: medicine-kit
- id: medical-supplies
  name: Medical Supplies
  icon: bandage-roll
  description: Bandages and drugs, enough to Stop Bleeding and to treat disease or poison.
  kind: medical-supplies
- id: disguise-kit
  name: Disguise Kit
  icon: domino-mask
  description: Paints and clothes for a Disguise. Scavenged odds and ends will also do.
  kind: disguise-kit
- id: survival-gear
  name: Survival Gear
  icon: camping-tent
  description: Clothing and kit for bad country. It gives advantage to Withstand Environment.
  kind: survival-gear
- id: repair-supplies
  name: Repair Supplies
  icon: gears
  description: Spare parts for a vehicle. Damage Control takes 1 unit, and Emergency Repair takes 2.
  kind: repair-supplies
  uses: 10
- id: rations
  name: Rations
  icon: canned-fish
  description: Food and water for one, counted in days. Forage adds to them.
  kind: rations
- id: explosive-materials
  name: Explosive Materials
  icon: dynamite
  description: Powder, putty and fuses, needed to Craft an Explosive Device.
  kind: explosive-materials
- id: pharmaceutical-supplies
  name: Pharmaceutical Supplies
  icon: pill
  description: Precursors and vials, needed to Craft a Stimulant.
  kind: pharmaceutical-supplies
- id: poisonous-materials
  name: Poisonous Materials
  icon: poison-bottle
  description: Venom, spores or toxic waste, needed to Brew Poison.
  kind: poisonous-materials
