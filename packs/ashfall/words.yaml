# This rule set's part of the language file. Under Ruleset.ashfall, a key rewords a shared one.
Ruleset.ashfall.title: Ashfall
Ruleset.ashfall.name: Ashfall (d20)
Ruleset.ashfall.hint: Post-apocalyptic skills with contests, focuses and skill challenges.
Ruleset.ashfall.Sheet.Aptitude: Proficiency bonus
Ruleset.ashfall.Sheet.Defense: Defense Value
Ruleset.ashfall.Ability.int.name: Intellect
Ability.mig.name: Might
Ability.mig.short: Mig
Ability.agi.name: Agility
Ability.agi.short: Agi
Ability.end.name: Endurance
Ability.end.short: End
Ability.pre.name: Presence
Ability.pre.short: Pre
Feature.chassis.name: Chassis
Feature.chassis.hint: A Specialist pays less for skills, and may have three advanced ones.
Feature.chassis.heavy: Heavy
Feature.chassis.striker: Striker
Feature.chassis.specialist: Specialist
Feature.chassis.adept: Adept
Feature.chassis.survivor: Survivor
Feature.human.name: Human
Feature.human.hint: One more proficiency.
Feature.operative.name: Operative
Feature.operative.hint: More proficiencies, free Expertise, and one swap of Expertise at each long rest.
Feature.points.name: CP for skills
Feature.points.hint: The character points set aside for proficiencies, Expertise and advanced skills.
Feature.downtime.name: Trained in downtime
Feature.downtime.hint: Proficiencies bought with 8 weeks and 200 credits each.
Ruleset.ashfall.Sheet.Challenge: Level
