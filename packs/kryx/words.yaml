# This rule set's part of the language file. Under Ruleset.kryx, a key rewords a shared one.
Ruleset.kryx.title: Kryx
Ruleset.kryx.name: Kryx RPG (2d10)
Ruleset.kryx.hint: Bell-curve rolls with partial successes, and uses that do their own arithmetic.
